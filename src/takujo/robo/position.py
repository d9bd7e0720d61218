"""A lab from someone's real table."""

from collections import Counter
from functools import reduce
from typing import Any, Self

from msgspec import Struct

from takujo.core import documents
from takujo.core.errors import TakujoError, located
from takujo.robo.cards import Card
from takujo.robo.deck import Deck
from takujo.robo.engineer import CARDS_A_ROUND, DISPLAY_SIZE, FIRST_LATE_TURN, Engineer
from takujo.robo.lab import Area, AreaName, Lab
from takujo.robo.moves import read_move
from takujo.robo.problems import PositionProblem


class Position(Struct, frozen=True, omit_defaults=True):
    """One player's cards at a moment of a round. The deck holds whatever is not named."""

    advanced: bool = False
    w1: tuple[Card, ...] = ()
    w2: tuple[Card, ...] = ()
    s1: tuple[Card, ...] = ()
    s2: tuple[Card, ...] = ()
    face_down: tuple[str, ...] = ()
    hand: tuple[Card, ...] = ()
    display: tuple[Card, ...] = ()
    gone: tuple[Card, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        """The position in a TOML or JSON document."""
        return cls.from_dict(documents.parse(text))

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        return documents.build(data, cls)

    @classmethod
    def of(cls, engineer: Engineer) -> Self:
        """A player's cards as they lie now."""
        w1, w2, s1, s2 = (area.cards for area in engineer.lab)
        face_down = tuple(str(area.name) for area in engineer.lab if area.face_down)
        hand, display, gone = engineer.hand, engineer.display, engineer.gone
        return cls(engineer.advanced, w1, w2, s1, s2, face_down, hand, display, gone)

    def lab(self) -> Lab:
        """The four areas. A face-up area that breaks a rule raises an error that names it."""
        with located(key="face_down"):
            face_down = set(map(AreaName.parse, self.face_down))
        areas = []
        for name in AreaName:
            cards = tuple(map(Card, getattr(self, name)))
            if name in face_down:
                areas.append(Area(name, cards, face_down=True))
            else:
                areas.append(reduce(Area.with_card, cards, Area(name)))
        return Lab(*areas)

    def surplus(self, deck: Deck) -> Counter[Card]:
        """The cards that are named more often than the deck holds them."""
        return self._named() - Counter(map(Card, deck.cards))

    def engineer(self, deck: Deck) -> Engineer:
        """The player in mid-round, if a game with this deck could reach such a moment."""
        lab = self.lab()
        hand, display, gone = (tuple(map(Card, z)) for z in (self.hand, self.display, self.gone))
        for card in self.surplus(deck):
            raise TakujoError(PositionProblem.NOT_IN_DECK, card=card, copies=deck.cards.count(card))
        placed, left = len(lab.cards), Counter(map(Card, deck.cards)) - self._named()
        if placed >= CARDS_A_ROUND:
            raise TakujoError(PositionProblem.ROUND_OVER, placed=placed)
        cards = tuple(sorted(left.elements()))
        engineer = Engineer(0, self.advanced, cards, display, hand, lab, placed=placed, gone=gone)
        sizes = [1] if placed % 2 else [1, 2] if engineer.turn >= FIRST_LATE_TURN else [2]
        if len(hand) not in sizes:
            problem = PositionProblem.HAND_SIZE_LATE if sizes[1:] else PositionProblem.HAND_SIZE
            raise TakujoError(problem, placed=placed, size=sizes[0]).at(key="hand")
        to_come = CARDS_A_ROUND - placed - len(hand)
        if len(display) > DISPLAY_SIZE or (to_come and len(display) < DISPLAY_SIZE):
            raise TakujoError(PositionProblem.DISPLAY_SIZE).at(key="display")
        if len(cards) < to_come:
            raise TakujoError(PositionProblem.DECK_RUNS_OUT).at(key="gone")
        return engineer

    def after(self, move: str, deck: Deck) -> Self:
        """The position once a legal move is made, before any card that it brings is turned."""
        engineer = self.engineer(deck)
        engineer.apply(read_move(move, example=engineer.decision().moves[0]), None)
        return self.of(engineer)

    def _named(self) -> Counter[Card]:
        return Counter((*self.lab().cards, *map(Card, (*self.hand, *self.display, *self.gone))))
