"""Robo Rescue: Origins and Arcs, exactly by their rules. Unofficial."""

from importlib import import_module
from typing import TYPE_CHECKING

from takujo.core.errors import IllegalMove, TakujoError

if TYPE_CHECKING:
    from takujo import arcs, robo
    from takujo.arena.seated_bot import bot_move
    from takujo.arena.tournament.api import tournament
    from takujo.core.match import Match
    from takujo.core.protocol import Chance, Decision, Finished, Waiting
    from takujo.event_table.rows import event_rows
    from takujo.files import load, replay, save
    from takujo.text.arcs.reasons import reason
else:
    # Imported on first use, so that the command line starts without loading the games.
    _HOMES = {
        "Match": "core.match",
        "event_rows": "event_table.rows",
        "reason": "text.arcs.reasons",
        "bot_move": "arena.seated_bot",
        "tournament": "arena.tournament.api",
        **dict.fromkeys(("Chance", "Decision", "Finished", "Waiting"), "core.protocol"),
        **dict.fromkeys(("load", "replay", "save"), "files"),
    }

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            return getattr(import_module(f"takujo.{_HOMES[name]}"), name)
        if name in __all__:
            return import_module(f"takujo.{name}")
        raise AttributeError(f"module 'takujo' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Chance",
    "Decision",
    "Finished",
    "IllegalMove",
    "Match",
    "TakujoError",
    "Waiting",
    "arcs",
    "bot_move",
    "event_rows",
    "load",
    "reason",
    "replay",
    "robo",
    "save",
    "tournament",
]
