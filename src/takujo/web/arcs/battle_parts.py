"""What a lone battle's page and the game's table both show of a battle."""

from collections.abc import Sequence

from takujo.arcs.battle import events
from takujo.arcs.battle.collect import ChoosePool
from takujo.arcs.battle.fallen_cities import ChooseRansack, WhichPlanet
from takujo.arcs.battle.hits import ChooseHit
from takujo.arcs.battle.raid import ChooseLoot
from takujo.arcs.battle.roll import ChooseReroll
from takujo.arcs.dice import Face, Roll, in_order
from takujo.arcs.slots import ArrangeSlots
from takujo.core.protocol import Event, Prompt
from takujo.text.arcs import battle as words

STEPS: dict[type[Prompt], tuple[str, str]] = {
    ChoosePool: ("pool", words.DICE_RULE),
    ChooseReroll: ("reroll", ""),
    ChooseHit: ("hit", words.HIT_RULE),
    WhichPlanet: ("planet", words.OUTRAGE_RULE),
    ChooseRansack: ("ransack", words.OUTRAGE_RULE),
    ChooseLoot: ("raid", words.RAID_RULE),
    ArrangeSlots: ("arrange", ""),
}
"""For each question, its template and the rule behind it."""
ADVISED = ("pool", "reroll", "hit", "raid")


def dice_showing(happened: Sequence[Event]) -> Roll:
    """The dice that lie on the table, after these events of one battle."""
    showing: list[Face] = []
    for event in happened:
        if isinstance(event, events.DiceRolled):
            showing += event.faces
        elif isinstance(event, events.DicePickedUp):
            for face in event.faces:
                showing.remove(face)
    return in_order(showing)
