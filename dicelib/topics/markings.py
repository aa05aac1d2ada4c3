"""The ways to mark a cube, counted by turning it in every possible way.

A face is named by the direction in which it points. A numbering lists the numbers on the six
faces in the order of FACES, in which opposite faces are neighbours.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

Vector = tuple[int, ...]
Numbering = tuple[int, ...]

FACES: tuple[Vector, ...] = ((0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0))
# That is top, bottom, front, back, right, left.

PIP_PAIRS = [(1, 1), (1, -1), (1, 0), (0, 1)]  # Each stands for two opposite pips.


def pips(number: int) -> list[Vector]:
    """Up to nine pips on a face whose centre is (0, 0). An odd number has one at the centre."""
    centre: list[Vector] = [(0, 0)] if number % 2 else []
    return centre + [(side * u, side * v) for u, v in PIP_PAIRS[: number // 2] for side in (1, -1)]


def _cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _dot(a: Vector, b: Vector) -> int:
    return sum(x * y for x, y in zip(a, b, strict=True))


# A rotation is fixed by which face comes to the front (6 ways) and which to the right (4 ways).
ROTATIONS = tuple((a, b, _cross(a, b)) for a in FACES for b in FACES if _dot(a, b) == 0)
# For each rotation, the place in FACES to which it takes each face.
MOVES = [[FACES.index(tuple(_dot(row, face) for row in rotation)) for face in FACES] for rotation in ROTATIONS]


def turns(numbering: Sequence[int]) -> list[Numbering]:
    """The 24 ways in which one numbered cube can sit on the table."""
    return [tuple(numbering[place] for place in move) for move in MOVES]


def standard_position(numbering: Sequence[int]) -> Numbering:
    """The same cube, turned so that its list of numbers comes first in dictionary order.

    >>> standard_position((6, 1, 2, 5, 3, 4))
    (1, 6, 2, 5, 4, 3)
    """
    return min(turns(numbering))


@cache
def numberings() -> tuple[Numbering, ...]:
    """Every different cube numbered 1 to 6, each in its standard position."""
    return tuple(sorted({standard_position(numbering) for numbering in permutations(range(1, 7))}))


def mirror_image(numbering: Sequence[int]) -> Numbering:
    """The cube seen in a mirror, in its standard position."""
    return standard_position((*numbering[:4], *reversed(numbering[4:])))


def seven_pairs(numbering: Sequence[int]) -> int:
    """How many pairs of opposite faces add up to 7."""
    return sum(numbering[place] + numbering[place + 1] == 7 for place in (0, 2, 4))


def handedness(numbering: Sequence[int], numbers: tuple[int, int, int] = (1, 2, 3)) -> int:
    """1 if three numbers run anticlockwise round a corner, -1 if clockwise, 0 if they share no corner."""
    first, second, third = (FACES[numbering.index(number)] for number in numbers)
    return _dot(_cross(first, second), third)


def pips_on(face: Vector, number: int, quarter_turn: bool) -> list[Vector]:
    """Where the pips of one face are, on a cube of side 4 centred on the origin. A quarter turn moves a 2, 3 or 6."""
    across = face[1:] + face[:1]
    up = _cross(face, across)
    spots = [(-v, u) for u, v in pips(number)] if quarter_turn else pips(number)
    return [tuple(2 * face[i] + u * across[i] + v * up[i] for i in range(3)) for u, v in spots]
