"""What every Arcs template may use."""

from takujo.arcs.battle.collect import ALL_DICE
from takujo.arcs.lone.position_check import COURT_SIZE, MOST_TROPHIES, SLOT_COUNTS
from takujo.arcs.model import ambitions
from takujo.arcs.model.action_cards import ActionCard, Suit
from takujo.arcs.model.board import SLOT_COSTS
from takujo.arcs.model.cards import (
    CARDS,
    Card,
    CourtCard,
    DraftedCard,
    Guild,
    Leader,
    Lore,
    Vox,
    all_cards,
)
from takujo.arcs.model.components import COLOURS, PIECES_OF_A_PLAYER, Ambition, Piece, Resource
from takujo.arcs.model.dice import DICE_OF_A_KIND, FACES, Die
from takujo.arcs.model.map import PLANETS
from takujo.arcs.model.state import RESOURCES_ON_CARDS
from takujo.core.errors import N_
from takujo.core.protocol import Move
from takujo.text.arcs import advice as arcs_advice
from takujo.text.arcs import analysis as arcs_analysis
from takujo.text.arcs import battle as arcs_battle
from takujo.text.arcs import cards as arcs_cards
from takujo.text.arcs import events as arcs_events
from takujo.text.arcs import players as arcs_players
from takujo.text.arcs import position as arcs_position
from takujo.text.arcs import reasons as arcs_reasons
from takujo.text.arcs import rules as arcs_rules
from takujo.text.arcs import terms as arcs_terms
from takujo.text.arcs.rule_words import words_of
from takujo.web.arcs.battle_plan import OWN_AIM
from takujo.web.arcs.game import map_layout, move_buttons, new_game, plans, tap_targets
from takujo.web.arcs.lone.position_form import WITH_ITS_CARD
from takujo.web.shared.seat_form import NOT_IN_A_DRAFT

_KINDS = {
    ActionCard: "action-card",
    Card: "court-card",
    Ambition: "ambition",
    Resource: "resource",
    Move: "move",
    tap_targets.Player: "player",
    tap_targets.Captive: "captive",
    tap_targets.Held: "token",
    tap_targets.Ships: "ships",
    str: "system",
}
_CARD_KINDS = {Guild: "guild", Vox: "vox", Leader: "leader", Lore: "lore"}
_SHORT_SUITS = {
    Suit.ADMINISTRATION: N_("Admin."),
    Suit.AGGRESSION: N_("Aggr."),
    Suit.CONSTRUCTION: N_("Constr."),
    Suit.MOBILIZATION: N_("Mobil."),
}


def _kind_of(target: tap_targets.TapTarget) -> str:
    return next((kind for cls, kind in _KINDS.items() if isinstance(target, cls)), "")


def _card_kind(card: Card) -> str:
    return next(kind for cls, kind in _CARD_KINDS.items() if isinstance(card, cls))


TEMPLATE_GLOBALS = {
    "arcs_advice": arcs_advice,
    "arcs_analysis": arcs_analysis,
    "arcs_reasons": arcs_reasons,
    "arcs_bots": new_game.bots,
    "court_numbers": plans.court_numbers,
    "arcs_battle": arcs_battle,
    "arcs_cards": arcs_cards,
    "arcs_position": arcs_position,
    "arcs_terms": arcs_terms,
    "Piece": Piece,
    "Resource": Resource,
    "Die": Die,
    "FACES": {die: tuple(dict.fromkeys(faces)) for die, faces in FACES.items()},
    "SIDES_OF_DICE": FACES,
    "MOST_TROPHIES": MOST_TROPHIES,
    "CARDS": CARDS,
    "GUILD_CARDS": all_cards(Guild),
    "COURT_CARDS": all_cards(CourtCard),
    "HELD_CARDS": [card for card in all_cards(Card) if not isinstance(card, Vox | Leader)],
    "LEADERS": all_cards(Leader),
    "CARDS_HOLDING_RESOURCES": list(filter(RESOURCES_ON_CARDS.may_be_changed_by, all_cards(Card))),
    "ALL_DICE": ALL_DICE,
    "OWN_AIM": OWN_AIM,
    "WITH_ITS_CARD": WITH_ITS_CARD,
    "COURT_SIZE": COURT_SIZE,
    "DICE_OF_A_KIND": DICE_OF_A_KIND,
    "PIECES_OF_A_PLAYER": PIECES_OF_A_PLAYER,
    "SLOT_COSTS": SLOT_COSTS,
    "SLOT_COUNTS": SLOT_COUNTS,
    "NOT_IN_A_DRAFT": NOT_IN_A_DRAFT,
    "ambitions": ambitions,
    "arcs_events": arcs_events,
    "arcs_players": arcs_players,
    "arcs_rules": arcs_rules,
    "rule_words": words_of,
    "kind_of": _kind_of,
    "card_kind": _card_kind,
    "DRAFTED_CARDS": all_cards(DraftedCard),
    "map_layout": map_layout,
    "tap_targets": tap_targets,
    "move_buttons": move_buttons,
    "COLOURS": COLOURS,
    "PLANETS": PLANETS,
    "SHORT_SUITS": _SHORT_SUITS,
}
