"""Chapter 12: what a bonus is worth, bands of outcomes, symbol dice, contests, Pig and Risk."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from dicelib import DiceError, Die, Pool, d, play
from dicelib.parsing.symbols import SymbolDice

BANDS = ("miss", "partial", "hit", "critical")
TIE_RULES = ("go to the defender", "go to the attacker", "are rolled again")


@lru_cache(maxsize=64)
def boosts(n: int, s: int, bonus: int = 1) -> tuple[Die, Die, Die, Die]:
    """The total of n dice with s sides: plain, with a bonus, with advantage, and with each 1 rerolled once."""
    plain = n @ d(s)
    return plain, plain + bonus, Pool(2 * [plain]).highest(), n @ d(s).reroll(1)


@lru_cache(maxsize=16)
def advantage_as_bonus(n: int, s: int) -> dict[int, int]:
    """For each target, the bonus whose chance comes nearest to that of advantage.

    >>> advantage_as_bonus(1, 20)[11]
    5
    """
    plain, _, twice, _ = boosts(n, s)
    reach = [plain.at_least(target) for target in range(n * s + 1)]

    def nearest(target: int) -> int:
        wanted = twice.at_least(target)
        return min(range(target), key=lambda bonus: abs(reach[target - bonus] - wanted))

    return {target: nearest(target) for target in range(1, n * s + 1)}


def bands(roll: Die, thresholds: Sequence[int]) -> list[Fraction]:
    """The chance of falling below the first threshold, and of each band that starts at one.

    >>> [str(chance) for chance in bands(2 @ d(6), [7, 10])]
    ['5/12', '5/12', '1/6']
    """
    if any(low >= high for low, high in pairwise(thresholds)):
        raise DiceError("Each threshold must be higher than the one before it.")
    reached = [Fraction(1), *map(roll.at_least, thresholds), Fraction(0)]
    return [this - higher for this, higher in pairwise(reached)]


def counts_of(pool: Sequence[SymbolDice], symbols: Sequence[str]) -> Die:
    """How many of each symbol the whole pool shows, as a tuple."""
    dice = []
    for copies, faces in pool:
        dice += copies * [Die([tuple(face.get(symbol, 0) for symbol in symbols) for face in faces])]
    return Pool(dice).sum()


def contest(lead: Die, ties: str = TIE_RULES[0]) -> Fraction:
    """The chance that the attacker wins, where `lead` is the attacker's roll less the defender's."""
    ahead, level = 1 - lead.at_most(0), lead.p(0)
    if ties == "go to the defender":
        return ahead
    if ties == "go to the attacker":
        return ahead + level
    if level == 1:
        raise DiceError("These rolls always tie, so rolling again would never end.")
    return ahead / (1 - level)


def lead_in_pairs(attack: Pool, defence: Pool) -> Die:
    """The pairs won less the pairs lost, highest against highest. A tied pair counts for neither side."""
    return attack.pair_off(defence).map(lambda wins: wins[0] - wins[1])


def lead_after_cancelling(attack: Pool, defence: Pool) -> Die:
    """The best attacking die less the best defending one, once equal faces cancel. No die at all counts as 0."""
    return attack.cancel(defence, keep=1).map(lambda best: best[0] - best[1])


def pig_turn(goal: int) -> Die:
    """The points from one turn of Pig for a player who stops at `goal` or more. A 1 loses them all."""

    def roll(points: int) -> Die:
        return d(6).map(lambda face: 0 if face == 1 else points + face)

    return play(roll(0), roll, until=lambda points: points == 0 or points >= goal).endings


@cache
def risk_round(attacking: int, defending: int) -> Die:
    """The armies that the defender loses in one throw of Risk, with these numbers of dice."""
    return Pool(attacking * [d(6)]).pair_off(Pool(defending * [d(6)])).map(lambda wins: wins[0])


@cache
def risk_conquest(attackers: int, defenders: int) -> Fraction:
    """The chance that the attackers win a fight to the end, when both sides roll all the dice that they may."""
    if attackers == 0:
        return Fraction(0)
    if defenders == 0:
        return Fraction(1)
    losses, at_stake = risk_round(min(attackers, 3), min(defenders, 2)), min(attackers, defenders, 2)
    return losses.map(lambda k: risk_conquest(attackers - (at_stake - k), defenders - k)).mean
