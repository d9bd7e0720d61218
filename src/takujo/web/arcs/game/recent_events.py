"""What the table tells of recent play: its log, the latest news, and what a player missed."""

from typing import Any

from takujo.arcs.battle.events import BattleEnded, DiceRolled
from takujo.arcs.flow.draft import CardDrafted
from takujo.arcs.model import events
from takujo.arcs.model.events import RedrawDecided
from takujo.core.protocol import Event
from takujo.web.arcs.game import log, playback
from takujo.web.arcs.game.page_options import FOLDED, OPEN
from takujo.web.arcs.game.scene import Scene, is_drafting
from takujo.web.arcs.rule_links import skipped_by_tab
from takujo.web.shared.addresses import link
from takujo.web.shared.game_pages import LogLines

_LINES_IN_THE_LOG = 16
_PLAIN_TO_SEE = (
    *(RedrawDecided, events.ResourceSpent, events.PowerUsed, events.CityTaxed, events.Built),
    *(events.Repaired, events.ShipsMoved, events.Influenced, events.BattleChosen),
    *(events.AmbitionDeclared, events.OwnCardsHidden, events.NewActionTaken, CardDrafted),
)
"""The events that are no news to the player whose move has just asked for them."""


def recent_events(scene: Scene) -> dict[str, Any]:
    timeline, happened = scene.timeline, scene.happened
    own = scene.own_seats
    if scene.viewer.is_passed_around and scene.is_live and scene.mover in own:
        own = [scene.mover if scene.seat is None else scene.seat]
    left_at = playback.after_last_move(timeline, own, scene.moment)
    was_away = bool(own) and left_at < scene.moment
    # The draft's row shows all that has happened in it.
    has_missed = was_away and scene.is_live and not is_drafting(scene.view)
    manner = _manner_of_missed(scene) if has_missed else ""
    missed = _told(scene, timeline.events_by(left_at)) if manner else []
    is_open = bool(missed) and manner == OPEN
    lines = log.lines(happened, _start_of_log(scene), scene.seat, scene.names)
    return {
        "lines": lines,
        "news": skipped_by_tab(lines),
        "latest": [] if is_open else skipped_by_tab(_news(scene)),
        "missed": skipped_by_tab(missed),
        "is_missed_open": is_open,
        "missed_by": own[0] if missed and scene.viewer.is_passed_around else None,
        "replay": link(scene.path, seen=left_at) if was_away else "",
        "chapters_scored": [each.chapter for each in scene.scorings],
    }


def aftermath(scene: Scene, chapter: int) -> LogLines:
    """All that a chapter's end did beside paying Power, such as what cards do then."""
    happened = scene.happened
    ends = [n for n, event in enumerate(happened) if isinstance(event, events.ChapterEnded)]
    start = ends[chapter - 1] + 1
    following = events.ChapterBegan, events.GameWon
    end = next((n for n in range(start, len(happened)) if isinstance(happened[n], following)), None)
    return log.briefly(log.lines(happened[:end], start, scene.seat, scene.names), happened)


def _manner_of_missed(scene: Scene) -> str:
    """How to show what was missed. At one screen it is open only while hands are covered."""
    if scene.viewer.is_passed_around and scene.is_own_move:
        return OPEN if scene.viewer.is_covered else FOLDED
    return scene.options.missed


def _told(scene: Scene, start: int) -> LogLines:
    return log.briefly(log.lines(scene.happened, start, scene.seat, scene.names), scene.happened)


def _start_of_log(scene: Scene) -> int:
    """The log's first event. It is never inside a run of equal events, which make one line."""
    happened = scene.happened
    start = max(0, len(happened) - _LINES_IN_THE_LOG)
    while start and happened[start - 1] == happened[start]:
        start -= 1
    return start


def _news(scene: Scene) -> LogLines:
    """Everything since the page before. A battle is told from its dice, however long it is."""
    happened, end = scene.happened, len(scene.happened)
    start, is_fighting = end - len(scene.latest_events), scene.engaged is not None
    if scene.view.draft_row:
        drafted = [n for n in range(start, end) if isinstance(happened[n], CardDrafted)]
        start = min(drafted, default=end)
    if scene.decision:
        moved = playback.before_last_move(scene.timeline, scene.decision.seat, scene.moment)
        start = max(start, scene.timeline.events_by(moved))
    if is_fighting or any(isinstance(event, BattleEnded) for event in happened[start:]):
        began = next(n for n in reversed(range(end)) if type(happened[n]) is events.BattleChosen)
        rolls = [n for n in range(began, end) if isinstance(happened[n], DiceRolled)]
        start = min([start, *rolls[:1]])

    def is_news(event: Event) -> bool:
        if isinstance(event, DiceRolled):
            return scene.front is None  # The field shows its own dice.
        return not (scene.decision and _is_echo(event, scene.decision.seat))

    return [(n, line) for n, line in _told(scene, start) if is_news(happened[n])]


def _is_echo(event: Event, seat: int) -> bool:
    if isinstance(event, events.CardPlayed):
        return event.play.seat == seat
    if isinstance(event, events.ResourcesGained):
        return event.seat == seat and not event.missed
    if isinstance(event, events.InitiativeSeized):
        return event.seat == seat and event.means is None  # A 7 seizes it unasked.
    return isinstance(event, _PLAIN_TO_SEE) and event.seat == seat
