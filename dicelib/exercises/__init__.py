"""The exercises and predictions of the book, one module for each chapter."""

import importlib
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dicelib import DiceError
from dicelib.contents import CHAPTERS, find_chapter
from dicelib.display import Content, frontend, listed
from dicelib.display.answers import Program
from dicelib.display.problems import ProblemSet
from dicelib.work import store
from dicelib.work.answering import check_program
from dicelib.work.progress import hand_in_explorer, progress_explorer

T = TypeVar("T")


def problem_set(chapter: int | str) -> ProblemSet:
    return importlib.import_module(f"{__name__}.{find_chapter(chapter).module}").problems


def _problem_set_of(name: str) -> ProblemSet:
    return problem_set(re.split(r"[.a-z]", str(name).removeprefix("Q"))[0])


def _find(name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise DiceError(f"Give one of these, in quotation marks, in place of {name!r}: {listed(known)}.")
    return known[name]


def predict(name: str) -> None:
    """Show a question to guess at before reading on, as in predict("4a")."""
    frontend.show(_find(name, _problem_set_of(name).predictions))


def exercise(number: str) -> None:
    """Show an exercise or a quick check with its answer box, hint and solution, as in exercise("4.1")."""
    problems = _problem_set_of(number)
    frontend.show(_find(number, problems.exercises | problems.quick_checks))


def check(number: str, function: Callable[..., Any]) -> Content:
    """Test the function that you wrote for a programming exercise."""
    answer = _find(number, _problem_set_of(number).exercises).make().answer
    if not isinstance(answer, Program):
        raise DiceError(f"Exercise {number} does not ask for a function.")
    return check_program(number, answer, function, store.current())


def progress() -> None:
    """Show how far you have come in each chapter, with buttons to save your work, to load it and to hand it in."""
    chapters = {chapter: problem_set(chapter.number) for chapter in CHAPTERS}
    frontend.show(progress_explorer(chapters))
    frontend.show(hand_in_explorer(chapters))
