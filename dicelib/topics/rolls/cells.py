"""What one cell says: a number, some rolls, a count, a heading or a name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from dicelib.engine.spreadsheets import FORMULA_STARTS
from dicelib.parsing.numerals import GROUPED, spellings

Cell = int | str  # A whole number, or text. A blank cell is "".
Row = tuple[Cell, ...]

UNSAVED = "#UNSAVED!"  # Stands for a workbook's formula that has no saved value.
MISSING = "#MISSING!"  # Fills out a row that stops short.

NUMERAL = re.compile(r"[-+]?[\d.,' ]{1,25}(\)|[eE]\+\d\d)?")
WHOLE = re.compile(r"([+-]?\d{1,15})(?:\.0*|\))?")  # As in "3", "3.0" and the "3)" of a numbered list.
SCIENTIFIC = re.compile(r"(?i)\d(\.\d{1,12})?e\+(0\d|1[0-2])")
NUMBERS = re.compile(r"[-+]?\.?\d[-\d.,;' ]*[%?]?|#[A-Z/0]+[!?]?|(?i:\?+|n[/.]?a\.?|nan|null|none|missing)")
DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?[/.]\d\d?[/.]\d\d|.{0,30}[a-z][\d,. ]{0,6} 20\d\d"
DATE = re.compile(rf"({DAY}|\d\d?:\d\d)(?![-/.]?\d).*")  # Or a time of day.
DICE = re.compile(r"(?i)\b\d*d\d+\b")
FACE_LABEL = re.compile(r"(?:face|side|sum|total|number of) ?(\d{1,9})(?:'?s)?|(\d{1,9})'?s")
FACE_WORDS = ["ones", "twos", "threes", "fours", "fives", "sixes"]

# The first pattern that matches a whole heading gives its meaning. Any other heading is a name.
HEADINGS = {
    "share": r".*%|(expected|predicted|theoretical|experimental|relative|cumulative)( (count|frequency|probability))?"
    r"|percent(age)?|probability|proportion|share|fraction|p|fx",
    "aside": r"notes?|comments?|date|time|timestamp|day|week|year|session|lesson|period|experiment|modifier|mod|bonus"
    r"|dc|#|no|nr|id|index|trial|attempt|turn|round|(roll|throw|toss|trial) (#|no|num|number|id)",
    "average": r"mean|average|median|mode",
    "total": r"(grand |class )?(totals?|sums?)( rolls| of .*dice)?|summe|gesamt|somme|suma",
    "sides": r"(number of )?sides|(die |dice )?size",
    "face": r"((die |dice )?(faces?|side)|number)( rolled)?|number (on .*|of (dots|pips|spots))|pips|augenzahl",
    "count": r"(\w+ )?(counts?|frequency|frequencies)|freq|f|observed|actual|tally|tallies|times( \w+)?"
    r"|(count|frequency|number|no) of .*|how (many|often).*|anzahl|häufigkeit|effectifs?|frecuencia",
    "rolls": r"(die |dice |roll |natural |\d*d\d+ )?(rolls?|throws?|toss|results?|outcomes?|values?|scores?)( ?#?\d+)?"
    r"|natural|nat|raw|rolled|wurf|würfe|ergebnis|lancers?|résultat|tiradas?|resultado",
    "die": r"(die|dice|würfel|dé|dado)( ?#?\d+| [a-z])?",
    "group": r"(group|team|student|pupil|player|character|die|dice)s?( (names?|id|no|number|#))?|(first |last )?names?"
    r"|pair|table|set|colou?r|gruppe|groupe|grupo|équipe|nom",
}
PATTERNS = {meaning: re.compile(pattern) for meaning, pattern in HEADINGS.items()}


@lru_cache(maxsize=4096)
def as_cell(text: str) -> Cell:
    """A whole number however it is written, or else tidy text.

    >>> [as_cell(text) for text in ["3", "3,0", " Ana  B ", "3.5"]]
    [3, 3, 'Ana B', '3.5']
    """
    if text.isdecimal() and len(text) < 16:
        return int(text)
    text = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'").split())
    text = text if text.isprintable() else "".join(filter(str.isprintable, text))
    if text in ("-", "–", "—"):
        return ""
    if NUMERAL.fullmatch(text) and len(meanings := spellings(text)) == 1:
        if whole := WHOLE.fullmatch(meanings[0]):
            return int(whole[1])
        if SCIENTIFIC.fullmatch(meanings[0]) and float(meanings[0]).is_integer():
            return int(float(meanings[0]))
    # A saved file has an apostrophe before anything that a spreadsheet would take for a formula.
    return text[1:] if text[:1] == "'" and text[1:].startswith(FORMULA_STARTS) else text


def is_value(cell: Cell) -> bool:
    """Whether a cell was meant for a number, or several, even if it is no good, as "#DIV/0!" and "n/a" are."""
    return isinstance(cell, int) or bool(NUMBERS.fullmatch(cell) and not DATE.fullmatch(cell))


def as_count(cell: Cell) -> Cell:
    """A blank count is 0, and 3,246 is not a decimal."""
    if isinstance(cell, str) and GROUPED.fullmatch(cell) and "." not in cell:
        return as_cell(spellings(cell)[0])
    return cell or 0


def as_face(cell: Cell) -> Cell:
    """The 2 of a label like "Face 2", "2s" or "Twos". Any other cell stays as it is."""
    text = str(cell).lower()
    if label := FACE_LABEL.fullmatch(text):
        return int(label[1] or label[2])
    return FACE_WORDS.index(text) + 1 if text in FACE_WORDS else cell


@lru_cache(maxsize=4096)
def meaning(cell: Cell) -> str:
    """What a heading says about the numbers under it, or "" if it is only a name.

    >>> [meaning(word) for word in ["FREQUENCY", "Face:", "Expected count", "Probability Pros"]]
    ['count', 'face', 'share', '']
    """
    if isinstance(cell, int) or len(cell) > 60:
        return ""
    text = " ".join(re.sub(r"\([^%)]*\)|[_.:()]", " ", cell).lower().split())
    return next((name for name, pattern in PATTERNS.items() if pattern.fullmatch(text)), "")


def is_numbering(cell: Cell) -> bool:
    """Whether a label like "Roll 7" or "Trial 7" numbers a roll, and does not name a group."""
    return str(cell)[-1:].isdigit() and meaning(str(cell).rstrip("0123456789")) in ("rolls", "aside")


def are_numbered_dice(labels: Iterable[Cell]) -> bool:
    """Whether D4 is the fourth die, and not a d4. No die has one side, so a D1 gives it away."""
    return any(label in ("D1", "d1") for label in labels)


def numbers_in(cells: Row) -> list[int]:
    return [cell for cell in cells if isinstance(cell, int)]


def filled(cells: Row) -> list[Cell]:
    return [cell for cell in cells if cell not in ("", MISSING)]


def filled_down(cells: Iterable[Cell]) -> Iterator[Cell]:
    """A blank name means the same as the one above it."""
    return accumulate(cells, lambda above, cell: above if cell in ("", MISSING) else cell)


def is_run(numbers: list[int]) -> bool:
    """Whether these are four or more consecutive numbers, as faces are and rolls seldom are."""
    return len(numbers) >= 4 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
