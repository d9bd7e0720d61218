"""What every run takes, as the user gave it or by default. An error names its key."""

import os
from random import SystemRandom
from typing import Any

from takujo.core.documents import build, check_range, whole_number
from takujo.core.errors import TakujoError
from takujo.core.problems import MatchProblem
from takujo.core.protocol import AnyGame

DEFAULT_GAMES = 200
MOST_GAMES = 10_000_000
MOST_JOBS = 256

Given = int | str | None


def chosen_count(given: Given, key: str, most: int, default: int) -> int:
    if (number := _number(given, key)) is None:
        return default
    check_range(number, 1, most, key)
    return number


def chosen_games(given: Given, key: str, default: int = DEFAULT_GAMES) -> int:
    return chosen_count(given, key, MOST_GAMES, default)


def chosen_jobs(given: Given, key: str) -> int:
    return chosen_count(given, key, MOST_JOBS, min(os.cpu_count() or 1, MOST_JOBS))


def chosen_seed(given: Given, key: str) -> int:
    seed = _number(given, key)
    return SystemRandom().randrange(10**9) if seed is None else seed


def seated_options(game: AnyGame, values: dict[str, Any], players: int) -> Any:
    """The options with these values and so many seats, once the rules accept them."""
    if "players" in game.options_type.__struct_fields__:
        values = {"players": players} | values
    options = build(values, game.options_type)
    game.new(options)
    if game.seats(options) != players:
        wrong = TakujoError(MatchProblem.PLAYER_COUNT, seats=game.seats(options), players=players)
        raise wrong.at(key="players")
    return options


def _number(given: Given, key: str) -> int | None:
    return whole_number(None if given is None else str(given), key)
