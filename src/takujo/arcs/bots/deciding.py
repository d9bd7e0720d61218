"""One decision: the search that suits it, and then the reason for the move that was found."""

from random import Random

from msgspec import Struct

from takujo.arcs.battle.collect import Collect, CollectDice
from takujo.arcs.battle.roll import Keep, OfferReroll
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import SHORT_SIGHTED, WEIGHTS, Weights
from takujo.arcs.bots.explain import choose_reason, dice_reasons
from takujo.arcs.bots.explain.reasons import Motive, Reason, Verdict
from takujo.arcs.bots.ranking.any_decision import ranked_options
from takujo.arcs.bots.search import battle_value, drafting, small_choices
from takujo.arcs.bots.search.rival_replies import ReplyLimits, best_after_replies
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_openings import ranked_openings
from takujo.arcs.bots.search.turn_planner import BeamWidth, TurnPlanner
from takujo.arcs.effects.slots import FitSlots
from takujo.arcs.engine.choices import Decline, Done
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.chapter import OfferRedraw, Redraw
from takujo.arcs.flow.lookahead import is_main_choice
from takujo.arcs.flow.opening import OpenTurn
from takujo.arcs.flow.round import ChooseFollow, ChooseLead
from takujo.arcs.game import GAME
from takujo.arcs.model.view import View
from takujo.core.collector import collector_paused
from takujo.core.protocol import Decision, Move


class SearchSettings(Struct, frozen=True):
    opening_width: BeamWidth
    """For planning the turn that each card in the hand would give."""
    turn_width: BeamWidth
    """For planning the turn that is being played."""
    replies: ReplyLimits | None = None
    weights: Weights = WEIGHTS


LEVELS = {
    "easy": SearchSettings(
        opening_width=BeamWidth(nodes=1, fleet_moves=1, preludes=0),
        turn_width=BeamWidth(nodes=1, fleet_moves=2, preludes=0),
        weights=SHORT_SIGHTED,
    ),
    "normal": SearchSettings(
        opening_width=BeamWidth(nodes=1, fleet_moves=3, preludes=2),
        turn_width=BeamWidth(nodes=2, fleet_moves=4, preludes=2),
    ),
    "hard": SearchSettings(
        opening_width=BeamWidth(nodes=1, fleet_moves=3, preludes=2),
        turn_width=BeamWidth(nodes=3, fleet_moves=5, preludes=3),
        replies=ReplyLimits(openings=5, guesses=8, turns=3, evaluations=8000),
    ),
}


@collector_paused()
def decide(view: View, decision: Decision, rng: Random, settings: SearchSettings) -> Verdict:
    moves = decision.moves
    if _is_plainly_forced(decision):
        return Verdict(moves[0], Reason(Motive.ONLY_MOVE))
    state = GAME.imagine(view, rng)
    if on_offer := drafting.cards_on_offer(view, moves):
        card = drafting.best_card(state, [*on_offer])
        return Verdict(on_offer[card], choose_reason.for_drafting(card))
    evaluator = Evaluator(state, decision.seat, settings.weights)
    root = SearchNode(state, evaluator.value(state))
    match step := next_step(state):
        case ChooseLead() | ChooseFollow() | OpenTurn():
            return _open_turn(evaluator, root, moves, settings, rng)
        case CollectDice():
            pool, _ = battle_value.best_pool(evaluator, state, step.front)
            return Verdict(Collect(pool), dice_reasons.for_pool(evaluator, state, step.front, pool))
        case OfferReroll():
            best = battle_value.best_reroll(evaluator, state, step, moves)
            return Verdict(best, Reason(Motive.KEEPS_ROLL if best == Keep() else Motive.REROLLS))
        case OfferRedraw():
            redraws = small_choices.should_redraw(evaluator, view, rng)
            motive = Motive.REDRAWS if redraws else Motive.KEEPS_HAND
            return Verdict(Redraw() if redraws else Decline(), Reason(motive))
        case FitSlots():
            arrangement, dearest = small_choices.best_arrangement(evaluator, state, moves)
            return Verdict(arrangement, Reason(Motive.PROTECTS_RESOURCE, resource=dearest))
    if is_main_choice(state, decision):
        return _act(evaluator, root, moves, settings)
    return _small_choice(evaluator, root, moves)


def decide_by_chances(view: View, decision: Decision, rng: Random) -> Verdict:
    if _is_plainly_forced(decision):
        return Verdict(decision.moves[0], Reason(Motive.ONLY_MOVE))
    best = ranked_options(view, decision, rng, shipped_network())[0]
    return Verdict(best.move, best.explain())


def _is_plainly_forced(decision: Decision) -> bool:
    """To say that a Copy was forced would give its card away."""
    return len(decision.moves) == 1 and not isinstance(decision.prompt, ChooseFollow)


def _small_choice(evaluator: Evaluator, root: SearchNode, moves: tuple[Move, ...]) -> Verdict:
    if (step := next_step(state := root.state)) and step.reveals:
        return Verdict(
            small_choices.most_revealing(evaluator, state, moves), Reason(Motive.SEES_MOST)
        )
    ranked = small_choices.ranked_options(evaluator, root, moves)
    return Verdict(ranked[0].moves[0], choose_reason.for_small_choice(evaluator, ranked, root))


def _act(
    evaluator: Evaluator, root: SearchNode, moves: tuple[Move, ...], settings: SearchSettings
) -> Verdict:
    plan = TurnPlanner(evaluator).plan(root, settings.turn_width)
    if not plan.moves or isinstance(plan.moves[0], Done | Decline):
        # The move that stops is offered last.
        return Verdict(moves[-1], Reason(Motive.NOTHING_BETTER))
    return Verdict(plan.moves[0], choose_reason.for_plan(evaluator, plan, root))


def _open_turn(
    evaluator: Evaluator,
    root: SearchNode,
    moves: tuple[Move, ...],
    settings: SearchSettings,
    rng: Random,
) -> Verdict:
    planner, width = TurnPlanner(evaluator), settings.opening_width
    ranked = ranked_openings(planner, root, moves, width)
    best = ranked[0]
    if settings.replies:
        best = best_after_replies(planner, root.state, ranked, settings.replies, rng)
    if (move := best.node.moves[0]) == Decline():
        return Verdict(move, Reason(Motive.NOT_WORTH_IT))
    turn = best.borrowed_turn(planner, width)
    return Verdict(move, choose_reason.for_opening(evaluator, best, turn, root))
