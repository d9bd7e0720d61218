"""The first page, the list of games, and a browser's preferences."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

from litestar import get, post
from litestar.response import Redirect
from msgspec import Struct

from takujo import storage
from takujo.core.errors import TakujoError, located
from takujo.core.typed import number
from takujo.hosting.store import Saved, Settings
from takujo.text.language import LANGUAGES, _, current_language
from takujo.web import charts
from takujo.web.games import PAGES
from takujo.web.problems import PageProblem
from takujo.web.robo.art import Art
from takujo.web.visit import Page, Visit, see
from takujo.web.visitors import LANGUAGE_COOKIE, TIPS_COOKIE, lasting

GAMES_ON_HOME, GAMES_ON_A_PAGE = 3, 20
_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


class Listed(Struct, frozen=True):
    saved: Saved
    icon: str
    title: str
    standing: str


@get("/")
async def home(request: Visit) -> Page:
    request.host.advisor.wake()
    request.host.coach.wake()
    return await _home(request)


@get("/games")
async def games(request: Visit) -> Page:
    store, page = request.host.store, number(request.asked("page")) or 1
    unfinished, finished = [
        await store.tables(
            request.owner,
            are_over=are_over,
            most=GAMES_ON_A_PAGE + 1,
            skip=(page - 1) * GAMES_ON_A_PAGE,
        )
        for are_over in (False, True)
    ]
    return request.page(
        "games.html",
        unfinished=await _listed(unfinished[:GAMES_ON_A_PAGE]),
        finished=await _listed(finished[:GAMES_ON_A_PAGE]),
        page=page,
        has_more=max(len(unfinished), len(finished)) > GAMES_ON_A_PAGE,
        plot=charts.score_plot(await store.scores(request.owner)),
    )


@post("/records")
async def open_record(request: Visit) -> Page | Redirect:
    try:
        if (upload := await request.upload("record")) is None:
            raise TakujoError(PageProblem.NO_FILE)
        with located(file=upload.name):
            match = storage.replay_bytes(upload.content)
        if saved := await request.host.store.table_with(request.owner, match.record()):
            return see(f"/tables/{saved.id}")
        wish = (await request.fields()).get("nonce"), upload.content
        return await request.start(match, Settings(), wish)
    except TakujoError as error:
        return await _home(request, error)


@post("/preferences")
async def prefer(request: Visit) -> Redirect:
    fields = await request.fields()
    back = fields.get("back", "")
    response = see(back if _OWN_ADDRESS.fullmatch(back) else "/")
    if (language := fields.get("language", "")) in LANGUAGES:
        response.set_cookie(lasting(request, LANGUAGE_COOKIE, language))
    if (tips := fields.get("tips", "")) in ("on", "off"):
        response.set_cookie(lasting(request, TIPS_COOKIE, tips))
    return response


async def _home(request: Visit, error: TakujoError | None = None) -> Page:
    store = request.host.store
    unfinished = await store.tables(request.owner, are_over=False, most=GAMES_ON_HOME)
    return request.page(
        "home.html",
        error,
        "/",
        unfinished=await _listed(unfinished),
        plot=charts.score_plot(await store.scores(request.owner)),
        today=f"{date.today():%Y%m%d}",
        art=Art(),
    )


async def _listed(tables: Sequence[Saved]) -> list[Listed]:
    listed = []
    for saved in tables:
        caption = _caption(saved.record, saved.settings.is_shared, current_language())
        listed.append(Listed(saved, *caption))
        await asyncio.sleep(0)  # Replaying a long game takes a while, and moves must not wait.
    return listed


@lru_cache(maxsize=256)
def _caption(record: str, is_shared: bool, language: str) -> tuple[str, str, str]:
    with suppress(TakujoError):
        match = storage.replay(record)
        pages = PAGES[match.game.name]
        return pages.icon, *pages.caption(match, is_shared)
    return "warning", _("A damaged record"), ""


ROUTES = (home, games, open_record, prefer)
