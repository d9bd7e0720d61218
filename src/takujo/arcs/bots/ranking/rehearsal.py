"""Playing on from the end of a turn, with every seat opening its turns by the network."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec.structs import astuple

from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.chances.win_evaluator import judgement_of
from takujo.arcs.bots.ranking.analyst import Analyst
from takujo.arcs.bots.search.play_out import NARROW, PlayOut, planners_beside
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_openings import Planned, TurnOpening, ranked_openings
from takujo.arcs.bots.search.turn_planner import TurnPlanner
from takujo.core.protocol import Move

_MARGIN, _MOST_JUDGED = 2.0, 3
"""The network judges so many of a planner's openings, within so much Power of its best."""
_COST_OF_JUDGING = 6
"""The network takes as long for one state as a planner takes for so many."""
_LAST_TURNS = 2
"""A chapter is played to its end if that takes only so many more turns than were asked for."""


class Rehearsal:
    """All the play-outs of one decision. A turn depends little on the cards that stay in hand, so
    what was planned on a board for one guess serves for the others."""

    def __init__(self, analyst: Analyst, turns: int) -> None:
        self._turns = turns
        self._judge, self._own = analyst.judge, analyst.planner.evaluator
        self._planners = planners_beside(analyst.planner, analyst.state)
        self._planned: dict[object, Planned] = {}
        self._judged, self._evaluated_before = 0, self._own.evaluations

    @property
    def effort(self) -> int:
        """So far, in a planner's evaluations."""
        evaluated = sum([each.evaluator.evaluations for each in self._planners])
        return evaluated - self._evaluated_before + _COST_OF_JUDGING * self._judged

    def results(self, plans: Sequence[SearchNode], seed: float) -> list[float]:
        """Each plan's value after the turns that follow. All meet the same guess of the hands."""
        ends, unseen = [], []
        for plan in plans:
            play_out = PlayOut(self._planners, self._own, Random(seed), self._best_turn)
            cards = sum([len(plan.state.hand(seat)) for seat in plan.state.seats])
            length = cards if cards <= self._turns + _LAST_TURNS else self._turns
            *_, end = islice(play_out.states(plan, rounds=length), 1 + length)
            ends.append(end)
            unseen.append(self._judge.worth_of_a_power * play_out.unseen)
        self._judged += len(ends)
        return [value + more for value, more in zip(self._judge.values(ends), unseen, strict=True)]

    def _best_turn(
        self, planner: TurnPlanner, root: SearchNode, moves: Sequence[Move]
    ) -> SearchNode:
        state = root.state
        lead = state.round.lead.suit if state.round.plays else None
        key = (planner, lead, *state.systems.values(), *map(astuple, state.boards), *state.court)
        openings = ranked_openings(planner, root, moves, NARROW, self._planned.setdefault(key, {}))
        plans = close_turns(planner, openings, _MARGIN, _MOST_JUDGED)
        if len(plans) == 1:
            return plans[0]
        self._judged += len(plans)
        leads = leads_after(self._judge.network, planner.evaluator.seat, plans)
        return plans[leads.index(max(leads))]


def close_turns(
    planner: TurnPlanner, openings: list[TurnOpening], margin: float, most: int
) -> list[SearchNode]:
    """The whole turns of the best openings, which are given the best first."""
    close = [each for each in openings[:most] if each.value > openings[0].value - margin]
    return [each.borrowed_turn(planner, NARROW) for each in close]


def leads_after(network: Network, seat: int, plans: list[SearchNode]) -> list[float]:
    """In Power, with each battle at the planner's price."""
    players = len(plans[0].state.boards)
    leads = judgement_of(network, [plan.state for plan in plans], (seat,)).leads[:, seat]
    return [
        round(lead * players / (players - 1) + plan.unrealized, 4)
        for lead, plan in zip(leads.tolist(), plans, strict=True)
    ]
