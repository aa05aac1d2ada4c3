"""The controls of an explorer, as data. Each says where it starts and where it can go."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Settings = Mapping[str, Any]


class Control:
    label: str
    start: Any

    def positions(self, settings: Settings) -> Sequence[Any]:
        """The values that it offers, in order, given the other controls' values."""
        return [self.start]

    def shown(self, value: Any) -> str:
        """A value in words, for a page that has not been run. Empty if there is nothing to say."""
        return str(value)


@dataclass(kw_only=True)
class Timeline(Control):
    """What both kinds of slider share. One that stands for time is given a `pace`, and so gets a Play button.

    If it `glides`, playing also gives the view the values between its positions, such as 8.25.
    """

    pace: float = 0  # positions a second
    glides: bool = False


@dataclass
class Slider(Timeline):
    """Whole numbers. `high` may be a function of the settings, if the range depends on other controls.

    A slider that stands for progress `stays_finished`: left at its end, it is at the end of a longer range too.
    """

    label: str
    low: int
    high: int | Callable[[Settings], int]
    start: int
    step: int = 1
    stays_finished: bool = False

    def positions(self, settings: Settings) -> Sequence[int]:
        high = self.high(settings) if callable(self.high) else self.high
        return range(self.low, max(self.low, high) + 1, self.step)

    def nearest(self, value: float, settings: Settings) -> int:
        """The position that is closest to a value."""
        within_range = min(max(value, self.low), self.positions(settings)[-1])
        return self.low + round((within_range - self.low) / self.step) * self.step


@dataclass
class Choice(Control):
    """A menu. Options are a list of values, or a dict from the name that is shown to the value."""

    label: str
    options: Sequence[Any] | Mapping[str, Any]
    start: Any = None

    def __post_init__(self) -> None:
        options = self.options
        self.named = dict(options) if isinstance(options, Mapping) else {str(v): v for v in options}
        if self.start is None:
            self.start = next(iter(self.named.values()))

    def positions(self, settings: Settings) -> Sequence[Any]:
        return list(self.named.values())

    def shown(self, value: Any) -> str:
        return next(name for name, option in self.named.items() if option == value)


@dataclass
class Steps(Choice, Timeline):
    """A slider over options of any kind: fractions, decimals, or 10, 100, 1000."""


@dataclass
class Toggle(Control):
    label: str
    start: bool = False
    compact: bool = False  # takes only the room that it needs

    def positions(self, settings: Settings) -> Sequence[bool]:
        return [False, True]

    def shown(self, value: Any) -> str:
        return "yes" if value else "no"


@dataclass
class Text(Control):
    """A box to type in, whose text is kept in the reader's record. With more than one row it takes the full width."""

    label: str
    start: str = ""
    rows: int = 1
    placeholder: str = ""
    compact: bool = False  # for a word or two
    reset_label: str = ""  # in place of the usual words, where those would mislead

    def shown(self, value: Any) -> str:
        lines = value.strip().splitlines()
        words = "; ".join(lines[:4])
        return words[:200] + "; …" if len(lines) > 4 or len(words) > 200 else words


@dataclass
class Hidden(Control):
    """Text that is kept like a box's, but that only a view's menus or an upload can change."""

    start: str = ""
    label = ""

    def shown(self, value: Any) -> str:
        return ""


@dataclass
class Buttons(Control):
    """The moves of a game. The value is every press so far, and a view replays them with a seed.

    Moving any other control starts the game again, unless `keep` is set.
    """

    names: Sequence[str]
    start: tuple[str, ...] = ()
    keep: bool = False
    label = "Buttons"

    def positions(self, settings: Settings) -> Sequence[tuple[str, ...]]:
        return [(), *((name,) * times for times in (1, 12) for name in self.names), tuple(self.names) * 5]

    def shown(self, value: Any) -> str:
        return ", ".join(self.names)

    def pressed(self, name: str) -> str:
        """What a press of a button adds to the value."""
        return name

    def name_of(self, press: str) -> str:
        return press


def game_start(names: Sequence[str], restart: str) -> int:
    """The place of the first press after the latest restart. Earlier presses need not be replayed.

    >>> game_start(["Roll", "New game", "Roll"], "New game"), game_start(["Roll"], "New game")
    (2, 0)
    """
    return max((place for place, name in enumerate(names, 1) if name == restart), default=0)


class LuckyButtons(Buttons):
    """Buttons whose every press draws a seed of its own, as in "Roll#3f9a01c4", so that no two readers roll alike."""

    def pressed(self, name: str) -> str:
        return f"{name}#{os.urandom(4).hex()}"

    def name_of(self, press: str) -> str:
        return press.partition("#")[0]


class Loaded(NamedTuple):
    """What a file does to an explorer: the controls that it changes, and what to tell the reader."""

    changes: Settings
    message: str
    is_warning: bool = False


@dataclass
class Upload(Control):
    """A button that asks for a file. It gives the view no value of its own.

    `read(settings, file_name, content)` says what the file changes, or raises DiceError.
    """

    label: str
    accept: str
    read: Callable[[Settings, str, bytes], Loaded]
    start = ()

    def shown(self, value: Any) -> str:
        return ""


@dataclass
class Menu:
    """A question that a view asks. Each option names the changes that it makes to the explorer's controls."""

    label: str
    options: Mapping[str, Settings]
    chosen: str | None = None
