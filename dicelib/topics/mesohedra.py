"""Mesohedra: solids whose faces are equally far from one point, and fill equal solid angles there.

The solids here are carved round a ball of radius 1 at the origin, so the distances are equal from
the start, and the faces are tilted until the solid angles agree. A mesohedron is balanced if its
centre of gravity is the centre of the ball.
"""

from functools import cache
from math import cos, hypot, pi, radians, sin, sqrt

from dicelib.topics.almost_fair import rhombic_pyramid
from dicelib.topics.roots import root_between, root_near
from dicelib.topics.shapes import ring
from dicelib.topics.solids import Array, Solid, all_equal, from_planes

UP, DOWN, ORIGIN = (0, 0, 1), (0, 0, -1), (0, 0, 0)


def is_balanced_mesohedron(solid: Solid) -> bool:
    """Whether all faces have the same distance and solid angle from the centre of gravity."""
    return all_equal(solid.heights) and all_equal(solid.solid_angles)


def _tilted(n: int, tilt: float, twist: float = 0.0) -> Array:
    """The normals of n faces in a ring, each `tilt` degrees from straight up."""
    return ring(n, cos(radians(tilt)), sin(radians(tilt)), radians(twist))


def _spare_angle(solid: Solid, normal: Array | tuple[int, ...]) -> float:
    """How far the solid angle of the face pointing this way exceeds an equal share."""
    face = (solid.normals @ normal).argmax()
    return float(solid.solid_angles_from(ORIGIN)[face] - 4 * pi / len(solid.faces))


def ten_faced(tilt: float) -> Solid:
    """A square on top and below, and two rings of four trapezia tilted by `tilt` degrees from them."""
    return from_planes([UP, DOWN, *_tilted(4, tilt), *_tilted(4, 180 - tilt)])


@cache
def ten_faced_tilt() -> float:
    """The tilt in degrees that makes `ten_faced` a mesohedron."""
    return root_between(lambda tilt: _spare_angle(ten_faced(tilt), UP), 45, 85)


def seven_faced(upper: float, lower: float, twist: float) -> Solid:
    """A face on top and two rings of three, with the lower ring turned by `twist`. All in degrees."""
    return from_planes([UP, *_tilted(3, upper), *_tilted(3, lower, twist)])


def seven_faced_tilts(twist: float) -> tuple[float, float]:
    """The tilts of the two rings that make `seven_faced` a mesohedron, for a twist from 0 to 60."""

    def spare_angles(tilts: Array) -> list[float]:
        solid = seven_faced(tilts[0], tilts[1], twist)
        return [_spare_angle(solid, UP), _spare_angle(solid, _tilted(3, tilts[0])[0])]

    upper, lower = root_near(spare_angles, (75, 125))
    return float(upper), float(lower)


@cache
def seven_faced_mesohedron(twist: float) -> Solid:
    """The seven-faced mesohedron with this twist, balanced or not."""
    return seven_faced(*seven_faced_tilts(twist), twist)


@cache
def balancing_twist() -> float:
    """The twist in degrees at which the seven-faced mesohedron is balanced."""
    return root_between(lambda twist: seven_faced_mesohedron(twist).centroid[2], 0, 60)


def balanced_pyramid(stretch: float) -> Solid:
    """The rhombic pyramid with diagonals 2 and 2 * stretch whose faces are equally far from its centroid."""
    reach = stretch / hypot(1, stretch)  # from the middle of the base to its sides
    return rhombic_pyramid(1, stretch, sqrt(8) * reach)  # The centroid is a quarter of the way up.
