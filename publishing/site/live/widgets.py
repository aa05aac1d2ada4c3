"""Explorers and questions as the page sees them: a state to show, and actions to send back.

The states are the `State` of src/protocol.ts.
"""

import base64
from collections.abc import Sequence
from typing import Any

from dicelib import DiceError
from dicelib.display import Buttons, Choice, Explorer, Hidden, Menu, Notice, Slider, Steps, Text, Toggle, Upload, View
from dicelib.display.answers import Options
from dicelib.display.controls import LuckyButtons, Settings
from dicelib.display.style import GREEN
from dicelib.work.answering import Answering
from dicelib.work.exploring import Exploration
from dicelib.work.progress import LARGEST_FILE
from dicelib.work.store import Store
from publishing.site.chart_data import chart_data
from publishing.site.chart_gestures import hint, tapped
from publishing.site.live import sharing
from publishing.site.live.markup import themed

Json = dict[str, Any]
FROM_A_LINK = "This came from the link. Your own text is kept: press Undo, or look under Earlier versions."


def menus_data(menus: Sequence[Menu]) -> list[Json]:
    return [{"label": menu.label, "options": list(menu.options), "chosen": menu.chosen} for menu in menus]


def chosen_option(menus: Sequence[Menu], label: str, option: str) -> Settings:
    for menu in menus:
        if menu.label == label and option in menu.options:
            return menu.options[option]
    raise DiceError("That menu has changed. Please choose again.")


class ExplorerWidget:
    def __init__(self, explorer: Explorer, store: Store):
        self.explorer = explorer
        self.exploration = Exploration(explorer, store)

    def _meant(self, name: str, value: Any) -> Any:
        """The page knows an option only by its place in the list."""
        control = self.explorer.controls[name]
        return list(control.named.values())[value] if isinstance(control, Choice) else value

    def set(self, name: str, value: Any) -> None:
        self.exploration.set(name, self._meant(name, value))

    def drag(self, values: Json) -> None:
        self.exploration.replace({name: self._meant(name, value) for name, value in values.items()})

    def tap(self, name: str, value: int) -> None:
        self.exploration.replace(tapped(self.exploration.view, name, value))

    def press(self, name: str, value: str, motion: bool = False) -> None:
        self.exploration.press(name, value, motion)

    def choose(self, name: str, value: str) -> None:
        self.exploration.replace(chosen_option(self.exploration.menus, name, value))

    def play(self) -> None:
        self.exploration.play()

    def pause(self) -> None:
        self.exploration.pause()

    def advance(self) -> None:
        self.exploration.advance()

    def step(self) -> None:
        self.exploration.step()

    def reset(self) -> None:
        self.exploration.reset()

    def undo(self) -> None:
        self.exploration.undo()

    def upload(self, name: str, value: str, content: str) -> None:
        self.exploration.upload(name, value, base64.b64decode(content))

    def follow(self, value: str) -> None:
        """Take the settings from a link's query. The reader's own text stays as an earlier version."""
        try:
            settings = sharing.from_query(self.explorer, value)
        except DiceError as error:
            self.exploration.remarks.insert(0, Notice(str(error)))
            return
        typed = {name: box.text for name, box in self.exploration.boxes.items() if box.text not in ("", box.start)}
        self.exploration.replace(settings)
        if any(settings.get(name, text) != text for name, text in typed.items()):
            self.exploration.remarks.insert(0, Notice(FROM_A_LINK, GREEN))

    def share(self) -> str:
        return sharing.link_query(self.explorer, self.exploration.settings)

    def download(self, name: str) -> str:
        return base64.b64encode(self.exploration.view.downloads[name]()).decode()

    def state(self) -> Json:
        now, view = self.exploration, self.exploration.shown
        unkept = {name: value for name, value in now.settings.items() if name not in now.boxes}
        return {
            "controls": [
                self._control(name) for name, c in self.explorer.controls.items() if not isinstance(c, Hidden)
            ],
            "message": themed(now.message),
            "menus": menus_data(now.menus),
            "chart": chart_data(view.chart) if view.chart else None,
            "words": themed(view.below_chart),
            "hint": themed(hint(view)),
            "stale": now.stale,
            "wait": now.wait,
            "downloads": list(view.downloads),
            "resetLabel": now.reset_label,
            "canReset": now.can_reset,
            "canUndo": bool(now.replaced),
            "resume": sharing.to_query(self.explorer, unkept),
        }

    def _control(self, name: str) -> Json:
        control, value = self.explorer.controls[name], self.exploration.settings.get(name)
        looks: Json
        match control:
            case Slider():
                looks = {"kind": "slider", "low": control.low, "high": self.exploration.ranges[name][-1]}
                looks["step"] = control.step
            case Choice():
                value = list(control.named).index(control.shown(value))
                looks = {"kind": "steps" if isinstance(control, Steps) else "choice", "options": list(control.named)}
            case Toggle():
                looks = {"kind": "toggle", "compact": control.compact}
            case Text():
                looks = {"kind": "text", "box": self.exploration.boxes[name].key, "rows": control.rows}
                looks |= {"placeholder": control.placeholder, "compact": control.compact}
            case Buttons():
                value, looks = None, {"kind": "buttons", "options": list(control.names)}
                looks["throws"] = isinstance(control, LuckyButtons)
            case Upload():
                looks = {"kind": "upload", "accept": control.accept, "largest": LARGEST_FILE}
            case _:
                raise TypeError(f"The page has no widget for {type(control).__name__}.")
        if name == self.explorer.time_slider:
            looks["player"] = self._player()
        return {"name": name, "label": control.label, "value": value, **looks}

    def _player(self) -> Json:
        now = self.exploration
        return {"button": now.play_label, "playing": now.playback.playing, "disabled": now.stale}


class CodeBox(Explorer):
    """A code cell's text is kept like an explorer's, with earlier versions, a way back to the book's, and Undo."""

    def __init__(self, cell: str, source: str):
        super().__init__(lambda **_: View(), {cell: Text("Python", source)})

    @property
    def name(self) -> str:
        return "cell"


class QuestionWidget:
    def __init__(self, answering: Answering):
        self.answering = answering

    def set(self, name: str, value: str) -> None:
        self.answering.type(value)

    def check(self, name: str, value: str) -> None:
        self.answering.pick(value)

    def choose(self, name: str, value: str) -> None:
        self.answering.box.replace(chosen_option(self.answering.menus, name, value)["text"])

    def state(self) -> Json:
        now = self.answering
        control = {"name": "answer", "label": now.label, "value": now.text, "box": now.box.key, **self._looks()}
        return {"controls": [control], "message": themed(now.message), "menus": menus_data(now.menus)}

    def _looks(self) -> Json:
        answer = self.answering.answer
        if answer is None:
            return {"kind": "text", "rows": 3, "placeholder": self.answering.placeholder, "compact": False}
        if isinstance(answer, Options):
            return {"kind": "letters", "options": list(answer.lettered)}
        return {"kind": "answer", "placeholder": self.answering.placeholder, "button": self.answering.button}
