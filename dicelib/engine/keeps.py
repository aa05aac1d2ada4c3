"""The sum of a run of ranks: the best three, the worst two, the middle seven.

A cut lies between each face and the next. Of the best three of 6, 4, 2 and 1, one is above the cut between 6 and 5, so
the other two each lose 1 there. The total is three sixes, less what is lost at every cut.

The weights of all the totals are packed in one integer, as in polynomial.py, so adding to every total is a shift.
A term is those weights for the rolls that have a given number of kept dice above a cut.
"""

import math
import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from dicelib.engine import limits, polynomial, sums
from dicelib.engine.codes import Code
from dicelib.engine.faces import Counts, are_integers, in_order
from dicelib.engine.sources import Cards, Dice, Ranks, Source
from dicelib.engine.sweep import pay_for_packed, sweep

LONG_DIE_BITS = 8_000  # Past this, one product by a packed die is slower than several by a single weight.
Terms = Iterable[tuple[int, int]]  # Each number of kept dice above a cut, and how far above it they are in all.


def kept_sum(source: Source, values: list[Any], skip: int, keep: int) -> Counts:
    """The sum of the `keep` dice that follow the first `skip`, where face i is worth values[i]."""
    if not are_integers(values):
        code = Code((values, keep))
        return code.decode(kept_sum(source, code.numbers(values), skip, keep))
    # Measure towards the last face, so that keeping the lowest is the mirror of keeping the highest.
    step = sums.common_step(values) * (1 if values[0] >= values[-1] else -1)
    falls = [(a - b) // step for a, b in pairwise(values)]
    length = keep * (max(values) - min(values)) // abs(step)
    totals = min(limits.multisets(len(set(values)), keep), source.rolls())
    limits.check_size(min(length + 1, totals), source.bits)
    if len(values) <= 2 or length >= min(totals, limits.MAX_OUTCOMES):  # Too sparse to pack.
        return sweep(Ranks(source, range(skip, skip + keep)), values, 0, lambda total, x, count: total + x * count)
    lift = length if min(falls) < 0 else 0  # Room for the totals below a cut, if a score ever rises.
    weights = _by_cuts(source, falls, skip, keep, lift)
    return in_order(sums.from_polynomial(weights, keep * values[-1] - lift * step, step))


def single(source: Source, faces: list[Any], skip: int) -> list[int]:
    """The weight of each face of one die, which is at i or later when at most `skip` like dice are before i."""
    limits.check_size(len(faces), source.bits)
    each = 5 + 2 * limits.product_steps(source.bits / 2, source.bits / 2)
    limits.spend(len(faces) * (len(source.kinds) + skip) * each)
    onward = [source.ways(i, source.everything) for i in range(len(faces) + 1)]
    for j in range(1, skip + 1):
        choices, total, rest = math.comb(source.n, j), source.onward[0], source.n - j
        onward = [ways + choices * (total - w) ** j * w**rest for ways, w in zip(onward, source.onward, strict=True)]
    return list(map(operator.sub, onward, onward[1:]))


def _by_cuts(source: Source, falls: list[int], skip: int, keep: int, lift: int) -> list[int]:
    """Count every kept die as the first face. Then, at each cut, move by one gap those that are not above it."""
    total = source.ways(0, source.everything)
    width = polynomial.width_for(total)
    gaps, total = [fall * width for fall in falls], total << lift * width
    # Either the terms with fewer than `keep` dice above a cut will serve, or all the others. Fewer dice are quicker.
    counts = min(range(keep), range(keep, source.n + 1), key=sum)
    few_of_a_long_die = len(source.kinds) == 1 and sum(gaps) > LONG_DIE_BITS and keep**2 < len(counts) * len(gaps)
    if skip or lift or isinstance(source, Cards) or few_of_a_long_die:
        cuts, counts = _swept(source, gaps, skip, keep, lift * width), range(keep)
    else:
        if counts.start:  # Take the changes for these from the sum of all the dice: the term below the last face.
            total, gaps = 0, [*gaps, 0]
        cuts = _multiplied(source, gaps, counts)
    for terms, gap in zip(cuts, gaps, strict=True):
        before = after = 0
        for kept, packed in terms:
            before += packed
            after += _shifted(packed, kept * gap)
        total = _shifted(total - before, keep * gap) + after
    return polynomial.unpack(before - total if counts.start else total, width)


def _shifted(packed: int, bits: int) -> int:
    return packed << bits if bits >= 0 else packed >> -bits


def _swept(source: Source, gaps: list[int], skip: int, keep: int, lift: int) -> Iterator[Terms]:
    """The terms at each cut, by choosing how many show each face."""
    layer, most = {source.everything: 1 << lift}, skip + keep - 1
    length = lift or keep * sum(gaps) / 2 * keep / (skip + keep)  # At the average cut. Skipped dice add nothing.
    for i, gap in enumerate(gaps):
        widest = source.breadth(i, next(iter(layer), 0), most)
        share = min(most / source.n + 2 / (widest + 1), 1)  # A move weighs `most` dice, and a state's term all.
        following: Counts = defaultdict(pay_for_packed(len(layer), widest, len(gaps) - i, length, source.bits * share))
        for remaining, packed in layer.items():
            for _, rest, weight in source.choices(i, remaining, most - source.placed(remaining)):
                following[rest] += packed * weight
        kept = {rest: max(source.placed(rest) - skip, 0) for rest in following}
        yield ((kept[rest], packed * source.ways(i + 1, rest)) for rest, packed in following.items())
        layer = {rest: _shifted(packed, kept[rest] * gap) for rest, packed in following.items()}


def _multiplied(source: Source, gaps: list[int], counts: range) -> Iterator[Terms]:
    """The same terms with none skipped, by the binomial theorem, for these counts of dice above the cut."""
    kinds, most_below = source.kinds, source.n - counts.start
    limits.check_size(len(counts) if kinds[1:] else 2, counts.stop * sum(gaps))
    die = (sum(gaps) + source.bits) / 2  # Its packed bits, at the average cut.
    term = sum(counts) / len(counts) * die
    others = sum(min(kind.n + 1, len(counts)) for kind in kinds[1:]) / 2  # The terms of other kinds that each meets.
    factor = term / 2 if others else max(die, term / len(counts))
    integer, steps = polynomial.long_products(len(gaps) * len(counts) * (1 + others), term, factor)
    limits.spend(steps)
    above = [integer(0)] * len(kinds)  # Each kind's faces above the cut.
    for cut, gap in enumerate(gaps, 1):
        above = [x + kind.weights[cut - 1] for x, kind in zip(above, kinds, strict=True)]
        terms, n = _binomial_terms(kinds[0], above[0], cut, most_below, counts.stop), kinds[0].n
        for kind, packed in zip(kinds[1:], above[1:], strict=True):
            more, n = list(_binomial_terms(kind, packed, cut, most_below, counts.stop)), n + kind.n
            both: Counts = {}
            for i, x in terms:
                for j, y in more:
                    if n - most_below <= i + j < counts.stop:
                        both[i + j] = both.get(i + j, 0) + x * y
            terms = both.items()
        yield terms
        above = [x << gap for x in above]


def _binomial_terms(kind: Dice, above: int, cut: int, most_below: int, stop: int) -> Terms:
    start = max(kind.n - most_below, 0)
    power, below = above**start, kind.onward[cut]
    for j in range(start, min(stop, kind.n + 1) if above else 1):
        if j > start:
            power *= above
        yield j, power * (math.comb(kind.n, j) * below ** (kind.n - j))
