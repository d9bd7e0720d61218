"""What the editor's taps do to a draft. `keypad.js` sends them, and may send one twice."""

from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl

from msgspec.structs import replace

from takujo.core.errors import N_, Problem, TakujoError, printable
from takujo.core.typed import number
from takujo.robo import Card
from takujo.robo.cards import COLORS, PARTS
from takujo.robo.deck import COLOR_NAME_LIMIT
from takujo.web.robo.decks.draft import PRINTED_TOOLS, Draft, Sender
from takujo.web.shared.problems import PageProblem

_SENDERS_REMEMBERED = 20
_LONGEST_ID = 16


class TapProblem(Problem):
    NO_ICONS = N_("Nothing was added. Tap the card's values first, and its colour last.")


def after_taps(draft: Draft, taps: Iterable[str]) -> tuple[Draft, TakujoError | None]:
    """A tap that is refused stops no other. The last refusal is returned."""
    refusal = None
    for text in taps:
        tap = dict(parse_qsl(text, keep_blank_values=True))
        sender = Sender(tap.pop("sender", "")[:_LONGEST_ID], number(tap.pop("number", "")) or 0)
        if any(each.id == sender.id and each.number >= sender.number for each in draft.senders):
            continue
        others = [each for each in draft.senders if each.id != sender.id]
        draft = replace(draft, senders=(*others, sender)[-_SENDERS_REMEMBERED:])
        try:
            draft = _after(draft, tap)
        except TakujoError as error:
            refusal = error
    return draft, refusal


def _after(draft: Draft, tap: Mapping[str, str]) -> Draft:
    chosen = Card(tap["chosen"]) if "chosen" in tap else None
    match tap:
        case {"color": color} if color in list(COLORS):
            return draft.with_cards([Card(color + _icons(tap, chosen))], instead_of=chosen)
        case {"do": "remove"}:
            return draft.with_cards([], instead_of=chosen)
        case {"do": "undo"}:
            return draft.undone()
        case {"do": "tools"}:
            has_some = any(not card.values for card in draft.cards)
            return draft if has_some else draft.with_cards(PRINTED_TOOLS)
    for letter in COLORS:
        if (shade := tap.get(f"shade-{letter}")) is not None:
            return draft.with_shade(letter, shade)
        if (name := tap.get(f"name-{letter}")) is not None:
            return draft.with_name(letter, printable(" ".join(name.split()))[:COLOR_NAME_LIMIT])
    raise TakujoError(PageProblem.BAD_REQUEST)


def _icons(tap: Mapping[str, str], chosen: Card | None) -> str:
    """The notation of what was tapped before the colour. With nothing, a chosen card's own."""
    parts = "".join(part.value + tap[str(part)] for part in PARTS if str(part) in tap)
    if icons := parts + tap.get("tool", "") or (chosen or "")[1:]:
        return icons
    raise TakujoError(TapProblem.NO_ICONS)
