"""Every action that a pip or a resource could buy now."""

from collections.abc import Callable, Iterable

from takujo.arcs.action_cards import Action
from takujo.arcs.game_table import GameTable
from takujo.arcs.turn import battling, building, influencing, moving, taxing
from takujo.arcs.turn.steps import Act

_STANDARD: dict[Action, Callable[[GameTable, int], Iterable[Act]]] = {
    Action.TAX: taxing.taxes,
    Action.BUILD: building.builds,
    Action.MOVE: moving.moves,
    Action.REPAIR: building.repairs,
    Action.INFLUENCE: influencing.influences,
    Action.SECURE: influencing.secures,
    Action.BATTLE: battling.battles,
}


def offered(table: GameTable, seat: int, actions: tuple[Action, ...]) -> list[Act]:
    acts: list[Act] = []
    for action in actions:
        acts += _STANDARD[action](table, seat)
        for card in table.boards[seat].cards:
            for kind in card.gives:
                if kind.action is action:
                    acts += kind.offers(table, seat)
    return acts


def any_standard(table: GameTable, seat: int, actions: tuple[Action, ...]) -> bool:
    return any(next(iter(_STANDARD[action](table, seat)), None) for action in actions)
