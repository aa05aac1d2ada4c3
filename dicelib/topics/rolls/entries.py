"""What a table says, once its columns have their roles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from dicelib import DiceError
from dicelib.topics.rolls.cells import (
    DICE,
    MISSING,
    Cell,
    Row,
    are_numbered_dice,
    as_cell,
    as_count,
    as_face,
    filled,
    filled_down,
    is_numbering,
    meaning,
    numbers_in,
)
from dicelib.topics.rolls.faces import Faces
from dicelib.topics.rolls.roles import Roles
from dicelib.topics.rolls.tables import Table


class Entry(NamedTuple):
    line: int
    group: str
    face: Cell
    times: Cell
    dice: str = ""  # Such as "d20", if the table says.


def typed_entries(table: Table, faces: Faces) -> Iterator[Entry]:
    """Lines like "Ana: 3 5 1 6=2"."""
    are_numbered = are_numbered_dice(row[0] for row in table.rows)
    for line, (label, *cells) in zip(table.lines, table.rows, strict=True):
        name, has_pairs = str(label), "=" in str(cells)
        says_counts = meaning(name) == "count" and not all(map(faces.could_be_rolls, cells))
        if not has_pairs and (table.kind == "counts" or (says_counts and len(cells) == len(faces))):
            yield from _in_order(line, name, cells, faces)
            continue
        if not has_pairs and len(cells) == 1 and is_numbering(name):
            name = ""
        dice = "" if has_pairs or are_numbered else _dice_in(name, faces)
        for cell, repeats in Counter(cells).items():
            face, equals, times = str(cell).partition("=")
            if equals:
                yield from repeat(Entry(line, name, faces.marked(as_cell(face)), as_cell(times)), repeats)
            else:
                yield from (Entry(line, name, roll, repeats, dice) for roll in faces.rolls_in(cell))


def table_entries(table: Table, roles: Roles, faces: Faces) -> Iterator[Entry]:
    def having(*wanted: str) -> dict[int, Row]:
        return {i: table.columns[i] for i, role in enumerate(roles) if role in wanted}

    if len({"rolls", "counts", "add"} & set(roles)) != 1 or roles.count("faces") > ("counts" in roles):
        raise DiceError(f"Line {table.line}: choose rolls, or dice to add, or counts with one column of faces.")
    groups, kinds = _labels(table, having("group")), _labels(table, having("dice"), "d")
    columns = having("rolls", "counts") or {roles.index("add"): _totals(list(having("add").values()), faces)}
    if "counts" in roles and "faces" not in roles and len(columns) > 1 and len(table.rows) != len(faces):
        for line, group, *counts in zip(table.lines, groups, *columns.values(), strict=False):
            yield from _in_order(line, group or ("" if len(groups) == 1 else f"Line {line}"), counts, faces)
        return
    listed = table.columns[roles.index("faces")] if "faces" in roles else repeat("")
    are_numbered = are_numbered_dice({*table.header, *groups})
    for i, cells in columns.items():
        heading = _column_name(table, i, roles)
        if "counts" in roles and "faces" not in roles:
            yield from _in_order(table.lines[0], heading, cells, faces)
            continue
        rows = list(zip(groups, kinds, listed, cells, strict=False))
        first_seen = dict(zip(reversed(rows), range(len(rows) - 1, -1, -1), strict=True))
        for (group, kind, face, cell), repeats in Counter(rows).items():
            line = table.lines[i if table.turned else first_seen[group, kind, face, cell]]
            name = ", ".join(filter(None, [group, heading]))
            if not kind and not are_numbered:
                kind = _dice_in(f"{group} {table.heading(i)}", faces)
            if cell == MISSING and "rolls" in roles[1:2] and table.separator != " " and roles[0] != "rolls":
                yield Entry(line, name, MISSING, 1)  # A number on its own, where a label should be.
            elif "counts" not in roles:
                yield from (Entry(line, name, roll, repeats, kind) for roll in faces.rolls_in(cell))
            elif filled((face, cell)):
                yield from repeat(Entry(line, name, faces.marked(as_face(face)), as_count(cell), kind), repeats)


def _labels(table: Table, columns: dict[int, Row], before_numbers: str = "") -> Sequence[str]:
    """A name for each row."""
    parts: list[list[str]] = []
    for i, cells in columns.items():
        prefix = before_numbers or f"{table.heading(i)} ".removeprefix("Group").lstrip()  # "Week 3", but just "3".
        names = {cell: f"{prefix}{cell}" if isinstance(cell, int) else cell for cell in set(cells) - {MISSING}}
        parts.append([names.get(cell, "") for cell in filled_down(cells)])
    return list(map(", ".join, zip(*parts, strict=True))) or [""] * len(table.rows)


def _column_name(table: Table, column: int, roles: Roles) -> str:
    """A heading names a group, unless it only says what the numbers are."""
    heading, role = table.heading(column), roles[column]
    if role == "add" or roles.count(role) == 1:
        return "" if role == "add" or meaning(heading) or "group" in roles else str(heading)
    if role == "counts":
        return str(heading) or table.name_of(column).capitalize()
    is_a_try = meaning(heading) == "rolls" or ("group" in roles and meaning(heading) != "die")
    return "" if is_a_try and not table.turned and not DICE.search(str(heading)) else str(heading)


def _totals(columns: list[Row], faces: Faces) -> Row:
    """Each row's sum. One that holds a slip is spelt out instead, so that it is reported."""
    # The dice may differ in size, but then their best rolls together cannot beat the highest total.
    could_differ = sum(max(numbers_in(column), default=0) for column in columns) <= faces.highest
    largest = faces.highest if could_differ else faces.highest / len(columns)
    totals: list[Cell] = []
    for dice in zip(*columns, strict=True):
        numbers = [number for number in numbers_in(dice) if 0 < number <= largest]
        spelt = " + ".join(str(cell) if filled((cell,)) else "?" for cell in dice) if filled(dice) else ""
        totals.append(sum(numbers) if len(numbers) == len(dice) else spelt)
    return tuple(totals)


def _dice_in(name: str, faces: Faces) -> str:
    """The "d20" of a name like "Red d20", where a single die is being tested."""
    found = DICE.search(name)
    return found[0] if found and faces.is_one_die else ""


def _in_order(line: int, name: str, cells: Sequence[Cell], faces: Faces) -> Iterator[Entry]:
    counts = cells if len(cells) == len(faces) else filled(tuple(cells))
    if len(counts) != len(faces):
        raise DiceError(f"Line {line}: for counts with no faces beside them, give all {len(faces)} in order.")
    return (Entry(line, name, face, as_count(times)) for face, times in zip(sorted(faces.all), counts, strict=True))
