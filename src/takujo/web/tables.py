"""The routes of a table, whatever its game."""

from collections.abc import Callable
from contextlib import suppress

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect, ServerSentEvent

from takujo import storage
from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch
from takujo.core.typed import number
from takujo.hosting import sharing
from takujo.web.games import PAGES
from takujo.web.problems import PageProblem
from takujo.web.sharing import seats_page
from takujo.web.templating import day
from takujo.web.visit import Fields, Page, Visit, link, see


@get("/tables/{id:str}")
async def show(request: Visit, id: FromPath[str]) -> Page:
    table = await request.host.tables.open(id, request.key)
    if table.free_seats() and not (request.query_params or table.match.result):
        return await seats_page(request, table)
    return await PAGES[table.match.game.name].show(request, table, table.bots_trouble)


@post("/tables/{id:str}")
async def act(request: Visit, id: FromPath[str]) -> Page | Redirect:
    table = await request.host.tables.open(id, request.key)
    fields = await request.fields()
    try:
        if (seat := number(fields.get("seat", ""))) is None:
            raise TakujoError(PageProblem.BAD_REQUEST)
        stamp, action = fields.get("stamp", ""), _action(fields, seat)
        await request.host.tables.act(table, request.key, seat, stamp, action)
    except TakujoError as error:
        return await PAGES[table.match.game.name].show(request, table, error)
    if request.is_swap:
        return await PAGES[table.match.game.name].show(request, table, None)
    return see(link(f"/tables/{id}", request.query_params.multi_items()))


@get("/tables/{id:str}/events")
async def events(request: Visit, id: FromPath[str]) -> ServerSentEvent:
    table = await request.host.tables.open(id, request.key)
    # A number ahead of the page's makes it fetch itself, and so tell of a bot's trouble too.
    revisions = request.host.tables.revisions(table)
    return request.stream_of(str(n + bool(table.bots_trouble)) async for n in revisions)


@get("/tables/{id:str}/log")
async def log(request: Visit, id: FromPath[str]) -> Page:
    table = await request.host.tables.open(id, request.key)
    async with table.lock:
        pages = PAGES[table.match.game.name]
        lines = pages.log(table, pages.reader(request, table))
    return request.page("log.html", lines=lines, table=f"/tables/{id}")


@get("/tables/{id:str}/record")
async def download(request: Visit, id: FromPath[str]) -> Response[str]:
    table = await request.host.tables.open(id, request.key)
    name = f"{table.match.game.name}-{day(table.saved.updated)}-{id[:4]}{storage.RECORD_SUFFIX}"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    async with table.lock:
        record = sharing.open_record(table, PAGES[table.match.game.name].keeps_record_secret)
        return Response(record, media_type="text/plain", headers=headers)


@post("/tables/{id:str}/delete")
async def delete(request: Visit, id: FromPath[str]) -> Redirect:
    await request.host.tables.give_up(id, request.key)
    return see("/games")


def _action(fields: Fields, seat: int) -> Callable[[AnyMatch], object]:
    """A move that ends in `...` is finished by what was picked with it."""
    if "undo" in fields:
        return lambda match: match.undo(seat)
    if "concede" in fields:
        return lambda match: PAGES[match.game.name].concede(match, seat)
    if "deal" in fields:
        return lambda match: match.deal()
    if "entered" in fields:
        return lambda match: match.enter(fields["entered"])
    if "moves" in fields:
        return lambda match: _play_while_legal(match, seat, *fields["moves"].split(";"))
    move = fields.get("move", "")
    if move.endswith("..."):
        move = " ".join(
            [move.removesuffix("..."), *(part or "0" for part in fields.getall("with", []))]
        )
    return lambda match: match.play(move, seat)


def _play_while_legal(match: AnyMatch, seat: int, first: str, *others: str) -> None:
    match.play(first, seat)
    with suppress(TakujoError):
        for move in others:
            match.play(move, seat)


ROUTES = (show, act, events, log, download, delete)
