"""The bots `normal` and `hard`. NumPy is imported with their first decision."""

from random import Random

from takujo.arcs.view import View
from takujo.core.protocol import Decision, Move


def normal(view: View, decision: Decision, rng: Random) -> Move:
    from takujo.arcs.bots.thinking import STYLES, think

    return think(view, decision, rng, STYLES["normal"])


def hard(view: View, decision: Decision, rng: Random) -> Move:
    from takujo.arcs.bots.thinking import STYLES, think

    return think(view, decision, rng, STYLES["hard"])
