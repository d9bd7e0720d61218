"""The seats on the form that starts a game."""

from itertools import zip_longest

from takujo.arena.bots import bot_id
from takujo.core.errors import TakujoError
from takujo.core.protocol import AnyGame
from takujo.core.record import Player
from takujo.hosting.store import Settings
from takujo.web.problems import PageProblem
from takujo.web.visit import Fields

PERSON, FRIEND = "me", "friend"


def is_shared(fields: Fields) -> bool:
    return FRIEND in fields.getall("seat", [])


def settings_in(fields: Fields) -> Settings:
    return Settings(is_shared=is_shared(fields), hints=not is_shared(fields) or "hints" in fields)


def seat_rows(fields: Fields, most: int) -> list[tuple[str, str]]:
    """Who sits and under what name, with the empty rows last."""
    columns = fields.getall("seat", [PERSON]), fields.getall("name", []), range(most)
    rows = [(who, name) for who, name, _place in zip_longest(*columns, fillvalue="")]
    return sorted(rows[:most], key=lambda row: not row[0])


def players_in(fields: Fields, game: AnyGame) -> list[Player]:
    rows = zip_longest(fields.getall("seat", [PERSON]), fields.getall("name", []), fillvalue="")
    seats = [(who, name) for who, name in rows if who]
    sitters = [who for who, _name in seats]
    if PERSON not in sitters:
        raise TakujoError(PageProblem.NO_PERSON)
    if is_shared(fields):
        if sitters.count(PERSON) > 1:
            raise TakujoError(PageProblem.ONE_HERE)
        seats.sort(key=lambda seat: seat[0] != PERSON)
    return [_player(game, *seat) for seat in seats]


def _player(game: AnyGame, who: str, name: str) -> Player:
    if who in (PERSON, FRIEND):
        return Player(name.strip() if who == PERSON else "")
    return Player(bot=bot_id(game, who))
