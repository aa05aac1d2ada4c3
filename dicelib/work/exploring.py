"""An explorer in use: what the reader has set, and what that shows. Every front end drives one of these."""

import math
from collections.abc import Sequence
from typing import Any

from dicelib import DiceError
from dicelib.display import Buttons, Content, Explorer, Hidden, Menu, Notice, Slider, Text, Upload, View, joined
from dicelib.display.controls import Settings
from dicelib.display.style import GREEN, ORANGE
from dicelib.display.tumbling import can_tumble, tumbling
from dicelib.work.box import Box, summary
from dicelib.work.playback import Playback, Tumble
from dicelib.work.store import Store


class Exploration:
    """After each action, show `settings`, the sliders' `ranges`, `message`, `menus` and the view that is `shown`.

    A `stale` view is the last good one, which stands while the input is wrong. While there is a `wait`, something
    is moving: show the frame, let the wait go by, and only then call `advance`.
    """

    def __init__(self, explorer: Explorer, store: Store):
        self.explorer, self.store = explorer, store
        prefix = explorer.name.removeprefix("dicelib.").removeprefix("explorers.")
        self.boxes = {
            name: Box(store, f"{prefix}.{name}", control.start)
            for name, control in explorer.controls.items()
            if isinstance(control, Text | Hidden)
        }
        # A slider that a shrinking range has pushed aside returns to where the reader wanted it.
        self.wanted: dict[str, Any] = {}
        self.settings = explorer.settings()
        self.ranges = self._ranges()
        for name, value in self.settings.items():
            self._want(name, self.boxes[name].text if name in self.boxes else value)
        self.replaced: list[dict[str, str]] = []  # the boxes as they were before each step that can be undone
        self.remarks: list[Content] = []
        self.playback = Playback(explorer)
        self.tumble: Tumble | None = None
        self.view = View()
        self._refresh()
        if self.stale and any(box.text != box.start for box in self.boxes.values()):
            self.view = explorer.view()

    def set(self, name: str, value: Any) -> None:
        """Move a control, or type in a box."""
        if name in self.boxes:
            self.boxes[name].type(value)
        self._change({name: value})

    def press(self, name: str, button: str, with_motion: bool = False) -> None:
        """Press a button. If the front end and its reader allow motion, any dice that it throws will tumble."""
        control = self.explorer.controls[name]
        assert isinstance(control, Buttons)
        before = self.view
        self.set(name, (*self.settings[name], control.pressed(button)))
        if with_motion and not self.stale and can_tumble(before, self.view):
            self.tumble = Tumble(before)

    def replace(self, changes: Settings) -> None:
        """Change several controls in a step that can be undone, as a menu's option does."""
        before = {name: box.text for name, box in self.boxes.items()}
        if any(changes.get(name, text) != text for name, text in before.items()):
            self.replaced.append(before)
        self._put(changes)

    def reset(self) -> None:
        self.replace({name: box.start for name, box in self.boxes.items()})

    def undo(self) -> None:
        if self.replaced:
            self._put(self.replaced.pop())

    def upload(self, name: str, file_name: str, content: bytes) -> None:
        control = self.explorer.controls[name]
        assert isinstance(control, Upload)
        try:
            loaded = control.read(self.settings, file_name, content)
        except DiceError as error:
            self.remarks = [Notice(f"The file was not added. {error}")]
            return
        self.replace(loaded.changes)
        if loaded.message:
            self.remarks.insert(0, Notice(loaded.message, ORANGE if loaded.is_warning else GREEN))

    def play(self) -> None:
        if not self.stale:
            self._move(self.playback.play())

    def pause(self) -> None:
        self.playback.playing, self.tumble = False, None

    def advance(self) -> None:
        """Go on to the next frame. A request that a pause has overtaken does nothing."""
        if self.tumble:
            self.tumble.tick()
            if self.tumble.place >= 1:
                self.tumble = None
        elif self.playback.playing:
            self._move(self.playback.advance())

    def step(self) -> None:
        self._move(self.playback.step())

    @property
    def wait(self) -> float | None:
        """The seconds until the next frame is due, or None if nothing is moving."""
        if self.tumble:
            return self.tumble.wait
        return self.playback.wait if self.playback.playing else None

    @property
    def shown(self) -> View:
        return tumbling(self.tumble.before, self.view, self.tumble.place) if self.tumble else self.view

    @property
    def play_label(self) -> str:
        return "Pause" if self.playback.playing else "Play"

    @property
    def message(self) -> Content:
        return joined(self.store.notice, *self.remarks)

    @property
    def reset_label(self) -> str:
        """What the button that calls `reset` says. It is empty if there is no box to reset."""
        first = next(iter(self.boxes.values()), None)
        if first is None:
            return ""
        if label := getattr(self.explorer.controls[next(iter(self.boxes))], "reset_label", ""):
            return label
        return "Back to the example" if first.start else "Start afresh"

    @property
    def can_reset(self) -> bool:
        return any(box.text != box.start for box in self.boxes.values())

    @property
    def menus(self) -> list[Menu]:
        """The view's questions, and then the boxes' earlier texts. Hand the chosen option to `replace`."""
        visible = {name: box for name, box in self.boxes.items() if isinstance(self.explorer.controls[name], Text)}
        options: dict[str, Settings] = {}
        for name, box in visible.items():
            label = f"{self.explorer.controls[name].label}: " if len(visible) > 1 else ""
            for text in box.earlier:
                options[f"{len(options) + 1}. {label}{summary(text)}"] = {name: text}
        questions = [] if self.stale else list(self.view.menus)
        return [*questions, Menu("Earlier versions", options)] if options else questions

    def _put(self, changes: Settings) -> None:
        for name in changes.keys() & self.boxes.keys():
            self.boxes[name].replace(changes[name])
        self._change(changes)

    def _change(self, changes: Settings) -> None:
        name = self.playback.name
        if name in changes:
            self.playback.let_go(has_moved=changes[name] != self.settings[name])
        self._move(changes)

    def _move(self, changes: Settings) -> None:
        controls = self.explorer.controls
        if not all(isinstance(controls[name], Buttons) for name in changes):
            self.wanted |= {name: () for name, c in controls.items() if isinstance(c, Buttons) and not c.keep}
        for name, value in changes.items():
            self._want(name, value)
        self._refresh()

    def _want(self, name: str, value: Any) -> None:
        control = self.explorer.controls[name]
        if isinstance(control, Slider) and control.stays_finished and value == self.ranges[name][-1]:
            value = math.inf
        self.wanted[name] = value

    def _ranges(self) -> dict[str, Sequence[int]]:
        controls = self.explorer.controls.items()
        return {name: control.positions(self.settings) for name, control in controls if isinstance(control, Slider)}

    def _refresh(self) -> None:
        self.remarks, self.tumble = [], None
        # Text that is wrong can leave a slider without a range, and then its last one stands.
        self.settings = self.wanted | {name: min(self.wanted[name], span[-1]) for name, span in self.ranges.items()}
        try:
            self.settings = self.explorer.settings(**self.wanted)
            self.ranges = self._ranges()
            self.view = self.explorer.function(**self.playback.frame(self.settings))
        except DiceError as error:
            self.remarks, self.stale = [Notice(str(error))], True
            self.pause()
            return
        self.stale = False
        if self.view.warning:
            self.remarks = [Notice(self.view.warning)]
