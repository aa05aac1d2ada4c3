"""Many bets in a row: where a bankroll ends up, by calculation and by simulation."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dicelib import Die, play
from dicelib.engine.faces import whole
from dicelib.topics.casino import Amount, checked_bet, wager

NEGLIGIBLE = 1e-18


def chance_ahead(bet: Die, n: int) -> Fraction:
    """The exact chance of a gain above zero after n bets.

    >>> chance_ahead(wager(Fraction(1, 2)), 4)
    Fraction(5, 16)
    """
    return (whole(n, "The number of bets") @ checked_bet(bet)).beats(0)


def unit(bet: Die) -> Fraction:
    """The largest coin, up to a whole counter, in which every gain can be paid."""
    return Fraction(1, math.lcm(*(gain.denominator for gain in bet.outcomes)))


def spacing(bet: Die) -> Fraction:
    """The step from one possible total gain to the next, after any number of bets.

    >>> spacing(wager(Fraction(1, 4), Fraction(7, 2)))
    Fraction(9, 2)
    """
    coin = unit(bet)
    return coin * (math.gcd(*(int((gain - bet.outcomes[0]) / coin) for gain in bet.outcomes)) or 1)


def distributions(bet: Die, bets: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The gains and their chances after 0, 1, 2, ... bets. In floats, and without the far tails, for speed."""
    worst, step = bet.outcomes[0], spacing(bet)
    moves = {int((gain - worst) / step): float(bet.p(gain)) for gain in bet.outcomes}
    lowest, chances, fall, rise = 0.0, np.ones(1), float(worst), float(step)
    for _ in range(bets + 1):
        yield lowest + rise * np.arange(len(chances)), chances
        after = np.zeros(len(chances) + max(moves))
        for move, chance in moves.items():
            after[move : move + len(chances)] += chance * chances
        kept = np.flatnonzero(after > NEGLIGIBLE)
        lowest, chances = lowest + fall + rise * kept[0], after[kept[0] : kept[-1] + 1]


def _draws(players: int, bets: int, seed: int) -> np.ndarray:
    """A random number from 0 to 1 for each bet (row) of each player (column)."""
    return np.random.default_rng(seed).random((bets, players))


def simulate(bet: Die, bets: int, players: int, seed: int) -> np.ndarray:
    """The gain so far of each player (column) after 0, 1, 2, ... bets (row)."""
    limits = [float(bet.at_most(gain)) for gain in bet.outcomes[:-1]]
    gains = np.array(bet.outcomes, float)[np.searchsorted(limits, _draws(players, bets, seed), side="right")]
    return np.vstack([np.zeros(players), gains.cumsum(axis=0)])


# Playing for a goal, at any stake


def reach_goal_staking(bankroll: int, goal: int, p: Amount, stake: int) -> Fraction:
    """The exact chance of the goal, betting `stake` at even money, but never more than you have or need.

    A stake of 1 is timid play, and one of half the goal or more is bold play.

    >>> reach_goal_staking(25, 100, Fraction(18, 38), stake=50)
    Fraction(81, 361)
    """
    bet = wager(p)
    game = play(bankroll, lambda now: now + min(stake, now, goal - now) * bet, until=[0, goal])
    return game.endings.p(goal)


def goal_curve(goal: int, bet: Die, stake: int) -> tuple[np.ndarray, np.ndarray]:
    """The chance of the goal or more, and the average number of bets, from bankrolls of 0 to the goal. In floats.

    Stakes are whole counters, so less than one is ruin. None is more than it takes for any win to reach the goal.
    """
    coins = unit(bet).denominator  # to a counter
    top, least_win = goal * coins, min(int(gain * coins) for gain in bet.outcomes if gain > 0)
    inside = np.arange(coins, top)
    needed = np.ceil((top - inside) / least_win).astype(int)
    stakes = np.minimum(stake, np.minimum(inside // coins, needed))
    moves = np.zeros((len(inside), top + 1))  # from each bankroll between the walls, to each bankroll
    for gain in bet.outcomes:
        moves[inside - coins, np.minimum(inside + stakes * int(gain * coins), top)] += float(bet.p(gain))
    # Solve the one-step equations for the chances and for the lengths together.
    first_step = np.column_stack([moves[:, top], np.ones(len(inside))])
    chances, lengths = np.linalg.solve(np.eye(len(inside)) - moves[:, coins:top], first_step)[::coins].T
    return np.r_[0, chances.clip(0, 1), 1], np.r_[0, lengths, 0]


# Betting systems


class System(NamedTuple):
    """The next stake, from the last. The first is 1, and none is below 1 or above what the player has."""

    after_win: Callable[[Any], Any]
    after_loss: Callable[[Any], Any]


FLAT = System(lambda stake: 1, lambda stake: 1)
CLIMBING = System(lambda stake: stake - 1, lambda stake: stake + 1)
DOUBLING = System(lambda stake: 1, lambda stake: 2 * stake)


def follow(system: System, bankroll: int, bets: int, p: Fraction) -> list[tuple[Die, Fraction]]:
    """The exact bankroll, and the expected total staked, after 0, 1, 2, ... even-money bets."""
    wins, losses = p.numerator, p.denominator - p.numerator
    states, staked = Counter({(bankroll, 1): 1}), Fraction(0)  # (bankroll, next stake) and its weight
    history = [(Die([bankroll]), staked)]
    for n in range(bets):
        staked += Fraction(sum(stake * weight for (_, stake), weight in states.items()), p.denominator**n)
        before, states, ends = states, Counter(), Counter[int]()
        for (now, stake), weight in before.items():
            for after, rule, ways in ((now + stake, system.after_win, wins), (now - stake, system.after_loss, losses)):
                states[after, min(max(rule(stake), 1), after)] += weight * ways
                ends[after] += weight * ways
        history.append((Die(ends), staked))
    return history


def simulate_system(system: System, bankroll: int, bets: int, p: Amount, players: int, seed: int) -> np.ndarray:
    """The bankroll of each player (column) after 0, 1, 2, ... even-money bets (row)."""
    results = _draws(players, bets, seed) < float(p)
    rows, stakes = [np.full(players, float(bankroll))], np.ones(players)
    for won in results:
        rows.append(rows[-1] + np.where(won, stakes, -stakes))
        wanted = np.where(won, system.after_win(stakes), system.after_loss(stakes))
        stakes = np.minimum(np.maximum(wanted, 1), rows[-1])
    return np.array(rows)
