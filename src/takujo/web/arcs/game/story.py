"""What the table tells of the play so far."""

from typing import Any

from takujo.arcs.battle.events import BattleEnded, DiceRolled
from takujo.arcs.cards.events import HandSeen, OwnCardSwapped
from takujo.arcs.events import OutrageProvoked
from takujo.arcs.turn import events
from takujo.arcs.turn.battling import engagement
from takujo.web.arcs.game import log, pacing
from takujo.web.arcs.game.scene import Scene
from takujo.web.visit import link

_FEWEST_LINES, _MOST_LINES = 16, 60
_NOT_ON_THE_TABLE = (HandSeen, OwnCardSwapped, events.CatapultBlocked, OutrageProvoked)


def story(scene: Scene) -> dict[str, Any]:
    timeline, happened, request = scene.timeline, scene.happened, scene.request
    own = scene.played if scene.seat is None else [scene.seat]
    left_at, end = pacing.after_last_move(timeline, own, scene.moment), len(happened)
    away = timeline.events_by(left_at)
    start = max(0, end - _MOST_LINES, min(away, end - _FEWEST_LINES))
    lines = log.lines(happened, start, scene.seat, scene.names)
    was_away = bool(own) and left_at < scene.moment
    is_back = was_away and scene.is_live and request.method == "GET" and not request.asked("seen")
    return {
        "lines": lines,
        "latest": log.briefly(lines, happened, _start_of_news(scene)),
        "missed": log.briefly(lines, happened, away) if is_back else [],
        "replay": link(scene.path, seen=left_at) if was_away else "",
        "chapters_scored": [each.chapter for each in scene.scorings],
    }


def _start_of_news(scene: Scene) -> int:
    """A player who is to move is told only what the table does not show."""
    happened, end = scene.happened, len(scene.happened)
    is_fighting = engagement(scene.view.steps) is not None
    if is_fighting or (happened and isinstance(happened[-1], BattleEnded)):
        kinds = DiceRolled, events.BattleChosen
        last = next(n for n in reversed(range(end)) if isinstance(happened[n], kinds))
        return last + is_fighting  # The field shows its own dice.
    if not scene.decision:
        return end - len(scene.beat)
    recent = range(scene.timeline.events_by(scene.moment - 1), end)
    return next((n for n in recent if isinstance(happened[n], _NOT_ON_THE_TABLE)), end)
