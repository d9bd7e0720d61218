"""Arcs, a board game by Cole Wehrle (Leder Games)."""

from collections.abc import Sequence

from msgspec.structs import replace

from takujo.arcs.advisor import battle_position, hint, odds, pool_odds
from takujo.arcs.analysis import advise, chances, evaluate, play_from, review
from takujo.arcs.battle.collect import ALL_DICE
from takujo.arcs.bots import consider
from takujo.arcs.flow.concession import Concede
from takujo.arcs.game import GAME, Options
from takujo.arcs.lone.battle import BATTLE, BattleView
from takujo.arcs.lone.position import Position
from takujo.arcs.model.cards import Leader, Lore, all_cards
from takujo.arcs.model.components import Pieces
from takujo.arcs.model.view import View
from takujo.core.errors import IllegalMove
from takujo.core.match import Match
from takujo.core.problems import MatchProblem
from takujo.core.record import Player, count_and_players

__all__ = [
    "BATTLE",
    "GAME",
    "BattleView",
    "Leader",
    "Lore",
    "Options",
    "Pieces",
    "Position",
    "View",
    "advise",
    "all_cards",
    "battle_position",
    "chances",
    "concede",
    "consider",
    "evaluate",
    "hint",
    "new_battle",
    "new_match",
    "odds",
    "play_from",
    "pool_odds",
    "review",
]

_STAND_IN = "normal"


def new_match(
    players: int | Sequence[Player | str] = 3,
    *,
    setup: str | None = None,
    max_dice: int = ALL_DICE,
    leaders: str | None = None,
    lore: int = 1,
    split_discards: bool = False,
    seed: int | None = None,
    auto_deal: bool = True,
    revision: int | None = None,
) -> Match[Options, View]:
    """Start a game, for a number of players or for these names. With no `setup`, one is drawn.

    With `leaders`, "base" or "all", each player first drafts a leader and so many `lore` cards.
    It is played under the newest `revision` of the rules, unless another is given.
    """
    count, named = count_and_players(players)
    options = Options(count, setup, max_dice, leaders, lore, split_discards)
    return Match(GAME, options, seed=seed, players=named, auto_deal=auto_deal, revision=revision)


def concede(match: Match[Options, View], seat: int) -> None:
    """Give up, on one's own move. With two players the game ends; with more, a bot plays on."""
    if match.game.name != GAME.name:
        raise IllegalMove(MatchProblem.NO_CONCEDING)
    if match.decision(seat) is None:
        raise IllegalMove(match.why_not_asked())
    if len(match.players) == 2:
        match.play(Concede(), seat)
    else:
        match.reseat(seat, replace(match.players[seat], bot=_STAND_IN), conceded=True)


def new_battle(
    position: Position, *, seed: int | None = None, auto_deal: bool = True
) -> Match[Position, BattleView]:
    """Start a battle. With `auto_deal` off it waits at each roll, for `deal` or `enter`."""
    return Match(BATTLE, position, seed=seed, auto_deal=auto_deal)
