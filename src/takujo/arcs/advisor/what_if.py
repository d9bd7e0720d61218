"""How a position's resources and cards bear on a battle, found by trying the rules on a copy."""

from random import Random
from typing import Any

from msgspec.structs import replace

from takujo.arcs.actions.attack import Engaged
from takujo.arcs.actions.granted import GrantedAction
from takujo.arcs.advisor.loot import guard_of
from takujo.arcs.advisor.objective import Objective
from takujo.arcs.battle.collect import EXTRA_DICE
from takujo.arcs.battle.context import Battle, Side
from takujo.arcs.battle.intercept import INTERCEPT_HITS
from takujo.arcs.battle.raid import loot_on
from takujo.arcs.battle.roll import REROLL
from takujo.arcs.effects.events import OutrageProvoked
from takujo.arcs.effects.outrage import provoke_outrage
from takujo.arcs.effects.stealing import Theft
from takujo.arcs.engine.hooks import Value, answers_to, has_say_on
from takujo.arcs.lone.battle import (
    ATTACKER,
    BATTLE,
    BEGINNING,
    DEFENDER,
    HERE,
    BattleView,
    LoneBattle,
)
from takujo.arcs.lone.card_needs import counts_starports
from takujo.arcs.lone.position import Position
from takujo.arcs.lone.unknowns import Part, unknown_in
from takujo.arcs.model.cards import CARDS, Card, Guild
from takujo.arcs.model.components import Resource
from takujo.core.protocol import Event


def possible_outrages(position: Position) -> list[OutrageProvoked]:
    """What a fallen city would bring: an Outrage for each type that it has, or may have."""
    if not position.defender.cities.total:
        return []
    state, log = LoneBattle.set_up(position), list[Event]()
    for suit in state.city_types(HERE) if position.planet else Resource:
        outraged = state.copy()
        outraged.log = log
        provoke_outrage(outraged, ATTACKER, suit)
    return [event for event in log if isinstance(event, OutrageProvoked)]


def has_harmless_city(position: Position) -> bool:
    """Whether a defending city has no type, so that its fall brings no Outrage."""
    return position.defender.cities.total > 0 and position.city_types == ()


def costly_outrages(position: Position) -> list[OutrageProvoked]:
    """The possible Outrages that would discard something known to be held."""
    return [each for each in possible_outrages(position) if each.resources or each.discarded]


def undercounted_powers(position: Position) -> list[Card]:
    """The cards whose power may be counted too low, because some resources were not given."""
    state, unknown = LoneBattle.set_up(position), unknown_in(position)
    richer = state.copy()
    if position.supply is None:
        richer.start = replace(position, supply=tuple(Resource))
    for seat, part in ((ATTACKER, Part.ATTACKER_RESOURCES), (DEFENDER, Part.DEFENDER_RESOURCES)):
        if part in unknown:
            richer.boards[seat].slots += tuple(Resource)
    now, then = BEGINNING.battle(state), BEGINNING.battle(richer)
    guards = [guard_of(then, item) for item in _loot(now) if not guard_of(now, item)]
    return list(dict.fromkeys([*_counted_otherwise(now, then), *filter(None, guards)]))


def changeable_powers(position: Position, objective: Objective) -> list[Card]:
    """The cards whose part in a later battle may depend on what is stolen or discarded in this."""
    state = LoneBattle.set_up(position)
    battle, held = BEGINNING.battle(state), [*state.cards_of(ATTACKER), *state.cards_of(DEFENDER)]
    if not (position.defender.cities.total or _loot(battle)):
        return []
    poor, rich = state.copy(), state.copy()
    for seat in (ATTACKER, DEFENDER):
        poor.boards[seat].slots, rich.boards[seat].slots = (), tuple(Resource)
        poor.boards[seat].cards = tuple(c for c in state.cards_of(seat) if not isinstance(c, Guild))
    armed = BEGINNING.battle(rich)
    guilds = [
        card
        for card in held + [slot.card for slot in state.court if slot]
        if isinstance(card, Guild)
        and (EXTRA_DICE.of([card], 0, armed) or REROLL.of([card], None, armed))
    ]
    counting = _counted_otherwise(BEGINNING.battle(poor), armed)
    guards = [c for c in state.cards_of(DEFENDER) if objective.loot and has_say_on(Theft, (c,))]
    return [c for c in dict.fromkeys([*guilds, *counting, *guards]) if not c.is_dormant(state)]


def _counted_otherwise(now: Battle, then: Battle) -> list[Card]:
    """The cards whose power comes to something else in the second battle."""
    sides: list[tuple[Value[Any, [Battle]], object, Side]]
    sides = [(REROLL, None, now.attacker), (INTERCEPT_HITS, 0, now.defender)]
    return [
        card
        for value, usual, side in sides
        for card in side.board.cards
        if value.of([card], usual, now) != value.of([card], usual, then)
    ]


def has_lasting_guard(position: Position) -> bool:
    """Whether the defender's things are guarded by a card that cannot itself be stolen."""
    state = LoneBattle.set_up(position)
    lasting = (card for card in state.cards_of(DEFENDER) if not isinstance(card, Guild))
    return has_say_on(Theft, tuple(card for card in lasting if not card.is_dormant(state)))


def _loot(battle: Battle) -> list[Resource | Card]:
    return [theft.loot for theft in loot_on(battle.defender.board)]


def powers_without_starports(position: Position) -> list[Card]:
    """The cards that count their holder's starports elsewhere, where those were not given."""
    sides = position.attacker, position.defender
    cards = (CARDS[id] for side in sides if side.controlled_starports is None for id in side.cards)
    return list(filter(counts_starports, cards))


def dormant_powers(position: Position) -> list[Card]:
    """The cards that would bear on this battle, if their ambition were declared."""
    state = LoneBattle.set_up(position)
    attacking = [card for card in state.cards_of(ATTACKER) if card.in_attack]
    defending = [card for card in state.cards_of(DEFENDER) if card.in_defence]
    return [card for card in attacking + defending if card.is_dormant(state)]


def actions_granted(view: BattleView) -> list[GrantedAction]:
    """The actions that cards grant after this finished battle, which only a whole game can play."""
    start, state = BEGINNING.battle(LoneBattle.set_up(view.start)), BATTLE.imagine(view, Random())
    fought = Engaged(start.front, start.attacker.forces, start.defender.forces)
    steps = (step for each in answers_to(fought, state, state.turn_order()) for step in each.steps)
    return [step for step in steps if isinstance(step, GrantedAction)]
