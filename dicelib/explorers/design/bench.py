"""The parts of the workbench: its chart, its tables and its files."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dicelib import DiceError, Die
from dicelib.display import (
    Axis,
    Bars,
    Chart,
    Chip,
    Content,
    Labels,
    Plot,
    View,
    bold,
    code,
    joined,
    paragraph,
    side_by_side,
    signed,
    table,
    unbroken,
)
from dicelib.display.comparison import Curve, Series, curve_of, series_chart, short_name
from dicelib.display.panels import QUARTERS
from dicelib.display.style import SERIES
from dicelib.engine.comparison import MODES, as_csv
from dicelib.engine.formatting import extreme_percent, percent
from dicelib.explorers.design.trial_rolls import trial_rolls
from dicelib.parsing.numbers import read_number
from dicelib.parsing.text import quoted
from dicelib.parsing.workbench import LARGEST, MOST_LINES, Entry, bare_targets, read_bench, read_roll

MOST_ROWS = 110  # enough for a d100
CHART_HEIGHT = 280  # so that the box, the chart and the first table share a screen 720 pixels high
NOTATION = {
    "Axe: d12+3": "a name, then the roll",
    "4d6kh3": "keep the highest 3",
    "2d20kh1": "advantage (kl: disadvantage)",
    "5d6dl1": "drop the lowest (dh: highest)",
    "2d6ro<=2": "reroll 1s and 2s once",
    "2d6rr1": "reroll 1s until gone",
    "2d6min3": "each die counts at least 3",
    "3d6!, 3d6x": "explode: a 6 adds another die",
    "3d6!!kh2": "explode, then keep",
    "5d10cs>=8": "count the dice showing 8 or more",
    "5d10cs>=8f1": "the same, less one for each 1",
    "d{0,0,1}, d{0..9}": "a die with any faces",
    "4dF, d%": "Fate dice; 1 to 100",
    "max(d8,d6)": "the higher of two rolls",
    "{2d6+d8}kh2": "the best two of all three dice",
    "2*d6, 3d6//2": "double; halve and round down",
    "d20+5>=15": "a test: yes or no",
    "(d6!)>=8": "a test on an exploding total",
    "d20+2>d20": "a contest, ties losing",
    "(d20>=9)*2d6": "damage only on a hit",
    "# 3d6": "a line switched off",
}
NOTATION_TABLE = table(["Type", "For"], [(code(text), NOTATION[text]) for text in NOTATION], "Notation", left=[0, 1])


def reading_of(die: Die) -> str:
    return f"{die.reading} (approximate)" if die.leftover else die.reading


def files(name: str, csv: Callable[[], str], chart: Chart | None = None) -> dict[str, Callable[[], bytes]]:
    """The downloads of a view. The mark at the start of the CSV tells a spreadsheet how to read accents."""
    return {f"{name}.csv": lambda: csv().encode("utf-8-sig")} | ({f"{name}.svg": chart.svg} if chart else {})


def bench_view(text: str, mode: str, typed_target: str, presses: Sequence[str] = ()) -> View:
    entries, messages = read_bench(text)
    if not entries:
        raise DiceError(messages[0] if messages else "Type a roll on each line, such as 3d6 or Greatsword: 2d6+3.")
    try:
        target = _read_target(typed_target)
    except DiceError as error:
        target, messages = None, [*messages, f"Target: {error}"]
    # A yes or a no has no place on an axis of totals, so tests are drawn only when there is nothing else.
    series = [Series(e.name, _curve(e.notation, mode), e.place) for e in entries if not e.is_test]
    bars, trials = trial_rolls(entries, series, mode, presses)
    if series:
        chart = series_chart(series, mode, target=target, height=CHART_HEIGHT, piles=bars)
    else:
        chart = _tests_chart(entries)
    tables = [_chances_table(series, mode, target)] if series else []
    return View(
        chart,
        joined(trials, _summary(entries, mode, target), side_by_side(*tables, NOTATION_TABLE)),
        note=_small_print(series, len(entries)),
        warning=joined(*map(paragraph, messages)) if messages else "",
        downloads=files("dice", lambda: as_csv({entry.title: entry.die for entry in entries}), chart),
    )


def _read_target(text: str) -> Fraction | None:
    if not text.strip():
        return None
    target = read_number(bare_targets(text))
    if "%" in text or abs(target) >= LARGEST:
        raise DiceError(f"{quoted(text)} is not a result to roll for: type one such as 15.")
    return target


@lru_cache(maxsize=3 * MOST_LINES)
def _curve(notation: str, mode: str) -> Curve:
    return curve_of(read_roll(notation, "The line"), mode)


def _chance(die: Die, mode: str, result: Any) -> Fraction:
    if mode == "exactly":
        return die.at_least(result) + die.at_most(result) - 1
    return die.at_least(result) if mode == "at least" else die.at_most(result)


def _chance_text(die: Die, chance: Fraction) -> str:
    """Far out in an exploding die's tail, all that is known is that the chance is tiny."""
    unsure = die.leftover and min(chance, 1 - chance) < 1000 * die.leftover
    return f"≈ {round(chance) * 100}%" if unsure else percent(chance)


def _tests_chart(entries: Sequence[Entry]) -> Chart:
    chances, places = [entry.die.p(1) for entry in entries], range(len(entries), 0, -1)
    names = {place: short_name(entry.name) for place, entry in zip(places, entries, strict=True)}
    marks = [
        Bars(places, chances, 0.6, sideways=True, colour=[SERIES[entry.place] for entry in entries]),
        Labels(chances, places, [percent(chance) for chance in chances], align="left", nudge=(5, 0)),
    ]
    across = Axis("chance of yes", 0, 1.12, QUARTERS, percent=True)
    alt = " ".join(f"{entry.name}: {percent(entry.die.p(1))}." for entry in entries)
    plot = Plot(across, Axis("", 0.4, len(entries) + 0.6, names), marks)
    return Chart("The chance of passing each test", plot, alt=alt, height=120 + 32 * len(entries))


def _summary(entries: Sequence[Entry], mode: str, target: Fraction | None) -> Content:
    """A row for each line: its reading, its mean and spread, and its chances at the target."""
    modes = MODES if target is not None and not all(entry.is_test for entry in entries) else ()
    rows = []
    for entry in entries:
        die = entry.die
        cells: list[object] = [Chip(short_name(entry.name), SERIES[entry.place]), reading_of(die)]
        if entry.is_test:
            cells += [unbroken(bold(f"yes {percent(die.p(1))}")), "", *("" for _ in modes)]
        else:
            chances = {each: _chance_text(die, _chance(die, each, target)) for each in modes}
            cells += [signed(die.mean), signed(die.sd)]
            cells += [bold(text) if each == mode else text for each, text in chances.items()]
        rows.append(cells)
    at_target = [f"{each.capitalize()} {signed(target or 0, 4)}" for each in modes]
    return table(["Roll", "Read as", "Mean", "Spread", *at_target], rows, left=[0, 1])


def _rows(curves: Sequence[Curve]) -> tuple[list[Any], Any]:
    """The results that get a row, and the gap between them if there are too many for each to have one."""
    if all(len(curve.shown) <= MOST_ROWS for curve in curves):
        results = sorted({result for curve in curves for result in curve.shown})
        if len(results) <= MOST_ROWS:
            return results, 0
    low, high = min(curve.shown[0] for curve in curves), max(curve.shown[-1] for curve in curves)
    power = Fraction(10) ** math.floor(math.log10((high - low) / 40))
    gap = next(k * power for k in (1, 2, 5, 10) if 40 * k * power >= high - low)
    return [k * gap for k in range(low // gap, high // gap + 1)], gap


def _chances_table(series: Sequence[Series], mode: str, target: Fraction | None) -> Content:
    curves = [s.curve for s in series]
    results, gap = _rows(curves)
    in_ranges = bool(gap) and mode == "exactly"
    rows: list[list[str]] = []
    lit = []
    for result in results:
        label = signed(result, 4)
        if in_ranges:
            whole = all(curve.whole for curve in curves)
            label += f" to {signed(result + gap - 1)}" if whole else f" to under {signed(result + gap, 4)}"
            chances = [curve.die.at_least(result) - curve.die.at_least(result + gap) for curve in curves]
        else:
            chances = [_chance(curve.die, mode, result) for curve in curves]
        if target == result or (in_ranges and target is not None and result <= target < result + gap):
            lit.append(len(rows))
        rows.append([label, *(rounded(chance) for chance in chances)])
    header = ["Result", *(short_name(s.name) for s in series)]
    title = "Chance of each range" if in_ranges else f"Chance of {mode} each result"
    return table(header, rows, title, lit, scrolls=True)


def rounded(chance: Fraction) -> str:
    """Short enough for a narrow column."""
    return extreme_percent(chance, 2) or percent(chance)


def _small_print(series: Sequence[Series], lines: int) -> str:
    notes = ["Spread is the standard deviation."] if series else []
    if 0 < len(series) < lines:
        notes.append("Yes-or-no tests are charted only when every line is one.")
    if any(len(s.curve.shown) < len(s.curve.die.outcomes) for s in series):
        notes.append("Tails rarer than 1 in 1,000 may be left out of the chart and the table, but are in the CSV.")
    if any(s.curve.die.leftover for s in series):
        notes.append("An exploding die never ends, so it is followed until less than 10⁻¹² of its chance is left.")
    return " ".join(notes)
