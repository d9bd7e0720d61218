"""Playing a few turns ahead, with the hidden cards guessed."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from takujo.arcs.actions.attack import Attack
from takujo.arcs.battle.lookahead import roll_pool, run_to_dice
from takujo.arcs.battle.sequence import BeginBattle
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.search.battle_value import best_pool
from takujo.arcs.bots.search.search_node import (
    PlannedBattle,
    SearchNode,
    make_small_choices,
    value_after_small_choices,
)
from takujo.arcs.bots.search.turn_openings import ranked_openings
from takujo.arcs.bots.search.turn_planner import BeamWidth, TurnPlanner
from takujo.arcs.engine.lookahead import play
from takujo.arcs.flow.lookahead import guess_hidden_cards, run_to_card_choice
from takujo.arcs.flow.turn import EndTurn
from takujo.arcs.model.game_state import GameState
from takujo.core.protocol import Move

NARROW = BeamWidth(nodes=1, fleet_moves=2, preludes=1)


def planners_beside(own: TurnPlanner, state: GameState) -> list[TurnPlanner]:
    """A planner for each seat, with this one in its place."""
    evaluator = own.evaluator
    return [
        own if seat == evaluator.seat else TurnPlanner(Evaluator(state, seat, evaluator.weights))
        for seat in state.seats
    ]


def _best_turn(planner: TurnPlanner, root: SearchNode, moves: Sequence[Move]) -> SearchNode:
    return ranked_openings(planner, root, moves, NARROW)[0].whole_turn(planner, NARROW)


class PlayOut:
    """One way that the next turns could go. Each seat plans for itself, by what it can see."""

    def __init__(
        self,
        planners: list[TurnPlanner],
        own: Evaluator,
        rng: Random,
        best_turn: Callable[[TurnPlanner, SearchNode, Sequence[Move]], SearchNode] = _best_turn,
    ) -> None:
        self._planners, self._own, self._rng, self._best_turn = planners, own, rng, best_turn
        self.unseen = 0.0
        """The Power to add to the last state's value: for cards not drawn, and against luck."""

    def states(self, turn: SearchNode, rounds: int) -> Iterator[GameState]:
        """The state after this turn, and after each that follows. It ends with the chapter, or
        when so many more rounds have been played."""
        state = turn.state.copy()
        guess_hidden_cards(state, self._own.seat, self._rng)
        self._end_turn(state, turn, self._own)
        step, rounds = run_to_card_choice(state, rounds)
        yield state
        while step:
            planner = self._planners[step.seat]
            root = SearchNode(state, planner.evaluator.value(state))
            turn = self._best_turn(planner, root, step.options(state))
            state = turn.state.copy()
            self._end_turn(state, turn, planner.evaluator)
            step, rounds = run_to_card_choice(state, rounds)
            yield state

    def _end_turn(self, state: GameState, turn: SearchNode, player: Evaluator) -> None:
        """Roll the turn's battles, and end it. Luck is taken out of the value, as mere noise."""
        if not turn.is_between_actions:  # The player passed.
            return
        share = self._own.seat_weights[player.seat]
        self.unseen += share * (turn.unrealized - sum(each.gain for each in turn.battles))
        for battle in turn.battles:
            luck = self._fight(state, battle, player)
            self.unseen -= luck * (-1 if battle.rival == self._own.seat else share)
        play(state, EndTurn(state.turn.pips))
        make_small_choices(player, state, 0)

    def _fight(self, state: GameState, battle: PlannedBattle, player: Evaluator) -> float:
        """Returns the attacker's luck: how much more the battle gained than was expected."""
        if battle.roll:  # It is left unrolled, as if by bad luck, which is then made good.
            return -battle.gain
        if Attack(battle.system, battle.rival).objection(state, player.seat):
            return 0.0
        state.push(BeginBattle(battle.system, player.seat, battle.rival))
        pool, expected = best_pool(player, state, run_to_dice(state))
        before = player.value(state)
        roll_pool(state, pool, self._rng)
        return value_after_small_choices(player, state) - before - expected
