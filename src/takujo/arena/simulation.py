"""Many games between bots, of any game. Each depends only on the seed and its own number."""

from collections.abc import Generator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec import Struct

from takujo.arena import own_bots
from takujo.arena.batches import in_processes
from takujo.arena.bots import bots_of, is_own
from takujo.arena.seated_bot import BotFailure, SeatedBot
from takujo.core.match import AnyMatch, Match
from takujo.core.protocol import AnyGame, Waiting
from takujo.core.record import Player
from takujo.games import Columns, traits_of


class GameResult(Struct, frozen=True):
    """How one game went. Scores and shares are in the order of the bots given, not of the seats."""

    scores: tuple[int, ...]
    win_shares: tuple[float, ...]
    decisions: int
    columns: Columns = {}
    failed_bot: int | None = None
    """The index of the bot that cut the game short, if one did. Such a game has no scores."""
    failure: BotFailure | None = None
    record: str = ""
    """Empty unless the simulation keeps records."""


class Simulation(Struct, frozen=True):
    game: AnyGame
    options: Any
    bots: Sequence[str]
    seed: int
    folder: Path | None = None
    """Where own bots are looked for first, if not in the current folder."""
    keeps_records: bool = False

    def seed_of(self, number: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed}/{number}".encode(), digest_size=7).digest())

    def seats_in(self, number: int) -> list[int]:
        """Where each bot sits. Seats rotate from game to game."""
        return [(given + number) % len(self.bots) for given in range(len(self.bots))]

    def new_match(self, number: int) -> AnyMatch:
        seats = self.seats_in(number)
        players = [Player(bot=self.bots[seats.index(seat)]) for seat in range(len(seats))]
        return Match(self.game, self.options, seed=self.seed_of(number), players=players)

    def play(self, number: int) -> GameResult:
        seats, match = self.seats_in(number), self.new_match(number)
        failure = self._play_out(match)
        decisions = sum(map(match.move_number, seats))
        columns = self.columns_of(match, number)
        record = match.record() if self.keeps_records else ""
        if failure:
            failed_bot = seats.index(failure.seat)
            return GameResult((), (), decisions, columns, failed_bot, failure, record)
        assert match.result is not None
        scores = tuple(match.result.scores[seat] for seat in seats)
        shares = tuple(match.result.shares[seat] for seat in seats)
        return GameResult(scores, shares, decisions, columns, record=record)

    def columns_of(self, match: AnyMatch, number: int) -> Columns:
        """The game's own columns: those of the whole match, and then those of each bot."""
        traits = traits_of(self.game.name)
        return traits.row_columns(match) | {
            f"{key}_{given}": value
            for given, seat in enumerate(self.seats_in(number), start=1)
            for key, value in traits.seat_columns(match, seat).items()
        }

    def run(self, games: int, jobs: int, start: int = 0) -> Generator[GameResult, None, None]:
        """The games in order, as they finish."""
        return self.play_each(range(start, games), jobs)

    def play_each(self, numbers: Sequence[int], jobs: int) -> Generator[GameResult, None, None]:
        if min(jobs, len(numbers)) <= 1:
            yield from map(self.play, numbers)
        else:
            yield from in_processes(self.play, numbers, min(jobs, len(numbers)))

    def _play_out(self, match: AnyMatch) -> BotFailure | None:
        bots = [SeatedBot(self._bot(player.bot), seat) for seat, player in enumerate(match.players)]
        return play_out(match, bots)

    def _bot(self, name: str) -> own_bots.OwnBot:
        return own_bots.load(name, self.folder) if is_own(name) else bots_of(self.game)[name]


def play_out(match: AnyMatch, bots: Sequence[SeatedBot]) -> BotFailure | None:
    """Play to the end, or until one of the bots, which are in the order of the seats, fails."""
    while isinstance(match.pending, Waiting):
        # Seats that play side by side keep in step, so that none sees far ahead.
        seat = min((asked.seat for asked in match.pending.decisions), key=match.move_number)
        if isinstance(move := bots[seat].try_move(match), BotFailure):
            return move
        match.play(move, seat)
    return None
