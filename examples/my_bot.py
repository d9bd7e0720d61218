"""A bot for Robo Rescue. In this folder: takujo simulate robo --seats my_bot:MyBot,random"""

from random import Random

from takujo import Decision, robo


class MyBot:
    """Takes the display's most valuable card, and plays it to the fullest area that it fits."""

    def __call__(self, view: robo.View, decision: Decision, rng: Random) -> str:
        sizes = {str(area.name): len(area.cards) for area in view.own.lab}
        values = {str(card): sum(card.values.values()) for card in view.own.display}

        def appeal(move: str) -> float:
            match move.split():
                case ["take", card]:
                    return values[card] + rng.random()
                case ["place", _card, area]:
                    return sizes[area] + rng.random()
            return -1

        return max(map(str, decision.moves), key=appeal)
