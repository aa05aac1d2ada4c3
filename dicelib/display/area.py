"""Two independent rolls as a square in which area is chance."""

from collections.abc import Mapping
from itertools import accumulate, product
from typing import TypeVar

from dicelib.display.geometry import box
from dicelib.display.marks import Labels, Polygons
from dicelib.display.panels import Diagram
from dicelib.display.style import GREY, WHITE

Outcome = TypeVar("Outcome")
Chances = dict[str, float]  # from the name of each outcome to its chance


def strips(weights: Mapping[Outcome, float]) -> dict[Outcome, tuple[float, float]]:
    """The middle and the width of each outcome's strip, when the strips share a length of 1."""
    whole, ends = sum(weights.values()), accumulate(weights.values())
    return {x: ((end - weights[x] / 2) / whole, weights[x] / whole) for x, end in zip(weights, ends, strict=True)}


def area_square(down: Chances, across: Chances, looks: dict[tuple[str, str], tuple[str, str]]) -> Diagram:
    """A row for each outcome of one roll and a column for each of the other. `looks` colours and names some cells."""
    xs = {name: middle for name, (middle, _) in strips(across).items()}
    ys = {name: 1 - middle for name, (middle, _) in strips(down).items()}
    cells = list(product(down, across))
    shapes = [box(xs[b], ys[a], across[b], down[a]) for a, b in cells]
    named = [(a, b) for a, b in looks if min(down[a], across[b]) >= 0.1]
    top, side = ([name for name, chance in roll.items() if chance >= 0.045] for roll in (across, down))
    marks = [
        Polygons(shapes, edge=GREY, width=0.7, colour=[looks[cell][0] if cell in looks else WHITE for cell in cells]),
        Labels([xs[b] for _, b in named], [ys[a] for a, _ in named], [looks[cell][1] for cell in named], 11),
        Labels([xs[b] for b in top], [1.055] * len(top), top, 9, bold=True),
        Labels([-0.05] * len(side), [ys[a] for a in side], side, 9, bold=True),
    ]
    return Diagram((-0.1, 1.02), (-0.03, 1.1), marks)
