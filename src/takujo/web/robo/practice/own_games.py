"""A browser's games of Robo Rescue, as far as they can be known without replaying them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from takujo import robo
from takujo.core import documents, limits, record
from takujo.core.errors import TakujoError
from takujo.hosting.store.saved import ListedGame, SavedGame
from takujo.web.shared.request import AppRequest
from takujo.workers import in_thread

Cards = tuple[robo.Card, ...]


class Setup(Struct, frozen=True):
    cards: Cards
    advanced: bool
    seed: int | None
    players: int
    seat: int | None
    """The seat of the only person. None if there were several, or a seat changed hands."""


class OwnGame(Struct, frozen=True):
    saved: SavedGame
    setup: Setup
    is_over: bool
    score: int | None
    """Of a finished solo game."""
    is_repeat: bool
    """Its player had seen these cards in this order before."""

    @property
    def points(self) -> int:
        return self.score or 0

    @property
    def was_uploaded(self) -> bool:
        # Uploads were not always noted, but a game that ended with no change was not played here.
        return self.saved.settings.was_uploaded or (self.is_over and self.saved.revision == 0)

    @property
    def was_hinted(self) -> bool:
        return self.saved.settings.was_hinted and not self.was_uploaded


async def own_games(request: AppRequest) -> list[OwnGame]:
    """The earliest first. Shared tables are left out, and so are damaged games."""
    listed = await request.services.store.own_games(request.owner, robo.GAME.name)
    return await in_thread(_own_games, listed) if listed else []


def cards_of(deck: robo.Deck | None) -> Cards:
    return tuple(sorted((deck or robo.stand_in_deck()).cards))


def _own_games(listed: Sequence[ListedGame]) -> list[OwnGame]:
    games, seen = [], set[tuple[int, Cards]]()
    for saved, is_over, score in listed:
        if setup := _setup(saved.record):
            is_repeat = saved.settings.was_begun_before or (setup.seed, setup.cards) in seen
            games.append(OwnGame(saved, setup, is_over, score, is_repeat))
            if setup.seed is not None and (is_over or saved.revision):
                seen.add((setup.seed, setup.cards))
    return games


@lru_cache(maxsize=2048)
def _setup(text: str) -> Setup | None:
    with suppress(TakujoError), limits.waived():
        parsed = record.read(text)
        header, lines = parsed.header, parsed.lines
        options = documents.build(header.options, robo.Options)
        people = [seat for seat, player in enumerate(header.players) if not player.bot]
        is_one = len(people) == 1 and not any(isinstance(line, record.SeatLine) for line in lines)
        seat = people[0] if is_one else None
        return Setup(cards_of(options.deck), options.advanced, header.seed, options.players, seat)
    return None
