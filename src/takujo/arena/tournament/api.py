"""`takujo.tournament`."""

import logging
from collections.abc import Generator, Iterable
from typing import Any

from rich.console import Console
from rich.progress import track

from takujo.arena.run_settings import seated_options
from takujo.arena.seated_bot import BotFailure
from takujo.arena.tournament.entrants import Bots
from takujo.arena.tournament.games import Played
from takujo.arena.tournament.run import Listener, Settings, chosen_players, hold
from takujo.arena.tournament.standings import Standings
from takujo.core.documents import plain
from takujo.core.match import game_named
from takujo.files import StrPath
from takujo.games import all_rules
from takujo.text.language import _

_log = logging.getLogger("takujo")


def tournament(
    game: str,
    bots: Bots,
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int | None = None,
    until_clear: bool = False,
    margin: int | None = None,
    move_seconds: float | None = None,
    out: StrPath | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
    **options: Any,
) -> Standings:
    """Rate bots against each other, as `takujo tournament` does with flags of the same names.

    A bot is a built-in one's name, `"module:Name"`, a function or a class. In a dict, the keys name
    them. `options` are the game's own, such as `leaders="all"`. Bots play in other processes, and
    one that fails loses that game: see the result's `failures`.
    """
    rules = game_named(game, all_rules())
    chosen = seated_options(rules, plain(options), chosen_players(rules, players, "players"))
    settings = Settings(games, seed, out, jobs, scheduler, move_seconds, until_clear, margin)
    have_failed: set[str] = set()

    def log_first_failure(bot: str, failure: BotFailure, number: int) -> None:
        if bot not in have_failed:
            have_failed.add(bot)
            what = _("Game {number}: {failure}")
            _log.warning(what.format(number=number, failure=failure.worded(bot)))

    def with_bar(played: Iterable[Played], count: int) -> Generator[Played, None, None]:
        console = Console(stderr=True)
        hidden = not (progress and (console.is_terminal or console.is_jupyter))
        yield from track(
            played, _("Playing"), count, console=console, transient=True, disable=hidden
        )

    return hold(rules, chosen, bots, settings, Listener(_log.warning, log_first_failure, with_bar))
