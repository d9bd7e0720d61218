"""Robo Rescue: Origins, a card game by Pierrot (Everland Studio)."""

from collections.abc import Sequence

from takujo.core.match import Match
from takujo.core.record import Player, count_and_players
from takujo.robo.cards import Card
from takujo.robo.coach import advise, drills_from, fresh_drill, review
from takujo.robo.deck import Deck
from takujo.robo.deck_file import read_deck, stand_in_deck
from takujo.robo.game import GAME, Options
from takujo.robo.position import Position
from takujo.robo.scoring import RoundScore, score_round
from takujo.robo.view import View

__all__ = [
    "GAME",
    "Card",
    "Deck",
    "Options",
    "Position",
    "RoundScore",
    "View",
    "advise",
    "drills_from",
    "fresh_drill",
    "new_match",
    "read_deck",
    "review",
    "score",
    "stand_in_deck",
]


def new_match(
    players: int | Sequence[Player | str] = 1,
    *,
    advanced: bool = False,
    deck: Deck | None = None,
    seed: int | None = None,
) -> Match[Options, View]:
    """Deal a game for this many players, or for these. With no deck, the stand-in is used."""
    count, named = count_and_players(players)
    return Match(GAME, Options(count, advanced, deck), seed=seed, players=named)


def score(position: Position) -> RoundScore:
    """Score the lab of a position."""
    return score_round(position.lab())
