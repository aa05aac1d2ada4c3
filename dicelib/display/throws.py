"""Dice for the reader to throw: the buttons, the results so far, and pictures of the dice and of the pile."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np

from dicelib import DiceError, Die
from dicelib.display.controls import LuckyButtons, game_start
from dicelib.display.marks import Bars, Labels, Lines, Mark
from dicelib.display.panels import Axis, Diagram, Plot, round_up
from dicelib.display.pips import pipped_faces
from dicelib.display.style import BLUE, LIT, ORANGE, SKY, WHITE, tint
from dicelib.display.tumbling import SIZE, Tray
from dicelib.engine.comparison import chances
from dicelib.engine.formatting import percent
from dicelib.engine.wording import counted, listed

THROWS = {"Roll once": 1, "Roll 10": 10, "Roll 1,000": 1000}
CLEAR = "Clear"
THROW_BUTTONS = LuckyButtons([*THROWS, CLEAR])
MOST_PRESSES = 1000  # Every view adds them all up.
RECENT = 10  # results that are listed
BLOCKS = 12  # that fill the tallest bar, at the least
MOST_NAMED, MOST_COUNTED = 21, 16  # bars

Faces = tuple[int, ...]
CUBE = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Handful:
    """Dice that are thrown together, and how to score them. Each face is drawn by itself, as at a table."""

    dice: tuple[Faces, ...]
    score: Callable[[Faces], Any] = sum

    def throw(self, times: int, luck: Random) -> list[Faces]:
        return list(zip(*(luck.choices(die, k=times) for die in self.dice), strict=True))


@dataclass
class Pile:
    """The results so far. `newest` counts the last few of the last press, and `faces` are its last dice."""

    counts: Counter[Any] = field(default_factory=Counter)
    newest: Counter[Any] = field(default_factory=Counter)
    recent: list[Any] = field(default_factory=list)
    faces: Faces = ()
    luck: str = ""  # the seed of the last press
    dice: tuple[Faces, ...] = ()  # all the faces of each die

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def commonest(self) -> list[Any]:
        most = max(self.counts.values())
        return sorted(result for result, count in self.counts.items() if count == most)

    @property
    def in_words(self) -> str:
        return f"The last roll's dice show {listed(self.faces)}." if self.faces else "No dice have been rolled yet."


@lru_cache(maxsize=8 * MOST_PRESSES)  # for each line of the workbench
def _one_press(dice: Handful | Die, times: int, seed: str) -> Pile:
    faces: Faces = ()
    if isinstance(dice, Die):
        results = dice.roll(times, seed)
    else:
        throws = dice.throw(times, Random(seed))
        results, faces = [dice.score(throw) for throw in throws], throws[-1]
    recent = results[-RECENT:]
    return Pile(Counter(results), Counter(recent), recent, faces, seed, () if isinstance(dice, Die) else dice.dice)


def piled(dice: Handful | Die, presses: Sequence[str], name: str = "") -> Pile:
    """The results of the presses of THROW_BUTTONS. Dice with different names have different luck."""
    pile = Pile()
    buttons = [THROW_BUTTONS.name_of(press) for press in presses]
    start = game_start(buttons, CLEAR)
    if len(presses) - start > MOST_PRESSES:
        raise DiceError(f"The pile has room for {MOST_PRESSES:,} presses: {CLEAR} starts a new one.")
    for index in range(start, len(presses)):
        new = _one_press(dice, THROWS[buttons[index]], f"{name} {index} {presses[index]}")
        pile = replace(new, counts=pile.counts + new.counts, recent=(pile.recent + new.recent)[-RECENT:])
    return pile


def full_pile(tallest: float, size: int) -> int:
    """The number of throws that would fill the exact bars. A small pile has yet to rise to them."""
    return max(size, math.ceil(round_up(BLOCKS / tallest)))


def pile_plot(
    pile: Pile, exact: Die, label: str, names: Sequence[object] = (), top: float = 0, noun: str = "roll"
) -> tuple[Plot, str]:
    """A block for each throw, inside an outline of the exact chances, and a note on what their heights mean.

    The axis goes up to at least `top`.
    """
    results, names = exact.outcomes, names or exact.outcomes
    outline = np.array(chances(exact))
    full = full_pile(outline.max(), pile.size)
    counts = np.array([pile.counts[result] for result in results])
    newest = np.array([pile.newest[result] for result in results])
    # The bars always span the axis and carry their own names, so that the axis holds still as the dice change.
    xs, width = (np.arange(len(results)) + 0.5) / len(results), 0.84 / len(results)
    every = math.ceil(len(results) / MOST_NAMED)
    marks: list[Mark] = [
        Bars(xs, outline, width, colour=tint(SKY, 0.2), names=[]),
        Bars(xs, counts / full, width, colour=ORANGE, names=[]),
        Bars(xs, (counts - newest) / full, width, colour=SKY, names=[]),
        Labels(xs[::every], [0] * len(xs[::every]), names[::every], 9.5, valign="top", nudge=(0, -6)),
    ]
    scale = f"Each pile's height is its share of your {counted(pile.size, noun)}."
    if pile.size < full:
        scale = f"Each block is one {noun}, and the bars have room for {full:,}."
        joints = [(x, level / full) for x, count in zip(xs, counts, strict=True) for level in range(1, count)]
        marks.append(Lines([[(x - width / 2, y), (x + width / 2, y)] for x, y in joints], colour=WHITE, width=0.8))
    marks.append(Bars(xs, outline, width, hollow=True, colour=BLUE, names=names))
    heights, piles = counts / full, counts > 0
    top = max(top or 1.4 * outline.max(), 1.1 * heights.max())
    if len(results) <= MOST_COUNTED:
        # A count sits on its pile, unless the outline would run through it.
        levels = np.where(outline - heights > top / 12, heights, np.maximum(outline, heights))
        texts = [f"{count:,}" for count in counts[piles]]
        marks.append(Labels(xs[piles], levels[piles], texts, 8.5, valign="bottom", nudge=(0, 2)))
    note = f"The outlines are the exact chances. {scale} Orange marks the latest." if pile.size else ""
    return Plot(Axis(label, 0, 1, []), Axis("chance", 0, top, percent=True), marks, share=3), note


def share_of(count: int, pile: Pile) -> str:
    return f"{count:,} of {pile.size:,}, or {percent(count / pile.size)}"


def tray(pile: Pile, waiting: Faces, caption: str, together: int = 1, lit: Faces = ()) -> Diagram:
    """The dice of the last throw, each a little askew, or else the `waiting` ones.

    They lie in groups of `together`, and a group that shows the `lit` faces is coloured.
    """
    faces = pile.faces or waiting
    groups = [faces[start : start + together] for start in range(0, len(faces), together)]
    columns = math.ceil(math.sqrt(len(groups) / together))
    rows, pitch = math.ceil(len(groups) / columns), together + 0.5 * (together - 1)
    places, colours = [], []
    for index, group in enumerate(groups):
        row, column = divmod(index, columns)
        x = pitch * (column - (min(columns, len(groups) - row * columns) - 1) / 2)
        places += [(x + k - (together - 1) / 2, (rows - 1) / 2 - row, face) for k, face in enumerate(group)]
        colours += [LIT if pile.size and group == lit else WHITE] * together
    scatter = Random(pile.luck)
    turns = [scatter.uniform(-0.4, 0.4) for _ in faces] if pile.size else []
    half = max(columns * pitch, 2) / 2
    words = Labels([0], [-rows / 2 - 0.1 * half], [caption if pile.size else ""], 12, valign="top", bold=True)
    x_range, y_range = (-half, half), (-rows / 2 - 0.45 * half, rows / 2)
    marks = [*pipped_faces(places, SIZE, colours, turns), words]
    if not pile.faces:
        return Diagram(x_range, y_range, marks)
    return Tray(x_range, y_range, marks, places=places, turns=turns, dice=pile.dice, caption=words)
