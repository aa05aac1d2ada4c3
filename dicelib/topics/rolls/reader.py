"""From tables to each group's counts, with every value checked."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dicelib import DiceError
from dicelib.engine.wording import counted, listed
from dicelib.parsing.text import quoted
from dicelib.topics.rolls.cells import Cell, as_cell, as_count, filled, is_value, meaning, numbers_in
from dicelib.topics.rolls.columns import SAVED_TALLY
from dicelib.topics.rolls.entries import Entry, table_entries, typed_entries
from dicelib.topics.rolls.faces import Faces
from dicelib.topics.rolls.files import text_of
from dicelib.topics.rolls.lines import TYPED, Line
from dicelib.topics.rolls.roles import Roles, describe, parse_roles, roles_text
from dicelib.topics.rolls.rules import readings
from dicelib.topics.rolls.tables import Table, could_be_one_roll, has_unclear_headings, tables_in

MAX_GROUPS = 1000
MAX_ROLLS = 10**12
MAX_PROBLEMS = 100
UNNAMED = "Unnamed"
COUNTS = "a table of counts"


def group_key(name: str) -> str:
    """What two spellings of one name, such as "Ana" and "ana.", have in common."""
    return name.casefold().rstrip(".")


class Reading(NamedTuple):
    """How a table was read. It has no roles if several readings fit, or none."""

    table: Table
    roles: Roles
    options: list[Roles]

    @property
    def question(self) -> str:
        ways = ", or ".join(describe(self.table, roles) for roles in self.options)
        return f"The table at line {self.table.line} could be {ways}"


@dataclass
class Rolls:
    """What was read. A group with no name is called ""."""

    faces: Faces
    groups: dict[str, Counter[int]] = field(default_factory=dict)
    readings: list[Reading] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    dice: dict[str, bool] = field(default_factory=dict)  # Each kind that is named, and whether it is the one read.
    notes: list[str] = field(default_factory=list)  # What was left out on purpose, such as a totals row.
    problems: list[str] = field(default_factory=list)  # What could not be counted, and on which line.
    warnings: list[str] = field(default_factory=list)  # Totals that disagree with what was counted.
    _spellings: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def counts(self) -> dict[int, int]:
        """All groups together. A face that never came up is there too, with 0."""
        pooled = sum(self.groups.values(), Counter[int]())
        return {face: pooled[face] for face in sorted(self.faces.all)}

    @property
    def total(self) -> int:
        return sum(group.total() for group in self.groups.values())

    @property
    def doubts(self) -> list[Reading]:
        return [reading for reading in self.readings if not reading.roles]

    @property
    def named_dice(self) -> list[str]:
        """The kinds of dice in the text, provided that it gives one for every roll."""
        return [] if "" in self.dice else list(self.dice)

    @property
    def is_saved_tally(self) -> bool:
        return [reading.table.header for reading in self.readings] == [SAVED_TALLY]

    @property
    def reading(self) -> str:
        """How the input was understood, so that a person can check it."""
        form = " and ".join(sorted(self.kinds))
        groups = f" in {len(self.groups):,} groups" if len(self.groups) > 1 else ""
        return " ".join(
            [f"Read {counted(self.total, 'roll')}{groups} from {form}.", *self.notes[:6], *self.warnings[:3]]
        )

    def check(self) -> None:
        """Raise DiceError unless everything could be counted."""
        if self.doubts:
            first = self.doubts[0]
            choices = listed((f'columns="{roles_text(roles)}"' for roles in first.options), last="or")
            raise DiceError(f"{first.question}: say which, with {choices}.")
        if len(self.problems) > 1:
            raise DiceError(self.problems[0].removesuffix(".") + " (and it is not the only problem).")
        if self.problems:
            raise DiceError(self.problems[0])
        if not self.total and self.named_dice and not any(self.dice.values()):
            raise DiceError(f"There are no rolls of these dice here, only of {_some(self.named_dice)}.")
        if not self.total:
            raise DiceError("There are no rolls here: give a list such as 3 6 1 4, or each face with its count.")

    def add(self, entry: Entry) -> None:
        """Count an entry, or note what is wrong with it."""
        line, name, face, times, kind = entry
        kind = re.sub("^1?[dD]", "d", kind)
        if kind not in self.dice:
            self.dice[kind] = self.faces.could_be(kind)
        if not self.dice[kind] or (times == 0 and isinstance(face, int)):
            return
        if isinstance(face, int) and face in self.faces.all and isinstance(times, int) and times > 0:
            name = self._spellings.setdefault(group_key(name), name)
            self.groups.setdefault(name, Counter())[face] += times
        elif len(self.problems) < MAX_PROBLEMS:
            self.problems.append(f"Line {line}: {self.faces.complaint(face, times)}.")
        if len(self.groups) > MAX_GROUPS:
            raise DiceError(f"There are more than {MAX_GROUPS:,} groups.")


def read_rolls(
    source: str | bytes,
    faces: Iterable[int],
    kind: str = "",
    strict: bool = True,
    columns: str | Callable[[Table], str] = "",
    in_blocks: bool = False,
) -> Rolls:
    """Read text, or the bytes of a text file or an .xlsx workbook.

    `kind` is "rolls" or "counts" where the numbers could be either, and `columns`, such as "skip,rolls", says what
    each column holds. A bad value or a doubt raises DiceError; with strict=False it is listed and the rest is counted.
    Text `in_blocks` was pasted piece by piece, so a blank line ends a table.

    >>> read_rolls("3 1 3 4 3", range(1, 5)).counts
    {1: 1, 2: 0, 3: 3, 4: 1}
    """
    if kind not in ("", "rolls", "counts"):
        raise DiceError(f"The kind of input is “rolls” or “counts”, not “{kind}”.")
    rolls = Rolls(Faces(faces))
    tables = tables_in(text_of(source), in_blocks)
    has_numbered_groups = any(t.separator == TYPED and any(str(row[0]).isdecimal() for row in t.rows) for t in tables)
    for table in tables:
        name = _take_titles(rolls, table, tables)
        try:
            if table.rows:
                chosen = columns if isinstance(columns, str) else columns(table)
                is_numbered = has_numbered_groups and table.separator == ":"
                _read_table(rolls, table, name, chosen, "rolls" if is_numbered else kind)
        except DiceError as error:
            rolls.problems.append(str(error))
        rolls.notes += _left_out([line for line in table.totals if line.number], "totals")
    if others := [kind for kind, is_read in rolls.dice.items() if not is_read]:
        rolls.notes.append(f"There are also rolls of {_some(others)}, which are not counted with these.")
    if rolls.total > MAX_ROLLS:
        raise DiceError(f"That is more than {MAX_ROLLS:,} rolls: check the counts.")
    if strict:
        rolls.check()
    return rolls


def _take_titles(rolls: Rolls, table: Table, tables: list[Table]) -> str:
    """Say which lines above a table are left out. One that tells it from other tables is its name instead."""
    titles = [title for title in table.titles if len(filled(title.cells)) > 1 or not meaning(filled(title.cells)[0])]
    names = [title for title in titles if not meaning(filled(title.cells)[0])]
    name = ""
    if table.rows and names and len(filled(names[-1].cells)) == 1 and (len(tables) > 1 or names[-1].separator == ":"):
        name = str(filled(names[-1].cells)[0])
        titles.remove(names[-1])
    rolls.notes += _left_out(titles, "words")
    for title in names:
        if could_be_one_roll(title, table, is_first=table is tables[0]):
            advice = "could be a title or a name, so put “# ” before a title, or a colon after a name"
            rolls.problems.append(f"Line {title.number}: {quoted(str(title.cells[0]), 24)} {advice}.")
    return name


def _read_table(rolls: Rolls, table: Table, name: str, chosen: str, kind: str) -> None:
    roles: Roles = ()
    if table.separator == TYPED:
        entries = typed_entries(table, rolls.faces)
        is_counts = table.kind == "counts" or "=" in str(table.rows[0][-1])
    else:
        if has_unclear_headings(table):
            raise DiceError(f"Line {table.titles[-1].number}: put “# ” before a title, or use commas in a table.")
        _take_sums(table, rolls.faces)
        options = readings(table, rolls.faces, kind)
        if chosen:
            roles = parse_roles(chosen, len(table.columns))
        elif not options:
            raise DiceError(f"Line {table.line}: no column of this table holds rolls or counts.")
        elif len(options) == 1:
            roles = options[0]
            if "counts" in roles and meaning(table.heading(column := roles.index("counts"))) == "share":
                raise DiceError(f"Line {table.line}: a test needs the counts themselves, not {table.name_of(column)}.")
        rolls.readings.append(Reading(table, roles, options))
        if not roles:
            return
        entries, is_counts = table_entries(table, roles, rolls.faces), "counts" in roles
        if skipped := [table.name_of(i) for i, role in enumerate(roles) if role == "skip" and any(table.columns[i])]:
            rolls.notes.append(f"Left out {_some(skipped)}.")
        if len(roles) == 1 and table.header and not meaning(table.header[0]):
            rolls.notes.append(f"{table.name_of(0)} is read as a heading, not as a roll.")
        has_headings = any(reading.table.header for reading in rolls.readings)
        if not name and "" in rolls.groups and (is_counts or has_headings or COUNTS in rolls.kinds):
            name = f"Line {table.line}"  # Separate tables are not pooled, though the lines of a bare list are.
    rolls.kinds.add(COUNTS if is_counts else "a list")
    for entry in entries:
        rolls.add(entry if entry.group else entry._replace(group=name))
    if len(table.totals) == 1:
        rolls.warnings += _wrong_totals(table, roles)


def _take_sums(table: Table, faces: Faces) -> None:
    """A last row that adds up the rows above it is a row of totals, whatever it is called."""
    *above, last = table.rows
    could_be_sums = not is_value(last[0]) or (not faces.could_be_rolls(last[0]) and len(table.rows) != len(faces))
    if len(above) > 1 and could_be_sums:
        too_large = [i for i, cell in enumerate(last) if is_value(cell) and not faces.could_be_rolls(cell)]
        if too_large and all(as_count(last[i]) == _sum(row[i] for row in above) for i in too_large):
            table.totals.append(Line(0 if table.turned else table.lines.pop(), table.rows.pop(), table.separator))


def _sum(cells: Iterable[Cell]) -> int:
    return sum(numbers_in(tuple(map(as_count, cells))))


def _wrong_totals(table: Table, roles: Roles) -> Iterator[str]:
    """Check the totals of counts against their columns."""
    line, cells = table.totals[0].number, table.totals[0].cells
    if table.separator == TYPED:
        sums = {1: _sum(as_cell(str(cell).partition("=")[2]) for row in table.rows for cell in row[1:])}
    else:
        sums = {i: _sum(table.columns[i]) for i, role in enumerate(roles) if role == "counts"}
    for i, right in sums.items():
        if right and meaning(cells[0]) != "average" and i < len(cells) and _sum([cells[i]]) not in (0, right):
            yield f"Line {line or table.lines[i]} gives a total of {cells[i]}, but its numbers add up to {right:,}."


def _left_out(lines: list[Line], what: str) -> list[str]:
    numbers = _some(line.number for line in lines)
    return [f"{'Line' if len(lines) == 1 else 'Lines'} {numbers} left out as {what}."] if lines else []


def _some(names: Iterable[object]) -> str:
    return listed(names, last="and", most=9)
