"""What a lone battle and a whole game have in common, and what each must answer its own way."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from takujo.arcs.engine.hooks import Answer, Value
from takujo.arcs.engine.notation import PatternMove
from takujo.arcs.engine.steps import Step, StepStack
from takujo.arcs.model.board import Board, CourtSlot
from takujo.arcs.model.cards import Card, CourtCard, Vox
from takujo.arcs.model.components import Ambition, Resource, System
from takujo.arcs.model.fields import lend_fields
from takujo.arcs.model.simultaneous import in_order
from takujo.core.errors import IllegalMove
from takujo.core.protocol import Log, Move


class ArcsState(StepStack, kw_only=True):
    systems: dict[str, System]
    boards: list[Board]
    """By seat."""
    court: list[CourtSlot | None]
    max_dice: int

    @abstractmethod
    def has_buildings(self, seat: int) -> bool:
        """Whether this seat has a building anywhere on the map."""

    @abstractmethod
    def is_declared(self, ambition: Ambition) -> bool: ...

    @abstractmethod
    def in_supply(self, resource: Resource) -> int:
        """How many of these tokens the general supply is known to hold."""

    @abstractmethod
    def return_resource(self, resource: Resource) -> None: ...

    @abstractmethod
    def discard_card(self, card: Card) -> None: ...

    @abstractmethod
    def bury_card(self, card: CourtCard) -> None:
        """Put a card under the Court deck."""

    @abstractmethod
    def resolve_vox(self, seat: int, card: Vox) -> list[Step]: ...

    @abstractmethod
    def refill_court(self) -> list[Step]: ...

    def apply(self, seat: int, move: Move, log: Log = None) -> None:
        try:
            super().apply(seat, move, log)
        except IllegalMove as refusal:
            if isinstance(move, PatternMove):
                lend_fields(move, refusal)
            raise

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return self.boards[seat].cards

    def turn_order(self) -> Iterable[int]:
        return range(len(self.boards))

    @property
    def seat_on_turn(self) -> int:
        """Who picks the order of powers that apply together."""
        return 0

    def push_answers(self, answers: list[Answer[Card]]) -> None:
        self.push(*in_order(answers, self.seat_on_turn))

    def neighbours(self, system: str) -> tuple[str, ...]:
        return ()

    def city_types(self, system: str) -> tuple[Resource, ...]:
        """The types of a city in this system: what it yields, and whose Outrage it brings."""
        planet = self.systems[system].planet
        return (planet,) if planet else ()

    def starports_under(self, seat: int) -> int:
        """How many starports, anyone's, stand in the systems that this seat controls."""
        controlled = (system for system in self.systems.values() if system.controller == seat)
        return sum(forces.starports.total for system in controlled for forces in system.forces)

    def place_in_court(self, card: Card) -> tuple[int, CourtSlot]:
        """Where a card that is in the Court lies, and its slot."""
        for index, slot in enumerate(self.court):
            if slot and slot.card == card:
                return index, slot
        raise LookupError(card)

    def resources_on_cards(self, seat: int) -> tuple[Resource, ...]:
        return RESOURCES_ON_CARDS.of(self.boards[seat].cards, (), self)

    def resource_types(self, seat: int) -> set[Resource]:
        """The types that this seat has: in its slots, or lying on its cards."""
        return {*self.boards[seat].resources, *self.resources_on_cards(seat)}

    def discard_resource(self, seat: int, resource: Resource) -> bool:
        """Discard one from the slot that is cheapest to raid. Returns whether there was one."""
        if token := self.boards[seat].cheapest_token(resource):
            self.boards[seat].remove_token(token)
            self.return_resource(resource)
        return token is not None

    def keep_secured(self, seat: int, card: CourtCard) -> None:
        self.boards[seat].cards += (card,)

    def copy(self) -> Self:
        twin = super().copy()
        twin.systems, twin.court = self.systems.copy(), self.court.copy()
        twin.boards = list(map(replace, self.boards))
        return twin


RESOURCES_ON_CARDS = Value[tuple[Resource, ...], [ArcsState]]()
"""The resources that lie on a player's cards. They count for ambitions, but cannot be spent."""
