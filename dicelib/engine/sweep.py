"""One pass over the faces, choosing how many dice or cards show each. It can answer any question."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from dicelib.engine import limits, polynomial
from dicelib.engine.faces import Counts, in_order
from dicelib.engine.sources import Source

MOVE_STEPS = 3  # To look up what becomes of a state, and where its weight goes.
CALL_STEPS = 10  # To call `step`, and number the state that it gives.


@limits.budget()
def sweep(
    source: Source, faces: Sequence[Any], start: Any, step: Callable[..., Any], until: Any = None, zeros: bool = False
) -> Counts:
    """The weight of each last state, where state = step(state, face, how many show it) for each face.

    A state leaves the sweep once it passes the test `until`, or no dice remain and it needs no more `zeros`.
    """
    if not faces or (until and until(start)):
        return {start: source.ways(0, source.everything)}
    move_steps = MOVE_STEPS + limits.product_steps(source.bits / 2, source.bits / 2)
    known, numbers = [start], {start: 0}  # States are numbered, as numbers are quicker to look up.
    decided = set()

    def advance(face: Any, count: Any, number: int) -> int:
        state = step(known[number], face, count)
        if (number := numbers.setdefault(state, len(known))) == len(known):
            known.append(state)
            if until and until(state):
                decided.add(number)
        return number

    done: Counts = defaultdict(int)
    layer = {source.everything: {0: 1}}
    for i, face in enumerate(faces):
        moves = sum((len(states) + 1) * source.breadth(i, remaining) for remaining, states in layer.items())
        faces_left = 0 if until else len(faces) - i - 1  # They will be no cheaper, so a hopeless job is refused now.
        limits.spend(moves * move_steps, later=moves * move_steps * faces_left)
        after: dict[Any, Counts] = defaultdict(dict)  # For each count, what becomes of each state.
        following: dict[Any, Counts] = defaultdict(dict)
        for remaining, states in layer.items():
            weighted = list(states.items())
            for count, rest, weight in source.choices(i, remaining):
                target, moved = following[rest], after[count]
                for state, so_far in weighted:
                    if state not in moved:
                        moved[state] = advance(face, count, state)
                    state = moved[state]
                    target[state] = target.get(state, 0) + so_far * weight
            limits.check_size(len(known), source.bits)
        limits.spend(CALL_STEPS * sum(map(len, after.values())))
        layer = {}
        for remaining, states in following.items():
            goes_on = (remaining or zeros) and i + 1 < len(faces)
            settled = decided.intersection(states) if goes_on else list(states)
            if settled:
                ways = source.ways(i + 1, remaining)
                for state in settled:
                    done[state] += states.pop(state) * ways
            if states:
                layer[remaining] = states
    return in_order({known[number]: weight for number, weight in done.items()})


def pay_for_packed(states: int, widest: int, faces_left: int, length: float, bits: float) -> type[int]:
    """Pay for one face of a sweep that multiplies up to `length` packed bits by `bits`. Give the integers to use."""
    limits.check_size(states + widest, length)
    # A state has fewer choices as it has more dice placed, so the average move starts a third of the way along.
    moves = ((states + 3) * widest / 2 + states) * faces_left  # Each state and the running total are worked on too.
    integer, steps = polynomial.long_products(moves, length / 3, bits / 2)
    each_face = (steps + moves * MOVE_STEPS) / faces_left
    limits.spend(each_face, later=each_face * (faces_left - 1))
    return integer
