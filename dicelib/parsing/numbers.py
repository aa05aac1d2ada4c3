"""Read a number, or several whole numbers, as people type them."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from dicelib import DiceError
from dicelib.engine.formatting import quotient
from dicelib.engine.wording import listed
from dicelib.parsing.arithmetic import NotArithmetic, evaluate, mark_pairs
from dicelib.parsing.numerals import spellings
from dicelib.parsing.text import check_length, plain, quoted

LONGEST = 200  # characters in one number, with any arithmetic
DECIMAL = re.compile(
    r"([-+]?) ?(\d*\.?\d+)"
    r"(?:(?:e| ?[*x] ?10 ?\^ ?)\(?([-+]?\d{1,3})\)?)?"  # e-3 or x 10^-3
    r" ?(%?)"
)
# 5/36 or 5 in 36, a mixed number as `spellings` leaves it, or Python's Fraction(5; 36).
FRACTION = re.compile(r"[-+]? ?(\d+ ?(/|in|out of) ?\d+|\(\d+\+\d+/\d+\)|frac(tion)?\(-?\d+; ?\d+\)) ?%?")


class Reading(NamedTuple):
    """One way to read what was typed."""

    value: Fraction
    unit: Fraction = Fraction(0)  # the worth of the last digit that may have been rounded; 0 if it is exact
    finished: bool = True  # whether it is a decimal or a fraction, with no arithmetic left to do


def read_number(text: str) -> Fraction:
    """One number, which may be a fraction, a percentage or some arithmetic. A point begins the decimals.

    >>> [str(read_number(text)) for text in ("5/36", "13,9 %", "3 1/2", "6^3", "1 in 10,000", "1.250")]
    ['5/36', '139/1000', '7/2', '216', '1/10000', '5/4']
    """
    usual, *others = readings(text)
    if others and not re.search(r"\d\.\d", text):
        raise two_readings(text)
    return usual.value


def two_readings(text: str) -> DiceError:
    """The question to ask about text that has two readings."""
    meanings = listed(map(quoted, spellings(_tidy(text))), last="or")
    return DiceError(f"{quoted(text)} could mean {meanings}: type the one that you mean.")


@lru_cache(maxsize=1_000)  # A class gives the same few answers.
def readings(text: str) -> tuple[Reading, ...]:
    """What the text means as the book writes numbers, and then anything else that it could mean.

    >>> [str(reading.value) for reading in readings("1,296")]
    ['1296', '162/125']
    """
    check_length(text, LONGEST)
    try:
        return tuple(_reading(spelling) for spelling in spellings(_tidy(text)))
    except NotArithmetic:
        raise not_a_number(text) from None


def not_a_number(text: str) -> NotArithmetic:
    return NotArithmetic(f"{quoted(text)} is not a number: type just one, such as 12, 5/36, 0.139 or 13.9%.")


def _tidy(text: str) -> str:
    return mark_pairs(re.sub(r"^(about|[=≈~])", "", plain(text)).rstrip(".").strip())


def _reading(text: str) -> Reading:
    if decimal := DECIMAL.fullmatch(text):
        sign, digits, exponent, percent = decimal.groups()
        scale = Fraction(10) ** int(exponent or 0) / (100 if percent else 1)
        return Reading(Fraction(sign + digits) * scale, scale / 10 ** len(digits.partition(".")[2]))
    if FRACTION.fullmatch(text):
        return Reading(evaluate(text[:-1]) / 100 if text.endswith("%") else evaluate(text))
    if re.fullmatch(r"\d+\.\d*\(\d+\)", text):
        raise DiceError("Write a recurring decimal as a fraction, or round it.")
    value = evaluate(text)
    if "." not in text:
        return Reading(value, finished=False)
    # Decimals in the arithmetic may have been rounded, so trust the result to three figures.
    first_place = quotient(value.numerator, value.denominator, 3).adjusted()
    return Reading(value, Fraction(10) ** (first_place - 2), finished=False)


def read_integers(text: str, what: str = "face", most: int = 100, largest: int = 1_000_000) -> list[int]:
    """Whole numbers with commas, semicolons or spaces between them, and perhaps brackets around.

    >>> read_integers("[1, 2;2  and −3]")
    [1, 2, 2, -3]
    """
    check_length(text, 100 * max(most, 100))
    tidy = plain(text)
    words = [word for word in re.findall(r"[^\s,;\[\](){}]+", tidy) if word not in ("and", "or", "&")]
    if not words:
        raise DiceError(f"Type at least one {what}, with commas or spaces between them.")
    if len(words) > most:
        raise DiceError(f"That is {len(words):,} {what}s, and the most that fit here is {most:,}.")
    if doubtful := _thousands_in_list(tidy):
        raise DiceError(f"{quoted(doubtful)} could be one {what} or two: leave out the separator, or type “, ”.")
    for word in words:
        if not re.fullmatch(r"[-+]?\d+(\.0{0,2})?", word):
            raise DiceError(f"Each {what} must be a whole number, and {quoted(word)} is not.")
        if abs(Decimal(word)) > largest:
            raise DiceError(f"{quoted(word)} is too large: a {what} here can be at most {largest:,}.")
    return [int(Decimal(word)) for word in words]


def _thousands_in_list(text: str) -> str:
    """Something like 1,000, or like 1,296 where the other commas have spaces after them."""
    found = re.search(r"\b[1-9]\d{0,2}[, ]0\d\d\b", text)
    if not found and ", " in text:
        found = re.search(r"(?<![\d,])[1-9]\d{0,2},\d{3}\b", text)
    return found[0] if found else ""
