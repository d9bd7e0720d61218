"""Correcting the values of the best turns, by how the game would go on with guessed hands.

The turns race. Each meets the same guesses, and one that falls behind is dropped.
"""

from collections.abc import Hashable
from itertools import count
from random import Random

from msgspec import Struct

from takujo.arcs.bots.ranking.analyst import Analyst
from takujo.arcs.bots.ranking.rehearsal import Rehearsal
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.model.setups import FEWEST_PLAYERS

_MARGIN = 2.1
"""A turn that trails the best by this much Power is not tried."""
_TRUST = 3.0
"""A turn's value before any reply counts as so many guesses. The variance between guesses is
about so many times that of the value's own error."""
_NOISE = 1.8
"""How far the estimates may mislead after one guess. A turn that trails by more is dropped."""
_USUAL_SLOPE, _MOST_EFFORT = 0.04, 1.5
"""What one Power usually adds to the chance to win. Effort grows in step with it, up to so many
times the usual, so that little is spent on a game that is decided."""
_EFFORT_OF_A_TURN, _MOST_PLANS = 140, 6
_GUESSES_TO_CONFIRM, _TRUST_IN_A_CLAIM = 6, 1.2
"""A claimed mistake is trusted less than any turn's value, as it is the largest of many."""


class Replies(Struct, frozen=True):
    turns: int
    """How many turns are played after this one."""
    effort: int
    """In a planner's evaluations, for a decision of usual importance in a game of two."""


def with_replies(
    analyst: Analyst,
    plans: list[SearchNode],
    values: list[float],
    sorts: list[Hashable],
    limits: Replies,
    rng: Random,
) -> list[float]:
    """Of each sort only the best turn is tried. The winner gets the value of the turn that looked
    best, so that the luck of a few guesses never raises the chance to win."""
    ranked = sorted(range(len(plans)), key=lambda index: -values[index])
    # With more players a guess takes longer, and the replies change a turn's value less.
    scale = FEWEST_PLAYERS / len(analyst.state.boards)
    best_of_sort: dict[Hashable, int] = {}
    for index in ranked:
        if values[index] > values[ranked[0]] - scale * _MARGIN:
            best_of_sort.setdefault(sorts[index], index)
    importance = min(_MOST_EFFORT, analyst.judge.slope / _USUAL_SLOPE)
    effort = limits.effort * importance * scale
    affordable = round(effort / (limits.turns * _EFFORT_OF_A_TURN))
    racing = [*best_of_sort.values()][: max(1, min(affordable, _MOST_PLANS))]
    entrants = {index: (plans[index], values[index]) for index in racing}
    rehearsal = Rehearsal(analyst, limits.turns)
    leads = _leads_in_a_race(rehearsal, entrants, effort, scale * _NOISE, rng)
    level = values[ranked[0]]
    corrections = {sorts[index]: level + lead - values[index] for index, lead in leads.items()}
    # A turn that was not tried is corrected like its own sort, or else like the worst-hit one.
    worst = min(corrections.values())
    return [value + corrections.get(sort, worst) for sort, value in zip(sorts, values, strict=True)]


def _leads_in_a_race(
    rehearsal: Rehearsal,
    entrants: dict[int, tuple[SearchNode, float]],
    effort: float,
    noise: float,
    rng: Random,
) -> dict[int, float]:
    """How each turn compared with the winner, over the guesses that it met."""
    estimates = {index: [value] for index, (_, value) in entrants.items()}
    racing, spent = [*entrants], 0
    for guess in count(1):
        plans = [entrants[index][0] for index in racing]
        last_cost, spent = rehearsal.effort - spent, rehearsal.effort
        if len({plan.moves[:1] for plan in plans}) == 1 or spent + last_cost / 2 >= effort:
            break
        results = rehearsal.results(plans, rng.random())
        for index, result in zip(racing, results, strict=True):
            so_far = estimates[index][-1]
            estimates[index].append(so_far + (result - so_far) / (_TRUST + guess))
        least = max(estimates[index][-1] for index in racing) - noise / (1 + guess) ** 0.5
        racing = [index for index in racing if estimates[index][-1] > least]
    winner = estimates[max(racing, key=lambda index: estimates[index][-1])]
    # A turn that was dropped may have led the winner then, but it stays behind.
    return {
        index: min(0.0, own[-1] - winner[len(own) - 1]) - 1e-3 * (index not in racing)
        for index, own in estimates.items()
    }


def lead_after_replies(
    analyst: Analyst, plan: SearchNode, other: SearchNode, lead: float, rng: Random
) -> float:
    """A second opinion on how far one turn is ahead of another."""
    rehearsal, total = Rehearsal(analyst, turns=2), _TRUST_IN_A_CLAIM * lead
    for _ in range(_GUESSES_TO_CONFIRM):
        ahead, behind = rehearsal.results([plan, other], rng.random())
        total += ahead - behind
    return total / (_TRUST_IN_A_CLAIM + _GUESSES_TO_CONFIRM)
