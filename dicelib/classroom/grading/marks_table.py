"""The report's table of students by question, or by chapter if there are too many questions to read."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dicelib.classroom.grading.hand_ins import Result
from dicelib.classroom.grading.pile import Markbook, right
from dicelib.classroom.questions import Question
from dicelib.display import Cell, Chip, Content, LineBreak, grid, joined, paragraph, unbroken
from dicelib.parsing.text import shortened
from dicelib.work.marks import SIGNS, Mark

MOST_COLUMNS = 150
MOST_MIXED_COLUMNS = 40  # of ordinary work from several chapters
MEANINGS = {
    Mark.RIGHT: "right (✓3 after three attempts)",
    Mark.WRONG: "wrong",
    Mark.UNREADABLE: "could not be read",
    Mark.WRITTEN: "for you to mark",
}


def marks_table(book: Markbook) -> list[Content]:
    names = [shortened(hand_in.name, 30) + label.removeprefix(hand_in.name) for hand_in, label in book.labels.items()]
    is_mixed = book.assignment is None and len({question.chapter for question in book.questions}) > 1
    if len(book.questions) > (MOST_MIXED_COLUMNS if is_mixed else MOST_COLUMNS):
        advice = "choose one chapter, or open the CSV" if is_mixed else "open the CSV"
        return [paragraph(f"To see each question, {advice}."), _by_chapter(book, names)]
    return _by_question(book, names)


def _by_question(book: Markbook, names: Sequence[str]) -> list[Content]:
    rows = [
        [Cell(total, bold=True), *(_square(hand_in.results.get(question)) for question in book.questions)]
        for hand_in, total in book.totals.items()
    ]
    counts = Counter((question, hand_in.mark(question)) for hand_in in book.hand_ins for question in book.questions)
    foot = [Cell(counts[each, Mark.RIGHT] if each in book.marked else "", bold=True) for each in book.questions]
    top = [_out_of("Total", book.marked), *(_column_heading(book, question) for question in book.questions)]
    seen = {mark for _, mark in counts}
    key = [joined(unbroken(joined(Chip(*SIGNS[mark]), f" {MEANINGS[mark]}")), ", ") for mark in SIGNS if mark in seen]
    table = grid([*rows, [Cell(), *foot]], top, [*names, "Number right"], "Name", size=26)
    return [paragraph(*key, "a dot for not tried."), table]


def _by_chapter(book: Markbook, names: Sequence[str]) -> Content:
    chapters = defaultdict(list)
    for question in book.marked:
        chapters[f"Ch. {question.chapter}"].append(question)
    top = [_out_of("Total", book.marked), *(_out_of(chapter, some) for chapter, some in chapters.items())]
    rows = [
        [Cell(total, bold=True), *(Cell(right(hand_in, some)) for some in chapters.values())]
        for hand_in, total in book.totals.items()
    ]
    return grid(rows, top, names, "Name", size=26)


def _out_of(heading: str, questions: Sequence[Question]) -> Content:
    return joined(heading, LineBreak(), f"of {len(questions)}")


def _column_heading(book: Markbook, question: Question) -> Content:
    """Two short lines: the number that students saw and the book's name, or else a skill and its question."""
    name, slash, level_and_count = question.name.partition("/")
    if book.assignment:
        return joined(f"({book.places[question]})", LineBreak(), name)
    return joined(name, LineBreak(), level_and_count) if slash else joined(name)


def _square(result: Result | None) -> Cell:
    if result is None:
        return Cell("·")
    sign, colour = SIGNS[result.last.mark]
    if result.last.mark is Mark.RIGHT and result.tries[0].mark is not Mark.RIGHT:
        return Cell(f"{sign}{result.attempts}", colour, strength=0.15)
    return Cell(sign, colour)
