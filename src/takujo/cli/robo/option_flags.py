"""The options of a Robo Rescue game, as flags."""

from functools import cached_property
from typing import Annotated

from typer import Option

from takujo import files
from takujo.cli.framework.options import GameFlags
from takujo.core.errors import N_
from takujo.core.protocol import AnyGame
from takujo.robo import Deck, Options
from takujo.robo.deck_file import read_deck_file
from takujo.text.language import _
from takujo.text.robo.game import STAND_IN, deck_notices

_DECK = Option(
    metavar="FILE",
    envvar="TAKUJO_DECK",
    help=N_("Your own deck, as CSV. By default, the file that TAKUJO_DECK names, if it is set."),
)


class RoboFlags(GameFlags):
    advanced: Annotated[
        bool, Option("--advanced", help=N_("Empty areas are closed on turns 3 and 4."))
    ] = False
    deck: Annotated[str | None, _DECK] = None

    @cached_property
    def _chosen(self) -> tuple[Deck | None, list[str]]:
        return chosen_deck(self.deck)

    @property
    def own_deck(self) -> Deck | None:
        return self._chosen[0]

    @property
    def notices(self) -> list[str]:
        return self._chosen[1]

    def options(self, game: AnyGame, players: int, players_flag: str) -> Options:
        return Options(players, self.advanced, self.own_deck)


def chosen_deck(path: str | None) -> tuple[Deck | None, list[str]]:
    """The user's deck, or None for the stand-in, and what they should be told about it."""
    if path is None:
        return None, [_(STAND_IN)]
    with files.using(path):
        file = read_deck_file(files.read_bytes(path))
    return file.deck, deck_notices(file)
