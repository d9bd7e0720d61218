"""The main choices of a turn. The planner finds whole turns, and the network ranks them."""

from collections.abc import Hashable, Sequence
from functools import partial
from heapq import nlargest
from math import inf
from random import Random

from msgspec import Struct

from takujo.arcs.bots.explain import choose_reason
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.ranking.analyst import Analyst, Option
from takujo.arcs.bots.ranking.replies import Replies, with_replies
from takujo.arcs.bots.search.search_node import SearchNode, by_value
from takujo.arcs.bots.search.turn_openings import TurnOpening, ranked_openings
from takujo.arcs.bots.search.turn_planner import BeamWidth
from takujo.arcs.engine.choices import Decline, Done
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.opening import OpenTurn
from takujo.arcs.flow.round import Pass
from takujo.arcs.flow.turn import EndTurn
from takujo.arcs.model.turn import Manner
from takujo.core.protocol import Move

_OPENING_WIDTH = BeamWidth(nodes=1, fleet_moves=3, preludes=2)
_TURN_WIDTH = BeamWidth(nodes=3, fleet_moves=5, preludes=3)


class Effort(Struct, frozen=True):
    first_steps: int
    """How many ways to go on with a turn are followed to its end, beside the planner's best."""
    to_openings: Replies | None = None
    to_actions: Replies | None = None


def openings(analyst: Analyst, moves: Sequence[Move], effort: Effort, rng: Random) -> list[Option]:
    planner = analyst.planner
    found = ranked_openings(planner, analyst.root, moves, _OPENING_WIDTH, worst_declaration=inf)
    plans = [opening.borrowed_turn(planner, _OPENING_WIDTH) for opening in found]
    values = analyst.values(plans)
    if effort.to_openings:
        sorts = [*map(_as_rivals_see_it, plans)]
        values = with_replies(analyst, plans, values, sorts, effort.to_openings, rng)
    return [
        Option(
            plan.moves[0],
            analyst.judge.chance(value),
            partial(_why_open, analyst, each, plan),
            plan,
        )
        for each, plan, value in zip(found, plans, values, strict=True)
    ]


def actions(analyst: Analyst, moves: Sequence[Move], effort: Effort, rng: Random) -> list[Option]:
    planner, root = analyst.planner, analyst.root
    # Stopping comes first, so that it is preferred to whatever is no better.
    plans = [root] if root.is_between_actions else []
    plans.append(planner.plan(root, _TURN_WIDTH))
    steps = planner.first_steps(root, _TURN_WIDTH)
    # A way to stop is followed however poor it looks, so that the player sees what it would cost.
    stops = [step for step in steps if _is_stop(step)]
    for step in (*stops, *nlargest(effort.first_steps, steps, key=by_value)):
        plans.append(planner.finish_turn(step, _OPENING_WIDTH))
    plans = [*{plan.moves: plan for plan in plans}.values()]
    values = analyst.values(plans)
    if effort.to_actions:
        # The same actions in another order come to the same value.
        sorts: list[Hashable] = [round(value, 3) for value in values]
        values = with_replies(analyst, plans, values, sorts, effort.to_actions, rng)
    return [
        Option(
            plan.moves[0] if plan.moves else moves[-1],  # The move that ends a turn is the last.
            analyst.judge.chance(value),
            partial(_why_act, analyst, plan),
            plan,
        )
        for plan, value in zip(plans, values, strict=True)
    ]


def finished_after(analyst: Analyst, move: Move) -> SearchNode:
    """The best turn that goes on with this answer to a main choice."""
    if isinstance(move, EndTurn):
        return analyst.root
    planner = analyst.planner
    node = planner.after(analyst.root, move)
    if isinstance(move, Pass):
        return node
    if isinstance(next_step(node.state), OpenTurn):
        best = ranked_openings(planner, node, (), _TURN_WIDTH, worst_declaration=inf)[0]
        return best.whole_turn(planner, _TURN_WIDTH)
    return planner.finish_turn(node, _TURN_WIDTH)


def _as_rivals_see_it(plan: SearchNode) -> Hashable:
    """Turns that are alike in this differ only in the card that is spent."""
    state = plan.state
    if not state.round.plays:
        return None
    play = state.round.plays[-1]
    shown = play.card.suit if play.card and play.manner is Manner.PIVOT else play.card
    return play.manner, shown, state.declared, state.initiative


def _is_stop(plan: SearchNode) -> bool:
    return not plan.moves or isinstance(plan.moves[0], Done | Decline)


def _why_open(analyst: Analyst, opening: TurnOpening, turn: SearchNode) -> Reason:
    if opening.node.moves[0] == Decline():
        return Reason(Motive.NOT_WORTH_IT)
    return choose_reason.for_opening(analyst.planner.evaluator, opening, turn, analyst.root)


def _why_act(analyst: Analyst, plan: SearchNode) -> Reason:
    if _is_stop(plan):
        return Reason(Motive.NOTHING_BETTER)
    return choose_reason.for_plan(analyst.planner.evaluator, plan, analyst.root)
