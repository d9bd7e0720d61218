"""What the database keeps: tables as their records, who holds their seats, and people's decks."""

import json
import sqlite3
import time
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from takujo import robo
from takujo.core import documents
from takujo.core.match import Match
from takujo.hosting import database
from takujo.hosting.traits import traits_of
from takujo.hosting.transactions import Transactions


class Settings(Struct, frozen=True, omit_defaults=True):
    """What a table needs beyond its record."""

    objective: str = ""
    """What the advisor aims for in a battle."""
    is_shared: bool = False
    hints: bool = True
    """Whether its pages suggest moves, from a bot or the coach."""
    rematch: str = ""
    """The table that follows this one."""
    odds: bool | None = None
    """Whether its pages give a battle's odds and advice. Unless it is given, it is as `hints`."""
    was_hinted: bool = False
    was_uploaded: bool = False
    """It began as a record, so anyone may have played it."""
    plan: str = ""
    """What the player chose in setting up a lone battle, as the query of an address."""

    def __post_init__(self) -> None:
        if self.odds is None:
            msgspec.structs.force_setattr(self, "odds", self.hints)


class Holder(Struct, frozen=True):
    """Who sits in a seat of a shared table."""

    seat: int
    token: str
    owner: str
    """Their browser, unless they sat down through the API."""


class Saved(Struct, frozen=True):
    id: str
    owner: str
    """Nobody owns a shared table."""
    settings: Settings
    record: str
    holders: tuple[Holder, ...] = ()
    revision: int = 0
    """How often it has changed."""
    updated: float = msgspec.field(default_factory=time.time)


class Score(Struct, frozen=True):
    table: str
    when: float
    points: int


_SAVED = "SELECT id, owner, settings, record, revision, updated FROM tables"
_THEIRS = (
    "id IN (SELECT id FROM tables WHERE owner = :owner"
    " UNION SELECT table_id FROM holders WHERE owner = :owner)"
)


class Store:
    def __init__(self, folder: Path) -> None:
        connection = database.connect(folder / database.FILE_NAME)
        self.secret: str = connection.execute("SELECT secret FROM server").fetchone()[0]
        self._transactions = Transactions(connection)

    def close(self) -> None:
        self._transactions.close()

    async def add(self, saved: Saved, match: Match[Any, Any]) -> None:
        """A table with this id that is already there stays as it is."""
        values = _columns(saved, match)

        def insert(connection: sqlite3.Connection) -> None:
            statement = (
                "INSERT OR IGNORE INTO tables VALUES (:id, :owner, :game, :settings, :revision,"
                " :updated, :is_over, :solo_score, :record)"
            )
            if connection.execute(statement, values).rowcount:
                _write_holders(connection, saved)

        await self._transactions.alone(insert)

    async def update(self, before: Saved, saved: Saved, match: Match[Any, Any]) -> bool:
        """False if another process has changed the table since `before`."""
        values = _columns(saved, match) | {"before": before.revision}

        def replace(connection: sqlite3.Connection) -> bool:
            statement = (
                "UPDATE tables SET settings = :settings, revision = :revision, updated = :updated,"
                " is_over = :is_over, solo_score = :solo_score, record = :record"
                " WHERE id = :id AND revision = :before"
            )
            is_current = connection.execute(statement, values).rowcount > 0
            if is_current and saved.holders != before.holders:
                _write_holders(connection, saved)
            return is_current

        return await self._transactions.together(replace)

    async def table(self, id: str) -> Saved | None:
        return next(iter(await self._saved("id = :id", id=id)), None)

    async def tables(self, owner: str, *, are_over: bool, most: int, skip: int = 0) -> list[Saved]:
        """Those that this browser owns or sits at, the latest first."""
        which = f"{_THEIRS} AND is_over = :are_over ORDER BY updated DESC LIMIT :most OFFSET :skip"
        return await self._saved(which, owner=owner, are_over=are_over, most=most, skip=skip)

    async def table_with(self, owner: str, record: str) -> Saved | None:
        which = f"{_THEIRS} AND record = :record"
        return next(iter(await self._saved(which, owner=owner, record=record)), None)

    async def has_finished(self, owner: str, game: str) -> bool:
        query = f"SELECT 1 FROM tables WHERE {_THEIRS} AND is_over AND game = :game LIMIT 1"
        return bool(await self._run(query, owner=owner, game=game))

    async def delete(self, id: str) -> None:
        await self._run("DELETE FROM tables WHERE id = :id", id=id)

    async def scores(self, owner: str) -> list[Score]:
        """Every finished solo game of Robo Rescue, the earliest first."""
        rows = await self._run(
            "SELECT id, updated, solo_score FROM tables"
            " WHERE owner = :owner AND is_over = 1 AND solo_score IS NOT NULL ORDER BY updated",
            owner=owner,
        )
        return [Score(*row) for row in rows]

    async def keep_deck(self, owner: str, name: str, deck: robo.Deck) -> None:
        statement = "INSERT OR IGNORE INTO decks VALUES (:owner, :name, :deck)"
        await self._run(statement, owner=owner, name=name, deck=json.dumps(documents.plain(deck)))

    async def forget_deck(self, owner: str, name: str) -> None:
        statement = "DELETE FROM decks WHERE owner = :owner AND name = :name"
        await self._run(statement, owner=owner, name=name)

    async def decks(self, owner: str) -> dict[str, robo.Deck]:
        """By name, the latest first."""
        query = "SELECT name, deck FROM decks WHERE owner = :owner ORDER BY rowid DESC"
        rows = await self._run(query, owner=owner)
        return {name: documents.build(documents.parse_json(text), robo.Deck) for name, text in rows}

    async def _saved(self, which: str, **values: object) -> list[Saved]:
        def read(connection: sqlite3.Connection) -> list[Saved]:
            rows = connection.execute(f"{_SAVED} WHERE {which}", values).fetchall()
            return [_with_holders(connection, *row) for row in rows]

        return await self._transactions.alone(read)

    async def _run(self, statement: str, **values: object) -> list[Any]:
        return await self._transactions.alone(lambda db: db.execute(statement, values).fetchall())


def _columns(saved: Saved, match: Match[Any, Any]) -> dict[str, object]:
    result = match.result
    is_alone = [player.bot for player in match.players] == [""]
    is_solo = is_alone and traits_of(match.game.name).has_solo_score
    return msgspec.structs.asdict(saved) | {
        "game": match.game.name,
        "settings": msgspec.json.encode(saved.settings).decode(),
        "is_over": result is not None,
        "solo_score": result.scores[0] if result and is_solo else None,
    }


def _write_holders(connection: sqlite3.Connection, saved: Saved) -> None:
    connection.execute("DELETE FROM holders WHERE table_id = ?", [saved.id])
    rows = [(saved.id, each.seat, each.token, each.owner) for each in saved.holders]
    connection.executemany("INSERT INTO holders VALUES (?, ?, ?, ?)", rows)


def _with_holders(
    connection: sqlite3.Connection, id: str, owner: str, settings: str, record: str, *progress: Any
) -> Saved:
    rows = connection.execute(
        "SELECT seat, token, owner FROM holders WHERE table_id = ? ORDER BY rowid", [id]
    )
    holders = tuple(Holder(*row) for row in rows)
    return Saved(
        id, owner, msgspec.json.decode(settings, type=Settings), record, holders, *progress
    )
