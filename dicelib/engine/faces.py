"""Turning what a reader types into exact outcomes and weights."""

import math
import numbers
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from dicelib.engine import limits
from dicelib.engine.errors import DiceError
from dicelib.engine.formatting import number

Counts = dict[Any, int]  # From each outcome, in order, to its weight.
NUMBERS = {int, bool, Fraction}
PLAIN = {int, str, tuple}  # Outcomes of these types need no tidying.
FRACTION_STEPS = 50  # For one sum or comparison of fractions.


def tidy(x: Any) -> Any:
    """A whole Fraction as an int."""
    return x.numerator if type(x) is Fraction and x.denominator == 1 else x


def exact(x: Any) -> Any:
    """Any kind of number as an int or a Fraction. Other things are left alone.

    A float means the simple fraction that it stands for, or else the decimal that it prints as.

    >>> exact(0.1), exact(1 - 1 / 6), exact(0.1234567)
    (Fraction(1, 10), Fraction(5, 6), Fraction(1234567, 10000000))
    """
    if type(x) in (int, bool, str, tuple, Fraction):
        return tidy(x)
    if isinstance(x, numbers.Rational):
        return tidy(Fraction(int(x.numerator), int(x.denominator)))
    if type(x).__module__ == "numpy" and not isinstance(x, numbers.Real) and x.ndim == 0:
        return x.item()
    if not isinstance(x, numbers.Real | Decimal):
        return x
    if not math.isfinite(x):
        raise DiceError(f"A die needs finite numbers, not {x}.")
    decimal = Fraction(str(x))
    simple = decimal.limit_denominator(1_000_000)
    return tidy(simple if isinstance(x, float) and math.isclose(simple, x, rel_tol=1e-14) else decimal)


def whole(n: Any, what: str, least: int = 0, most: float = math.inf) -> int:
    """n as an int, or an error that says what it was meant to be."""
    n = exact(n)
    if not isinstance(n, int) or not least <= n <= most:
        allowed = f", {least:,} or more" if most == math.inf else f" from {least:,} to {most:,}"
        raise DiceError(f"{what} must be a whole number{allowed}.")
    return int(n)


def are_integers(values: Iterable[Any]) -> bool:
    return {int}.issuperset(map(type, values))


def numeric(outcomes: Any) -> Any:
    """The outcomes, if they are all numbers."""
    if not NUMBERS.issuperset(map(type, outcomes)):
        raise DiceError("This needs faces that are numbers: turn them into numbers with .map() first.")
    return outcomes


def hashable(outcome: Any) -> Any:
    if outcome.__hash__ is None:
        raise DiceError(f"An outcome cannot be a {type(outcome).__name__}: use a tuple instead.")
    return outcome


def ranked(outcomes: Collection[Any]) -> list[Any]:
    """The outcomes from lowest to highest. The alphabet does not say which word is higher."""
    if not any(isinstance(x[0] if isinstance(x, tuple) and x else x, str) for x in islice(outcomes, 1)):
        try:
            return sorted(outcomes)
        except TypeError:
            pass
    raise DiceError("These faces cannot be put in order: give each word a number with .map(), or list those you mean.")


def bits(counts: Counts) -> float:
    """The length of the sum of the weights."""
    return math.log2(sum(counts.values()))


def common_denominator(values: Collection[Any]) -> int:
    common = 1
    for denominator in {value.denominator for value in values}:
        common = math.lcm(common, denominator)
        limits.check_size(len(values), common.bit_length())
    return common


def in_order(counts: Counts) -> Counts:
    """Outcomes made exact and sorted. Those that have no order stay as they came."""
    if not PLAIN.issuperset(map(type, counts)):
        limits.spend(len(counts) * FRACTION_STEPS)
        loose, counts = counts, {}
        for outcome, weight in zip(map(exact, loose), loose.values(), strict=True):
            counts[outcome] = counts.get(outcome, 0) + weight
    try:
        return {outcome: counts[outcome] for outcome in sorted(counts)}
    except (TypeError, DiceError):  # Dice have no order either.
        return dict(counts)


def mapped(counts: Counts, f: Callable[[Any], Any]) -> Counts:
    """Each outcome x becomes f(x)."""
    limits.spend(4 * len(counts))
    results: Counts = {}
    for outcome, weight in counts.items():
        result = hashable(f(outcome))
        results[result] = results.get(result, 0) + weight
    return in_order(results)


def paired(a: Counts, b: Counts, f: Callable[[Any, Any], Any]) -> Counts:
    """f of every pair of outcomes."""
    a_bits, b_bits = bits(a), bits(b)
    slow = f is Fraction or Fraction in map(type, [*a, *b])
    limits.spend(len(a) * len(b) * (limits.product_steps(a_bits, b_bits) + (3 * FRACTION_STEPS if slow else 2)))
    results: Counts = {}
    others = list(b.items())
    for x, u in a.items():
        for y, v in others:
            result = hashable(f(x, y))
            results[result] = results.get(result, 0) + u * v
        limits.check_size(len(results), a_bits + b_bits)
    return in_order(results)


def read_counts(faces: Iterable[Any] | Mapping[Any, Any]) -> Counts:
    """Whole-number weights from a list of faces, or from a dict of weights or chances."""
    if isinstance(faces, str) and re.match(r"[0-9]*[dD][0-9]", faces):
        raise DiceError('That looks like dice notation, which is read by dice(), as in dice("2d6").')
    if isinstance(faces, str) and re.search(r",|\d\s|^\S\s+\S\b", faces):
        raise DiceError("Each character of a text would be a face, so give the faces as a list, like [1, 2, 2].")
    counts: Counts = {}
    if hasattr(faces, "keys"):
        counts = dict(faces)
        limits.check_size(len(counts))
        if not are_integers(counts.values()) or min(counts.values(), default=1) < 1:
            counts = _whole_weights(counts)
    else:
        try:
            for face in islice(faces, limits.MAX_OUTCOMES + 1):
                counts[face] = counts.get(face, 0) + 1
        except TypeError:
            raise DiceError("Give the faces as a list of numbers, words or tuples, like [1, 2, 2].") from None
        limits.check_size(sum(counts.values()))
    if not counts:
        raise DiceError("A die needs at least one face that can come up.")
    return in_order(counts)


def _whole_weights(given: dict[Any, Any]) -> Counts:
    weights = list(map(exact, given.values()))
    if any(type(weight) not in NUMBERS or weight < 0 for weight in weights):
        raise DiceError("The weight of each face must be a number, 0 or more.")
    scale = common_denominator(weights)
    counts = {face: int(weight * scale) for face, weight in zip(given, weights, strict=True) if weight}
    if counts and max(weights) < 1 and not math.isclose(total := Fraction(sum(counts.values()), scale), 1):
        raise DiceError(
            f"These chances add up to {number(total, 9)}, not 1: correct them, or use whole-number weights."
        )
    return counts
