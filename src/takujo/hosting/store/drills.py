"""Each browser's drills, and when they come back. Only a game's pages can read a `puzzle`."""

import time
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from takujo.hosting.store.transactions import Transactions

MOST_DRILLS = 1000
"""For each browser. Beyond it the earliest go, starting with those that would never come back."""
WAITS = (10 * 60, 24 * 3600, 7 * 24 * 3600)
"""The seconds until a missed drill comes back, by how often it has since been right in a row."""

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Moment = Annotated[float, Meta(ge=0, lt=2**34)]


class SavedDrill(Struct, frozen=True, array_like=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
    """The same position has the same id, so that it is never there twice."""
    theme: Annotated[str, Meta(max_length=40)]
    puzzle: str
    table_id: str | None = None
    """The game in which its owner went wrong, if it comes from one. It goes with that game."""
    due: Moment | None = 0
    """From when it is asked. None once it is learned."""
    tries: Count = 0
    misses: Count = 0
    """A mistake in the game that it comes from is one of these, but no try."""
    run: Count = 0
    """The right answers since the last miss."""
    answer: Annotated[str, Meta(max_length=200)] = ""
    answered: Moment = 0

    @property
    def is_due(self) -> bool:
        return self.due is not None and self.due <= time.time()

    def after(self, answer: str, is_right: bool) -> "SavedDrill":
        now, run = time.time(), self.run + 1 if is_right else 0
        misses = self.misses + (not is_right)
        due = now + WAITS[run] if misses and run < len(WAITS) else None
        tries = self.tries + 1
        return replace(
            self, due=due, tries=tries, misses=misses, run=run, answer=answer, answered=now
        )


_COLUMNS = ", ".join(SavedDrill.__struct_fields__)
_ADD = (
    f"INSERT INTO drills (owner, {_COLUMNS}) SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
    " WHERE ?5 ISNULL OR ?5 IN (SELECT id FROM tables)"
    " ON CONFLICT (owner, id) DO UPDATE SET (due, tries, misses, run, answer, answered)"
    " = (?6, ?7, ?8, ?9, ?10, ?11) WHERE excluded.answered > answered"
)
_TRIM = (
    "DELETE FROM drills WHERE rowid IN (SELECT rowid FROM drills WHERE owner = ?"
    " ORDER BY due ISNULL, rowid DESC LIMIT -1 OFFSET ?)"
)


class DrillStore:
    """Each method takes the `owner`: the identity of a browser."""

    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def of(self, owner: str, id: str | None = None) -> list[SavedDrill]:
        """All of them or the one with this id, the earliest due first, without damaged ones."""
        query = (
            f"SELECT {_COLUMNS} FROM drills WHERE owner = :owner AND (:id ISNULL OR id = :id)"
            " ORDER BY due NULLS LAST, rowid"
        )
        drills = []
        for row in await self._transactions.rows(query, owner=owner, id=id):
            with suppress(msgspec.ValidationError):
                drills.append(msgspec.convert(row, SavedDrill))
        return drills

    async def add(self, owner: str, drills: Sequence[SavedDrill]) -> int:
        """How many were news. Of two copies, the one that was answered last counts."""

        def insert(connection: Connection) -> int:
            added = connection.executemany(_ADD, [(owner, *astuple(d)) for d in drills]).rowcount
            connection.execute(_TRIM, [owner, MOST_DRILLS])
            return added

        return await self._transactions.alone(insert) if drills else 0

    async def note_answer(self, owner: str, drill: SavedDrill, answer: str, is_right: bool) -> None:
        """Nothing changes if the drill has been answered since it was read, as in another tab."""
        statement = (
            "UPDATE drills SET (due, tries, misses, run, answer, answered)"
            " = (:due, :tries, :misses, :run, :answer, :answered)"
            " WHERE owner = :owner AND id = :id AND tries = :tries - 1"
        )
        values = msgspec.structs.asdict(drill.after(answer, is_right))
        await self._transactions.rows(statement, owner=owner, **values)

    async def delete(self, owner: str, id: str) -> None:
        statement = "DELETE FROM drills WHERE owner = :owner AND id = :id"
        await self._transactions.rows(statement, owner=owner, id=id)
