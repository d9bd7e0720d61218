"""A game of Arcs: the table in play, a chapter's scoring, and the end."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from takujo.arcs import Options, View, concede
from takujo.arcs.actions.attack import engagement
from takujo.arcs.model.ambitions import POWER_TO_END
from takujo.arcs.model.events import ChapterBegan
from takujo.arcs.model.problems import NameProblem
from takujo.core.errors import N_, TakujoError
from takujo.core.match import Match
from takujo.core.record import Player
from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.problems import SeatProblem
from takujo.hosting.timeline import Timeline
from takujo.text.arcs.players import player_names, player_titles
from takujo.text.arcs.terms import setup_title
from takujo.text.language import _
from takujo.text.seats import who_played
from takujo.text.words import name, sentence
from takujo.web.arcs import jobs
from takujo.web.arcs.game import (
    log,
    new_game,
    playback,
    scores,
)
from takujo.web.arcs.game.advice import wait_for_advice
from takujo.web.arcs.game.chances_page import chances_page
from takujo.web.arcs.game.flights import is_flying_on
from takujo.web.arcs.game.recent_events import aftermath
from takujo.web.arcs.game.scene import Scene, is_drafting
from takujo.web.arcs.game.table_page import table_page
from takujo.web.arcs.game.view_data import view_as_data
from takujo.web.arcs.review import pages as review_pages
from takujo.web.arcs.template_globals import TEMPLATE_GLOBALS
from takujo.web.shared.addresses import link
from takujo.web.shared.game_pages import GamePages, LogLines
from takujo.web.shared.request import AppRequest, Page


class ArcsPages(GamePages):
    """Arcs, as it describes itself to the web layer."""

    title = N_("A game of Arcs")
    icon = "starport"
    keeps_record_secret = True
    routes = (*new_game.ROUTES, *review_pages.ROUTES)
    templates = Path(__file__).parents[1] / "templates"
    template_globals = TEMPLATE_GLOBALS
    setup_path = new_game.PATH
    static = Path(__file__).parents[1] / "static"
    stylesheets = ("arcs-pieces", "arcs-setup", "arcs-battle")
    field_titles = MappingProxyType(
        {
            "max_dice": N_("Limit on dice"),
            "leaders": N_("Leaders and lore"),
            "lore": N_("Lore for each player"),
        }
    )
    id_titles = MappingProxyType({NameProblem.UNKNOWN_SETUP: setup_title})
    quick_warm_ups = (jobs.wake_advisor,)
    view_as_data = staticmethod(view_as_data)

    async def show(self, request: AppRequest, table: HostedGame, error: TakujoError | None) -> Page:
        request.services.quick_workers.wake()
        if request.query_text("hint"):
            await wait_for_advice(request, table)
        async with table.lock:
            scene = Scene(request, table, is_refused=error is not None)
            scorings = scene.scorings
            if scene.scored and scene.scored <= len(scorings):
                return _scoring_page(scene, scorings[scene.scored - 1], error)
            if table.match.result and scene.is_live:
                return _end_page(scene, scorings, error)
            if error or not request.query_text("chances"):
                return table_page(scene, error)
            if not scene.tells_chances:
                return table_page(scene, TakujoError(SeatProblem.NO_HINTS))
            view = scene.state.view(None)
        return await chances_page(scene, view)

    async def home_context(self, request: AppRequest) -> dict[str, Any]:
        is_first = await new_game.is_first_game(request)
        return {"is_first_game": is_first, "seats": new_game.suggested_seats(is_first)}

    def names(self, players: Sequence[Player]) -> list[str]:
        return player_titles(players)

    def concede(self, match: Match[Options, View], seat: int) -> None:
        concede(match, seat)

    def is_watched_together(self, match: Match[Options, View]) -> bool:
        return engagement(match.view(None).steps) is not None

    def moves_in_last_tap(self, match: Match[Options, View]) -> int:
        timeline = Timeline.of(match)
        first = timeline.now - 1
        while first > 0 and is_flying_on(timeline.state_at(first), timeline.entries[first].action):
            first -= 1
        return timeline.now - first

    def caption(self, match: Match[Options, View], is_shared: bool) -> tuple[str, str]:
        title = _("Arcs: {players}").format(players=name(player_titles(match.players)))
        if match.result:
            winner = player_names(match.players)[match.result.winners[0]]
            return title, _("Won by {players}").format(players=winner)
        if is_drafting(view := match.view(None)):
            return title, _("The draft")
        return title, _("Chapter {number}").format(number=view.chapter)

    def variants(self, match: Match[Options, View]) -> list[str]:
        return new_game.variants(match.options)

    def log(self, table: HostedGame, seat: int | None) -> LogLines:
        return log.lines(table.match.events, 0, seat, player_names(table.match.players))

    def log_page(self, match: Match[Options, View]) -> tuple[str, dict[str, Any]]:
        return "arcs/game/log.html", {"has_leaders": match.options.leaders is not None}


def _scoring_page(scene: Scene, scoring: scores.Scoring, error: TakujoError | None) -> Page:
    return scene.request.page(
        "arcs/game/scoring.html",
        error,
        scene.address(scored=scoring.chapter),
        scene=scene,
        table=scene.path,
        revision=None,
        scoring=scoring,
        aftermath=aftermath(scene, scoring.chapter),
    )


def _end_page(scene: Scene, scorings: list[scores.Scoring], error: TakujoError | None) -> Page:
    match, timeline = scene.table.match, scene.timeline
    goal = POWER_TO_END[len(match.players)]
    starts = [playback.after_chance(timeline, 0)]
    has_draft = match.options.leaders is not None
    while len(starts) < scene.view.chapter + has_draft:
        starts.append(playback.following(timeline, starts[-1], (ChapterBegan,)))
    return scene.request.page(
        "arcs/game/end.html",
        error,
        scene.path,
        scene=scene,
        table=scene.path,
        revision=scene.table.saved.revision,
        match=match,
        verdict=sentence(match.events[-1], scene.names),
        changes_of_seat=who_played(match, scene.names),
        scorings=scorings,
        goal=goal,
        chart=scores.power_chart(scorings, goal) if scorings else None,
        chapter_starts=[link(scene.path, at=start) for start in starts[has_draft:]],
        draft_start=link(scene.path, at=starts[0]) if has_draft else "",
    )
