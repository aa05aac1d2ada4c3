"""Questions and students' answers, as every part of a report shows them. What a student typed stays plain text."""

from dicelib.classroom.grading.hand_ins import Result, Try
from dicelib.classroom.grading.pile import Markbook
from dicelib.classroom.questions import Kind, Question
from dicelib.display import Content, bold, italic, joined, listed, paragraph
from dicelib.display.answers import Judged, Markable
from dicelib.display.plain import printable
from dicelib.display.problems import Problem
from dicelib.display.text import Listing, Markdown, Prose
from dicelib.parsing.text import quoted

LONGEST_WRITING = 20_000  # characters


def title(book: Markbook, question: Question, *alike: Question) -> str:
    """Several questions on one skill share a title. An assignment's have the numbers that its students saw."""
    words = question.heading if question.kind is Kind.PRACTICE else f"{question.name} {question.exercise.title}"
    if book.assignment is None:
        return words
    places = sorted({book.places[each] for each in (question, *alike)})
    return f"{'Questions' if len(places) > 1 else 'Question'} {listed(places, last='and')} · {words}"


def statement(problem: Problem) -> Content:
    figure = paragraph(italic(f"The figure: {problem.figure.alt}")) if problem.figure else None
    return joined(Prose(problem.statement), figure)


def right_answer(problem: Problem) -> Content | None:
    if not isinstance(problem.answer, Markable):
        return None
    label = "One right answer: " if isinstance(problem.answer, Judged) else "The answer: "
    return joined(bold(label), problem.answer.example)


def typed(attempt: Try) -> str:
    return quoted(" ".join(printable(attempt.text.strip()[:1_000]).split()), 200)


def said(attempt: Try) -> Content:
    """What the checker makes of an attempt."""
    return joined(Markdown(attempt.reason) if attempt.reason else None, printable(attempt.verdict.detail))


def written(result: Result) -> Content:
    text = result.last.text
    cut = paragraph(italic(f"Only the first {LONGEST_WRITING:,} characters are shown."))
    return joined(Listing(printable(text[:LONGEST_WRITING])), cut if len(text) > LONGEST_WRITING else None)
