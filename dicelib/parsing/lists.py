"""Read an answer that is several whole numbers: a list, a range, or the sides of a box."""

import re
from collections.abc import Sequence

from dicelib import DiceError
from dicelib.engine.wording import listed
from dicelib.parsing.arithmetic import mark_pairs
from dicelib.parsing.numbers import read_integers, read_number, readings
from dicelib.parsing.sentences import WORD, check_words, find_numbers
from dicelib.parsing.text import check_length, plain

LONGEST_LIST = 1_000  # characters
LARGEST = 10**20
LABEL = re.compile(
    r"\b[a-z]+ ?\d? ?[:=](?!\d+:)"  # a = or die 1:
    r"|\b[a-f]\)"
    r"|\b(\d(st|nd|rd|th)|third)\b"
)
JOINED = re.compile(r"\d+(?P<sign> ?[-x*+:/] ?)\d+(?:(?P=sign)\d+)+")  # 2x5x6 or 18-5-13
RANGE = re.compile(
    r"(?<![\d.-])(\d{1,9})"
    r"(?:-| - | ?to ?| ?\.{2,3} ?| ?(?:<=?|≤) ?[a-zμ]+ ?(?:<=?|≤) ?)"  # 1-6, 1 to 6, 1..6 or 1 ≤ x ≤ 6
    r"(\d{1,9})\b"
)
PLUS_OR_MINUS = re.compile(r"(\d{1,9}) ?(?:±|\+/?-) ?(\d{1,9})")
THOUSANDS = re.compile(r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)")
BETWEEN_ITEMS = re.compile(r"(?:,? and |,? then |[,;] ?)(?![^(]*\))")


def read_list(
    text: str, count: int | None = None, what: str = "number", names: Sequence[str] = (), finished: bool = False
) -> list[int]:
    """Whole numbers, perhaps with labels and units. Text that can be split in two ways is split to give `count`.

    If the text has a word for each pattern in `names`, the numbers are put in the patterns' order.
    `finished` refuses arithmetic.

    >>> read_list("184-236", 2), read_list("1-4", 4), read_list("2 by 5 by 6", 3), read_list("6^3, 1,296 rolls", 2)
    ([184, 236], [1, 2, 3, 4], [2, 5, 6], [216, 1296])
    >>> read_list("6 blue and 15 red", 2, names=["red", "blue"])
    [15, 6]
    """
    check_length(text, LONGEST_LIST)
    tidy = mark_pairs(plain(text).replace("%", " ").strip(" .*`"))
    patterns = [re.compile(f"(?<![a-z])({name})(?![a-z])") for name in names]
    places = [found.start() for pattern in patterns if (found := pattern.search(tidy))]
    for pattern in patterns:
        tidy = pattern.sub(" label ", tidy)
    tidy = " ".join(tidy.split())
    numbers = _worked_out(tidy, count, finished) or _written_out(tidy, count, what)
    if len(places) == len(names) == len(numbers):
        return [numbers[sorted(places).index(place)] for place in places]
    if places != sorted(places):
        raise DiceError("It is not clear which number is which: give them in the order that the question asks.")
    return numbers


def _worked_out(text: str, count: int | None, finished: bool) -> list[int]:
    """The numbers, if commas part the text into `count` answers that are each a whole number."""
    if text.startswith(("(", "[")) and text.endswith((")", "]")) and text.count(text[0]) == 1:
        text = text[1:-1]
    items = BETWEEN_ITEMS.split(text)
    if len(items) != count:
        items = BETWEEN_ITEMS.split(THOUSANDS.sub(lambda number: number[0].replace(",", ""), text))
    if len(items) != count:
        return []
    try:
        forms = [find_numbers(item)[-1] for item in items]
        values = [read_number(form) for form in forms]
    except DiceError:
        return []
    if finished and not all(readings(form)[0].finished for form in forms):
        raise DiceError("Here the arithmetic is part of the exercise: work it out, and give the finished numbers.")
    if any(value.denominator > 1 or abs(value) > LARGEST for value in values):
        return []
    return [int(value) for value in values]


def _written_out(text: str, count: int | None, what: str) -> list[int]:
    """The numbers in any other text, where a sign between two of them only keeps them apart."""
    text = LABEL.sub(" ", text).strip()
    if count == 2:
        text = re.sub(r"(?<=\d) ?[:/] ?(?=\d)", ", ", text)
        text = PLUS_OR_MINUS.sub(lambda span: f"{int(span[1]) - int(span[2])}, {int(span[1]) + int(span[2])}", text)
    text = JOINED.sub(lambda chain: chain[0].replace(chain["sign"], ", "), text)
    text = RANGE.sub(r"\1, \2" if count == 2 else _filled_in, text)
    check_words(re.sub(r"\bor\b", " ", text))
    # A lone letter stays, to be refused: 3x4 and 2d6 are not lists.
    text = WORD.sub(lambda word: word[0] if len(word[0]) == 1 else " ", text)
    return read_integers(text, what, largest=LARGEST)


def _filled_in(span: re.Match[str]) -> str:
    numbers = range(int(span[1]), int(span[2]) + 1)
    return listed(numbers) if 1 < len(numbers) <= 100 else span[0]
