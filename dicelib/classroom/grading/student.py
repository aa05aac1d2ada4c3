"""One student's report: each question with their own numbers, what they typed, and the right answer."""

from dicelib.classroom.grading.hand_ins import HandIn, Result
from dicelib.classroom.grading.pile import Markbook
from dicelib.classroom.grading.quoting import right_answer, said, statement, title, typed, written
from dicelib.display import Content, Notice, bold, counted, joined, paragraph
from dicelib.display.text import Fold, Heading, Prose
from dicelib.work.marks import SIGNS, Mark


def one_student(book: Markbook, hand_in: HandIn) -> Content:
    summary = f"{book.totals[hand_in]} out of {len(book.marked)} for “{book.title}”, from {hand_in.file}."
    parts: list[Content] = [Heading(book.labels[hand_in]), paragraph(summary)]
    for question in book.questions:
        result = hand_in.results.get(question)
        if result is None and book.assignment is None:
            continue
        problem = result.problem if result else hand_in.problem(question)
        parts += [Heading(title(book, question), 3), statement(problem)]
        parts.append(_attempts(result) if result else paragraph("Not tried."))
        if answer := right_answer(problem):
            parts.append(paragraph(answer))
        parts.append(Fold("Solution", Prose(problem.solution)))
    return joined(*parts)


def _attempts(result: Result) -> Content:
    if result.last.mark is Mark.WRITTEN:
        return written(result)
    lines: list[Content] = []
    for attempt in result.tries:
        sign, colour = SIGNS[attempt.mark]
        lines.append(Notice(joined(bold(f"{sign} {typed(attempt)} "), said(attempt)), colour))
    if skipped := result.attempts - len(result.tries):
        lines.insert(-1, paragraph(f"After {counted(skipped, 'more attempt')}:"))
    return joined(*lines)
