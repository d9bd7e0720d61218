"""The bots `easy`, `normal`, `hard` and `expert`. NumPy is imported with their first decision."""

from random import Random
from typing import Literal, get_args

from takujo.arcs.bots.explain.reasons import Motive, Reason, Verdict
from takujo.arcs.model.view import View
from takujo.core.errors import TakujoError
from takujo.core.problems import BotProblem
from takujo.core.protocol import Decision, Move

__all__ = ["Level", "Motive", "Reason", "Verdict", "consider", "easy", "expert", "hard", "normal"]

Level = Literal["easy", "normal", "hard", "expert"]


def consider(view: View, decision: Decision, rng: Random, level: Level = "normal") -> Verdict:
    """The move that this bot would make, and why."""
    from takujo.arcs.bots.deciding import LEVELS, decide, decide_by_chances

    if level not in (levels := get_args(Level)):
        raise TakujoError(BotProblem.UNKNOWN_BOT, text=level, bots=list(levels))
    if level == "expert":
        return decide_by_chances(view, decision, rng)
    return decide(view, decision, rng, LEVELS[level])


def easy(view: View, decision: Decision, rng: Random) -> Move:
    return consider(view, decision, rng, "easy").move


def normal(view: View, decision: Decision, rng: Random) -> Move:
    return consider(view, decision, rng, "normal").move


def hard(view: View, decision: Decision, rng: Random) -> Move:
    return consider(view, decision, rng, "hard").move


def expert(view: View, decision: Decision, rng: Random) -> Move:
    return consider(view, decision, rng, "expert").move
