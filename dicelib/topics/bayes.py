"""Reasoning backwards from evidence: two-way tables, Bayes' rule, and the three doors."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from dicelib import DiceError, Die, d

Cause = TypeVar("Cause")


@dataclass(frozen=True)
class TwoWayTable:
    """Counts of things that are sorted in two ways at once. No row has the same name as a column.

    >>> TITANIC.count("crew"), TITANIC.count("crew", "survived"), TITANIC.chance("crew", given="survived")
    (885, 212, Fraction(212, 711))
    """

    rows: Sequence[str]
    columns: Sequence[str]
    counts: Sequence[Sequence[int]]

    def count(self, *names: str) -> int:
        """How many belong to all the rows and columns that are named. With no names, that is everything."""
        found = 0
        for row, counts in zip(self.rows, self.counts, strict=True):
            for column, count in zip(self.columns, counts, strict=True):
                if set(names) <= {row, column}:
                    found += count
        return found

    def chance(self, name: str, given: str | None = None) -> Fraction:
        if given is None:
            return Fraction(self.count(name), self.count())
        return Fraction(self.count(name, given), self.count(given))

    def expected(self, row: str, column: str) -> Fraction:
        """The count that a cell would have if its row and its column were independent."""
        return self.count(row) * self.chance(column)

    def transposed(self) -> "TwoWayTable":
        return TwoWayTable(self.columns, self.rows, list(zip(*self.counts, strict=True)))

    def with_totals(self) -> list[list[str]]:
        """The table as it is printed, a line at a time."""
        lines = [["", *self.columns, "total"]]
        for row, counts in zip(self.rows, self.counts, strict=True):
            lines.append([row, *(f"{count:,}" for count in [*counts, sum(counts)])])
        totals = [*map(self.count, self.columns), self.count()]
        return [*lines, ["total", *(f"{total:,}" for total in totals)]]


# The British Board of Trade's counts, from Dawson (1995), as R's data set Titanic has them.
FATES = ("survived", "died")
TITANIC = TwoWayTable(
    ("first class", "second class", "third class", "crew"), FATES, [(203, 122), (118, 167), (178, 528), (212, 673)]
)
TITANIC_BY_SEX = TwoWayTable(("female", "male"), FATES, [(344, 126), (367, 1364)])
TITANIC_BY_AGE = TwoWayTable(("child", "adult"), FATES, [(57, 52), (654, 1438)])

# Students at the University of Delaware, from Snee (1974), as R's data set HairEyeColor has them.
HAIR_AND_EYES = TwoWayTable(
    ("black hair", "brown hair", "red hair", "blond hair"),
    ("brown eyes", "blue eyes", "hazel eyes", "green eyes"),
    [(68, 20, 15, 5), (119, 84, 54, 29), (26, 17, 14, 14), (7, 94, 10, 16)],
)

# Two departments at Berkeley in 1973, from Bickel, Hammel and O'Connell (1975), as R's UCBAdmissions has them.
BERKELEY = {
    "A": TwoWayTable(("men", "women"), ("admitted", "rejected"), [(512, 313), (89, 19)]),
    "F": TwoWayTable(("men", "women"), ("admitted", "rejected"), [(22, 351), (24, 317)]),
}


def posterior(prior: Mapping[Cause, Fraction], likelihood: Mapping[Cause, Fraction]) -> dict[Cause, Fraction]:
    """Bayes' rule: the chance of each cause, given evidence that each would produce with some likelihood."""
    products = {cause: prior[cause] * likelihood[cause] for cause in prior}
    total = sum(products.values())
    if total == 0:
        raise DiceError("None of the possible causes could have given that evidence.")
    return {cause: product / total for cause, product in products.items()}


def beliefs(bag: Sequence[int], rolls: Iterable[int]) -> list[dict[int, Fraction]]:
    """The chance of each kind of die in a bag, before one of them is rolled and after each of its rolls.

    >>> beliefs([6, 12], [6])[-1]
    {6: Fraction(2, 3), 12: Fraction(1, 3)}
    """
    history = [{sides: Fraction(bag.count(sides), len(bag)) for sides in bag}]
    for roll in rolls:
        prior = history[-1]
        history.append(posterior(prior, {sides: d(sides).p(roll) for sides in prior}))
    return history


def chance_ill(base_rate: Fraction, caught: Fraction, false_alarms: Fraction) -> Fraction:
    """The chance of an illness given a positive test, if those shares of the ill and of the well test positive."""
    return posterior({"ill": base_rate, "well": 1 - base_rate}, {"ill": caught, "well": false_alarms})["ill"]


DOORS = (1, 2, 3)
# Given the car's door and the player's, a host lists the doors that he may open. Each is equally likely.
Host = Callable[[int, int], list[int]]


def knowing_host(car: int, picked: int) -> list[int]:
    """He shows a goat behind another door."""
    return [door for door in DOORS if door not in (car, picked)]


def guessing_host(car: int, picked: int) -> list[int]:
    """He opens another door, and may show the car."""
    return [door for door in DOORS if door != picked]


def sly_host(car: int, picked: int) -> list[int]:
    """He tempts a player who has the car, and opens the door of one who has not."""
    return knowing_host(car, picked) if picked == car else [picked]


def switching_wins(host: Host) -> Fraction:
    """The chance that the car is behind door 2, when you have picked door 1 and he has shown a goat behind door 3."""
    games = Die(DOORS).then(lambda car: Die([(car, opened) for opened in host(car, 1)]))
    return games.given([(1, 3), (2, 3)]).p((2, 3))
