"""Games with and without a memory: a coin's running total, and comebacks."""

from itertools import accumulate, pairwise
from random import Random

from dicelib import Die, d
from dicelib.topics.experiments import KERRICH


def like_kerrich(seed: int | str) -> dict[int, int]:
    """A simulated fair coin's heads so far, at each point where Kerrich's are known."""
    coin = Random(seed)
    batches = (coin.getrandbits(end - start).bit_count() for start, end in pairwise([0, *KERRICH]))
    return dict(zip(KERRICH, accumulate(batches), strict=True))


def _after_bonus(lead: int, bonus: int) -> int:
    """My lead once whoever is behind has had the bonus."""
    if lead == 0:
        return 0
    return lead - bonus if lead > 0 else lead + bonus


def leads(start: int, rounds: int, bonus: int = 0) -> list[Die]:
    """My lead after 0, 1, 2, ... rounds. In each we both score a d6, and whoever was behind gets the bonus.

    >>> leads(4, 1)[1].at_most(-1)
    Fraction(1, 36)
    """
    history, swing = [Die([start])], d(6) - d(6)
    for _ in range(rounds):
        history.append(history[-1].map(lambda lead: _after_bonus(lead, bonus)) + swing)
    return history


def one_game(start: int, rounds: int, bonus: int, seed: int) -> list[int]:
    """My lead after each round of one simulated game. A seed gives the same rolls whatever the bonus."""
    dice, history = Random(seed), [start]
    for _ in range(rounds):
        history.append(_after_bonus(history[-1], bonus) + dice.randint(1, 6) - dice.randint(1, 6))
    return history
