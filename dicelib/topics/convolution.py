"""The pairs that make one total of two dice, and the normal curve that long sums approach."""

import math
from collections.abc import Mapping

from dicelib import Die
from dicelib.topics.spread import matching_normal

Counts = Mapping[int, int]  # from each number that a die can show to its ways


def diagonal(first: Counts, second: Counts, total: int) -> dict[int, tuple[int, int]]:
    """For each number on the first die that can lead to the total: its ways, and those of its partner.

    >>> diagonal({1: 3, 2: 1}, {0: 1, 1: 2}, 2)
    {1: (3, 2), 2: (1, 1)}
    """
    return {a: (ways, second[total - a]) for a, ways in first.items() if total - a in second}


def normal_at_least(roll: Die, target: int) -> float:
    """The normal curve's estimate of a whole-number roll reaching the target, whose bar starts half a step early."""
    distance = matching_normal(roll).zscore(target - 0.5)
    return math.erfc(distance / math.sqrt(2)) / 2  # erfc keeps its digits far out, where 1 - cdf loses them
