"""The game as one visitor sees it at one moment. Pages are made from this alone."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from urllib.parse import quote_plus

from takujo.arcs import Position
from takujo.arcs.actions.attack import engagement
from takujo.arcs.actions.move import MoveShips
from takujo.arcs.battle.context import Battle, BattleStep, Front
from takujo.arcs.flow.draft import ChooseDraft
from takujo.arcs.flow.running_game import imagine
from takujo.arcs.lone.from_map import position_of
from takujo.arcs.model.cards import Card
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.view import View
from takujo.core.protocol import Decision, Event, Waiting
from takujo.core.typed import number
from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.timeline import Timeline
from takujo.text.arcs.players import player_names, player_titles
from takujo.web.arcs.battle_parts import STAGES
from takujo.web.arcs.game import playback, scores
from takujo.web.arcs.game.page_options import PageOptions
from takujo.web.arcs.game.playback import Moment
from takujo.web.arcs.game.tap_targets import TapTarget
from takujo.web.shared.addresses import link, table_address
from takujo.web.shared.request import AppRequest
from takujo.web.shared.viewer import HAND_KEY, Viewer


class Scene:
    """Hold the table's lock while using a scene."""

    def __init__(self, request: AppRequest, table: HostedGame, is_refused: bool = False) -> None:
        self.request, self.table, match = request, table, table.match
        self.timeline = timeline = Timeline.of(match)
        self.path, self.own_seats = table_address(table.id), table.seats_played(request.credentials)
        self.names, self.titles = tuple(player_names(match.players)), player_titles(match.players)
        reviewed = number(request.query_text("at")) if match.result else None
        self.is_reviewing = reviewed is not None
        moment = self._moment() if reviewed is None else Moment(min(reviewed, timeline.now))
        self.moment, self.scored = playback.after_chance(timeline, moment.entries), moment.scored
        self.is_live = self.moment == timeline.now and not self.is_reviewing
        whole = match.state if self.moment == timeline.now else timeline.state_at(self.moment)
        pending = whole.pending()
        asked = pending.decisions[0] if isinstance(pending, Waiting) else None
        self.mover = asked.seat if asked else None
        self.viewer = Viewer(request, table, is_public=bool(self.scored) or not self.is_live)
        self.seat = self.mover if self.is_reviewing else self.viewer.seat
        self.view: View = whole.view(self.seat)
        self.engaged = engagement(self.view.steps)
        self.is_own_move = self.is_live and self.mover in self.own_seats
        self.decision = asked if asked and self.is_own_move and self._may_answer(asked) else None
        stage = STAGES.get(type(self.decision.prompt)) if self.decision else None
        self.stage, self.rule = stage or ("", "")
        self.has_moved = request.method == "POST" and not is_refused
        self.options = PageOptions.of(
            request.query_params, self.view, self.decision, self.has_moved
        )

    @cached_property
    def state(self) -> GameState:
        """A whole state imagined from the view, so that no secret can reach a page through it."""
        return imagine(self.view, Random(0))

    @cached_property
    def front(self) -> Front | None:
        """Where a battle is being fought, or where a card is dealing hits without one."""
        if self.engaged:
            return self.engaged.front
        return next((s.front for s in self.view.steps[-1:] if isinstance(s, BattleStep)), None)

    @cached_property
    def battle(self) -> Position | None:
        """How things stand at that front."""
        return position_of(Battle(self.state, self.front)) if self.front else None

    @cached_property
    def dormant_cards(self) -> list[Card]:
        """The cards in play that have no effect for now."""
        held = (card for board in self.view.boards for card in board.cards)
        return [] if is_drafting(self.view) else [c for c in held if c.is_dormant(self.state)]

    @property
    def tells_chances(self) -> bool:
        """Whether a visitor may ask who is winning."""
        return self.table.settings.hints or self.is_reviewing

    @property
    def is_handed_over(self) -> bool:
        is_seated = self.table.holder(self.request.credentials) is not None
        return is_seated and not (self.own_seats or self.is_reviewing)

    @cached_property
    def happened(self) -> Sequence[Event]:
        return self.timeline.events[: self.timeline.events_by(self.moment)]

    @cached_property
    def scorings(self) -> list[scores.Scoring]:
        return scores.scorings(self.happened)

    @cached_property
    def latest_events(self) -> list[Event]:
        """What has just happened."""
        return self.timeline.between(playback.preceding(self.timeline, self.moment), self.moment)

    @cached_property
    def kept(self) -> list[tuple[str, str]]:
        """What the browser's address holds, other than the tap targets that are picked."""
        if self.is_reviewing:
            return [("at", str(self.moment))]
        skips = "" if self.is_own_move else self.request.query_text("skip")
        return [("seen", str(self.moment)), ("skip", skips), *self.options.pairs()]

    @property
    def carried(self) -> list[tuple[str, str]]:
        """What every link and form of this page passes on."""
        return [*self.kept, (HAND_KEY, self.viewer.hand_key)]

    def address(self, picks: Sequence[TapTarget] = (), **more: object) -> str:
        return self.viewer.with_hand(self.covered_address(picks, **more))

    def covered_address(self, picks: Sequence[TapTarget] = (), **more: object) -> str:
        if not more:  # A page has dozens of these, so what they share is quoted once.
            return self._kept_address + "".join([_pick_in_query(str(pick)) for pick in picks])
        kept = [(key, value) for key, value in self.kept if key not in more]
        return link(self.path, [*kept, *(("pick", str(pick)) for pick in picks)], **more)

    @cached_property
    def _kept_address(self) -> str:
        return link(self.path, self.kept)

    def _moment(self) -> Moment:
        asked, timeline = self.request.query_text, self.timeline
        seen = number(asked("seen"))
        if scored := number(asked("scored")):
            return Moment(timeline.now if seen is None else min(seen, timeline.now), scored)
        if seen is not None:
            return playback.next_moment(timeline, seen, self.own_seats, bool(asked("skip")))
        is_back = bool(self.own_seats) and not self.table.match.result
        return playback.on_return(timeline, self.own_seats) if is_back else Moment(timeline.now)

    def _may_answer(self, decision: Decision) -> bool:
        """A battle and the draft need no secret, so they go on even while hands are covered."""
        brings_ships = any(isinstance(move, MoveShips) for move in decision.moves)
        is_fought = self.engaged is not None and (type(decision.prompt) in STAGES or brings_ships)
        is_open = is_fought or isinstance(decision.prompt, ChooseDraft)
        return self.viewer.may_move or (self.viewer.is_covered and is_open)


def is_drafting(view: View) -> bool:
    """Whether leaders or lore are still being chosen, before the first chapter."""
    return bool(view.draft_row or view.drawn_lore_counts)


@lru_cache(maxsize=1024)
def _pick_in_query(name: str) -> str:
    return f"&pick={quote_plus(name)}"
