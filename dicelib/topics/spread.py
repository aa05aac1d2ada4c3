"""The normal curve that matches a roll, and the margins of error that come from it."""

import math
from statistics import NormalDist

from dicelib import Die

STANDARD = NormalDist()  # the curve of z-scores, with mean 0 and standard deviation 1


def matching_normal(roll: Die) -> NormalDist:
    """The normal curve with the roll's mean and standard deviation.

    >>> matching_normal(100 @ Die([0, 1]))
    NormalDist(mu=50.0, sigma=5.0)
    """
    return NormalDist(float(roll.mean), roll.sd)


def within_one_sd(roll: Die) -> list[int]:
    """The whole-number outcomes that are at most one standard deviation from the mean.

    >>> within_one_sd(4 @ Die([0, 1]))
    [1, 2, 3]
    """
    mean, reach = float(roll.mean), roll.sd + 1e-9  # Rounding must not lose one that is exactly so far away.
    return [total for total in roll.outcomes if abs(total - mean) <= reach]


def area_between(curve: NormalDist, low: float, high: float) -> float:
    """The area under a normal curve from low to high. Either may be infinite."""
    return curve.cdf(high) - curve.cdf(low)


def critical_value(confidence: float) -> float:
    """How many standard deviations each side of the mean take in this share of a normal curve.

    >>> round(critical_value(0.95), 2)
    1.96
    """
    return STANDARD.inv_cdf((1 + confidence) / 2)


def poll_margin(share: float, n: int, confidence: float = 0.95) -> float:
    """The margin of error of a poll in which this share of n people say yes.

    >>> round(poll_margin(0.54, 1000), 3)
    0.031
    """
    return critical_value(confidence) * math.sqrt(share * (1 - share) / n)
