"""Chapter 18: its mathematics, its explorers, and the numbers in its prose and its lesson plans."""

import math
import random
import re
from itertools import combinations_with_replacement, product
from statistics import mean, pstdev, pvariance, variance

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from dicelib import Die, d
from dicelib.exercises.spread import problems
from dicelib.explorers import spread as show
from dicelib.topics.spread import area_between, critical_value, matching_normal, poll_margin
from tests.book.catalogue import questions

STEADY, WILD, D6 = [3, 3, 4, 4, 4, 6], [1, 1, 4, 4, 4, 10], [1, 2, 3, 4, 5, 6]
QUESTIONS = questions(problems)


def positions(explorer, name):
    return explorer.controls[name].positions(explorer.start)


def printed(z):
    """An entry in a four-figure table."""
    return round(stats.norm.cdf(z), 4)


def test_areas_and_margins_against_scipy():
    chance = random.Random(18)
    for _ in range(20):
        faces = [0, *chance.choices(range(1, 12), k=5)]
        low, high = sorted(chance.uniform(-5, 15) for _ in range(2))
        curve = stats.norm(mean(faces), pstdev(faces))
        assert area_between(matching_normal(Die(faces)), low, high) == approx(curve.cdf(high) - curve.cdf(low))
        p, n, level = chance.random(), chance.randint(10, 5000), chance.random()
        assert poll_margin(p, n, level) == approx(stats.norm.interval(level)[1] * stats.binom.std(n, p) / n)
    assert [round(critical_value(level), 3) for level in (0.9, 0.95, 0.99)] == [1.645, 1.96, 2.576]


def test_steady_wild_and_the_d6():
    assert (mean(STEADY), pvariance(STEADY), mean(WILD), pvariance(WILD)) == (4, 1, 4, 9)
    assert [3 * face - 8 for face in STEADY] == WILD and mean(face**2 for face in WILD) == 25
    assert (6 * pvariance(D6), round(pstdev(D6), 2)) == (17.5, 1.71)
    assert round(pstdev(map(sum, product(D6, repeat=2))), 2) == 2.42
    assert pstdev(map(sum, product(D6, repeat=4))) == approx(pstdev(4 * face for face in D6) / 2)
    assert round((100 @ d(6)).sd) == 17 and round(pstdev(D6) / 1000, 4) == 0.0017


def test_the_rules_for_means_and_variances():
    chance = random.Random(18)
    for _ in range(30):
        xs, ys = (chance.choices(range(-9, 10), k=chance.randint(1, 6)) for _ in range(2))
        a, b = chance.randint(-5, 5), chance.randint(-5, 5)
        assert pvariance(xs) == approx(mean(x * x for x in xs) - mean(xs) ** 2)
        assert pstdev(a * x + b for x in xs) == approx(abs(a) * pstdev(xs))
        for sign in (1, -1):
            assert pvariance(x + sign * y for x, y in product(xs, ys)) == approx(pvariance(xs) + pvariance(ys))


def test_the_high_face_gives_most_of_the_variance_wherever_the_pips_are():
    for moved in positions(show.one_mean, "moved"):
        view = show.one_mean.view(moved=moved)
        faces = [int(face) for face in re.findall(r"\d+", view.chart.alt)[-6:]]
        assert mean(faces) == 4 and (faces[-1] - 4) ** 2 / 6 > pvariance(faces) / 2
        assert view.content.rows[-1][-1] == f"{round(6 * pvariance(faces))}/6"
        assert (faces == WILD) == (moved == 4)


def test_the_bars_have_area_one_and_close_in_on_the_curve():
    for name in show.SCORES:
        for n in positions(show.bars_to_bell, "n"):
            plot = show.bars_to_bell.view(n=n, name=name).chart.panels[0]
            bars, curve = plot.marks[:2]
            densities = bars.heights * stats.norm.pdf(0) / max(curve.ys)  # on the scale of the standard curve
            assert sum(densities) / (n @ show.SCORES[name]).sd == approx(1, abs=0.002)
            assert max(bars.heights) < plot.y.high
        assert densities == approx(stats.norm.pdf(bars.xs), abs=0.025)
    assert round(stats.binom.pmf(range(45, 56), 100, 0.5).sum(), 3) == round(printed(1.1) - printed(-1.1), 3) == 0.729
    assert show.bars_to_bell.view(n=100, name="a coin: 1 for heads").chart.title.count("72.9%") == 2


def test_the_apples():
    assert (printed(1.5), printed(0.5)) == (0.9332, 0.6915)
    assert [round(stats.norm.cdf(k) - stats.norm.cdf(-k), 3) for k in (1, 2, 3)] == [0.683, 0.954, 0.997]
    cuts = stats.norm(150, 20).ppf([0.1, 0.5, 0.59, 0.9, 0.99])
    assert (round(cuts[0], 1), round(cuts[3], 1)) == (124.4, 175.6)
    assert cuts[2] - cuts[1] < 5 and cuts[4] - cuts[3] > 20
    assert "124.4 g" in show.cut_the_bell.view(share=10).chart.title


@pytest.mark.parametrize(
    ("settings", "title"),
    [
        ({}, "62.5% of the apples weigh between 140 g and 180 g"),
        ({"start": 180, "end": 140}, "62.5% of the apples weigh between 140 g and 180 g"),
        ({"start": show.LIGHTEST}, "93.3% of the apples weigh less than 180 g"),
        ({"end": show.HEAVIEST}, "69.1% of the apples weigh more than 140 g"),
        ({"end": 160, "sd": 10}, "68.3% of the apples weigh between 140 g and 160 g"),
        ({"end": 140}, "A single weight, exactly 140 g, has no area"),
    ],
)
def test_shading_the_bell(settings, title):
    assert show.shade_the_bell.view(**settings).chart.title == title


def test_the_printed_tables():
    areas, cuts = show.normal_table().parts
    for tenth, *row in areas.rows:
        assert [float(area) for area in row] == [printed(whole + float(tenth)) for whole in range(4)]
    assert all(float(z) == round(stats.norm.ppf(area), 3) for area, z in cuts.rows)


def test_the_predictions():
    assert round(poll_margin(0.5, 1000), 2) == 0.03 and poll_margin(0.5, 25) == approx(0.2, abs=0.005)
    assert poll_margin(0.5, 38_416) == approx(0.005, abs=1e-6)
    assert round(mean(sum(roll) >= 20 for roll in product(D6, repeat=5)), 3) == 0.305
    assert round(float((50 @ d(6)).at_least(200)), 3) == 0.021


def test_the_polls_in_the_text():
    assert [round(0.54 + side * poll_margin(0.54, 1000), 3) for side in (-1, 1)] == [0.509, 0.571]
    assert [round(end, 1) for end in stats.norm(143, 2).interval(0.95)] == [139.1, 146.9]
    assert poll_margin(0.57, 2_000_000) < 0.001
    assert round(poll_margin(0.9, 40_000), 3) == 0.003
    for population in (10**6, 10**8):  # Drawing without replacement makes no difference that shows.
        sd = stats.hypergeom(float(population), 0.54 * population, 1000).std()
        assert round(1.96 * sd / 1000, 3) == 0.031


def test_about_95_in_100_intervals_catch_the_truth():
    for n in positions(show.hundred_polls, "n"):
        catching = [yes for yes in range(n + 1) if abs(yes / n - 0.52) <= poll_margin(yes / n, n)]
        assert stats.binom.pmf(catching, n, 0.52).sum() == approx(0.95, abs=0.01)
    for level in positions(show.hundred_polls, "level"):
        chart = show.hundred_polls.view(level=level).chart
        _, caught, _, failed, _ = chart.panels[0].marks
        assert all(low <= 0.52 <= high for (_, low), (_, high) in caught.paths)
        assert not any(low <= 0.52 <= high for (_, low), (_, high) in failed.paths)
        assert chart.title.startswith(f"{len(caught.paths)} of") and len(caught.paths) + len(failed.paths) == 100


def test_small_samples():
    for n in (2, 3, 4):
        samples = list(product(WILD, repeat=n))
        assert mean(map(pvariance, samples)) == approx(9 * (n - 1) / n)
        assert mean(map(variance, samples)) == approx(9)
    assert [round(stats.t.ppf(0.975, n - 1), 2) for n in (10, 100)] == [2.26, 1.98]


def test_answers_from_a_printed_table_are_accepted():
    by_table = {
        "Q18.7": lambda: [1 - printed(1.2)],
        "Q18.8": lambda: [150 - 20 * 0.84],
        "18.6": lambda mean: [printed((63 - mean) / 5) - printed((53 - mean) / 5)],
        "18.7": lambda share, sd: [40 - z * sd for z in {1: [2.33], 5: [1.64, 1.65], 10: [1.28]}[share]],
        "18.8": lambda mark: [1 - printed((mark - 50.5) / 5)],
        "18.14": lambda limit: [1 - printed((limit - 1200) / 60)],
    }
    for number, working in by_table.items():
        for numbers in QUESTIONS[number].versions():
            answer = QUESTIONS[number].make(**numbers).answer
            for value in working(**numbers):
                assert all(answer.check(f"{value:.{figures}g}").right for figures in (3, 4)), (number, numbers)


@pytest.mark.parametrize(
    ("number", "text"),
    [("Q18.8", "below 133.2 g"), ("Q18.9", "5g"), ("Q18.10", "±3.9%"), ("18.7", "30.1 h"), ("18.9", "840 ± 34")],
)
def test_answers_as_the_chapter_would_write_them(number, text):
    assert QUESTIONS[number].make().answer.check(text).right


@pytest.mark.parametrize("text", ["3.9", "3.9%", "3.92 %", "3.9 percentage points", "±3.9 points", "3.9 per cent"])
def test_a_margin_in_percentage_points(text):
    assert QUESTIONS["Q18.10"].make().answer.check(text).right


@pytest.mark.parametrize(
    ("number", "text"),
    [
        ("Q18.6", "170 s to 230 s"),
        ("Q18.6", "170 seconds, 230 seconds"),
        ("18.9", "806g, 874g"),
        ("18.9", "806 < μ < 874"),
    ],
)
def test_intervals_with_units(number, text):
    assert QUESTIONS[number].make().answer.check(text).right


def test_the_mean_of_four_apples():
    one, four = (stats.norm(150, 20 / math.sqrt(n)).sf(160) for n in (1, 4))
    assert (printed(1), round(four, 4), round(one / four)) == (0.8413, 0.1587, 2)


def test_every_tolerance_shuts_out_the_likely_mistakes():
    for exercise in QUESTIONS.values():
        for numbers in [{}, *exercise.versions()]:
            answer = exercise.make(**numbers).answer
            if getattr(answer, "within", 0):
                assert all(abs(wrong - answer.value) > 2 * answer.within for wrong in answer.mistakes), exercise.number


def test_a_die_that_is_not_a_bell():
    answer = QUESTIONS["18.13"].make().answer
    for faces in combinations_with_replacement([0, 1, 2, 3, 5, 9], 6):
        far = sum((6 * face - sum(faces)) ** 2 > 4 * round(36 * pvariance(faces)) for face in faces)
        assert answer.check(", ".join(map(str, faces))).right == (far == 1 and len(set(faces)) > 2)


def test_the_simulation_exercise_allows_for_luck():
    for numbers in [{"s": 20}, *QUESTIONS["18.15"].versions()]:
        answer = QUESTIONS["18.15"].make(**numbers).answer
        for seed in range(5):
            rolls = np.random.default_rng(seed).choice(range(1, numbers["s"] + 1), size=(100_000, 2))
            assert answer.check(f"{rolls.max(axis=1).std():.2f}").right


def test_the_lesson_plans():
    two_dice = 2 @ d(6)
    assert (two_dice.p([2, 12]) * 36, (2 * d(6)).p([2, 12]) * 3) == (2, 1)
    assert (mean([0, 0, 0, 4]), pvariance([0, 0, 0, 4])) == (1, 3)
    catching = [yes for yes in range(51) if abs(yes / 50 - 2 / 3) <= poll_margin(yes / 50, 50)]
    assert round(15 * stats.binom.pmf(catching, 50, 2 / 3).sum()) == 14
    assert round(poll_margin(2 / 3, 50), 2) == 0.13
    assert (round(poll_margin(0.6, 600), 3), round(math.sqrt(0.6 * 0.4 / 600), 3)) == (0.039, 0.02)
