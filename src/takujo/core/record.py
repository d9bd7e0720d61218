"""A game as text: a header, a line for each move and each outcome of chance, and `end`."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from typing import Any

from msgspec import Struct

from takujo.core import documents, limits
from takujo.core.errors import TakujoError, located, printable
from takujo.core.problems import DocumentProblem, MatchProblem, RecordProblem
from takujo.core.protocol import FIRST_REVISION, Event, Log, Move, Outcome, State
from takujo.core.typed import fold

FORMAT = 2
"""The newest format of a record. Format 2 adds the revision of the rules and changes of seat."""
NAME_LIMIT = 24
BOT_LIMIT = 200
PLAYER_LIMIT = 99
LINE_LIMIT = limits.TEXT_LIMIT
HEADER_LINE_LIMIT = 24_000
"""Long enough for the `options` line of a game with the largest deck."""
MOST_LINES = 20_000
MOST_SEAT_CHANGES = 1000

START = "takujo record"
_END = "end"
_LONGEST_END = 16  # Room for invisible characters that an editor has left around the word.
_ENTRY = re.compile(r"(?=[^:])([1-9]\d?)? ?(chance|entered)?\s*:(.*)")
_SEAT_LINE = re.compile(r"([1-9]\d?) ?(player|conceded)\s*:(.*)", re.IGNORECASE)
_HEADER_LINE = re.compile(r"(?!chance|entered)([a-z_]+)\s*:(.*)", re.IGNORECASE)


class Player(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat: a person, or the bot with this id. Either may have a name."""

    name: str = ""
    bot: str = ""

    def __post_init__(self) -> None:
        for name, limit in ((self.name, NAME_LIMIT), (self.bot, BOT_LIMIT)):
            if len(name) > limit or printable(name) != name:
                raise TakujoError(MatchProblem.BAD_NAME, name=name, limit=limit)


def checked_players(players: Iterable[Player | str]) -> tuple[Player, ...]:
    """Players or their names, as `Player`s. No two may have the same name."""
    with located(key="players"):
        table = tuple(
            p if isinstance(p, Player) else Player(documents.build(p, str)) for p in players
        )
        for name, count in Counter(player.name for player in table).items():
            if name and count > 1:
                raise TakujoError(MatchProblem.NAME_TWICE, name=name)
    return table


def count_and_players(players: int | Sequence[Player | str]) -> tuple[int, Sequence[Player | str]]:
    """From a count or a list of players: how many play, and who they are if that is given."""
    if isinstance(players, int):
        return players, ()
    return (1, [players]) if isinstance(players, str) else (len(players), players)


class Header(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[Player, ...]
    """The players who began the game."""
    options: Any
    seed: int | None = None
    auto_deal: bool = True
    revision: int = FIRST_REVISION


class Source(Enum):
    """Where an entry came from. The value is its tag in a record."""

    MOVE = ""
    DEALT = "chance"
    ENTERED = "entered"


class Entry(Struct, frozen=True, gc=False):
    """A move or an outcome of chance. The seat is None for an outcome that is the whole table's."""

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


class SeatChanged(Event, frozen=True):
    """Another player has a seat from here on. It is no entry, because it changes no state."""

    seat: int
    before: Player
    after: Player
    conceded: bool = False


class Line(Struct, frozen=True):
    """An entry as it stands in a file, before a game has read it."""

    number: int
    seat: int | None
    source: Source
    text: str


class SeatLine(Struct, frozen=True):
    """A change of seat as it stands in a file."""

    number: int
    seat: int
    player: Player
    conceded: bool


class Record(Struct, frozen=True):
    header: Header
    header_lines: dict[str, int]
    """The number of the line that each key of the header is on."""
    lines: Iterator[Line | SeatLine]
    """Lazy, so that an illegal move is reported before a malformed line below it."""


def line_of(item: Entry | SeatChanged) -> str:
    if isinstance(item, Entry):
        return str(item)
    tag = "conceded" if item.conceded else "player"
    return f"{item.seat + 1} {tag}: {_json(documents.plain(item.after))}"


def write(header: Header, lines: Iterable[str], *, changes_seats: bool = False) -> str:
    """A record's text, in the oldest format that holds it, so that older versions can read it."""
    version = 2 if changes_seats or header.revision != FIRST_REVISION else 1
    head = [f"{key}: {_json(value)}" for key, value in documents.plain(header).items()]
    return "\n".join([f"{START} {version}", *head, "", *lines, _END, ""])


def without_end(text: str) -> str:
    """A record that Takujo wrote, less its last line. That of the game played on begins with it."""
    return text.removesuffix(f"{_END}\n")


def read(text: str) -> Record:
    every_line = text.splitlines()
    if limits.exceeds(every_line, MOST_LINES):
        raise TakujoError(RecordProblem.TOO_MANY_LINES, limit=MOST_LINES).at(line=MOST_LINES + 1)
    numbered = enumerate(map(str.strip, every_line), start=1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    _check_format(*(lines[0] if lines else (1, "")))
    is_whole = any(_is_end(line) for _, line in reversed(lines))
    fields: dict[str, Any] = {}
    places: dict[str, int] = {}
    # One key more than a header has must be a wrong one, so there is no need to read on.
    for number, line in lines[1 : len(Header.__struct_fields__) + 2]:
        if not (field := _HEADER_LINE.fullmatch(line)):
            break
        key = field[1].lower()
        with located(line=number):
            _check_length(line, HEADER_LINE_LIMIT)
            if number == lines[-1][0] and not is_whole:
                raise TakujoError(RecordProblem.CUT_OFF)
            if key in fields:
                raise TakujoError(DocumentProblem.KEY_TWICE, key=key)
            fields[key], places[key] = documents.parse_json(field[2], number), number
    body = lines[1 + len(fields) :]
    if len(body) <= 1 and not is_whole:
        raise TakujoError(RecordProblem.CUT_OFF).at(line=lines[-1][0])
    if isinstance(players := fields.get("players"), list) and len(players) > PLAYER_LIMIT:
        error = TakujoError(RecordProblem.TOO_MANY_PLAYERS, limit=PLAYER_LIMIT)
        raise error.at(line=places["players"])
    try:
        header = documents.build(fields, Header)
    except TakujoError as error:
        key = (error.key or error.facts.get("key", "")).partition(".")[0]
        raise error.at(line=places.get(key, body[0][0])) from None
    return Record(header, places, _entries(body, is_whole))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _is_end(line: str) -> bool:
    return len(line) <= _LONGEST_END and fold(line) == _END


def _check_length(line: str, limit: int) -> None:
    if limits.exceeds(line, limit):
        raise TakujoError(RecordProblem.LONG_LINE, limit=limit)


def _check_format(number: int, line: str) -> None:
    start = len(line) <= LINE_LIMIT and re.fullmatch(rf"{START} ([1-9]\d{{0,5}})", fold(line))
    if not start:
        raise TakujoError(RecordProblem.NOT_A_RECORD, start=START).at(line=number)
    if int(start[1]) > FORMAT:
        raise TakujoError(RecordProblem.NEWER_FORMAT, version=start[1]).at(line=number)


def _entries(body: list[tuple[int, str]], is_whole: bool) -> Iterator[Line | SeatLine]:
    for index, (number, line) in enumerate(body, start=1):
        if _is_end(line):
            if index < len(body):
                raise TakujoError(RecordProblem.AFTER_END).at(line=body[index][0])
            return
        # The last line of a cut file can look whole: `rH3` may be what is left of `rH3B2`.
        if index == len(body) and not is_whole:
            raise TakujoError(RecordProblem.CUT_OFF).at(line=number)
        try:
            yield _line(number, line)
        except TakujoError as error:
            raise error.at(line=number) from None


def _line(number: int, text: str) -> Line | SeatLine:
    _check_length(text, LINE_LIMIT)
    if change := _SEAT_LINE.fullmatch(text):  # Matched as it is written, to keep names exact.
        player = documents.build(documents.parse_json(change[3], number), Player)
        return SeatLine(number, int(change[1]) - 1, player, fold(change[2]) == "conceded")
    return Line(number, *_entry(text))


@lru_cache(maxsize=8192)
def _entry(text: str) -> tuple[int | None, Source, str]:
    """Most lines come again and again, in one record and from one record to the next."""
    entry = _ENTRY.fullmatch(fold(text))
    if entry is None:
        raise TakujoError(RecordProblem.BAD_LINE, text=text)
    seat = int(entry[1]) - 1 if entry[1] else None
    return seat, Source(entry[2] or ""), entry[3].strip()
