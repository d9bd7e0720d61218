"""A deck while it is being entered. It may have any number of cards, and any names."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takujo.core import documents
from takujo.core.errors import N_, Problem, TakujoError
from takujo.robo import Card, Deck, read_deck
from takujo.robo.cards import COLORS, Icon, in_deck_order
from takujo.robo.deck import MOST_CARDS, PRINTED_COUNTS, Coloring
from takujo.robo.deck_file import write_cards
from takujo.robo.problems import DeckProblem

CHANGES_REMEMBERED = 100
PRINTED_TOOLS = tuple(
    Card(color + icon.value)
    for color in COLORS
    for icon, count in (
        (Icon.ENGINEER, PRINTED_COUNTS.engineers),
        (Icon.WORKBENCH, PRINTED_COUNTS.workbenches),
    )
    for _copy in range(count // len(COLORS))
)
"""The printed engineers and workbenches, if each colour has as many."""


class DraftProblem(Problem):
    NOTHING_TO_UNDO = N_("There is nothing to undo.")


class Change(Struct, frozen=True):
    """At this place among the cards, the old ones gave way to the new."""

    place: int
    old: tuple[Card, ...]
    new: tuple[Card, ...]


class Sender(Struct, frozen=True):
    """A page that has sent taps, and the number of its latest."""

    id: str
    number: int


class Draft(Struct, frozen=True):
    cards: tuple[Card, ...] = ()
    """In the order of entry."""
    coloring: Coloring = Coloring()
    changes: tuple[Change, ...] = ()
    """Those that can be undone."""
    latest: Change | None = None
    """What last happened to the cards, which may be an undoing."""
    senders: tuple[Sender, ...] = ()

    @classmethod
    def of(cls, deck: Deck | None, stored: bytes | None = None) -> Self:
        """The stored draft. Without one, or if it is damaged, a draft that starts from the deck."""
        if stored:
            with suppress(TakujoError, UnicodeDecodeError):
                return documents.build(documents.parse_json(stored.decode()), cls)
        return cls(deck.cards, deck.coloring) if deck else cls()

    def as_stored(self) -> str:
        return json.dumps(documents.plain(self))

    def differs_from(self, deck: Deck | None) -> bool:
        start = Draft.of(deck)
        return (self.cards, self.coloring) != (start.cards, start.coloring)

    def deck(self) -> Deck:
        """Made by way of its file, so that it is the very deck that its download will give."""
        return read_deck(write_cards(in_deck_order(self.cards), self.coloring, japanese=False))

    def with_cards(self, new: Sequence[Card], instead_of: Card | None = None) -> Self:
        """A card that is no longer there, as after a change in another tab, is not replaced."""
        if instead_of is not None and instead_of in self.cards:
            place = len(self.cards) - 1 - self.cards[::-1].index(instead_of)
            change = Change(place, (instead_of,), tuple(new))
        else:
            change = Change(len(self.cards), (), tuple(new))
        if change.old == change.new:
            return self
        changes = (*self.changes, change)[-CHANGES_REMEMBERED:]
        return replace(self._after(change), changes=changes)

    def undone(self) -> Self:
        if not self.changes:
            raise TakujoError(DraftProblem.NOTHING_TO_UNDO)
        last = self.changes[-1]
        undoing = Change(last.place, last.new, last.old)
        return replace(self._after(undoing), changes=self.changes[:-1])

    def with_name(self, letter: str, name: str) -> Self:
        names = dict(zip(COLORS, self.coloring.names, strict=True)) | {letter: name}
        return replace(self, coloring=Coloring(tuple(names.values()), self.coloring.shades))

    def with_shade(self, letter: str, shade: str) -> Self:
        """A colour that has this shade already gets the one that is given up."""
        given_up = self.coloring.shade(letter)
        shades = tuple(
            shade if color == letter else given_up if held == shade else held
            for color, held in zip(COLORS, self.coloring.shades, strict=True)
        )
        return replace(self, coloring=Coloring(self.coloring.names, shades))

    def _after(self, change: Change) -> Self:
        following = self.cards[change.place + len(change.old) :]
        cards = (*self.cards[: change.place], *change.new, *following)
        if len(cards) > MOST_CARDS:
            raise TakujoError(DeckProblem.TOO_MANY, most=MOST_CARDS)
        return replace(self, cards=cards, latest=change)
