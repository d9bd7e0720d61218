"""A deck: its cards, the names and shades of its colours, and the sizes that can be played."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import force_setattr

from takujo.core.errors import TakujoError, printable
from takujo.robo.cards import COLORS, Card, Icon
from takujo.robo.deck_words import SHADES
from takujo.robo.engineer import CARDS_A_ROUND, DISPLAY_SIZE
from takujo.robo.problems import DeckProblem

MOST_ROUNDS = 6
FEWEST_CARDS = MOST_ROUNDS * CARDS_A_ROUND + DISPLAY_SIZE
MOST_CARDS = 1000
COLOR_NAME_LIMIT = 24
USUAL_SHADES = tuple(SHADES)[: len(COLORS)]


class Counts(Struct, frozen=True):
    parts: int
    engineers: int
    workbenches: int

    @classmethod
    def of(cls, cards: Sequence[Card]) -> Self:
        engineers = sum(Icon.ENGINEER in card.icons for card in cards)
        workbenches = sum(Icon.WORKBENCH in card.icons for card in cards)
        return cls(len(cards) - engineers - workbenches, engineers, workbenches)

    @property
    def total(self) -> int:
        return self.parts + self.engineers + self.workbenches


PRINTED_COUNTS = Counts(parts=52, engineers=8, workbenches=4)


class ColorName(Struct, frozen=True):
    """A colour that the deck's owner calls something other than red, blue, green or yellow."""

    letter: str
    name: str

    def __post_init__(self) -> None:
        is_name = 0 < len(self.name) <= COLOR_NAME_LIMIT and printable(self.name) == self.name
        if not (is_name and self.letter in list(COLORS)):
            raise TakujoError(DeckProblem.BAD_COLOR, name=self.name, limit=COLOR_NAME_LIMIT)


class Coloring(Struct, frozen=True, cache_hash=True):
    """What a deck's colours are called and drawn in. Both are in the order of `COLORS`."""

    names: tuple[str, ...] = ("",) * len(COLORS)
    """A colour with an empty name is called after its shade."""
    shades: tuple[str, ...] = USUAL_SHADES

    def __post_init__(self) -> None:
        if not len(self.names) == len(self.shades) == len(COLORS):
            raise TakujoError(DeckProblem.SHADE_COUNT)
        for shade in self.shades:
            if shade not in SHADES:
                raise TakujoError(DeckProblem.UNKNOWN_SHADE, name=shade, shades=list(SHADES))

    def name(self, letter: str) -> str:
        return self.names[COLORS.index(letter)]

    def shade(self, letter: str) -> str:
        return self.shades[COLORS.index(letter)]


class Deck(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    cards: tuple[Card, ...]
    color_names: tuple[ColorName, ...] = ()
    shades: tuple[str, ...] = ()
    """What r, b, g and y are drawn in, unless that is red, blue, green and yellow."""

    def __post_init__(self) -> None:
        if len(self.cards) < FEWEST_CARDS:
            raise TakujoError(DeckProblem.TOO_FEW, least=FEWEST_CARDS, count=len(self.cards))
        if len(self.cards) > MOST_CARDS:
            raise TakujoError(DeckProblem.TOO_MANY, most=MOST_CARDS)
        # A colour has one name, the last that it is given.
        names = {color.letter: color for color in self.color_names}
        force_setattr(self, "color_names", tuple(names.values()))
        if self.coloring.shades == USUAL_SHADES:
            force_setattr(self, "shades", ())

    @property
    def counts(self) -> Counts:
        return Counts.of(self.cards)

    @property
    def coloring(self) -> Coloring:
        named = {color.letter: color.name for color in self.color_names}
        names = tuple(named.get(letter, "") for letter in COLORS)
        return Coloring(names, self.shades or USUAL_SHADES)


def coloring_of(deck: Deck | None) -> Coloring:
    return deck.coloring if deck else Coloring()
