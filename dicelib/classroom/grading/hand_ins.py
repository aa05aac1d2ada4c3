"""One student's file, read and marked. Only what was typed is taken from it, and none of that is ever run."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dicelib import DiceError
from dicelib.classroom.assignment import MOST_QUESTIONS, Assignment, from_data
from dicelib.classroom.questions import Question, book_problem, find_question
from dicelib.display.answers import TRY_AGAIN, Markable, Verdict
from dicelib.display.problems import Problem
from dicelib.parsing.text import quoted, shortened
from dicelib.work.handing_in import LONGEST_NAME, one_line, typed
from dicelib.work.marks import Mark, mark_attempt
from dicelib.work.record import Record, from_json

MOST_ENTRIES = 10_000  # questions, attempts and boxes; the whole book takes about a tenth of that
EARLY_TRIES = 5  # are checked as well as the last, since an answer in dice notation can take half a second


class Try(NamedTuple):
    text: str
    mark: Mark
    verdict: Verdict = Verdict(False)

    @property
    def reason(self) -> str:
        """The checker's reply, as Markdown, if it has something to say."""
        return "" if self.verdict.reply == TRY_AGAIN else self.verdict.reply


class Result(NamedTuple):
    """A question as one student had it, with the first few of their attempts and the last."""

    problem: Problem
    tries: list[Try]
    attempts: int

    @property
    def last(self) -> Try:
        return self.tries[-1]


@dataclass(eq=False)
class HandIn:
    file: str
    name: str
    assignment: Assignment | None  # None for ordinary work in the chapters
    results: dict[Question, Result]  # for the questions that were tried
    unknown: list[str]  # names under which it has answers, but that are no question of the book or the assignment
    finished: int  # the time of its last attempt, by the student's clock, or 0 if it does not say

    def mark(self, question: Question) -> Mark:
        result = self.results.get(question)
        return result.last.mark if result else Mark.UNTRIED

    def problem(self, question: Question) -> Problem:
        return self.assignment.problem(question, self.name) if self.assignment else book_problem(question)


def read_hand_in(file: str, content: bytes) -> HandIn:
    record = from_json(content)
    if len(record.boxes) + sum(1 + len(attempts) for attempts in record.answers.values()) > MOST_ENTRIES:
        raise DiceError(f"It is too large: a hand-in can have at most {MOST_ENTRIES:,} entries.")
    assignment = _assignment(record)
    hand_in = HandIn(file, _name(record), assignment, {}, [], 0)
    for key in record.answers | record.boxes:
        attempts = [attempt for attempt in typed(record, key) if attempt.text.strip()]
        if not attempts:
            continue
        question = _question(shortened(key, 60))
        if question and (assignment is None or question in assignment.questions):
            texts = [attempt.text for attempt in attempts]
            hand_in.results[question] = _result(hand_in.problem(question), texts)
            if attempts[-1].time > MOST_ENTRIES:  # With no times, a record just counts its attempts.
                hand_in.finished = max(hand_in.finished, attempts[-1].time)
        elif key in record.answers and not key.startswith("assignment/"):  # A record holds its homework so.
            hand_in.unknown.append(key)
    return hand_in


def _result(problem: Problem, texts: list[str]) -> Result:
    answer = problem.answer
    if not isinstance(answer, Markable):
        return Result(problem, [Try(texts[-1], Mark.WRITTEN)], len(texts))
    chosen = [*texts[:-1][:EARLY_TRIES], texts[-1]]
    return Result(problem, [_try(answer, text) for text in chosen], len(texts))


@lru_cache(maxsize=5 * MOST_ENTRIES)  # A class gives the same few answers.
def _try(answer: Markable, text: str) -> Try:
    return Try(text, *mark_attempt(answer, text))


def _name(record: Record) -> str:
    name = record.other.get("name")
    if not isinstance(name, str) or not one_line(name[: 10 * LONGEST_NAME]):
        raise DiceError("It has no student's name: ask for the file that the Hand in button saves.")
    if len(name.strip()) > LONGEST_NAME:
        raise DiceError(f"Its student's name has more than {LONGEST_NAME} characters.")
    return one_line(name)


def _assignment(record: Record) -> Assignment | None:
    data = record.other.get("assignment")
    match data:
        case None:
            return None
        case {"questions": list(names)}:
            for name in names[:MOST_QUESTIONS]:
                if isinstance(name, str) and not _question(shortened(name, 60)):
                    raise DiceError(f"It sets {quoted(one_line(name[:60]))}, which this edition of the book lacks.")
    return from_data(data)


@lru_cache(maxsize=MOST_ENTRIES)
def _question(name: str) -> Question | None:
    try:
        return find_question(name)
    except DiceError:
        return None
