"""Jobs past the limits are refused before the work starts, and large ones within them work."""

import itertools
import math
import tracemalloc
from fractions import Fraction

import pytest

from dicelib import Deck, DiceError, Die, Pool, d, dice, play, solve
from dicelib.engine import limits, polynomial
from dicelib.engine.errors import TooLargeError


@pytest.fixture
def no_heavy_work(monkeypatch):
    """Fail if a long polynomial is ever worked out."""
    for name in ("fair_power", "recurrent_power", "unpack"):
        original = getattr(polynomial, name)

        def watched(*arguments, original=original):
            result = original(*arguments)
            assert len(result) < 20_000
            return result

        monkeypatch.setattr(polynomial, name, watched)


@pytest.mark.parametrize(
    "text",
    [
        "99999d99999",
        "1000d1000kh500",
        "1000d1000",
        "999999999999999999d6",
        "d999999999999999999",
        "9" * 4000,
        "(" * 10_000 + "1" + ")" * 10_000,
        "(" * 31 + "1" + ")" * 31,
        "10000d6+10000d8",
        "10000d6*10000d6",
        "10000d6>10000d6",
        "+".join(400 * ["5000d6"]),
        "+".join(400 * ["d999999"]),
        "*".join(50 * ["d100"]),
        "{" + ",".join(100 * ["9000d6"]) + "}kh1",
        "(d1000)d1000",
        "d(d100000)",
        "d1000!>1",
        "+".join(1200 * ["d6!"]),
        "(d2" + "*999999999999999999" * 200 + ")d6!",
        "1000d20!>2",
        "1000d{1,1000,1000000,1000000000}",
        "5000d6dh1000dl1000",
        "9000d6dl1",
        "{200d2kh150}!",
        "d1000000" + "*999999999999999999" * 200,
    ],
    ids=lambda text: text[:24],
)
def test_notation_past_the_limits(text, no_heavy_work):
    with pytest.raises(DiceError, match="too large|at most"):
        dice(text)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: d(10**12),
        lambda: Die(itertools.count()),
        lambda: 10**400 @ d(6),
        lambda: 99_999 @ d(99_999),
        lambda: d(9000) * d(9000),
        lambda: d(6).explode(depth=10**400),
        lambda: Die({1: 1, 2: 10**30}).explode(),
        lambda: d(6).reroll(1, times=10**9),
        lambda: Pool({d(6): 10**9}),
        lambda: Pool(1000 * [d(1000)]).highest(500),
        lambda: Pool(200 * [d(10)]).pair_off(Pool(200 * [d(10)])),
        lambda: Pool(30 * [d(20)]).map(sum),
        lambda: Pool(5000 * [d(100)]).largest_set(),
        lambda: Pool(100 * [d(100)]).sets(),
        lambda: Deck(range(52)).deal(13).map(sum),
        lambda: Deck({"a": 10**9, "b": 10**9}).deal(100_000).count("a"),
        lambda: Die({k: Fraction(1, k) for k in range(1, 100_000)}),
        lambda: play(2, lambda n: n * n, until=0).endings,
        lambda: play((), lambda flips: Die([(*flips, 0), (*flips, 1)]), until=lambda flips: 1 in flips).length,
        lambda: play(0, lambda n: Die([n - 1, n + 1]), until=-1).endings,
        lambda: play(100, lambda c: c * Die([0.9, 1.1]), until=lambda c: c < 50 or c > 200).endings,
        lambda: solve(0, lambda n: {"on": n + 1}, float),
    ],
)
def test_python_past_the_limits(ask, no_heavy_work):
    with pytest.raises(DiceError, match="too large|at most|more than"):
        ask()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: d(5000) @ d(6),
        lambda: Pool({d(6): 3000, d(8): 3000}).sum(),
        lambda: sum(1000 * [d(6)]),
        lambda: d(100).then(lambda n: d(100).map(lambda m: (m @ d(n)).mean)),
        lambda: play(0, lambda total: total + d(6), until=lambda total: total > 12_000).endings,
        lambda: play(0, lambda n: Die([0, 0, 0, 1]), until=2).ends_within(10**9),
        lambda: Pool(30 * [d(6)]).sweep((), lambda seen, _, n: (*seen, n), until=lambda seen: False),
    ],
)
def test_many_small_operations_share_one_budget(ask):
    with pytest.raises(TooLargeError), limits.budget(500_000):
        ask()
    assert (200 @ d(6)).mean == 700


def test_a_game_that_is_too_large_says_what_to_change():
    game = play(0, lambda square: (square + 2 @ d(6)) % 100, until=99)
    with pytest.raises(TooLargeError, match="fewer states"), limits.budget(10_000):
        game.length  # noqa: B018


def test_an_inner_budget_is_paid_from_the_outer():
    with limits.budget(100):
        with limits.budget(1_000):
            limits.spend(70)
        limits.spend(30)
        with pytest.raises(TooLargeError):
            limits.spend(1)


def test_work_that_could_not_be_finished_is_not_begun():
    with limits.budget(100):
        with pytest.raises(TooLargeError):
            limits.spend(10, later=91)
        limits.spend(10, later=90)
        limits.spend(90)


def test_jobs_that_look_large_but_are_easy():
    hand = Deck({1: 500, 2: 9500}).deal(500).count(1)
    assert hand.counts[25] == math.comb(500, 25) * math.comb(9500, 475)
    assert d(1001).combine(d(1008), lambda a, b: (a + b) % 12) == d(12) - 1
    assert Deck(2 * list(range(100))).deal(100).sets().counts[50 * (2,)] == math.comb(100, 50)
    assert dice("(205d6)d20kh1").p(1) == (205 @ d(6)).map(lambda n: Fraction(1, 20**n)).mean
    assert Pool(map(d, range(2, 30))).middle(8).total == math.factorial(29)


def test_ten_thousand_dice_work_and_print():
    die = dice("10000d6")
    assert die.mean == 35_000
    assert die.sd == pytest.approx(math.sqrt(10_000 * 35 / 12))
    assert len(repr(die)) < 100 and len(die._repr_html_()) < 20_000


def test_the_variance_makes_no_copy_of_the_counts():
    die = 1000 @ d(6)
    tracemalloc.start()
    variance, (_, peak) = die.variance, tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert variance == Fraction(35_000, 12) and peak < 100_000


def test_long_and_deep_expressions_within_the_limits():
    assert dice("+".join(2500 * "1")) == Die([2500])
    assert dice("2d6!!6>1" + "*999999999999999999" * 250).outcomes == (0,)
    assert dice("-" * 4000 + "d6") == d(6)
    assert dice("max(0,-" * 30 + "d6" + ")" * 30) == Die([0])
    assert dice("(" * 30 + "1" + ")d1" * 30) == Die([1])
