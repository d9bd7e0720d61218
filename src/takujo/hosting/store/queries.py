"""Reading and writing tables in the database: each as its record, with who holds its seats.

A row is checked as it is read. One that is damaged is marked so, and harms no other.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch
from takujo.games import installed, traits_of
from takujo.hosting import seating
from takujo.hosting.store import database
from takujo.hosting.store.database import readable
from takujo.hosting.store.days import DayStore
from takujo.hosting.store.decks import DeckStore
from takujo.hosting.store.devices import Devices
from takujo.hosting.store.drills import DrillStore
from takujo.hosting.store.remarks import RemarkStore
from takujo.hosting.store.reviews import ReviewStore
from takujo.hosting.store.saved import (
    Captions,
    ListedGame,
    SavedGame,
    SeatHolder,
    Settings,
    Summary,
)
from takujo.hosting.store.transactions import FileTransactions, Transactions, Work
from takujo.workers import in_thread

_ID = r"\A[\w-]+\Z"


class _Row(Struct, array_like=True):
    """What an undamaged row of the SQL table `tables` holds."""

    id: Annotated[str, Meta(pattern=_ID)]
    owner: str
    game: str
    settings: str
    revision: Annotated[int, Meta(ge=0, lt=2**53)]
    updated: Annotated[float, Meta(ge=0, lt=2**34)]
    is_over: Annotated[int, Meta(ge=0, le=1)]
    solo_score: int | None
    record: str


_COLUMNS = ", ".join(_Row.__struct_fields__)
_HOLDER_COLUMNS = ", ".join(SeatHolder.__struct_fields__)
_HolderRow = tuple[int, str, str, float, int, float | None]
_OWNS_OR_SITS_AT = (
    "rowid IN (SELECT rowid FROM tables WHERE owner = :owner UNION SELECT tables.rowid"
    " FROM holders JOIN tables ON id = table_id WHERE holders.owner = :owner)"
)
_WAITING_SINCE = (
    "(SELECT waiting_since FROM holders WHERE table_id = id AND holders.owner = :owner)"
)
_IS_CALCULATOR = "(owner != '' AND game IN (SELECT value FROM json_each(:calculators)))"
_GRANT_WISHES = (
    "DELETE FROM seat_wishes"
    " WHERE table_id = :id AND owner IN (SELECT owner FROM holders WHERE table_id = :id)"
)
_ROWID_PREFIX = "row."
"""A row whose id is damaged is given a stand-in id: this prefix and its rowid."""


class Store:
    """The database of a server, or of the pocket edition. An `owner` is a browser's identity."""

    def __init__(self, transactions: Transactions) -> None:
        secret = transactions.connection.execute("SELECT secret FROM server").fetchone()[0]
        self.secret, self.transactions = readable(secret), transactions
        self.decks, self.devices = DeckStore(transactions), Devices(transactions)
        self.remarks, self.reviews = RemarkStore(transactions), ReviewStore(transactions)
        self.drills, self.days = DrillStore(transactions), DayStore(transactions)
        self.captions: Callable[[AnyMatch, bool], Captions] = lambda _match, _is_shared: {}
        """Words a match for its summary, given whether it is shared. The pages know how."""

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        return cls(FileTransactions(database.connect(folder / database.FILE_NAME)))

    def close(self) -> None:
        self.transactions.close()

    async def add(self, saved: SavedGame, match: AnyMatch) -> None:
        """A table with this id that is already there stays as it is."""
        values = self._columns(saved, match)

        def insert(connection: sqlite3.Connection) -> None:
            statement = (
                "INSERT OR IGNORE INTO tables VALUES (:id, :owner, :game, :settings, :revision,"
                " :updated, :is_over, :solo_score, :record, :summary, :bot_is_due, 0)"
            )
            if connection.execute(statement, values).rowcount:
                _write_holders(connection, saved)

        await self.transactions.alone(insert)

    async def update(
        self, before: SavedGame, saved: SavedGame, match: AnyMatch, also: Sequence[Work[None]] = ()
    ) -> bool:
        """Replace a table, or return False if another process has changed it since `before`.

        `also` is written in the same transaction, and only if the table is.
        """
        values = self._columns(saved, match) | {"before": before.revision}

        def replace(connection: sqlite3.Connection) -> bool:
            statement = (
                "UPDATE tables SET settings = :settings, revision = :revision, updated = :updated,"
                " is_over = :is_over, solo_score = :solo_score, record = :record,"
                " summary = :summary, bot_is_due = :bot_is_due"
                " WHERE id = :id AND revision = :before"
            )
            is_current = connection.execute(statement, values).rowcount > 0
            if is_current and saved.holders != before.holders:
                _write_holders(connection, saved)
                connection.execute(_GRANT_WISHES, {"id": saved.id})
            for work in also if is_current else ():
                work(connection)
            return is_current

        return await self.transactions.together(replace)

    async def table(self, id: str) -> SavedGame | None:
        found = await self._saved(_has_id(id), id=id)
        return next((saved for saved in found if saved.id == id), None)

    async def tables(
        self,
        owner: str,
        *,
        are_over: bool | None = None,
        are_calculators: bool | None = None,
        most: int,
        skip: int = 0,
    ) -> list[SavedGame]:
        """The tables that this browser owns or sits at. None filters nothing.

        Those that wait for its move come first, by how long they have waited, and then the latest.
        """
        kinds = {"(is_over IS 1)": are_over, _IS_CALCULATOR: are_calculators}
        tests = [f"{test} = {int(wanted)}" for test, wanted in kinds.items() if wanted is not None]
        which = (
            " AND ".join([_OWNS_OR_SITS_AT, *tests])
            + f" ORDER BY {_WAITING_SINCE} NULLS LAST, updated DESC LIMIT :most OFFSET :skip"
        )
        calculators = json.dumps([name for name in installed() if traits_of(name).is_calculator])
        return await self._saved(which, calculators=calculators, owner=owner, most=most, skip=skip)

    async def longest_waiting(self, owner: str) -> str | None:
        """The id of the table that has waited longest for this browser's move."""
        query = (
            "SELECT table_id FROM holders WHERE owner = :owner AND waiting_since NOTNULL"
            " ORDER BY waiting_since LIMIT 1"
        )
        rows = await self.transactions.rows(query, owner=owner)
        return readable(rows[0][0]) if rows else None

    async def summaries(self, tables: Sequence[SavedGame]) -> dict[str, Summary]:
        """By id. One that is missing, damaged or not of the table as it is is left out."""
        query = (
            "SELECT id, CAST(summary AS BLOB) FROM tables"
            " WHERE id IN (SELECT value FROM json_each(:ids)) AND summary NOTNULL"
        )
        sums = {saved.id: _checksum(saved) for saved in tables if not saved.is_damaged}
        found = {}
        for id, stored in await self.transactions.rows(query, ids=json.dumps([*sums])):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                summary = msgspec.json.decode(stored, type=Summary)
                if summary.checksum == sums[id] and summary.game in installed():
                    found[id] = summary
        return found

    async def sum_up(self, saved: SavedGame, match: AnyMatch) -> Summary:
        """Make a missing summary, and keep it if the database can."""
        summary = self._summary(saved, match)
        statement = "UPDATE tables SET summary = :summary WHERE id = :id AND revision = :revision"
        with suppress(TakujoError):
            values = {"id": saved.id, "revision": saved.revision}
            await self.transactions.rows(statement, summary=_json(summary), **values)
        return summary

    async def set_wish(self, id: str, owner: str, wants_a_seat: bool) -> None:
        statement = (
            "INSERT OR IGNORE INTO seat_wishes VALUES (:id, :owner)"
            if wants_a_seat
            else "DELETE FROM seat_wishes WHERE table_id = :id AND owner = :owner"
        )
        await self.transactions.rows(statement, id=id, owner=owner)

    async def wished_for(self, owner: str) -> list[SavedGame]:
        """The unfinished tables at which this browser waits for a seat."""
        wished = "id IN (SELECT table_id FROM seat_wishes WHERE seat_wishes.owner = :owner)"
        which = (
            f"{wished} AND NOT is_over AND NOT {_OWNS_OR_SITS_AT} ORDER BY updated DESC LIMIT 20"
        )
        return await self._saved(which, owner=owner)

    async def table_with(self, owner: str, record: str) -> SavedGame | None:
        """A table of this browser's that has exactly this record."""
        found = await self._saved(
            f"{_OWNS_OR_SITS_AT} AND record = :record", owner=owner, record=record
        )
        return next((saved for saved in found if not saved.is_damaged), None)

    async def has_finished(self, owner: str, game: str) -> bool:
        query = (
            f"SELECT 1 FROM tables WHERE {_OWNS_OR_SITS_AT} AND is_over AND game = :game LIMIT 1"
        )
        return bool(await self.transactions.rows(query, owner=owner, game=game))

    async def raw_record(self, id: str, owner: str) -> bytes | None:
        """The record of a table that this browser owns or sits at, byte for byte."""
        query = (
            f"SELECT CAST(record AS BLOB) FROM tables WHERE {_has_id(id)} AND {_OWNS_OR_SITS_AT}"
        )
        rows = await self.transactions.rows(query, id=id, owner=owner)
        return (rows[0][0] or b"") if rows else None

    async def delete(self, id: str) -> None:
        await self.transactions.rows("DELETE FROM tables WHERE id = :id", id=id)

    async def delete_if_unchanged(self, saved: SavedGame) -> bool:
        statement = "DELETE FROM tables WHERE id = :id AND revision = :revision RETURNING 1"
        return bool(await self.transactions.rows(statement, id=saved.id, revision=saved.revision))

    async def leave(self, id: str, owner: str) -> bool:
        """Take a table off this browser's list without reading it. False if it was not there.

        The table goes too, unless someone else sits at it.
        """

        def remove(connection: sqlite3.Connection) -> bool:
            query = f"SELECT rowid FROM tables WHERE {_has_id(id)} AND {_OWNS_OR_SITS_AT}"
            if not (row := connection.execute(query, {"id": id, "owner": owner}).fetchone()):
                return False
            seats = "holders WHERE table_id = (SELECT id FROM tables WHERE rowid = :row)"
            values = {"row": row[0], "owner": owner}
            connection.execute(f"DELETE FROM {seats} AND owner = :owner", values)
            is_empty = f"NOT EXISTS (SELECT 1 FROM {seats})"
            connection.execute(f"DELETE FROM tables WHERE rowid = :row AND {is_empty}", values)
            return True

        return await self.transactions.alone(remove)

    async def own_games(self, owner: str, game: str) -> list[ListedGame]:
        """This browser's undamaged tables of one game, but for shared ones, the earliest first."""
        rows = await self.transactions.rows(
            f"SELECT rowid, {_COLUMNS} FROM tables"
            " WHERE owner = :owner AND game = :game ORDER BY updated",
            owner=owner,
            game=game,
        )
        return await in_thread(_listed, rows)

    async def _saved(self, which: str, **values: object) -> list[SavedGame]:
        def read(connection: sqlite3.Connection) -> list[SavedGame]:
            query = f"SELECT rowid, {_COLUMNS} FROM tables WHERE {which}"
            rows = connection.execute(query, values).fetchall()
            return [_saved_game(row, _holders(connection, row[1])) for row in rows]

        return await self.transactions.alone(read)

    def _columns(self, saved: SavedGame, match: AnyMatch) -> dict[str, object]:
        is_over = match.result is not None or saved.settings.company.is_ended
        return msgspec.structs.asdict(saved) | {
            "game": match.game.name,
            "settings": _json(saved.settings),
            "is_over": is_over,
            "solo_score": _solo_score(match),
            "summary": _json(self._summary(saved, match)),
            "bot_is_due": not is_over and seating.bot_to_move(match) is not None,
        }

    def _summary(self, saved: SavedGame, match: AnyMatch) -> Summary:
        return Summary(
            _checksum(saved),
            match.game.name,
            self.captions(match, saved.settings.is_shared),
            has_result=match.result is not None,
            has_free_seat=bool({*seating.people(match)} - {each.seat for each in saved.holders}),
        )


def _has_id(id: str) -> str:
    """The SQL condition that finds the row with this id, which is to be bound as `:id`."""
    by_number = f"rowid = substr(:id, {len(_ROWID_PREFIX) + 1})"
    return by_number if id.startswith(_ROWID_PREFIX) else "id = :id"


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _checksum(saved: SavedGame) -> int:
    return crc32(f"{saved.record}{[holder.seat for holder in saved.holders]}".encode())


def _solo_score(match: AnyMatch) -> int | None:
    """The score of a finished solo game, provided that one person has made every move."""
    if not (match.result and len(match.players) == 1 and traits_of(match.game.name).has_solo_score):
        return None
    first, *others = set(match.movers(0))
    return None if others or first.bot else match.result.scores[0]


def _write_holders(connection: sqlite3.Connection, saved: SavedGame) -> None:
    connection.execute("DELETE FROM holders WHERE table_id = ?", [saved.id])
    rows = [(saved.id, *msgspec.structs.astuple(each)) for each in saved.holders]
    connection.executemany("INSERT INTO holders VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def _holders(connection: sqlite3.Connection, id: object) -> list[Any]:
    query = f"SELECT {_HOLDER_COLUMNS} FROM holders WHERE table_id = ? ORDER BY rowid"
    return connection.execute(query, [id]).fetchall()


def _saved_game(values: tuple[Any, ...], seats: list[Any]) -> SavedGame:
    """What a row and its seats hold. If any value is not as Takujo wrote it, it is damaged."""
    number, id, owner, *_others = values
    with suppress(msgspec.DecodeError):
        row = msgspec.convert(values[1:], _Row)
        settings = msgspec.json.decode(row.settings, type=Settings)
        holders = tuple(SeatHolder(*msgspec.convert(seat, _HolderRow)) for seat in seats)
        if settings.is_shared != bool(owner):
            return SavedGame(id, owner, settings, row.record, holders, row.revision, row.updated)
    id = id if isinstance(id, str) and re.fullmatch(_ID, id) else f"{_ROWID_PREFIX}{number}"
    return SavedGame(id, readable(owner), Settings(is_shared=not owner), "", is_damaged=True)


def _listed(rows: list[Any]) -> list[ListedGame]:
    games = (ListedGame(_saved_game(row, []), row[-3] == 1, row[-2]) for row in rows)
    return [game for game in games if not game.saved.is_damaged]
