"""Going through a browser's finished games, a round at a time, and keeping what is found."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from takujo.core.errors import TakujoError
from takujo.hosting.store.drills import SavedDrill
from takujo.web.robo.practice import jobs
from takujo.web.robo.practice.jobs import Findings
from takujo.web.robo.practice.own_games import OwnGame
from takujo.web.shared.request import AppRequest
from takujo.workers.askers import Urgency, asker, working_for


class Assessment(Struct, frozen=True):
    """What is stored of a game's review."""

    costs: tuple[float, ...]
    """The points that the decisions cost, for each round that has been gone through."""
    is_done: bool
    """It is also done, but has no costs, if the coach cannot work with the game."""

    @property
    def loss(self) -> float | None:
        return sum(self.costs) if self.is_done and self.costs else None


Assessments = dict[str, Assessment]
"""By the id of the table."""
_NOT_BEGUN = Assessment((), is_done=False)


class Backlog(Struct, frozen=True):
    assessments: Assessments
    games: list[OwnGame]
    """Those that are still to be gone through, the latest first."""
    error: TakujoError | None = None


async def backlog(request: AppRequest, games: Sequence[OwnGame]) -> Backlog:
    ids = [game.saved.id for game in games if is_assessed(game)]
    known = await request.services.store.reviews.of_all(ids, Assessment)
    left = [g for g in games if is_assessed(g) and not known.get(g.saved.id, _NOT_BEGUN).is_done]
    return Backlog(known, left[::-1])


async def backlog_after_work(request: AppRequest, games: Sequence[OwnGame]) -> Backlog:
    """A page comes at once, and then asks for itself with `work` for as long as there is any."""
    before = await backlog(request, games)
    if not (before.games and request.query_text("work")):
        return before
    game = before.games[0]
    so_far = before.assessments.get(game.saved.id, _NOT_BEGUN).costs
    try:
        with working_for(replace(asker.get(), urgency=Urgency.PIECEMEAL)):
            found = await request.services.slow_workers.ask(
                jobs.go_through_round, game.saved.record, game.setup.seat or 0, len(so_far) + 1
            )
        await keep(request, game, replace(found, costs=(*so_far, *found.costs)))
    except TakujoError as error:
        return replace(before, error=error)
    return await backlog(request, games)


async def keep(request: AppRequest, game: OwnGame, found: Findings) -> None:
    """The drills are stored first, so that a game which counts as done has lost none."""
    store, id = request.services.store, game.saved.id
    if not game.was_uploaded:  # Anyone may have made those mistakes.
        drills = [SavedDrill(p.id, theme, p.as_text(), id, misses=1) for theme, p in found.puzzles]
        await store.drills.add(request.owner, drills)
    await store.reviews.keep(id, Assessment(found.costs, found.is_done))


def is_assessed(game: OwnGame) -> bool:
    """A record from elsewhere has no drills, so it matters only if it has a place in a chart."""
    is_own = game.setup.seat is not None and not game.was_uploaded
    return game.is_over and (is_own or game.score is not None)
