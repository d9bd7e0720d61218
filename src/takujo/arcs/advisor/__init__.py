"""Exact odds for a battle. NumPy is imported with the first question, not with the rules."""

from random import Random

from takujo.arcs.actions.attack import Attack
from takujo.arcs.advisor.objective import objective_of
from takujo.arcs.advisor.problems import AdvisorProblem
from takujo.arcs.advisor.results import Hint, PoolInFull, PoolOdds
from takujo.arcs.battle.lookahead import is_before_dice
from takujo.arcs.battle.sequence import BeginBattle
from takujo.arcs.flow.running_game import imagine
from takujo.arcs.lone.battle import BattleView
from takujo.arcs.lone.from_map import position_of
from takujo.arcs.lone.position import Position
from takujo.arcs.model.components import seat_named
from takujo.arcs.model.game_rules import GameRule
from takujo.arcs.model.view import View
from takujo.core.errors import IllegalMove, TakujoError


def odds(
    position: Position | View,
    *,
    goal: str | None = None,
    maximize: str | None = None,
    battles: int = 1,
) -> list[PoolOdds]:
    """Every legal pool, the best first. The default is to maximize `trophies - attacker_lost`.

    In place of a position, give the view of a game in which a battle waits for its dice.
    With more `battles`, the attacker may fight on, and the odds are those of how it all ends.
    """
    from takujo.arcs.advisor import advice

    return advice.rank_first_of(_before_dice(position), objective_of(goal, maximize), battles)


def pool_odds(
    position: Position | View, pool: str, *, goal: str | None = None, maximize: str | None = None
) -> PoolInFull:
    """One pool, such as "2a 1r", with the distribution of every term."""
    from takujo.arcs.advisor import advice

    return advice.in_full(_before_dice(position), objective_of(goal, maximize), pool)


def battle_position(view: View, system: str, rival: int | str) -> Position:
    """The battle that the view's seat would fight there now, as a position for `odds`.

    The rival is a seat, or its colour as a move writes it.
    """
    if not isinstance(view, View) or view.seat is None:
        raise TakujoError(AdvisorProblem.NO_ATTACKER)
    if (defender := seat_named(rival) if isinstance(rival, str) else rival) is None:
        raise IllegalMove(GameRule.NOT_A_RIVAL)
    state = imagine(view, Random(0))
    if Attack(system, defender) not in Attack.candidates(state, view.seat):
        raise IllegalMove(GameRule.BATTLE_NEEDS, system=system)
    return position_of(BeginBattle(system, view.seat, defender).battle(state))


def hint(
    view: BattleView | View, *, goal: str | None = None, maximize: str | None = None
) -> Hint | None:
    """The best move in a battle, or None if nothing is asked that the objective depends on."""
    from takujo.arcs.advisor import advice

    return advice.hint(view, objective_of(goal, maximize))


def _before_dice(subject: Position | View) -> Position | View:
    if isinstance(subject, View) and not is_before_dice(imagine(subject, Random(0))):
        raise TakujoError(AdvisorProblem.NO_DICE_DUE)
    return subject
