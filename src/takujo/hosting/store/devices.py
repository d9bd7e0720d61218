"""Which browsers share their games. A browser that has joined no other is its own owner."""

import secrets
import time
from sqlite3 import Connection

from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.hosting.problems import DeviceProblem
from takujo.hosting.store.transactions import Transactions

MOST_DEVICES = 10
LINK_HOURS = 24


class Device(Struct, frozen=True):
    id: str
    owner: str
    name: str
    """It is empty for a device that was not joined by a link."""
    joined: float


class Devices:
    """They are all kept in memory too, because every request asks for its owner."""

    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._all = _read(transactions.connection)

    def owner_of(self, device: str) -> str:
        return self._all[device].owner if device in self._all else device

    def of(self, owner: str) -> list[str]:
        return [device.id for device in self.listed(owner)] or [owner]

    def listed(self, owner: str) -> list[Device]:
        """The earliest first. An owner who has never made a link has none."""
        return [device for device in self._all.values() if device.owner == owner]

    async def link_of(self, owner: str) -> str:
        """The token of this owner's link. It is empty if none is open."""
        query = "SELECT token FROM device_links WHERE owner = :owner AND made > :since"
        rows = await self._transactions.rows(query, owner=owner, since=_oldest_link())
        return str(rows[0][0]) if rows else ""

    async def has_link(self, token: str) -> bool:
        return bool(await self._transactions.alone(lambda reader: _maker_of(reader, token)))

    async def open_link(self, owner: str) -> None:
        """It replaces this owner's earlier link."""

        def insert(connection: Connection) -> None:
            connection.execute("DELETE FROM device_links WHERE made <= ?", [_oldest_link()])
            link = [owner, secrets.token_urlsafe(24), time.time()]
            connection.execute("INSERT OR REPLACE INTO device_links VALUES (?, ?, ?)", link)

        await self._transactions.alone(insert)

    async def close_link(self, owner: str) -> None:
        await self._transactions.rows("DELETE FROM device_links WHERE owner = :owner", owner=owner)

    async def join(self, device: str, name: str, token: str) -> None:
        """Use up a link. The device, and those joined to it, bring their own games along."""
        newcomer = self.owner_of(device)

        def merge(connection: Connection) -> dict[str, Device]:
            if not (owner := _maker_of(connection, token)):
                raise TakujoError(DeviceProblem.BAD_LINK)
            if owner == newcomer:
                raise TakujoError(DeviceProblem.OWN_LINK)
            if len(self.of(owner) + self.of(newcomer)) > MOST_DEVICES:
                raise TakujoError(DeviceProblem.TOO_MANY, most=MOST_DEVICES)
            for each in (owner, newcomer):
                if not self.listed(each):
                    row = [each, each, "", time.time()]
                    connection.execute("INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?)", row)
            _hand_over(connection, {"old": newcomer, "new": owner})
            named = [name, time.time(), device]
            connection.execute("UPDATE devices SET name = ?, joined = ? WHERE id = ?", named)
            return _read(connection)

        self._all = await self._transactions.alone(merge)

    async def remove(self, owner: str, device: str) -> None:
        """The device begins anew with no games. Every token that it may have seen stops working."""

        def cut_off(connection: Connection) -> dict[str, Device]:
            own = [row[0] for row in connection.execute(_DEVICES_OF, [owner])]
            if device in own and len(own) > 1:
                new_owner = [secrets.token_hex(32), device]
                connection.execute(
                    "UPDATE devices SET owner = ?, name = '' WHERE id = ?", new_owner
                )
                connection.execute("DELETE FROM device_links WHERE owner = ?", [owner])
                connection.execute(_NEW_REVISIONS, {"old": owner})
                tokens = "UPDATE holders SET token = lower(hex(randomblob(24))) WHERE owner = ?"
                connection.execute(tokens, [owner])
            return _read(connection)

        self._all = await self._transactions.alone(cut_off)


_DEVICES_OF = "SELECT id FROM devices WHERE owner = ?"
# So that a table in memory cannot write its old holders back.
_NEW_REVISIONS = (
    "UPDATE tables SET revision = revision + 1"
    " WHERE owner = :old OR id IN (SELECT table_id FROM holders WHERE owner = :old)"
)


def _hand_over(connection: Connection, owners: dict[str, str]) -> None:
    """Give all that the `old` owner has to the `new` one."""
    shared = (
        "SELECT 1 FROM holders JOIN tables ON id = table_id"
        " WHERE holders.owner = :old AND NOT is_over"
        " AND table_id IN (SELECT table_id FROM holders WHERE owner = :new)"
    )
    if connection.execute(shared, owners).fetchone():
        raise TakujoError(DeviceProblem.RIVALS)
    for statement in (
        _NEW_REVISIONS,
        "DELETE FROM device_links WHERE owner IN (:old, :new)",
        # A table's settings name those who have left a seat, and those who ask for one.
        "UPDATE tables SET settings = replace(settings, :old, :new), revision = revision + 1"
        " WHERE owner = '' AND instr(settings, :old)",
        "DELETE FROM decks"
        " WHERE owner = :old AND deck IN (SELECT deck FROM decks WHERE owner = :new)",
        # A draft goes by its deck's name. Where the names clash, it gives way.
        "UPDATE OR IGNORE deck_drafts SET owner = :new WHERE owner = :old"
        " AND (name = '' OR name IN (SELECT name FROM decks WHERE owner = :old))"
        " AND name NOT IN (SELECT name FROM decks WHERE owner = :new)",
        "DELETE FROM deck_drafts WHERE owner = :old",
        "UPDATE decks SET name = name || ' (' || rowid || ')'"
        " WHERE owner = :old AND name IN (SELECT name FROM decks WHERE owner = :new)",
        "UPDATE decks SET is_usual = 0"
        " WHERE owner = :old AND EXISTS (SELECT 1 FROM decks WHERE owner = :new AND is_usual)",
        # Of two copies of a drill, the one that was answered last stays.
        "DELETE FROM drills WHERE owner = :new AND answered <"
        " (SELECT answered FROM drills AS other WHERE owner = :old AND id = drills.id)",
        *(
            statement
            for table in ("drills", "days_begun")
            for statement in (
                f"UPDATE OR IGNORE {table} SET owner = :new WHERE owner = :old",
                f"DELETE FROM {table} WHERE owner = :old",
            )
        ),
        *(
            f"UPDATE OR IGNORE {table} SET owner = :new WHERE owner = :old"
            for table in ("tables", "holders", "decks", "devices", "seat_wishes", "notices")
        ),
    ):
        connection.execute(statement, owners)


def _maker_of(connection: Connection, token: str) -> str:
    query = "SELECT owner FROM device_links WHERE token = ? AND made > ?"
    row = connection.execute(query, [token, _oldest_link()]).fetchone()
    return str(row[0]) if row else ""


def _oldest_link() -> float:
    return time.time() - LINK_HOURS * 3600


def _read(connection: Connection) -> dict[str, Device]:
    rows = connection.execute("SELECT id, owner, name, joined FROM devices ORDER BY joined")
    return {row[0]: Device(*row) for row in rows}
