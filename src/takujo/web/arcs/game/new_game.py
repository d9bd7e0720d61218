"""Starting a game: its seats, its setup card and its variants."""

from litestar import get, post
from litestar.datastructures import MultiDict
from litestar.response import Redirect

from takujo import arcs
from takujo.arcs.battle.collect import ALL_DICE
from takujo.arcs.flow.draft import MOST_LORE
from takujo.arcs.model.setups import MOST_PLAYERS, SETUPS
from takujo.core.documents import whole_number
from takujo.core.errors import TakujoError
from takujo.core.typed import fold
from takujo.text.language import _
from takujo.text.words import name
from takujo.web.shared import seat_form
from takujo.web.shared.addresses import at
from takujo.web.shared.request import AppRequest, Fields, Page
from takujo.web.shared.seat_form import PERSON

PATH = "/arcs/new"


@get(PATH)
async def new_game(request: AppRequest) -> Page:
    seats = [("seat", seat) for seat in suggested_seats(await is_first_game(request))]
    return await _form(request, request.query_params or MultiDict(seats))


@post(PATH)
async def start(request: AppRequest) -> Page | Redirect:
    fields = await request.fields()
    try:
        players = seat_form.players_in(fields, arcs.GAME)
        most_dice = whole_number(fields.get("max_dice") or None, "max_dice")
        leaders = fields.get("leaders") or None
        # The form hides the number of lore while there are no leaders, but still sends it.
        lore = whole_number(fields.get("lore") or None, "lore") if leaders else None
        match = arcs.new_match(
            players,
            setup=fields.get("setup") or None,
            max_dice=ALL_DICE if most_dice is None else most_dice,
            leaders=leaders,
            lore=1 if lore is None else lore,
            split_discards=bool(fields.get("split_discards")),
            seed=seat_form.seed_in(fields),
        )
        return await request.start_table(
            match, seat_form.settings_in(fields), identity=list(fields.multi_items())
        )
    except TakujoError as error:
        return await _form(request, fields, error)


async def is_first_game(request: AppRequest) -> bool:
    """Whether this browser has yet to finish a game."""
    return not await request.services.store.has_finished(request.owner, arcs.GAME.name)


def suggested_seats(is_first: bool) -> tuple[str, ...]:
    return (PERSON, "easy") if is_first else (PERSON, "normal", "normal")


async def _form(request: AppRequest, fields: Fields, error: TakujoError | None = None) -> Page:
    setups = {"": _("Draw one")}
    for setup in SETUPS:
        counts = [len(other.starts) for other in SETUPS if other.name == setup.name]
        wording = _("{setup} ({counts} players)")
        setups[setup.name] = wording.format(setup=name(setup), counts=name(counts))
    address, seats = (
        seat_form.draft_address(at(PATH), fields),
        seat_form.seat_rows(fields, MOST_PLAYERS),
    )
    return request.page(
        "arcs/game/new.html",
        error,
        address,
        fields=fields,
        seats=seats,
        is_first_game=await is_first_game(request),
        setups=setups,
        lore_counts=[(count, count) for count in range(1, MOST_LORE + 1)],
    )


def bots() -> tuple[tuple[str, str], ...]:
    """The id and the title of each bot on offer, the weakest first."""
    return (
        ("random", _("Bot: random")),
        ("easy", _("Bot: easy")),
        ("normal", _("Bot: normal")),
        ("hard", _("Bot: hard")),
        ("expert", _("Bot: expert (strongest)")),
    )


def variants(options: arcs.Options) -> list[str]:
    """The variants that a game is played with, in words."""
    found = []
    if options.leaders:
        is_all = fold(options.leaders) == "all"
        found.append(_("with all leaders") if is_all else _("with the base game's leaders"))
        found.append(_("{count} lore each").format(count=options.lore))
    return found + [_("with split discards")] * options.split_discards


ROUTES = (new_game, start)
