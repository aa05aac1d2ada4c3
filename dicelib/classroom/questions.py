"""The names by which a teacher chooses questions, for an assignment or a worksheet."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import Enum
from functools import cache, partial

from dicelib import DiceError
from dicelib.contents import CHAPTERS, find_chapter
from dicelib.display.answers import Typed
from dicelib.display.problems import Exercise, Prediction, Problem
from dicelib.display.skills import LEVELS, Draw, split_number
from dicelib.exercises import problem_set
from dicelib.parsing.text import plain, quoted
from dicelib.practice import SKILLS

MOST_OF_A_SKILL = 20  # questions at one level
SKILL_NAMED = {skill.name: skill for skill in SKILLS}
EXAMPLES = "4.1, 4.1-4.5, 4a, Q4.1, 4 for a chapter's exercises, or binomial/2x3 for three of a skill at level 2"


class Kind(Enum):
    EXERCISE = "Exercises"
    QUICK_CHECK = "Quick checks"
    PREDICTION = "Predictions"
    PRACTICE = "Practice skills"


@dataclass(frozen=True)
class Question:
    """Any question of the book's. Its `exercise` has its title and its stars, and makes it with the book's numbers."""

    name: str  # such as 4.1, Q4.1, 4a or binomial/2/1
    kind: Kind = field(compare=False)
    chapter: int = field(compare=False)
    exercise: Exercise = field(compare=False, repr=False)

    @property
    def heading(self) -> str:
        if place := split_number(self.name):
            return f"{self.exercise.title}: {LEVELS[place[1]].lower()}"
        return self.exercise.heading

    @property
    def varies(self) -> bool:
        """Whether it can have other numbers than those that the book solves."""
        return self.kind is Kind.PRACTICE or bool(self.exercise.vary)

    def problem(self, seed: str) -> Problem:
        """The question with numbers that follow from the seed, and that are not the book's if there is a choice."""
        if place := split_number(self.name):
            skill, level, count = place
            return SKILL_NAMED[skill].exercise(level, count, seed).make()
        places = range(len(self.exercise.versions()))
        book, fallback = book_problem(self), None
        for place_in_list in Draw(self.name + seed).several(places, len(places)):
            problem = _version(self, place_in_list)
            if _is_the_books(self, place_in_list):
                continue
            if not _same_key(problem, book):
                return problem
            fallback = fallback or problem
        return fallback or book


@cache
def book_problem(question: Question) -> Problem:
    return question.exercise.make()


@cache
def _version(question: Question, place: int) -> Problem:
    return question.exercise.make(**question.exercise.versions()[place])


@cache  # Comparing figures is slow, and marking asks once for each student.
def _is_the_books(question: Question, place: int) -> bool:
    return same_question(_version(question, place), book_problem(question))


def same_question(one: Problem, other: Problem) -> bool:
    """Some questions have their numbers in their figure, whose text form has a checksum of them."""
    return one.statement == other.statement and repr(one.figure) == repr(other.figure)


def _same_key(one: Problem, other: Problem) -> bool:
    """Letters do not count, or a student could rule out the book's."""
    if isinstance(one.answer, Typed) and isinstance(other.answer, Typed):
        return one.answer.example == other.answer.example
    return False


def _as_exercise(prediction: Prediction) -> Exercise:
    make = partial(Problem, prediction.question, "", prediction.explanation, prediction.options)
    return Exercise(prediction.name, "Prediction", 0, make)


@cache
def in_chapter(chapter: int) -> dict[str, Question]:
    """A chapter's exercises, quick checks and predictions, by name."""
    problems = problem_set(chapter)
    kinds = {
        Kind.EXERCISE: list(problems.exercises.values()),
        Kind.QUICK_CHECK: list(problems.quick_checks.values()),
        Kind.PREDICTION: [_as_exercise(prediction) for prediction in problems.predictions.values()],
    }
    return {each.number: Question(each.number, kind, chapter, each) for kind, all_ in kinds.items() for each in all_}


def practice_question(skill: str, level: int, count: int) -> Question:
    exercise = SKILL_NAMED[skill].exercise(level, count)
    return Question(exercise.number, Kind.PRACTICE, SKILL_NAMED[skill].chapter, exercise)


def find_question(name: str) -> Question:
    """The one question that has exactly this name, as a record or an assignment spells it."""
    place = split_number(name)
    if place and place[0] in SKILL_NAMED:
        return practice_question(*place)
    if name in _neighbours(name):
        return _neighbours(name)[name]
    known = list(_neighbours(name)) or list(SKILL_NAMED)
    nearest = _nearest(name, known)
    advice = f"the nearest is {nearest}" if nearest else f"name them as in {EXAMPLES}"
    raise DiceError(f"There is no question or skill called {quoted(name)}: {advice}.")


def _neighbours(name: str) -> dict[str, Question]:
    """The questions of the chapter that a name points to."""
    match = re.match(r"Q?([0-9]{1,9})", name)
    return in_chapter(min(int(match[1]), CHAPTERS[-1].number)) if match else {}


def _nearest(name: str, known: list[str]) -> str | None:
    """A number past the end of its kind is nearest to the last of them."""
    ending = r"(?<=\.)[1-9][0-9]*$|(?<=[0-9])[a-z]$"
    same_kind = [other for other in known if re.sub(ending, "", other) == re.sub(ending, "", name)]
    if same_kind:
        return same_kind[-1]
    return next(iter(get_close_matches(name.partition("/")[0], known, 1, 0.5)), None)


def read_questions(text: str) -> list[Question]:
    """The questions that a teacher names, each once, in the order given.

    >>> [question.name for question in read_questions("4.1-4.3, q4.1 4A Binomial/2x2")]
    ['4.1', '4.2', '4.3', 'Q4.1', '4a', 'binomial/2/1', 'binomial/2/2']
    """
    tidy = re.sub(r" ?([-/]) ?", r"\1", plain(text))
    tidy = re.sub(r" ?[x*] ?(?=[0-9])", "x", tidy)
    tidy = re.sub(r"q(?=[0-9])", "Q", tidy)
    words = [word.rstrip(".") for word in re.split(r"[ ,;]+", tidy)]
    return list(dict.fromkeys(question for word in words if word for question in _named(word)))


def _named(word: str) -> list[Question]:
    if chapters := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", word):
        first, last = (find_chapter(number).number for number in (chapters[1], chapters[2] or chapters[1]))
        found = [question for number in range(first, last + 1) for question in in_chapter(number).values()]
        return _run(word, [question for question in found if question.kind is Kind.EXERCISE])
    if ends := re.fullmatch(r"(Q?[0-9][^-]*)-(Q?[0-9]+[.a-z][^-]*)", word):
        return _run(word, _between(find_question(ends[1]), find_question(ends[2])))
    skill = re.fullmatch(r"([a-z-]+?)(?:/([0-9]{1,9}))?(?:x([0-9]{1,9}))?", word)
    if skill and skill[1] in SKILL_NAMED:
        return _of_a_skill(word, skill[1], int(skill[2] or 1), int(skill[3] or 1))
    return [find_question(word)]


def _between(first: Question, last: Question) -> list[Question]:
    alike = [question for question in in_chapter(first.chapter).values() if question.kind is first.kind]
    return alike[alike.index(first) : alike.index(last) + 1] if last in alike else []


def _run(word: str, questions: list[Question]) -> list[Question]:
    if not questions:
        raise DiceError(f"{quoted(word)} is not a range: go upwards, among one chapter's questions of one kind.")
    return questions


def _of_a_skill(word: str, skill: str, level: int, how_many: int) -> list[Question]:
    if level not in LEVELS or not 1 <= how_many <= MOST_OF_A_SKILL:
        raise DiceError(
            f"In {quoted(word)}, give level 1 or 2 and 1 to {MOST_OF_A_SKILL} questions, as in {skill}/2x3."
        )
    return [practice_question(skill, level, count) for count in range(1, how_many + 1)]
