"""The chances of each place in an ambition, while counts can still change."""

from functools import lru_cache
from math import exp, factorial

from takujo.arcs.model.ambitions import places

EIGHTHS = 8
"""Gains and chances are whole numbers of eighths, so that cases recur and can be cached."""

_MOST_GAIN = 8
_MOST_LOSS_CHANCE = 0.75
_SURELY_BELOW, _NOT_BELOW = (0.0, 1.0), (0.0, 0.0)

Contender = tuple[int, int, int]
"""A count, its expected gain, and the chance to lose one. The last two are in eighths."""


def _place_of(*counts: int) -> tuple[bool, bool]:
    """Whether the rules put the first of these counts in first place, and in second."""
    first, seconds = places(counts)
    return first == 0, 0 in seconds


_ALONE_ON_TOP, _TIED_ON_TOP, _BEHIND_ONE = _place_of(2, 1), _place_of(2, 2), _place_of(2, 3)


@lru_cache(maxsize=1 << 15)
def place_chances(contenders: tuple[Contender, ...]) -> tuple[tuple[float, float], ...]:
    """For each contender, the chance of first place outright, and of being paid for second."""
    distributions = [_final_counts(*contender) for contender in contenders]
    found = []
    for index, distribution in enumerate(distributions):
        others = [(each, next(iter(each))) for each in distributions]
        del others[index]
        alone = tied = behind = 0.0
        for count, (chance, _) in distribution.items():
            if not count:
                continue
            all_below, none_above, one_above = 1.0, 1.0, 0.0
            for other, least in others:
                equal, below = other.get(count) or (_SURELY_BELOW if count > least else _NOT_BELOW)
                one_above = one_above * below + all_below * (1 - below - equal)
                all_below *= below
                none_above *= below + equal
            alone += chance * all_below
            tied += chance * (none_above - all_below)
            behind += chance * one_above
        first = alone * _ALONE_ON_TOP[0] + tied * _TIED_ON_TOP[0] + behind * _BEHIND_ONE[0]
        second = alone * _ALONE_ON_TOP[1] + tied * _TIED_ON_TOP[1] + behind * _BEHIND_ONE[1]
        found.append((first, second))
    return tuple(found)


@lru_cache(maxsize=4096)
def _final_counts(count: int, gain: int, loss: int) -> dict[int, tuple[float, float]]:
    """For each final count in order, its chance and the chance of ending below it.

    Gains follow a Poisson distribution, and at most one is lost.
    """
    mean = gain / EIGHTHS
    gains = [exp(-mean) * mean**n / factorial(n) for n in range(_MOST_GAIN + 1)]
    while gains[-1] < 0.005:
        gains.pop()
    loss_chance = min(_MOST_LOSS_CHANCE, loss / EIGHTHS) if count else 0.0
    total, below, distribution = sum(gains), 0.0, {}
    ways = zip([0, *gains], [*gains, 0], strict=True)
    for change, (without_loss, after_loss) in enumerate(ways, start=-1):
        if chance := (without_loss * (1 - loss_chance) + after_loss * loss_chance) / total:
            distribution[count + change] = chance, below
            below += chance
    return distribution
