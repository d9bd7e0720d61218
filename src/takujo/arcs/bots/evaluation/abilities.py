"""How a leader and lore change what a player's pieces can do, found by asking the rules.

Each question is put on a board that holds nothing but these cards and a few pieces, so the answers
hold wherever the pieces stand, and no card needs to be named.
"""

from functools import lru_cache

from msgspec import Struct

from takujo.arcs.actions.court import Secure
from takujo.arcs.actions.move import catapults
from takujo.arcs.actions.offers import offered
from takujo.arcs.battle.collect import DiceLimits, dice_limits
from takujo.arcs.battle.sequence import BeginBattle
from takujo.arcs.game import GAME, Options
from takujo.arcs.model.action_cards import Action
from takujo.arcs.model.ambitions import LAST_CHAPTER, MARKERS
from takujo.arcs.model.board import CourtSlot
from takujo.arcs.model.cards import Card, Guild, all_cards
from takujo.arcs.model.components import NOBODY, Ambition, Forces, Pieces, System
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.map import PLANETS, systems_of
from takujo.arcs.model.setups import setups_for
from takujo.arcs.model.standings import award


class Prize(Struct, frozen=True):
    """What one place in an ambition pays, in shares of the markers' two numbers and the bonus."""

    first: float = 0
    second: float = 0
    bonus: float = 0


_USUAL_PRIZES = Prize(first=1, bonus=1), Prize(second=1)


class Abilities(Struct, frozen=True, cache_hash=True):
    """The defaults are those of a player with no leader and no lore."""

    taxes_own_city: bool = True
    """Where the player has control."""
    taxes_own_city_anywhere: bool = True
    taxes_by_presence: bool = False
    """Whether one ship is enough to tax a Rival's city."""
    taxes_empty_slots: bool = False
    builds_in_gates: bool = False
    catapults_from_starports: bool = True
    catapults_from_gates: bool = False
    extra_dice: int = 0
    starport_stops_raids: bool = False
    secures_with_one_agent: bool = True
    prizes: tuple[tuple[Prize, Prize], ...] = (_USUAL_PRIZES,) * len(Ambition)
    """For each ambition, those of first place and of second."""


_USUAL = Abilities()
_ONE, _DAMAGED = Pieces(1), Pieces(0, 1)
_SHIP = Forces(_ONE)


def abilities_of(state: GameState, seat: int) -> Abilities:
    if not (cards := state.boards[seat].drafted_cards):
        return _USUAL
    is_paired = any(getattr(card, "ambition", None) for card in cards)
    return _abilities(cards, tuple(sorted({*state.declared})) if is_paired else ())


@lru_cache(maxsize=256)
def _abilities(cards: tuple[Card, ...], declared: tuple[Ambition, ...]) -> Abilities:
    trial = _Trial(cards, declared)
    planet, gate, full = trial.planet, trial.gate, Pieces(PLANETS[trial.planet].slots)
    starport, guarded_cities = Forces(starports=_ONE), Forces(_ONE, cities=full)
    return Abilities(
        taxes_own_city=trial.offers(Action.TAX, planet, guarded_cities),
        taxes_own_city_anywhere=trial.offers(Action.TAX, planet, Forces(cities=full)),
        taxes_by_presence=trial.offers(Action.TAX, planet, Forces(_DAMAGED), guarded_cities)
        and not trial.offers(Action.TAX, planet, NOBODY, guarded_cities),
        taxes_empty_slots=trial.offers(Action.TAX, planet, _SHIP),
        builds_in_gates=trial.offers(Action.BUILD, gate, _SHIP),
        catapults_from_starports=catapults(trial.with_pieces(planet, starport), 0, planet),
        catapults_from_gates=catapults(trial.with_pieces(gate, _SHIP), 0, gate),
        extra_dice=trial.dice(_SHIP, _SHIP, attacker=0).most - 1,
        starport_stops_raids=not trial.dice(starport, _SHIP, attacker=1).most_raid,
        secures_with_one_agent=trial.secures_with_one_agent(),
        prizes=tuple((trial.prize(each, True), trial.prize(each, False)) for each in Ambition),
    )


class _Trial:
    """An empty map for two players, of whom the first holds these cards."""

    def __init__(self, cards: tuple[Card, ...], declared: tuple[Ambition, ...]) -> None:
        state = self._state = GAME.new(Options(2, next(iter(setups_for(2))))).idle_copy()
        assert state.setup is not None
        self.gate, self.planet, *_ = systems_of(state.setup.clusters[0])
        for name in (name for cluster in state.setup.clusters for name in systems_of(cluster)):
            planet = PLANETS[name].type if name in PLANETS else None
            state.systems[name] = System((NOBODY, NOBODY), is_gate=not planet, planet=planet)
        state.boards[0].cards, state.declared = cards, declared

    def with_pieces(self, system: str, own: Forces, rival: Forces = NOBODY) -> GameState:
        state = self._state.copy()
        state.systems[system] = state.systems[system].with_forces(0, own).with_forces(1, rival)
        return state

    def offers(self, action: Action, system: str, own: Forces, rival: Forces = NOBODY) -> bool:
        return bool(offered(self.with_pieces(system, own, rival), 0, (action,)))

    def dice(self, own: Forces, rival: Forces, attacker: int) -> DiceLimits:
        state = self.with_pieces(self.planet, own, rival)
        return dice_limits(BeginBattle(self.planet, attacker, 1 - attacker).battle(state))

    def secures_with_one_agent(self) -> bool:
        state = self._state.copy()
        state.court = [CourtSlot(all_cards(Guild)[0], (1, 0))]
        return any(Secure.offers(state, 0))

    def prize(self, ambition: Ambition, is_first: bool) -> Prize:
        """The shares are solved from what two unlike markers pay, with every city built."""
        state, paid = self._state.copy(), []
        state.declared, state.boards[0].cities = (ambition,), 0
        for chapter in (1, LAST_CHAPTER):
            state.chapter = chapter
            paid.append(award(state, 0, ambition, is_first))
        early, late = MARKERS[1][0], MARKERS[LAST_CHAPTER][0]
        for_early, for_late = (each.from_markers for each in paid)
        divisor = early.first * late.second - late.first * early.second
        return Prize(
            (for_early * late.second - for_late * early.second) / divisor,
            (for_late * early.first - for_early * late.first) / divisor,
            paid[0].city_bonus / state.boards[0].city_bonus,
        )
