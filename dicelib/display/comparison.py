"""One chart of several named dice."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from dicelib import DiceError, Die
from dicelib.display.chart import Chart
from dicelib.display.marks import MOST_BARS, Bars, Line, Mark, Rule
from dicelib.display.panels import Axis, Plot, chance_axis, totals_axis
from dicelib.display.style import DASHES, GREY, MARKERS, SERIES, tint
from dicelib.engine.comparison import chances
from dicelib.engine.faces import common_denominator, numeric, tidy
from dicelib.engine.formatting import number
from dicelib.engine.summary import bulk

MOST_MARKERS = 45
MOST_POINTS = 1_200  # about one for each pixel across
LONGEST_NAME = 28
TITLES = {
    "exactly": "The chance of each result",
    "at least": "The chance of each result or more",
    "at most": "The chance of each result or less",
}


class Curve(NamedTuple):
    """What is drawn of a die. It costs a pass over the outcomes, so a live chart keeps its curves."""

    die: Die
    shown: tuple[Any, ...]  # the outcomes, without tails too thin to see
    xs: list[Any]
    ys: list[float]
    whole: bool


class Series(NamedTuple):
    name: str
    curve: Curve
    style: int  # which colour, dash and marker


def short_name(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def bar_width(xs: Sequence[Any]) -> float:
    """Narrower than the least gap between places, unless that would be too thin to see."""
    gap = min((right - left for left, right in pairwise(xs)), default=1)
    return float(max(0.8 * gap, (xs[-1] - xs[0]) / 200))


def comparison_chart(named: Mapping[str, Die], mode: str = "exactly", title: str = "") -> Chart:
    """The chance of "exactly", "at least" or "at most" each result. Tails too thin to see are left out."""
    if not 1 <= len(named) <= len(SERIES):
        raise DiceError(f"A chart can compare from 1 to {len(SERIES)} rolls, not {len(named)}.")
    series = [Series(name, curve_of(die, mode), style) for style, (name, die) in enumerate(named.items())]
    return series_chart(series, mode, title)


def series_chart(
    series: Sequence[Series],
    mode: str,
    title: str = "",
    target: Fraction | None = None,
    height: int = 340,
    piles: Sequence[Bars] = (),
) -> Chart:
    """Curves on one pair of axes, with an upright line at the target if it is in view. `piles` go under them."""
    low, high = min(s.curve.xs[0] for s in series), max(s.curve.xs[-1] for s in series)
    marks: list[Mark] = [*piles]
    for name, curve, style in series:
        label = f"{short_name(name)} (approximate)" if curve.die.leftover else short_name(name)
        colour = SERIES[style]
        if len(series) == 1 and len(curve.xs) <= MOST_BARS:
            width = bar_width(curve.xs)
            marks.append(Bars(curve.xs, curve.ys, width, hollow=bool(piles), colour=colour, label=label))
            low, high = low - max(width - 1, 0), high + max(width - 1, 0)
        else:
            marker, dash = MARKERS[style] if len(curve.xs) <= MOST_MARKERS else "", DASHES[style % len(DASHES)]
            marks.append(Line(curve.xs, curve.ys, marker, colour=colour, dash=dash, label=label))
    if piles:  # One entry, last in the legend, stands for the piles of every colour.
        marks.append(Bars([], [], colour=tint(GREY, 0.5), label="pale bars: trial rolls"))
    if target is not None and low <= target <= high:
        marks.insert(0, Rule(x=target))
    if all(s.curve.whole for s in series) and high - low < 100:
        across = totals_axis(float(low), float(high), "result")
    else:
        margin = max(float(high - low) / 20, abs(float(high)) / 1e9) or 1
        across = Axis("result", float(low) - margin, float(high) + margin)
    up = chance_axis(max(*(max(s.curve.ys) for s in series), *(max(pile.heights, default=0) for pile in piles), 0))
    plot = Plot(across, replace(up, ticks=(0, 0.2, 0.4, 0.6, 0.8, 1)) if up.high > 1 else up, marks)
    alt = " ".join(_in_words(s.name, s.curve.die) for s in series)
    return Chart(title or TITLES[mode], plot, alt=alt, height=height)


def _in_words(name: str, die: Die) -> str:
    subject = f"{name} ({die.reading})" if die.reading else name
    return f"{subject} has mean {number(die.mean)}."


def curve_of(die: Die, mode: str) -> Curve:
    counts = numeric(die.counts)
    start, stop = 0, len(counts)
    if len(counts) > MOST_MARKERS or die.leftover:
        start, stop = bulk(counts, 1_000 if die.leftover else 10_000)
        # A tail that is short anyway stays, so that 4d6! starts where the reader expects.
        start, stop = (0 if start < 5 else start), (len(counts) if len(counts) - stop < 5 else stop)
    shown = die.outcomes[start:stop]
    if max(abs(shown[0]), abs(shown[-1])) >= 10**15:
        raise DiceError("These results are too large to plot: a chart goes up to 15 digits.")
    xs, ys = _thinned(*_with_gaps(list(shown), chances(die, mode)[start:stop], mode))
    return Curve(die, shown, xs, ys, all(x.denominator == 1 for x in shown))


def _with_gaps(xs: list[Any], ys: list[float], mode: str) -> tuple[list[Any], list[float]]:
    """A result that cannot happen, such as 6 on an exploding d6, must not be drawn as if it could."""
    gaps = {b - a for a, b in pairwise(xs)}
    scale = common_denominator(gaps)
    step = tidy(Fraction(math.gcd(*(int(gap * scale) for gap in gaps)) or 1, scale))
    length = (xs[-1] - xs[0]) // step + 1
    if not len(xs) < length <= 10 * len(xs):
        return xs, ys
    filled = []
    for (x, y), (next_x, next_y) in pairwise(zip(xs, ys, strict=True)):
        between = {"exactly": 0, "at least": next_y, "at most": y}[mode]
        filled += [y] + [between] * ((next_x - x) // step - 1)
    return [xs[0] + i * step for i in range(length)], [*filled, ys[-1]]


def _thinned(xs: list[Any], ys: list[float]) -> tuple[list[Any], list[float]]:
    """Of points too close to tell apart, keep the lowest and the highest, so that no spike is lost."""
    if len(xs) <= MOST_POINTS:
        return xs, ys
    columns: dict[int, list[int]] = {}
    left, across = float(xs[0]), float(xs[-1] - xs[0])
    for i, x in enumerate(xs):
        columns.setdefault(int((float(x) - left) / across * MOST_POINTS / 2), []).append(i)
    extremes = {pick(column, key=ys.__getitem__) for column in columns.values() for pick in (min, max)}
    kept = sorted({0, len(xs) - 1, *extremes})
    return [xs[i] for i in kept], [ys[i] for i in kept]
