"""The decisions that need no plan for the turn."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from takujo.arcs.battle.lookahead import is_before_dice, run_to_dice
from takujo.arcs.battle.roll import RollDice
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.search.battle_value import best_pool, roll_gain
from takujo.arcs.bots.search.search_node import PlannedBattle, SearchNode, by_value, try_move
from takujo.arcs.effects.slots import Arrange
from takujo.arcs.engine.choices import Decline
from takujo.arcs.engine.lookahead import next_step, play, played
from takujo.arcs.flow.chapter import Redraw
from takujo.arcs.flow.lookahead import way_to_stop
from takujo.arcs.game import GAME
from takujo.arcs.model.components import Resource
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.view import View
from takujo.core.protocol import Chance, Move

_HANDS_TRIED = 16
_FEW_OPTIONS = 8
"""With no more options than this, the search looks one choice deeper."""


def ranked_options(
    evaluator: Evaluator, root: SearchNode, moves: Sequence[Move], most_depth: int = 2
) -> list[SearchNode]:
    """Each option tried, the best first. It serves for hits, thefts and what any card asks."""
    if is_before_dice(root.state):
        nodes = _with_battle_to_come(evaluator, root, moves)
    else:
        depth = most_depth if len(moves) <= _FEW_OPTIONS else 1
        nodes = [_with_roll(evaluator, try_move(evaluator, root, move, depth)) for move in moves]
    return sorted(nodes, key=by_value, reverse=True)


def _with_roll(evaluator: Evaluator, node: SearchNode) -> SearchNode:
    if not isinstance(roll := next_step(node.state), RollDice):
        return node
    return node.with_battle(PlannedBattle.of_roll(roll, roll_gain(evaluator, node.state, roll)))


def _with_battle_to_come(
    evaluator: Evaluator, root: SearchNode, moves: Sequence[Move]
) -> list[SearchNode]:
    """Each option, with what the attacker can then expect from the dice."""
    seat = root.state.turn.seat
    attacker = (
        evaluator if seat == evaluator.seat else Evaluator(root.state, seat, evaluator.weights)
    )
    nodes = []
    for move in moves:
        state = played(root.state, move)
        if type(next_step(state)) is type(next_step(root.state)) and (stop := way_to_stop(state)):
            play(state, stop)
        gain = best_pool(attacker, state, run_to_dice(state))[1]
        node = root.child(evaluator, state, 0.0, move)
        nodes.append(replace(node, value=node.value + (gain if attacker is evaluator else -gain)))
    return nodes


def should_redraw(evaluator: Evaluator, view: View, rng: Random) -> bool:
    def value_after(move: Move) -> float:
        state = GAME.imagine(view, rng)
        state.apply(evaluator.seat, move)
        while isinstance(state.asking, Chance):
            state.resolve(state.asking.sample(rng))
        # An evaluator caches what it knows of the other hand, so each deal needs its own.
        return Evaluator(state, evaluator.seat, evaluator.weights).value(state)

    return fmean(value_after(Redraw()) for _ in range(_HANDS_TRIED)) > value_after(Decline())


def most_revealing(evaluator: Evaluator, state: GameState, moves: Sequence[Move]) -> Move:
    """The move that names the Rival with the most cards, or of those the most dangerous one."""

    def interest(move: Move) -> tuple[int, float]:
        rival = getattr(move, "rival", None)
        return (0, 0) if rival is None else (len(state.hand(rival)), -evaluator.seat_weights[rival])

    return max(moves, key=interest)


def by_tokens_kept(moves: Sequence[Move]) -> dict[tuple[Resource, ...], list[Arrange]]:
    by_tokens: dict[tuple[Resource, ...], list[Arrange]] = {}
    for move in moves:
        assert isinstance(move, Arrange)
        by_tokens.setdefault(tokens_kept(move), []).append(move)
    return by_tokens


def tokens_kept(move: Arrange) -> tuple[Resource, ...]:
    return tuple(sorted(filter(None, move.slots)))


def best_arrangement(
    evaluator: Evaluator, state: GameState, moves: Sequence[Move]
) -> tuple[Arrange, Resource]:
    """Keep the best tokens, with the dearest where they cost most keys. Names the dearest too."""
    by_tokens = by_tokens_kept(moves)
    states = {tokens: played(state, alike[0]) for tokens, alike in by_tokens.items()}
    kept = max(states, key=lambda tokens: evaluator.value(states[tokens]))
    losses = {resource: _cost_of_losing(evaluator, states[kept], resource) for resource in kept}

    def safety(move: Arrange) -> float:
        slots = zip(move.slots, state.boards[evaluator.seat].slot_costs, strict=False)
        return round(sum(losses[token] * cost for token, cost in slots if token), 6)

    return max(by_tokens[kept], key=safety), max(losses, key=losses.__getitem__)


def _cost_of_losing(evaluator: Evaluator, state: GameState, resource: Resource) -> float:
    robbed = state.copy()
    board = robbed.boards[evaluator.seat]
    board.empty_slot(board.slots.index(resource))
    return max(0.01, evaluator.value(state) - evaluator.value(robbed))
