"""One game of a tournament, played in a sandbox so that it has a result whatever the bots do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from takujo.arena.batches import ProcessProblem
from takujo.arena.bot_code import BotCode, SourceFile
from takujo.arena.own_bots import OwnBot
from takujo.arena.seated_bot import (
    ENDLESS,
    LONGEST_TRACE,
    OUT_OF_TIME,
    PROCESS_ENDED,
    BotFailure,
    SeatedBot,
)
from takujo.arena.simulation import Simulation, play_out
from takujo.arena.tournament import sandbox
from takujo.arena.tournament.entrants import Entrant
from takujo.arena.tournament.sandbox import Ended, Sandbox
from takujo.arena.tournament.sandboxed import Watch
from takujo.arena.tournament.schedule import Schedule, Table
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.match import AnyMatch, Match
from takujo.core.protocol import AnyGame, Move
from takujo.core.record import MOST_LINES, Player
from takujo.games import Columns

_MOST_ENTRIES = MOST_LINES // 2
"""Bots can stall with legal moves. Such a game is stopped while its record can still be read."""


class LoadingProblem(Problem):
    ENDED = N_("Loading '{bot}' ended the process ({how}).")
    TOO_SLOW = N_("Loading '{bot}' did not finish within {seconds} s.")


class Thinking(Struct, frozen=True):
    """The moves that one seat made, and their time in microseconds."""

    moves: int = 0
    total: int = 0
    slowest: int = 0

    def __add__(self, other: "Thinking") -> "Thinking":
        slowest = max(self.slowest, other.slowest)
        return Thinking(self.moves + other.moves, self.total + other.total, slowest)


class Played(Struct, frozen=True):
    """How one game went, seat by seat. A game that a bot cut short has no scores."""

    seating: Table
    scores: tuple[int, ...]
    shares: tuple[float, ...]
    thinking: tuple[Thinking, ...]
    failure: BotFailure | None = None
    columns: Columns = {}

    @property
    def failed_bot(self) -> int | None:
        return self.seating[self.failure.seat] if self.failure else None


class Tournament(Struct, frozen=True):
    """All that decides the games."""

    game: AnyGame
    options: Any
    entrants: tuple[Entrant, ...]
    seed: int
    move_seconds: float
    folder: Path
    """Where own bots are looked for first."""

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def schedule(self) -> Schedule:
        return Schedule(len(self.entrants), self.game.seats(self.options))

    def seating(self, number: int) -> Table:
        return self.schedule.seating(self.seed, number)

    def table(self, number: int) -> Simulation:
        """The simulation of the bots of this game, in their seats. It deals as this does."""
        bots = [self.entrants[bot].bot for bot in self.seating(number)]
        return Simulation(self.game, self.options, bots, self.seed)

    def new_match(self, number: int) -> AnyMatch:
        table = self.table(number)
        seed = table.seed_of(number // self.schedule.games_per_deal)
        players = [Player(bot=bot) for bot in table.bots]
        return Match(self.game, self.options, seed=seed, players=players)

    def outcome(
        self, number: int, match: AnyMatch, thinking: list[Thinking], failure: BotFailure | None
    ) -> Played:
        """A bot that fails loses in all its seats, and the other seats share the win."""
        seating, columns = self.seating(number), self.table(number).columns_of(match, 0)
        if match.result:
            scores, shares = match.result.scores, match.result.shares
        else:
            others = [failure is not None and bot != seating[failure.seat] for bot in seating]
            scores, shares = (), tuple(wins / max(1, sum(others)) for wins in others)
        return Played(seating, scores, shares, tuple(thinking), failure, columns)


def code_of(tournament: Tournament, box: Sandbox) -> BotCode:
    """Load every bot, which refuses one that could never play."""
    with _explaining_a_failed_load():
        return box.run(partial(_load_all, tournament))


def play(tournament: Tournament, box: Sandbox, number: int) -> Played:
    with _explaining_a_failed_load():
        try:
            return box.run(partial(_play, tournament, number))
        except Ended as ended:
            if not ended.notes or isinstance(ended.notes[-1], str):
                raise
            return _forfeit(tournament, number, ended)


@contextmanager
def _explaining_a_failed_load() -> Iterator[None]:
    try:
        yield
    except Ended as ended:
        if not ended.notes:
            raise TakujoError(ProcessProblem.DIED) from None
        problem = LoadingProblem.TOO_SLOW if ended.is_timeout else LoadingProblem.ENDED
        seconds = f"{sandbox.SECONDS_TO_START:g}"
        raise TakujoError(problem, bot=ended.notes[-1], how=ended.how, seconds=seconds) from None


def _forfeit(tournament: Tournament, number: int, ended: Ended) -> Played:
    """The game as far as it got, from the notes that its process left."""
    match = tournament.new_match(number)
    thinking = [Thinking()] * len(match.players)
    asked = [note for note in ended.notes if not isinstance(note, str)]
    for _seat, (mover, notation, micros) in asked[1:]:
        match.play(notation, mover)
        thinking[mover] += Thinking(1, micros, micros)
    seat, trace = asked[-1][0], ended.trace[:LONGEST_TRACE]
    failure = BotFailure(seat, PROCESS_ENDED, ended.how, None, trace, match.record())
    if ended.is_timeout:
        failure = replace(failure, error=OUT_OF_TIME, said=f"{tournament.move_seconds:g}")
    return tournament.outcome(number, match, thinking, failure)


# All below runs in the sandbox. The note before loading a bot is its name. The note before a move
# is the seat, with the seat, notation and time of the move before.


def _load(tournament: Tournament, entrant: Entrant, watch: Watch) -> OwnBot:
    watch.begin(entrant.name, sandbox.SECONDS_TO_START)
    return entrant.load(tournament.game, tournament.folder)


def _load_all(tournament: Tournament, watch: Watch) -> BotCode:
    for entrant in tournament.entrants:
        _load(tournament, entrant, watch)
    objects = [entrant for entrant in tournament.entrants if entrant.pickled]
    named = [entrant.bot for entrant in tournament.entrants if not entrant.pickled]
    code = BotCode.of(named, [entrant.module for entrant in objects])
    # A script's own bots are in no module that could be sent, but their text tells of a change.
    in_script = [
        SourceFile("", f"takujo-bot-{place}.txt", entrant.source.encode())
        for place, entrant in enumerate(objects)
        if entrant.module == "__main__"
    ]
    return replace(code, sources=(*code.sources, *in_script))


def _play(tournament: Tournament, number: int, watch: Watch) -> Played:
    match, clock = tournament.new_match(number), _Clock(watch, tournament.move_seconds)
    bots = [
        _TimedBot(_load(tournament, tournament.entrants[bot], watch), seat, clock)
        for seat, bot in enumerate(tournament.seating(number))
    ]
    failure = play_out(match, bots)
    return tournament.outcome(number, match, [bot.thinking for bot in bots], failure)


class _Clock(Struct):
    watch: Watch
    limit: float
    last_move: tuple[int, str, int] | None = None


class _TimedBot(SeatedBot):
    def __init__(self, bot: OwnBot, seat: int, clock: _Clock) -> None:
        super().__init__(bot, seat)
        self._clock, self.thinking = clock, Thinking()

    def try_move(self, match: AnyMatch) -> Move | BotFailure:
        if len(match.entries) >= _MOST_ENTRIES:
            busiest = max(range(len(match.players)), key=match.move_number)
            return BotFailure(busiest, ENDLESS, record=match.record())
        clock = self._clock
        clock.watch.begin((self._seat, clock.last_move), clock.limit)
        start = perf_counter()
        move = super().try_move(match)
        seconds = perf_counter() - start
        if isinstance(move, BotFailure):
            return move
        if seconds > clock.limit:
            return BotFailure(self._seat, OUT_OF_TIME, f"{clock.limit:g}", record=match.record())
        micros = round(seconds * 1e6)
        self.thinking += Thinking(1, micros, micros)
        clock.last_move = self._seat, str(move), micros
        return move
