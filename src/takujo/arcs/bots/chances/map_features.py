"""What the network is told of each seat's pieces on the map."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from takujo.arcs.model.components import Resource, System

Floats = NDArray[np.float32]

_LARGEST_USEFUL_FLEET = 6
_IN_A_SYSTEM = 15 + len(Resource)


@lru_cache(maxsize=256)
def pieces(systems: tuple[System, ...]) -> list[list[float]]:
    """For each seat, counts of its pieces by where they stand."""
    counts: list[list[float]] = np.add.reduce(list(map(_pieces_in, systems))).tolist()
    return counts


@lru_cache(maxsize=8192)
def _pieces_in(system: System) -> Floats:
    rows = np.zeros((len(system.forces), _IN_A_SYSTEM), np.float32)
    for seat in system.present:
        own, has_control = system.forces[seat], system.controller == seat
        rivals = [system.forces[rival] for rival in system.present if rival != seat]
        is_occupied = system.controller not in (None, seat)
        ships, cities = own.ships.total, own.cities.total
        rows[seat] = (
            own.ships.fresh,
            own.ships.damaged,
            cities,
            own.starports.total,
            own.cities.damaged + own.starports.damaged,
            has_control and system.is_gate,
            has_control and not system.is_gate,
            ships * system.is_gate,
            ships * bool(own.starports.total),
            min(ships, _LARGEST_USEFUL_FLEET) ** 2,
            ships * any(forces.ships.total for forces in rivals),
            cities * (not own.ships.fresh),
            cities * is_occupied,
            own.starports.total * is_occupied,
            has_control * sum(forces.cities.total for forces in rivals),
            *(cities * (system.planet is resource) for resource in Resource),
        )
    return rows


def with_fading_worth(counts: list[float]) -> tuple[float, ...]:
    """From one seat's `pieces`: the counts in which the first few matter most."""
    fresh, damaged, cities, starports = counts[:4]
    ships = fresh + damaged
    return min(ships, 4), min(ships, 8), min(cities, 1), min(starports, 1), min(starports, 2)
