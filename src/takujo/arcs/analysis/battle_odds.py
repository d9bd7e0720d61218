"""The exact odds that stand beside the chances to win, in a game's battle."""

from random import Random

from msgspec import Struct

from takujo.arcs.actions.attack import engagement
from takujo.arcs.advisor.objective import NET_TROPHIES, PEACEFUL_TROPHIES, Objective
from takujo.arcs.advisor.results import Outlook
from takujo.arcs.advisor.what_if import costly_outrages
from takujo.arcs.battle.context import Battle
from takujo.arcs.game import GAME
from takujo.arcs.lone.from_map import position_of
from takujo.arcs.lone.position import Position
from takujo.arcs.model.view import View
from takujo.core.errors import TakujoError
from takujo.core.protocol import Move


class ExactOdds(Struct, frozen=True):
    by_move: dict[Move, Outlook] = {}
    objective: Objective = NET_TROPHIES
    """What the attacker's later choices are taken to aim at."""
    position: Position | None = None
    refusal: TakujoError | None = None
    """Why a battle has no odds, if they are beyond the advisor's limit."""


def exact_odds(view: View) -> ExactOdds:
    """The odds after each move, where this seat attacks and has dice or hits to choose."""
    from takujo.arcs.advisor import advice

    engaged = engagement(view.steps)
    if engaged is None or engaged.front.attacker != view.seat:
        return ExactOdds()
    position = position_of(Battle(GAME.imagine(view, Random(0)), engaged.front))
    objective = PEACEFUL_TROPHIES if costly_outrages(position) else NET_TROPHIES
    try:
        return ExactOdds(advice.outlooks(view, objective), objective, position)
    except TakujoError as refusal:
        return ExactOdds(refusal=refusal)
