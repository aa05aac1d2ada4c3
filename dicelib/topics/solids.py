"""Convex solids of uniform density, and everything about them that can be measured."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dicelib import DiceError
from dicelib.topics.hull import Array, hull

# Lengths that differ by less than this share of a solid's size are taken to be equal.
TOLERANCE = 1e-7


def _dot(a: Array, b: Array) -> Array:
    return (a * b).sum(axis=-1)


@dataclass(frozen=True, eq=False, repr=False)
class Solid:
    """A convex solid. Each face lists its vertices by number, anticlockwise as seen from outside.

    Measurements of faces are arrays with one entry for each face, in the order of `faces`.
    """

    vertices: Array
    faces: tuple[tuple[int, ...], ...]

    def __repr__(self) -> str:
        return f"Solid({len(self.faces)} faces, {len(self.edges)} edges, {len(self.vertices)} vertices)"

    def corners(self, face: int) -> Array:
        """The coordinates of one face's vertices, in order."""
        return self.vertices[list(self.faces[face])]

    @cached_property
    def sides(self) -> NDArray[np.intp]:
        """How many sides each face has."""
        return np.array([len(face) for face in self.faces])

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """Each edge once, as a pair of vertex numbers."""
        pairs = ((face[i - 1], face[i]) for face in self.faces for i in range(len(face)))
        return sorted((a, b) for a, b in pairs if a < b)

    @cached_property
    def edge_lengths(self) -> Array:
        starts, ends = self.vertices[np.transpose(self.edges)]
        return np.linalg.norm(ends - starts, axis=1)

    @cached_property
    def face_centres(self) -> Array:
        """The average of each face's vertices."""
        return np.array([self.corners(face).mean(axis=0) for face in range(len(self.faces))])

    @cached_property
    def _triangles(self) -> Array:
        """Three arrays of corners: each face is cut into one triangle for each side, from its centre."""
        starts = [vertex for face in self.faces for vertex in face]
        ends = [vertex for face in self.faces for vertex in face[1:] + face[:1]]
        centres = np.repeat(self.face_centres, self.sides, axis=0)
        return np.array([centres, self.vertices[starts], self.vertices[ends]])

    def _sum_by_face(self, per_triangle: Array) -> Array:
        return np.add.reduceat(per_triangle, np.cumsum(self.sides) - self.sides)

    @cached_property
    def _area_vectors(self) -> Array:
        a, b, c = self._triangles
        return self._sum_by_face(np.cross(b - a, c - a) / 2)

    @cached_property
    def areas(self) -> Array:
        return np.linalg.norm(self._area_vectors, axis=1)

    @cached_property
    def normals(self) -> Array:
        """The direction, of length 1, in which each face points."""
        return self._area_vectors / self.areas[:, None]

    def _cone_volumes(self, apex: Array) -> Array:
        """The volume of the tetrahedron that joins each triangle to `apex`."""
        a, b, c = self._triangles - apex
        return _dot(a, np.cross(b, c)) / 6

    @cached_property
    def volume(self) -> float:
        return float(self._cone_volumes(self.vertices[0]).sum())

    @cached_property
    def centroid(self) -> Array:
        """The centre of gravity."""
        apex = self.vertices[0]
        return self._cone_volumes(apex) @ (self._triangles.sum(axis=0) + apex) / (4 * self.volume)

    @cached_property
    def radius(self) -> float:
        """The distance from the centre of gravity to the farthest vertex."""
        return float(np.linalg.norm(self.vertices - self.centroid, axis=1).max())

    @cached_property
    def heights(self) -> Array:
        """How high the centre of gravity is when the solid lies on each face."""
        return _dot(self.face_centres - self.centroid, self.normals)

    def solid_angles_from(self, point: ArrayLike) -> Array:
        """The area of each face's shadow on a sphere of radius 1 round a lamp at `point`, inside."""
        corners = self._triangles - np.asarray(point)
        a, b, c = corners / np.linalg.norm(corners, axis=2, keepdims=True)
        halves = np.arctan2(_dot(a, np.cross(b, c)), 1 + _dot(a, b) + _dot(b, c) + _dot(c, a))
        return self._sum_by_face(2 * halves)

    @cached_property
    def solid_angles(self) -> Array:
        """The solid angle of each face, seen from the centre of gravity. They add up to 4 pi."""
        return self.solid_angles_from(self.centroid)

    @cached_property
    def stable(self) -> NDArray[np.bool_]:
        """Whether the solid can rest on each face: its centre of gravity must be over the inside."""
        _, starts, ends = self._triangles
        inward = np.cross(np.repeat(self.normals, self.sides, axis=0), ends - starts)
        outside = _dot(self.centroid - starts, inward) <= TOLERANCE * self.radius**2
        return self._sum_by_face(outside.astype(float)) == 0

    def dual(self) -> "Solid":
        """The solid with a vertex for each face of this one, and a face for each vertex.

        A face at distance h from the centre of gravity becomes a vertex at distance 1/h from the origin.
        """
        return from_points(self.normals / self.heights[:, None])


def _wrap(points: ArrayLike, problem: str) -> tuple[Array, dict[tuple[int, ...], Array]]:
    """The hull's vertices, and the plane of each face under the numbers of its vertices.

    Both are sorted, so that they do not depend on the order of the points or on how the hull was found.
    """
    try:
        cloud = np.asarray(points, dtype=float) @ np.eye(3)  # fails unless three columns
    except (ValueError, TypeError):
        raise DiceError(problem) from None
    if cloud.ndim != 2 or len(cloud) < 4 or not np.isfinite(cloud).all() or not (triangles := hull(cloud)):
        raise DiceError(problem)
    planes, corners = np.array(list(triangles.values())), cloud[np.unique(list(triangles))]
    size = np.ptp(corners, axis=0).max()
    corners = corners[np.lexsort((corners / size).round(6).T)]
    # Triangles whose planes touch the same corners make up one face.
    touches = np.abs(planes[:, :3] @ corners.T - planes[:, 3:]) < TOLERANCE * size
    faces = list({row.tobytes(): triangle for triangle, row in enumerate(touches)}.values())
    is_vertex = touches[faces].sum(axis=0) >= 3  # The other corners lie within an edge or a face.
    found = {tuple(np.flatnonzero(touches[face, is_vertex]).tolist()): planes[face] for face in faces}
    return corners[is_vertex], {face: found[face] for face in sorted(found)}


def _anticlockwise(vertices: Array, face: tuple[int, ...], normal: Array) -> tuple[int, ...]:
    """A face's vertices in order round it, from the first. Seen from there, the others fan out by under 180°."""
    spokes = vertices[list(face[1:])] - vertices[face[0]]
    (x, y, z), ahead = normal, spokes[0]
    left = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]) @ ahead  # np.cross, but far quicker
    angles = np.arctan2(spokes @ left, spokes @ ahead)
    return (face[0], *(face[1 + place] for place in np.argsort(angles)))


def from_points(points: ArrayLike) -> Solid:
    """The smallest convex solid that holds the points: wrap them in cling film.

    >>> from_points([(x, y, z) for x in (0, 1) for y in (0, 1) for z in (0, 1)])
    Solid(6 faces, 12 edges, 8 vertices)
    """
    vertices, planes = _wrap(points, "A solid needs at least four points (x, y, z) that do not all lie in one plane.")
    return Solid(vertices, tuple(_anticlockwise(vertices, face, plane[:3]) for face, plane in planes.items()))


def from_planes(normals: ArrayLike) -> Solid:
    """The solid round the origin with a face on each plane normal · point = 1."""
    problem = "These planes do not close up into a solid round the origin."
    # Planes and points change places in the dual, so the dual's faces give the vertices.
    _, faces = _wrap(normals, problem)
    planes = np.array(list(faces.values()))
    if (planes[:, 3] < TOLERANCE).any():
        raise DiceError(problem)
    return from_points(planes[:, :3] / planes[:, 3:])


def all_equal(values: ArrayLike) -> bool:
    """Whether measurements agree, apart from rounding error."""
    measurements = np.asarray(values)
    return bool(np.ptp(measurements) <= TOLERANCE * np.abs(measurements).max())
