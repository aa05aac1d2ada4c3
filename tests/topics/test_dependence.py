from collections import Counter
from fractions import Fraction as F
from itertools import combinations, pairwise, permutations, product

import pytest

from dicelib import Deck, Die, d
from dicelib.engine.formatting import percent
from dicelib.exercises import dependence as exercises
from dicelib.explorers.dependence import two_trees
from dicelib.topics import dependence
from dicelib.topics.experiments import KERRICH


def test_ernests_two_cards():
    chart = two_trees.view().chart
    assert ", ".join(percent(F(ways, 221), 2) for ways in (1, 16, 16, 188)) in chart.alt
    assert f"{percent(F(33, 221))} if it is kept out" in chart.alt


def test_trees_against_brute_force():
    for aces, cards in combinations(range(1, 9), 2):
        deck, view = [card < aces for card in range(cards)], two_trees.view(aces=aces, cards=cards)
        for panel, draws in zip(view.chart.panels, [product(deck, repeat=2), permutations(deck, 2)], strict=True):
            deals = Counter(draws)
            chances = [F(deals[path], deals.total()) for path in product([True, False], repeat=2)]
            assert [end for end in panel.marks[-2].texts if end] == [percent(chance, 2) for chance in chances]
            assert percent(1 - chances[-1]) in view.note


def test_simulated_coins_are_seeded_and_fair():
    coins = [dependence.like_kerrich(seed) for seed in range(100)]
    assert coins[1] == dependence.like_kerrich(1) != coins[2]
    assert list(coins[0]) == list(KERRICH)
    assert all(0 <= coin[b] - coin[a] <= b - a for coin in coins for a, b in pairwise(coin))
    assert abs(sum(coin[10_000] for coin in coins) - 500_000) < 2_000  # four standard deviations


def test_without_a_bonus_the_lead_only_spreads():
    for rounds, lead in enumerate(dependence.leads(10, 12)):
        assert lead == 10 + rounds @ (d(6) - d(6))


@pytest.mark.parametrize(("start", "bonus"), list(product((-2, 0, 3), (1, 3))))
def test_the_bonus_against_brute_force(start, bonus):
    def gap(a, b, c, e):
        mine, yours = start, 0
        for my_roll, your_roll in ((a, b), (c, e)):
            mine, yours = mine + my_roll + bonus * (mine < yours), yours + your_roll + bonus * (yours < mine)
        return mine - yours

    assert dependence.leads(start, 2, bonus)[2] == Die([gap(*roll) for roll in product(range(1, 7), repeat=4)])


def test_exercise_answers_by_other_means():
    assert exercises.socks().answer.value == Deck({"red": 4, "blue": 6}).deal(2).count("red").p(2)
    unseen = {rank: rank for rank in range(1, 11)} | {8: 6, 9: 5, 10: 5}
    assert exercises.on_the_table().answer.value == Die(unseen).at_least(9)
    assert exercises.bigger_hand().answer.value == Deck({1: 4, 0: 48}).deal(3).sum().at_least(1)
    assert exercises.peek().answer.value == Die([r for r in product(range(1, 7), repeat=2) if 6 in r]).p((6, 6))
    streaky = ["HHH" in text or "TTT" in text for text in map("".join, product("HT", repeat=5))]
    assert exercises.three_in_a_row().answer.value == F(sum(streaky), 32)
    faces = [("fair", face) for face in 4 * [1, 2, 3, 4, 5, 6]] + [("trick", face) for face in (1, 2, 3, 6, 6, 6)]
    assert exercises.which_die().answer.value == Die([kind for kind, face in faces if face == 6]).p("trick")
    check = exercises.even_bet().answer.check
    assert [(r, b) for r in range(1, 90) for b in range(1, 40) if check(f"{r} {b}").right] == [(15, 6), (85, 35)]


@pytest.mark.parametrize("bonus", [0, 1, 3])
def test_simulated_games_agree_with_the_exact_leads(bonus):
    behind = sum(dependence.one_game(10, 10, bonus, seed)[-1] < 0 for seed in range(2000))
    assert behind / 2000 == pytest.approx(float(dependence.leads(10, 10, bonus)[-1].at_most(-1)), abs=0.03)


def test_a_bonus_does_not_change_the_rolls():
    plain, helped = (dependence.one_game(500, 20, bonus, seed=1) for bonus in (0, 2))
    assert [a - b for a, b in zip(plain, helped, strict=True)] == list(range(0, 41, 2))
