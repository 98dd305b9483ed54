"""Shares with their uncertainty."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Rate:
    """In percent, with its 95% Wilson score interval, which stays honest for few cases."""

    count: int
    total: int
    percent: float
    low: float
    high: float


def rate(count: int, total: int) -> Rate | None:
    if not total:
        return None
    share = count / total
    centre = share + Z**2 / (2 * total)
    spread = Z * sqrt(share * (1 - share) / total + Z**2 / (4 * total**2))
    low, high = (100 * (centre + sign * spread) / (1 + Z**2 / total) for sign in (-1, 1))
    return Rate(count, total, round(100 * share, 2), abs(round(low, 2)), round(high, 2))
