"""From lines to tables: where each begins, its headings, and its rows of totals. Nothing here knows the dice."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise

from dicelib import DiceError
from dicelib.topics.rolls.cells import MISSING, Cell, Row, as_face, filled, is_run, is_value, meaning, numbers_in
from dicelib.topics.rolls.files import MAX_CELLS, TOO_LARGE
from dicelib.topics.rolls.lines import TYPED, Line, lines_of

MAX_COLUMNS = 1100
MAX_TABLES = 5000


@dataclass
class Table:
    line: int
    separator: str
    titles: list[Line]
    header: Row = ()
    rows: list[Row] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # The line of each row or, if the table was turned, each column.
    totals: list[Line] = field(default_factory=list)
    turned: bool = False

    @cached_property
    def columns(self) -> list[Row]:
        return list(zip(*self.rows, strict=True))

    @property
    def kind(self) -> str:
        """What a word on its own above the table says that the numbers are."""
        words = [str(filled(title.cells)[0]).lower() for title in self.titles if len(filled(title.cells)) == 1]
        if "count" in map(meaning, words):
            return "counts"
        return "rolls" if "rolls" in words else ""

    def heading(self, column: int) -> Cell:
        return self.header[column] if column < len(self.header) else ""

    def name_of(self, column: int) -> str:
        if self.heading(column) != "":
            return f"“{str(self.heading(column))[:30]}”"
        return f"line {self.lines[column]}" if self.turned else f"column {column + 1}"


def tables_in(text: str, in_blocks: bool) -> list[Table]:
    """Each table, with the lines of words above it. Words at the very end make a table with no rows."""
    tables = []
    titles: list[Line] = []
    body: list[Line] = []
    for line, following in pairwise(chain(lines_of(text), [Line(0, ("",), "")])):
        if body and _ends_table(line, following, body, titles, in_blocks):
            tables.append(_table(titles, body))
            titles, body = [], []
            if len(tables) > MAX_TABLES:
                raise DiceError(f"That is more than {MAX_TABLES:,} separate tables.")
        if not body and _is_a_bad_first_roll(line, following, titles):
            body.append(Line(line.number, (" ".join(map(str, line.cells)),), ""))
        elif body or _faces_along(line) or _is_a_first_row(line, following, titles):
            body.append(line)
        else:
            titles.append(line)
    if body:
        return [*tables, _table(titles, body)]
    return [*tables, Table(titles[0].number, "", titles)] if titles else tables


def _is_a_bad_first_roll(line: Line, following: Line, titles: list[Line]) -> bool:
    """Words at the top of a column that already has its heading."""
    if not titles or line.after_gap or is_value(line.cells[0]) or meaning(line.cells[0]) or not following.has_values:
        return False
    is_a_column = titles[-1].separator == following.separator == "" and line.separator in ("", " ")
    return is_a_column and following.number > 0 and meaning(titles[-1].cells[0]) == "rolls"


def _is_a_first_row(line: Line, following: Line, titles: list[Line]) -> bool:
    """A line with a number is, unless it is a title. So is one like "Ana,absent" under "Name,Roll"."""
    if line.has_values:
        return not _is_numbered_title(line, following, titles)
    if not titles or len(filled(titles[-1].cells)) < 2 or not titles[-1].separator == line.separator != ":":
        return False
    is_a_heading = str(line.cells[0])[:1] in ("", "(", "[") or any(map(meaning, line.cells))
    return not is_a_heading and any(meaning(heading) in ("rolls", "count") for heading in titles[-1].cells)


def _is_numbered_title(line: Line, following: Line, titles: list[Line]) -> bool:
    """A line like "Experiment 3", that is neither under headings nor above a line of its own shape."""
    if line.separator == TYPED or len(filled(line.cells)) != 2 or line.cells[0] == "" or is_value(line.cells[0]):
        return False
    if not str(filled(line.cells)[1])[0].isdigit():
        return False
    above = titles[-1] if titles else line
    if not above.has_values and len(filled(above.cells)) > 1 and above.separator == line.separator:
        return False
    if meaning(line.cells[0]) == "aside" or not following.has_values or is_value(following.cells[0]):
        return True
    return following.number > 0 and (following.separator != line.separator or len(filled(following.cells)) > 2)


def could_be_one_roll(title: Line, table: Table, is_first: bool) -> bool:
    """A line like "Ben 6" above named rolls is surely a title only at the very top, in a style of its own."""
    if not title.has_values or table.header or not table.rows or is_value(table.rows[0][0]):
        return False
    return not is_first or title.separator == table.separator


def has_unclear_headings(table: Table) -> bool:
    """Spaces do not show where one heading of "Red roll Blue roll" ends."""
    if table.separator != " " or table.header or not table.titles or table.titles[-1].has_values:
        return False
    words = _spaced_headings(str(table.titles[-1].cells[0]))
    return len(words) > len(table.columns) and any(map(meaning, words[1:]))


def _faces_along(line: Line) -> bool:
    """Whether a line is like "Group,1,2,3,4,5,6" or "Ones,Twos,Threes"."""
    label = meaning(line.cells[0])
    numbers = numbers_in(line.cells if line.has_values else tuple(map(as_face, line.cells)))
    goes_up = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    if line.separator == TYPED:
        return goes_up and label == "face"
    return is_run(numbers) or (goes_up and (label in ("group", "face") or not line.has_values))


def _is_total(line: Line) -> bool:
    """A row like "Total,60" or "Mean: 3.4". With more than one number after a colon, it is a group."""
    if line.separator == TYPED and (len(line.cells) != 2 or "=" in str(line.cells[1])):
        return False
    label = line.cells[0] if line.cells[0] != "" else filled(line.cells)[0]
    return isinstance(label, str) and meaning(label) in ("total", "average") and not _faces_along(line)


def _ends_table(line: Line, following: Line, body: list[Line], titles: list[Line], in_blocks: bool) -> bool:
    """A table ends at a new heading, or where the shape of its lines changes. A block ends at a blank line, too."""
    first, above = body[0], body[-1]
    if line.after_gap and (in_blocks or not line.has_values or _faces_along(line)):
        return True
    if not line.has_values:
        return _is_heading(line, first, following)
    if line.separator == first.separator == TYPED or _is_total(line):
        return False
    is_another_width = len(line.cells) not in (len(first.cells), len(above.cells))
    is_pasted = in_blocks or first.separator == "\t"  # Pasted cells make a rectangle.
    if line.separator != first.separator:
        if line.after_gap or line.separator not in ("", " ") or first.separator in (TYPED, ":"):
            return True
        is_under_names = bool(titles) and len(titles[-1].cells) > 1 and not any(map(meaning, titles[-1].cells))
        return following.separator == line.separator and (is_pasted or not is_under_names)  # One short row is a slip.
    if is_another_width:
        return line.after_gap or (is_pasted and line.separator != " " and len(following.cells) == len(line.cells))
    if line.cells[0] != first.cells[0] or len(line.cells) == 1:
        return False
    if line.cells == first.cells and is_run(numbers_in(line.cells)):  # The faces along the top, once more.
        return True
    return not titles and len(body) <= MAX_COLUMNS and is_run(numbers_in(tuple(each.cells[0] for each in body)))


def _is_heading(line: Line, first: Line, following: Line) -> bool:
    """Whether words begin a new table, and are not just a bad row, such as "x" or "Ana,absent"."""
    if (line.separator, len(line.cells)) != (first.separator, len(first.cells)) or line.separator == ":":
        is_name_alone = line.separator == "" and first.separator in ("\t", ";", ",") and not is_value(first.cells[0])
        return not (is_name_alone and len(following.cells) == len(first.cells) and not meaning(following.cells[0]))
    if line.separator == "" and following.separator not in ("", TYPED):
        return True
    over_numbers = {cell for cell, value in zip(line.cells, first.cells, strict=True) if is_value(value)} - {""}
    return len(over_numbers) > 1 or any(map(meaning, over_numbers))


def _table(titles: list[Line], body: list[Line]) -> Table:
    table = Table((titles or body)[0].number, body[0].separator, list(titles))
    top = body[0].cells
    has_headings = bool(titles) and len(filled(titles[-1].cells)) >= len(top) - 1 > 1
    if len(body) > 1 and _faces_along(body[0]) and not has_headings:
        if meaning(top[0]) in ("", "group", "die") or not is_value(body[1].cells[0]):
            return _turned(table, body)
        table.header, body = top, body[1:]  # The faces are down the side, and the groups are called 1, 2, 3.
    for line in body:
        if _is_total(line):
            table.totals.append(line)
        else:
            table.rows.append(line.cells)
            table.lines.append(line.number)
    width = max(map(len, table.rows), default=0)
    if width > MAX_COLUMNS or (table.separator == " " and table.rows and not is_value(table.rows[0][0])):
        table.rows = [("", *row) if is_value(row[0]) else row for row in table.rows]  # Rows with no name get a blank.
        width = max(map(len, table.rows))
    if width > MAX_COLUMNS:
        table.separator = TYPED  # Rows as long as these can only be lists.
    if table.separator != TYPED:
        table.header = table.header or _take_header(table, width)
        table.rows = _rectangle(table.rows, max(width, len(table.header)), table.separator)
    return table


def _rectangle(rows: list[Row], width: int, separator: str) -> list[Row]:
    if width * len(rows) > MAX_CELLS:
        raise DiceError(TOO_LARGE)
    blank = "" if separator in ("\t", ";", ",") else MISSING  # Spaces do not show which cell is empty.
    return [row + (MISSING if len(row) == 1 and is_value(row[0]) else blank,) * (width - len(row)) for row in rows]


def _take_header(table: Table, width: int) -> Row:
    """The last line of words that could head the columns. A line of units in brackets could not."""
    is_one_column = all(len(filled(row)) == 1 for row in table.rows)
    for title in reversed(table.titles):
        cells = title.cells
        if title.separator == "" and width > 1:
            words = _spaced_headings(str(cells[0]))
            cells = words if len(words) == width else cells
        headings = filled(cells)
        is_remark = title.separator == ":" and not all(map(meaning, headings))
        if title.has_values or is_remark or str(headings[0])[0] in "([":
            continue
        if len(headings) > 1 or is_one_column or cells[0] == "":
            table.titles.remove(title)
            return cells
    return ()


def _spaced_headings(text: str) -> Row:
    """The words of a line like "Face Ana Ben". A title, such as "Lucky green cube" or "Dice Rolls", gives none."""
    words = tuple(re.findall(r"\S+(?: \d+[A-Z]?\b)?", text))
    is_a_sentence = text == text.capitalize() != text.title() and not all(map(meaning, words))
    is_about_dice = re.search(r"(?i) (die|dice|rolls|results|experiment)$", text) and meaning(words[0]) != "face"
    return () if is_a_sentence or is_about_dice else words


def _turned(table: Table, body: list[Line]) -> Table:
    """A table with its faces along the top, turned so that they run down the side."""
    top, *rows = (line.cells for line in body)
    top = tuple(map(as_face, top))
    if table.separator == " " and is_value(top[0]) and not is_value(rows[0][0]):
        top = ("", *top)
    if len(rows) > MAX_COLUMNS:
        raise DiceError(f"A table with its faces along the top can have at most {MAX_COLUMNS:,} rows.")
    columns = list(zip(*_rectangle([top, *rows], max(map(len, [top, *rows])), table.separator), strict=True))
    labels = [("", *column[1:]) for column in columns if meaning(column[0]) in ("group", "die")]
    labels = labels or [column for column in list(filter(filled, columns))[:1] if not is_value(column[0])]
    table.header = tuple(" ".join(map(str, filled(cells))) for cells in zip(*labels, strict=True))
    unlabelled = [column for column in columns if column not in labels and not meaning(column[0])]
    table.rows = [column for column in unlabelled if any(map(is_value, column))]
    table.totals = [Line(0, cells, "") for cells in columns[1:] if meaning(cells[0]) == "total"]
    table.lines, table.turned, table.separator = [line.number for line in body], True, "\t"
    return table
