"""The workbench's trial rolls: what each line gave when the reader rolled it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dicelib import Die
from dicelib.display import Bars, Chip, Content, listed, signed, table
from dicelib.display.comparison import Series, bar_width, short_name
from dicelib.display.style import SERIES, tint
from dicelib.display.throws import Pile, full_pile, piled, share_of
from dicelib.engine.comparison import chances
from dicelib.parsing.workbench import Entry


def trial_rolls(
    entries: Sequence[Entry], series: Sequence[Series], mode: str, presses: Sequence[str]
) -> tuple[list[Bars], Content | None]:
    """Bars for the chart, and a table, once there has been a roll."""
    piles = {entry.name: piled(entry.die, presses, entry.name) for entry in entries}
    size = piles[entries[0].name].size
    if not size:
        return [], None
    return _pile_bars(series, piles, size, mode) if series else [], _pile_table(entries, piles, size)


def _pile_bars(series: Sequence[Series], piles: Mapping[str, Pile], size: int, mode: str) -> list[Bars]:
    """Each line's results as pale bars, side by side, which rise towards its curve as the rolls mount up."""
    filled = size / full_pile(max(max(s.curve.ys) for s in series), size)
    places = sorted({float(x) for s in series for x in s.curve.xs})
    width = bar_width(places) / len(series)
    bars = []
    for index, (name, _, style) in enumerate(series):
        rolled, shift = Die(piles[name].counts), width * (index - (len(series) - 1) / 2)
        shares = zip(map(float, rolled.outcomes), chances(rolled, mode), strict=True)
        in_view = {x + shift: share * filled for x, share in shares if places[0] <= x <= places[-1]}
        bars.append(Bars(list(in_view), list(in_view.values()), width, colour=tint(SERIES[style], 0.5), names=[]))
    return bars


def _pile_table(entries: Sequence[Entry], piles: Mapping[str, Pile], size: int) -> Content:
    rows = []
    for entry in entries:
        pile = piles[entry.name]
        if entry.is_test:
            latest = ["yes" if result else "no" for result in pile.recent]
            so_far = f"yes in {share_of(pile.counts[1], pile)}"
        else:
            latest = [signed(result) for result in pile.recent]
            mean = Fraction(sum(result * times for result, times in pile.counts.items()), size)
            so_far = f"a mean of {signed(mean)}"
        rows.append([Chip(short_name(entry.name), SERIES[entry.place]), listed(latest), so_far])
    title = f"Your trial rolls: {size:,} of each"
    return table(["Roll", "The latest, newest last", "So far"], rows, title, left=[0, 1, 2])
