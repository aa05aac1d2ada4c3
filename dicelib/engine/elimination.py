"""Solve a game's equations by taking its states out one at a time, on whole-number weights."""

import math

from dicelib.engine import limits

# States are numbered as they are found. A row maps each next state to its weight. While states are eliminated, it
# holds under TURNS the expected number of turns taken to get there, times the sum of those weights.
Row = dict[int, int]
START, TURNS, NEVER = -1, -2, -3


def _reverse_postorder(rows: dict[int, Row]) -> list[int]:
    """Each state comes before those it leads to, as far as loops allow."""
    order, seen, stack = [], {START}, [(START, iter(rows[START]))]
    while stack:
        for state in stack[-1][1]:
            if state in rows and state not in seen:
                seen.add(state)
                stack.append((state, iter(rows[state])))
                break
        else:
            order.append(stack.pop()[0])
    return order[-2::-1]


@limits.budget()
def eliminate(rows: dict[int, Row]) -> int | None:
    """Take out each state, sending whatever led to it straight on. Give a state with no way out, if any."""
    sources: dict[int, set[int]] = {state: set() for state in rows}  # The states that lead to each.
    for state, row in rows.items():
        for target in row.keys() & sources.keys():
            sources[target].add(state)
    trap = None
    for state in _reverse_postorder(rows):
        row = rows.pop(state)
        row.pop(state, None)  # Staying put only costs time, and TURNS already holds that.
        if len(row) == 1:
            trap, row[NEVER] = state if trap is None else trap, 1
        total = sum(row.values()) - row[TURNS]
        before = sources.pop(state)
        before.discard(state)
        for source in before:
            into = rows[source]
            weight = into.pop(state)
            common = math.gcd(weight, total)
            weight, scale = weight // common, total // common
            each = 1 + limits.product_steps(weight.bit_length(), total.bit_length())
            limits.spend(10 + len(row) * each + (len(into) * each if scale > 1 else 0))
            if scale > 1:
                into = rows[source] = {target: w * scale for target, w in into.items()}
            for target, w in row.items():
                into[target] = into.get(target, 0) + weight * w
            if scale > 1 and into[TURNS].bit_length() > 64:  # Short numbers gain nothing by cancelling.
                limits.spend(2 * len(into) * each + 3 * limits.product_steps(weight.bit_length(), weight.bit_length()))
                common = math.gcd(*into.values())
                rows[source] = {target: w // common for target, w in into.items()}
        for target in row:
            if target in sources:
                sources[target].discard(state)
                sources[target] |= before
    return trap
