"""The game as one visitor sees it at one moment. Pages are made from this alone."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from takujo.arcs.components import COLOURS
from takujo.arcs.game_table import GameTable
from takujo.arcs.view import View, imagine
from takujo.core.protocol import Decision, Event, Waiting
from takujo.core.typed import number
from takujo.hosting.table import Table
from takujo.hosting.timeline import Timeline
from takujo.text.arcs.players import player_names, player_titles
from takujo.web.arcs.game import pacing, scores
from takujo.web.arcs.game.things import Thing
from takujo.web.visit import Visit, link


class Scene:
    """Hold the table's lock while using it."""

    def __init__(self, request: Visit, table: Table) -> None:
        self.request, self.table, match = request, table, table.match
        self.timeline = timeline = Timeline.of(match)
        self.path, self.played = f"/tables/{table.id}", table.seats_played(request.key)
        self.names, self.titles = player_names(match.players), player_titles(match.players)
        reviewed = number(request.asked("at")) if match.result else None
        self.is_reviewing = reviewed is not None
        moment = self._moment() if reviewed is None else pacing.Moment(min(reviewed, timeline.now))
        self.moment, self.scored = pacing.settled(timeline, moment.entries), moment.scored
        self.is_live = self.moment == timeline.now and not self.is_reviewing
        state = match.state if self.moment == timeline.now else timeline.state_at(self.moment)
        pending = state.pending()
        asked = pending.decisions[0] if isinstance(pending, Waiting) else None
        self.mover = asked.seat if asked else None
        self.seat = self.mover if self.is_reviewing else self._seat_shown()
        self.view: View = state.view(self.seat)
        is_own = self.is_live and self.mover in self.played
        self.is_covered = is_own and self.seat != self.mover
        self.decision: Decision | None = asked if is_own and not self.is_covered else None

    @cached_property
    def game(self) -> GameTable:
        """Made from the view, so that no secret can reach a page through it."""
        return imagine(self.view, Random(0))

    @property
    def shares_screen(self) -> bool:
        return len(self.played) > 1

    @property
    def is_handed_over(self) -> bool:
        is_seated = self.table.holder(self.request.key) is not None
        return is_seated and not (self.played or self.is_reviewing)

    @cached_property
    def happened(self) -> Sequence[Event]:
        return self.timeline.events[: self.timeline.events_by(self.moment)]

    @cached_property
    def scorings(self) -> list[scores.Scoring]:
        return scores.scorings(self.happened)

    @cached_property
    def beat(self) -> list[Event]:
        """What has just happened."""
        return self.timeline.between(pacing.preceding(self.timeline, self.moment), self.moment)

    @cached_property
    def carried(self) -> list[tuple[str, str]]:
        """What every address of this page keeps."""
        if self.is_reviewing:
            return [("at", str(self.moment))]
        hand = COLOURS[self.seat] if self.shares_screen and self.seat is not None else ""
        skips = self.request.asked("skip") if not (self.decision or self.is_covered) else ""
        return [("seen", str(self.moment)), ("hand", hand), ("skip", skips)]

    def address(self, picks: Sequence[Thing] = (), **more: object) -> str:
        kept = [(key, value) for key, value in self.carried if key not in more]
        return link(self.path, [*kept, *(("pick", str(pick)) for pick in picks)], **more)

    def _moment(self) -> pacing.Moment:
        asked, now = self.request.asked, self.timeline.now
        seen = number(asked("seen"))
        if scored := number(asked("scored")):
            return pacing.Moment(now if seen is None else min(seen, now), scored)
        return pacing.next_moment(self.timeline, seen, self.played, bool(asked("skip")))

    def _seat_shown(self) -> int | None:
        """At a shared screen, a hand is shown only to the player to move, who must ask for it."""
        if not self.shares_screen:
            return self.table.seat_seen(self.request.key)
        is_asked = self.mover is not None and self.request.asked("hand") == COLOURS[self.mover]
        return self.mover if is_asked and self.is_live and self.mover in self.played else None
