"""Starting a game: its seats, its rule, its deck and its deal."""

import secrets
from collections.abc import Sequence
from itertools import count

from litestar import Response, get, post
from litestar.datastructures import MultiDict
from litestar.response import Redirect

from takujo import robo
from takujo.core.documents import whole_number
from takujo.core.errors import TakujoError, located
from takujo.robo.deck_file import read_deck_file, write_stand_in
from takujo.robo.game import MOST_PLAYERS
from takujo.text.language import current_language
from takujo.text.robo.game import deck_notices, deck_summary
from takujo.web.problems import PageProblem
from takujo.web.robo.art import Art
from takujo.web.robo.deals import deck_in
from takujo.web.robo.table import RoboMatch
from takujo.web.seat_form import is_shared, players_in, seat_rows, settings_in
from takujo.web.visit import Fields, Page, Upload, Visit

_DECK_NAME_LIMIT = 60
_SEEDS = 10**9


@get("/robo/new")
async def new_game(request: Visit) -> Page:
    return await _form(request, request.query_params)


@post("/robo/new")
async def start(request: Visit) -> Page | Redirect:
    fields = await request.fields()
    try:
        if upload := await request.upload("deck_file"):
            return await _keep_deck(request, fields, upload)
        if "forget" in fields:
            await request.host.store.forget_deck(request.owner, fields["forget"])
            return await _form(request, fields)
        match = await _new_match(request, fields)
        return await request.start(match, settings_in(fields), wish=list(fields.multi_items()))
    except TakujoError as error:
        return await _form(request, fields, error)


@get("/robo/deal")
async def deal(request: Visit) -> Page:
    match = await _new_match(request, request.query_params)
    return request.page("robo/deal.html", match=match, cards=request.asked("cards"), art=Art())


@get("/robo/deck.csv")
async def stand_in_deck() -> Response[bytes]:
    # Excel reads a file as UTF-8 only when it starts with the mark.
    content = write_stand_in(current_language() == "ja").encode("utf-8-sig")
    headers = {"content-disposition": 'attachment; filename="deck.csv"'}
    return Response(content, media_type="text/csv", headers=headers)


async def chosen_deck(request: Visit, name: str) -> robo.Deck | None:
    """One of this browser's decks. No name is the stand-in."""
    if not name:
        return None
    if (deck := (await request.host.store.decks(request.owner)).get(name)) is None:
        raise TakujoError(PageProblem.NO_SUCH_DECK, name=name)
    return deck


async def _new_match(request: Visit, fields: Fields) -> RoboMatch:
    players = players_in(fields, robo.GAME)
    deck = deck_in(fields.get("cards", "")) or await chosen_deck(request, fields.get("deck", ""))
    seed = whole_number(fields.get("seed", "").strip() or None, "seed")
    return robo.new_match(
        players,
        advanced=bool(fields.get("advanced")),
        deck=deck,
        seed=secrets.randbelow(_SEEDS) if seed is None and not is_shared(fields) else seed,
    )


async def _keep_deck(request: Visit, fields: Fields, upload: Upload) -> Page:
    with located(file=upload.name):
        file = read_deck_file(upload.content)
    decks = await request.host.store.decks(request.owner)
    stem = " ".join(upload.name.split())[:_DECK_NAME_LIMIT] or "deck"
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    name = next(name for name in names if decks.get(name, file.deck) == file.deck)
    await request.host.store.keep_deck(request.owner, name, file.deck)
    chosen = MultiDict([("deck", name), *fields.multi_items()])
    return await _form(
        request, chosen, notices=[deck_summary(file.deck), *deck_notices(file, is_drawn=True)]
    )


async def _form(
    request: Visit, fields: Fields, error: TakujoError | None = None, notices: Sequence[str] = ()
) -> Page:
    return request.page(
        "robo/new.html",
        error,
        "/robo/new",
        fields=fields,
        seats=seat_rows(fields, MOST_PLAYERS),
        decks=await request.host.store.decks(request.owner),
        notices=notices,
    )


ROUTES = (new_game, start, deal, stand_in_deck)
