"""Marks, worked out afresh from what was typed. A stored program is never run."""

from enum import Enum

from dicelib import DiceError
from dicelib.display.answers import Markable, Verdict
from dicelib.display.problems import Exercise
from dicelib.display.style import BLUE, GREEN, ORANGE, PURPLE
from dicelib.work.record import Record


class Mark(Enum):
    UNTRIED = "not tried"
    WRONG = "not yet right"
    UNREADABLE = "cannot be read"
    RIGHT = "right"
    WRITTEN = "written"  # an explanation or a program, which only a person can mark


SIGNS = {
    Mark.RIGHT: ("✓", GREEN),
    Mark.WRONG: ("✗", ORANGE),
    Mark.UNREADABLE: ("?", PURPLE),
    Mark.WRITTEN: ("✎", BLUE),
}


def mark_attempt(answer: Markable, text: str) -> tuple[Mark, Verdict]:
    """The mark for one attempt, and what the checker says to it."""
    try:
        verdict = answer.check(text)
    except DiceError as error:
        return Mark.UNREADABLE, Verdict(False, detail=str(error))
    return Mark.RIGHT if verdict.right else Mark.WRONG, verdict


def mark(exercise: Exercise, record: Record) -> Mark:
    """A reader's own mark for their last attempt. To them, one that cannot be read is just not yet right."""
    attempts, texts = record.attempts(exercise.number), record.texts(exercise.number)
    if not attempts and not (texts and texts[0].strip()):
        return Mark.UNTRIED
    answer = exercise.make().answer
    if not isinstance(answer, Markable):
        return Mark.WRITTEN
    if not attempts:  # It was typed, but never checked.
        return Mark.UNTRIED
    _, verdict = mark_attempt(answer, attempts[-1])
    return Mark.RIGHT if verdict.right else Mark.WRONG
