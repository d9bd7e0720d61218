"""What each seat could gain by one battle: where its ships stand, after one Move, and after two."""

from functools import lru_cache

import numpy as np

from takujo.arcs.actions.routes import routes
from takujo.arcs.bots.chances.battle_outcomes import MOST_KEYS, Prices, outcomes
from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.evaluation.abilities import Abilities
from takujo.arcs.bots.evaluation.map_value import WARLORD
from takujo.arcs.bots.evaluation.pool_value import Floats
from takujo.arcs.bots.evaluation.weights import WEIGHTS, icons_of
from takujo.arcs.effects.stealing import Theft
from takujo.arcs.model.components import Pieces, Resource
from takujo.arcs.model.game_state import GameState

MOVES = 2
_KNOWN_MAPS = 96
_COST_OF_OUTRAGE = 1.5
_KEPT_WITH_FULL_SLOTS = 0.5

Fronts = dict[tuple[int, int], list[Floats | None]]
"""For an attacker and a defender, by the number of Moves: the outcomes of every pool everywhere."""
_fronts_known: dict[object, Fronts] = {}


def attack_gains(
    state: GameState, abilities: tuple[Abilities, ...], stakes: Stakes
) -> dict[tuple[int, int], list[float]]:
    """For an attacker and a defender, the gain in Power by the number of Moves made first."""
    # Leaders and lore change how ships move, and some lore only while its ambition is declared.
    drafted = [(board.leader, *board.lore) for board in state.boards if board.leader or board.lore]
    key = (*state.systems.items(), abilities, *drafted, state.declared if drafted else ())
    if (fronts := _fronts_known.get(key)) is None:
        if len(_fronts_known) > _KNOWN_MAPS:
            _fronts_known.clear()
        fronts = _fronts_known[key] = _fronts(state, abilities)
    gains = {}
    for (seat, rival), by_moves in fronts.items():
        prices = np.array(
            [*_prices(state, seat, rival, stakes), *_keys(state, seat, rival, stakes)]
        )
        gains[seat, rival] = [0.0 if m is None else float(m.dot(prices).max()) for m in by_moves]
    return gains


def _fronts(state: GameState, abilities: tuple[Abilities, ...]) -> Fronts:
    idle, systems = state.idle_copy(), state.systems
    has_buildings = [*map(state.has_buildings, state.seats)]
    found: dict[tuple[int, int], list[list[Floats]]] = {}
    for seat in state.seats:
        for (name, moves), ships in _fleets_in_reach(idle, seat).items():
            for rival in systems[name].present:
                if rival == seat:
                    continue
                forces = systems[name].forces[rival]
                is_sheltered = abilities[rival].starport_stops_raids and forces.starports.fresh
                may_raid = (forces.buildings or not has_buildings[rival]) and not is_sheltered
                rows = outcomes(ships, forces, abilities[seat].extra_dice, bool(may_raid))
                found.setdefault((seat, rival), [[] for _ in range(MOVES + 1)])[moves].append(rows)
    return {
        pair: [np.concatenate(rows) if rows else None for rows in by_moves]
        for pair, by_moves in found.items()
    }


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


def _prices(state: GameState, seat: int, rival: int, stakes: Stakes) -> Prices:
    ship, harm = WEIGHTS.ship * stakes.assets, stakes.share_of_a_rival
    damage, wreck = ship * (1 - WEIGHTS.damaged_share), ship * (2 * WEIGHTS.damaged_share - 1)
    trophy = stakes.one_more[seat][WARLORD]
    claimed = [each.card for each in state.court if each and each.agents[rival]]
    ransack = max(map(stakes.of_card, claimed), default=0.0)
    return Prices(
        hit_taken=-damage,
        ship_lost=-wreck - harm * stakes.one_more[rival][WARLORD],
        hit_dealt=harm * damage,
        ship_destroyed=harm * wreck + trophy,
        starport_destroyed=harm * ship + trophy,
        city_destroyed=trophy + ransack - _COST_OF_OUTRAGE * stakes.assets,
    )


def _keys(state: GameState, seat: int, rival: int, stakes: Stakes) -> tuple[float, ...]:
    """What each further key adds to a haul. The dearest tokens are taken to lie in the safest
    slots, because a plan does not settle their order."""
    board, harm = state.boards[rival], stakes.share_of_a_rival
    kept = 1 if None in state.boards[seat].slots else _KEPT_WITH_FULL_SLOTS

    def worth(suit: Resource, itself: float, icons: int, kept: float) -> float:
        gain = itself + icons * stakes.of_gaining(seat, suit)
        return round(kept * gain + harm * (itself + icons * stakes.of_losing(rival, suit)), 1)

    tokens = sorted([worth(each, stakes.resource, 1, kept) for each in board.resources])
    costs = sorted(board.slot_costs[: len(board.slots)])
    loot = [*zip(reversed(costs), reversed(tokens), strict=False)]
    for card in board.guild_cards:
        loot.append((card.keys, worth(card.suit, stakes.of_card(card), icons_of(card), 1)))
    return _added_by_keys(tuple(loot), bool(Theft(seat, rival, Resource.RELIC).ban(state)))


@lru_cache(maxsize=4096)
def _added_by_keys(loot: tuple[tuple[int, float], ...], is_guarded: bool) -> tuple[float, ...]:
    best = [0.0] * (MOST_KEYS + 1)
    for cost, worth in loot:
        for keys in range(MOST_KEYS, cost - 1, -1):
            best[keys] = max(best[keys], best[keys - cost] + worth)
    best = [0.0] * is_guarded + best
    return tuple([best[keys + 1] - best[keys] for keys in range(MOST_KEYS)])
