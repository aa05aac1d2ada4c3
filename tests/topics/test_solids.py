from itertools import product
from math import pi

import numpy as np
import pytest
from pytest import approx
from scipy.spatial import ConvexHull

from dicelib import DiceError
from dicelib.topics import shapes
from dicelib.topics.solids import from_planes, from_points
from tests.topics.geometry import prism


@pytest.fixture(params=range(6))
def pebble(request):
    return from_points(np.random.default_rng(request.param).normal(size=(25, 3)) * (1, 2, 3) + 5)


def test_a_brick_away_from_the_origin():
    brick = from_points([*product((1, 3), (0, 3), (5, 9)), (2, 1, 6), (2, 0, 5)])
    assert repr(brick) == "Solid(6 faces, 12 edges, 8 vertices)"
    assert brick.volume == approx(24)
    assert brick.centroid == approx([2, 1.5, 7])
    assert sorted(brick.areas) == approx([6, 6, 8, 8, 12, 12])
    assert sorted(brick.heights) == approx([1, 1, 1.5, 1.5, 2, 2])
    assert brick.stable.all()


def test_measurements_agree_with_qhull_and_euler(pebble):
    hull = ConvexHull(pebble.vertices)
    assert (pebble.volume, pebble.areas.sum()) == approx((hull.volume, hull.area))
    assert len(pebble.vertices) - len(pebble.edges) + len(pebble.faces) == 2
    assert pebble.solid_angles.sum() == approx(4 * pi)
    assert (pebble.heights > 0).all()
    assert pebble.stable[pebble.heights.argmin()]


def test_solid_angles_agree_with_random_rays(pebble):
    rays = np.random.default_rng(1).normal(size=(40_000, 3))
    first_hit = (rays @ pebble.normals.T / pebble.heights).argmax(axis=1)
    shares = np.bincount(first_hit, minlength=len(pebble.faces)) / len(rays)
    assert pebble.solid_angles / (4 * pi) == approx(shares, abs=0.007)


def test_the_centroid_agrees_with_random_points(pebble):
    points = np.random.default_rng(2).uniform(pebble.vertices.min(0), pebble.vertices.max(0), (60_000, 3))
    planes = ConvexHull(pebble.vertices).equations
    inside = points[(points @ planes[:, :3].T + planes[:, 3] < 0).all(axis=1)]
    assert pebble.centroid == approx(inside.mean(axis=0), abs=0.07)


def test_faces_are_anticlockwise_loops_that_share_each_edge_once():
    solid = shapes.named("truncated cuboctahedron")
    steps = [(face[i - 1], face[i]) for face in solid.faces for i in range(len(face))]
    assert sorted(steps) == sorted(solid.edges + [edge[::-1] for edge in solid.edges])
    for face in range(len(solid.faces)):
        assert np.linalg.det(solid.corners(face)[:3]) > 0


def test_a_solid_is_rebuilt_from_its_planes(pebble):
    rebuilt = from_planes(pebble.normals / pebble.heights[:, None])
    assert sorted(rebuilt.areas) == approx(sorted(pebble.areas))


def test_the_dual_swaps_faces_and_vertices(pebble):
    dual = pebble.dual()
    assert (len(dual.faces), len(dual.vertices)) == (len(pebble.vertices), len(pebble.faces))


@pytest.mark.parametrize("points", [[], [(0, 0), (0, 1), (1, 0)], list(product((0, 1), (0, 1), (0,))), "cube"])
def test_points_that_make_no_solid_are_refused(points):
    with pytest.raises(DiceError, match="four points"):
        from_points(points)


def test_planes_that_do_not_close_are_refused():
    with pytest.raises(DiceError, match="close up"):
        from_planes([(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)])


def shuffled(points, seed):
    return np.random.default_rng(seed).permutation(np.array(points, dtype=float))


@pytest.mark.parametrize("seed", range(40))
def test_the_hull_of_lattice_points_is_qhulls_in_any_order(seed):
    """Many of these points are repeated, or lie within an edge or a face."""
    points = np.random.default_rng(seed).integers(-2, 3, (8 + 3 * seed, 3)) * (0.01, 0.7, 30)
    solid, again, oracle = from_points(points), from_points(shuffled(points, seed)), ConvexHull(points)
    assert (solid.volume, solid.areas.sum()) == approx((oracle.volume, oracle.area))
    assert {*map(tuple, solid.vertices)} == {*map(tuple, points[oracle.vertices])}
    assert len(solid.vertices) - len(solid.edges) + len(solid.faces) == 2
    assert solid.faces == again.faces and (solid.vertices == again.vertices).all()


@pytest.mark.parametrize("build", [prism, shapes.antiprism, shapes.bipyramid, shapes.trapezohedron])
@pytest.mark.parametrize(("n", "height"), [(3, 0.01), (3, 100), (17, 0.01), (100, 1), (100, 100)])
def test_very_flat_and_very_long_solids(build, n, height):
    solid = build(n, height)
    assert len(solid.faces) == {prism: n + 2, shapes.antiprism: 2 * n + 2}.get(build, 2 * n)
    assert solid.volume == approx(ConvexHull(solid.vertices).volume)
