"""The game's events as lines for a page."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from takujo.arcs.battle.events import DiceRolled
from takujo.arcs.turn import events
from takujo.core.protocol import Event
from takujo.text import arcs_events  # noqa: F401 - words the events
from takujo.text.words import Names, sentence
from takujo.web.templating import environment

Lines = list[tuple[int, Markup]]

_HEADLINES = (events.CardPlayed, events.ChapterBegan, events.ChapterEnded, events.GameWon)


def lines(happened: Sequence[Event], start: int, end: int, seat: int | None, names: Names) -> Lines:
    """Those of the events in this range that the seat saw, each with its place among them all."""
    return [
        (n, _line(happened[n], names)) for n in range(start, end) if happened[n].is_seen_by(seat)
    ]


def _line(event: Event, names: Names) -> Markup:
    if isinstance(event, DiceRolled):
        die_face = vars(environment.get_template("arcs/pieces.html").module)["die_face"]
        return Markup('<span class="dice">{}</span>').format(
            Markup().join(map(die_face, event.faces))
        )
    words = escape(sentence(event, names))
    return Markup("<b>{}</b>").format(words) if isinstance(event, _HEADLINES) else words
