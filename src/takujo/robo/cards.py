"""The cards and their notation."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import Self

from takujo.core.errors import TakujoError
from takujo.core.typed import fold
from takujo.robo import deck_words
from takujo.robo.problems import CardProblem

COLORS = "rbgy"
HIGHEST_VALUE = 99


class Icon(Enum):
    HEAD = "H"
    BODY = "B"
    ARM = "A"
    TIRE = "T"
    ENGINEER = "E"
    WORKBENCH = "W"

    # Enum's own hash is written in Python, and sets of icons are the hot path.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.name.lower()


PARTS = (Icon.HEAD, Icon.BODY, Icon.ARM, Icon.TIRE)

_NOTATION = re.compile(rf"([{COLORS}])(?:([ew])|((?:[hbat][1-9][0-9]?){{1,4}}))")
_LETTERS = {
    word: letter.lower()
    for letter, spellings in (
        *deck_words.COLORS.items(),
        *deck_words.KINDS.items(),
        *((part.value, deck_words.COLUMNS[str(part)]) for part in PARTS),
        ("", ("の", "・")),
    )
    for word in spellings
    if not word.isascii()
}
_JAPANESE_WORD = re.compile("|".join(sorted(_LETTERS, key=len, reverse=True)))


class Card(str):
    """A card is its notation: `Card("rH3B2")` is red, with head 3 and body 2.

    It may be spelt in Japanese too: `Card("赤頭3胴体2")`.
    """

    color: str
    icons: frozenset[Icon]
    values: dict[Icon, int]
    """The value of each part. An engineer or a workbench has none."""

    def __new__(cls, text: str) -> Self:
        if isinstance(text, cls):
            return text
        notation, icons, values = _read(text)
        card = super().__new__(cls, notation)
        card.color, card.icons, card.values = notation[0], icons, dict(values)
        return card


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, frozenset[Icon], dict[Icon, int]]:
    notation = _NOTATION.fullmatch(_JAPANESE_WORD.sub(lambda word: _LETTERS[word[0]], fold(text)))
    shown = re.findall(r"(\D)(\d+)", notation[3] or "") if notation else []
    values = {Icon(letter.upper()): int(value) for letter, value in shown}
    if notation is None or len(values) < len(shown):
        raise TakujoError(CardProblem.NOT_A_CARD, text=text)
    color, tool = notation[1], (notation[2] or "").upper()
    values = {part: values[part] for part in PARTS if part in values}
    parts = "".join(f"{part.value}{value}" for part, value in values.items())
    return color + tool + parts, frozenset(values or [Icon(tool)]), values


def in_deck_order(cards: Iterable[Card]) -> list[Card]:
    """By colour, then from the fewest parts to the most, with engineers and workbenches last."""

    def place(card: Card) -> tuple[object, ...]:
        parts = [(PARTS.index(part), value) for part, value in card.values.items()]
        return COLORS.index(card.color), not parts, len(parts), parts, card

    return sorted(cards, key=place)


def in_order(icons: frozenset[Icon]) -> list[Icon]:
    return [icon for icon in Icon if icon in icons]
