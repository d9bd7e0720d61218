"""A game as the database keeps it."""

import time
from typing import NamedTuple

import msgspec
from msgspec import Struct


class SeatClaim(Struct, frozen=True):
    """Somebody says that a seat is theirs, and that they have lost the device that holds it."""

    seat: int
    owner: str
    number: int


class Company(Struct, frozen=True, omit_defaults=True):
    """How things stand between the people at a shared table."""

    remarks: int = 0
    """How many there have been, chat included."""
    deeds: int = 0
    """How many of the remarks were not chat."""
    last_owners: tuple[tuple[int, str], ...] = ()
    """Each seat that has been given up, with who had it."""
    claims: tuple[SeatClaim, ...] = ()
    wanting_to_end: tuple[int, ...] = ()
    calls: tuple[tuple[int, float], ...] = ()
    """For each seat, when it was handed to a bot, or its player was asked to end the game."""
    tokens_used: tuple[str, ...] = ()
    """The ends of the tokens with which a program has opened a seat that a browser holds."""
    is_ended: bool = False
    """The players have ended the game before its result."""


class Settings(Struct, frozen=True, omit_defaults=True):
    """What a table needs beyond its record."""

    objective: str = ""
    """What the advisor aims for in a battle."""
    is_shared: bool = False
    hints: bool = True
    """Whether its pages suggest moves, from a bot or the coach."""
    rematch: str = ""
    """The id of the table that follows this one, once a player has asked for it."""
    odds: bool | None = None
    """Whether its pages give a battle's odds and advice. By default, the same as `hints`."""
    was_hinted: bool = False
    """A move has been suggested in this game."""
    was_uploaded: bool = False
    """It began as an uploaded record, so anyone may have played it."""
    plan: str = ""
    """What the player chose in setting up a lone battle, as the query of an address."""
    origin: str = ""
    """For an imported game, what tells it from every other game that is no copy of it."""
    lesson: str = ""
    """The id of the lesson that is being followed, if one is."""
    lesson_step: int = 0
    company: Company = Company()
    was_begun_before: bool = False
    """Its player had begun the same deal in a game that has been deleted."""

    def __post_init__(self) -> None:
        if self.odds is None:
            msgspec.structs.force_setattr(self, "odds", self.hints)


class SeatHolder(Struct, frozen=True):
    """Who sits in a seat of a shared table."""

    seat: int
    token: str
    owner: str
    """The identity of their browser. It is empty if they sat down through the API."""
    seen: float = msgspec.field(default_factory=time.time)
    """When they last had the table open, to within a few minutes."""
    remarks_read: int = 0
    waiting_since: float | None = None
    """When it became their move, if it is."""


class SavedGame(Struct, frozen=True):
    id: str
    owner: str
    """The identity of the browser that it belongs to. It is empty for a shared table."""
    settings: Settings
    record: str
    holders: tuple[SeatHolder, ...] = ()
    revision: int = 0
    """How often it has changed."""
    updated: float = msgspec.field(default_factory=time.time)
    is_damaged: bool = False
    """Its row did not hold what Takujo wrote, so only its id and its owner can be relied on."""


Captions = dict[str, tuple[str, str]]
"""For each language, what a game is and how it stands."""


class Summary(Struct, frozen=True):
    """What a list says of a game, so that it need not replay the record."""

    checksum: int
    """Of the record and the held seats that it sums up."""
    game: str
    captions: Captions
    has_result: bool
    has_free_seat: bool


class ListedGame(NamedTuple):
    saved: SavedGame
    is_over: bool
    points: int | None
    """Its solo score, if it has one."""
