"""The reason for a move: the part of the evaluation that it raises most, told in plain facts."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from msgspec.structs import replace

from takujo.arcs.actions.move import MoveShips
from takujo.arcs.battle.hits import DealHits, Hit, Target
from takujo.arcs.battle.lookahead import is_before_dice
from takujo.arcs.battle.raid import StealByRaid
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.explain.differences import battles_only_in, beside, for_step
from takujo.arcs.bots.explain.improvements import Improvements, seizure
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_openings import TurnOpening
from takujo.arcs.effects.declaring import Declare
from takujo.arcs.effects.placing import Place, SpreadShips
from takujo.arcs.engine.choices import Decline, Done
from takujo.arcs.engine.lookahead import next_step, played
from takujo.arcs.flow.opening import Seize
from takujo.arcs.flow.round import Pass, Surpass
from takujo.arcs.flow.spending import Spend
from takujo.arcs.model.cards import Card, DraftedCard, Leader

_by_gain = attrgetter("gain")


def for_drafting(card: Card) -> Reason:
    return Reason(Motive.TAKES_LEADER if isinstance(card, Leader) else Motive.TAKES_LORE, card=card)


def for_plan(evaluator: Evaluator, plan: SearchNode, root: SearchNode) -> Reason:
    """The reason for a plan's first move, or for the later one that it is made for."""
    first, *later = plan.path_from(root)
    if not first.is_between_actions:
        finished = [node.is_between_actions for node in later].index(True)
        begun = [] if isinstance(first.moves[-1], Spend) else [first]
        return for_step(evaluator, root, max([*begun, *later[: finished + 1]], key=_by_gain))
    last = first.moves[-1]
    if isinstance(last, MoveShips):
        there = [node for node in later if getattr(node.moves[-1], "system", None) == last.target]
        onward = [node for node in later if _leaves(node, last.target)]
        later = [node for node in there if node.gain > first.gain] or onward[:1]
    elif isinstance(last, Spend):
        later = [node for node in later if node.battles][:1]
    elif first.gain > 0:
        later = []
    if later:
        return replace(for_step(evaluator, root, max(later, key=_by_gain)), is_later=True)
    return for_step(evaluator, root, first)


def _leaves(node: SearchNode, system: str) -> bool:
    """Whether this step of a plan takes ships out of the system."""
    assert node.parent is not None
    move = node.moves[len(node.parent.moves)]
    return isinstance(move, MoveShips) and move.origin == system


def for_opening(
    evaluator: Evaluator, opening: TurnOpening, turn: SearchNode, root: SearchNode
) -> Reason:
    """The reason for the card that opens this turn, or for declaring or seizing with it."""
    path, state, seat = opening.node.path_from(root), turn.state, evaluator.seat
    if isinstance(turn.moves[0], Pass):
        return Reason(Motive.ENDS_CHAPTER if state.everyone_has_passed else Motive.KEEPS_CARDS)
    for node in path:
        move, is_later = node.moves[-1], node is not path[0]
        if isinstance(move, Declare):
            declaration = Improvements(seat, root.state, state).declaration(move.ambition)
            return replace(declaration, is_later=is_later)
        if isinstance(move, Seize):
            return replace(seizure(state, seat), is_later=is_later)
    best = max(opening.steps_of(turn), key=_by_gain, default=None)
    old, new = (evaluator.evaluate(node.state).forecast for node in (root, path[0]))
    gain = best.gain if best else 0
    if isinstance(turn.moves[0], Surpass) and new.initiative - old.initiative > gain:
        return Reason(Motive.BIDS_FOR_INITIATIVE)
    if best:
        return replace(for_step(evaluator, root, best), is_later=True)
    return Reason(Motive.KEEPS_CARDS if state.hand(seat) else Motive.NOTHING_BETTER)


def for_small_choice(
    evaluator: Evaluator, ranked: Sequence[SearchNode], root: SearchNode
) -> Reason:
    """The reason for the first of these options, which are given the best first."""
    best, move, step = ranked[0], ranked[0].moves[0], next_step(root.state)
    if isinstance(step, DealHits) and step.target is Target.ATTACKING_SHIPS:
        is_lost = isinstance(move, Hit) and move.damaged
        return Reason(Motive.KEEPS_SHIPS_FRESH if is_lost else Motive.SPARES_SHIPS)
    if isinstance(card := getattr(step, "cause", None), DraftedCard):
        return _for_power(evaluator, card, best, root)
    # Every hit does harm and every placement adds ships, so their reason is what sets this one
    # apart from the next best.
    next_best = [node for node in ranked if node.value < best.value - 1e-6][:1]
    if isinstance(move, Hit):
        baselines = next_best
    elif isinstance(move, Place) or isinstance(next_step(played(root.state, move)), SpreadShips):
        baselines = [*next_best, root]
    else:
        baselines = [root, *next_best]
    reasons = (beside(evaluator, root, best, baseline) for baseline in baselines)
    why = next(filter(None, reasons), Reason(Motive.LEAST_HARM))
    # A theft is valued together with the thefts that follow it, so the reason may name one of them.
    named = why.card or why.resource
    return replace(why, is_later=isinstance(move, StealByRaid) and named not in (None, move.loot))


def _for_power(evaluator: Evaluator, card: Card, best: SearchNode, root: SearchNode) -> Reason:
    """The reason for an answer to what a leader or lore card asks."""
    move = best.moves[0]
    if isinstance(move, Decline | Done):
        return Reason(Motive.DECLINES_POWER, card=card)
    if isinstance(move, MoveShips) and is_before_dice(root.state):
        return Reason(Motive.REINFORCES, system=move.target)
    reshaped = Improvements(evaluator.seat, root.state, best.state).in_planets()
    return next(reshaped, None) or for_step(evaluator, root, best)


def for_contrast(
    evaluator: Evaluator, root: SearchNode, played: SearchNode, better: SearchNode
) -> Reason:
    """What one whole turn has over another."""
    if why := beside(evaluator, root, better, played):
        return why
    if left_out := battles_only_in(played, better):
        return Reason(Motive.AVOIDS_BATTLE, system=left_out[0].system)
    # The network can prefer what this evaluator does not, and then any true difference is told.
    why = beside(evaluator, root, better, played, least_gain=-inf)
    return why if why and why.motive is not Motive.IMPROVES_CHANCES else Reason(Motive.LEAST_HARM)
