"""Each browser's decks, and its drafts of decks. Each is JSON that only its game's pages can read.

A draft goes by the name of the deck that it changes. That of a new deck has an empty name.
"""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.hosting.problems import KeptDeckProblem
from takujo.hosting.store.database import readable
from takujo.hosting.store.transactions import Transactions

T = TypeVar("T")

LONGEST_NAME = 60
MOST_DECKS = 50
"""For each browser. One that has more from before there was a limit keeps them."""

_DELETE_DRAFT = "DELETE FROM deck_drafts WHERE owner = :owner AND name = :name"
_MAKE_USUAL = (
    "UPDATE decks SET is_usual = (name = :name)"
    " WHERE owner = :owner AND is_usual IS NOT (name = :name)"
)


class SavedDeck(Struct, frozen=True):
    name: str
    content: bytes
    is_usual: bool
    """The browser's new games use it unless another is chosen."""
    is_name_damaged: bool


class DeckStore:
    """Each method takes the `owner`: the identity of a browser."""

    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def add(self, owner: str, name: str, content: str) -> None:
        """A deck with this name that is already there stays as it is."""
        await self._transactions.alone(lambda connection: _add(connection, owner, name, content))

    async def make_usual(self, owner: str, name: str) -> None:
        """With an empty name, none of this browser's decks is its usual one."""
        await self._transactions.rows(_MAKE_USUAL, owner=owner, name=name)

    async def delete(self, owner: str, name: str) -> None:
        """Names are compared as they are shown, so that even a damaged one can be deleted."""

        def delete(connection: sqlite3.Connection) -> None:
            rows = connection.execute("SELECT rowid, name FROM decks WHERE owner = ?", [owner])
            named = [[row] for row, stored in rows if readable(stored) == name]
            connection.executemany("DELETE FROM decks WHERE rowid = ?", named)
            if named:
                connection.execute(_DELETE_DRAFT, {"owner": owner, "name": name})

        await self._transactions.alone(delete)

    async def of(self, owner: str) -> list[SavedDeck]:
        """This browser's decks, the latest first."""
        query = (
            "SELECT name, CAST(deck AS BLOB), is_usual IS 1 FROM decks"
            " WHERE owner = :owner ORDER BY rowid DESC"
        )
        return [
            SavedDeck(readable(name), content or b"", bool(is_usual), not isinstance(name, str))
            for name, content, is_usual in await self._transactions.rows(query, owner=owner)
        ]

    async def drafts(self, owner: str) -> dict[str, bytes]:
        return await self._transactions.alone(lambda connection: _drafts(connection, owner))

    async def revise_draft(
        self, owner: str, name: str, revise: Callable[[bytes | None], tuple[str, T]]
    ) -> T:
        """`revise` is given the draft, if there is one. It returns the new one, and a result."""

        def work(connection: sqlite3.Connection) -> T:
            draft, result = revise(_drafts(connection, owner).get(name))
            statement = "INSERT OR REPLACE INTO deck_drafts (owner, name, draft) VALUES (?, ?, ?)"
            connection.execute(statement, [owner, name, draft])
            return result

        return await self._transactions.alone(work)

    async def discard_draft(self, owner: str, name: str) -> None:
        await self._transactions.rows(_DELETE_DRAFT, owner=owner, name=name)

    async def finish_draft(self, owner: str, draft: str, name: str, content: str) -> None:
        """The draft becomes the usual deck, under this name, in place of any that it changed."""

        def work(connection: sqlite3.Connection) -> None:
            query = "SELECT 1 FROM decks WHERE owner = ? AND name = ? AND deck IS NOT ?"
            if name != draft and connection.execute(query, [owner, name, content]).fetchone():
                raise TakujoError(KeptDeckProblem.NAME_TAKEN, name=name)
            update = "UPDATE OR REPLACE decks SET name = ?, deck = ? WHERE owner = ? AND name = ?"
            if not connection.execute(update, [name, content, owner, draft]).rowcount:
                _add(connection, owner, name, content)
            connection.execute(_MAKE_USUAL, {"owner": owner, "name": name})
            connection.execute(_DELETE_DRAFT, {"owner": owner, "name": draft})

        await self._transactions.alone(work)


def _add(connection: sqlite3.Connection, owner: str, name: str, content: str) -> None:
    statement = "INSERT OR IGNORE INTO decks VALUES (?, ?, ?, 0)"
    is_new = connection.execute(statement, [owner, name, content]).rowcount
    count = connection.execute("SELECT count(*) FROM decks WHERE owner = ?", [owner])
    if is_new and count.fetchone()[0] > MOST_DECKS:
        raise TakujoError(KeptDeckProblem.TOO_MANY, most=MOST_DECKS)


def _drafts(connection: sqlite3.Connection, owner: str) -> dict[str, bytes]:
    query = "SELECT name, CAST(draft AS BLOB) FROM deck_drafts WHERE owner = ?"
    return {readable(name): draft or b"" for name, draft in connection.execute(query, [owner])}
