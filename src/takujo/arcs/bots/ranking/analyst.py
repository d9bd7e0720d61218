"""One seat's tools for one decision: a planner that finds turns, and the network to judge them."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.chances.win_evaluator import WinEvaluator
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.bots.explain.reasons import Reason
from takujo.arcs.bots.search.planned_battles import BattlePrices, is_last_round
from takujo.arcs.bots.search.play_out import PlayOut, planners_beside
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_planner import TurnPlanner
from takujo.arcs.flow.lookahead import after_drawing, final_result
from takujo.arcs.model.game_state import GameState
from takujo.core.protocol import Move

_HOPELESS = 4.0
"""In Power, behind the best plan."""
_DRAWS_IN_ALL, _FEWEST_DRAWS, _MOST_DRAWS = 128, 8, 32
"""How many draws are tried for all the plans of a decision, and for each."""


class Option(Struct, frozen=True):
    move: Move
    win: float
    """The chance to win. It may stray a little outside 0 to 1, so that it still ranks the moves."""
    explain: Callable[[], Reason]
    plan: SearchNode | None = None
    """The whole turn that it begins, where it is a main choice."""
    small_moves: Callable[[], Iterable[Move]] = tuple
    """The small choices that its chance counts on, where it is one itself."""


class Analyst:
    def __init__(self, state: GameState, seat: int, network: Network) -> None:
        self.state, self.seat = state, seat
        self.judge = WinEvaluator(state, seat, network)
        self.planner = TurnPlanner(Evaluator(state, seat, WEIGHTS))
        self.root = SearchNode(state, self.planner.evaluator.value(state))
        self._battles = BattlePrices(self.judge)

    def values(self, plans: Sequence[SearchNode]) -> list[float]:
        """What each plan comes to, on the judge's scale."""
        worth, unfought = self.judge.worth_of_a_power, self.judge.values([p.state for p in plans])
        values = [v + worth * plan.unrealized for v, plan in zip(unfought, plans, strict=True)]
        # The judge is slow to price a battle, so a hopeless plan keeps the planner's price.
        # In a chapter's last round, one roll can turn any plan into the best.
        margin, best, top = inf if is_last_round(self.state) else _HOPELESS, -inf, max(values)
        for index in sorted(range(len(plans)), key=lambda index: -values[index]):
            if values[index] > min(best, top) - margin:
                plan = plans[index]
                planned = sum([battle.gain for battle in plan.battles])
                room = self.judge.room_above(unfought[index])
                values[index] += self._battles.of(plan, room) - worth * planned
                best = max(best, values[index])
        drawing = [i for i, plan in enumerate(plans) if plan.draws and final_result(plan.state)]
        for index in drawing:
            times = min(_MOST_DRAWS, max(_FEWEST_DRAWS, _DRAWS_IN_ALL // len(drawing)))
            values[index] = self._played_to_the_end(plans[index], times)
        return values

    def _played_to_the_end(self, plan: SearchNode, times: int) -> float:
        """The value of a plan that would end the game, but for the cards that it draws."""
        planners, ends = planners_beside(self.planner, self.state), []
        for rng in map(Random, range(times)):
            drawn = replace(plan, state=after_drawing(plan.state, self.seat, plan.draws, rng))
            *_, end = PlayOut(planners, self.planner.evaluator, rng).states(drawn, plan.draws)
            ends.append(end)
        return fmean(self.judge.values(ends))
