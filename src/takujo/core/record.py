"""A game as text: a header, a line for each move and each outcome of chance, and `end`."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Any

from msgspec import Struct

from takujo.core import documents
from takujo.core.errors import TakujoError, located, printable
from takujo.core.problems import DocumentProblem, MatchProblem, RecordProblem
from takujo.core.protocol import Log, Move, Outcome, State
from takujo.core.typed import fold

FORMAT = 1
NAME_LIMIT = 24
BOT_LIMIT = 200

START = "takujo record"
_END = "end"
_ENTRY = re.compile(r"(?=[^:])([1-9]\d?)? ?(chance|entered)?\s*:(.*)")
_HEADER_LINE = re.compile(r"(?!chance|entered)([a-z_]+)\s*:(.*)", re.IGNORECASE)


class Player(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat: a person, or the bot with this id. Either may have a name."""

    name: str = ""
    bot: str = ""

    def __post_init__(self) -> None:
        for name, limit in ((self.name, NAME_LIMIT), (self.bot, BOT_LIMIT)):
            if len(name) > limit or printable(name) != name:
                raise TakujoError(MatchProblem.BAD_NAME, name=name, limit=limit)


def seated(players: Iterable[Player | str]) -> tuple[Player, ...]:
    with located(key="players"):
        table = tuple(
            p if isinstance(p, Player) else Player(documents.build(p, str)) for p in players
        )
        names = [player.name for player in table if player.name]
        for name in names:
            if names.count(name) > 1:
                raise TakujoError(MatchProblem.NAME_TWICE, name=name)
    return table


def counted(players: int | Sequence[Player | str]) -> tuple[int, Sequence[Player | str]]:
    """How many play, and who, if that is given."""
    if isinstance(players, int):
        return players, ()
    return (1, [players]) if isinstance(players, str) else (len(players), players)


class Header(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[Player, ...]
    options: Any
    seed: int | None = None
    auto_deal: bool = True


class Source(Enum):
    """Where an entry came from. The value is its tag in a record."""

    MOVE = ""
    DEALT = "chance"
    ENTERED = "entered"


class Entry(Struct, frozen=True, gc=False):
    seat: int | None
    source: Source
    action: Move | Outcome

    def enact(self, state: State[Any], log: Log) -> None:
        if isinstance(self.action, Outcome):
            state.resolve(self.action, log)
        else:
            assert self.seat is not None
            state.apply(self.seat, self.action, log)

    def __str__(self) -> str:
        seat = "" if self.seat is None else self.seat + 1
        return f"{seat} {self.source.value}".strip() + f": {self.action}"


class Line(Struct, frozen=True):
    """An entry as it stands in a file, before a game has read it."""

    number: int
    seat: int | None
    source: Source
    text: str


class Record(Struct, frozen=True):
    header: Header
    header_lines: dict[str, int]
    lines: Iterator[Line]
    """Lazy, so that an illegal move is reported before a malformed line below it."""


def write(header: Header, lines: Iterable[str]) -> str:
    fields = documents.plain(header).items()
    head = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields]
    return "\n".join([f"{START} {FORMAT}", *head, "", *lines, _END, ""])


def read(text: str) -> Record:
    numbered = enumerate(map(str.strip, text.splitlines()), start=1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    _check_format(*(lines[0] if lines else (1, "")))
    is_whole = any(fold(line) == _END for _, line in lines)
    fields: dict[str, Any] = {}
    places: dict[str, int] = {}
    for number, line in lines[1:]:
        if not (field := _HEADER_LINE.fullmatch(line)):
            break
        key = field[1].lower()
        with located(line=number):
            if number == lines[-1][0] and not is_whole:
                raise TakujoError(RecordProblem.CUT_OFF)
            if key in fields:
                raise TakujoError(DocumentProblem.KEY_TWICE, key=key)
            fields[key], places[key] = documents.parse_json(field[2], number), number
    body = lines[1 + len(fields) :]
    if len(body) <= 1 and not is_whole:
        raise TakujoError(RecordProblem.CUT_OFF).at(line=lines[-1][0])
    try:
        header = documents.build(fields, Header)
    except TakujoError as error:
        key = (error.key or error.facts.get("key", "")).partition(".")[0]
        raise error.at(line=places.get(key, body[0][0])) from None
    return Record(header, places, _entries(body, is_whole))


def _check_format(number: int, line: str) -> None:
    start = re.fullmatch(rf"{START} ([1-9]\d{{0,5}})", fold(line))
    if start is None:
        raise TakujoError(RecordProblem.NOT_A_RECORD, start=f"{START} {FORMAT}").at(line=number)
    if int(start[1]) > FORMAT:
        raise TakujoError(RecordProblem.NEWER_FORMAT, version=start[1]).at(line=number)


def _entries(body: list[tuple[int, str]], is_whole: bool) -> Iterator[Line]:
    for index, (number, line) in enumerate(body, start=1):
        if fold(line) == _END:
            if index < len(body):
                raise TakujoError(RecordProblem.AFTER_END).at(line=body[index][0])
            return
        # The last line of a cut file can look whole: `rH3` may be what is left of `rH3B2`.
        if index == len(body) and not is_whole:
            raise TakujoError(RecordProblem.CUT_OFF).at(line=number)
        entry = _ENTRY.fullmatch(fold(line))
        if entry is None:
            raise TakujoError(RecordProblem.BAD_LINE, text=line).at(line=number)
        seat = int(entry[1]) - 1 if entry[1] else None
        yield Line(number, seat, Source(entry[2] or ""), entry[3].strip())
