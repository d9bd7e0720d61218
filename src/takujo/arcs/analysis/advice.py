"""The ranked moves of a decision, each with its reason and its plan."""

from random import Random

from msgspec.structs import replace

from takujo.arcs.analysis.results import TOO_CLOSE, Advice, RankedMove
from takujo.arcs.battle.collect import CollectDice
from takujo.arcs.battle.raid import StealByRaid
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.ranking.analyst import Option
from takujo.arcs.bots.ranking.any_decision import ranked_options
from takujo.arcs.bots.search.plan_following import PlanFollower, small_choice
from takujo.arcs.effects.slots import FitSlots
from takujo.arcs.engine.choices import Decline
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.lookahead import is_main_choice
from takujo.arcs.game import GAME
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.view import View
from takujo.core.errors import TakujoError
from takujo.core.problems import MatchProblem
from takujo.core.protocol import Decision, Move


def advise(view: View, most: int) -> Advice:
    state = GAME.imagine(view, Random(0))
    if not isinstance(decision := state.asking, Decision):
        raise TakujoError(MatchProblem.CHANCE_FIRST if decision else MatchProblem.FINISHED)
    if decision.seat != view.seat:
        raise TakujoError(MatchProblem.NOT_YOUR_MOVE)
    options = ranked_options(view, decision, Random(0), shipped_network())
    moves = [ranked_move(state, option, options[0]) for option in options[: max(1, most)]]
    return Advice(decision.seat, moves, {option.move: clipped(option.win) for option in options})


def ranked_move(state: GameState, option: Option, best: Option) -> RankedMove:
    plan = _rest_of_turn(state, option) if option.plan else _rest_of_raid(state, option)
    is_close, why = clipped(best.win) - clipped(option.win) < TOO_CLOSE, option.explain()
    if why.says_it_is_best and option is not best:
        why = Reason(Motive.ABOUT_AS_GOOD if is_close else Motive.LESS_GOOD)
    # The plan stands beside the reason, so the reason may speak of any part of it.
    why = replace(why, is_later=why.is_later and not plan)
    return RankedMove(option.move, why, clipped(option.win), plan, is_close)


def clipped(win: float) -> float:
    return round(min(1.0, max(0.0, win)), 6)


def _rest_of_turn(state: GameState, option: Option) -> tuple[Move, ...]:
    """Every move that the rules will ask for, until dice, a card or a Rival decides something.
    After that come the plan's remaining main choices."""
    assert option.plan is not None
    assert isinstance(state.asking, Decision)
    seat, state, moves = state.asking.seat, state.copy(), list[Move]()
    evaluator, follower = Evaluator(state, seat, WEIGHTS), PlanFollower(option.plan.moves[1:])
    state.apply(seat, option.move)
    while isinstance(asking := state.asking, Decision) and asking.seat == seat:
        step = next_step(state)
        if not state.turn.actions or isinstance(step, CollectDice) or (step and step.reveals):
            break
        if not is_main_choice(state, asking):
            moves.append(small_choice(evaluator, state, asking))
        elif move := follower.main_choice(state, asking):
            moves.append(move)
        else:
            break
        state.apply(seat, moves[-1])
    return (*moves, *(move for move in follower.left if move != Decline()))


def _rest_of_raid(state: GameState, option: Option) -> tuple[Move, ...]:
    """The thefts that are to follow a theft, with the arranging of slots between them."""
    if not isinstance(option.move, StealByRaid):
        return ()
    seat, state, moves = state.turn.seat, state.copy(), list[Move]()
    evaluator = Evaluator(state, seat, WEIGHTS)
    thefts = [move for move in option.small_moves() if isinstance(move, StealByRaid)]
    state.apply(seat, option.move)
    while thefts and isinstance(asking := state.asking, Decision) and asking.seat == seat:
        if isinstance(next_step(state), FitSlots):
            moves.append(small_choice(evaluator, state, asking))
        elif thefts[0] in asking.moves:
            moves.append(thefts.pop(0))
        else:
            break
        state.apply(seat, moves[-1])
    return tuple(moves)
