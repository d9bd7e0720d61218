"""What each seat could gain by one battle: where its ships stand, after one Move, and after two."""

from itertools import accumulate

import numpy as np
from msgspec import Struct

from takujo.arcs.actions.routes import routes
from takujo.arcs.bots.chances.attack_prices import prices
from takujo.arcs.bots.chances.battle_outcomes import outcomes
from takujo.arcs.bots.chances.memo import Memo
from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.evaluation.abilities import Abilities
from takujo.arcs.bots.evaluation.pool_value import Floats
from takujo.arcs.model.components import Pieces
from takujo.arcs.model.game_state import GameState

MOVES = 2

_Attack = tuple[int, int, int]
"""An attacker, a defender, and the number of Moves made first."""


class _Fronts(Struct, frozen=True):
    """The outcomes of every pool everywhere. They are one table, so that one product prices all."""

    attacks: list[_Attack]
    rows: list[int]
    """How many rows of the table each attack has."""
    table: Floats


_fronts_known = Memo[_Fronts | None](64)


def attack_gains(
    state: GameState, abilities: tuple[Abilities, ...], stakes: list[Stakes]
) -> dict[tuple[int, int], list[float]]:
    """For an attacker and a defender, the gain in Power by the number of Moves made first."""
    if not (fronts := _known_fronts(state, abilities)):
        return {}
    by_pair = prices(state, stakes)
    priced = np.array([by_pair[seat, rival] for seat, rival, _ in fronts.attacks])
    by_pool = np.einsum("rp,rp->r", fronts.table, priced.repeat(fronts.rows, axis=0))
    best = np.maximum.reduceat(by_pool, [0, *accumulate(fronts.rows[:-1])]).tolist()
    gains: dict[tuple[int, int], list[float]] = {}
    for (seat, rival, moves), gain in zip(fronts.attacks, best, strict=True):
        gains.setdefault((seat, rival), [0.0] * (MOVES + 1))[moves] = gain
    return gains


def _known_fronts(state: GameState, abilities: tuple[Abilities, ...]) -> _Fronts | None:
    # Leaders and lore change how ships move, and some lore only while its ambition is declared.
    drafted = [board.drafted_cards for board in state.boards]
    declared = state.declared if any(drafted) else ()
    key = (*state.systems, *state.systems.values(), abilities, declared, *drafted)
    return _fronts_known.answer(key, lambda: _fronts(state, abilities))


def _fronts(state: GameState, abilities: tuple[Abilities, ...]) -> _Fronts | None:
    """None if no seat can reach a Rival."""
    idle, systems = state.idle_copy(), state.systems
    has_buildings = [*map(state.has_buildings, state.seats)]
    found: dict[_Attack, list[Floats]] = {}
    for seat in state.seats:
        for (name, moves), ships in _fleets_in_reach(idle, seat).items():
            for rival in systems[name].present:
                if rival == seat:
                    continue
                forces = systems[name].forces[rival]
                is_sheltered = abilities[rival].starport_stops_raids and forces.starports.fresh
                may_raid = (forces.buildings or not has_buildings[rival]) and not is_sheltered
                rows = outcomes(ships, forces, abilities[seat].extra_dice, bool(may_raid))
                found.setdefault((seat, rival, moves), []).append(rows)
    if not found:
        return None
    table = np.concatenate([rows for each in found.values() for rows in each])
    return _Fronts([*found], [sum(map(len, each)) for each in found.values()], table)


def _fleets_in_reach(state: GameState, seat: int) -> dict[tuple[str, int], Pieces]:
    """For a system and a number of Moves: the ships there, with the largest fleet that can come."""
    systems, arriving = state.systems, dict[tuple[str, int], Pieces]()
    for origin, ships, ways in routes(state, seat, MOVES):
        arriving[origin, 0], size = Pieces(), ships.hits_to_destroy
        for way in ways:
            if (present := systems[target := way.systems[-1]].present) and present != (seat,):
                known = arriving.get(key := (target, way.actions))
                if known is None or size > known.hits_to_destroy:
                    arriving[key] = ships
    fleets = {}
    for (name, moves), ships in arriving.items():
        there = systems[name].forces[seat].ships
        fleets[name, moves] = Pieces(there.fresh + ships.fresh, there.damaged + ships.damaged)
    return fleets
