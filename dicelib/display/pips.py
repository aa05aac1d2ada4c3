"""The faces of dice, and other shapes with rounded corners."""

from collections.abc import Iterable, Sequence
from math import cos, sin

import numpy as np

from dicelib.display.geometry import circle
from dicelib.display.marks import Colours, Mark, Polygons
from dicelib.display.style import INK, WHITE
from dicelib.topics import markings

CORNERS = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 4, axis=0)
ARCS = circle(0, 0, 1)[[12 * corner + 4 * step for corner in range(4) for step in range(4)]]
PIP = circle(0, 0, 1)[::3]


def rounded_box(x: float, y: float, width: float, height: float) -> np.ndarray:
    """A rectangle centred on (x, y), with its corners rounded like a card's."""
    radius = 0.14 * min(width, height)
    return CORNERS * (width / 2 - radius, height / 2 - radius) + radius * ARCS + (x, y)


def pipped_faces(
    faces: Iterable[tuple[float, float, int]], size: float, colour: Colours = WHITE, turns: Sequence[float] = ()
) -> list[Mark]:
    """Faces with up to nine pips, each given as (x, y, number of pips), and each turned by an angle in radians."""
    squares, pips = [], []
    for index, (x, y, face) in enumerate(faces):
        turn = turns[index] if turns else 0
        turning = size * np.array([[cos(turn), sin(turn)], [-sin(turn), cos(turn)]])
        squares.append(rounded_box(0, 0, 1, 1) @ turning + (x, y))
        spots = markings.pips(face)
        pips += [0.09 * size * PIP + centre for centre in 0.26 * np.reshape(spots, (-1, 2)) @ turning + (x, y)]
    return [Polygons(squares, edge=INK, colour=colour), Polygons(pips, colour=INK)]
