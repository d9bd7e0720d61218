"""The days whose deal a browser has begun, so that deleting the game gives no second first try."""

from datetime import date, timedelta
from sqlite3 import Connection

from takujo.hosting.store.transactions import Transactions

_KEPT_FOR = timedelta(days=3)
"""By then the day is over in every time zone."""


class DayStore:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def was_begun(self, owner: str, day: date) -> bool:
        query = "SELECT 1 FROM days_begun WHERE owner = :owner AND day = :day"
        return bool(await self._transactions.rows(query, owner=owner, day=str(day)))

    async def note_begun(self, owner: str, day: date) -> None:
        def insert(connection: Connection) -> None:
            connection.execute("DELETE FROM days_begun WHERE day < ?", [str(day - _KEPT_FOR)])
            connection.execute("INSERT OR IGNORE INTO days_begun VALUES (?, ?)", [owner, str(day)])

        await self._transactions.alone(insert)
