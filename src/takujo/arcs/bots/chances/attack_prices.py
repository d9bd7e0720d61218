"""What each result of a battle would be worth to its attacker, in Power."""

from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from takujo.arcs.bots.chances.battle_outcomes import MOST_KEYS, Prices
from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.evaluation.map_value import WARLORD
from takujo.arcs.bots.evaluation.weights import WEIGHTS, icons_of
from takujo.arcs.effects.stealing import Theft
from takujo.arcs.model.board import Slots
from takujo.arcs.model.cards import CourtCard, Guild
from takujo.arcs.model.components import Resource
from takujo.arcs.model.game_state import GameState

_COST_OF_OUTRAGE = 1.5
_KEPT_WITH_FULL_SLOTS = 0.5


class _Holdings(Struct, frozen=True, cache_hash=True):
    """What one seat has that a battle could win or lose."""

    stakes: Stakes
    slots: Slots
    slot_costs: tuple[int, ...]
    guild_cards: tuple[Guild, ...]
    claimed: tuple[CourtCard, ...]
    """The Court cards that have its agents on them, and so can be ransacked."""

    @classmethod
    def of(cls, state: GameState, seat: int, stakes: Stakes) -> "_Holdings":
        board = state.boards[seat]
        claimed = tuple([each.card for each in state.court if each and each.agents[seat]])
        return cls(stakes, board.slots, board.slot_costs, tuple(board.guild_cards), claimed)


def prices(state: GameState, stakes: list[Stakes]) -> dict[tuple[int, int], tuple[float, ...]]:
    """For an attacker and a defender, a price for each column of `battle_outcomes.outcomes`."""
    held = [_Holdings.of(state, seat, each) for seat, each in enumerate(stakes)]
    return {
        (seat, rival): _prices(
            held[seat], held[rival], bool(Theft(seat, rival, Resource.RELIC).ban(state))
        )
        for seat, rival in permutations(state.seats, 2)
    }


@lru_cache(maxsize=4096)
def _prices(attacker: _Holdings, defender: _Holdings, is_guarded: bool) -> tuple[float, ...]:
    return *_of_hits(attacker.stakes, defender), *_of_keys(attacker, defender, is_guarded)


def _of_hits(stakes: Stakes, defender: _Holdings) -> Prices:
    ship, harm = WEIGHTS.ship * stakes.assets, stakes.share_of_a_rival
    damage, wreck = ship * (1 - WEIGHTS.damaged_share), ship * (2 * WEIGHTS.damaged_share - 1)
    trophy = stakes.one_more[WARLORD]
    ransack = max(map(stakes.of_card, defender.claimed), default=0.0)
    return Prices(
        hit_taken=-damage,
        ship_lost=-wreck - harm * defender.stakes.one_more[WARLORD],
        hit_dealt=harm * damage,
        ship_destroyed=harm * wreck + trophy,
        starport_destroyed=harm * ship + trophy,
        city_destroyed=trophy + ransack - _COST_OF_OUTRAGE * stakes.assets,
    )


def _of_keys(attacker: _Holdings, defender: _Holdings, is_guarded: bool) -> tuple[float, ...]:
    """What each further key adds to a haul. The dearest tokens are taken to lie in the safest
    slots, because a plan does not settle their order."""
    stakes, harm = attacker.stakes, attacker.stakes.share_of_a_rival
    kept = 1 if None in attacker.slots else _KEPT_WITH_FULL_SLOTS

    def worth(suit: Resource, itself: float, icons: int, kept: float) -> float:
        gain = itself + icons * stakes.of_gaining(suit)
        return round(kept * gain + harm * (itself + icons * defender.stakes.of_losing(suit)), 1)

    tokens = sorted([worth(each, stakes.resource, 1, kept) for each in defender.slots if each])
    costs = sorted(defender.slot_costs[: len(defender.slots)])
    loot = [*zip(reversed(costs), reversed(tokens), strict=False)]
    for card in defender.guild_cards:
        loot.append((card.keys, worth(card.suit, stakes.of_card(card), icons_of(card), 1)))
    return _added_by_keys(tuple(loot), is_guarded)


@lru_cache(maxsize=4096)
def _added_by_keys(loot: tuple[tuple[int, float], ...], is_guarded: bool) -> tuple[float, ...]:
    best = [0.0] * (MOST_KEYS + 1)
    for cost, worth in loot:
        for keys in range(MOST_KEYS, cost - 1, -1):
            best[keys] = max(best[keys], best[keys - cost] + worth)
    best = [0.0] * is_guarded + best
    return tuple([best[keys + 1] - best[keys] for keys in range(MOST_KEYS)])
