"""Chapter 12's mathematics, against known values and brute force."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicelib import DiceError, Die, d, dice, play
from dicelib.display.html import to_html
from dicelib.engine.formatting import percent
from dicelib.exercises.design import problems
from dicelib.explorers import design as show
from dicelib.explorers.design import fluke_or_flaw
from dicelib.explorers.design.contest import PAIRS, SURVIVORS, contest_view
from dicelib.explorers.design.symbol_grid import symbols_view
from dicelib.parsing.pools import pool_of, read_dice
from dicelib.parsing.symbols import read_pool
from dicelib.topics import design, mechanics
from dicelib.topics.chances import successes


def share(test, *sides):
    rolls = list(product(*(range(1, s + 1) for s in sides)))
    return Fraction(sum(bool(test(*roll)) for roll in rolls), len(rolls))


def test_the_classics():
    assert dice("4d6kh3").mean == Fraction(15869, 1296)
    assert design.boosts(1, 20)[2].mean == Fraction(553, 40)


@pytest.mark.parametrize("target", range(1, 10))
def test_each_kind_of_help(target):
    assert [die.at_least(target) for die in design.boosts(2, 4, 2)] == [
        share(lambda a, b: a + b >= target, 4, 4),
        share(lambda a, b: a + b + 2 >= target, 4, 4),
        share(lambda a, b, c, e: (a + b if a + b >= target else c + e) >= target, 4, 4, 4, 4),
        share(lambda a, b, c, e: (c if a == 1 else a) + (e if b == 1 else b) >= target, 4, 4, 4, 4),
    ]


def test_advantage_as_a_bonus():
    # On a d20 each +1 is worth 1/20, and advantage p(1 - p).
    assert design.advantage_as_bonus(1, 20) == {t: round((21 - t) * (t - 1) / 20) for t in range(1, 21)}


def test_the_contest_shows_ties_to_be_worth_one():
    saved = show.opposed_roll.view(attacker="Knight: d8", defender="d6").downloads["contest.csv"]()
    rows = [[float(cell) for cell in line.split(",")[:4]] for line in saved.decode().splitlines()[1:]]
    assert [row[2] for row in rows[:-1]] == [row[1] for row in rows[1:]]
    assert rows[4][:2] == [0, share(lambda a, b: a > b, 8, 6)]


def test_new_symbols_are_drawn_before_the_need_is_changed():
    view = show.symbol_dice.view(faces="2: sword, sword, sword, moon, moon, blank")
    assert "sword and moon" in view.warning and "1 × sword and 1 × moon is 33.3%" in to_html(view.content)


def test_thresholds_as_rulebooks_write_them():
    assert repr(show.outcome_bands.view(thresholds="1+, 2+, ≥4").chart) == repr(show.outcome_bands.view().chart)


def test_bands_of_published_games():
    blades = design.bands(pool_of("Nd{0,0,0,1,1,10}kh2", 3), [1, 10, 20])
    assert blades == [Fraction(1, 8), Fraction(49, 108), Fraction(25, 72), Fraction(2, 27)]
    assert design.bands(pool_of("2d6 + n", 1), [7, 10]) == [Fraction(5, 18), Fraction(4, 9), Fraction(5, 18)]
    assert pool_of("Nd6minN [green]", 2) == dice("2d6min2")


def test_ties():
    lead = d(8) - d(6)
    ahead, level = share(lambda a, b: a > b, 8, 6), share(lambda a, b: a == b, 8, 6)
    again = play(0, lambda _: lead, until=lambda margin: margin != 0).endings.at_least(1)
    assert [design.contest(lead, rule) for rule in design.TIE_RULES] == [ahead, ahead + level, again]


def test_pig_is_best_stopped_at_20_or_21():
    means = {goal: design.pig_turn(goal).mean for goal in range(1, 41)}
    assert [goal for goal in means if means[goal] == max(means.values())] == [20, 21]
    assert round(float(means[20]), 2) == 8.14
    assert design.pig_turn(3).p(0) == share(lambda a, b: a == 1 or (a, b) == (2, 1), 6, 6)


def test_risk():
    assert design.risk_round(3, 2) == Die({0: 2275, 1: 2611, 2: 2890})
    assert design.risk_conquest(1, 1) == Fraction(15, 36)
    first = share(lambda a, b, c: max(a, b) > c, 6, 6, 6)
    assert design.risk_conquest(2, 1) == first + (1 - first) * Fraction(15, 36)
    assert design.risk_conquest(4, 4) < Fraction(1, 2) < design.risk_conquest(5, 5)


def test_counting_successes():
    assert successes(4, Fraction(1, 3)).at_least(2) == share(lambda *roll: roll.count(1) >= 2, 3, 3, 3, 3)
    assert successes(5, Fraction(0)).outcomes == (0,)


def test_every_mechanic_found_means_what_it_says():
    for mechanic in random.Random(12).sample(mechanics.catalogue(), 200):
        assert dice(mechanic.notation).p(1) == mechanic.chance
        assert mechanic.harder <= mechanic.chance <= mechanic.easier


def test_the_search_misses_nothing_and_puts_the_simplest_first():
    found = mechanics.find_mechanics(0.65, 0.01, [6, 10], 4)
    near = [m for m in mechanics.catalogue() if Fraction(64, 100) <= m.chance <= Fraction(66, 100)]
    assert set(found) == {m for m in near if m.sides in (6, 10) and m.n <= 4}
    assert (found[0].notation, found[0].chance) == ("(2d10) >= 10", share(lambda a, b: a + b >= 10, 10, 10))


@pytest.mark.parametrize("seed", range(10))
def test_symbols_against_listing_every_roll(seed):
    chance = random.Random(seed)
    kinds = [[(chance.randint(-4, 4), chance.randint(-4, 4)) for _ in range(4)] for _ in range(2)]
    lines = [", ".join(f"{a} axe {b} bow" for a, b in faces) for faces in kinds]
    pool = read_pool(f"3: {lines[0]}\n{lines[1]}")
    rolls = product(kinds[0], kinds[0], kinds[0], kinds[1])
    listed = Counter(tuple(map(sum, zip(*roll, strict=True))) for roll in rolls)
    assert design.counts_of(pool, ["axe", "bow"]) == Die(listed)


def test_a_need_for_three_symbols():
    view = symbols_view("3: axe, bow, cup, blank", "axe, bow and cup")
    assert f"is {percent(Fraction(6, 64))}" in to_html(view.content)


@pytest.mark.parametrize(
    ("method", "wins"),
    [
        (PAIRS, lambda a, b, c: max(a, b) > c),
        (SURVIVORS, lambda a, b, c: c in (a, b) or max(a, b) > c),
    ],
)
def test_contests_die_by_die(method, wins):
    view = contest_view("Orc: d4, D6", "1d8", 0, design.TIE_RULES[0], method)
    assert view.chart.title.endswith(percent(share(wins, 4, 6, 8)))


@pytest.mark.parametrize(
    "text", ["2 red d6: Hit; HIT + hit; −hit; -;", "\nred x2: hit, 2 hits, -1 hit, Blank", "2x: hit,2hit,-hit,0"]
)
def test_symbols_as_people_type_them(text):
    assert read_pool(text) == [(2, [{"hit": 1}, {"hit": 2}, {"hit": -1}, {}])]


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (design.bands, (d(6), [4, 4]), "higher"),
        (pool_of, ("3d6min2", 1), "Put an N"),
        (pool_of, ("2Nd6", 1), "cannot touch"),
        (pool_of, ("Nd100000", 2), "N = 2"),
        (design.contest, (Die([0]), "are rolled again"), "never end"),
        (read_dice, ("3d6kh1", "The attacker"), "plain dice"),
        (read_dice, ("2d6+3", "The attacker"), "plain dice"),
        (read_dice, ("0d6", "The attacker"), "from 1 to"),
        (contest_view, ("90d20", "90d20", 0, design.TIE_RULES[0], PAIRS), "too heavy"),
        (fluke_or_flaw.function, (1, 10, "35"), "35%"),
        (mechanics.find_mechanics, (65,), "between 0 and 1"),
        (mechanics.find_mechanics, (0.5, 0.01, [7]), "covers"),
        (read_pool, ("hit, blank\nhit hit blank",), "Line 2"),
        (read_pool, ("99: hit, blank",), "20 dice"),
    ],
)
def test_refusals(function, arguments, cause):
    with pytest.raises(DiceError, match=cause):
        function(*arguments)


@pytest.mark.parametrize(
    ("exercise", "chance"),
    [
        ("12.1", lambda target: share(lambda a, b: max(a, b) >= target, 20, 20)),
        ("12.2", lambda target: share(lambda a, b: a + b < target <= a + b + 1, 6, 6)),
        ("12.3", lambda n, face: dice(f"{n}d10cs>={face}").p(0)),
        ("12.4", lambda s: share(lambda a, b: a > b, s, s)),
        ("12.5", lambda s, extra: dice(f"d{s}!").at_least(s + extra)),
        ("12.8", lambda n, one_in: dice(f"{n}d{one_in}cs1").at_least(2)),
    ],
)
def test_answers_by_another_method(exercise, chance):
    for numbers in problems.exercises[exercise].versions():
        assert problems.exercises[exercise].make(**numbers).answer.check(str(chance(**numbers))).right
