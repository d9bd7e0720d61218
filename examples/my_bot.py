"""A bot for Robo Rescue. In this folder: takujo simulate robo --seats my_bot:MyBot,random"""

from random import Random

from takujo import Decision, robo


class MyBot:
    """Takes an engineer or a workbench when it can, and scraps an area only when it must."""

    def __call__(self, view: robo.View, decision: Decision, rng: Random) -> str:
        moves = [str(move) for move in decision.moves]
        wanted = [move for move in moves if move.startswith("take") and move[-1] in "EW"]
        harmless = [move for move in moves if not move.startswith("scrap")]
        return rng.choice(wanted or harmless or moves)
