import random
from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import pvariance

import pytest
from scipy.stats import norm

from dicelib import Die, d
from dicelib.topics.convolution import diagonal, normal_at_least

BAG = (4, 6, 8, 12, 20)


def random_pairs():
    chance = random.Random(5)
    return [[chance.choices(range(-4, 9), k=chance.randint(1, 8)) for _ in range(2)] for _ in range(60)]


def test_convolution_and_its_diagonals_against_listing_every_roll():
    for first, second in random_pairs():
        listed = Counter(map(sum, product(first, second)))
        assert (Die(first) + Die(second)).counts == listed
        for total in range(-9, 18):
            assert sum(a * b for a, b in diagonal(Counter(first), Counter(second), total).values()) == listed[total]


def test_means_and_variances_add():
    for first, second in random_pairs():
        a, b = Die(first), Die(second)
        both = a + b
        assert (both.mean, both.variance) == (a.mean + b.mean, a.variance + b.variance)


def test_the_mixed_bag():
    ways = sum(map(d, BAG)).counts
    assert ways == Counter(map(sum, product(*(range(1, s + 1) for s in BAG))))
    assert Die(ways).at_least(40) == Fraction(2395, 46080)


def test_ernests_figures():
    assert (d(6).mean, (2 @ d(6)).mean) == (Fraction(7, 2), 7)
    assert d(6).sd / 1000 == pytest.approx(0.001707825127659933, rel=1e-14)


def test_the_two_bags_without_counting():
    assert all(pvariance(map(Fraction, range(1, s + 1))) == Fraction(s * s - 1, 12) for s in range(1, 30))
    plain, mixed = 8 @ d(6), sum(map(d, BAG))
    assert [round(float(bag.variance), 1) for bag in (plain, mixed)] == [23.3, 54.6]
    assert [round((40 - bag.mean) / bag.sd, 1) for bag in (plain, mixed)] == [2.5, 1.7]
    assert d(20).variance > plain.variance and round((4 @ d(6)).sd, 1) == 3.4


def test_the_normal_curve_against_scipy():
    roll, normal = 10 @ d(6), norm(35, (350 / 12) ** 0.5)
    for target in (10, 36, 45, 60):
        assert normal_at_least(roll, target) == pytest.approx(1 - normal.cdf(target - 0.5))


def test_the_curve_fails_in_the_tails_in_both_directions():
    ten, sixes = 10 @ d(6), 18 @ Die({0: 5, 1: 1})
    assert normal_at_least(ten, 60) / ten.at_least(60) == pytest.approx(173, abs=1)
    assert sixes.at_least(10) / normal_at_least(sixes, 10) == pytest.approx(10, abs=0.2)
