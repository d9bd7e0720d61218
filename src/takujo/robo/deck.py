"""A deck: its cards, the names of its colours, and the sizes that can be played."""

from msgspec import Struct
from msgspec.structs import force_setattr

from takujo.core.errors import TakujoError, printable
from takujo.robo.cards import COLORS, Card, Icon
from takujo.robo.engineer import CARDS_A_ROUND, DISPLAY_SIZE
from takujo.robo.problems import DeckProblem

MOST_ROUNDS = 6
FEWEST_CARDS = MOST_ROUNDS * CARDS_A_ROUND + DISPLAY_SIZE
MOST_CARDS = 1000
COLOR_NAME_LIMIT = 24


class Counts(Struct, frozen=True):
    parts: int
    engineers: int
    workbenches: int


PRINTED_COUNTS = Counts(parts=52, engineers=8, workbenches=4)


class ColorName(Struct, frozen=True):
    """A colour that the deck's owner calls something other than red, blue, green or yellow."""

    letter: str
    name: str

    def __post_init__(self) -> None:
        is_name = 0 < len(self.name) <= COLOR_NAME_LIMIT and printable(self.name) == self.name
        if not (is_name and self.letter in list(COLORS)):
            raise TakujoError(DeckProblem.BAD_COLOR, name=self.name, limit=COLOR_NAME_LIMIT)


class Deck(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    cards: tuple[Card, ...]
    color_names: tuple[ColorName, ...] = ()

    def __post_init__(self) -> None:
        if len(self.cards) < FEWEST_CARDS:
            raise TakujoError(DeckProblem.TOO_FEW, least=FEWEST_CARDS, count=len(self.cards))
        if len(self.cards) > MOST_CARDS:
            raise TakujoError(DeckProblem.TOO_MANY, most=MOST_CARDS)
        # A colour has one name, the last that it is given.
        names = {color.letter: color for color in self.color_names}
        force_setattr(self, "color_names", tuple(names.values()))

    @property
    def counts(self) -> Counts:
        engineers = sum(Icon.ENGINEER in card.icons for card in self.cards)
        workbenches = sum(Icon.WORKBENCH in card.icons for card in self.cards)
        return Counts(len(self.cards) - engineers - workbenches, engineers, workbenches)
