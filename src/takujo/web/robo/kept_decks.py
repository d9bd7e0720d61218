"""A browser's own decks, to and from the JSON that the database keeps."""

import json
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from takujo import robo
from takujo.core import documents, limits
from takujo.core.errors import TakujoError
from takujo.hosting.store.decks import SavedDeck
from takujo.hosting.store.queries import Store
from takujo.workers import in_thread


class KeptDeck(Struct, frozen=True):
    name: str
    deck: robo.Deck | None
    """None if it is damaged."""
    is_usual: bool
    content: bytes


async def keep_deck(store: Store, owner: str, name: str, deck: robo.Deck) -> None:
    await store.decks.add(owner, name, as_stored(deck))


def as_stored(deck: robo.Deck) -> str:
    return json.dumps(documents.plain(deck))


async def kept_decks(store: Store, owner: str) -> dict[str, KeptDeck]:
    """A browser's decks by name, the latest first."""
    saved = await store.decks.of(owner)
    return await in_thread(lambda: {each.name: _kept(each) for each in saved}) if saved else {}


async def playable_decks(store: Store, owner: str) -> dict[str, robo.Deck]:
    """As `kept_decks`, without the damaged ones."""
    kept = await kept_decks(store, owner)
    return {name: each.deck for name, each in kept.items() if each.deck}


def _kept(saved: SavedDeck) -> KeptDeck:
    deck = None if saved.is_name_damaged else _deck_in(saved.content)
    return KeptDeck(saved.name, deck, saved.is_usual, saved.content)


@lru_cache(maxsize=256)
def _deck_in(content: bytes) -> robo.Deck | None:
    with suppress(TakujoError, UnicodeDecodeError), limits.waived():
        return documents.build(documents.parse_json(content.decode()), robo.Deck)
    return None
