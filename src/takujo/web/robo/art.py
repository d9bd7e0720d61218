"""Robo Rescue's cards as HTML: on the table, and inside sentences."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from takujo.robo import Card, Deck
from takujo.robo.cards import COLORS, in_order
from takujo.robo.deck import Coloring, coloring_of
from takujo.text.language import _
from takujo.text.robo import game as words
from takujo.web.shared.templating import cache_key, remembered, render

_NAME_MARK = "\ue000"
_NOTATION = re.compile(
    rf"\b([{COLORS}](?:[EW]|(?:[HBAT]\d+)+))\b([,.、。]?)|\b([ws][12])\b|{_NAME_MARK}(\d)", re.ASCII
)


class Art:
    def __init__(self, deck: Deck | Coloring | None = None, players: Sequence[str] = ()) -> None:
        self.coloring = deck if isinstance(deck, Coloring) else coloring_of(deck)
        self._players = tuple(players)
        self.marks = [
            player if player == _("You") else f"{_NAME_MARK}{seat}"
            for seat, player in enumerate(players)
        ]
        """Placeholders for the players in a sentence, so that no name is taken for a card."""

    def __eq__(self, other: object) -> bool:
        """Equal ones draw alike, so a macro that is given one can be `remembered`."""
        if not isinstance(other, Art):
            return NotImplemented
        return (self.coloring, self._players) == (other.coloring, other._players)

    def __hash__(self) -> int:
        return hash((self.coloring, self._players))

    def card(self, card: str) -> Markup:
        return _drawn("card", card, self.coloring, cache_key())

    def chip(self, card: str) -> Markup:
        return _drawn("chip", card, self.coloring, cache_key())

    def color_name(self, letter: str) -> str:
        return words.color_name(letter, self.coloring)

    def color_class(self, letter: str) -> str:
        return f"shade-{self.coloring.shade(letter)}"

    def area(self, name: str) -> str:
        wording = _("Workshop {number}") if name[0] == "w" else _("Storage {number}")
        return wording.format(number=name[1])

    def sentence(self, text: str) -> Markup:
        """The text as HTML, with its cards drawn and its areas and players named."""
        return _remembered_sentence(self, text)

    def _sentence(self, text: str) -> Markup:
        return Markup(_NOTATION.sub(self._replacement, escape(text)))

    def _replacement(self, found: re.Match[str]) -> str:
        card, stop, area, seat = found.groups()
        if stop:  # A line may break after a picture, which would start the next with a comma.
            return Markup('<span class="unbroken">{}{}</span>').format(self.chip(card), stop)
        if card:
            return self.chip(card)
        return escape(self.area(area) if area else self._players[int(seat)])


_remembered_sentence = remembered(Art._sentence)


@lru_cache(maxsize=4096)
def _drawn(shape: str, notation: str, coloring: Coloring, _key: object) -> Markup:
    card = Card(notation)
    spoken = words.spelled_out(card, coloring)
    icons = [(str(icon), card.values.get(icon, "")) for icon in in_order(card.icons)]
    color = Art(coloring).color_class(card.color)
    return Markup(render(f"robo/{shape}.html", card=card, color=color, icons=icons, spoken=spoken))
