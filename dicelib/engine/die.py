"""The Die: outcomes with whole-number weights."""

from __future__ import annotations

import math
import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, compress
from numbers import Number
from typing import Any, NoReturn

from dicelib.engine import limits, rerolls, summary, sums
from dicelib.engine.errors import DiceError
from dicelib.engine.events import as_test
from dicelib.engine.faces import Counts, exact, hashable, mapped, numeric, paired, ranked, read_counts, whole

EXACT = Fraction(0)
DIE_STEPS = 40  # To make any die, however small.


class Die:
    """Anything rolled: one die, a total, a hand of cards or a whole game. A Die never changes."""

    __array_ufunc__ = None  # So that a NumPy integer @ a die is ours to work out.
    leftover = EXACT  # No chance is out by more than this. Only exploding dice make it positive.
    reading = ""  # The notation in words, on a die that came from dice().

    def __init__(self, faces: Iterable[Any] | Mapping[Any, Any]) -> None:
        self._counts = read_counts(faces)
        self.outcomes = tuple(self._counts)
        limits.spend(DIE_STEPS + 3 * len(self._counts))
        if Die in map(type, self._counts):
            raise DiceError("A face cannot be another die: use .then() for a roll that leads to a roll.")

    @property
    def counts(self) -> Counts:
        """A new dict from each outcome to its weight, in order."""
        return self._counts.copy()

    @cached_property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self._counts.values())

    # Questions

    def p(self, event: Any) -> Fraction:
        """The chance of an outcome, of any outcome in a list, or of passing a test."""
        if type(event) is type(self.outcomes[0]) is int:  # So that a table of chances takes one pass, not many.
            return Fraction(self._counts.get(event, 0), self.total)
        test = as_test(event, self._counts)
        results = list(map(test, self._counts))
        if all(result is None for result in results):
            raise DiceError("This test gave None for every outcome: is a return missing?")
        return Fraction(sum(compress(self._counts.values(), results)), self.total)

    @cached_property
    def _running(self) -> list[int]:
        """Entry i is the weight of the first i outcomes."""
        return [0, *accumulate(self._counts.values())]

    @cached_property
    def _ranked(self) -> list[Any]:
        return ranked(self._counts)

    def _weights_before(self, targets: Iterable[Any], find: Callable[[Any, Any], int] = bisect_left) -> list[int]:
        running, outcomes = self._running, self._ranked
        try:
            return [running[find(outcomes, target)] for target in targets]
        except TypeError:
            raise DiceError("A face can only be compared with another of its kind, such as a number.") from None

    def _target(self, target: Any) -> Any:
        if isinstance(target, tuple) and all(isinstance(x, tuple) and len(x) == len(target) > 1 for x in self._counts):
            raise DiceError("Say how the places compare, with a test such as .p(lambda x: x[0] >= 2 and x[1] >= 1).")
        return exact(target)

    def at_least(self, target: Any) -> Fraction:
        return Fraction(self.total - self._weights_before([self._target(target)])[0], self.total)

    def at_most(self, target: Any) -> Fraction:
        return Fraction(self._weights_before([self._target(target)], bisect_right)[0], self.total)

    def _wins(self, other: Die) -> int:
        each = limits.product_steps(self.total.bit_length(), other.total.bit_length())
        limits.spend(len(self.outcomes) * (5 + 2 * each))
        return sum(map(operator.mul, self._counts.values(), other._weights_before(self.outcomes)))

    def beats(self, other: Any) -> Fraction:
        """The chance of rolling strictly higher than another die."""
        other = as_die(other)
        return Fraction(self._wins(other), self.total * other.total)

    def compare(self, other: Any) -> Die:
        """1 where this die is higher than the other, 0 where they tie and -1 where it is lower."""
        other = as_die(other)
        wins = self._wins(other)
        ties = sum(self._counts[x] * other._counts[x] for x in self._counts.keys() & other._counts.keys())
        counts = {-1: self.total * other.total - wins - ties, 0: ties, 1: wins}
        return from_counts({sign: weight for sign, weight in counts.items() if weight}, self.leftover + other.leftover)

    def quantile(self, chance: Any) -> Any:
        """The lowest outcome x for which at_most(x) reaches this chance."""
        chance = exact(chance)
        if not isinstance(chance, int | Fraction) or not 0 <= chance <= 1:
            raise DiceError("A quantile needs a chance from 0 to 1, such as 0.9.")
        return self._ranked[max(bisect_left(self._running, chance * self.total) - 1, 0)]

    @property
    def median(self) -> Any:
        return self.quantile(Fraction(1, 2))

    @cached_property
    def mean(self) -> Fraction:
        return sums.moment(self._counts, 1)

    @cached_property
    def variance(self) -> Fraction:
        return sums.moment(self._counts, 2) - self.mean**2

    @property
    def sd(self) -> float:
        """The standard deviation."""
        if self.variance > 10**300:
            raise DiceError("These faces are too large for a float: use .variance, which is exact.")
        return math.sqrt(self.variance)

    def roll(self, times: int | None = None, seed: int | str | None = None) -> Any:
        """One random outcome, or a list of `times` outcomes. The same seed gives the same rolls."""
        from random import Random

        n = 1 if times is None else whole(times, "The number of rolls", most=limits.MAX_ROLLS)
        if not isinstance(seed := exact(seed), int | str | None):
            raise DiceError("A seed must be a whole number or a word.")
        pick, outcomes, running = Random(seed).randrange, self.outcomes, self._running
        rolls = [outcomes[bisect_right(running, pick(running[-1])) - 1] for _ in range(n)]
        return rolls[0] if times is None else rolls

    # New dice from old

    @limits.budget()
    def map(self, f: Callable[[Any], Any]) -> Die:
        """Each outcome x becomes f(x)."""
        return _flattened(mapped(self._counts, f), self.leftover)

    @limits.budget()
    def then(self, f: Callable[[Any], Any]) -> Die:
        """A roll that depends on this one: f takes an outcome, and gives a die or a plain result."""
        parts, memory, leftover = [], 0, EXACT
        for outcome, weight in self._counts.items():
            die = as_die(f(outcome))
            parts.append((die._counts, weight))
            memory += len(die._counts) * (die.total.bit_length() + 500)  # A dict takes 500 bits for an entry.
            limits.check_size(1, memory)
            leftover = max(leftover, die.leftover) if die.leftover else leftover
        return from_counts(rerolls.mixture(parts), self.leftover + leftover)

    @limits.budget()
    def combine(self, other: Any, f: Callable[[Any, Any], Any]) -> Die:
        """Roll both dice, and take f of the two outcomes."""
        other = as_die(other)
        return _flattened(paired(self._counts, other._counts, f), self.leftover + other.leftover)

    def given(self, event: Any) -> Die:
        """This die, once we know that an event happened."""
        counts, _ = rerolls.split(self._counts, as_test(event, self._counts))
        if not counts:
            raise DiceError("No outcome meets that condition, so there is nothing left to roll.")
        return from_counts(counts, self.leftover * self.total / sum(counts.values()))

    def reroll(self, event: Any, times: int | None = 1) -> Die:
        """Roll again on these faces: once, some number of times, or (None) until they are gone."""
        times = None if times is None else whole(times, "The number of rerolls")
        counts = rerolls.reroll(self._counts, as_test(event, self._counts), times)
        rolls = Fraction(self.total, sum(counts.values())) if times is None else times + 1
        return from_counts(counts, self.leftover * rolls)

    @limits.budget()
    def explode(self, on: Any = None, depth: int | None = None, score: Any = None, tolerance: float = 1e-12) -> Die:
        """Roll again and add, on the highest face or those given. Each roll adds score(face), if given.

        With a depth, the rule is "at most that many extra rolls" and the result is exact.
        """
        test = as_test(self._ranked[-1] if on is None else on, self._counts)
        chance = self.p(test)
        rolls = rerolls.depth_for(chance, tolerance) if depth is None else whole(depth, "The depth of an explosion")
        counts = rerolls.explode(self._counts, test, rolls, score)
        return from_counts(counts, self.leftover * (rolls + 1) + (chance ** (rolls + 1) if depth is None else 0))

    def clamp(self, low: Any = None, high: Any = None) -> Die:
        """Outcomes below `low` count as `low`, and those above `high` as `high`."""
        least = -math.inf if low is None else numeric([exact(low)])[0]
        most = math.inf if high is None else numeric([exact(high)])[0]
        if least > most:
            raise DiceError("The low end of a clamp cannot be above its high end.")
        return from_counts(mapped(numeric(self._counts), lambda x: min(max(x, least), most)), self.leftover)

    # Arithmetic: each die in a formula is rolled by itself.

    def _arithmetic(self, other: Any, f: Callable[[Any, Any], Any]) -> Die:
        other = as_die(other)
        if 0 in numeric(other._counts) and f is not operator.mul:
            raise DiceError("The divisor can be 0, and dividing by zero has no value.")
        return from_counts(paired(numeric(self._counts), other._counts, f), self.leftover + other.leftover)

    def __add__(self, other: Any) -> Die:
        other = as_die(other)
        return from_counts(sums.add(self._counts, other._counts), self.leftover + other.leftover)

    def __neg__(self) -> Die:
        if all(isinstance(x, tuple) for x in self._counts):
            return self.map(lambda places: tuple(-x for x in numeric(list(map(exact, places)))))
        return from_counts(mapped(numeric(self._counts), operator.neg), self.leftover)

    def __abs__(self) -> Die:
        return from_counts(mapped(numeric(self._counts), abs), self.leftover)

    def __sub__(self, other: Any) -> Die:
        return self + -as_die(other)

    def __rsub__(self, other: Any) -> Die:
        return -self + other

    def __mul__(self, other: Any) -> Die:
        return self._arithmetic(other, operator.mul)

    def __truediv__(self, other: Any) -> Die:
        return self._arithmetic(other, Fraction)

    def __rtruediv__(self, other: Any) -> Die:
        return as_die(other) / self

    def __floordiv__(self, other: Any) -> Die:
        return self._arithmetic(other, operator.floordiv)

    def __rfloordiv__(self, other: Any) -> Die:
        return as_die(other) // self

    def __mod__(self, other: Any) -> Die:
        return self._arithmetic(other, operator.mod)

    def __rmod__(self, other: Any) -> Die:
        return as_die(other) % self

    __radd__, __rmul__ = __add__, __mul__

    def __rmatmul__(self, n: Any) -> Die:
        n = whole(n, "The number of dice")
        return from_counts(sums.repeat(self._counts, n), n * self.leftover)

    def __matmul__(self, other: Any) -> Die:
        """Roll this die, then add that many of the other."""
        if not isinstance(other, Die):
            raise DiceError("The number of dice comes first, as in 3 @ d(6).")
        return self.then(lambda n: n @ other)

    # Comparing and showing

    @cached_property
    def _lowest_terms(self) -> Counts:
        divisor = math.gcd(*self._counts.values())
        return self._counts if divisor == 1 else {x: w // divisor for x, w in self._counts.items()}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Die):
            return self._lowest_terms == other._lowest_terms
        if isinstance(other, Number) or type(other) in map(type, self._counts):
            raise DiceError(
                "A die has many values, so name the outcome, as in x.p(7), or use a test: lambda n: n != 7."
            )
        return NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._lowest_terms.items()))

    def __ge__(self, other: Any) -> NoReturn:
        raise DiceError(
            "A die has many values, so ask for a chance with .at_least(), .at_most() or .beats(), "
            "or in place of max() and min() use Pool.highest and Pool.lowest, as in Pool([a, b]).highest()."
        )

    __gt__ = __le__ = __lt__ = __ge__

    def plot(self, ax: Any = None) -> Any:
        """Draw a bar for the chance of each outcome on some matplotlib axes, and return them."""
        from dicelib.drawing.bars import plot

        return plot(self, ax)

    def __repr__(self) -> str:
        return summary.as_text(self._counts, self.leftover)

    def _repr_html_(self) -> str:
        from dicelib.display import die_table, html

        return html.to_html(die_table.die_table(self))


def from_counts(counts: Counts, leftover: Fraction = EXACT) -> Die:
    """A die from counts that are already exact, positive and in order."""
    limits.spend(DIE_STEPS + len(counts))
    die = object.__new__(Die)
    die._counts, die.outcomes, die.leftover = counts, tuple(counts), leftover
    return die


def _flattened(counts: Counts, leftover: Fraction) -> Die:
    """A die in which any outcome that is itself a die is rolled."""
    die = from_counts(counts, leftover)
    return die.then(as_die) if Die in map(type, counts) else die


def as_die(x: Any) -> Die:
    """A die as it is, and anything else as a die with that one face."""
    return x if isinstance(x, Die) else from_counts({exact(hashable(x)): 1})


def d(sides: int) -> Die:
    """A fair die numbered from 1 to `sides`."""
    sides = whole(sides, "The number of sides", least=1)
    limits.check_size(sides)
    return from_counts(dict.fromkeys(range(1, sides + 1), 1))
