"""A game as a row of named values, and back. Games, seats and bots count from 1 in a row."""

import json
import re
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, Self

from msgspec.structs import replace

from takujo.arena.bots import is_own
from takujo.arena.own_bots import FullText
from takujo.arena.seated_bot import BotFailure
from takujo.arena.simulation import GameResult, Simulation
from takujo.core import documents
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.match import Match
from takujo.core.problems import DocumentProblem
from takujo.core.typed import cell_number, fold

Row = Mapping[str, Any]

_SEED = re.compile(r"seed=(-?\d{1,100}) ")


class RowProblem(Problem):
    OTHER_RUN = N_(
        "This file holds the run '{theirs}', not '{ours}'. Repeat its options, or name a new file."
    )
    OTHER_BOT = N_(
        "This file holds games of '{theirs}', not '{ours}'. Repeat its --seats, or name a new file."
    )
    OUT_OF_ORDER = N_(
        "Game {expected} belongs here, not '{found}'. Sort the rows by game, or delete them from "
        "here on to have them played again."
    )
    BAD_SHARE = N_("'{value}' is not this bot's share of the win.")


def seed_in(row: Row) -> int | None:
    """The seed of the run that wrote this row."""
    found = _SEED.match(fold(str(row["run"])))
    return int(found[1]) if found else None


class Rows:
    """The rows of one run."""

    def __init__(self, simulation: Simulation, code: str) -> None:
        self.simulation, self.code = simulation, code
        self.run = description(simulation)
        self._bot_numbers = range(1, len(simulation.bots) + 1)
        own_columns = simulation.columns_of(Match(simulation.game, simulation.options, seed=0), 0)
        self.columns = list(self.row(0, GameResult((), (), 0, own_columns)))

    def with_seed(self, seed: int) -> Self:
        return type(self)(replace(self.simulation, seed=seed), self.code)

    def row(self, index: int, game: GameResult) -> Row:
        row: dict[str, Any] = {"game": index + 1, "seed": self.simulation.seed_of(index)}
        for given, seat in enumerate(self.simulation.seats_in(index)):
            row[f"bot_{given + 1}"] = self.simulation.bots[given]
            row[f"seat_{given + 1}"] = seat + 1
            row[f"score_{given + 1}"] = game.scores[given] if game.scores else None
            row[f"win_{given + 1}"] = rounded_share(game.win_shares[given]) if game.scores else None
        return row | {
            **game.columns,
            "decisions": game.decisions,
            "failed_bot": None if game.failed_bot is None else game.failed_bot + 1,
            "error": error_cell(game.failure),
            "code": self.code,
            "run": self.run,
        }

    def game(self, index: int, row: Row) -> GameResult:
        """As much of the game as statistics need. The row must be this run's, and in its place."""
        for key, ours in zip(self._bot_numbers, self.simulation.bots, strict=True):
            theirs = str(row[f"bot_{key}"]).strip()
            if (theirs if is_own(ours) else fold(theirs)) != ours:
                raise TakujoError(RowProblem.OTHER_BOT, theirs=theirs, ours=ours)
        check_place(row, self.run, index)
        decisions = whole_number_in(row, "decisions")
        if row["failed_bot"] not in (None, ""):
            failed = whole_number_in(row, "failed_bot")
            documents.check_range(failed, 1, len(self._bot_numbers), "failed_bot")
            failure = BotFailure(self.simulation.seats_in(index)[failed - 1], str(row["error"]))
            return GameResult((), (), decisions, failed_bot=failed - 1, failure=failure)
        scores = tuple(whole_number_in(row, f"score_{place}") for place in self._bot_numbers)
        return GameResult(scores, shares_in(row, len(scores)), decisions)


def check_place(row: Row, run: str, index: int) -> None:
    """Refuse a row that is not this game of this run."""
    if fold(theirs := str(row["run"])) != run:
        raise TakujoError(RowProblem.OTHER_RUN, theirs=FullText(theirs), ours=FullText(run))
    if whole_number_in(row, "game") != index + 1:
        raise TakujoError(RowProblem.OUT_OF_ORDER, expected=index + 1, found=row["game"])


def shares_in(row: Row, count: int) -> tuple[float, ...]:
    """Each exact share of the win, although the file has the shares rounded."""
    written = {f"win_{place}": _share(row, f"win_{place}") for place in range(1, count + 1)}
    whole = 1 / max(1, sum(map(bool, written.values())))
    for key, share in written.items():
        if share and not abs(share - whole) < 0.01:
            raise TakujoError(RowProblem.BAD_SHARE, value=str(row[key])).at(key=key)
    return tuple(whole if share else 0.0 for share in written.values())


def error_cell(failure: BotFailure | None) -> str | None:
    return re.sub(r"\W", "_", failure.error)[:80] if failure else None


def description(simulation: Simulation) -> str:
    """The run's seed, game and options as one text. A spreadsheet would round a seed left alone."""
    parts = [f"seed={simulation.seed}", simulation.game.name]
    for key, value in sorted(documents.plain(simulation.options).items()):
        if isinstance(value, dict | list | tuple):
            value = blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=6).hexdigest()
        if key != "players":
            parts.append(f"{key}={value}".lower())
    return " ".join(parts)


def rounded_share(share: float) -> float:
    return int(share) if share.is_integer() else round(share, 6)


def whole_number_in(row: Row, key: str) -> int:
    if (found := cell_number(str(row[key]))) is None:
        raise TakujoError(DocumentProblem.NEEDS_NUMBER, value=str(row[key])).at(key=key)
    return found


def _share(row: Row, key: str) -> float:
    try:
        return float(str(row[key]).replace(",", "."))
    except ValueError:
        raise TakujoError(RowProblem.BAD_SHARE, value=str(row[key])).at(key=key) from None
