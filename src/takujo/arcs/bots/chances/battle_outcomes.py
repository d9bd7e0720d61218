"""What each pool of dice is expected to do in a plain battle, so that one product prices it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from takujo.arcs.bots.evaluation.pool_value import Floats, Payoffs, expectations
from takujo.arcs.model.components import Forces, Pieces
from takujo.arcs.model.dice import DICE_OF_A_KIND

MOST_KEYS = 6
_MOST_SHIPS = 9
"""A larger fleet counts as one of this size."""
_NOTHING = [0.0]


class Prices(NamedTuple):
    """What each thing is worth to the attacker. `MOST_KEYS` prices follow these, one a key."""

    hit_taken: float
    ship_lost: float
    hit_dealt: float
    ship_destroyed: float
    starport_destroyed: float
    city_destroyed: float


@lru_cache(maxsize=2048)
def outcomes(ships: Pieces, defender: Forces, extra_dice: int, may_raid: bool) -> Floats:
    """A row for each pool worth trying, and a column for each price. Skirmish dice risk nothing,
    so they fill every pool."""
    fresh = min(ships.fresh, _MOST_SHIPS)
    ships = Pieces(fresh, min(ships.damaged, _MOST_SHIPS - fresh))
    assault, skirmish, raid = _pools(ships.total + extra_dice, may_raid)
    risked = _risked(ships, min(defender.ships.fresh, _MOST_SHIPS))[:, assault, raid]
    dealt = _dealt(defender)[:, assault, skirmish, raid]
    return np.concatenate([risked[:2], dealt, risked[2:]]).T.copy()


@lru_cache(maxsize=64)
def _pools(dice: int, may_raid: bool) -> tuple[list[int], ...]:
    pools = [
        (assault, min(dice - assault - raid, DICE_OF_A_KIND), raid)
        for assault in range(min(dice, DICE_OF_A_KIND) + 1)
        for raid in range(min(dice - assault, DICE_OF_A_KIND) * may_raid + 1)
    ]
    return tuple(map(list, zip(*pools, strict=True)))


@lru_cache(maxsize=1024)
def _risked(ships: Pieces, guards: int) -> Floats:
    """The hits taken, the ships lost, and the chance of each key. Fresh ships are hit first."""
    hits = range(ships.hits_to_destroy + 1)
    taken, lost = [*map(float, hits)], [max(0.0, hit - ships.fresh) for hit in hits]
    tables = [(taken, _NOTHING), (lost, _NOTHING)]
    tables += [([0.0] * len(hits), [0.0] * keys + [1.0]) for keys in range(1, MOST_KEYS + 1)]
    payoffs = (Payoffs(own, _NOTHING, _NOTHING, keys, guards) for own, keys in tables)
    return np.array([expectations(each)[:, 0] for each in payoffs])


@lru_cache(maxsize=1024)
def _dealt(defender: Forces) -> Floats:
    """The hits on ships, and the ships, starports and cities destroyed. Cities are hit last."""
    ships, starports = _destroyed(defender.ships), _destroyed(defender.starports)
    cities = defender.cities
    spared = [0.0] * (len(starports) + cities.fresh)
    unhit = [0.0] * len(ships)
    tables = (
        ([*map(float, range(len(ships)))], _NOTHING),
        (ships, _NOTHING),
        (unhit, starports),
        (unhit, spared + [float(count) for count in range(1, cities.total + 1)]),
    )
    return np.array([expectations(Payoffs(_NOTHING, *each, _NOTHING, 0)) for each in tables])


def _destroyed(pieces: Pieces) -> list[float]:
    """For each number of hits, the most pieces that they can destroy."""
    return [
        float(min(hits, pieces.damaged) + max(0, hits - pieces.damaged) // 2)
        for hits in range(pieces.hits_to_destroy + 1)
    ]
