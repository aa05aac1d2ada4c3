"""From text to lines of cells."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dicelib.parsing.numerals import GROUPED
from dicelib.topics.rolls.cells import DATE, Row, as_cell, as_face, is_run, is_value, meaning, numbers_in

TYPED = "typed"  # As a separator: a line like "Ana: 3 5 1" or "Ana: 1=4 2=7". Its first cell is the name.

QUOTED = r'"(?:[^"]|""){0,1000}+"'
RECORD = re.compile(rf'(?:[^"\n]++|(?<![^\n,;\t]){QUOTED}(?![^\n,;\t])|")*+\n')  # A quoted cell may span lines.
COMMENT = re.compile(r"(?i)\s*(# [^\d,;\t]|```|\"?sep=.\"?\s*$)")
PAIRS = re.compile(r"(?:[\s,;]*+-?\d++ *[=:] *\d++)++[\s,;]*")
TIME = r"(?<=\d:)\d\d(?::\d\d| ?[APap][Mm]|[,;\t])"  # What follows the colon of a time of day.
NAME = re.compile(rf'((?:[^\t;,":]|(?<!\d), )++):(?!{TIME})(.*)')
DECIMAL_COMMA = re.compile(r"(?<=\d),00?\b(?!,)")


class Line(NamedTuple):
    number: int
    cells: Row
    separator: str  # A tab, semicolon, comma, space or colon; TYPED; or "" for a cell on its own.
    has_values: bool = True
    after_gap: bool = False


def lines_of(text: str) -> Iterator[Line]:
    if "," in text and text.count(",") == len(DECIMAL_COMMA.findall(text)):
        text = DECIMAL_COMMA.sub("", text)
    number, gap, separator, width = 1, False, "", 0
    split = lru_cache(maxsize=4096)(_split)  # A long list repeats its lines.
    for match in RECORD.finditer(text + "\n"):
        cells, split_at = split(match[0][:-1].replace("\n", " "), separator, width)
        if cells.count("") < len(cells):
            separator, width = split_at, len(cells)
            has_values = (
                separator == TYPED or int in map(type, cells) or (separator != ":" and any(map(is_value, cells)))
            )
            yield Line(number, cells, separator, has_values, gap)
            gap = False
        elif len(cells) < 2:  # A spreadsheet's empty row, with its separators, is no gap.
            gap = True
        number += match[0].count("\n")


def _split(line: str, separator: str, width: int) -> tuple[Row, str]:
    """The cells of a line and what parts them. A line is split as the one above was, if that gives as many cells."""
    if (":" in line or "=" in line) and (typed := _typed(line)):
        return typed
    if COMMENT.match(line):
        return (), ""
    bare = re.sub(QUOTED, "", line) if '"' in line else line
    if separator in ("\t", ";", ",") and bare.count(separator) + 1 == width:
        return _fields(line, separator), separator
    if " " in bare.strip() and all(GROUPED.fullmatch(word) for word in bare.split() if "," in word):
        bare = bare.replace(",", "")
    for separator in "\t;,":
        if separator in bare:
            return _fields(re.sub(r"^[\[(](\d.*)[\])]$", r"\1", line), separator), separator
    cells = _spaced(line.strip().strip('"'))
    return cells, " " if len(cells) > 1 else ""


def _fields(line: str, separator: str) -> Row:
    if '"' in line and len(line) < csv.field_size_limit():
        return tuple(map(as_cell, next(csv.reader([line], delimiter=separator, skipinitialspace=True))))
    return tuple(map(as_cell, line.split(separator)))


def _spaced(line: str) -> Row:
    """The words before the first number are one cell, and "Group" takes the number after it."""
    cells = tuple(map(as_cell, line.split()))
    if str not in map(type, cells):
        return cells
    start = next((i for i, cell in enumerate(cells) if is_value(cell)), len(cells))
    if start and meaning(cells[start - 1]) in ("group", "die", "face") and not is_run(numbers_in(cells)):
        start += 1
    values = list(map(is_value, cells[start:]))
    if values and (not values[0] or ((True, True) not in pairwise(values) and (False, False) in pairwise(values))):
        start = len(cells)  # "8 rolls of my die" is a title.
    return (" ".join(map(str, cells[:start])).rstrip(" -–"), *cells[start:]) if start else cells


def _typed(line: str) -> tuple[Row, str] | None:
    """A line like "Ana: 3 5 1", "Ana: 1=4 2=7", "2: 7" or "Ana:", unless its colon is inside a table's cell."""
    for name, _, rest in (("", "", line), line.rpartition(":"), line.partition(":")):
        if PAIRS.fullmatch(rest) and (not name or "=" in rest):
            pairs = re.findall(r"(-?\d+) *[=:] *(\d+)", rest)
            if "=" not in rest and len(pairs) == 1:
                return tuple(map(as_cell, pairs[0])), ":"
            return (str(as_cell(name)), *map("=".join, pairs)), TYPED
    if not (named := NAME.fullmatch(line)) or COMMENT.match(line):
        return None
    name, rest = str(as_cell(named[1])), named[2].strip(" \t,;[]")
    cells = tuple(map(as_cell, re.split(r"[\s,;]+", re.sub(r" *= *", "=", rest))))
    is_about_rolls = meaning(name) in ("aside", "share", "group") or name.lower() == "class"  # As "Period: 3" is.
    is_remark = meaning(name) == "sides" or (is_about_rolls and len(cells) == 1)
    if DATE.fullmatch(rest) or is_remark or not re.search(r"(?<![^\s,;])-?\d", rest):
        return (name, rest), ":"
    if len(cells) == 1 and isinstance(face := as_face(name), int):
        return ("", f"{face}={cells[0]}"), TYPED
    return (name, *cells), TYPED
