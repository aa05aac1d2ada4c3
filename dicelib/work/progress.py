"""How far a reader has come, with buttons to take their work away and to bring it back."""

from collections.abc import Mapping

from dicelib import DiceError
from dicelib.contents import Chapter
from dicelib.display import (
    Buttons,
    Chip,
    Content,
    Explorer,
    Loaded,
    Text,
    Upload,
    View,
    counted,
    joined,
    paragraph,
    table,
    unbroken,
)
from dicelib.display.controls import Settings
from dicelib.display.problems import ProblemSet
from dicelib.display.skills import split_number
from dicelib.work import store
from dicelib.work.handing_in import TO_SEND, file_name, hand_in, read_name, typed
from dicelib.work.marks import SIGNS, Mark, mark
from dicelib.work.record import Attempt, Record, from_json

PROGRAM_BOX = "cell.exercise.{}"  # where the web edition keeps the cell of a programming exercise
LARGEST_FILE = 100_000_000  # bytes
KEY = "✓ is right, ✗ is not yet right, and ✎ is an explanation or a program that you have written."


def load(settings: Settings, name: str, content: bytes) -> Loaded:
    """Merge a downloaded file into the record."""
    if len(content) > LARGEST_FILE:
        raise DiceError(f"A file of work can be at most {LARGEST_FILE // 10**6} MB.")
    loaded = from_json(content)
    if "assignment" in loaded.other:
        raise DiceError(f"It is homework to hand in. To carry work to another computer, use {store.FILE_NAME}.")
    with store.current().editing() as record:
        record.merge(loaded)
    found = f"{counted(len(loaded.answers), 'question')} and {counted(len(loaded.boxes), 'box', 'boxes')}"
    return Loaded({}, f"Your work on {found} is added to what was here. Each chapter shows it when it next starts.")


def _row(chapter: Chapter, problems: ProblemSet, record: Record) -> list[object]:
    guessed = sum(bool(record.attempts(name)) for name in problems.predictions)
    marks = {number: mark(exercise, record) for number, exercise in problems.exercises.items()}
    tried = {number: SIGNS[each] for number, each in marks.items() if each is not Mark.UNTRIED}
    chips = [joined(unbroken(Chip(f"{number} {sign}", colour)), " ") for number, (sign, colour) in tried.items()]
    return [
        chapter.heading,
        unbroken(f"{guessed} of {len(problems.predictions)}"),
        unbroken(f"{len(tried)} of {len(marks)}"),
        joined(*chips),
    ]


def progress_table(chapters: Mapping[Chapter, ProblemSet], record: Record) -> Content:
    rows = [_row(chapter, problems, record) for chapter, problems in chapters.items()]
    return joined(table(["Chapter", "Guesses", "Exercises", "How they went"], rows, left=[0, 3]), paragraph(KEY))


def progress_explorer(chapters: Mapping[Chapter, ProblemSet]) -> Explorer:
    def progress(presses: tuple[str, ...]) -> View:
        record = store.current().read()
        downloads = {store.FILE_NAME: lambda: store.current().read().to_json().encode()}
        if not (record.answers or record.boxes):
            return View(note="Your progress through each chapter shows here.", downloads=downloads)
        return View(content=progress_table(chapters, record), downloads=downloads)

    return Explorer(progress, {"presses": Buttons(["Update"]), "file": Upload("Load a saved file", ".json", load)})


def chapter_answers(chapters: Mapping[Chapter, ProblemSet], record: Record) -> dict[str, list[Attempt]]:
    """All that was typed for the chapters' questions and the practice page, and nothing else in the record."""
    kinds = (kind for each in chapters.values() for kind in (each.predictions, each.quick_checks, each.exercises))
    names = [*(name for kind in kinds for name in kind), *filter(split_number, record.answers | record.boxes)]
    program_boxes = {name: box for name in names if (box := PROGRAM_BOX.format(name)) in record.boxes}
    return {name: typed(record, name, program_boxes.get(name, name)) for name in names}


def hand_in_explorer(chapters: Mapping[Chapter, ProblemSet]) -> Explorer:
    def handing_in(name: str) -> View:
        if not name.strip():
            return View(note="To hand in your work on the chapters, type your name as your teacher knows it.")
        student = read_name(name)

        def content() -> bytes:
            return hand_in(student, chapter_answers(chapters, store.current().read()))

        note = f"The file has your name, and your guesses, answers, explanations and programs. {TO_SEND}"
        return View(note=note, downloads={file_name(student, "chapters"): content})

    return Explorer(handing_in, {"name": Text("Your name", reset_label="Clear the name")})
