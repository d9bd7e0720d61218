"""A match at any of its earlier moments."""

from typing import Any
from weakref import WeakKeyDictionary

from takujo.core.match import AnyMatch
from takujo.core.protocol import Event, State
from takujo.core.record import Entry

_ENTRIES_A_CHECKPOINT = 16
_known: "WeakKeyDictionary[AnyMatch, Timeline]" = WeakKeyDictionary()


class Timeline:
    """A moment is a number of entries. It follows its match, through undo too."""

    def __init__(self, match: AnyMatch) -> None:
        self._checkpoints: list[State[Any]] = [match.opening()]
        self._events_by: list[int] = []
        self.entries: list[Entry] = []
        self.events: list[Event] = []

    @classmethod
    def of(cls, match: AnyMatch) -> "Timeline":
        timeline = _known.get(match) or _known.setdefault(match, cls(match))
        timeline._catch_up(match)
        return timeline

    @property
    def now(self) -> int:
        return len(self.entries)

    def events_by(self, moment: int) -> int:
        """How many events had happened, with any change of seat before the next entry."""
        return self._events_by[moment]

    def between(self, start: int, end: int) -> list[Event]:
        return self.events[self._events_by[start] : self._events_by[end]]

    def state_at(self, moment: int) -> State[Any]:
        checkpoint = moment // _ENTRIES_A_CHECKPOINT
        state = self._checkpoints[checkpoint].copy()
        for entry in self.entries[checkpoint * _ENTRIES_A_CHECKPOINT : moment]:
            entry.enact(state, None)
        return state

    def _catch_up(self, match: AnyMatch) -> None:
        shared = min(self.now, len(match.entries))
        while shared and self.entries[shared - 1] is not match.entries[shared - 1]:
            shared -= 1
        del self.entries[shared:]
        del self._checkpoints[shared // _ENTRIES_A_CHECKPOINT + 1 :]
        self.events, self._events_by = match.events, [*match.events_before, len(match.events)]
        if shared == len(match.entries):
            return
        state = self.state_at(shared)
        for entry in match.entries[shared:]:
            entry.enact(state, None)
            self.entries.append(entry)
            if self.now % _ENTRIES_A_CHECKPOINT == 0:
                self._checkpoints.append(state.copy())
