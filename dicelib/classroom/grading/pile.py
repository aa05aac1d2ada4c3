"""All the files that a teacher has given, sorted into a markbook for each piece of work."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dicelib import DiceError
from dicelib.classroom.assignment import Assignment
from dicelib.classroom.grading.files import File
from dicelib.classroom.grading.hand_ins import HandIn, read_hand_in
from dicelib.classroom.questions import Kind, Question, book_problem
from dicelib.display.answers import Markable
from dicelib.display.plain import printable
from dicelib.engine.spreadsheets import table_csv
from dicelib.engine.wording import counted, listed
from dicelib.parsing.text import quoted, shortened
from dicelib.work.handing_in import name_key
from dicelib.work.marks import Mark

ORDINARY = "Work in the chapters"
KINDS_IN_A_CHAPTER = [Kind.PREDICTION, Kind.QUICK_CHECK, Kind.EXERCISE, Kind.PRACTICE]
POINTS = {Mark.RIGHT: "1", Mark.WRONG: "0", Mark.UNREADABLE: "0"}
MOST_NAMED = 10  # in one sentence


@dataclass
class Markbook:
    """The hand-ins for one assignment, or those of ordinary work. Each file has a row of its own."""

    title: str
    assignment: Assignment | None
    questions: list[Question]  # in the assignment's order, or else the book's
    hand_ins: list[HandIn]  # by name

    @cached_property
    def namesakes(self) -> list[list[HandIn]]:
        """Hand-ins that share a name."""
        named = defaultdict(list)
        for hand_in in self.hand_ins:
            named[name_key(hand_in.name)].append(hand_in)
        return [same for same in named.values() if len(same) > 1]

    @cached_property
    def labels(self) -> dict[HandIn, str]:
        """What a report calls each student. Namesakes are numbered."""
        labels = {hand_in: hand_in.name for hand_in in self.hand_ins}
        for same in self.namesakes:
            labels |= {hand_in: f"{hand_in.name} [{place}]" for place, hand_in in enumerate(same, 1)}
        return labels

    @cached_property
    def marked(self) -> list[Question]:
        """The questions that need no person to mark them."""
        return [question for question in self.questions if isinstance(book_problem(question).answer, Markable)]

    @cached_property
    def totals(self) -> dict[HandIn, int]:
        return {hand_in: right(hand_in, self.marked) for hand_in in self.hand_ins}

    @cached_property
    def places(self) -> dict[Question, int]:
        """The numbers by which students know an assignment's questions."""
        questions = self.assignment.questions if self.assignment else ()
        return {question: place for place, question in enumerate(questions, 1)}

    def only(self, questions: Collection[Question]) -> "Markbook":
        """An assignment keeps those of the questions that it has. Ordinary work takes them all, tried or not."""
        if self.assignment:
            return replace(self, questions=[question for question in self.questions if question in questions])
        return replace(self, questions=sorted(questions, key=_book_order))


def right(hand_in: HandIn, questions: Iterable[Question]) -> int:
    return sum(hand_in.mark(question) is Mark.RIGHT for question in questions)


class Pile:
    """It lives in memory alone, so students' work never reaches the teacher's own record."""

    def __init__(self) -> None:
        self.hand_ins: list[HandIn] = []
        self._unmarked: list[str] = []  # a sentence for each such file
        self._copies: list[str] = []
        self._seen: set[tuple[str, bytes]] = set()

    def add(self, files: Iterable[File]) -> None:
        for file in files:
            name = _shown_name(file.name)
            try:
                self._add(name, file)
            except DiceError as error:
                self._unmarked.append(f"{name} is not marked. {error}")

    def _add(self, name: str, file: File) -> None:
        if file.fault:
            raise DiceError(file.fault)
        # A zip often lies beside the folder that it was unpacked into, and a folder is added again for latecomers.
        identity = name.rpartition("/")[2], hashlib.sha256(file.content).digest()
        if identity in self._seen:
            self._copies.append(name)
            return
        self.hand_ins.append(read_hand_in(name, file.content))
        self._seen.add(identity)

    def markbooks(self) -> list[Markbook]:
        """The largest first. Two assignments with one title are told apart by a number."""
        groups = defaultdict(list)
        for hand_in in sorted(self.hand_ins, key=_register_order):
            groups[hand_in.assignment].append(hand_in)
        books: dict[str, Markbook] = {}
        for assignment, hand_ins in sorted(groups.items(), key=lambda group: -len(group[1])):
            tried = {question for hand_in in hand_ins for question in hand_in.results}
            questions = list(assignment.questions) if assignment else sorted(tried, key=_book_order)
            title = plain_title = assignment.title if assignment else ORDINARY
            copies = 1
            while title.casefold() in books:
                copies += 1
                title = f"{plain_title} [{copies}]"
            books[title.casefold()] = Markbook(title, assignment, questions, hand_ins)
        return list(books.values())

    def notices(self, books: Sequence[Markbook]) -> list[str]:
        """All that a teacher must know besides the marks."""
        notices = []
        if len(books) > 1:
            parts = listed((f"“{book.title}” ({_whose(book)})" for book in books), last="and")
            notices.append(f"There are {len(books)} pieces of work here, each marked apart: {parts}.")
        for book in books:
            notices += [_about_namesakes(same) for same in book.namesakes]
            notices += [_about_unknown(hand_in) for hand_in in book.hand_ins if hand_in.unknown]
        notices += dict.fromkeys(self._unmarked)
        if self._copies:
            copies = listed(self._copies, last="and", most=MOST_NAMED)
            notices.append(f"An exact copy of a file that is already here is counted once: {copies}.")
        return [printable(notice) for notice in notices]


def marks_csv(books: Sequence[Markbook]) -> str:
    """A row for each hand-in. With several pieces of work, an assignment's columns have its title as well."""
    header, rows = ["name"], []
    columns = [(book, question) for book in books for question in sorted(book.questions, key=_book_order)]
    for book, question in columns:
        header.append(f"{book.title}: {question.name}" if book.assignment and len(books) > 1 else question.name)
    for book in books:
        for hand_in in book.hand_ins:
            marks = [hand_in.mark(question) if owner is book else Mark.UNTRIED for owner, question in columns]
            rows.append([hand_in.name, *(POINTS.get(mark, "") for mark in marks)])
    return table_csv(header, rows)


def _shown_name(name: str) -> str:
    """On one line. The end of a long path says the most."""
    tidy = " ".join(printable(name).split())
    return tidy if len(tidy) <= 200 else f"…{tidy[-200:]}"


def _book_order(question: Question) -> tuple[object, ...]:
    parts = re.split(r"([0-9]+)", question.name)
    naturally = [int(part) if part.isdecimal() else part for part in parts]
    return question.chapter, KINDS_IN_A_CHAPTER.index(question.kind), naturally


def _register_order(hand_in: HandIn) -> tuple[object, ...]:
    """Émile stands among the Es, and a student's later file after their earlier one."""
    key = name_key(hand_in.name)
    letters = [letter for letter in unicodedata.normalize("NFD", key) if not unicodedata.combining(letter)]
    return letters, key, hand_in.finished, len(hand_in.file), hand_in.file


def _whose(book: Markbook) -> str:
    """A few strays are named, as they have probably handed in the wrong file."""
    if len(book.hand_ins) <= 3:
        return listed((hand_in.name for hand_in in book.hand_ins), last="and")
    return counted(len(book.hand_ins), "hand-in")


def _about_namesakes(same: Sequence[HandIn]) -> str:
    files = listed((f"[{place}] {hand_in.file}" for place, hand_in in enumerate(same, 1)), last="and")
    notice = f"{len(same)} files have the name {same[0].name}. Each has a row of its own, in this order: {files}."
    answers = [{question: result.tries for question, result in hand_in.results.items()} for hand_in in same]
    if all(each == answers[0] for each in answers):
        notice += " Their answers are the same."
    elif 0 < same[0].finished <= same[-2].finished < same[-1].finished:
        notice += f" The latest work is in [{len(same)}]."
    return notice


def _about_unknown(hand_in: HandIn) -> str:
    names = [quoted(" ".join(shortened(name, 60).split())) for name in hand_in.unknown]
    owner = "its assignment" if hand_in.assignment else "the book"
    some = listed(names, last="and", most=MOST_NAMED)
    return f"{hand_in.file} ({hand_in.name}) answers questions that {owner} does not have: {some}."
