"""A tournament's game as a row of named values, and back. All counts in a row are from 1."""

from hashlib import blake2b
from typing import Any, Self

from msgspec.structs import replace

from takujo.arena import rows
from takujo.arena.rows import Row, whole_number_in
from takujo.arena.seated_bot import BotFailure
from takujo.arena.tournament.games import Played, Thinking, Tournament
from takujo.core.documents import check_range
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.typed import fold

_LONGEST_LIST = 120
_THINKING = ("moves", "microseconds", "slowest")
_MOST_THINKING = 10**15


class SeatingProblem(Problem):
    OTHER_BOT = N_("'{ours}' had this seat, not '{theirs}'. Mend the row, or name a new file.")


class TournamentRows:
    def __init__(self, tournament: Tournament, code: str) -> None:
        self.tournament, self.code = tournament, code
        self.run = _description(tournament)
        self._seats = range(1, tournament.schedule.seats + 1)
        no_moves = [Thinking()] * len(self._seats)
        self.columns = list(
            self.row(0, tournament.outcome(0, tournament.new_match(0), no_moves, None))
        )

    def with_seed(self, seed: int) -> Self:
        return type(self)(replace(self.tournament, seed=seed), self.code)

    def row(self, index: int, game: Played) -> Row:
        deal = index // self.tournament.schedule.games_per_deal
        seed = self.tournament.table(index).seed_of(deal)
        row: dict[str, Any] = {"game": index + 1, "seed": seed, "deal": deal + 1}
        for seat, thinking in enumerate(game.thinking):
            values = {
                "bot": self.tournament.entrants[game.seating[seat]].name,
                "score": game.scores[seat] if game.scores else None,
                "win": rows.rounded_share(game.shares[seat]),
                "moves": thinking.moves,
                "microseconds": thinking.total,
                "slowest": thinking.slowest,
            }
            row |= {f"{key}_{seat + 1}": value for key, value in values.items()}
        return row | {
            **game.columns,
            "failed_seat": game.failure.seat + 1 if game.failure else None,
            "error": rows.error_cell(game.failure),
            "code": self.code,
            "run": self.run,
        }

    def game(self, index: int, row: Row) -> Played:
        """As much of the game as statistics need. The row must be this run's, and in its place."""
        rows.check_place(row, self.run, index)
        seating = self.tournament.seating(index)
        for seat, bot in zip(self._seats, seating, strict=True):
            theirs, ours = str(row[f"bot_{seat}"]), self.tournament.entrants[bot].name
            if fold(theirs) != fold(ours):
                error = TakujoError(SeatingProblem.OTHER_BOT, theirs=theirs, ours=ours)
                raise error.at(key=f"bot_{seat}")
        shares = rows.shares_in(row, len(seating))
        thinking = tuple(
            Thinking(*(_number(row, f"{key}_{seat}", 0, _MOST_THINKING) for key in _THINKING))
            for seat in self._seats
        )
        if row["failed_seat"] in (None, ""):
            scores = tuple(whole_number_in(row, f"score_{seat}") for seat in self._seats)
            return Played(seating, scores, shares, thinking)
        failure = BotFailure(_number(row, "failed_seat", 1, len(seating)) - 1, str(row["error"]))
        return Played(seating, (), shares, thinking, failure)


def _number(row: Row, key: str, least: int, most: int) -> int:
    check_range(number := whole_number_in(row, key), least, most, key)
    return number


def _description(tournament: Tournament) -> str:
    bots = "+".join(map(fold, tournament.names))
    if len(bots) > _LONGEST_LIST:
        bots = blake2b(bots.encode(), digest_size=6).hexdigest()
    own = f"players={tournament.schedule.seats} move_seconds={tournament.move_seconds:g}"
    return f"{rows.description(tournament.table(0))} bots={bots} {own} tournament"
