"""The faces of the dice, and which cells can be rolls of them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from dicelib import DiceError, Die, dice
from dicelib.parsing.text import quoted
from dicelib.topics.rolls.cells import MISSING, UNSAVED, Cell, as_cell, is_value

MAX_RESULTS = 1000


@lru_cache(maxsize=16)
def die_to_read(expression: str) -> Die:
    """The dice of an expression such as "2d6", provided that their rolls can be written down and counted."""
    sides = re.fullmatch(r"d?(\d+)", expression.strip())  # "20" is a d20.
    die = dice(f"d({sides[1]})" if sides else expression)
    if not all(isinstance(outcome, int) for outcome in die.outcomes):
        raise DiceError("Rolls can be counted only for dice whose results are whole numbers.")
    if not 2 <= len(die.outcomes) <= MAX_RESULTS:
        raise DiceError(f"Rolls can be counted only for dice with 2 to {MAX_RESULTS:,} different results.")
    return die


class Faces:
    def __init__(self, faces: Iterable[int]):
        self.all = frozenset(faces)
        self.lowest, self.highest = min(self.all), max(self.all)
        self.is_one_die = self.lowest == 1 and self.highest == len(self.all)

    def __len__(self) -> int:
        return len(self.all)

    def could_be(self, expression: str) -> bool:
        """Whether these are the faces of some dice. They could be, if we do not know those dice."""
        try:
            return set(die_to_read(expression).outcomes) == self.all
        except DiceError:
            return True

    def marked(self, cell: Cell) -> Cell:
        """The 0 on a d10, and the 00 on a d100, is the top face."""
        return self.highest if cell == 0 and self.is_one_die and self.highest in (10, 100) else cell

    def rolls_in(self, cell: Cell) -> list[Cell]:
        """One roll, or several: "3 5 1", "3,5,1" or, for a small die, five or more digits run together."""
        if cell in ("", MISSING):
            return []
        if self.highest < 10 and re.fullmatch(r"\d{5,}", str(cell)) and set(map(int, str(cell))) <= self.all:
            return list(map(int, str(cell)))
        if isinstance(cell, str) and is_value(cell) and not re.fullmatch(r"\d+,\d+", cell):  # That is a decimal.
            return [self.marked(as_cell(part)) for part in re.findall(r"[^\s,;]+", cell)]
        return [self.marked(cell)]

    def could_be_rolls(self, cell: Cell) -> bool:
        return self.all.issuperset(self.rolls_in(cell))

    def complaint(self, face: Cell, times: Cell) -> str:
        """Why a face, with how often it came up, cannot be counted."""
        bad = times if face in self.all else face
        shown = quoted(str(bad), 24)
        if UNSAVED in (face, times):
            return "a formula has no saved value, so open the workbook in a spreadsheet and save it again"
        if MISSING in (face, times):
            return "a count is missing" if times == MISSING else "a cell is missing"
        if face == "":
            return "a count has no face beside it"
        if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", str(bad)):
            return f"{shown} could be {float(bad):g} or {str(bad).replace('.', '')}, so write it without the point"
        if face in self.all:
            return f"{shown} cannot be a count, which is a whole number from 0 up"
        possible = f"{self.lowest} to {self.highest}"
        if self.highest - self.lowest >= len(self):
            possible = f"some numbers from {possible}"
        if str(face).isdigit() and len(str(face)) > 2 and self.highest < 10:
            possible += ", so put spaces between the rolls"
        return f"{shown} cannot be a roll, because the dice give {possible}"
