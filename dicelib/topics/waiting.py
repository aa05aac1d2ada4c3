"""Waiting for a success, for a full set and for a repeat, and Poisson's law for rare events."""

import math
from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

DAYS = 365

# How often 0, 1, 2, 3 and 4 men of a Prussian corps died of horse kicks in a year. From Bortkiewicz (1898), as the
# data set HorseKicks of R's package vcd has them.
HORSE_KICKS = (109, 65, 22, 3, 1)


def geometric(k: int, p: Fraction) -> Fraction:
    """The chance that the first success comes on try k.

    >>> geometric(3, Fraction(1, 6))
    Fraction(25, 216)
    """
    return (1 - p) ** (k - 1) * p


def longer_than(k: int, p: Fraction) -> Fraction:
    """The chance that the first k tries all fail."""
    return (1 - p) ** k


def sticker_waits(kinds: int) -> list[Fraction]:
    """The mean wait for each new sticker in turn, when all the kinds are equally likely.

    >>> sum(sticker_waits(6))
    Fraction(147, 10)
    """
    return [Fraction(kinds, missing) for missing in range(kinds, 0, -1)]


def mean_to_collect(chances: Sequence[Fraction]) -> Fraction:
    """The mean wait for a full set of stickers that need not be equally likely, by inclusion and exclusion.

    The wait for the first of any group of stickers is geometric. Odd groups are added, and even ones taken away.
    """
    mean = Fraction(0)
    for size in range(1, len(chances) + 1):
        for group in combinations(chances, size):
            mean += Fraction((-1) ** (size + 1)) / sum(group)
    return mean


def all_different(people: int, days: int = DAYS) -> Fraction:
    """The chance that no two people share a birthday, if all the days are equally likely."""
    return Fraction(math.perm(days, people), days**people)


def first_repeat(things: Iterable[Hashable]) -> int | None:
    """The place, counting from 1, of the first thing that has been seen before.

    >>> first_repeat("banana"), first_repeat("dice")
    (4, None)
    """
    seen = set()
    for place, thing in enumerate(things, 1):
        if thing in seen:
            return place
        seen.add(thing)
    return None


def poisson(k: int, mean: float | Fraction | Decimal) -> float:
    """The chance of exactly k events, by Poisson's law."""
    return math.exp(-mean) * float(mean) ** k / math.factorial(k)
