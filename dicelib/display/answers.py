"""The kinds of answer that an exercise can have, and how each is checked."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from dicelib import DiceError
from dicelib.engine.formatting import number
from dicelib.engine.wording import listed
from dicelib.parsing.lists import read_list
from dicelib.parsing.numbers import Reading, readings, two_readings
from dicelib.parsing.sentences import find_numbers, without_phrases
from dicelib.parsing.text import quoted, shortened

TRY_AGAIN = "Try again, or open the hint."
NEW_CLAUSE = re.compile(r"[,;] |\bso\b|→|[-=]>")  # as in "z = 1.2, p = 0.115", which claims no equality


class Verdict(NamedTuple):
    """`reply` is Markdown that the book wrote. `detail` is plain text, and may quote the reader."""

    right: bool
    reply: str = ""
    detail: str = ""


@dataclass(eq=False)
class Number:
    """One number. `mistakes` maps each likely wrong value to the reason that it is wrong.

    A whole answer must be exact, and so must a typed fraction. A decimal may be rounded.
    Give `within` for an estimate, or for a value that is read from a chart, and `finished` where doing the
    arithmetic is the exercise. `allowing` lists phrases that are harmless beside this answer, such as "to 1",
    and `refusing` the words that contradict the question, such as "gain" where it asks for a loss.
    """

    value: Fraction | float
    mistakes: Mapping[Any, str] = field(default_factory=dict)
    within: float = 0
    finished: bool = False
    allowing: Sequence[str] = ()
    refusing: Sequence[str] = ()

    def __post_init__(self) -> None:
        # With some of a worksheet's numbers, a wrong method happens to give the right value.
        self.mistakes = {
            wrong: reason
            for wrong, reason in self.mistakes.items()
            if not math.isclose(wrong, self.value, rel_tol=1e-12)
        }

    @property
    def example(self) -> str:
        return f"{self.value:.6g}" if isinstance(self.value, float) else str(self.value)

    @property
    def placeholder(self) -> str:
        return "the finished number" if self.finished else "a number, fraction or percentage"

    def check(self, text: str) -> Verdict:
        forms = [self._read(form) for form in find_numbers(text, self.allowing)]
        for word in self.refusing:
            if re.search(rf"\b{word}s?\b", text.lower()):
                return Verdict(False, f"The word “{word}” does not fit what the question asks. Read it again.")
        if self.finished and not any(form.finished for form in forms):
            return Verdict(False, "Here the arithmetic is part of the exercise: give the finished number.")
        has_the_answer = any(map(self._accepts, forms))
        if has_the_answer and all(map(self._goes_with, forms)):
            return Verdict(True)
        # This must not depend on the key, or homework that is not checked would give the key away.
        if NEW_CLAUSE.search(text) and not all(_are_alike(form, forms[-1]) for form in forms):
            raise DiceError("That has several different numbers: give just the one that the question asks for.")
        if has_the_answer:
            return Verdict(False, "The parts of your answer are not all equal. Check them, or give just one number.")
        return Verdict(False, self._reason(forms[-1], "%" in text))

    def _read(self, form: str) -> Reading:
        """The book's own reading of a separator. Where only the other would be right, the digits may settle it.

        4,463 is not 4.463 by accident, but 4,700 may well mean thousands.
        """
        usual, *others = readings(form)
        if not others or self._accepts(usual) or not self._accepts(others[0]):
            return usual
        if re.search(r"[.,]\d\d0", form):
            raise two_readings(form)
        return others[0]

    def _accepts(self, reading: Reading) -> bool:
        if reading.value in self.mistakes:  # 0.025 is 1/40, though it is also 1/39 cut short.
            return False
        near = abs(reading.value - Fraction(self.value)) <= self.within * (1 + 1e-9)
        return near or _matches(reading, self.value)

    def _goes_with(self, reading: Reading) -> bool:
        """Beside the right answer may stand a rougher form of it, working with rounded numbers, or 100 times it."""
        if reading.unit and not reading.finished and _is_near(reading, self.value, 1e-2):
            return True
        return self._accepts(reading) or _agrees(reading, self.value) or self._lacks_percent_sign(reading)

    def _lacks_percent_sign(self, reading: Reading) -> bool:
        return -1 < self.value < 1 and self._accepts(Reading(reading.value / 100, reading.unit / 100))

    def _reason(self, reading: Reading, has_percent_sign: bool) -> str:
        for wrong, reason in self.mistakes.items():
            if _matches(reading, wrong):
                return reason
        if reading.value and _agrees(reading, self.value):
            return "That is close. Give more digits, or the exact value."
        if not has_percent_sign and self._lacks_percent_sign(reading):
            return "If you mean a percentage, add the % sign."
        if 0 < reading.unit < 1 and _is_near(reading, self.value, 5e-3):
            return "That is close, but the last digits are off. Keep more digits as you work, and round at the end."
        return TRY_AGAIN


def _are_alike(one: Reading, other: Reading) -> bool:
    return Number(one.value)._goes_with(other) or Number(other.value)._goes_with(one)


def _is_near(reading: Reading, value: Fraction | float, share: float) -> bool:
    return abs(reading.value - Fraction(value)) <= abs(Fraction(value)) * Fraction(share)


def _matches(reading: Reading, value: Fraction | float) -> bool:
    return _agrees(reading, value) and _precise(reading, value)


def _agrees(reading: Reading, value: Fraction | float) -> bool:
    """Whether the reading is the value, perhaps rounded or cut short at its last digit."""
    shortfall = (Fraction(value) - reading.value) * (1 if value > 0 else -1)
    if value == int(value):  # Python may give 20.000000000000004 for 20.
        return shortfall == 0 or (reading.value.denominator > 1 and _is_near(reading, value, 1e-12))
    # A computer's last few digits are noise, so nine right figures are enough.
    return _is_near(reading, value, 1e-9) or -reading.unit / 2 <= shortfall < reading.unit


def _precise(reading: Reading, value: Fraction | float) -> bool:
    """Whether it has digits enough: three figures, or two that reach a tenth of a percent, as 4.6% does."""
    if reading.value in (0, 1) and -1 < value < 1:  # Unlikely is not impossible, nor likely certain.
        return reading.value == value
    needed = max(abs(reading.value) / 100, min(abs(reading.value) / 10, Fraction(1, 1000)))
    # A reader who types 2.5 for 2.50 has all the digits that matter.
    return reading.unit <= needed or abs(reading.value - Fraction(value)) <= abs(reading.value) / 2000


@dataclass(eq=False)
class Numbers:
    """A list of whole numbers. `mistakes` maps each likely wrong tuple to the reason that it is wrong.

    Give `finished` where doing the arithmetic is the exercise. `names` has a pattern for each number's name:
    a reader who names them all may give the numbers in any order. `allowing` lists units, such as "g".
    """

    values: Sequence[int]
    mistakes: Mapping[tuple[int, ...], str] = field(default_factory=dict)
    any_order: bool = False
    finished: bool = False
    names: Sequence[str] = ()
    allowing: Sequence[str] = ()
    placeholder = "whole numbers, with commas"

    @property
    def example(self) -> str:
        return ", ".join(map(str, self.values))

    def check(self, text: str) -> Verdict:
        text = without_phrases(text, self.allowing)
        numbers = read_list(text, len(self.values), names=self.names, finished=self.finished)
        arranged: Any = sorted if self.any_order else list
        typed, wanted = arranged(numbers), arranged(self.values)
        if typed == wanted:
            return Verdict(True)
        for wrong, reason in self.mistakes.items():
            if typed == arranged(wrong):
                return Verdict(False, reason)
        if len(typed) != len(wanted):
            return Verdict(False, f"The answer has {len(wanted)} numbers, and you gave {len(typed)}.")
        if self.any_order:
            return Verdict(False, TRY_AGAIN)
        place = next(index for index in range(len(wanted)) if typed[index] != wanted[index])
        if self.names and typed.count(typed[place]) == 1:  # They may have been typed in another order.
            return Verdict(False, f"The first slip is the {typed[place]}.")
        return Verdict(False, f"The first slip is in place {place + 1} of your list.")


@dataclass(eq=False)
class Judged:
    """Any other typed answer, such as a design. `example` is one answer that `check` accepts."""

    example: str
    check: Callable[[str], Verdict]
    placeholder: str = "your answer"


@dataclass(eq=False)
class Options:
    """A choice. `replies` maps each option to what the book says to a reader who picks it."""

    replies: Mapping[str, str]
    right: str  # the letter of the right option

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip("ABCDEF", self.replies, strict=False))

    @property
    def listing(self) -> str:
        return "  \n".join(f"**{letter}.** {option}" for letter, option in self.lettered.items())

    @property
    def example(self) -> str:
        return self.right

    def letter(self, text: str) -> str:
        letter = text.strip().strip(" ().").upper()
        if letter not in self.lettered:
            raise DiceError(f"{quoted(text)} is not one of the letters {listed(self.lettered)}.")
        return letter

    def check(self, text: str) -> Verdict:
        letter = self.letter(text)
        return Verdict(letter == self.right, self.replies[self.lettered[letter]])


@dataclass
class Program:
    """A function for the reader to write. `cases` pairs a tuple of arguments with the right result."""

    name: str
    cases: Sequence[tuple[tuple[Any, ...], Any]]

    def check(self, function: Callable[..., Any]) -> Verdict | None:
        """None means that the function has not been written yet."""
        for index, (arguments, wanted) in enumerate(self.cases):
            call = f"{self.name}({', '.join(map(repr, arguments))})"
            try:
                result = _plain_python(function(*deepcopy(arguments)))
                if result is None and index == 0:
                    return None
                if not _same(result, wanted):
                    return Verdict(False, detail=f"{call} should give {_brief(wanted)}, not {_brief(result)}.")
            except Exception as error:  # The reader's bug is something to report, not ours to raise.
                return Verdict(False, detail=f"{call} stopped with {type(error).__name__}: {error}")
        return Verdict(True, f"Your function passed all {len(self.cases)} tests.")


def _plain_python(result: Any) -> Any:
    """NumPy's arrays and numbers as Python's own."""
    if hasattr(result, "tolist"):
        return result.tolist()
    if isinstance(result, list | tuple):
        items = [_plain_python(item) for item in result]
        return tuple(items) if isinstance(result, tuple) else items
    return result


def _same(result: Any, wanted: Any) -> bool:
    if isinstance(wanted, list | tuple) and isinstance(result, list | tuple):
        return len(result) == len(wanted) and all(map(_same, result, wanted))
    if isinstance(result, float) or isinstance(wanted, float):
        are_numbers = isinstance(result, Real) and isinstance(wanted, Real)
        return are_numbers and math.isclose(result, wanted, rel_tol=1e-9, abs_tol=1e-15)
    return bool(result == wanted)


def _brief(value: Any) -> str:
    if isinstance(value, int) and abs(value) > 10**100:
        return number(value)
    return shortened(str(value) if isinstance(value, Fraction) else repr(value), 120)


Typed = Number | Numbers | Judged
Markable = Typed | Options  # Only a person can mark the rest: a program, or an explanation, which has no Answer.
Answer = Markable | Program
