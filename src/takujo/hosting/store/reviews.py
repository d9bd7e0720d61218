"""The reviews of finished games. They take long to make, and can always be made again."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec

from takujo.hosting.store.transactions import Transactions

T = TypeVar("T")


class ReviewStore:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def of(self, id: str, kind: type[T]) -> T | None:
        """A table's review, unless it is damaged or was stored in another shape."""
        return (await self.of_all([id], kind)).get(id)

    async def of_all(self, ids: Sequence[str], kind: type[T]) -> dict[str, T]:
        query = (
            "SELECT table_id, CAST(review AS BLOB) FROM reviews"
            " WHERE table_id IN (SELECT value FROM json_each(:ids))"
        )
        found = {}
        for id, stored in await self._transactions.rows(query, ids=json.dumps(ids)):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                found[id] = msgspec.json.decode(stored, type=kind)
        return found

    async def keep(self, id: str, review: object) -> None:
        """Nothing is kept for a table that has been deleted meanwhile."""
        statement = "INSERT OR REPLACE INTO reviews SELECT id, :review FROM tables WHERE id = :id"
        await self._transactions.rows(statement, id=id, review=msgspec.json.encode(review).decode())
