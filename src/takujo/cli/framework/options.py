"""Flags and arguments that several commands share.

A help text is marked with `N_` and translated when it is shown. Numbers and files arrive as text,
so that mistakes in them are refused in the user's language.
"""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict
from typer import Argument, Option

from takujo.arena.run_settings import seated_options
from takujo.core.documents import check_range, whole_number
from takujo.core.errors import N_, TakujoError
from takujo.core.protocol import AnyGame


def text_flag(metavar: str, help_text: str) -> Any:
    return Option(metavar=metavar, help=help_text)


AsJson = Annotated[bool, Option("--json", help=N_("Print JSON and nothing else."))]
Seed = Annotated[str | None, text_flag("N", N_("The same seed gives the same cards and dice."))]
Save = Annotated[
    str | None, text_flag("FILE", N_("Keep the record in this new file, not in your data folder."))
]
Out = Annotated[
    str | None,
    text_flag(
        "FILE",
        N_("After a battle, write the new position here, as TOML or, for a .json name, JSON."),
    ),
]
PositionFile = Annotated[
    str | None, Argument(metavar="POSITION", help=N_("A position file, in TOML or JSON."))
]
RecordFile = Annotated[str, Argument(metavar="FILE", help=N_("A record."))]


def number_in_range(text: str | None, flag: str, least: int, most: int) -> int | None:
    """The number that was typed for a flag, if one was."""
    if (number := whole_number(text, flag)) is not None:
        check_range(number, least, most, flag)
    return number


class GameFlags(Struct, dict=True):
    """A game's options as flags. A subclass has an annotated field for each flag."""

    @property
    def notices(self) -> Sequence[str]:
        """What the user should be told about these options before play."""
        return ()

    def options(self, game: AnyGame, players: int, players_flag: str) -> Any:
        """The options for this many seats. An error in that number blames `players_flag`."""
        return checked_options(game, asdict(self), players, players_flag)


def checked_options(game: AnyGame, values: dict[str, Any], players: int, players_flag: str) -> Any:
    """The options with these values, once the rules accept them. An error names its flag."""
    try:
        return seated_options(game, values, players)
    except TakujoError as error:
        flag = error.key and flag_of(error.key)
        error.key = players_flag if error.key == "players" else flag
        raise


def flag_of(key: str) -> str:
    return "--" + key.replace("_", "-")
