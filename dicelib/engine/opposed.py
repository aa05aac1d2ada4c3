"""The two usual ways for one pool to meet another. In both, the faces come from highest to lowest."""

import math
from collections import defaultdict
from functools import cache
from typing import Any

from dicelib.engine import limits, polynomial
from dicelib.engine.faces import Counts, mapped
from dicelib.engine.sources import Both
from dicelib.engine.sweep import pay_for_packed, sweep


@limits.budget()
def pair_wins(both: Both, faces: list[Any]) -> Counts:
    """The pairs that each side wins. The weights of all the scores are packed in one integer, so a win is a shift."""
    pairs, base = min(both.a.n, both.b.n), both.base
    width = polynomial.width_for(both.ways(0, both.everything))
    ours = (pairs + 1) * width  # Our wins are the tens of a score, and theirs the units.
    placed = cache(lambda rest: (min(both.a.placed(rest // base), pairs), min(both.b.placed(rest % base), pairs)))
    done, layer = 0, {both.everything: 1}
    for i in range(len(faces)):
        widest = both.breadth(i, next(iter(layer), both.everything))
        following: Counts = defaultdict(pay_for_packed(len(layer), widest, len(faces) - i, pairs * ours / 2, both.bits))
        for remaining, packed in layer.items():
            a, b = placed(remaining)
            # Each die that the side behind places now loses, so long as its partner has a higher face already.
            lead, win = (a - b, ours) if a > b else (b - a, width)
            for counts, rest, weight in both.choices(i, remaining):
                behind = counts % base if a > b else counts // base
                following[rest] += packed * weight << (behind if behind < lead else lead) * win
        layer = {}
        for rest, packed in following.items():
            a, b = placed(rest)
            if max(a, b) < pairs:
                layer[rest] = packed
            else:  # One side has run out, so it wins the pairs that are left.
                done += packed * both.ways(i + 1, rest) << (pairs - b) * ours + (pairs - a) * width
    return {divmod(score, pairs + 1): weight for score, weight in enumerate(polynomial.unpack(done, width)) if weight}


def survivors(both: Both, values: list[Any], keep: int | None) -> Counts:
    """Each side's total of the first `keep` dice that are not cancelled, where face i is worth values[i]."""

    def step(state: tuple[Any, ...], value: Any, counts: int) -> tuple[Any, ...]:
        a, b, a_room, b_room = state
        if (lead := counts // both.base - counts % both.base) > 0:
            return a + min(lead, a_room) * value, b, max(a_room - lead, 0), b_room
        return a, b + min(-lead, b_room) * value, a_room, max(b_room + lead, 0)

    room, until = (math.inf, None) if keep is None else (keep, lambda state: state[2:] == (0, 0))
    return mapped(sweep(both, values, (0, 0, room, room), step, until), lambda state: state[:2])
