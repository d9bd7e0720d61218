"""A view of Robo Rescue as numbers."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from struct import pack

import numpy as np

from takujo.envs.layout import Field, Layout, Observation
from takujo.robo import Options, stand_in_deck
from takujo.robo.cards import COLORS, PARTS, Card, Icon
from takujo.robo.deck import MOST_ROUNDS
from takujo.robo.engineer import CARDS_A_ROUND, CARDS_A_TURN, DISPLAY_SIZE, TURNS
from takujo.robo.lab import Area, AreaName
from takujo.robo.scoring import score_area
from takujo.robo.view import SeatView

_ICONS = tuple(Icon)
_CARD_SIZE = len(COLORS) + len(_ICONS)
_AREA_SIZE = len(COLORS) + len(PARTS) + len(_ICONS) + 3
_MOST_BONUS_A_CARD = 3


class Observer:
    """Makes the observations of games with these options, a seat at a time."""

    def __init__(self, options: Options) -> None:
        cards = (options.deck or stand_in_deck()).cards
        self._places = {card: place for place, card in enumerate(sorted(set(cards)))}
        self._cards = {card: _card(card) for card in cards}
        self._games = {
            (number, is_over): _packed(options.advanced, number, is_over)
            for number in range(1, MOST_ROUNDS + 1)
            for is_over in (False, True)
        }
        self.layout = Layout(_fields(options.players, cards))

    def observation(self, round: int, is_over: bool, seats: Iterable[bytes]) -> Observation:
        """The observer's own seat comes first, and then the others clockwise."""
        numbers = self._games[round, is_over] + b"".join(seats)
        return np.frombuffer(numbers, np.int16).astype(np.float32)

    def seat(self, seen: SeatView) -> bytes:
        cards, places, hand, lab = self._cards, self._places, seen.hand, seen.lab
        unseen = [0] * len(places)
        for card in seen.unseen:
            unseen[places[card]] += 1
        return b"".join(
            (
                *map(cards.__getitem__, hand),
                _NO_CARD * (CARDS_A_TURN - len(hand)),
                *map(cards.__getitem__, seen.display),
                *map(_area, lab),
                _progress(seen.turn, seen.hand_size, seen.victory_points, seen.scores),
                _packed(*unseen),
            )
        )


def _fields(players: int, cards: tuple[Card, ...]) -> Iterable[Field]:
    most_on_a_card = max(1, *(sum(card.values.values()) for card in cards))
    most_points = CARDS_A_ROUND * (most_on_a_card + _MOST_BONUS_A_CARD)
    copies = Counter(cards)
    yield from (Field("advanced"), Field("round", most=MOST_ROUNDS), Field("is_over"))
    for seat in range(players):
        yield Field(f"{seat}.hand", (CARDS_A_TURN, _CARD_SIZE), most_on_a_card)
        yield Field(f"{seat}.display", (DISPLAY_SIZE, _CARD_SIZE), most_on_a_card)
        yield Field(f"{seat}.lab", (len(AreaName), _AREA_SIZE), most_points)
        yield Field(f"{seat}.turn", most=TURNS)
        yield Field(f"{seat}.hand_size", most=CARDS_A_TURN)
        yield Field(f"{seat}.victory_points", most=MOST_ROUNDS)
        yield Field(f"{seat}.scores", (MOST_ROUNDS,), most_points)
        yield Field(f"{seat}.unseen", (len(copies),), max(copies.values()))


def _packed(*numbers: int) -> bytes:
    return pack(f"{len(numbers)}h", *numbers)


_NO_CARD = _packed(*[0] * _CARD_SIZE)


@lru_cache(maxsize=2048)
def _colors_and_values(card: Card) -> tuple[int, ...]:
    colors = [int(card.color == color) for color in COLORS]
    return *colors, *(card.values.get(part, 0) for part in PARTS)


def _card(card: Card) -> bytes:
    tools = Icon.ENGINEER in card.icons, Icon.WORKBENCH in card.icons
    return _packed(*_colors_and_values(card), *tools)


@lru_cache(maxsize=16384)
def _area(area: Area) -> bytes:
    nothing = (0,) * (len(COLORS) + len(PARTS))
    sums = map(sum, zip(nothing, *map(_colors_and_values, area.cards), strict=True))
    icons = map(area.icons.__contains__, _ICONS)
    return _packed(*sums, *icons, len(area.cards), area.face_down, score_area(area).points)


@lru_cache(maxsize=256)
def _progress(turn: int, hand_size: int, victory_points: int, scores: tuple[int, ...]) -> bytes:
    return _packed(turn, hand_size, victory_points, *scores, *[0] * (MOST_ROUNDS - len(scores)))
