"""The Die and its sums, against brute force and known values."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from matplotlib.figure import Figure

from dicelib import Deck, DiceError, Die, Pool, d
from dicelib.engine import polynomial


def slow_sum(a, b):
    total = Counter()
    for (x, u), (y, v) in product(a.items(), b.items()):
        total[x + y] += u * v
    return dict(sorted(total.items()))


def random_die(rng):
    step, low = rng.choice([1, 1, 3, Fraction(1, 2)]), rng.choice([0, -7, Fraction(1, 3)])
    places = rng.choice([range(rng.randint(1, 40)), rng.sample(range(30), 3), [0, 1, 1000, 10**9]])
    heaviest = rng.choice([1, 5, 10**20])
    return Die({low + step * place: rng.randint(1, heaviest) for place in places})


@pytest.mark.parametrize("seed", range(60))
def test_sums_match_brute_force(seed):
    rng = random.Random(seed)
    a, b = random_die(rng), random_die(rng)
    assert list((a + b).counts.items()) == list(slow_sum(a.counts, b.counts).items())
    wins = sum(a.p(x) * b.p(y) for x, y in product(a.outcomes, b.outcomes) if x > y)
    assert a.beats(b) == wins
    expected = {0: 1}
    for n in range(5):
        assert list((n @ a).counts.items()) == list(expected.items())
        assert {type(weight) for weight in (n @ a).counts.values()} == {int}
        expected = slow_sum(expected, a.counts)


@pytest.mark.parametrize(("s", "n"), list(product([2, 3, 6, 20], [1, 2, 7, 30])))
def test_the_three_powers_agree(s, n):
    assert polynomial.fair_power(s, n) == polynomial.recurrent_power(s * [1], n)
    width = polynomial.width_for(s**n)
    assert polynomial.fair_power(s, n) == polynomial.unpack(polynomial.pack(s * [1], width, int) ** n, width)


@pytest.mark.parametrize("seed", range(40))
def test_tuples_add_place_by_place(seed):
    rng = random.Random(seed)
    numbers, places = rng.choice([range(2), range(-2, 3), [Fraction(-1, 3), 1, 10**15]]), rng.randint(1, 4)
    a, b = ([tuple(rng.choices(numbers, k=places)) for _ in range(rng.randint(1, 5))] for _ in "ab")
    rolls = Counter(tuple(map(sum, zip(*roll, strict=True))) for roll in product(a, a, a, b, b))
    x, y = Die(a), Die(b)
    assert list((3 @ x + 2 @ y).counts.items()) == sorted(rolls.items())
    assert sum([x, y, x, y, x]) == Pool({x: 3, y: 2}).sum() == 3 @ x - 2 @ -y == Die(rolls)
    assert (d(2) - 1) @ x == Die(a + len(a) * [places * (0,)])
    assert Deck(a + b).deal(2).sum() == Deck(a + b).deal(2).map(lambda hand: tuple(map(sum, zip(*hand, strict=True))))


def test_a_float_that_is_a_simple_fraction_means_that_fraction():
    for s in range(2, 40):
        for k in range(1, s):
            assert d(s).quantile(k / s) == d(s).quantile(1 - (s - k) / s) == k
            assert (d(s) / s).at_most(k / s) == Die({0: k / s, 1: 1 - k / s}).p(0) == Fraction(k, s)
    assert (d(6) / 3).p(1 / 3) == (d(6) * 0.1).p(0.1 + 0.2) == Fraction(1, 6)
    assert Die([0.333, 1e-20]).outcomes == (Fraction(1, 10**20), Fraction(333, 1000))


def test_weights_need_not_add_up_to_1():
    assert Die({"H": 1.5, "T": 1}) == Die({"H": 60, "T": 40}) == Die({"H": 0.6, "T": 0.4})
    assert Die({"H": 2**-0.5, "T": 1 - 2**-0.5}).p("H") == pytest.approx(2**-0.5)


def test_an_outcome_that_cannot_happen_has_chance_0():
    assert Die(["hit", "miss"]).p("critical") == Die(["HHT"]).p("HTH") == d(6).p(7) == Die(["win"]).p(4) == 0


def test_dice_are_keys_and_members_like_anything_else():
    mixed = {d(6): "die", 6: "number", "6": "word", (1, 2): "tuple", None: "nothing"}
    assert mixed[Die(range(1, 7))] == "die" and mixed[6] == "number" and d(8) not in mixed
    assert [None, "two", d(4), d(6)].index(d(6)) == 3
    assert d(2).map(lambda n: d(2) if n == 1 else 1) == Die([1, 1, 1, 2])


def test_a_die_plots_on_ordinary_axes():
    ax = Figure().subplots()
    assert (2 @ d(6)).plot(ax=ax) is ax
    assert [(bar.get_center()[0], bar.get_height()) for bar in ax.patches] == [
        pytest.approx((total, (6 - abs(total - 7)) / 36)) for total in range(2, 13)
    ]
    words = Die(["$1 or $2", "b", "b"]).plot(Figure().subplots())
    assert [label.get_text() for label in words.get_xticklabels()] == [r"\$1 or \$2", "b"]
    assert len((1000 @ d(6)).plot(Figure().subplots()).patches) < 500
    assert len(d(6).plot(Figure().add_subplot(xscale="log")).patches) == 6


def test_counts_are_ways():
    assert list((3 @ d(6)).counts.values()) == [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
    big = 200 @ d(6) + 200 @ d(8)
    assert (big.total, big.mean, big.variance) == (48**200, 1600, Fraction(200 * (35 + 63), 12))


def test_questions():
    two = d(6) + d(6)
    assert two.p(7) == two.p([7]) == two.p(7.0) == Fraction(1, 6)
    assert two.p(range(2, 5)) == two.at_most(4) == two.at_least(10) == two.at_least(9.5) == Fraction(1, 6)
    assert two.p(lambda total: total % 2 == 0) == Fraction(1, 2)
    assert [two.quantile(p) for p in (0, Fraction(1, 6), 0.17, 0.5, 1)] == [2, 4, 5, 7, 12]
    assert two.given(lambda total: total > 10).counts == {11: 2, 12: 1}
    assert (two.variance, two.median) == (Fraction(35, 6), 7)
    assert two.sd == pytest.approx(2.41523)


def test_any_collection_of_faces_is_an_event():
    for event in ((1, 2), {1, 2}, {1: 0, 2: 0}.keys(), iter([1, 2]), np.array([1, 2])):
        assert d(6).reroll(event).counts == {1: 2, 2: 2, 3: 8, 4: 8, 5: 8, 6: 8}
    assert Die([(1, 2), 1, 2]).p((1, 2)) == Fraction(1, 3)
    assert (d(6) / 2).p(range(10**12)) == Fraction(1, 2)


@pytest.mark.parametrize(("low", "high"), [(None, 0), (None, 2), (9, None), (2, 2), (1.5, 4), (-5, 50), (None, None)])
def test_clamps_match_brute_force(low, high):
    die = Die([1, 2, 2, 5, 7])
    expected = die.map(lambda x: min(max(x, -99 if low is None else low), 99 if high is None else high))
    assert list(die.clamp(low, high).counts.items()) == list(expected.counts.items())


def test_arithmetic():
    assert 7 - d(6) == d(6) == abs(-d(6))
    assert d(6) // 2 == Die([0, 1, 1, 2, 2, 3]) and d(6) % 2 == Die([0, 1])
    assert d(2) * 0.1 == d(2) / 10 == Die([0.1, 0.2])
    assert 2 / d(2) == 2 // d(2) == 3 % d(2) + 1 == d(2)
    assert sum([d(6), d(6)]) == 2 @ d(6) != 2 * d(6)
    assert (d(2) - 1) @ d(2) == Die([0, 0, 1, 2])
    assert d(2).map(lambda x: d(x)) == d(2).then(d) == Die([1, 1, 1, 2])
    assert d(6).clamp(2, 4) == Die([2, 2, 3, 4, 4, 4])


@pytest.mark.parametrize("times", range(4))
def test_rerolls_and_explosions_match_brute_force(times):
    faces = [1, 1, 2, 5, 6]
    rerolled, exploded = Counter(), Counter()
    for rolls in product(faces, repeat=times + 1):
        last = next((i for i, face in enumerate(rolls) if face > 2), times)
        rerolled[rolls[last]] += 1
        exploded[sum(rolls[: last + 1])] += 1
    assert Die(faces).reroll([1, 2], times).counts == rerolled
    assert Die(faces).explode([1, 2], depth=times).counts == exploded


def test_approximation_follows_a_die_everywhere():
    wild = d(6).explode()
    for die in (-wild, wild + 1, d(6) * wild, wild.map(str), d(2).then(lambda _: wild), wild.clamp(3)):
        assert die.leftover == wild.leftover == Fraction(1, 6**16)
    assert (3 @ wild).leftover == 3 * wild.leftover
    assert wild.given(lambda total: total > 6).leftover == 6 * wild.leftover


def test_numpy_numbers_become_exact():
    die = np.int64(30) @ Die(dict(zip(np.arange(1, 7), np.ones(6, dtype=int), strict=True)))
    assert die.total == 6**30
    assert {type(x) for pair in die.counts.items() for x in pair} == {int}


def test_equal_chances_are_equal_dice():
    assert len({d(2), Die([1, 1, 2, 2]), Die({2: 0.5, 1: 0.5, 3: 0})}) == 1
    assert copy.deepcopy(d(6)) == pickle.loads(pickle.dumps(d(6))) == d(6)
    die = d(6)
    die.counts[6] = 100
    assert die == d(6)


def test_rolls_are_seeded_and_weighted():
    rolls = Die({"H": 3, "T": 1}).roll(4000, seed=1)
    assert rolls == Die({"H": 3, "T": 1}).roll(4000, seed=1)
    assert 2900 < rolls.count("H") < 3100
    assert 3000 < (1000 @ d(6)).roll(seed=1) < 4000


def test_a_die_shows_itself_briefly():
    assert repr(d(3)) == "Die([1, 2, 3])"
    assert repr(1000 @ d(6)) == "<Die with 5,001 outcomes from 1000 to 6000>"
    assert (1000 @ d(6))._repr_html_().count("<tr") in range(25, 34)
    assert "&lt;b&gt;" in Die(["<b>", "x"])._repr_html_()
    assert "$1 or $2" not in Die(["$1 or $2"])._repr_html_()
    giant = d(2) * 10**5000
    assert "10⁵⁰⁰⁰" in repr(giant) and "10⁵⁰⁰⁰" in giant._repr_html_()


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: d(0), "number of sides"),
        (lambda: d(2.5), "number of sides"),
        (lambda: Die([]), "at least one face"),
        (lambda: Die(6), "list"),
        (lambda: Die("2d6"), "notation"),
        (lambda: Die([d(6), 1]), "then"),
        (lambda: Die({1: -1}), "weight"),
        (lambda: Die([float("nan")]), "finite"),
        (lambda: -1 @ d(6), "number of dice"),
        (lambda: d(6) @ 3, "comes first"),
        (lambda: d(6) >= 3, "at_least"),
        (lambda: max(d(6), d(8)), "Pool.highest"),
        (lambda: d(6) == 3, "many values"),
        (lambda: d(6).given(d(6) != 6), "many values"),
        (lambda: np.int64(3) == d(6), "many values"),
        (lambda: d(6) == 0.5, "many values"),
        (lambda: Die("HT") == "H", "many values"),
        (lambda: Die({"H": 0.6, "T": 0.3}), "add up to 0.9"),
        (lambda: Die({"H": Fraction(2, 3), "T": Fraction(1, 2)}), "not 1"),
        (lambda: Die(["hit", "miss"]).at_least("hit"), "order"),
        (lambda: Die(["hit", "miss"]).median, "order"),
        (lambda: Die("AK").beats(Die("KQ")), "order"),
        (lambda: Die([("A", 1), ("K", 1)]).beats(("K", 1)), "order"),
        (lambda: Die(["hit", "miss"]).p("Hit"), "there is 'hit'"),
        (lambda: Die(["hit", "miss"]).reroll(["miss "]), "there is 'miss'"),
        (lambda: Pool([Die(["hit", "miss"])]).count("hits"), "there is 'hit'"),
        (lambda: d(6).p("6"), "there is 6"),
        (lambda: (2 @ d(6)).p(">=7"), "not read as a test"),
        (lambda: Pool(4 * [d(6)]).count("evens"), "not read as a test"),
        (lambda: d(6).p(d(6) == d(6)), "just True"),
        (lambda: d(6).p(lambda n: None), "return missing"),
        (lambda: Pool(5 * [d(6)]).sets().p((2, 3)), r"there is \(3, 2\)"),
        (lambda: Pool(5 * [d(6)]).sets().p((2, 2)), r"there is \(2, 2, 1\)"),
        (lambda: Die("1,2,3"), "as a list"),
        (lambda: Die("H T"), "as a list"),
        (lambda: Die("123").p(1), "there is '1'"),
        (lambda: Die([(1, 0), (0, 2)]).p(1), "tuples"),
        (lambda: Die([(1, 0), (0, 2)]).at_least((0, 1)), "how the places compare"),
        (lambda: Die([(1, 0), (0, 2)]) + 1, "same length"),
        (lambda: 2 @ Die([(1, 0), (2,)]), "same length"),
        (lambda: 2 @ Die([(1, "a")]), "numbers"),
        (lambda: d(6).roll(10**12), "number of rolls"),
        (lambda: d(6).at_least("3"), "compared"),
        (lambda: d(6).p(d(6)), "beats"),
        (lambda: Die("HT").mean, "numbers"),
        (lambda: d(6) / (d(2) - 1), "zero"),
        (lambda: d(6).given(7), "No outcome"),
        (lambda: d(6).map(lambda x: [x]), "tuple"),
        (lambda: d(6).combine(d(6), lambda x, y: [x, y]), "tuple"),
        (lambda: d(6).quantile(50), "from 0 to 1"),
        (lambda: d(1).explode(), "never end"),
        (lambda: d(2).reroll([1, 2], times=None), "never end"),
        (lambda: (d(2) * 10**400).sd, "variance"),
    ],
)
def test_bad_input_names_its_cause(ask, cause):
    with pytest.raises(DiceError, match=cause):
        ask()


def test_importing_loads_nothing_heavy():
    code = "import dicelib, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "dicelib" in loaded
    assert not loaded & {"numpy", "scipy", "sympy", "matplotlib", "lark", "gmpy2"}
