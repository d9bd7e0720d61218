"""The actions of Robo Rescue. They name a card by its place, so they suit any deck."""

from collections.abc import Iterable

from takujo.core.protocol import Move
from takujo.robo.cards import Card
from takujo.robo.engineer import CARDS_A_TURN, DISPLAY_SIZE
from takujo.robo.lab import AreaName
from takujo.robo.moves import Place, Scrap, Take

ACTION_NAMES = (
    "draw",
    *(f"take {place}" for place in range(DISPLAY_SIZE)),
    *(
        f"{verb} {place} {area}"
        for verb in ("place", "scrap")
        for place in range(CARDS_A_TURN)
        for area in AreaName
    ),
)

_DRAW, _TAKE, _PLACE, _SCRAP = map(
    ACTION_NAMES.index, ("draw", "take 0", "place 0 w1", "scrap 0 w1")
)
_AREAS = {area: place for place, area in enumerate(AreaName)}


def numbered(
    moves: Iterable[Move], hand: tuple[Card, ...], display: tuple[Card, ...]
) -> dict[int, Move]:
    """Of two cards alike, the first stands for both."""
    actions: dict[int, Move] = {}
    for move in moves:
        if type(move) is Place:
            action = _PLACE + hand.index(move.card) * len(_AREAS) + _AREAS[move.area]
        elif type(move) is Scrap:
            action = _SCRAP + hand.index(move.card) * len(_AREAS) + _AREAS[move.area]
        else:
            action = _TAKE + display.index(move.card) if type(move) is Take else _DRAW
        actions[action] = move
    return actions
