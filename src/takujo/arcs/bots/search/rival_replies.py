"""Weighing the best openings again, by how the Rivals would answer them with guessed hands."""

from itertools import islice
from random import Random

from msgspec import Struct

from takujo.arcs.bots.search.play_out import NARROW, PlayOut, planners_beside
from takujo.arcs.bots.search.turn_openings import TurnOpening
from takujo.arcs.bots.search.turn_planner import TurnPlanner
from takujo.arcs.model.game_state import GameState

_MARGIN = 5.0
"""An opening whose own value trails the best by this much is not tried."""
_NOISE = 3.5
"""How far one guess may mislead about two openings. One that trails by more is dropped."""
_WEIGHT_OF_OWN_VALUE = 0.5
"""An opening's own value counts as so many guesses."""


class ReplyLimits(Struct, frozen=True):
    openings: int
    guesses: int
    """How often the hidden cards are guessed. Every opening meets the same guesses."""
    turns: int
    """The most turns to play after this one. Play stops sooner at the end of the next round."""
    evaluations: int
    """No guess is begun that is likely to bring the states evaluated above this."""


def best_after_replies(
    planner: TurnPlanner,
    state: GameState,
    ranked: list[TurnOpening],
    limits: ReplyLimits,
    rng: Random,
) -> TurnOpening:
    own = planner.evaluator
    close = [each for each in ranked if each.value > ranked[0].value - _MARGIN]
    tried = _best_of_each_sort(close)[: limits.openings]
    planners = planners_beside(planner, state)
    plans = [each.whole_turn(planner, NARROW) for each in tried]
    totals = {index: _WEIGHT_OF_OWN_VALUE * each.value for index, each in enumerate(tried)}
    before = own.evaluations
    for guess in range(limits.guesses):
        done = sum(each.evaluator.evaluations for each in planners)
        is_decided = len({tried[index].node.moves[0] for index in totals}) == 1
        if is_decided or 2 * done - before > limits.evaluations:
            break
        before, seed = done, rng.random()
        for index in totals:
            play_out = PlayOut(planners, own, Random(seed))
            *_, end = islice(play_out.states(plans[index], rounds=1), 1 + limits.turns)
            totals[index] += own.value(end) + play_out.unseen
        least = max(totals.values()) - _NOISE * (guess + 1) ** 0.5
        totals = {index: total for index, total in totals.items() if total > least}
    return tried[max(totals, key=totals.__getitem__)]


def _best_of_each_sort(ranked: list[TurnOpening]) -> list[TurnOpening]:
    """So that the few openings that are tried are not one idea with different cards."""
    sorts: dict[object, TurnOpening] = {}
    for opening in ranked:
        state = opening.node.state
        sort = (type(opening.node.moves[0]), state.turn, state.declared, state.initiative)
        sorts.setdefault(sort, opening)
    return list(sorts.values())
