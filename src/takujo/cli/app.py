"""The tree of commands: those that serve any game, and those that each game adds."""

from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from typing import Any

from takujo import games
from takujo.cli.framework.tree import GameCommands, Group, LazyCommand, Members
from takujo.core.errors import N_
from takujo.text.language import _

COMPLETION_VARIABLE = "_TAKUJO_COMPLETE"
"""Set by a shell that asks for the words that could come next."""


def default_commands(name: str) -> GameCommands:
    """The commands of the game with this name, with a flag for each of its options."""

    def made_by(maker: str) -> Callable[[], Any]:
        place = f"takujo.cli.commands.defaults:{maker}"
        return lambda: resolve_name(place)(resolve_name(games.entry_of(name).rules))

    play, simulate = _("Play {game}."), _("Have bots play many games of {game}.")
    rate = _("Rate bots of {game} against each other.")
    return GameCommands(
        LazyCommand(made_by("play_module"), play.format(game=name)),
        LazyCommand(made_by("simulate_module"), simulate.format(game=name)),
        tournament=LazyCommand(made_by("tournament_module"), rate.format(game=name)),
    )


def _commands_of(entry: games.GameEntry) -> GameCommands:
    if not entry.commands:
        return default_commands(entry.name)
    own: GameCommands = resolve_name(entry.commands)
    if own.simulate and not own.tournament:
        return own._replace(tournament=default_commands(entry.name).tournament)
    return own


def _added_by(entries: Iterable[games.GameEntry], field: str) -> Members:
    """By each game's name, this field of its `GameCommands`."""
    commands = {entry.name: _commands_of(entry) for entry in entries}
    return {name: added for name, each in commands.items() if (added := getattr(each, field))}


def _built_in(field: str) -> Members:
    return _added_by(games.BUILT_IN.values(), field)


def _installed(field: str) -> Callable[[], Members]:
    return lambda: _added_by(games.installed().values(), field)


def _shared(module: str, summary: str) -> LazyCommand:
    return LazyCommand(f"takujo.cli.commands.{module}", summary)


ROOT = Group(
    N_("Robo Rescue: Origins and Arcs, exactly by their rules. Takujo is unofficial."),
    "takujo\ntakujo play robo",
    {
        "serve": _shared("serve", N_("Open the table in your browser.")),
        "backup": _shared("backup", N_("Copy a server's database, even while it runs.")),
        "play": Group(
            N_("Play a game in the terminal."),
            "takujo play robo",
            _built_in("play"),
            _installed("play"),
        ),
        "resume": _shared("resume", N_("Go on with a saved game or battle.")),
        "replay": _shared("replay", N_("Check a record and show its play.")),
        "simulate": Group(
            N_("Have bots play many games."),
            "takujo simulate robo --seats greedy,expert",
            _built_in("simulate"),
            _installed("simulate"),
        ),
        "tournament": Group(
            N_("Rate bots against each other."),
            "takujo tournament robo --bots random,greedy",
            _built_in("tournament"),
            _installed("tournament"),
        ),
        "events": _shared("events", N_("Turn records into one table of their events.")),
        **_built_in("tools"),
        "completion": _shared(
            "completion", N_("Print the script that lets your shell complete commands.")
        ),
    },
    _installed("tools"),
)
