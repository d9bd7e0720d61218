"""Counting the battles of a plan at their expected gain, without rolling."""

from msgspec.structs import replace

from takujo.arcs.actions.attack import Attack
from takujo.arcs.battle.roll import RollDice
from takujo.arcs.battle.sequence import BeginBattle
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.search.battle_value import battle_gain, payoffs, roll_gain
from takujo.arcs.bots.search.search_node import PlannedBattle, SearchNode
from takujo.arcs.engine.lookahead import played
from takujo.arcs.flow.lookahead import ambition_counts, skip_to_next_action
from takujo.arcs.model.components import Ambition
from takujo.arcs.model.game_state import GameState

_EACH_FURTHER_BATTLE = 0.7
"""A second battle in one system is expected to gain this share of the first, and so on."""


class BattleCounter:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._gains: dict[object, float] = {}

    def with_battle(self, node: SearchNode, attack: Attack) -> SearchNode:
        """Pay for a battle and count its expected gain."""
        gain = self.gain(node, attack) * _share_left(node.battles, attack.system)
        state = played(node.state, attack)
        skip_to_next_action(state)
        paid = replace(node, state=state, moves=(*node.moves, attack), parent=node)
        return paid.with_battle(PlannedBattle(attack.system, attack.rival, gain))

    def with_roll(self, node: SearchNode, roll: RollDice) -> SearchNode:
        """Count the expected gain of the dice that the last move has called for."""
        key = (roll, node.state.systems[roll.front.system], node.state.declared)
        if key not in self._gains:
            self._gains[key] = roll_gain(self._evaluator, node.state, roll)
        gain = self._gains[key] * _share_left(node.battles, roll.front.system)
        state = node.state.copy()
        skip_to_next_action(state)
        return replace(node, state=state).with_battle(PlannedBattle.of_roll(roll, gain))

    def gain(self, node: SearchNode, attack: Attack) -> float:
        state = node.state
        victim = state.boards[attack.rival]
        key = (attack, state.systems[attack.system], state.declared, victim.slots, victim.cards)
        if key not in self._gains:
            gain = battle_gain(self._evaluator, state, attack.system, attack.rival)
            self._gains[key] = gain
        return self._gains[key]


class BattlePrices:
    """What another evaluator expects from the battles of plans, were they fought as each ends."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._gains: dict[object, float] = {}

    def of(self, plan: SearchNode, room: float) -> float:
        """`room` is the most that anything could add. Each battle finds less of it left."""
        total = 0.0
        for system in dict.fromkeys(battle.system for battle in plan.battles):
            first, *further = (battle for battle in plan.battles if battle.system == system)
            gain = self._gain(plan.state, first)
            if further and gain > 0:
                most = min(room, self._most(plan.state, first))
                share = min(_EACH_FURTHER_BATTLE, 1 - gain / max(gain, most))
                for number, battle in enumerate(further, start=1):
                    gain += self._gain(plan.state, battle) * share**number
            total += gain * max(0.0, 1 - total / room)
        return total

    def _most(self, state: GameState, battle: PlannedBattle) -> float:
        """About what would be gained there if every roll went well."""
        beginning = BeginBattle(battle.system, self._evaluator.seat, battle.rival)
        front = battle.roll.front if battle.roll else beginning.battle(state).front
        prices = payoffs(self._evaluator, state, front)
        less, more = sorted([max(prices.keys), max(prices.ships) + max(prices.buildings)])
        return more + less / 2

    def _gain(self, state: GameState, battle: PlannedBattle) -> float:
        system, rival, roll = battle.system, battle.rival, battle.roll
        victim, counts = state.boards[rival], ambition_counts(state)[self._evaluator.seat]
        key = (system, rival, roll, state.systems[system], victim.slots, victim.cards)
        if (known := (*key, state.declared, counts)) not in self._gains:
            # Only then does it pay to price the two sides together, which is slow.
            together = state.is_declared(Ambition.WARLORD) and is_last_round(state)
            self._gains[known] = (
                roll_gain(self._evaluator, state, roll)
                if roll
                else battle_gain(self._evaluator, state, system, rival, together)
            )
        return self._gains[known]


def is_last_round(state: GameState) -> bool:
    """Whether the chapter has about one card left for each player, or fewer."""
    return sum([len(state.hand(seat)) for seat in state.seats]) <= len(state.boards)


def _share_left(planned: tuple[PlannedBattle, ...], system: str) -> float:
    """How much one more battle counts in this system, after those that are planned there."""
    return _EACH_FURTHER_BATTLE ** sum(battle.system == system for battle in planned)
