"""The list of a browser's decks, and the editor's three steps: colours, cards, and keeping."""

from itertools import count
from typing import Any

from litestar import get, post
from litestar.params import FromPath
from litestar.response import Redirect

from takujo.core.errors import TakujoError, printable
from takujo.hosting.store.decks import LONGEST_NAME
from takujo.robo.cards import HIGHEST_VALUE, Icon, in_deck_order
from takujo.robo.deck import COLOR_NAME_LIMIT, PRINTED_COUNTS, Counts
from takujo.robo.deck_file import check_color_names
from takujo.robo.deck_words import SHADES
from takujo.text.language import _
from takujo.web.robo.art import Art
from takujo.web.robo.decks.draft import PRINTED_TOOLS, Draft
from takujo.web.robo.decks.taps import after_taps
from takujo.web.robo.kept_decks import as_stored, kept_decks
from takujo.web.robo.setup import choose_deck, chosen_deck
from takujo.web.shared.addresses import at, link
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.request import AppRequest, Page, redirect

PATH = "/robo/decks"
_STEPS = ("colors", "cards", "keep")


@get(PATH)
async def decks(request: AppRequest) -> Page:
    store = request.services.store
    kept = await kept_decks(store, request.owner)
    starts = {"": None} | {name: each.deck for name, each in kept.items() if each.deck}
    stored = await store.decks.drafts(request.owner)
    drafts = {name: Draft.of(starts[name], stored[name]) for name in starts if name in stored}
    return await request.page_in_thread(
        "robo/decks/list.html",
        decks=sorted(kept.values(), key=lambda each: not each.is_usual),
        drafts={name: each for name, each in drafts.items() if each.differs_from(starts[name])},
        printed=PRINTED_COUNTS,
        in_deck_order=in_deck_order,
        step_address=_address,
        Art=Art,
    )


@post(PATH)
async def change_decks(request: AppRequest) -> Redirect:
    fields, store = await request.fields(), request.services.store
    if "use" in fields:
        await chosen_deck(request, fields["use"])
        await choose_deck(request, fields["use"])
    elif "discard" in fields:
        await store.decks.discard_draft(request.owner, fields["discard"])
    elif "forget" in fields:
        await store.decks.delete(request.owner, fields["forget"])
    return redirect(at(PATH))


@get(PATH + "/{step:str}")
async def show_step(request: AppRequest, step: FromPath[str]) -> Page:
    return await _page(request, _checked(step), await _draft(request))


@post(PATH + "/{step:str}")
async def take_taps(request: AppRequest, step: FromPath[str]) -> Page | Redirect:
    _checked(step)
    fields, name = await request.fields(), request.query_text("deck")
    if "name" in fields:
        return await _keep(request, fields["name"])
    deck = await chosen_deck(request, name)

    def revise(stored: bytes | None) -> tuple[str, tuple[Draft, TakujoError | None]]:
        draft, refusal = after_taps(Draft.of(deck, stored), fields.getall("tap", []))
        return draft.as_stored(), (draft, refusal)

    draft, refusal = await request.services.store.decks.revise_draft(request.owner, name, revise)
    return await _page(request, step, draft, refusal)


async def _keep(request: AppRequest, typed: str) -> Page | Redirect:
    store, changed = request.services.store, request.query_text("deck")
    name = printable(" ".join(typed.split()))[:LONGEST_NAME] or await _suggested_name(request)
    kept = await kept_decks(store, request.owner)
    if name in kept and changed not in (*kept, *await store.decks.drafts(request.owner)):
        return redirect(at(PATH))  # The form was posted twice.
    draft = await _draft(request)
    try:
        await store.decks.finish_draft(request.owner, changed, name, as_stored(draft.deck()))
    except TakujoError as refusal:
        return await _page(request, "keep", draft, refusal, deck_name=name)
    return redirect(at(PATH))


async def _draft(request: AppRequest) -> Draft:
    name = request.query_text("deck")
    stored = await request.services.store.decks.drafts(request.owner)
    return Draft.of(await chosen_deck(request, name), stored.get(name))


async def _suggested_name(request: AppRequest) -> str:
    if changed := request.query_text("deck"):
        return changed
    kept, stem = await kept_decks(request.services.store, request.owner), _("My cards")
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in kept)


async def _page(
    request: AppRequest,
    step: str,
    draft: Draft,
    error: TakujoError | None = None,
    deck_name: str = "",
) -> Page:
    changed, own = request.query_text("deck"), dict[str, Any]()
    if step == "colors":
        own = {"shades": SHADES, "name_limit": COLOR_NAME_LIMIT, "doubt": _doubt(draft, step)}
    elif step == "cards":
        own = {
            "tools": (Icon.ENGINEER, Icon.WORKBENCH),
            "printed_tools": PRINTED_TOOLS,
            "highest_value": HIGHEST_VALUE,
            "chosen": request.query_text("mend"),
            "is_swap": request.is_swap,
        }
    else:
        own = {
            "cards": in_deck_order(draft.cards),
            "deck_name": deck_name or await _suggested_name(request),
            "name_limit": LONGEST_NAME,
            "doubt": _doubt(draft, step),
        }
    return await request.page_in_thread(
        f"robo/decks/{step}.html",
        error,
        _address(step, changed),
        step=step,
        changed=changed,
        step_address=_address,
        draft=draft,
        counts=Counts.of(draft.cards),
        printed=PRINTED_COUNTS,
        art=Art(draft.coloring),
        **own,
    )


def _doubt(draft: Draft, step: str) -> TakujoError | None:
    """What, at this step, stands in the way of keeping the deck."""
    try:
        if step == "colors":
            check_color_names(draft.coloring)
        else:
            draft.deck()
    except TakujoError as refusal:
        return refusal
    return None


def _checked(step: str) -> str:
    if step not in _STEPS:
        raise TakujoError(PageProblem.NOT_FOUND)
    return step


def _address(step: str, deck: str, mend: str = "") -> str:
    return link(at(f"{PATH}/{step}"), deck=deck, mend=mend)


ROUTES = (decks, change_decks, show_step, take_taps)
