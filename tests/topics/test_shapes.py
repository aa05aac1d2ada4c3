from collections import Counter
from itertools import product
from math import sqrt

import numpy as np
import pytest
from pytest import approx

from dicelib import DiceError
from dicelib.topics import shapes
from dicelib.topics.solids import all_equal, from_planes, from_points
from dicelib.topics.symmetry import is_isohedron
from tests.topics.geometry import is_chiral, is_isogonal, moments_of_inertia, prism


def face_kinds(solid):
    """How many faces have each number of sides and set of edge lengths."""
    loops = map(solid.corners, range(len(solid.faces)))
    lengths = (np.linalg.norm(loop - np.roll(loop, 1, axis=0), axis=1).round(4) for loop in loops)
    return Counter((len(sides), *sorted(set(sides))) for sides in lengths)


def test_platonic_volumes():
    volumes = [sqrt(2) / 12, 1, sqrt(2) / 3, (15 + 7 * sqrt(5)) / 4, 5 * (3 + sqrt(5)) / 12]
    assert [shapes.named(name).volume for name in shapes.PLATONIC] == approx(volumes)


def test_catalan_solids_are_isohedra_and_their_duals_are_uniform():
    counts = [len(shapes.named(name).faces) for name in shapes.CATALAN]
    assert counts == [12, 12, 24, 24, 24, 24, 30, 48, 60, 60, 60, 60, 120]
    for catalan, archimedean in shapes.CATALAN.items():
        die, partner = shapes.named(catalan), shapes.named(archimedean)
        assert is_isohedron(die) and not is_isogonal(die)
        assert is_isogonal(partner) and not is_isohedron(partner)
        assert partner.edge_lengths == approx(1)
        assert all_equal(die.areas) and all_equal(die.heights) and all_equal(die.solid_angles)
        assert is_chiral(die) == archimedean.startswith("snub")


def test_the_role_playing_set():
    dice = shapes.role_playing_set()
    assert list(dice) == ["d4", "d6", "d8", "d10", "d12", "d20"]
    assert all(map(is_isohedron, dice.values()))


@pytest.mark.parametrize(("n", "height"), list(product((3, 4, 7, 12), (0.5, 3))))
def test_the_two_endless_families(n, height):
    for die, sides in [
        (shapes.bipyramid(n, height), 3),
        (prism(n, height).dual(), 3),
        (shapes.trapezohedron(n, height), 4),
        (shapes.antiprism(n, height).dual(), 4),
    ]:
        assert die.sides.tolist() == [sides] * 2 * n
        assert is_isohedron(die)


def test_a_scalene_disphenoid_is_fair_with_three_different_moments():
    die = shapes.disphenoid(4, 6, 8)
    assert moments_of_inertia(die) == approx([13 / 5, 4, 5])
    assert is_isohedron(die) and is_isogonal(die) and is_isohedron(die.dual())
    assert is_chiral(die) and not is_chiral(shapes.disphenoid(4, 4, 8))


@pytest.mark.parametrize(("n", "length", "cap"), list(product((3, 5), (0.5, 1, 2.5), (0.3, 0.5, 1, 2.1))))
def test_a_spindle_cannot_rest_on_a_cap_once_length_times_cap_reaches_one(n, length, cap):
    die = shapes.spindle(n, length, cap)
    assert die.stable[die.sides == 4].tolist() == [True] * n
    assert die.stable[die.sides == 3].tolist() == [length * cap < 1] * 2 * n


def test_the_scalene_tetradecahedron():
    solid = shapes.scalene_tetradecahedron(1, 2, 3)
    assert face_kinds(solid) == {(4, 1, 3): 6, (6, 2, 3): 4, (6, 1, 2): 4}
    assert (len(solid.vertices), len(solid.edges), len(solid.faces)) == (24, 36, 14)
    assert is_isogonal(solid) and is_isohedron(solid.dual())
    assert solid.dual().sides.tolist() == [3] * 24
    hexagons = solid.sides == 6
    assert sorted(from_planes(solid.normals[hexagons] / solid.heights[hexagons, None]).sides) == [3] * 4 + [6] * 4


def test_it_is_no_zonohedron_as_its_hexagons_have_no_centre_of_symmetry():
    solid = shapes.scalene_tetradecahedron(1, 2, 3)
    hexagon = solid.corners(solid.sides.argmax())
    assert not np.allclose(hexagon[:3] + hexagon[3:], 2 * hexagon.mean(axis=0))


def test_unequal_cuts_that_just_meet_leave_a_cube_isogonal():
    corners = [np.roll((x, y, 0.3 * x * y), i) for x, y, i in product((1, -1), (1, -1), range(3))]
    solid = from_points(corners)
    assert face_kinds(solid) == {(3, 1.8385): 4, (3, 0.9899): 4, (4, 0.9899, 1.8385): 6}
    assert is_isogonal(solid)


def test_names_ignore_case_and_spacing():
    assert len(shapes.named(" Snub  Cube ").faces) == 38


@pytest.mark.parametrize(
    "build",
    [
        lambda: shapes.named("sphere"),
        lambda: shapes.bipyramid(2),
        lambda: shapes.trapezohedron(0),
        lambda: shapes.antiprism(10**9),
        lambda: shapes.spindle(3.5, 1, 1),
        lambda: shapes.disphenoid(1, 0, 1),
        lambda: shapes.box(1, float("nan"), 1),
        lambda: shapes.box(1, "2", 1),
    ],
)
def test_impossible_shapes_are_refused(build):
    with pytest.raises(DiceError):
        build()
