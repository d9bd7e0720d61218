"""All of one browser's games, decks and drills as one file, which moves them to another Takujo."""

import json
import secrets
import time
from contextlib import suppress
from hashlib import blake2b
from itertools import count
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType
from msgspec.structs import asdict

from takujo import files
from takujo.core.errors import TakujoError, printable
from takujo.core.record import without_end
from takujo.core.typed import decode
from takujo.hosting.hosted_games import HostedGames
from takujo.hosting.problems import ExportProblem
from takujo.hosting.store.decks import LONGEST_NAME, SavedDeck
from takujo.hosting.store.drills import SavedDrill
from takujo.hosting.store.queries import Store
from takujo.hosting.store.saved import SavedGame, Settings
from takujo.workers import in_thread

FORMAT = 1
MOST_GAMES, MOST_DECKS, MOST_DECK_KB = 10_000, 200, 64
_EVERY_ROW = -1

T = TypeVar("T")
GameT = TypeVar("GameT")
DeckT = TypeVar("DeckT")
DrillT = TypeVar("DrillT")
_Short = Annotated[str, Meta(max_length=2000)]


class ExportedSettings(Struct, frozen=True, omit_defaults=True):
    """Those of `Settings` that a game of one browser can have."""

    objective: _Short = ""
    plan: _Short = ""
    was_hinted: bool = False
    was_uploaded: bool = False
    was_begun_before: bool = False
    lesson: _Short = ""
    lesson_step: int = 0


class ExportedGame(Struct, frozen=True):
    record: str
    origin: _Short = ""
    settings: ExportedSettings = ExportedSettings()
    revision: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    updated: Annotated[float, Meta(ge=0)] = 0


class ExportedDeck(Struct, frozen=True):
    name: str
    deck: dict[str, Any]
    is_usual: bool = False


class ExportedDrill(Struct, frozen=True):
    """As `SavedDrill`, which checks the values, but it names its game by the `origin`."""

    id: str
    theme: str
    puzzle: dict[str, Any]
    origin: str = ""
    due: float | None = 0
    tries: int = 0
    misses: int = 0
    run: int = 0
    answer: str = ""
    answered: float = 0


class _Format(Struct):
    takujo_export: int


class Export(_Format, Generic[GameT, DeckT, DrillT]):
    games: Annotated[list[GameT], Meta(max_length=MOST_GAMES)] = []
    decks: Annotated[list[DeckT], Meta(max_length=MOST_DECKS)] = []
    drills: Annotated[list[DrillT], Meta(max_length=MOST_GAMES)] | UnsetType = UNSET


Unread = Export[Raw, Raw, Raw]
"""Each entry is read by itself, so that a bad one spoils no other and stalls nothing."""


class Imported(Struct):
    """What came of an import."""

    games: int = 0
    brought_up_to_date: int = 0
    already_here: int = 0
    decks: int = 0
    drills: int = 0
    refused_games: list[tuple[int, TakujoError]] = []
    """For each, its place in the file and the cause."""
    refused_decks: list[tuple[int, TakujoError]] = []
    refused_drills: list[tuple[int, TakujoError]] = []


async def export_all(store: Store, owner: str) -> bytes:
    """A shared game is left out until it is over, because it holds other people's secrets."""
    own = await store.tables(owner, most=_EVERY_ROW)
    over = {saved.id for saved in await store.tables(owner, are_over=True, most=_EVERY_ROW)}
    games = [
        _exported_game(saved)
        for saved in own
        if not saved.is_damaged and (saved.id in over or not saved.settings.is_shared)
    ]
    decks = await in_thread(_exported_decks, await store.decks.of(owner))
    origins = {saved.id: _origin(saved) for saved in own if not saved.is_damaged}
    drills = await in_thread(_exported_drills, await store.drills.of(owner), origins)
    return await in_thread(msgspec.json.encode, Export(FORMAT, games, decks, drills or UNSET))


def is_export(content: bytes) -> bool:
    return b'"takujo_export"' in content[:100]


def read_export(content: bytes) -> Unread:
    text = decode(content)
    try:
        if (version := msgspec.json.decode(text, type=_Format).takujo_export) > FORMAT:
            raise TakujoError(ExportProblem.NEWER, version=version)
        return msgspec.json.decode(text, type=Unread)
    except msgspec.DecodeError:
        raise TakujoError(ExportProblem.NOT_AN_EXPORT, most=MOST_GAMES) from None


async def import_all(export: Unread, store: Store, tables: HostedGames, owner: str) -> Imported:
    """Add what this browser lacks. A game that has gone further replaces its own earlier copy."""
    done, copies = Imported(), dict[str, list[SavedGame]]()
    for saved in await store.tables(owner, most=_EVERY_ROW):
        copies.setdefault(_origin(saved), []).append(saved)
    for place, unread in enumerate(export.games, start=1):
        try:
            game = _read(unread, ExportedGame, files.SIZE_LIMIT_KB)
            match = await in_thread(files.replay, game.record)
            new = _as_saved(game, await in_thread(match.record), owner)
            alike = copies.setdefault(_origin(new), [])
            if any(_has_all_moves_of(copy, new) for copy in alike):
                done.already_here += 1
                continue
            await tables.check_bots(match, (player.bot for player in match.players))
            await store.add(new, match)
            outdone = [c for c in alike if _has_all_moves_of(new, c) and not c.settings.is_shared]
            if outdone and await store.delete_if_unchanged(outdone[0]):
                done.brought_up_to_date += 1
            else:
                done.games += 1
            alike.append(new)
        except TakujoError as refusal:
            done.refused_games.append((place, refusal))
    await tables.catch_up()
    await _import_decks(export.decks, store, owner, done)
    if export.drills:
        finished = await store.tables(owner, are_over=True, most=_EVERY_ROW)
        ids = {_origin(saved): saved.id for saved in finished}
        drills = await in_thread(_drills_in, export.drills, ids, done)
        done.drills = await store.drills.add(owner, drills)
    return done


def _drills_in(entries: list[Raw], table_ids: dict[str, str], done: Imported) -> list[SavedDrill]:
    """A drill whose game did not come along is left out with it."""
    drills = []
    for place, unread in enumerate(entries, start=1):
        try:
            drill = _read(unread, ExportedDrill, MOST_DECK_KB)
            puzzle, table_id = (
                msgspec.json.encode(drill.puzzle).decode(),
                table_ids.get(drill.origin),
            )
            values = asdict(drill) | {"puzzle": puzzle, "table_id": table_id}
            if table_id or not drill.origin:
                row = [values[field] for field in SavedDrill.__struct_fields__]
                drills.append(msgspec.convert(row, SavedDrill))
        except (TakujoError, msgspec.ValidationError):
            done.refused_drills.append((place, TakujoError(ExportProblem.BAD_ENTRY)))
    return drills


async def _import_decks(decks: list[Raw], store: Store, owner: str, done: Imported) -> None:
    """A deck whose name is taken by another gets a number."""
    here = await store.decks.of(owner)
    names, contents = {deck.name for deck in here}, {deck.content for deck in here}
    for place, unread in reversed([*enumerate(decks, start=1)]):
        try:
            deck = _read(unread, ExportedDeck, MOST_DECK_KB)
            if (content := json.dumps(deck.deck)).encode() in contents:
                continue
            stem = printable(deck.name)[:LONGEST_NAME] or "deck"
            numbered = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
            names.add(name := next(name for name in numbered if name not in names))
            await store.decks.add(owner, name, content)
            done.decks += 1
            if deck.is_usual and not here:
                await store.decks.make_usual(owner, name)
        except TakujoError as refusal:
            done.refused_decks.insert(0, (place, refusal))


def _read(unread: Raw, kind: type[T], most_kb: int) -> T:
    try:
        return msgspec.json.decode(files.within_limit(bytes(unread), most_kb), type=kind)
    except (msgspec.DecodeError, RecursionError):
        raise TakujoError(ExportProblem.BAD_ENTRY) from None


def _origin(saved: SavedGame) -> str:
    """What all copies of one game have in common. It hides the id, which may be an invitation."""
    return saved.settings.origin or _digest(saved.id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def _has_all_moves_of(game: SavedGame, other: SavedGame) -> bool:
    return not other.is_damaged and game.record.startswith(without_end(other.record))


def _exported_game(saved: SavedGame) -> ExportedGame:
    settings = msgspec.convert(saved.settings, ExportedSettings, from_attributes=True)
    settings = ExportedSettings(was_uploaded=True) if saved.settings.is_shared else settings
    return ExportedGame(saved.record, _origin(saved), settings, saved.revision, saved.updated)


def _as_saved(game: ExportedGame, record: str, owner: str) -> SavedGame:
    origin, hints = game.origin or _digest(record), not game.settings.lesson
    settings = Settings(origin=origin, hints=hints, **asdict(game.settings))
    id, updated = secrets.token_hex(12), min(game.updated, time.time())
    return SavedGame(id, owner, settings, record, revision=game.revision, updated=updated)


def _exported_decks(decks: list[SavedDeck]) -> list[ExportedDeck]:
    exported = []
    for deck in decks:
        with suppress(msgspec.DecodeError, UnicodeDecodeError):  # A damaged one is left out.
            content = msgspec.json.decode(deck.content, type=dict)
            exported.append(ExportedDeck(deck.name, content, deck.is_usual))
    return exported


def _exported_drills(drills: list[SavedDrill], origins: dict[str, str]) -> list[ExportedDrill]:
    exported = []
    for drill in drills:
        with suppress(msgspec.DecodeError, KeyError):  # It or its game is damaged.
            origin = origins[drill.table_id] if drill.table_id else ""
            values = asdict(drill) | {"puzzle": msgspec.json.decode(drill.puzzle), "origin": origin}
            exported.append(msgspec.convert(values, ExportedDrill))
    return exported
