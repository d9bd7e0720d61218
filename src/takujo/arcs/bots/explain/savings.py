"""What one choice keeps for a seat that another would lose, as reasons."""

from collections.abc import Callable, Iterator

from takujo.arcs.bots.explain.improvements import first_in
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.model.components import Ambition, Resource
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.standings import award, count


class Savings:
    """Each method speaks of one part of an `Evaluation`, and gives the weightiest fact first."""

    def __init__(
        self, seat: int, before: GameState, after: GameState, otherwise: GameState
    ) -> None:
        self._seat, self._before, self._after, self._otherwise = seat, before, after, otherwise

    def in_ambition(self, ambition: Ambition) -> Iterator[Reason]:
        seat = self._seat
        if self._is_kept(lambda state: first_in(state, ambition) == seat):
            power = award(self._after, seat, ambition, is_first=True).power
            yield Reason(Motive.SAVES_FIRST, ambition, amount=power)
        if self._is_kept(lambda state: count(state, seat, ambition)):
            yield Reason(Motive.SAVES_COUNT, ambition)

    def in_position(self) -> Iterator[Reason]:
        def keeps_control(name: str) -> bool:
            return self._is_kept(lambda state: state.systems[name].controller == self._seat)

        for name in filter(keeps_control, self._after.systems):
            yield Reason(Motive.SAVES_CONTROL, system=name)

    def outrage(self) -> Resource | None:
        """A type whose Outrage only the other choice provokes."""

        def is_avoided(resource: Resource) -> bool:
            return self._is_kept(lambda state: resource not in state.boards[self._seat].outraged)

        return next(filter(is_avoided, Resource), None)

    def in_resources(self) -> Iterator[Reason]:
        def is_saved(resource: Resource) -> bool:
            return self._is_kept(lambda state: state.boards[self._seat].slots.count(resource))

        if avoided := self.outrage():
            yield Reason(Motive.AVOIDS_OUTRAGE, resource=avoided)
        for resource in filter(is_saved, Resource):
            yield Reason(Motive.SAVES_RESOURCE, resource=resource)

    def in_cards(self) -> Iterator[Reason]:
        had, left = (state.cards_of(self._seat) for state in (self._before, self._otherwise))
        for card in self._after.cards_of(self._seat):
            if card in had and card not in left:
                yield Reason(Motive.SAVES_CARD, card=card)

    def in_hand(self) -> Iterator[Reason]:
        kept = {*self._before.hand(self._seat)} & {*self._after.hand(self._seat)}
        if kept - {*self._otherwise.hand(self._seat)}:
            yield Reason(Motive.KEEPS_CARDS)

    def _is_kept(self, measure: Callable[[GameState], int]) -> bool:
        return measure(self._otherwise) < min(measure(self._before), measure(self._after))
