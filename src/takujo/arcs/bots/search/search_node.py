"""Trying a move on a copy of the state, and making the small choices that it brings."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from takujo.arcs.battle.roll import RollDice
from takujo.arcs.bots.evaluation import hand_value
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.engine.lookahead import next_step, play, played
from takujo.arcs.flow.lookahead import (
    SkippedCourtCard,
    SkippedDraw,
    SkippedLook,
    SmallChoice,
    small_choices,
)
from takujo.arcs.flow.turn import TakeTurn
from takujo.arcs.model.game_state import GameState
from takujo.core.protocol import Move

_WORTH_OF_A_LOOK = 0.3
"""What it is worth to be shown a secret, such as a Rival's hand."""


class PlannedBattle(Struct, frozen=True):
    """A battle that a plan counts at its expected gain, without rolling."""

    system: str
    rival: int
    gain: float
    roll: RollDice | None = None
    """The dice, where a card rolls them without a battle."""

    @classmethod
    def of_roll(cls, roll: RollDice, gain: float) -> "PlannedBattle":
        return cls(roll.front.system, roll.front.defender, gain, roll)


class SearchNode(Struct, frozen=True):
    """Some moves, and the state that they lead to."""

    state: GameState
    value: float
    unrealized: float = 0.0
    """The part of the value that the state does not show, such as battles and cards to draw."""
    moves: tuple[Move, ...] = ()
    battles: tuple[PlannedBattle, ...] = ()
    parent: "SearchNode | None" = None
    draws: int = 0
    """How many action cards the player is to draw."""

    @property
    def gain(self) -> float:
        return self.value - self.parent.value if self.parent else 0.0

    @property
    def is_between_actions(self) -> bool:
        """Whether the turn goes on, with no action paid for and still to finish."""
        return isinstance(next_step(self.state), TakeTurn)

    def child(
        self,
        evaluator: Evaluator,
        state: GameState,
        unrealized: float,
        *moves: Move,
        draws: int = 0,
    ) -> "SearchNode":
        value, draws = evaluator.value(state) + unrealized, self.draws + draws
        return SearchNode(state, value, unrealized, self.moves + moves, self.battles, self, draws)

    def with_battle(self, battle: PlannedBattle) -> "SearchNode":
        value, unrealized = self.value + battle.gain, self.unrealized + battle.gain
        return replace(self, value=value, unrealized=unrealized, battles=(*self.battles, battle))

    def path_from(self, root: "SearchNode") -> list["SearchNode"]:
        """The nodes after `root`, down to this one. All the Moves of one route are one node."""
        if len(self.moves) == len(root.moves) or self.parent is None:
            return []
        return [*self.parent.path_from(root), self]


def by_value(node: SearchNode) -> float:
    return node.value


def try_move(evaluator: Evaluator, node: SearchNode, move: Move, depth: int = 1) -> SearchNode:
    state = played(node.state, move)
    skipped, draws = _skipping(evaluator, state, depth)
    return node.child(evaluator, state, node.unrealized + skipped, move, draws=draws)


def value_after_small_choices(evaluator: Evaluator, state: GameState) -> float:
    return make_small_choices(evaluator, state, 1) + evaluator.value(state)


def make_small_choices(evaluator: Evaluator, state: GameState, depth: int) -> float:
    """Play on to the next main choice. Returns the worth of the draws and looks that it skips.

    At a depth of 0 each choice takes its first option, as a Rival's always does. At any other,
    every option is tried, and the choices after it are made at one depth less.
    """
    return _skipping(evaluator, state, depth)[0]


def _skipping(evaluator: Evaluator, state: GameState, depth: int) -> tuple[float, int]:
    """The same, and how many cards the evaluator's seat would have drawn."""
    unrealized, draws = 0.0, 0
    for met in small_choices(state):
        if isinstance(met, SkippedDraw):
            scale = evaluator.seat_weights[met.seat] * met.count * evaluator.scales.hand
            unrealized += scale * hand_value.of_unseen_card(evaluator.weights)
            draws += met.count * (met.seat == evaluator.seat)
        elif isinstance(met, SkippedLook):
            unrealized += _WORTH_OF_A_LOOK
        elif isinstance(met, SkippedCourtCard):
            unrealized += evaluator.seat_weights[state.turn.seat] * evaluator.unseen_court_card()
        else:
            play(state, _chosen(evaluator, state, met, depth))
    return unrealized, draws


def small_moves_after(evaluator: Evaluator, state: GameState, move: Move) -> Iterator[Move]:
    """The small choices that `try_move` makes after this move."""
    state = played(state, move)
    for met in small_choices(state):
        if isinstance(met, SmallChoice):
            yield (chosen := _chosen(evaluator, state, met, 1))
            play(state, chosen)


def _chosen(evaluator: Evaluator, state: GameState, choice: SmallChoice, depth: int) -> Move:
    if len(choice.moves) == 1 or not depth or choice.seat != evaluator.seat:
        return choice.moves[0]
    here = SearchNode(state, 0.0)
    tried = [try_move(evaluator, here, move, depth - 1) for move in choice.moves]
    return max(tried, key=by_value).moves[0]
