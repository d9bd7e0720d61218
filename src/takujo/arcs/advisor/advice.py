"""The advisor's answers for a position, and for a battle under way."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import astuple, replace

from takujo.arcs.actions.attack import Engaged, engagement
from takujo.arcs.advisor import hints, pools, several_battles
from takujo.arcs.advisor.endings import Criteria
from takujo.arcs.advisor.loot import guard_of, on_offer
from takujo.arcs.advisor.merits import Floats, outlook
from takujo.arcs.advisor.objective import MOST_BATTLES, Goal, Objective
from takujo.arcs.advisor.problems import AdvisorProblem
from takujo.arcs.advisor.results import Caveats, Hint, Outlook, PoolInFull, PoolOdds
from takujo.arcs.advisor.roll_table import RollTable
from takujo.arcs.advisor.what_if import changeable_powers
from takujo.arcs.battle.context import Battle
from takujo.arcs.battle.hits import ChooseHit
from takujo.arcs.flow.running_game import imagine
from takujo.arcs.lone.battle import BATTLE, BEGINNING, BattleView, LoneBattle
from takujo.arcs.lone.position import Position
from takujo.arcs.lone.position_check import checked
from takujo.arcs.model.board import Trophy
from takujo.arcs.model.components import Forces, Piece, Pieces
from takujo.arcs.model.dice import Pool, read_pool
from takujo.arcs.model.view import View
from takujo.core.documents import check_range
from takujo.core.errors import TakujoError
from takujo.core.protocol import Decision, Move
from takujo.core.typed import words

POOR_CHANCE = 0.5
"""The best pool is poor for a goal when its chance is below this."""
POOR_GAIN = 0.5
"""The best pool is poor for a sum when it gains less over not fighting than this share of the
sum's smallest weight."""

Subject = Position | View
"""A battle whose dice are yet to be collected: a position, or a game that asks for the dice."""


def rank(subject: Subject, objective: Objective) -> list[PoolOdds]:
    battle, criteria = _begun(subject, objective)
    return [_odds(pool, merit, objective) for pool, merit in pools.rank_pools(battle, criteria)]


def rank_first_of(position: Subject, objective: Objective, battles: int) -> list[PoolOdds]:
    """The pools for a battle after which the attacker may fight on, up to `battles` in all."""
    check_range(battles, 1, MOST_BATTLES, "battles")
    if battles == 1:
        return rank(position, objective)
    if isinstance(position, View):
        raise TakujoError(AdvisorProblem.SEVERAL_NEED_A_POSITION)
    first, criteria = _begun(position, objective)
    if cards := changeable_powers(position := checked(position), objective):
        raise TakujoError(AdvisorProblem.CHANGES_BETWEEN_BATTLES, cards=cards)
    ranking = several_battles.rank_pools(_before(position, objective)[0], first, criteria, battles)
    return [_odds(pool, merit, objective) for pool, merit in ranking]


def in_full(subject: Subject, objective: Objective, pool_text: str) -> PoolInFull:
    """One pool's odds, with the distribution of every term."""
    if (pool := read_pool(words(pool_text))) is None:
        raise TakujoError(AdvisorProblem.NOT_A_POOL, text=pool_text)
    merit, distributions = pools.pool_in_full(*_begun(subject, objective), pool)
    return PoolInFull(_odds(pool, merit, objective), distributions)


def hint(view: BattleView | View, objective: Objective) -> Hint | None:
    if isinstance(view, BattleView):
        before, criteria = _before(view.start, objective)
        battle = Battle(BATTLE.imagine(view, Random()), before.front)
    elif engaged := engagement(view.steps):
        battle, criteria = _on_the_map(view, engaged, objective)
    else:
        return None
    return _hint(battle, criteria)


def outlooks(view: View, objective: Objective) -> dict[Move, Outlook]:
    """The odds after each move that a game asks of an attacker, where the move has any."""
    if not (engaged := engagement(view.steps)):
        return {}
    battle, criteria = _on_the_map(view, engaged, objective)
    decision = _attackers_decision(battle)
    return hints.outlooks(battle, criteria, decision) if decision else {}


def caveats(
    subject: Subject, objective: Objective, best: float, pools: Sequence[Pool], battles: int = 1
) -> Caveats:
    """The caveats for a battle with these legal pools, the best of which has the value `best`."""
    battle, criteria = _begun(subject, objective)
    asking = battle.state.asking
    opens = isinstance(asking, Decision) and isinstance(asking.prompt, ChooseHit)
    opening = _hint(battle, criteria) if opens and battles == 1 else None
    opening_hit = opening.move if opening else None
    if isinstance(objective, Goal):
        needs_keys = objective.loot or any(each.term == "keys" for each in objective.conditions)
        lacks_raid_dice = bool(needs_keys) and best <= 0 and not any(p.raid for p in pools)
        missed = on_offer(battle, objective.loot) if objective.loot and best <= 0 else []
        guards = [guard_of(battle, theft.loot) for theft in missed]
        guard = guards[0] if guards and all(guards) else None
        return Caveats(best < POOR_CHANCE - 1e-9, False, lacks_raid_dice, opening_hit, guard)
    if isinstance(subject, Position):
        unfought = _before(checked(subject), objective)[0]
    else:
        unfought = Battle(battle.state.idle_copy(), battle.front)
    idle = outlook(RollTable(unfought, criteria, [Pool()]).merits[0], objective)
    lightest = min((abs(weight) for _, weight in objective.weights if weight), default=1)
    gain = float(best - idle.value)
    is_poor = gain < POOR_GAIN * lightest / objective.unit - 1e-9
    return Caveats(is_poor, gain < -1e-9, False, opening_hit)


def check_objective(position: Position, objective: Objective) -> None:
    _before(checked(position), objective)


def _before(position: Position, objective: Objective) -> tuple[Battle, Criteria]:
    """The battle of a checked position, before any of its steps has run."""
    battle = BEGINNING.battle(LoneBattle.set_up(position))
    _check_loot(battle, objective)
    return battle, Criteria(objective, battle.attacker.forces, battle.defender.forces)


def _check_loot(battle: Battle, objective: Objective) -> None:
    if objective.loot and not on_offer(battle, objective.loot):
        raise TakujoError(AdvisorProblem.NOTHING_TO_STEAL, loot=objective.loot)


def _begun(subject: Subject, objective: Objective) -> tuple[Battle, Criteria]:
    """The battle, run as far as its next decision."""
    if isinstance(subject, Position):
        state = BATTLE.new(subject)
        before, criteria = _before(state.start, objective)
        return Battle(state, before.front), criteria
    engaged = engagement(subject.steps)
    assert engaged is not None
    battle, criteria = _on_the_map(subject, engaged, objective)
    _check_loot(battle, objective)
    return battle, criteria


def _on_the_map(view: View, engaged: Engaged, objective: Objective) -> tuple[Battle, Criteria]:
    """The battle in a game. Ships that a card has brought in count as if there from the start."""
    battle = Battle(imagine(view, Random()), engaged.front)
    taken = battle.attacker.board.trophies[engaged.trophies :]
    sunk = taken.count(Trophy(engaged.front.defender, Piece.SHIP))
    attacking = _with_at_least(engaged.attacking, battle.attacker.forces.ships.total)
    defending = _with_at_least(engaged.defending, battle.defender.forces.ships.total + sunk)
    return battle, Criteria(objective, attacking, defending)


def _with_at_least(forces: Forces, ships: int) -> Forces:
    fresh, damaged = astuple(forces.ships)
    return replace(forces, ships=Pieces(max(fresh, ships - damaged), damaged))


def _hint(battle: Battle, criteria: Criteria) -> Hint | None:
    decision = _attackers_decision(battle)
    return hints.best_move(battle, criteria, decision) if decision else None


def _attackers_decision(battle: Battle) -> Decision | None:
    asking = battle.state.asking
    return asking if isinstance(asking, Decision) and asking.seat == battle.front.attacker else None


def _odds(pool: Pool, merit: Floats, objective: Objective) -> PoolOdds:
    return PoolOdds(*astuple(outlook(merit, objective)), *astuple(pool))
