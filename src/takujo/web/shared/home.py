"""The home page, the list of games, opening a record, and a browser's preferences."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from takujo import files
from takujo.core.errors import TakujoError, located
from takujo.core.typed import number
from takujo.hosting.export import is_export
from takujo.hosting.notifications import subscriptions
from takujo.hosting.problems import ExportProblem
from takujo.hosting.store.saved import Settings
from takujo.lessons.lesson import all_lessons
from takujo.text.language import LANGUAGES, _
from takujo.web.shared.addresses import at, link, table_address
from takujo.web.shared.game_pages import all_pages
from takujo.web.shared.listing import listed, to_go_on
from takujo.web.shared.middleware import LANGUAGE_COOKIE, TIPS_COOKIE, lasting_cookie
from takujo.web.shared.moving_routes import record_in_link
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.request import AppRequest, Page, Upload, attachment, redirect
from takujo.web.shared.seat_form import PERSON
from takujo.workers import in_thread

GAMES_ON_A_PAGE = 20
_PATH = re.compile(r"/(?![/\\])[!-~]*")


@get("/")
async def home(request: AppRequest) -> Page:
    request.services.quick_workers.wake()
    request.services.slow_workers.wake()
    return await _home(request)


@get("/games")
async def games(request: AppRequest) -> Page:
    store, page = request.services.store, number(request.query_text("page")) or 1
    unfinished, finished = [
        await store.tables(
            request.owner,
            are_over=are_over,
            most=GAMES_ON_A_PAGE + 1,
            skip=(page - 1) * GAMES_ON_A_PAGE,
        )
        for are_over in (False, True)
    ]
    return await request.page_in_thread(
        "games.html",
        unfinished=await listed(request.services, request.owner, unfinished[:GAMES_ON_A_PAGE]),
        finished=await listed(request.services, request.owner, finished[:GAMES_ON_A_PAGE]),
        page=page,
        days_kept=request.services.limits.days_kept,
        has_more=max(len(unfinished), len(finished)) > GAMES_ON_A_PAGE,
        game_parts=await _game_parts(request),
    )


@get("/friends")
async def friends(request: AppRequest) -> Page:
    """What the pocket edition, which has no server, offers in place of a shared table."""
    two_here = [("seat", PERSON)] * 2
    setups = [
        (_(game.title), link(at(game.setup_path), two_here))
        for game in all_pages().values()
        if game.setup_path
    ]
    return request.page("friends.html", setups=setups)


@get("/tables/{id:str}/remains")
async def damaged_record(request: AppRequest, id: FromPath[str]) -> Response[bytes]:
    content = await request.services.tables.damaged_record(id, request.credentials)
    return attachment(content, f"damaged{files.RECORD_SUFFIX}", "text/plain")


@post("/records")
async def open_record(request: AppRequest) -> Page | Redirect:
    try:
        if packed := (await request.fields()).get("game"):
            upload: Upload | None = Upload("", record_in_link(packed))
        else:
            upload = await request.upload("record")
        if upload is None:
            raise TakujoError(PageProblem.NO_FILE)
        with located(file=upload.name):
            if is_export(upload.content):
                raise TakujoError(ExportProblem.NOT_A_RECORD)
            match = await in_thread(files.replay_bytes, upload.content)
        record = await in_thread(match.record)
        if saved := await request.services.store.table_with(request.owner, record):
            return redirect(table_address(saved.id))
        identity = (await request.fields()).get("nonce"), upload.content
        return await request.start_table(match, Settings(was_uploaded=True), identity)
    except TakujoError as error:
        return await _home(request, error)


@post("/preferences")
async def set_preferences(request: AppRequest) -> Redirect:
    fields = await request.fields()
    back = fields.get("back", "")
    is_own = back.startswith(at("/")) and _PATH.fullmatch(back.removeprefix(at("")))
    response = redirect(back if is_own else at("/"))
    if (language := fields.get("language", "")) in LANGUAGES:
        response.set_cookie(lasting_cookie(request, LANGUAGE_COOKIE, language))
        change = partial(subscriptions.set_language, device=request.device, language=language)
        with suppress(TakujoError):  # The pages change language even if the disk is full.
            await request.services.store.transactions.alone(change)
    if (tips := fields.get("tips", "")) in ("on", "off"):
        response.set_cookie(lasting_cookie(request, TIPS_COOKIE, tips))
    return response


async def _home(request: AppRequest, error: TakujoError | None = None) -> Page:
    unfinished = await to_go_on(request.services, request.owner)
    return await request.page_in_thread(
        "home.html",
        error,
        at("/"),
        unfinished=unfinished,
        is_returning=bool(unfinished or await request.services.store.tables(request.owner, most=1)),
        lessons=all_lessons().values(),
        game_parts=await _game_parts(request),
    )


async def _game_parts(request: AppRequest) -> dict[str, dict[str, Any]]:
    """For `game_parts.html`: the template `home.html` of each game that has one, and its data."""
    return {
        f"{name}/home.html": await game.home_context(request)
        for name, game in all_pages().items()
        if game.templates and (game.templates / "home.html").exists()
    }


ROUTES = (home, games, damaged_record, open_record, set_preferences)
