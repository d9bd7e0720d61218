"""The page of a player's progress, and what the end of a game adds to it."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean
from typing import Any

from litestar import get
from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.hosting.hosted_game import HostedGame
from takujo.robo.coach.results import Review
from takujo.web.robo import jobs as table_jobs
from takujo.web.robo.practice import assessments, daily, jobs
from takujo.web.robo.practice.assessments import Assessment, Assessments
from takujo.web.robo.practice.own_games import OwnGame, own_games
from takujo.web.robo.solo_scores import GAMES_PLOTTED, solo_series
from takujo.web.shared.addresses import at
from takujo.web.shared.charts import Axis, centres
from takujo.web.shared.request import AppRequest, Page

GAMES_COMPARED = 5
_LEAST_HEIGHT_IN_POINTS = 10
_ROOM_FOR_A_LABEL = 1.2


class LossPlot(Struct, frozen=True):
    bars: list[tuple[float, float | None]]
    """The place and the loss of each game that the scores show. Some may not be known yet."""
    axis: Axis
    losses: list[float]
    """All that are known, the earliest first."""

    @property
    def latest(self) -> list[float]:
        return self.losses[-GAMES_COMPARED:]

    @property
    def earlier(self) -> list[float]:
        return self.losses[-2 * GAMES_COMPARED : -GAMES_COMPARED]


@get("/robo/progress")
async def progress(request: AppRequest) -> Page:
    games = await own_games(request)
    backlog = await assessments.backlog_after_work(request, games)
    known, now = backlog.assessments, daily.standing(request, games)
    result = now.result
    return await request.page_in_thread(
        "robo/practice/progress.html",
        backlog.error,
        at("/robo/progress"),
        backlog=backlog,
        daily=now,
        shared=result and daily.result_to_share(request, now, result, known.get(result.saved.id)),
        series=[
            (each, _loss_plot(each.games, known)) for each in await solo_series(request, games)
        ],
        mean=fmean,
    )


async def review_and_keep(request: AppRequest, table: HostedGame, seat: int) -> Review:
    """A finished game's review. If the seat is the visitor's own, its findings are kept."""
    workers, record = request.services.slow_workers, table.saved.record
    game = _game_at(table, await own_games(request))
    if not (game and assessments.is_assessed(game) and game.setup.seat == seat):
        return await workers.ask(table_jobs.review, record, seat)
    review, findings = await workers.ask(jobs.review_with_findings, record, seat)
    with suppress(TakujoError):  # A database that cannot be written keeps nobody from a review.
        await assessments.keep(request, game, findings)
    return review


async def after_the_game(request: AppRequest, table: HostedGame) -> dict[str, Any]:
    """For the page at a game's end."""
    store, games = request.services.store, await own_games(request)
    shared: list[str] = []
    if game := _game_at(table, games):
        assessment = await store.reviews.of(table.id, Assessment)
        shared = daily.result_to_share(request, daily.standing(request, games), game, assessment)
    drills = await store.drills.of(request.owner)
    has_drills = any(drill.table_id == table.id and drill.is_due for drill in drills)
    return {"shared": shared, "has_drills": has_drills}


def _game_at(table: HostedGame, games: Sequence[OwnGame]) -> OwnGame | None:
    return next((game for game in games if game.saved.id == table.id), None)


def _loss_plot(games: Sequence[OwnGame], known: Assessments) -> LossPlot:
    every = [known[game.saved.id].loss if game.saved.id in known else None for game in games]
    shown = every[-GAMES_PLOTTED:]
    highest = max(_LEAST_HEIGHT_IN_POINTS, *(loss or 0 for loss in shown))
    return LossPlot(
        list(zip(centres(len(shown)), shown, strict=True)),
        Axis(0, highest * _ROOM_FOR_A_LABEL),
        [loss for loss in every if loss is not None],
    )
