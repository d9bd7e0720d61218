"""`play`, `simulate` and `tournament` for a game that brings no commands of its own."""

from types import SimpleNamespace
from typing import Annotated, Any

from msgspec import defstruct
from msgspec.structs import fields
from typer import Option

from takujo.cli.commands import simulate, tournament
from takujo.cli.commands.play import play_command
from takujo.cli.framework.options import GameFlags, text_flag
from takujo.core.errors import N_
from takujo.core.protocol import AnyGame
from takujo.text.language import _


def play_module(game: AnyGame) -> SimpleNamespace:
    seats = text_flag("me,random", N_("Who plays: 'me' for each person here, or a bot."))
    players = text_flag("N", N_("The number of people."))
    default_seats = ",".join(["me", *_random_bots(game)[1:]])
    return SimpleNamespace(
        run=play_command(game, _game_flags(game), seats, players, default_seats),
        DETAILS=N_("The game is saved after every move. By default, you play against random bots."),
        EXAMPLES=[f"takujo play {game.name}"],
    )


def simulate_module(game: AnyGame) -> SimpleNamespace:
    seats = text_flag("A,B", N_("The bots. By default, random ones."))
    return SimpleNamespace(
        run=simulate.simulate_command(game, _game_flags(game), seats, ",".join(_random_bots(game))),
        DETAILS=simulate.DETAILS,
        EXAMPLES=[f"takujo simulate {game.name} --games 100"],
    )


def tournament_module(game: AnyGame) -> SimpleNamespace:
    bots = text_flag("A,B", N_("Two or more bots: the game's, or your own module:Name."))
    return SimpleNamespace(
        run=tournament.tournament_command(game, _game_flags(game), bots),
        DETAILS=tournament.DETAILS,
        EXAMPLES=[f"takujo tournament {game.name} --bots my_bot:MyBot,random"],
    )


def _random_bots(game: AnyGame) -> list[str]:
    return ["random"] * game.seats(game.options_type())


def _game_flags(game: AnyGame) -> Any:
    """A flag for each of the game's options but `players`, which follows from the seats."""
    flags: list[Any] = []
    for field in fields(game.options_type):
        text = _("By default, {value}.").format(value=field.default)
        if field.type is bool:
            flags.append((field.name, Annotated[bool | None, Option(help=text)], None))
        elif field.name != "players":
            option = text_flag("N" if field.type is int else "VALUE", text)
            flags.append((field.name, Annotated[str | None, option], None))
    return defstruct("Flags", flags, bases=(GameFlags,))
