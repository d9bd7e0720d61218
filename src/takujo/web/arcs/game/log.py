"""The game's events as lines for a page."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from markupsafe import Markup

from takujo.arcs.battle import events as battle
from takujo.arcs.effects.events import SlotsArranged
from takujo.arcs.model import events
from takujo.core.protocol import Event
from takujo.text.words import Names, sentence
from takujo.web.arcs.rule_links import linked, name_marks
from takujo.web.shared.game_pages import LogLines
from takujo.web.shared.templating import environment, remembered

_HEADLINES = (events.CardPlayed, events.ChapterBegan, events.ChapterEnded, events.GameWon)
_DETAILS = (
    *(battle.BattleBegan, battle.DiceCollected, battle.RollCounted, battle.HitsOnShips),
    *(battle.HitsOnBuildings, battle.KeysSpent, battle.RaidBegan, battle.HitsLost),
    *(events.TurnEnded, events.CardsDrawn, events.OwnCardsDrawn, SlotsArranged),
)


def lines(happened: Sequence[Event], start: int, seat: int | None, names: Names) -> LogLines:
    """What the seat saw, from the event `start` on. Repeats make one line, with a count."""
    seen = [n for n in range(start, len(happened)) if happened[n].is_seen_by(seat)]
    found = []
    for event, repeats in groupby(seen, happened.__getitem__):
        *earlier, place = repeats
        found.append((place, _line(event, names) + f" ×{len(earlier) + 1}" * bool(earlier)))
    return found


def briefly(told: LogLines, happened: Sequence[Event]) -> LogLines:
    """Leave out the lines that only lead up to others."""
    return [(n, line) for n, line in told if not isinstance(happened[n], _DETAILS)]


def _line(event: Event, names: Names) -> Markup:
    with suppress(TypeError):  # A card's own event may hold a list, which cannot be a key.
        return _remembered_line(event, tuple(names))
    return _new_line(event, names)


def _new_line(event: Event, names: Names) -> Markup:
    if isinstance(event, battle.DiceRolled):
        die_face = vars(environment().get_template("arcs/pieces.html").module)["die_face"]
        return Markup('<span class="dice">{}</span>').format(
            Markup().join(die_face(face, is_in_log=True) for face in event.faces)
        )
    words = linked(sentence(event, name_marks(names)), names)
    return Markup("<b>{}</b>").format(words) if isinstance(event, _HEADLINES) else words


_remembered_line = remembered(_new_line)
