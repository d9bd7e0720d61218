"""The reason for a pool of dice, or for a battle that is planned."""

from functools import partial

from msgspec.structs import replace

from takujo.arcs.battle.context import Battle, Front
from takujo.arcs.battle.lookahead import at_the_dice
from takujo.arcs.battle.sequence import BeginBattle
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.pool_value import Payoffs, expectation
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.bots.search import battle_value
from takujo.arcs.bots.search.search_node import PlannedBattle
from takujo.arcs.model.dice import Pool
from takujo.arcs.model.game_state import GameState

_MORE_THAN_ANY_ROLL = 19


def for_pool(evaluator: Evaluator, state: GameState, front: Front, pool: Pool) -> Reason:
    """A raid if keys bring more than half of the gain, and otherwise an attack."""
    if not pool.total:
        return Reason(Motive.HOLDS_FIRE)
    expect = partial(expectation, pool=pool, rerolls=battle_value.rerolls(Battle(state, front)))
    prices = battle_value.payoffs(evaluator, state, front)
    # If each hit or key pays 1 and all else nothing, the expected payoff is their average number.
    one_each = list(map(float, range(_MORE_THAN_ANY_ROLL)))
    nothing = Payoffs(
        [0.0] * len(prices.own), [0.0], [0.0], [0.0], prices.intercept, prices.intercepts_needed
    )
    risk = expect(replace(nothing, own=one_each[: len(prices.own)]))
    if expect(replace(nothing, keys=prices.keys)) > expect(replace(prices, own=nothing.own)) / 2:
        keys = expect(replace(nothing, keys=one_each))
        return Reason(Motive.RAIDS, system=front.system, amount=keys, risk=risk)
    ships, buildings = one_each[: len(prices.ships)], one_each[: len(prices.buildings)]
    hits = expect(replace(nothing, ships=ships, buildings=buildings))
    return Reason(Motive.ATTACKS, system=front.system, amount=hits, risk=risk)


def for_battle(evaluator: Evaluator, state: GameState, battle: PlannedBattle) -> Reason:
    if roll := battle.roll:
        return for_pool(evaluator, state, roll.front, roll.pool)
    beginning = BeginBattle(battle.system, evaluator.seat, battle.rival)
    ready, front = at_the_dice(state, beginning), beginning.battle(state).front
    return for_pool(evaluator, ready, front, battle_value.best_pool(evaluator, ready, front)[0])
