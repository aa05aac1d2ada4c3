"""What a sweep draws from: like dice, cards, mixed dice, or two of those at once.

The faces are numbered in the order of the sweep. For the dice or cards that remain, every source gives:

    ways(i, remaining)      the ways for them all to show face i or later
    choices(i, remaining)   each number that can show face i, with what then remains and in how many ways
    breadth(i, remaining)   the most choices that there can be, found without listing them
"""

import math
from collections import defaultdict
from collections.abc import Collection
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import Any

from dicelib.engine.limits import MAX_DICE, MAX_OUTCOMES, multisets, product_steps, spend

Choice = tuple[int, int, int]
Source = Any


class Dice:
    """n like dice, with a weight for each face. What remains is a number of dice."""

    def __init__(self, n: int, weights: list[int]) -> None:
        self.n = self.everything = n
        self.weights, self.kinds = weights, [self]
        self.onward = [*accumulate(reversed(weights), initial=0)][::-1]
        self.bits = n * math.log2(self.onward[0])
        self._listed: dict[tuple[int, int, range], list[Choice]] = {}  # Faces of equal weight share their choices.

    def rolls(self) -> int:
        """At most how many different rolls there are."""
        return multisets(len(self.weights) - self.weights.count(0), self.n)

    def placed(self, r: int) -> int:
        return self.n - r

    def ways(self, i: int, r: int) -> int:
        return self.onward[i] ** r

    def take(self, i: int, r: int, c: int) -> int:
        """The ways for c of the r that remain to show face i."""
        return math.comb(r, c) * self.weights[i] ** c

    def _more(self, weight: int, r: int, c: int) -> int:
        """The ways for one more to show a face that c show."""
        return weight * (r - c)

    def counts(self, i: int, r: int, most: int) -> range:
        """How many can show face i, if the rest are to show later faces."""
        return range(0 if self.onward[i + 1] else r, min(r, most) + 1 if self.weights[i] else 1)

    def breadth(self, i: int, r: int, most: int = MAX_DICE) -> int:
        return len(self.counts(i, r, most))

    def choices(self, i: int, r: int, most: int = MAX_DICE) -> list[Choice]:
        key = weight, r, counts = self.weights[i], r, self.counts(i, r, most)
        if (choices := self._listed.get(key)) is None:
            spend(3 * product_steps(self.bits, self.bits))  # For the binomial coefficient.
            choices = self._listed[key] = []
            ways = self.take(i, r, counts.start)
            for c in counts:
                choices.append((c, r - c, ways))
                ways = ways * self._more(weight, r, c) // (c + 1)
        return choices


class Cards(Dice):
    """n cards dealt from a deck, where a weight is the number of copies of a card."""

    def __init__(self, n: int, weights: list[int]) -> None:
        super().__init__(n, weights)
        self.bits = min(self.bits, self.onward[0])  # Each card is in the hand or out of it.

    def rolls(self) -> int:
        return min(super().rolls(), multisets(min(self.onward[0] - self.n + 1, MAX_OUTCOMES), self.n))

    def ways(self, i: int, r: int) -> int:
        return math.comb(self.onward[i], r)

    def take(self, i: int, r: int, c: int) -> int:
        return math.comb(self.weights[i], c)

    def counts(self, i: int, r: int, most: int) -> range:
        return range(max(r - self.onward[i + 1], 0), min(r, most, self.weights[i]) + 1)

    def _more(self, weight: int, r: int, c: int) -> int:
        return weight - c


class Mixed:
    """Several kinds of dice. What remains is a number with a digit for each kind."""

    def __init__(self, kinds: list[Dice]) -> None:
        self.kinds, self.n, self.bits = kinds, sum(kind.n for kind in kinds), sum(kind.bits for kind in kinds)
        self._units = [(self.n + 1) ** k for k in range(len(kinds))]
        self.everything = sum(kind.n * unit for kind, unit in zip(kinds, self._units, strict=True))
        self._split = cache(self._digits)

    def _digits(self, remaining: int) -> list[tuple[int, Dice, int]]:
        digits = [remaining // unit % (self.n + 1) for unit in self._units]
        return [(k, self.kinds[k], r) for k, r in enumerate(digits) if r]

    @cached_property
    def _merged(self) -> list[list[int]]:
        """After each face, the kind that each kind counts as. A d8 that is not 8 or 7 is a d6."""
        merged = [[0] * len(self.kinds)]
        for i in range(len(self.kinds[0].weights) - 1, 0, -1):
            first: dict[tuple[int, int], int] = {}
            merged.append([first.setdefault((x.weights[i], merged[-1][k]), k) for k, x in enumerate(self.kinds)])
        return merged[::-1]

    def rolls(self) -> int:
        return min(math.prod(kind.rolls() for kind in self.kinds), multisets(len(self.kinds[0].weights), self.n))

    def placed(self, remaining: int) -> int:
        return self.n - sum(r for _, _, r in self._split(remaining))

    def ways(self, i: int, remaining: int) -> int:
        return math.prod([kind.ways(i, r) for _, kind, r in self._split(remaining)])

    def breadth(self, i: int, remaining: int, most: int = MAX_DICE) -> int:
        each = [kind.breadth(i, r, most) for _, kind, r in self._split(remaining)]
        return min(math.prod(each), math.comb(most + len(each), len(each)))

    def choices(self, i: int, remaining: int, most: int = MAX_DICE) -> list[Choice]:
        options = {(0, 0): 1}
        for k, kind, r in self._split(remaining):
            unit, own, before = self._units[self._merged[i][k]], kind.choices(i, r, most), options
            options = defaultdict(int)
            for (count, rest), ways in before.items():
                for c, left, weight in own:
                    if count + c <= most:
                        options[count + c, rest + left * unit] += ways * weight
        return [(count, rest, ways) for (count, rest), ways in options.items()]


class Ranks:
    """Of another source, only the dice at some places in the sweep. Once those have faces, nothing remains."""

    def __init__(self, source: Source, places: Collection[int]) -> None:
        self.source, self.last, self.everything, self.bits = source, max(places), source.everything, source.bits
        self.ways = lru_cache(10_000)(source.ways)
        self._before = list(accumulate((place in places for place in range(self.last + 1)), initial=0))

    def breadth(self, i: int, remaining: int) -> int:
        return self.source.breadth(i, remaining, self.last - self.source.placed(remaining)) + 1

    def choices(self, i: int, remaining: int) -> list[Choice]:
        placed, before, ways = self.source.placed(remaining), self._before, self.ways
        choices, finishing, known = [], ways(i, remaining), before[placed]
        for count, rest, weight in self.source.choices(i, remaining, self.last - placed):
            choices.append((before[placed + count] - known, rest, weight))
            finishing -= weight * ways(i + 1, rest)
        return [*choices, (before[-1] - known, 0, finishing)] if finishing else choices


class Both:
    """Two sources that are rolled apart. Each count, and what remains, is ours times `base` plus theirs."""

    def __init__(self, a: Source, b: Source) -> None:
        self.a, self.b, self.bits, self.base = a, b, a.bits + b.bits, b.everything + 1
        self.everything = a.everything * self.base + b.everything
        self._ours, self._theirs = lru_cache(1_000)(self._scaled), lru_cache(1_000)(b.choices)

    def _scaled(self, i: int, r: int) -> list[Choice]:
        return [(count * self.base, rest * self.base, ways) for count, rest, ways in self.a.choices(i, r)]

    def ways(self, i: int, remaining: int) -> int:
        return self.a.ways(i, remaining // self.base) * self.b.ways(i, remaining % self.base)

    def breadth(self, i: int, remaining: int) -> int:
        return self.a.breadth(i, remaining // self.base) * self.b.breadth(i, remaining % self.base)

    def choices(self, i: int, remaining: int) -> list[Choice]:
        ours, theirs = self._ours(i, remaining // self.base), self._theirs(i, remaining % self.base)
        return [(c + e, r + s, u * v) for c, r, u in ours for e, s, v in theirs]


class TwoHands(Both):
    """Two hands from one deck, so that the second has only the cards that the first left."""

    def ways(self, i: int, remaining: int) -> int:
        r, s = divmod(remaining, self.base)
        return math.comb(self.a.onward[i], r + s) * math.comb(r + s, r)

    def choices(self, i: int, remaining: int) -> list[Choice]:
        s, copies, later = remaining % self.base, self.a.weights[i], self.a.onward[i + 1]
        return [
            (c * self.base + e, remaining - c * self.base - e, ways * math.comb(copies - c, e))
            for c, r, ways in self.a.choices(i, remaining // self.base)
            for e in range(max(r + s - later, 0), min(s, copies - c) + 1)
        ]
