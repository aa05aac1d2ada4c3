"""A class's wrong answers, grouped by the reason that the checker gives, since students' numbers differ."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from dicelib.classroom.grading.hand_ins import HandIn, Result, Try
from dicelib.classroom.grading.pile import Markbook
from dicelib.classroom.questions import Kind, Question
from dicelib.display.answers import Number, Numbers
from dicelib.parsing.text import plain
from dicelib.work.marks import Mark

ALIKE = 0.5  # the share of their words that two wordings of one reason have in common


@dataclass
class Mistake:
    """`made` has each student's first wrong answer of this kind. With no `reason`, they all typed the same."""

    question: Question
    reason: str  # in the words that the first of them was given
    questions: set[Question] = field(default_factory=set)  # all those of the skill in which it was made
    made: dict[HandIn, Try] = field(default_factory=dict)
    still_wrong: set[HandIn] = field(default_factory=set)  # those who never came to the right answer
    reworded: bool = False  # whether any were told it with other numbers or words


def commonest(book: Markbook) -> list[Mistake]:
    """Those that most students made come first. A wrong prediction is no mistake."""
    found: dict[object, Mistake] = {}
    by_place: dict[tuple[Question, int], list[Mistake]] = defaultdict(list)
    for question in book.marked:
        if question.kind is Kind.PREDICTION:
            continue
        for hand_in in book.hand_ins:
            result = hand_in.results.get(question)
            if result is None:
                continue
            for wrong in result.tries:
                if wrong.mark is Mark.WRONG:
                    mistake = _mistake(question, result, wrong, found, by_place)
                    mistake.questions.add(question)
                    mistake.made.setdefault(hand_in, wrong)
                    mistake.reworded |= wrong.reason != mistake.reason
                    if result.last.mark is not Mark.RIGHT:
                        mistake.still_wrong.add(hand_in)
    distinct = {id(mistake): mistake for mistake in found.values()}.values()
    telling = [mistake for mistake in distinct if mistake.reason or len(mistake.made) > 1]
    return sorted(telling, key=lambda mistake: (-len(mistake.made), -len(mistake.still_wrong)))


def _mistake(
    question: Question,
    result: Result,
    wrong: Try,
    found: dict[object, Mistake],
    by_place: dict[tuple[Question, int], list[Mistake]],
) -> Mistake:
    """Two reasons are one if only their numbers differ, or if they are alike and the checker lists them in one place.

    So "one sock fewer in the drawer" goes with "one marble fewer in the jar".
    """
    reason, answer = wrong.reason, result.problem.answer
    if not reason:
        return found.setdefault((question, result.problem.statement, plain(wrong.text)), Mistake(question, ""))
    key = question.heading, _words(reason)  # The questions of one skill and level share a heading.
    if key not in found:
        reasons = list(answer.mistakes.values()) if isinstance(answer, Number | Numbers) else []
        rivals = by_place[question, reasons.index(reason)] if reason in reasons else []
        alike = (rival for rival in rivals if SequenceMatcher(None, _words(rival.reason), key[1]).ratio() >= ALIKE)
        found[key] = next(alike, Mistake(question, reason))
        rivals.append(found[key])
    return found[key]


def _words(reason: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z]+", re.sub(r"\$[^$]*\$", "", reason.lower())))
