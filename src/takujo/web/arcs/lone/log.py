"""A battle's events in sentences, parted into its phases."""

from itertools import groupby

from msgspec import Struct

from takujo.arcs import Position
from takujo.arcs.battle import events as battle_events
from takujo.arcs.effects import events
from takujo.arcs.model.cards import CARDS, Card
from takujo.core.errors import N_
from takujo.core.protocol import Event
from takujo.text.arcs import battle as words
from takujo.text.arcs.lone_battle import sentence_or_check
from takujo.web.arcs.rule_links import linked
from takujo.web.shared.game_pages import LogLines

RULES = ("battle", "outrage", "raid", "control")
"""Those of a whole game's rules that a battle's own sheet has too."""

_OPENED_BY: dict[type[Event], tuple[str, str]] = {
    battle_events.BattleBegan: (N_("Dice"), ""),
    battle_events.RollCounted: (N_("Hits"), words.ORDER_RULE),
    events.OutrageProvoked: (N_("Outrage and Ransack"), words.OUTRAGE_RULE),
    battle_events.RaidBegan: (N_("The raid"), words.RAID_RULE),
    battle_events.RaidLost: (N_("The raid"), words.RAID_RULE),
}


class Phase(Struct, frozen=True):
    title: str
    rule: str
    lines: LogLines
    """A sentence that repeats is given once, with a count."""


def cards_in(start: Position) -> list[Card]:
    ids = (*start.attacker.cards, *start.defender.cards, *(entry.card for entry in start.court))
    return [CARDS[id] for id in ids]


def phases(happened: list[Event], start: Position) -> list[Phase]:
    found, rules = [], {*RULES, *map(str, cards_in(start))}
    for line, repeats in groupby(
        enumerate(happened), lambda each: sentence_or_check(each[1], start)
    ):
        *earlier, (place, event) = repeats
        if opened := _OPENED_BY.get(type(event)):
            found.append(Phase(*opened, []))
        count = f" ×{len(earlier) + 1}" if earlier else ""
        found[-1].lines.append((place, linked(line, rules=rules) + count))
    return found
