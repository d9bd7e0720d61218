"""One seat's tools for one decision: a planner that finds turns, and the network to judge them."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec import Struct

from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.chances.win_evaluator import WinEvaluator
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.bots.explain.reasons import Reason
from takujo.arcs.bots.search.planned_battles import BattlePrices, is_last_round
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_planner import TurnPlanner
from takujo.arcs.model.game_state import GameState
from takujo.core.protocol import Move

_HOPELESS = 4.0
"""In Power, behind the best plan."""


class Option(Struct, frozen=True):
    move: Move
    win: float
    """The chance to win. It may stray a little outside 0 to 1, so that it still ranks the moves."""
    explain: Callable[[], Reason]
    plan: SearchNode | None = None
    """The whole turn that it begins, where it is a main choice."""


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
        return values
