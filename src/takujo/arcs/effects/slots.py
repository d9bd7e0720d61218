"""Taking resources or losing slots: the owner may rearrange, and discards what does not fit."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from takujo.arcs.effects import events
from takujo.arcs.engine.steps import Step
from takujo.arcs.engine.wording import ArcsMove, ArcsPrompt
from takujo.arcs.model.board import SLOT_COSTS, Slots
from takujo.arcs.model.components import Resource
from takujo.arcs.model.problems import Rule
from takujo.arcs.model.state import ArcsState
from takujo.core.errors import IllegalMove
from takujo.core.protocol import Decision, Move


class Arrange(ArcsMove, frozen=True):
    slots: Slots
    costs: tuple[int, ...] = SLOT_COSTS
    """The keys to steal from each slot of the board, open or not."""

    def __str__(self) -> str:
        return "arrange " + " ".join(resource or "-" for resource in self.slots)


class ArrangeSlots(ArcsPrompt, frozen=True):
    tokens: tuple[Resource, ...]
    slots: int


class FitSlots(Step, frozen=True):
    """Put new resources into a player's slots. The player is asked if there is a choice."""

    seat: int
    resources: tuple[Resource, ...]
    """The resources that arrive, and need a slot."""
    slots_left: int | None = None
    """How many slots stay open, if a city that came home has closed some."""

    def ask(self, state: ArcsState) -> Decision | None:
        if len(moves := self._moves(state)) == 1:
            return None
        return Decision(self.seat, ArrangeSlots(self._tokens(state), self._size(state)), moves)

    def run(self, state: ArcsState) -> None:
        self.answer(state, self._moves(state)[0])

    def answer(self, state: ArcsState, answer: Arrange) -> None:
        discarded = _left_out(self._tokens(state), answer.slots)
        state.boards[self.seat].slots = answer.slots
        for resource in discarded:
            state.return_resource(resource)
        state.announce(events.SlotsArranged(self.seat, answer.slots, discarded, answer.costs))

    def read(self, state: ArcsState, words: list[str]) -> Move | None:
        if words[:1] != ["arrange"]:
            return None
        if not words[1:]:
            return self._moves(state)[0]
        slots = tuple(None if word == "-" else Resource.parse(word) for word in words[1:])
        slots += (None,) * (self._size(state) - len(slots))
        costs, moves = state.boards[self.seat].slot_costs, self._moves(state)
        if (literal := Arrange(slots, costs)) in moves:
            return literal
        same = (
            move
            for move in moves
            if len(move.slots) == len(slots)
            and _by_cost(move.slots, costs) == _by_cost(slots, costs)
        )
        return next(same, literal)

    def objection(self, state: ArcsState, answer: Move) -> IllegalMove | None:
        if not isinstance(answer, Arrange):
            return None
        return IllegalMove(
            Rule.BAD_ARRANGEMENT, tokens=self._tokens(state), slots=self._size(state)
        )

    def _tokens(self, state: ArcsState) -> tuple[Resource, ...]:
        return (*state.boards[self.seat].resources, *self.resources)

    def _size(self, state: ArcsState) -> int:
        return self.slots_left or len(state.boards[self.seat].slots)

    def _moves(self, state: ArcsState) -> tuple[Arrange, ...]:
        board, size = state.boards[self.seat], self._size(state)
        homeless = (*self.resources, *filter(None, board.slots[size:]))
        return _arrangements(board.slots[:size], board.slot_costs, homeless)


@lru_cache(maxsize=4096)
def _arrangements(
    slots: Slots, all_costs: tuple[int, ...], new: tuple[Resource, ...]
) -> tuple[Arrange, ...]:
    """One move for each way to share the tokens among the costs; those that move least first.

    Slots of equal cost are alike, so arrangements that differ only among them are one move.
    """
    costs = all_costs[: len(slots)]
    tokens: list[Resource | None] = [*sorted([*filter(None, slots), *new])]
    tokens += [None] * (len(slots) - len(tokens))
    dearest_first = sorted(set(costs), reverse=True)
    groups = [[slot for slot, each in enumerate(costs) if each == cost] for cost in dearest_first]

    def disturbance(layout: Slots) -> tuple[int, int, int]:
        pairs = zip(slots, layout, strict=True)
        moved = sum(before is not None and before is not after for before, after in pairs)
        safety = sum(cost for cost, token in zip(costs, layout, strict=True) if token)
        return -sum(map(layout.count, set(new))), moved, -safety

    layouts = (
        tuple(layout[slot] for slot in range(len(slots)))
        for layout in _layouts(slots, tokens, groups)
    )
    return tuple(Arrange(layout, all_costs) for layout in sorted(layouts, key=disturbance))


def _layouts(
    slots: Slots, tokens: list[Resource | None], groups: list[list[int]]
) -> Iterator[dict[int, Resource | None]]:
    if not groups:
        yield {}
        return
    group, *other_groups = groups
    for share in dict.fromkeys(combinations(tokens, len(group))):
        rest, arriving, placed = tokens.copy(), list(share), {}
        for token in share:
            rest.remove(token)
        for slot in group:
            if slots[slot] is not None and slots[slot] in arriving:
                arriving.remove(slots[slot])
                placed[slot] = slots[slot]
        placed.update(zip([slot for slot in group if slot not in placed], arriving, strict=True))
        for layout in _layouts(slots, rest, other_groups):
            yield placed | layout


def _by_cost(slots: Slots, costs: tuple[int, ...]) -> Counter[tuple[int, Resource | None]]:
    return Counter(zip(costs, slots, strict=False))


@lru_cache(maxsize=4096)
def _left_out(tokens: tuple[Resource, ...], slots: Slots) -> tuple[Resource, ...]:
    return tuple((Counter(tokens) - Counter(filter(None, slots))).elements())
