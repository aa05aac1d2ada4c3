"""What the rules can ask about a column."""

from functools import cached_property
from itertools import pairwise

from dicelib.topics.rolls.cells import MISSING, as_face, filled, filled_down, is_value, meaning, numbers_in
from dicelib.topics.rolls.faces import Faces
from dicelib.topics.rolls.tables import Table

SAVED_TALLY = ("Dice", "Group", "Result", "Count")


class Column:
    def __init__(self, table: Table, index: int, faces: Faces):
        self.index, self.heading, self.cells = index, table.heading(index), table.columns[index]
        self.says, self.faces = meaning(self.heading), faces
        self.values, self.different = filled(self.cells), set(self.cells) - {"", MISSING}
        are_labelled = all(as_face(cell) != cell for cell in self.different)  # As "1s" and "2s" are.
        self.numbers = numbers_in(tuple(map(as_face, self.cells)) if are_labelled else self.cells)
        self.has_words = not all(map(is_value, self.different))
        has_digits = any(is_value(cell) and str(cell)[0].isdigit() for cell in self.different)
        self.is_numeric = has_digits or bool(self.numbers) or (bool(self.different) and not self.has_words)

    @cached_property
    def has_a_face(self) -> bool:
        return any(map(self.faces.could_be_rolls, self.different))

    @cached_property
    def has_only_faces(self) -> bool:
        return all(map(self.faces.could_be_rolls, set(self.numbers)))

    @cached_property
    def counts_up(self) -> bool:
        """Whether it goes 1, 2, 3 or 0, 1, 2, perhaps starting again for each die."""
        if len(self.numbers) < 2 or self.numbers[0] not in (0, 1):
            return False
        return all(b == a + 1 or (b == self.numbers[0] and a > 3) for a, b in pairwise(self.numbers))

    @property
    def is_sorted(self) -> bool:
        return self.numbers in (sorted(self.numbers), sorted(self.numbers, reverse=True))

    def has_no_repeats(self, labels: list["Column"]) -> bool:
        """Whether no group has the same cell twice."""
        rows = zip(self.cells, *(filled_down(label.cells) for label in labels), strict=True)
        return len({row for row in rows if row[0] != ""}) >= len(self.values)


def headed(columns: list[Column], *meanings: str) -> list[Column]:
    return [column for column in columns if column.says in meanings]


def without(columns: list[Column], others: list[Column]) -> list[Column]:
    return [column for column in columns if column not in others]


def not_aside(columns: list[Column]) -> list[Column]:
    return without(columns, headed(columns, "aside", "share", "average"))
