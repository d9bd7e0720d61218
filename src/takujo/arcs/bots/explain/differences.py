"""The chief difference between two nodes of a search, told as a fact that is true on the board."""

from functools import partial
from itertools import chain

from msgspec.structs import replace

from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.map_value import AMBITIONS
from takujo.arcs.bots.explain.dice_reasons import for_battle
from takujo.arcs.bots.explain.improvements import Improvements
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.explain.savings import Savings
from takujo.arcs.bots.search.search_node import PlannedBattle, SearchNode

_LEAST_GAIN = 0.005
"""A smaller gain is no reason."""


def for_step(evaluator: Evaluator, root: SearchNode, node: SearchNode) -> Reason:
    """The reason for a move of a plan. To win back what an earlier one spent is no gain."""
    before = node.parent
    assert before is not None
    if len(node.battles) > len(before.battles):
        return for_battle(evaluator, before.state, node.battles[-1])
    better = Improvements(evaluator.seat, root.state, node.state, before.state)
    nothing = Savings(evaluator.seat, node.state, node.state, node.state)
    return _chief_difference(evaluator, before, node, better, nothing) or Reason(Motive.LEAST_HARM)


def beside(
    evaluator: Evaluator,
    root: SearchNode,
    chosen: SearchNode,
    other: SearchNode,
    least_gain: float = _LEAST_GAIN,
) -> Reason | None:
    """What one way to go on from `root` gains or keeps, which another does not."""
    states = root.state, chosen.state, other.state
    better, saved = Improvements(evaluator.seat, *states), Savings(evaluator.seat, *states)
    why = _chief_difference(evaluator, other, chosen, better, saved, least_gain)
    if why and why.motive is not Motive.AVOIDS_OUTRAGE:
        return replace(why, avoided_outrage=saved.outrage())
    return why


def _chief_difference(
    evaluator: Evaluator,
    worse: SearchNode,
    node: SearchNode,
    better: Improvements,
    saved: Savings,
    least_gain: float = _LEAST_GAIN,
) -> Reason | None:
    """A fact from the part of the evaluation in which `node` leads most. None if there is none."""
    old, new = evaluator.evaluate(worse.state), evaluator.evaluate(node.state)
    # What a declaration draws is a Court card, and no part of the hand.
    is_declaration = node.state.declared != worse.state.declared
    drawn = 0.0 if is_declaration else _worth_of_draws(node) - _worth_of_draws(worse)
    hand = new.forecast.hand - old.forecast.hand + drawn
    ambitions = zip(AMBITIONS, old.forecast.ambitions, new.forecast.ambitions, strict=True)
    fight = partial(for_battle, evaluator, node.state)
    gains = [
        *(
            (now - was, chain(better.in_ambition(ambition), saved.in_ambition(ambition)))
            for ambition, was, now in ambitions
        ),
        *((battle.gain, map(fight, [battle])) for battle in battles_only_in(node, worse)),
        (new.pieces - old.pieces, better.in_pieces()),
        (new.position - old.position, chain(better.in_position(), saved.in_position())),
        (new.resources - old.resources, chain(better.in_resources(), saved.in_resources())),
        (new.cards - old.cards, chain(better.in_cards(), saved.in_cards())),
        (new.court - old.court, better.in_court()),
        (hand, chain(better.in_hand(drawn), saved.in_hand())),
        (new.forecast.initiative - old.forecast.initiative, better.in_initiative()),
        (new.power - old.power, better.in_power()),
    ]
    ranked = sorted([gain for gain in gains if gain[0] > least_gain], key=lambda gain: -gain[0])
    vague = None
    for reason in chain.from_iterable(facts for _, facts in ranked):
        # Better chances follow from some plainer fact, which says more.
        if reason.motive is not Motive.IMPROVES_CHANCES:
            return reason
        vague = vague or reason
    return vague


def _worth_of_draws(node: SearchNode) -> float:
    return node.unrealized - sum(battle.gain for battle in node.battles)


def battles_only_in(node: SearchNode, other: SearchNode) -> list[PlannedBattle]:
    """The battles of a plan that are left when those of another are taken away."""
    left = [*node.battles]
    for battle in other.battles:
        alike = [b for b in left if (b.system, b.rival) == (battle.system, battle.rival)]
        if alike:
            left.remove(alike[0])
    return left
