"""How good a state is for one seat, by its chance to win."""

from collections.abc import Collection, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from takujo.arcs.bots.chances.features import Features, features_of
from takujo.arcs.bots.chances.memo import Memo
from takujo.arcs.bots.chances.network import Array, Network, softmax
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.flow.lookahead import final_result
from takujo.arcs.model.game_state import GameState

_WORTH_OF_A_LEAD = 0.0004
"""A Power of lead counts as this much of a chance, so that a decided game is still played well."""
_LEAST_SLOPE = 0.004
_features_known = Memo[Features](1024)
"""A third of the states that a decision judges were judged by the decisions just before it."""


class Judgement(Struct, frozen=True):
    """The axes are the state and, but for `sharpness`, the seat."""

    chances: Array
    leads: Array
    sharpness: Array
    battle_gains: Array


def judgement_of(
    network: Network, states: Sequence[GameState], seen: Collection[int | None]
) -> Judgement:
    """Each seat's chance to win, if the turn under way ended now. Only the hands of the seats in
    `seen` are read."""
    batch = [_features(state, seen) for state in states]
    leads, logits, sharpness = network(batch)
    chances = softmax(logits.astype(np.float64))
    for row, state in enumerate(states):
        if result := final_result(state):
            chances[row] = [seat in result.winners for seat in state.seats]
            leads[row] = np.array(result.scores) - np.mean(result.scores)
    return Judgement(chances, leads, sharpness, np.array([each.battle_gains for each in batch]))


def _features(state: GameState, seen: Collection[int | None]) -> Features:
    views = tuple([replace(state.view(seat), steps=()) for seat in seen or (None,)])
    return _features_known.answer(views, lambda: features_of(state, seen))


class WinEvaluator(Evaluator):
    """Its values are chances to win, on a scale where 0 is the chance now, and 1 is as good as one
    more Power. So any search that an `Evaluator` serves can use this in its place."""

    def __init__(
        self, state: GameState, seat: int, network: Network, further_battle: float = 0.0
    ) -> None:
        """Where the turn goes on, `further_battle` is the share of a state's best battle that is
        added to its value."""
        super().__init__(state, seat, WEIGHTS)
        self.network = network
        now = judgement_of(network, [state], (seat,))
        self._chance, self._lead = float(now.chances[0, seat]), float(now.leads[0, seat])
        slope = float(now.sharpness[0]) * self._chance * (1 - self._chance)
        slope += _WORTH_OF_A_LEAD
        self.slope = max(slope, _LEAST_SLOPE)
        """How much of a chance a value of 1 is."""
        self._lead_of_a_power = 1 - 1 / len(state.boards)
        self.worth_of_a_power = slope / self.slope
        """It is less than 1 only in a game that is all but decided."""
        self.further_battle = further_battle
        self.battle_gain = float(now.battle_gains[0, seat])
        """A rough guess, in Power, at the best battle that needs no Move."""
        self._known: dict[object, float] = {}

    def value(self, state: GameState) -> float:
        key = (
            *(*state.systems.values(), *map(astuple, state.boards), *state.court),
            *(state.hand(self.seat), state.round, state.declared, state.initiative, state.passed),
            *(*map(len, state.cards.places), *state.supply.values()),
        )
        if key not in self._known:
            self._known[key] = self.values([state])[0]
        return self._known[key]

    def values(self, states: Sequence[GameState]) -> list[float]:
        found = judgement_of(self.network, states, (self.seat,))
        by_chance = found.chances[:, self.seat] - self._chance
        by_lead = (found.leads[:, self.seat] - self._lead) / self._lead_of_a_power
        mixed = (by_chance + _WORTH_OF_A_LEAD * by_lead) / self.slope
        mixed += self.further_battle * (found.battle_gains[:, self.seat] - self.battle_gain)
        # Rounded, so that equal states stay equal in whatever order a processor adds.
        values: list[float] = mixed.round(4).tolist()
        return values

    def chance(self, value: float) -> float:
        """It may stray a little outside 0 to 1, where a value has been added to."""
        return self._chance + self.slope * value

    def room_above(self, value: float) -> float:
        """How much could be added to this value before the game is won for certain."""
        return (max(0.0, 1 - self.chance(value)) + _LEAST_SLOPE) / self.slope
