"""Arcs bots that draft at random, so that a card's results say nothing of who would pick it."""

from random import Random

from takujo import Decision, arcs
from takujo.arcs.bots.search.quick_player import QuickPlayer  # Not part of the public API.


def normal(view: arcs.View, decision: Decision, rng: Random) -> object:
    if is_drafting(decision):
        return rng.choice(decision.moves)
    return arcs.consider(view, decision, rng, "normal").move


class Quick:
    """Plans each turn once, where `normal` thinks again at every move."""

    def __init__(self) -> None:
        self.player = QuickPlayer()

    def __call__(self, view: arcs.View, decision: Decision, rng: Random) -> object:
        if is_drafting(decision):
            return rng.choice(decision.moves)
        return self.player.move(arcs.GAME.imagine(view, rng), decision)


def is_drafting(decision: Decision) -> bool:
    return str(decision.moves[0]).startswith("draft ")
