"""Which card to play, and whether to declare or seize with it. Together these open a turn."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from msgspec import Struct

from takujo.arcs.bots.evaluation import hand_value
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.search.search_node import SearchNode, by_value, make_small_choices, try_move
from takujo.arcs.bots.search.turn_planner import BeamWidth, TurnPlanner
from takujo.arcs.engine.choices import Decline
from takujo.arcs.engine.lookahead import next_step, played
from takujo.arcs.flow.opening import OpenTurn, Seize
from takujo.arcs.flow.round import Pass
from takujo.core.protocol import Move

_COST_OF_PASSING = 2.5
"""A kept card looks like a gain, but a pass lets the Rivals keep theirs too."""
_WORST_DECLARATION = 1.5
"""To save time, no turn is usually planned after a declaration that loses this much at once."""


class TurnOpening(Struct, frozen=True):
    node: SearchNode
    """The turn up to its Prelude."""
    value: float
    """The value expected at the end of the turn."""
    plan: SearchNode | None
    """The whole turn. None where the value was taken from another card with the same actions."""
    alike: "TurnOpening | None" = None
    """The opening with that other card."""

    def borrowed_turn(self, planner: TurnPlanner, width: BeamWidth) -> SearchNode:
        """Like `whole_turn`, but it may take the other card's actions without playing them again.
        Such a node has the right moves and the right state, but no path to it."""
        if not (self.alike and (plan := self.alike.plan) and self._can_borrow(self.alike, plan)):
            return self.whole_turn(planner, width)
        own, state = self.node.state, plan.state.copy()
        state.cards, state.round, state.initiative = own.cards, own.round, own.initiative
        moves = self.node.moves + plan.moves[len(self.alike.node.moves) :]
        return SearchNode(state, self.value, plan.unrealized, moves, plan.battles, draws=plan.draws)

    def _can_borrow(self, alike: "TurnOpening", plan: SearchNode) -> bool:
        own, start, end = self.node.state, alike.node.state, plan.state
        is_same_start = own.boards == start.boards and self.node.unrealized == alike.node.unrealized
        keeps_cards = start.cards is end.cards and start.round == end.round
        return is_same_start and keeps_cards

    def whole_turn(self, planner: TurnPlanner, width: BeamWidth) -> SearchNode:
        return self.plan or planner.finish_turn(self.node, width)

    def steps_of(self, turn: SearchNode) -> list[SearchNode]:
        """The path from the Prelude on. That of a borrowed turn is the other card's."""
        if turn.parent is None and self.alike and self.alike.plan:
            return self.alike.plan.path_from(self.alike.node)
        return turn.path_from(self.node)


Planned = dict[object, tuple[TurnOpening, float]]
"""For each kind of turn on one board: an opening that was planned to its end, and its gain."""


def ranked_openings(
    planner: TurnPlanner,
    root: SearchNode,
    moves: Sequence[Move],
    width: BeamWidth,
    planned: Planned | None = None,
    worst_declaration: float = _WORST_DECLARATION,
) -> list[TurnOpening]:
    """Every sensible way to open the turn with one of these moves, the best first.

    `planned` has the turns that were found on this board with other hands. It is added to.
    """
    planned = {} if planned is None else planned
    found = []
    has_drafted = bool(root.state.boards[planner.evaluator.seat].drafted_cards)
    nodes = _openings(planner.evaluator, root, moves, worst_declaration)
    for node in sorted(nodes, key=by_value, reverse=True):
        state = node.state
        if isinstance(node.moves[0], Pass):
            cost = _COST_OF_PASSING * (0.2 if state.everyone_has_passed else 1)
            found.append(TurnOpening(node, node.value - cost, node))
            continue
        # Only a leader or lore can tell the pip of a Copy or Pivot from any other.
        is_special = has_drafted and state.is_copy_or_pivot
        if (key := (state.turn.actions, state.turn.pips, state.declared, is_special)) in planned:
            alike, gain = planned[key]
            found.append(TurnOpening(node, node.value + gain, None, alike))
            continue
        plan = planner.finish_turn(node, width)
        gain = plan.value - node.value
        found.append(TurnOpening(node, node.value + gain, plan))
        planned[key] = found[-1], gain
    return sorted(found, key=lambda opening: -round(opening.value, 6))


def _openings(
    evaluator: Evaluator, root: SearchNode, moves: Sequence[Move], worst: float
) -> Iterator[SearchNode]:
    if isinstance(next_step(root.state), OpenTurn):
        yield from _declarations_and_seizures(evaluator, root, worst)
        return
    for move in moves:
        node = try_move(evaluator, root, move)
        if isinstance(move, Pass):
            yield node
        else:
            yield from _declarations_and_seizures(evaluator, node, worst)


def _declarations_and_seizures(
    evaluator: Evaluator, node: SearchNode, worst: float
) -> Iterator[SearchNode]:
    step, weights = next_step(node.state), evaluator.weights
    assert isinstance(step, OpenTurn)
    yield _declined(evaluator, node)
    options = [move for move in step.options(node.state) if not isinstance(move, Decline)]
    if seizures := [move for move in options if isinstance(move, Seize)]:
        cheapest = nsmallest(2, seizures, key=lambda move: hand_value.of_card(move.card, weights))
        seized = [try_move(evaluator, node, move) for move in cheapest]
        yield _declined(evaluator, max(seized, key=by_value))
    for move in options:
        if not isinstance(move, Seize):
            declared = try_move(evaluator, node, move)
            if declared.value > node.value - worst:
                yield _declined(evaluator, declared)


def _declined(evaluator: Evaluator, node: SearchNode) -> SearchNode:
    """Go on to the Prelude. That changes no value, so the state is not evaluated again."""
    state = played(node.state, Decline())
    make_small_choices(evaluator, state, 1)
    return SearchNode(state, node.value, node.unrealized, (*node.moves, Decline()), (), node)
