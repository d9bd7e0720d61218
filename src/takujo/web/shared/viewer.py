"""Who is looking at a page, and so whose secrets it may show.

On a player's own device, that is the player. Where people pass one screen around, it is nobody
until someone asks for their hand, by following a link with a hand key. The key fits only until
any of those people moves. A page passes the key on in its links and forms, but never puts it in
the browser's address, so a reload, Back and a second tab all find the hand covered.
"""

from functools import cached_property
from zlib import crc32

from takujo.hosting import seating
from takujo.hosting.hosted_game import HostedGame
from takujo.web.shared.request import AppRequest

HAND_KEY = "hand"
"""The name of the hand key in a query."""

Undo = tuple[int, str, bool]
"""A seat, its stamp, and whether it has a move to take back."""


class Viewer:
    """Hold the table's lock while using it. A page that `is_public` opens no hand at one screen."""

    def __init__(self, request: AppRequest, table: HostedGame, *, is_public: bool = False) -> None:
        self._request, self._table = request, table
        self.own_seats = table.seats_played(request.credentials)
        self.mover = seating.next_to_play(table.match, self.own_seats)
        """Which of this browser's own seats is to move, if any is."""
        self.is_passed_around, self.seat = (
            table.is_passed_around,
            table.seat_seen(request.credentials),
        )
        if self.is_passed_around:
            shown = "" if is_public else request.state.get(HAND_KEY, request.query_text(HAND_KEY))
            self.seat = next(
                (s for s in self.own_seats if shown and shown == self._key_of(s)), None
            )

    @property
    def is_covered(self) -> bool:
        return self.is_passed_around and self.seat is None and not self._table.match.result

    @property
    def may_move(self) -> bool:
        return self.seat is not None and self.seat == self.mover

    @property
    def mover_goes_on(self) -> bool:
        """Whether the one to move is also the last of these people to have moved."""
        return self.mover == seating.last_to_move(self._table.match, self.own_seats)

    @property
    def hand_key(self) -> str:
        """The key that keeps the viewer's hand open. It is empty where none is needed."""
        return self._key_of(self.seat)

    def with_hand(self, address: str, seat: int | None = None) -> str:
        """The address with this seat's hand open; by default, with the one that is open now."""
        key = self.hand_key if seat is None else self._key_of(seat)
        return f"{address}{'&' if '?' in address else '?'}{HAND_KEY}={key}" if key else address

    def open_hand_of(self, seat: int | None) -> str:
        """A move makes the old key stale. Answer it with this seat's hand open, or with none."""
        key = self._request.state[HAND_KEY] = self._key_of(seat)
        return key

    def undo(self, seat: int | None) -> Undo | None:
        """What the Undo button posts. It takes back only the move of whoever is looking."""
        if seat is None or seat not in self.own_seats or self._table.is_final:
            return None
        if self._table.settings.lesson:
            return None
        return seat, seating.stamp(self._table.match, seat), self._table.can_undo(seat)

    def _key_of(self, seat: int | None) -> str:
        if seat is None or not self.is_passed_around:
            return ""
        return f"{seat + 1}-{self._fingerprint}"

    @cached_property
    def _fingerprint(self) -> str:
        """A short text that changes whenever anyone at this screen moves."""
        stamps = " ".join(seating.stamp(self._table.match, each) for each in self.own_seats)
        return f"{crc32(stamps.encode()):x}"
