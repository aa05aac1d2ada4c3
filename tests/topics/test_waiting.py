"""Chapter 17: its formulas against counting, its games, and the numbers in its prose and lesson plans."""

import math
import random
import re
from fractions import Fraction
from itertools import combinations, count, permutations

import numpy as np
import pytest
from scipy import stats

from dicelib import DiceError
from dicelib.engine.formatting import number, percent
from dicelib.exercises import waiting as exercises
from dicelib.explorers import waiting as show
from dicelib.topics import waiting
from tests.book.oracles.chapter_17 import TWO_DICE, album, every_total, no_day_has, rolls, share, stops_on

SIX = stats.geom(1 / 6)


def percents(*chances):
    return " ".join(f"{float(chance):.1%}" for chance in chances)


def shared(people, days=365):
    return 1 - no_day_has(2, people, days)


@pytest.mark.parametrize("sides", [2, 3, 6])
def test_formulas_agree_with_counting(sides):
    p = Fraction(1, sides)
    for k in range(1, 6):
        assert waiting.geometric(k, p) == stops_on(k, sides)
        assert waiting.longer_than(k, p) == share(0 not in run for run in rolls(sides, k))
        assert waiting.all_different(k, sides) == share(len(set(run)) == k for run in rolls(sides, k))
    assert sum(waiting.sticker_waits(sides)) == waiting.mean_to_collect([p] * sides) == album(sides)


def test_known_values():
    totals = [Fraction(ways, 36) for ways in TWO_DICE.values()]
    assert waiting.mean_to_collect(totals) == every_total() == Fraction(769767316159, 12574325400)
    assert 1 - waiting.all_different(23) == pytest.approx(0.507297234324)
    for mean in (0.5, Fraction(61, 100), 4):
        assert [waiting.poisson(k, mean) for k in range(9)] == pytest.approx(stats.poisson.pmf(range(9), float(mean)))


def test_the_pile_holds_every_wait_and_its_axes_hold_still():
    for sides in (4, 6, 10, 20):
        for presses in [(), (show.NEW_ROLLS,)]:
            views = {n: show.waits_pile_up.view(waits=n, sides=sides, presses=presses) for n in (1, 37, 300)}
            for waits, view in views.items():
                pile, average = view.chart.panels
                bars = pile.marks[0]
                assert sum(bars.heights) == waits and max(bars.heights) < pile.y.high
                assert np.dot(bars.xs, bars.heights) / waits == pytest.approx(average.marks[1].ys[-1])
                assert [(p.x, p.y) for p in view.chart.panels] == [(p.x, p.y) for p in views[1].chart.panels]
            assert average.marks[1].ys[-1] == pytest.approx(sides, rel=0.2)
    assert show.cut_at_the_sixes().alt.endswith("11, 9, 1, 5 and 1.")


def test_an_album_accounts_for_every_packet():
    assert show.sticker_album.view().chart.title == "After 10 packets, you have 5 of the 6 stickers"
    luck = random.Random(1)
    for kinds in show.ALBUM_COLUMNS:
        presses = luck.choices(show.sticker_album.controls["presses"].names, k=40)
        for each in show._collect(kinds, presses):
            firsts = sorted(each.bought.index(sticker) + 1 for sticker in set(each.bought))
            assert list(np.cumsum(each.waits)) == firsts
            assert not each.is_full or firsts[-1] == len(each.bought)
    albums = show._collect(6, [show.FILL, show.NEW_ALBUM] * 2000)[:-1]
    assert np.mean([len(each.bought) for each in albums]) == pytest.approx(14.7, abs=0.5)


def test_a_star_appears_with_the_first_match():
    def stars(people):
        return len(show.birthday_room.view(people=people).chart.panels[0].marks[2].xs)

    assert (stars(23), stars(24)) == (0, 1) and "person 24" in show.birthday_room.view().note
    assert len({(day.month, day.day) for day in show.DATES}) == 365
    matches = [waiting.first_repeat(show._birthdays(room)) for room in range(1000)]
    assert share(match <= 23 for match in matches) == pytest.approx(0.507, abs=0.05)
    assert percents(show.ANY_MATCH[22], show.YOUR_MATCH[22], show.YOUR_MATCH[29]) == "50.7% 5.9% 7.6%"


def test_the_bars_are_binomial_and_close_in_on_the_dots():
    for mean in (0.5, 1, 2, 3, 4):
        distances = []
        for tries in show.TRIES:
            (plot,) = show.rare_events.view(tries=tries, mean=mean).chart.panels
            bars, dots = plot.marks
            assert bars.heights == pytest.approx(stats.binom.pmf(bars.xs, tries, mean / tries))
            assert sum(bars.heights) > 0.999 and max(bars.heights) < plot.y.high
            distances.append(max(abs(np.subtract(bars.heights, dots.ys))))
        assert distances == sorted(distances, reverse=True) and distances[show.TRIES.index(100)] < 0.005


def test_the_prose_on_waits_and_albums():
    assert percents(*SIX.pmf([1, 2, 3, 6])) == "16.7% 13.9% 11.6% 6.7%"
    assert percents(SIX.sf(10), SIX.cdf(3), SIX.cdf(4), SIX.cdf(6)) == "16.2% 42.1% 51.8% 66.5%"
    assert (SIX.median(), round(1 / SIX.sf(20))) == (4, 38)
    assert waiting.sticker_waits(6) == [1, Fraction(6, 5), 1.5, 2, 3, 6] and album(6, 4) == 9
    assert (round(album(50)), round(album(50) - album(50, 25))) == (225, 34)
    assert sum((-1) ** k * math.comb(6, k) * (1 - k / 6) ** 9 for k in range(7)) < 0.5  # full after nine packets
    assert percents(no_day_has(2, 3, 6), no_day_has(2, 6, 6)) == "55.6% 1.5%"


def test_the_prose_on_birthdays():
    assert percents(1 - shared(3), shared(22), shared(23), shared(30)) == "99.2% 47.6% 50.7% 70.6%"
    assert shared(56) < 0.99 < shared(57) and (math.comb(23, 2), math.comb(30, 2)) == (253, 435)
    assert percent(stats.poisson.sf(0, 253 / 365)) == "50.0%"
    assert [next(n for n in count(1) if waiting.all_different(n, days) < 0.5) for days in (669, 36_500)] == [31, 226]


def test_the_prose_on_rare_things():
    assert percents(*(stats.binom.pmf(0, n, 1 / n) for n in (6, 20, 100, 1000))) == "33.5% 35.8% 36.6% 36.8%"
    assert 0.99**69 < 0.5 < 0.99**68 and round(0.99**230, 2) == 0.1
    assert (number(math.exp(-1), 5), number(math.exp(-2), 5), number(math.exp(-3))) == ("0.36788", "0.13534", "0.0498")
    assert percents(stats.binom.pmf(2, 600, 1 / 200), stats.poisson.pmf(2, 3)) == "22.4% 22.4%"
    assert sum(waiting.HORSE_KICKS) == 200 and sum(k * times for k, times in enumerate(waiting.HORSE_KICKS)) == 122
    expected = 200 * stats.poisson.pmf(range(5), 0.61)
    assert (percent(expected[0] / 200), number(expected[0], 1)) == ("54.3%", "108.7")
    assert max(abs(expected - waiting.HORSE_KICKS)) < 2
    assert 1 - stats.poisson.cdf(3, 0.61) ** 200 == pytest.approx(0.5, abs=0.02)


def test_the_numbers_in_kits_mistake():
    sword = stats.geom(1 / 20)
    assert (percent(sword.cdf(20)), sword.median(), percent(sword.cdf(2), 2)) == ("64.2%", 14, "9.75%")


def test_the_numbers_in_the_lesson_plans():
    assert [round(150 * chance) for chance in SIX.pmf([1, 2, 3, 4, 5, 6])] == [25, 21, 17, 14, 12, 10]
    assert 1 - SIX.cdf(20) ** 150 > 0.95
    assert percents(stats.geom.pmf(3, 0.2), stats.geom.sf(3, 0.2)) == "12.8% 51.2%"
    assert percents(no_day_has(2, 4, 6), shared(4, 10), shared(30, 100)) == "27.8% 49.6% 99.2%"
    assert [round(60 * chance) for chance in stats.binom.pmf(range(4), 18, 1 / 36)] == [36, 19, 5, 1]
    assert percents(*stats.poisson.pmf([0, 1], 0.5), stats.poisson.pmf(1, 2)) == "60.7% 30.3% 27.1%"


def test_every_design_of_three_totals():
    answer = exercises.wait_to_order().answer
    for totals in combinations(TWO_DICE, 3):
        assert answer.check(str(totals)).right == (sum(TWO_DICE[total] for total in totals) == 9)
    for typed in ("4, 4, 4", "1, 6, 9", "5, 6"):
        with pytest.raises(DiceError, match="three different totals"):
            answer.check(typed)


@pytest.mark.parametrize("make", [exercises.three_on_one_day, exercises.every_total])
def test_a_solutions_simulation_is_accepted(make, capsys):
    problem = make()
    program = re.search(r"```python\n(.*?)```", problem.solution, re.DOTALL)[1]
    exec(program.replace("10_000", "2_000"), {})
    assert problem.answer.check(capsys.readouterr().out).right


def test_two_atlases_side_by_side():
    shelves = ["".join(order) for order in permutations("ABxyz")]
    assert (len(shelves), sum("AB" in shelf or "BA" in shelf for shelf in shelves)) == (120, 48)


@pytest.mark.parametrize(("name", "text"), [("Q17.8", "0.18"), ("Q17.8", "18%"), ("Q17.9", "0.2948")])
def test_poisson_answers_that_are_right_to_three_places(name, text):
    assert exercises.problems.quick_checks[name].make().answer.check(text).right
