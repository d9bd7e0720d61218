"""The page of a review, and the route that plays on from a moment of a finished game."""

from string import ascii_uppercase

from litestar import get, post
from litestar.params import FromPath
from litestar.response import Redirect
from msgspec import Struct

from takujo import arcs
from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.arcs.analysis.results import Turn
from takujo.arcs.model.view import View
from takujo.arena.bots import bot_id
from takujo.core.errors import TakujoError
from takujo.core.typed import number
from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.store.saved import Settings
from takujo.hosting.timeline import Timeline
from takujo.web.arcs.game import map_layout, plans
from takujo.web.arcs.game.scene import Scene
from takujo.web.arcs.review import chart_layout
from takujo.web.arcs.review.report import Finding, Report
from takujo.web.arcs.review.studying import Study
from takujo.web.shared.addresses import link
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.request import AppRequest, Page
from takujo.web.shared.table_routes import table_page
from takujo.workers import in_thread

EVERYONE = "all"


class TurningPoint(Struct, frozen=True):
    letter: str
    turn: Turn
    finding: Finding
    view: View
    """What its player saw."""
    sectors: dict[str, map_layout.Sector]
    marks: list[plans.Mark]
    on_chart: tuple[float, float]


@get("/tables/{id:str}/review")
async def review(request: AppRequest, id: FromPath[str]) -> Page:
    """Only an address with `wait` does slow work. The script fetches that until it is all done."""
    table, error = await _finished_table(request, id), None
    study = await Study.of(request.services, table)
    try:
        if request.query_text("wait"):
            await study.go_on()
    except TakujoError as refusal:
        error = refusal
    async with table.lock:
        return _page(Scene(request, table), study.report, error)


@post("/tables/{id:str}/play-from")
async def play_from(request: AppRequest, id: FromPath[str]) -> Page | Redirect:
    table, fields = await _finished_table(request, id), await request.fields()
    entries, seat = (number(fields.get(key, "")) for key in ("at", "seat"))
    if entries is None or seat is None:
        raise TakujoError(PageProblem.BAD_REQUEST)
    try:
        bot = bot_id(arcs.GAME, fields.get("bot", "expert"))
        async with table.lock:
            match = await in_thread(lambda: arcs.play_from(table.match, entries, seat, bot=bot))
        identity = id, list(fields.multi_items())
        return await request.start_table(match, Settings(), identity, [("seen", entries)])
    except TakujoError as error:
        return await table_page(request, table, error)


async def _finished_table(request: AppRequest, id: str) -> HostedGame:
    """Both routes give away every hand, so neither answers before the end."""
    table = await request.open_table(id)
    async with table.lock:
        if table.match.game.name != arcs.GAME.name:
            raise TakujoError(AnalysisProblem.NOT_A_GAME)
        if not table.match.result:
            raise TakujoError(AnalysisProblem.NOT_FINISHED)
    return table


def _page(scene: Scene, report: Report, error: TakujoError | None) -> Page:
    request, chart, seats = scene.request, report.chart, range(len(scene.names))
    whose = {str(seat + 1): seat for seat in seats} | {EVERYONE: None}
    asked = request.query_text("seat") if request.query_text("seat") in whose else ""
    seat = whose[asked] if asked else scene.viewer.seat
    is_whole = not report.turns_left
    is_stopped = not is_whole and bool(error or request.query_text("stopped"))
    path = f"{scene.path}/review"
    indices = report.turning_points(seat) if is_whole else []
    whole = report.review() if is_whole else None
    return request.page(
        "arcs/review/review.html",
        error,
        link(path, seat=asked, stopped=int(is_stopped)),
        scene=scene,
        path=path,
        going_on=link(path, seat=asked),
        stopping=link(path, seat=asked, stopped=1),
        follow_up="" if is_whole or is_stopped else link(path, seat=asked, wait=1),
        report=report,
        lines=chart_layout.lines(chart),
        chapters=chart_layout.chapters(chart),
        whose=whose,
        seat=seat,
        points=[
            _turning_point(letter, report, index, scene.timeline)
            for letter, index in zip(ascii_uppercase, indices, strict=False)
        ],
        totals=[whole.totals(each) for each in seats] if whole else [],
    )


def _turning_point(letter: str, report: Report, index: int, timeline: Timeline) -> TurningPoint:
    turn, finding = report.chart.turns[index], report.findings[index]
    view = timeline.state_at(finding.entry).view(turn.seat)
    sectors = map_layout.sectors(view.setup.clusters)
    marks, point = (
        plans.marks(finding.places, sectors),
        chart_layout.point_after(report.chart, index),
    )
    return TurningPoint(letter, turn, finding, view, sectors, marks, point)


ROUTES = (review, play_from)
