"""A tournament from start to end, as both the command and the Python function hold it."""

from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from time import perf_counter
from typing import Any

from msgspec import Struct

from takujo.arena.bots import checks_of, is_own
from takujo.arena.cluster import Cluster, connected
from takujo.arena.row_file import RowFile
from takujo.arena.run_settings import (
    DEFAULT_GAMES,
    Given,
    chosen_count,
    chosen_games,
    chosen_jobs,
    chosen_seed,
)
from takujo.arena.seated_bot import BotFailure
from takujo.arena.tournament.entrants import Bots, Entrant, entrants_of
from takujo.arena.tournament.games import Played, Tournament, code_of
from takujo.arena.tournament.ratings import estimate
from takujo.arena.tournament.rows import TournamentRows
from takujo.arena.tournament.sandbox import Sandbox
from takujo.arena.tournament.sequential import SequentialTest
from takujo.arena.tournament.standings import Failure, Standings, pairs_of, ratings_of, verdict_of
from takujo.arena.tournament.tally import Tally
from takujo.arena.tournament.workers import play_here, play_on
from takujo.core.errors import N_, Problem, TakujoError, located
from takujo.core.protocol import AnyGame
from takujo.core.record import PLAYER_LIMIT
from takujo.core.typed import fold
from takujo.files import StrPath
from takujo.text.language import _

_FAILURES_KEPT = 10
"""Of each bot."""
DEFAULT_GAMES_UNTIL_CLEAR = 10_000
DEFAULT_MOVE_SECONDS, LEAST_MOVE_SECONDS, MOST_MOVE_SECONDS = 30, 0.001, 86_400
DEFAULT_MARGIN, MOST_MARGIN = 30, 400


class TournamentProblem(Problem):
    TOO_FEW_GAMES = N_("It takes {least} games or more for all these bots to play.")
    NEEDS_TWO_BOTS = N_("Only a tournament of two bots can stop when the answer is clear.")
    MARGIN_ALONE = N_("A margin is only for a tournament that stops when the answer is clear.")
    BAD_SECONDS = N_("This must be a number of seconds from {least} to {most}, not '{value}'.")


class Settings(Struct, frozen=True):
    """As the user gave them: a number may be text. An error names the field as its key."""

    games: Given = None
    seed: Given = None
    out: StrPath | None = None
    jobs: Given = None
    scheduler: str | None = None
    move_seconds: float | str | None = None
    until_clear: bool = False
    margin: Given = None


class Listener(Struct, frozen=True):
    """Whoever started the tournament, and is told how it goes."""

    notice: Callable[[str], None]
    failure: Callable[[str, BotFailure, int], None]
    """Takes the bot as its record names it, and the game's number."""
    progress: Callable[[Iterable[Played], int], Generator[Played, None, None]]
    """Passes on the games, of which there are at most so many."""


def chosen_players(game: AnyGame, given: Given, key: str) -> int:
    """By default two, unless the game is always, or by default, for more."""
    usual = 2
    with suppress(TypeError):  # Its options have no default.
        usual = max(usual, game.seats(game.options_type()))
    return chosen_count(given, key, PLAYER_LIMIT, usual)


def hold(
    game: AnyGame, options: Any, bots: Bots, settings: Settings, listener: Listener
) -> Standings:
    tournament = _tournament(game, options, bots, settings)
    test = _test(tournament, settings)
    games = _games(tournament, settings)
    jobs = chosen_jobs(settings.jobs, "jobs")
    with ExitStack() as cleanup:
        run = _Run(tournament, test, listener, cleanup)
        run.prepare(settings)
        resumed, start = run.done, perf_counter()
        run.play(games, jobs)
    return run.standings(resumed, perf_counter() - start)


class _Run:
    def __init__(
        self,
        tournament: Tournament,
        test: SequentialTest | None,
        listener: Listener,
        cleanup: ExitStack,
    ) -> None:
        self._tournament, self._test = tournament, test
        self._listener, self._cleanup = listener, cleanup
        self._tally, self.done = Tally(tournament.schedule), 0
        self._box = cleanup.enter_context(closing(Sandbox()))
        with located(key="bots"):
            self._code = code_of(tournament, self._box)
        self._failures: list[Failure] = []
        self._cluster: Cluster | None = None
        self._file: RowFile[TournamentRows] | None = None

    def prepare(self, settings: Settings) -> None:
        if settings.scheduler is not None:
            self._box.close()
            with located(key="scheduler"):
                self._cluster = self._cleanup.enter_context(connected(settings.scheduler))
            if not self._cluster.threads():
                self._listener.notice(_("The cluster has no workers yet. Waiting for one."))
        if settings.out is not None:
            rows = TournamentRows(self._tournament, self._code.label)
            self._file = file = RowFile(settings.out, rows, adopts_seed=settings.seed is None)
            self._cleanup.callback(file.close)
            for game in file.earlier_games():
                self._count(game)
            self._tournament = file.rows.tournament
            for remark in file.remarks():
                self._listener.notice(remark)

    def play(self, games: int, jobs: int) -> None:
        if self._is_decided or not (numbers := range(self.done, games)):
            return
        played = (
            play_on(self._cluster, self._tournament, self._code, numbers)
            if self._cluster
            else play_here(self._tournament, numbers, min(jobs, len(numbers)), self._box)
        )
        with closing(played), closing(self._listener.progress(played, len(numbers))) as shown:
            for game in shown:
                # A failure is reported before its row is written, so that no kill can hide it.
                if game.failure and game.failed_bot is not None:
                    self._report(self._tournament.entrants[game.failed_bot], game.failure)
                if self._file:
                    self._file.add(game)
                self._count(game)
                if self._is_decided:
                    return

    def standings(self, resumed: int, seconds: float) -> Standings:
        tournament, tally, names = self._tournament, self._tally, self._tournament.names
        estimates, schedule = estimate(tally), tournament.schedule
        return Standings(
            tournament.game.name,
            schedule.seats,
            tally.games,
            tally.deals,
            tournament.seed,
            resumed,
            seconds,
            ratings_of(names, tally, estimates),
            pairs_of(names, tally, estimates),
            verdict_of(names, self._test, schedule.games_per_deal) if self._test else None,
            self._failures,
        )

    @property
    def _is_decided(self) -> bool:
        return bool(self._test and self._test.finding)

    def _report(self, entrant: Entrant, failure: BotFailure) -> None:
        name, number = entrant.name, self.done + 1
        self._listener.failure(entrant.bot, failure, number)
        if sum(each.bot == name for each in self._failures) < _FAILURES_KEPT:
            about = failure.seat, failure.error, failure.worded(name)
            self._failures.append(Failure(number, name, *about, failure.trace, failure.record))

    def _count(self, game: Played) -> None:
        self.done += 1
        if (ahead := self._tally.add(game)) is not None and self._test:
            self._test.add(ahead[0, 1])


def _tournament(game: AnyGame, options: Any, bots: Bots, settings: Settings) -> Tournament:
    with located(key="bots"):
        entrants = entrants_of(game, bots)
    built_in = [each.bot for each in entrants if not (each.pickled or is_own(each.bot))]
    for check in checks_of(game, options, built_in):
        check(options)
    seed = chosen_seed(settings.seed, "seed")
    return Tournament(game, options, entrants, seed, _move_seconds(settings), Path.cwd())


def _move_seconds(settings: Settings) -> float:
    given = DEFAULT_MOVE_SECONDS if settings.move_seconds is None else settings.move_seconds
    with suppress(ValueError):
        if LEAST_MOVE_SECONDS <= (seconds := float(fold(str(given)))) <= MOST_MOVE_SECONDS:
            return seconds
    facts = {"least": LEAST_MOVE_SECONDS, "most": MOST_MOVE_SECONDS, "value": str(given)}
    raise TakujoError(TournamentProblem.BAD_SECONDS, **facts).at(key="move_seconds")


def _test(tournament: Tournament, settings: Settings) -> SequentialTest | None:
    if not settings.until_clear:
        if settings.margin is not None:
            raise TakujoError(TournamentProblem.MARGIN_ALONE).at(key="margin")
        return None
    if len(tournament.entrants) != 2:
        raise TakujoError(TournamentProblem.NEEDS_TWO_BOTS).at(key="until_clear")
    margin = chosen_count(settings.margin, "margin", MOST_MARGIN, DEFAULT_MARGIN)
    return SequentialTest(margin, tournament.schedule.deals_per_round)


def _games(tournament: Tournament, settings: Settings) -> int:
    usual = DEFAULT_GAMES_UNTIL_CLEAR if settings.until_clear else DEFAULT_GAMES
    schedule = tournament.schedule
    games = schedule.in_whole_deals(chosen_games(settings.games, "games", usual))
    if games < schedule.fewest_games:
        error = TakujoError(TournamentProblem.TOO_FEW_GAMES, least=schedule.fewest_games)
        raise error.at(key="games")
    return games
