"""Starting a game: its seats, its rule, its deck and its deal."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import count

from litestar import Response, get, post
from litestar.datastructures import MultiDict
from litestar.response import Redirect

from takujo import robo
from takujo.core.errors import N_, Problem, TakujoError, located, printable
from takujo.hosting.problems import KeptDeckProblem
from takujo.hosting.store.decks import LONGEST_NAME
from takujo.robo.deck_file import read_deck_file, write_cards
from takujo.robo.game import MOST_PLAYERS
from takujo.text.language import current_language
from takujo.text.robo.game import deck_notices, deck_summary
from takujo.web.robo.art import Art
from takujo.web.robo.deal_links import deck_in
from takujo.web.robo.kept_decks import KeptDeck, keep_deck, kept_decks
from takujo.web.robo.table_page import RoboMatch
from takujo.web.shared import seat_form
from takujo.web.shared.addresses import at
from takujo.web.shared.request import AppRequest, Fields, Page, Upload, attachment
from takujo.workers import in_thread

_SEEDS = 10**9
_NOT_IN_A_DRAFT = ("deck_file", "forget", "cards")


class DeckChoiceProblem(Problem):
    NO_SUCH_DECK = N_("This browser has no deck called '{name}'. Choose another, or upload it.")


@get("/robo/new")
async def new_game(request: AppRequest) -> Page:
    return await _form(request, request.query_params)


@post("/robo/new")
async def start(request: AppRequest) -> Page | Redirect:
    fields = await request.fields()
    try:
        if upload := await request.upload("deck_file"):
            return await _keep_deck(request, fields, upload)
        if "forget" in fields:
            await request.services.store.decks.delete(request.owner, fields["forget"])
            return await _form(request, fields)
        match = await _new_match(request, fields)
        table = await request.start_table(
            match, seat_form.settings_in(fields), identity=list(fields.multi_items())
        )
        if "deck" in fields:
            await choose_deck(request, fields["deck"])
        return table
    except TakujoError as error:
        return await _form(request, fields, error)


@get("/robo/deal")
async def deal(request: AppRequest) -> Page:
    match = await _new_match(request, request.query_params)
    cards, art = request.query_text("cards"), Art(match.options.deck)
    return request.page("robo/deal.html", match=match, cards=cards, art=art)


@get("/robo/deck.csv")
async def deck_file(request: AppRequest) -> Response[bytes]:
    deck = await chosen_deck(request, request.query_text("deck")) or robo.stand_in_deck()
    text = write_cards(deck.cards, deck.coloring, current_language() == "ja")
    # Excel reads a file as UTF-8 only when it starts with the mark.
    return attachment(text.encode("utf-8-sig"), "deck.csv", "text/csv")


@get("/robo/deck/remains")
async def deck_remains(request: AppRequest) -> Response[bytes]:
    kept = await _kept(request, request.query_text("name"))
    return attachment(kept.content, "damaged-deck.txt", "text/plain")


async def chosen_deck(request: AppRequest, name: str) -> robo.Deck | None:
    """This browser's deck of that name. An empty name gives None, which means the stand-in."""
    if not name:
        return None
    if (deck := (await _kept(request, name)).deck) is None:
        raise TakujoError(KeptDeckProblem.DAMAGED, name=name)
    return deck


async def usual_deck_name(request: AppRequest) -> str:
    """The name of the deck that this browser last kept or chose. Empty is the stand-in."""
    return _usual_among(await kept_decks(request.services.store, request.owner))


async def usual_deck(request: AppRequest) -> robo.Deck | None:
    decks = await kept_decks(request.services.store, request.owner)
    return decks[name].deck if (name := _usual_among(decks)) else None


async def choose_deck(request: AppRequest, name: str) -> None:
    await request.services.store.decks.make_usual(request.owner, name)


async def _new_match(request: AppRequest, fields: Fields) -> RoboMatch:
    cards = fields.get("cards", "")
    kept = None if cards else await chosen_deck(request, fields.get("deck", ""))
    return await in_thread(lambda: _match_in(fields, deck_in(cards) or kept))


def _match_in(fields: Fields, deck: robo.Deck | None) -> RoboMatch:
    players = seat_form.players_in(fields, robo.GAME)
    seed = seat_form.seed_in(fields)
    return robo.new_match(
        players,
        advanced=bool(fields.get("advanced")),
        deck=deck,
        seed=secrets.randbelow(_SEEDS)
        if seed is None and not seat_form.is_shared(fields)
        else seed,
    )


async def _keep_deck(request: AppRequest, fields: Fields, upload: Upload) -> Page:
    with located(file=upload.name):
        file = await in_thread(read_deck_file, upload.content)
    kept = await kept_decks(request.services.store, request.owner)
    stem = printable(" ".join(upload.name.split()))[:LONGEST_NAME] or "deck"
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    name = next(name for name in names if name not in kept or kept[name].deck == file.deck)
    await keep_deck(request.services.store, request.owner, name, file.deck)
    await choose_deck(request, name)
    chosen = MultiDict([*(p for p in fields.multi_items() if p[0] != "deck"), ("deck", name)])
    return await _form(
        request, chosen, notices=[deck_summary(file.deck), *deck_notices(file, is_drawn=True)]
    )


async def _form(
    request: AppRequest,
    fields: Fields,
    error: TakujoError | None = None,
    notices: Sequence[str] = (),
) -> Page:
    decks = await kept_decks(request.services.store, request.owner)
    chosen = fields.get("deck", _usual_among(decks))
    return await request.page_in_thread(
        "robo/new.html",
        error,
        seat_form.draft_address(at("/robo/new"), fields, *_NOT_IN_A_DRAFT),
        fields=fields,
        seats=seat_form.seat_rows(fields, MOST_PLAYERS),
        decks=list(decks.values()),
        chosen=chosen if chosen in decks and decks[chosen].deck else "",
        notices=notices,
        not_in_a_draft=[*seat_form.NOT_IN_A_DRAFT, *_NOT_IN_A_DRAFT],
    )


def _usual_among(decks: Mapping[str, KeptDeck]) -> str:
    return next((name for name, kept in decks.items() if kept.is_usual and kept.deck), "")


async def _kept(request: AppRequest, name: str) -> KeptDeck:
    if (kept := (await kept_decks(request.services.store, request.owner)).get(name)) is None:
        raise TakujoError(DeckChoiceProblem.NO_SUCH_DECK, name=name)
    return kept


ROUTES = (new_game, start, deal, deck_file, deck_remains)
