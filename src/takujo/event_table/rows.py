"""A match's events as rows. Seats count from 1 in a row, as they do in a record."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from functools import cache
from typing import Any

from msgspec import json

from takujo.core.match import AnyMatch
from takujo.core.protocol import Event
from takujo.core.record import Player, SeatChanged
from takujo.games import Facts, all_rules, traits_of

Row = dict[str, Any]

RESULT = "result"
"""The name of the rows that end a finished game, one for each seat."""

_WHEN = ("chapter", "round", "turn", "battle")
_THINGS = ("kind", "card", "piece", "resource", "ambition", "system", "origin", "area")
COLUMNS = (
    *("record", "game", "players", "setup", "step", "entry", *_WHEN),
    *("event", "seat", "other_seat", *_THINGS, "amount", "details", "is_secret"),
    *("player", "bot", "turn_order", "leader", "score", "win"),
)
_NUMBERS = {*_WHEN, "amount", "turn_order"}
_TEXTS = {*_THINGS, "setup", "leader"}

_as_json = json.Encoder(enc_hook=str).encode


def event_rows(
    match: AnyMatch, *, record: str = "", secrets: bool = False, only: Container[str] | None = None
) -> Iterator[Row]:
    """The rows of `takujo events` for one match, as dicts. `record` fills the column of that name.

    While the match is unfinished, what only one seat has seen is left out, unless with `secrets`.
    """
    traits, players = traits_of(match.game.name), match.players_by_event()
    blank = dict.fromkeys(COLUMNS) | {"record": record or None, "game": match.game.name}
    blank |= {"players": len(match.players), "is_secret": False}
    seats = {
        seat: _filled(blank, traits.setting(match, seat)) | _standing(match, seat)
        for seat in (None, *range(len(match.players)))
    }

    def row(name: str, index: int, facts: Facts, at_table: tuple[Player, ...]) -> Row:
        seat = facts.get("seat")
        found = _filled(seats[seat], facts)
        found["event"], found["step"] = name, index + 1
        found["entry"] = bisect_right(match.events_before, index)
        if seat is not None:
            found["player"], found["bot"] = at_table[seat].name or None, at_table[seat].bot or None
        return found

    for index, (event, rows) in enumerate(
        zip(match.events, traits.event_facts(match), strict=True)
    ):
        name, is_secret = name_of(type(event)), not event.is_seen_by(None)
        if (only is not None and name not in only) or (is_secret and not (match.result or secrets)):
            continue
        if isinstance(event, SeatChanged):
            moment = {key: rows[0].get(key) for key in _WHEN}
            rows = [moment | {"seat": event.seat, "conceded": event.conceded}]
        for facts in rows or [{}]:
            found = row(name, index, facts, players[index])
            found["is_secret"] = is_secret
            yield found
    if match.result and (only is None or RESULT in only):
        for seat, score in enumerate(match.result.scores):
            yield row(RESULT, len(match.events), {"seat": seat, "amount": score}, match.players)


@cache
def name_of(kind: type[Event]) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()


def event_names() -> set[str]:
    """What the column `event` can hold, for every game that is installed."""
    all_rules()
    kinds, names = [Event], {RESULT}
    for kind in kinds:
        kinds += kind.__subclasses__()
        if not kind.__subclasses__():
            names.add(name_of(kind))
    return names


def _standing(match: AnyMatch, seat: int | None) -> Row:
    if seat is None or match.result is None:
        return {}
    return {"score": match.result.scores[seat], "win": match.result.shares[seat]}


def _filled(row: Row, facts: Facts) -> Row:
    """A copy with each fact in the column of its name, or else among the `details`."""
    cells, details = row.copy(), {}
    for key, fact in facts.items():
        if fact is None:
            continue
        if key in _NUMBERS and type(fact) is int:
            cells[key] = fact
        elif key in ("seat", "other_seat"):
            cells[key] = fact + 1
        elif key in _TEXTS:
            cells[key] = str(fact)
        else:
            details[key] = _plain(fact)
    if details:
        cells["details"] = _as_json(details).decode()
    return cells


def _plain(fact: object) -> object:
    """A thing that has a notation is written in it, and not by its fields."""
    if isinstance(fact, list | tuple):
        return list(map(_plain, fact))
    return fact if type(fact).__str__ is object.__str__ else str(fact)
