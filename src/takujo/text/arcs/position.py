"""A battle position as rows of words, and what differs between two."""

from takujo.arcs.cards.catalogue import CARDS
from takujo.arcs.components import Resource
from takujo.arcs.lone_battle import slots_of
from takujo.arcs.position import Attacker, Combatant, Defender, Position
from takujo.text.arcs.cards import battle_power
from takujo.text.arcs.terms import slots_row
from takujo.text.language import _
from takujo.text.words import name

Rows = dict[str, str]


def seat_names() -> list[str]:
    return [_("Attacker"), _("Defender"), _("A third player")]


def side_rows(side: Combatant) -> Rows:
    rows = {_("Ships"): name(side.ships)}
    if isinstance(side, Defender):
        rows |= {_("Cities"): name(side.cities), _("Starports"): name(side.starports)}
    rows[_("Resources")] = slots_row(slots_of(side)) if side.resources else _("none")
    rows[_("Cards")] = name([CARDS[card] for card in side.cards])
    rows[_("Trophies")] = str(side.trophies)
    if isinstance(side, Attacker):
        rows[_("Outraged")] = name(list(map(Resource, side.outraged)))
        rows[_("Agents in supply")] = str(side.agents)
    return rows


def court_rows(position: Position) -> Rows:
    wording = _("agents: attacker {attacker}, defender {defender}, others {others}")
    return {
        name(CARDS[entry.card]): wording.format(
            attacker=entry.agents.attacker,
            defender=entry.agents.defender,
            others=entry.agents.others,
        )
        for entry in position.court
    }


def power_rows(position: Position) -> Rows:
    return {
        name(CARDS[card]): power
        for side in (position.attacker, position.defender)
        for card in side.cards
        if (power := battle_power(CARDS[card], side is position.attacker))
    }


def changes(before: Position, after: Position) -> list[tuple[str, str, str, str]]:
    """Whose, what, before and after, for everything that differs."""
    attacker, defender, _third = seat_names()
    sections = (
        (attacker, side_rows(before.attacker), side_rows(after.attacker)),
        (defender, side_rows(before.defender), side_rows(after.defender)),
        (_("Court"), court_rows(before), court_rows(after)),
    )
    return [
        (owner, what, was, new.get(what, _("taken; refill the Court")))
        for owner, old, new in sections
        for what, was in old.items()
        if new.get(what) != was
    ]
