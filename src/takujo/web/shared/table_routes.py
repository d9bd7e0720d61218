"""The routes of a table, whatever its game."""

from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from functools import partial

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect, ServerSentEvent
from markupsafe import escape

from takujo import files
from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch
from takujo.core.typed import number
from takujo.hosting import guiding, sharing
from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.store.remarks import RemarkKind
from takujo.lessons.problems import LessonProblem
from takujo.web.shared import company
from takujo.web.shared.addresses import at, link, table_address
from takujo.web.shared.game_pages import pages_of
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.request import GUIDED_TABLE, AppRequest, Fields, Page, attachment, redirect
from takujo.web.shared.seat_routes import seats_page
from takujo.web.shared.templating import day
from takujo.web.shared.viewer import HAND_KEY, Viewer
from takujo.workers import in_thread


@get("/tables/{id:str}")
async def show(request: AppRequest, id: FromPath[str]) -> Page:
    table = await request.open_table(id)
    may_return = sharing.seat_to_return_to(table, request.credentials) is not None
    if (table.free_seats() or may_return) and not (request.query_params or table.is_over):
        return await seats_page(request, table)
    return await table_page(request, table, table.bot_error)


@post("/tables/{id:str}")
async def act(request: AppRequest, id: FromPath[str]) -> Page | Redirect:
    table = await request.open_table(id)
    tables, pages = request.services.tables, pages_of(table.match)
    fields = await request.fields()
    try:
        if (seat := number(fields.get("seat", ""))) is None:
            raise TakujoError(PageProblem.BAD_REQUEST)
        stamp = fields.get("stamp", "")
        async with table.lock:
            was_looking = Viewer(request, table).seat == seat
            is_undo = "undo" in fields and not table.settings.lesson
            last_tap = pages.moves_in_last_tap(table.match) if is_undo else 0
        if last_tap:
            await tables.undo(table, request.credentials, seat, stamp, last_tap)
        else:
            action = partial(_act, table, fields, seat)
            await tables.act(table, request.credentials, seat, stamp, action)
    except TakujoError as error:
        return await table_page(request, table, error)
    async with table.lock:
        viewer = Viewer(request, table)
        goes_on = was_looking and viewer.mover == seat
        keeps_hand_open = goes_on and not pages.is_watched_together(table.match)
        key = viewer.open_hand_of(seat if keeps_hand_open else None)
    if request.is_swap:
        return await table_page(request, table, None)
    kept = [pair for pair in request.query_params.multi_items() if pair[0] != HAND_KEY]
    return redirect(link(table_address(id), [*kept, (HAND_KEY, key)]))


@get("/tables/{id:str}/events")
async def events(request: AppRequest, id: FromPath[str]) -> ServerSentEvent:
    table = await request.open_table(id)
    changes = request.services.tables.revisions(table, request.credentials)

    async def announcements() -> AsyncIterator[str]:
        async with aclosing(changes):
            async for _revision in changes:
                # A device that was joined or removed must connect again, as who it now is.
                if request.services.store.devices.owner_of(request.device) != request.owner:
                    return
                yield _announced_revision(table)

    return request.event_stream(announcements())


@get("/tables/{id:str}/revision")
async def revision(request: AppRequest, id: FromPath[str]) -> str:
    """What the event stream would say now, for a tab that polls instead."""
    return _announced_revision(await request.open_table(id))


@get("/tables/{id:str}/log")
async def log(request: AppRequest, id: FromPath[str]) -> Page:
    table = await request.open_table(id)

    remarks = await request.services.store.remarks.of(id) if table.settings.is_shared else []

    def page() -> Page:
        events = pages_of(table.match).log(table, Viewer(request, table, is_public=True).seat)
        deeds = [
            (remark.events_before, escape(company.worded(table, remark)))
            for remark in remarks
            if remark.kind is not RemarkKind.SAID
        ]
        lines = sorted(deeds + events, key=lambda line: line[0])
        template, context = pages_of(table.match).log_page(table.match)
        return request.page(template, lines=lines, table=table_address(id), **context)

    async with table.lock:
        return await in_thread(page)


@get("/tables/{id:str}/record")
async def download(request: AppRequest, id: FromPath[str]) -> Page | Response[bytes]:
    table = await request.open_table(id)
    name = f"{table.match.game.name}-{day(table.saved.updated)}-{id[:4]}{files.RECORD_SUFFIX}"
    is_a_person = "text/html" in request.headers.get("accept", "")
    async with table.lock:
        record = sharing.public_record(table, pages_of(table.match).keeps_record_secret)
        holds_secrets = Viewer(request, table, is_public=True).is_covered
        if holds_secrets and is_a_person and not request.query_text("secrets"):
            return request.page("record.html", table=table_address(id))
        return attachment(record.encode(), name, "text/plain")


@post("/tables/{id:str}/delete")
async def delete(request: AppRequest, id: FromPath[str]) -> Redirect:
    await request.services.tables.delete_or_leave(id, request.credentials)
    return redirect(at("/games"))


async def table_page(request: AppRequest, table: HostedGame, error: TakujoError | None) -> Page:
    await company.greet(request, table)
    if table.saved.settings.lesson:
        await request.services.tables.check_lesson(table)
        request.state[GUIDED_TABLE] = table
    if not table.saved.settings.company.is_ended:
        return await pages_of(table.match).show(request, table, error)
    async with table.lock:
        return request.page(
            "ended.html",
            error,
            table_address(table.id),
            table=table_address(table.id),
            revision=table.saved.revision,
            caption=pages_of(table.match).caption(table.match, is_shared=True),
            settings=table.settings,
            is_watching=table.holder(request.credentials) is None,
        )


def _announced_revision(table: HostedGame) -> str:
    """A page that is behind this fetches itself. One is added to make it show a bot's error."""
    return str(table.saved.revision + bool(table.bot_error))


def _act(table: HostedGame, fields: Fields, seat: int, match: AnyMatch) -> None:
    """Do what a posted form asks for."""
    if progress := guiding.progress_at(table):
        if not ("move" in fields or "moves" in fields):
            raise TakujoError(LessonProblem.ONLY_MOVES)
        guiding.play(table, progress, _moves_in(fields))
    elif "concede" in fields:
        pages_of(match).concede(match, seat)
    elif "deal" in fields:
        match.deal()
    elif "entered" in fields:
        match.enter(fields["entered"])
    else:
        _play_while_legal(match, seat, *_moves_in(fields))


def _moves_in(fields: Fields) -> list[str]:
    """Those of one tap. A move that ends in `...` is finished by the fields `with`."""
    if "moves" in fields:
        return fields["moves"].split(";")
    move = fields.get("move", "")
    if move.endswith("..."):
        move = " ".join(
            [move.removesuffix("..."), *(part or "0" for part in fields.getall("with", []))]
        )
    return [move]


def _play_while_legal(match: AnyMatch, seat: int, first: str, *others: str) -> None:
    match.play(first, seat)
    with suppress(TakujoError):
        for move in others:
            match.play(move, seat)


ROUTES = (show, act, events, revision, log, download, delete)
