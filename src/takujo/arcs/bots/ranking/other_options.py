"""The decisions that are no main choice: dice, hits, thefts, and what comes between turns."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from takujo.arcs.battle.collect import Collect, CollectDice
from takujo.arcs.battle.context import BattleStep
from takujo.arcs.battle.roll import Keep, OfferReroll
from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.chances.win_evaluator import WinEvaluator, judgement_of
from takujo.arcs.bots.explain import choose_reason, dice_reasons
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.ranking.analyst import Analyst, Option
from takujo.arcs.bots.search import battle_value, drafting, small_choices
from takujo.arcs.bots.search.play_out import NARROW
from takujo.arcs.bots.search.quick_player import is_at_card_choice, play_on
from takujo.arcs.bots.search.search_node import PlannedBattle, SearchNode, small_moves_after
from takujo.arcs.effects.slots import FitSlots
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.chapter import OfferRedraw, Redraw
from takujo.arcs.flow.lookahead import skip_to_next_action
from takujo.arcs.flow.opening import OpenTurn
from takujo.arcs.game import GAME
from takujo.arcs.model.action_cards import Action
from takujo.arcs.model.components import Ambition
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.view import View
from takujo.core.protocol import Decision, Move

_DEALS = 96
"""Between turns, about so many continuations are shared among the moves."""
_FEWEST_DEALS = 2
_FURTHER_BATTLE = 0.6
"""How much a further battle counts. The network has counted the rest, as a lasting threat."""


def during_a_turn(analyst: Analyst, moves: Sequence[Move]) -> list[Option]:
    state, judge = analyst.state, _judge_for(analyst)
    step, plain = next_step(state), analyst.planner.evaluator
    assert step is not None
    still_to_come = _gain_from_pips_left(analyst)

    def option(move: Move, value: float, reason: Reason) -> Option:
        return Option(move, judge.chance(value + still_to_come), lambda: reason)

    if isinstance(step, CollectDice):
        together = state.is_declared(Ambition.WARLORD)
        pools, gains = battle_value.pool_gains(analyst.judge, state, step.front, together)
        if judge is not analyst.judge:
            # Priced one by one, the harms to the next battle can add up to more than all its worth.
            with_next = battle_value.pool_gains(judge, state, step.front, together)[1]
            gains = np.maximum(with_next, gains - judge.further_battle * judge.battle_gain)
        why = partial(dice_reasons.for_pool, analyst.judge, state, step.front)
        return [
            Option(Collect(pool), judge.chance(gain + still_to_come), partial(why, pool))
            for pool, gain in zip(pools, gains.tolist(), strict=True)
        ]
    if isinstance(step, OfferReroll):
        after = battle_value.reroll_gains(judge, state, step, moves)
        return [
            option(move, gain, Reason(Motive.KEEPS_ROLL if move == Keep() else Motive.REROLLS))
            for move, gain in zip(moves, after, strict=True)
        ]
    if step.reveals:
        best = small_choices.most_revealing(plain, state, moves)
        return [option(best, 0.0, Reason(Motive.SEES_MOST))]
    root = SearchNode(state, 0.0)
    if isinstance(step, FitSlots):
        options = []
        for alike in small_choices.by_tokens_kept(moves).values():
            best, dearest = small_choices.best_arrangement(judge, state, alike)
            (node,) = small_choices.ranked_options(judge, root, [best], most_depth=0)
            why_so = Reason(Motive.PROTECTS_RESOURCE, resource=dearest)
            options.append(option(best, node.value, why_so))
        return options
    ranked = small_choices.ranked_options(judge, root, moves, most_depth=1)
    return [
        Option(
            node.moves[0],
            judge.chance(node.value + still_to_come),
            partial(choose_reason.for_small_choice, plain, ranked[place:], root),
            small_moves=partial(small_moves_after, judge, state, node.moves[0]),
        )
        for place, node in enumerate(ranked)
    ]


def _judge_for(analyst: Analyst) -> WinEvaluator:
    """With a pip left for another battle, it also counts what this one leaves for that."""
    state, judge, turn = analyst.state, analyst.judge, analyst.state.turn
    front = next((step.front for step in state.steps if isinstance(step, BattleStep)), None)
    if not (front and turn.seat == analyst.seat and turn.pips and Action.BATTLE in turn.actions):
        return judge
    # The rough guess is scaled to the judge's own price, or waiting could look better than acting.
    price = battle_value.best_pool(judge, state, front)[1]
    scale = min(judge.worth_of_a_power, max(0.0, price) / max(judge.battle_gain, 1.0))
    return WinEvaluator(state, analyst.seat, judge.network, _FURTHER_BATTLE * scale)


def _gain_from_pips_left(analyst: Analyst) -> float:
    """What the rest of the turn is expected to add. It is taken to be the same for every option."""
    state = analyst.state
    is_opening = any(isinstance(step, OpenTurn) for step in state.steps)
    if state.turn.seat != analyst.seat or not state.turn.pips or is_opening:
        return 0.0
    # A further battle in the same system will find less to win than this one does.
    fronts = dict.fromkeys(step.front for step in state.steps if isinstance(step, BattleStep))
    under_way = tuple(PlannedBattle(front.system, front.defender, 0.0) for front in fronts)
    state = state.copy()
    skip_to_next_action(state)
    now = SearchNode(state, analyst.root.value, battles=under_way)
    without, with_rest = analyst.values([now, analyst.planner.finish_turn(now, NARROW)])
    return max(0.0, with_rest - without)


def between_turns(view: View, decision: Decision, network: Network, rng: Random) -> list[Option]:
    """The draft, the setup, a redraw and the like: each move is played on to the next card."""
    seat, moves = decision.seat, decision.moves
    seeds = [rng.random() for _ in range(max(_FEWEST_DEALS, min(24, _DEALS // len(moves))))]
    drafted = {move: card for card, move in drafting.cards_on_offer(view, moves).items()}

    def played_on(move: Move, rng: Random) -> GameState:
        state = GAME.imagine(view, rng)
        state.apply(seat, move)
        play_on(state, rng, until=is_at_card_choice)
        return state

    def reason(move: Move) -> Reason:
        if isinstance(decision.prompt, OfferRedraw):
            return Reason(Motive.REDRAWS if move == Redraw() else Motive.KEEPS_HAND)
        if move in drafted:
            return choose_reason.for_drafting(drafted[move])
        return Reason(Motive.LEAST_HARM)

    options = []
    for move in moves:
        ends = [played_on(move, Random(seed)) for seed in seeds]
        win = float(judgement_of(network, ends, (seat,)).chances[:, seat].mean())
        options.append(Option(move, win, partial(reason, move)))
    return options
