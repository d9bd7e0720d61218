"""The list of games, and where each describes itself to the layers that serve every game.

An entry names its parts as `module:attribute`, and a part is imported only when it is needed. So
no shared layer imports a game, and the command line starts without loading any.

A game from another package joins the list by naming its `GameEntry` as an entry point in the group
`takujo.games`. Every process in which that package is installed then knows the game.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import asdict

from takujo.core.protocol import AnyGame, Bot

if TYPE_CHECKING:  # `takujo --help` imports this module, and needs no match.
    from takujo.core.match import AnyMatch

ENTRY_POINT_GROUP = "takujo.games"

Columns = dict[str, str | int | None]
OptionsCheck = Callable[[Any], None]
Facts = dict[str, Any]
"""Part of a row of the table of events, by column. Any other key goes into its `details`."""


class Traits(Struct, frozen=True):
    """What simulating and hosting need to know of a game, beyond its rules."""

    bots: Mapping[str, Bot] = {}
    """The built-in bots by their ids. Every game also has the bot `random`."""
    bot_check: Callable[[str, Any], OptionsCheck | None] = lambda bot, options: None
    """For a bot and a game's options, a function that raises if the bot cannot play with them.

    That function may be slow, so there is none for options that are known to suit the bot.
    """
    row_columns: Callable[[AnyMatch], Columns] = lambda match: {}
    """Extra columns for a simulation's rows, with the same keys at every moment of a match."""
    seat_columns: Callable[[AnyMatch, int], Columns] = lambda match, seat: {}
    """The same for one seat. A row has them for each bot, with its number after each key."""
    event_facts: Callable[[AnyMatch], Iterable[list[Facts]]] = lambda match: (
        [asdict(event)] for event in match.events
    )
    """For each of a match's events, its rows in the table of events. By default, its fields."""
    setting: Callable[[AnyMatch, int | None], Facts] = lambda match, seat: {}
    """What all of a seat's rows in that table share, or all the rows that have no seat."""
    turn_order: Callable[[AnyMatch, int], int] = lambda match, seat: seat
    """Of the seats at one screen that may all move, the one with the least value goes first."""
    has_solo_score: bool = False
    """One person can play it alone, for a score that is worth comparing."""
    has_odds: bool = False
    """It has battles, whose odds its pages may give."""
    is_calculator: bool = False
    """It works something out beside a real table, and has no secret to keep or score to guard."""


class GameEntry(Struct, frozen=True):
    """Where the parts of one game are. Only the rules are compulsory."""

    name: str
    """The same as the `name` of its rules."""
    rules: str
    """An object that implements `takujo.core.protocol.Game`."""
    words: str = ""
    """A module that registers the game's types with `takujo.text.words` when it is imported."""
    traits: str = ""
    """Its `Traits`."""

    pages: str = ""
    """Its subclass of `takujo.web.shared.game_pages.GamePages`. By default, only the JSON API."""

    screen: str = ""
    """Its subclass of `takujo.cli.terminal.screen.Screen`. By default, that plain screen."""
    commands: str = ""
    """Its `GameCommands`. By default, `play` and `simulate` with a flag for each option."""


_ROBO = GameEntry(
    "robo",
    rules="takujo.robo:GAME",
    words="takujo.text.robo",
    traits="takujo.robo.traits:TRAITS",
    pages="takujo.web.robo.pages:RoboPages",
    screen="takujo.cli.robo.screen:RoboScreen",
    commands="takujo.cli.robo.commands:COMMANDS",
)
_ARCS = GameEntry(
    "arcs",
    rules="takujo.arcs:GAME",
    words="takujo.text.arcs",
    traits="takujo.arcs.traits:TRAITS",
    pages="takujo.web.arcs.game.pages:ArcsPages",
    screen="takujo.cli.arcs.screen:ArcsScreen",
    commands="takujo.cli.arcs.commands:COMMANDS",
)
_ARCS_BATTLE = GameEntry(
    "arcs-battle",
    rules="takujo.arcs:BATTLE",
    words="takujo.text.arcs",
    traits="takujo.arcs.traits:BATTLE_TRAITS",
    pages="takujo.web.arcs.lone.pages:BattlePages",
    screen="takujo.cli.arcs.battle_screen:BattleScreen",
    commands="takujo.cli.arcs.commands:BATTLE_COMMANDS",
)
BUILT_IN = {entry.name: entry for entry in (_ROBO, _ARCS, _ARCS_BATTLE)}


@cache
def installed() -> Mapping[str, GameEntry]:
    """Every game by its name, the built-in ones first. No other game can take their names."""
    from importlib.metadata import entry_points  # Slow to import, and many commands need none.

    others = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP)]
    return BUILT_IN | {entry.name: entry for entry in others if entry.name not in BUILT_IN}


def entry_of(name: str) -> GameEntry:
    """A game that is not listed, because a program made its match directly, has no parts."""
    return BUILT_IN.get(name) or installed().get(name) or GameEntry(name, rules="")


def all_rules() -> list[AnyGame]:
    return [resolve_name(entry.rules) for entry in installed().values()]


@cache
def traits_of(name: str) -> Traits:
    place = entry_of(name).traits
    return resolve_name(place) if place else Traits()


@cache
def register_words() -> None:
    """Have every game register its words, so that anything of any game can be put in words."""
    for entry in installed().values():
        if entry.words:
            resolve_name(entry.words)
