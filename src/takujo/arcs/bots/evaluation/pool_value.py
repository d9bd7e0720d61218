"""The expected payoff of every pool of dice at once.

The advisor answers a harder question, the best way to deal every roll, and is too slow for a
search. Here the payoffs of a roll's parts simply add up. A test holds the two to each other.
"""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from takujo.arcs.model.dice import DICE_OF_A_KIND, FACES, Die, Pool, Roll, tally

Floats = NDArray[np.float64]
_Counts = NDArray[np.intp]

MOST_INTERCEPTS = 2
"""More intercepts than this count as so many."""
_POOL_SIZES = DICE_OF_A_KIND + 1
_MOST_HITS, _MOST_SELF_HITS, _MOST_KEYS = (n * DICE_OF_A_KIND for n in (3, 2, 2))
_NO_REROLLS = Pool()


class Payoffs(Struct, frozen=True):
    """What each number of hits or keys is worth. The last of a list also stands for any more."""

    own: list[float]
    """Indexed by the hits on the attacker. The last leaves no ship to raid with."""
    ships: list[float]
    """Indexed by the hits on the defending ships. Hits past the last go to buildings."""
    buildings: list[float]
    keys: list[float]
    intercept: int
    """The hits that an intercept deals."""
    intercepts_needed: tuple[int, int] = (1, 1)
    """How many must show for an intercept to happen: with no assault die, and with one."""


def expectations(payoffs: Payoffs, rerolls: Pool = _NO_REROLLS) -> Floats:
    """Indexed by assault, skirmish and raid dice. Up to `rerolls` dice of each kind are rolled
    again if they show neither a hit on ships nor a key."""
    chances, needed = _risk_chances(rerolls.assault, rerolls.raid), payoffs.intercepts_needed
    # Not `@`, which at this size would wake the threads of the linear algebra library.
    risks = np.einsum("arx,x->ar", chances, _risked(payoffs, needed[1]))
    if needed[0] != needed[1]:
        risks[0] = np.einsum("rx,x->r", chances[0], _risked(payoffs, needed[0]))
    # Only raid dice hit buildings, and they never hit ships, so the two are independent.
    hits = _hit_chances(rerolls.assault, rerolls.skirmish)
    total = risks[:, None, :] + hits @ _dealt(payoffs) @ _building_hit_chances(rerolls.raid).T
    # Rounded, so that equal pools stay equal in whatever order a processor adds.
    rounded: Floats = total.round(9)
    return rounded


def expectation(payoffs: Payoffs, pool: Pool, rerolls: Pool = _NO_REROLLS) -> float:
    return float(expectations(payoffs, rerolls)[pool.assault, pool.skirmish, pool.raid])


def reroll_expectation(payoffs: Payoffs, showing: Roll) -> Callable[[Roll], float]:
    """Gives the expected payoff of this roll, once some of its faces have been rolled again."""
    whole, needed = tally(showing), payoffs.intercepts_needed[Pool.of(showing).assault > 0]

    @cache
    def risks(intercepts: int, self_hits: int, keys: int) -> Floats:
        risked = _risked(payoffs, needed - intercepts, self_hits, keys)
        by_pool: Floats = np.einsum("arx,x->ar", _risk_chances(0, 0), risked)
        return by_pool

    @cache
    def gains(hits: int, building_hits: int) -> Floats:
        dealt = _dealt(payoffs, hits, building_hits)
        return _hit_chances(0, 0) @ dealt @ _building_hit_chances(0).T

    def after(faces: Roll) -> float:
        gone, pool = tally(faces), Pool.of(faces)
        intercepts, keys = whole.intercepts - gone.intercepts, whole.keys - gone.keys
        risk = risks(intercepts, whole.self_hits - gone.self_hits, keys)[pool.assault, pool.raid]
        gain = gains(whole.hits - gone.hits, whole.building_hits - gone.building_hits)
        return round(float(risk + gain[pool.assault, pool.skirmish, pool.raid]), 9)

    return after


def _risked(payoffs: Payoffs, needed: int, self_hits: int = 0, keys: int = 0) -> Floats:
    """The payoff of each outcome in `_risk_chances`, on top of so many self-hits and keys."""
    taken, can_raid, rolled = _risks(payoffs.intercept, needed, len(payoffs.own), self_hits, keys)
    hauls = np.array(payoffs.keys).take(rolled, mode="clip")
    risked: Floats = np.array(payoffs.own).take(taken, mode="clip") + can_raid * hauls
    return risked.ravel()


@lru_cache(maxsize=1024)
def _risks(
    intercept: int, needed: int, length: int, self_hits: int, keys: int
) -> tuple[_Counts, NDArray[np.bool_], _Counts]:
    """For each outcome: the hits taken, whether they leave a ship to raid with, and the keys."""
    intercepted = [intercept * (n >= needed) for n in range(MOST_INTERCEPTS + 1)]
    taken = np.add.outer(np.arange(self_hits, self_hits + _MOST_SELF_HITS + 1), intercepted)
    return taken[..., None], taken[..., None] < length - 1, np.arange(keys, keys + _MOST_KEYS + 1)


def _dealt(payoffs: Payoffs, hits: int = 0, building_hits: int = 0) -> Floats:
    """The payoff of each number of hits and of building hits, on top of so many."""
    on_ships, on_buildings = _hits(len(payoffs.ships), hits, building_hits)
    dealt: Floats = np.array(payoffs.buildings, float).take(on_buildings, mode="clip")
    dealt += np.array(payoffs.ships).take(on_ships, mode="clip")
    return dealt


@lru_cache(maxsize=1024)
def _hits(length: int, hits: int, building_hits: int) -> tuple[_Counts, _Counts]:
    """For each outcome: the hits on ships, and those on buildings with any that spill over."""
    on_ships = np.arange(hits, hits + _MOST_HITS + 1)[:, None]
    spilled = np.maximum(0, on_ships + 1 - length)
    return on_ships, spilled + np.arange(building_hits, building_hits + _POOL_SIZES)


@lru_cache(maxsize=16)
def _risk_chances(assault_rerolls: int, raid_rerolls: int) -> Floats:
    """For so many assault and raid dice, the joint chances of self-hits, intercepts and keys."""
    outcomes = _MOST_SELF_HITS + 1, MOST_INTERCEPTS + 1, _MOST_KEYS + 1
    chances = np.zeros((_POOL_SIZES, _POOL_SIZES, *outcomes))
    chances[0, 0, 0, 0, 0] = 1
    for assault, raid in list(np.ndindex(_POOL_SIZES, _POOL_SIZES))[1:]:
        fewer = chances[assault, raid - 1] if raid else chances[assault - 1, raid]
        die = Die.RAID if raid else Die.ASSAULT
        may_reroll = raid <= raid_rerolls if raid else assault <= assault_rerolls
        for face, chance in zip(FACES[die], _face_chances(die, may_reroll), strict=True):
            shifted = np.roll(fewer, (face.symbols.self_hits, face.symbols.keys), axis=(0, 2))
            for before in range(MOST_INTERCEPTS + 1):
                after = min(MOST_INTERCEPTS, before + face.symbols.intercepts)
                chances[assault, raid, :, after] += chance * shifted[:, before]
    return chances.reshape(_POOL_SIZES, _POOL_SIZES, -1)


@cache
def _hit_chances(assault_rerolls: int, skirmish_rerolls: int) -> Floats:
    """For so many assault and skirmish dice, the chance of each number of hits."""
    chances = np.zeros((_POOL_SIZES, _POOL_SIZES, _MOST_HITS + 1))
    for assault, skirmish in np.ndindex(_POOL_SIZES, _POOL_SIZES):
        for first, chance in enumerate(_totals(Die.SKIRMISH, "hits", skirmish)):
            again = _totals(Die.SKIRMISH, "hits", min(skirmish_rerolls, skirmish - first))
            rest = np.convolve(again, _totals(Die.ASSAULT, "hits", assault, assault_rerolls))
            chances[assault, skirmish, first : first + len(rest)] += chance * rest
    return chances


@cache
def _building_hit_chances(rerolls: int) -> Floats:
    rows = (_totals(Die.RAID, "building_hits", count, rerolls) for count in range(_POOL_SIZES))
    return np.array([np.pad(row, (0, _POOL_SIZES - len(row))) for row in rows])


@cache
def _totals(die: Die, symbol: str, count: int, rerolls: int = 0) -> Floats:
    """The chance of each total of one symbol, on so many dice of one kind."""
    if not count:
        return np.ones(1)
    shown = [getattr(face.symbols, symbol) for face in FACES[die]]
    one = np.bincount(shown, _face_chances(die, count <= rerolls))
    return np.convolve(_totals(die, symbol, count - 1, rerolls), one)


def _face_chances(die: Die, may_reroll: bool) -> list[float]:
    """The chance that a die ends on each face. Which assault or raid dice may be rerolled is taken
    as settled before the roll, which slightly understates the right to choose them afterwards."""
    is_kept = [not may_reroll or face.symbols.hits + face.symbols.keys > 0 for face in FACES[die]]
    again = is_kept.count(False) / len(is_kept)
    return [(kept + again) / len(is_kept) for kept in is_kept]
