"""What simulating and hosting need to know of Arcs, beyond its rules."""

from takujo.arcs.bots import easy, expert, hard, normal
from takujo.arcs.event_facts import event_facts, setting
from takujo.arcs.model.cards import Lore
from takujo.arcs.model.events import GameSetUp, PowerForgone, PowerUsed
from takujo.core.match import AnyMatch
from takujo.games import Columns, Traits


def _row_columns(match: AnyMatch) -> Columns:
    opening = next(event for event in match.events if isinstance(event, GameSetUp))
    return {"setup": opening.setup.name, "first_seat": opening.first + 1}


def _seat_columns(match: AnyMatch, seat: int) -> Columns:
    """The lore is all that the seat began with, though it may since have discarded some."""
    if match.options.leaders is None:
        return {}
    board = match.view(None).boards[seat]
    played = (e for e in match.events if isinstance(e, PowerUsed | PowerForgone) and e.seat == seat)
    lore = {*board.lore, *(event.card for event in played if isinstance(event.card, Lore))}
    return {"leader": board.leader and board.leader.id, "lore": " ".join(sorted(lore)) or None}


TRAITS = Traits(
    bots={"easy": easy, "normal": normal, "hard": hard, "expert": expert},
    row_columns=_row_columns,
    seat_columns=_seat_columns,
    event_facts=event_facts,
    setting=setting,
    has_odds=True,
)
BATTLE_TRAITS = Traits(event_facts=event_facts, has_odds=True, is_calculator=True)
