"""A question being answered: what is typed, and what the book says to it. Every front end drives one of these."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from dicelib import DiceError
from dicelib.display import Content, Menu, Notice, bold, joined, paragraph
from dicelib.display.answers import Answer, Markable, Options, Program, Verdict
from dicelib.display.problems import Prediction
from dicelib.display.style import BLUE, GREEN, GREY, ORANGE
from dicelib.display.text import Listing, Markdown
from dicelib.work.box import Box, summary
from dicelib.work.store import Store

MOST_TRIES_SHOWN = 8


def feedback(verdict: Verdict) -> Notice:
    opening = bold("✓ Right. " if verdict.right else "✗ Not yet. ")
    reply = joined(Markdown(verdict.reply), " ") if verdict.reply else None
    return Notice(joined(opening, reply, verdict.detail), GREEN if verdict.right else ORANGE)


class Answering:
    """After each action, show `text`, `reply` and `remarks`. With no answer to check, the text is an explanation."""

    label = "Your answer"
    button = "Check"

    def __init__(self, question: str, answer: Answer | None, store: Store, start: str = ""):
        self.question, self.answer, self.store = question, answer, store
        self.box = Box(store, question, start)
        attempts = store.record.attempts(question)
        if attempts and not store.record.texts(question):  # A file of work need not have boxes.
            self.box.text = attempts[-1]
        self.reply = self._reply() if attempts and self.text == attempts[-1] else None

    @property
    def text(self) -> str:
        return self.box.text

    @property
    def is_written(self) -> bool:
        """Whether it is an explanation or a program, which a person reads."""
        return not isinstance(self.answer, Markable)

    @property
    def placeholder(self) -> str:
        return getattr(self.answer, "placeholder", "Explain it in your own words, then compare with the solution.")

    def type(self, text: str) -> None:
        """A verdict belongs to the text that earned it, so any change takes it away."""
        if text != self.text:
            self.reply = None
        self.box.type(text)

    def check(self) -> None:
        if not self.text.strip():
            self.reply = Notice("Type your answer in the box first.", GREY)
            return
        with self.store.editing() as record:
            record.add_attempt(self.question, self.text)
        self.reply = self._reply()

    def pick(self, text: str) -> None:
        """Give a whole answer at once, as a press on a letter does."""
        self.type(text)
        self.check()

    @property
    def remarks(self) -> Content:
        """What is said whatever the text: any trouble with keeping it, and the earlier attempts."""
        attempts = [] if self.is_written else self.store.record.attempts(self.question)
        tries = [text for text in dict.fromkeys(attempts) if text != self.text]
        shown = " · ".join(summary(text, 24) for text in tries[-MOST_TRIES_SHOWN:])
        return joined(self.store.notice, paragraph(f"You have also tried: {shown}") if tries else None)

    @property
    def message(self) -> Content:
        return joined(self.reply, self.remarks)

    @property
    def menus(self) -> list[Menu]:
        """The earlier texts of an explanation or a program. Hand the chosen option's "text" to `box.replace`."""
        if not (self.is_written and self.box.earlier):
            return []
        options = {f"{place}. {summary(text)}": {"text": text} for place, text in enumerate(self.box.earlier, 1)}
        return [Menu("Earlier versions", options)]

    def _reply(self) -> Content | None:
        if not isinstance(self.answer, Markable):
            return None
        if isinstance(self.answer, Options) and self.text not in self.answer.lettered:
            return None
        try:
            return self._judged(self.answer.check(self.text))
        except DiceError as error:
            return self._unread(error)

    def _unread(self, error: DiceError) -> Content:
        return Notice(str(error), GREY)

    def _judged(self, verdict: Verdict) -> Content:
        return feedback(verdict)


class Guessing(Answering):
    """A prediction is answered like an exercise, but a wrong guess is told the answer."""

    label = "Your guess"

    def __init__(self, prediction: Prediction, store: Store):
        self.prediction = prediction
        super().__init__(prediction.name, prediction.options, store)

    def _judged(self, verdict: Verdict) -> Content:
        words = inspect.cleandoc(verdict.reply)
        if verdict.right:
            return Notice(Markdown(f"**Well predicted.** {words}"), GREEN)
        return Notice(Markdown(f"{words}  \n{self.prediction.explanation}"), BLUE)


class Keeping(Answering):
    """An answer for a teacher to mark. The student learns only whether it can be read."""

    button = "Keep"

    @property
    def placeholder(self) -> str:
        return getattr(self.answer, "placeholder", "Explain it in your own words.")

    def _judged(self, verdict: Verdict) -> Content:
        return Notice("Your answer is kept.", BLUE)

    def _unread(self, error: DiceError) -> Content:
        return Notice(f"Your answer is kept, but it cannot be read. {error}", ORANGE)


def _source(function: Callable[..., Any]) -> str:
    """The whole of a function's cell, for the sake of its imports and its helpers, but without the check."""
    if function.__module__ != "__main__":
        return inspect.getsource(function)
    lines, _ = inspect.findsource(function)
    return "".join(line for line in lines if not line.startswith("check(")).rstrip() + "\n"


def check_program(question: str, program: Program, function: Callable[..., Any], store: Store) -> Content:
    """Test a reader's function, and keep its source as an attempt. A notebook that lacks it is shown the last one."""
    verdict = program.check(function)
    if verdict is not None:
        with suppress(OSError, TypeError, AttributeError):  # A built-in function has no source.
            source = _source(function)
            with store.editing() as record:
                record.add_attempt(question, source)
        return joined(store.notice, feedback(verdict))
    unfinished = Notice(f"Finish {program.name} so that it returns its answer, then run this cell.", GREY)
    attempts = store.read().attempts(question)
    if not attempts:
        return unfinished
    return joined(unfinished, paragraph("The last time that you checked it, you had this:"), Listing(attempts[-1]))
