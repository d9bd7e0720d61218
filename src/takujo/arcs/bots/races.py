"""The chances of each place in an ambition, while counts can still change."""

from functools import lru_cache
from math import exp, factorial

GRAIN = 8
"""Gains and chances are whole numbers of eighths, so that races recur and can be remembered."""

_MOST_GAIN = 8
_MOST_SLIP = 0.75

Runner = tuple[int, int, int]
"""A count, its expected gain, and the chance of losing one."""


@lru_cache(maxsize=1 << 15)
def chances(runners: tuple[Runner, ...]) -> tuple[tuple[float, float], ...]:
    """For each runner, the chance of first place outright, and of being paid for second."""
    spreads = [_spread(*runner) for runner in runners]
    found = []
    for index, spread in enumerate(spreads):
        others = spreads[:index] + spreads[index + 1 :]
        first = second = 0.0
        for count, (chance, _) in spread.items():
            if not count:
                continue
            all_below, none_above, one_above = 1.0, 1.0, 0.0
            for other in others:
                level, below = other.get(count) or (0.0, float(count > next(iter(other))))
                one_above = one_above * below + all_below * (1 - below - level)
                all_below *= below
                none_above *= below + level
            first += chance * all_below
            second += chance * (none_above - all_below + one_above)
        found.append((first, second))
    return tuple(found)


@lru_cache(maxsize=4096)
def _spread(count: int, gain: int, risk: int) -> dict[int, tuple[float, float]]:
    """For each final count in order, its chance and the chance of ending below it."""
    mean = gain / GRAIN
    gains = [exp(-mean) * mean**n / factorial(n) for n in range(_MOST_GAIN + 1)]
    while gains[-1] < 0.005:
        gains.pop()
    slip = min(_MOST_SLIP, risk / GRAIN) if count else 0.0
    total, below, spread = sum(gains), 0.0, {}
    for change, (kept, slipped) in enumerate(zip([0, *gains], [*gains, 0], strict=True), -1):
        if chance := (kept * (1 - slip) + slipped * slip) / total:
            spread[count + change] = chance, below
            below += chance
    return spread
