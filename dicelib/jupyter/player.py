"""An explorer in motion. The other half is playing.js, in the JupyterLab extension."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from dicelib.jupyter.controls import Unechoed, button
from dicelib.work.exploring import Exploration


class Receipt(Unechoed, widgets.Text):
    pass


class Ticker(widgets.HBox):
    """Two hidden boxes, through which the extension speaks. Without it, nothing moves.

    It ticks `motion` if the reader allows that, and writes "shown 7" or "unseen 7" when it has had frame 7.
    """

    def __init__(self, state: Exploration, act: Callable[..., None]):
        self.state, self.act = state, act
        self.frames = 0
        self.motion, self.receipt = widgets.Checkbox(False), Receipt()
        self.receipt.observe(self.received, "value")
        super().__init__([self.motion, self.receipt], layout={"display": "none"})
        self.add_class("dicelib-ticker").add_class(f"dicelib-ticker-{self.model_id}")

    def received(self, change: Any) -> None:
        """Only the latest frame is answered, so there is never more than one on its way."""
        if change.new == f"shown {self.frames}":
            self.act(self.state.advance)
        elif change.new == f"unseen {self.frames}":
            self.act(self.state.pause)

    def update(self) -> None:
        self.frames += 1
        if self.state.wait is not None:
            self.send({"dicelib_frame": {"ticker": self.model_id, "number": self.frames, "wait": self.state.wait}})


class Player(widgets.HBox):
    """A slider and its buttons. The extension swaps Step for Play, unless the reader has asked for reduced motion."""

    def __init__(self, slider: Any, state: Exploration, act: Callable[..., None]):
        self.slider, self.state, self.act = slider, state, act
        self.has_played = False
        self.play = button("Play", self.toggle, "90px").add_class("dicelib-play")
        self.step = button("Step", partial(act, state.step), "90px").add_class("dicelib-step")
        self.play.layout.display, self.step.icon = "none", "step-forward"
        self.step.tooltip = f"Step: {slider.description}"
        slider.layout.width = "650px"
        slider.observe(self.moved, "value")
        super().__init__([slider, self.play, self.step], layout={"max_width": "100%"})
        self.add_class("dicelib-player")

    def toggle(self) -> None:
        self.has_played = True
        self.act(self.state.pause if self.state.playback.playing else self.state.play)

    def moved(self, _: Any) -> None:
        """A frame that was on its way when the reader took the slider has moved it again, so put it back."""
        if self.has_played and not self.state.playback.playing:
            self.has_played = False
            self.slider.send_state("value")

    def update(self) -> None:
        label = self.state.play_label
        with self.play.hold_sync():
            self.play.description, self.play.icon = label, label.lower()
            self.play.tooltip = f"{label}: {self.slider.description}"
        self.play.disabled = self.step.disabled = self.state.stale
