"""Things in motion. They say which frame comes next, and when."""

import math
from collections.abc import Sequence
from time import monotonic
from typing import Any

from dicelib.display import Explorer, View
from dicelib.display.controls import Settings, Timeline

GLIDING_FRAME = 1 / 40  # seconds
LONGEST_JUMP = 0.2  # seconds of a glide in one frame. On a computer that needs longer, the glide slows down.
TUMBLE = 0.6  # seconds


class Clock:
    """Its `place` is an index into the slider's positions, with a fraction if it is gliding between two of them."""

    def __init__(self, slider: Timeline):
        self.slider = slider
        self.place = 0.0
        self.last_frame = monotonic()

    @property
    def wait(self) -> float:
        """The seconds until the next frame is due."""
        interval = GLIDING_FRAME if self.slider.glides else 1 / self.slider.pace
        return max(0, self.last_frame + interval - monotonic())

    def tick(self) -> None:
        """A glide keeps time however few frames there are. Otherwise no position is ever skipped."""
        elapsed = monotonic() - self.last_frame
        self.last_frame += elapsed
        self.place += self.slider.pace * min(elapsed, LONGEST_JUMP) if self.slider.glides else 1


class Tumble(Clock):
    """Dice that have been thrown glide from a place of 0 to 1, in front of the view from `before`."""

    def __init__(self, before: View):
        super().__init__(Timeline(pace=1 / TUMBLE, glides=True))
        self.before = before


class Playback(Clock):
    """An explorer's slider that stands for time, if it has one. Each move returns the change to the settings."""

    def __init__(self, explorer: Explorer):
        self.name = explorer.time_slider
        slider = explorer.controls.get(self.name)
        super().__init__(slider if isinstance(slider, Timeline) else Timeline())
        self.times: Sequence[Any] = ()
        self.playing = False
        self.at_opening = True  # until the slider first moves

    def frame(self, settings: Settings) -> Settings:
        """Take up the explorer's settings, and return those for its view, which may lie between two positions."""
        if not self.name:
            return settings
        self.times = self.slider.positions(settings)
        self.place = min(self.times.index(settings[self.name]) + self.place % 1, len(self.times) - 1)
        if self.place % 1 == 0:
            return settings
        before, after = self.times[math.floor(self.place)], self.times[math.ceil(self.place)]
        return {**settings, self.name: before + (after - before) * (self.place % 1)}

    def play(self) -> Settings:
        """Play on from here. The opening picture is like a film's poster, so from there or the end, play it all."""
        self.playing, self.last_frame = len(self.times) > 1, monotonic()
        return self._go_to(0) if self.at_opening or self.place == len(self.times) - 1 else {}

    def advance(self) -> Settings:
        self.tick()
        last = len(self.times) - 1
        self.playing = self.place < last
        return self._go_to(min(self.place, last))

    def step(self) -> Settings:
        """Go on by one position, or from the end to the start. This is Play for a reader who wants no motion."""
        self.playing = False
        return self._go_to((int(self.place) + 1) % len(self.times))

    def let_go(self, has_moved: bool) -> None:
        """The reader has taken the slider."""
        self.playing, self.place = False, int(self.place)
        self.at_opening = self.at_opening and not has_moved

    def _go_to(self, place: float) -> Settings:
        self.place, self.at_opening = place, False
        return {self.name: self.times[int(place)]}
