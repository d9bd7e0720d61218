"""How a game describes itself to the web layer."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from takujo import games
from takujo.core import documents
from takujo.core.errors import Problem, TakujoError
from takujo.core.match import AnyMatch
from takujo.core.problems import MatchProblem
from takujo.core.record import Player
from takujo.hosting.hosted_game import HostedGame
from takujo.text.language import _
from takujo.text.players import player_names
from takujo.text.words import name, sentence
from takujo.web.shared.problems import PageProblem

if TYPE_CHECKING:
    from litestar.handlers import HTTPRouteHandler

    from takujo.web.shared.request import AppRequest, Page

LogLines = list[tuple[int, Markup]]
"""Sentences for a page, each with the index of its event among all those of the match."""

_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class GamePages:
    """All that the web layer knows of one game. The game's `GameEntry.pages` names a subclass.

    A game with no subclass gets this class. It can be played through the JSON API, and is listed
    among a browser's games, but has no page of its own.
    """

    title = ""
    """In English, marked for translation. By default, the game's name in records."""
    icon = "dice"
    """The id of a symbol in `icons.svg`."""
    keeps_record_secret = False
    """Whether even the owner of a table must wait for the game's end to download its record."""

    routes: Sequence["HTTPRouteHandler"] = ()
    """Its pages other than the table, such as the form that starts a game."""
    setup_path: str = ""
    """The path of the route whose form seats its players, if it has one."""
    templates: Path | None = None
    """A folder. For a game called `nim`, its file `table.html` is the template `nim/table.html`."""
    template_globals: Mapping[str, Any] = _NOTHING
    """These join one set for all games, so choose names that no other game will."""
    static: Path | None = None
    """A folder whose files are served beside the shared ones."""
    stylesheets: Sequence[str] = ()
    """The files in `static/css`, without their suffix, that every page links."""

    field_titles: Mapping[str, str] = _NOTHING
    """What its forms call a field, by its key, where an error does not say what it is about."""
    id_titles: Mapping[Problem, Callable[[str], str]] = _NOTHING
    """The problems whose facts are ids, each with the function that gives such an id's title."""

    slow_warm_ups: Sequence[Callable[[], object]] = ()
    """Jobs that import or compile its code in `Services.slow_workers`, ahead of need."""
    quick_warm_ups: Sequence[Callable[[], object]] = ()
    """The same for `Services.quick_workers`."""

    def __init__(self, game_name: str) -> None:
        self.title = self.title or game_name

    async def show(
        self, request: "AppRequest", table: HostedGame, error: TakujoError | None
    ) -> "Page":
        """The page of a table, with the error that refused a move if there is one."""
        raise TakujoError(PageProblem.NOT_FOUND)

    async def home_context(self, request: "AppRequest") -> dict[str, Any]:
        """The argument of the macros in its template `home.html`. See `game_parts.html`."""
        return {}

    def names(self, players: Sequence[Player]) -> list[str]:
        """What the seats of a shared table are called."""
        return player_names(players, is_shared=True)

    def caption(self, match: AnyMatch, is_shared: bool) -> tuple[str, str]:
        """Two lines for a list of games: what this match is, and how it stands."""
        if not match.result:
            return _(self.title), _("Unfinished")
        winners = [self.names(match.players)[seat] for seat in match.result.winners]
        return _(self.title), _("Won by {players}").format(players=name(winners))

    def variants(self, match: AnyMatch) -> list[str]:
        """The options that someone who is invited should know of, each in a few words."""
        return []

    def log(self, table: HostedGame, seat: int | None) -> LogLines:
        """Every event that this seat has seen."""
        names, events = self.names(table.match.players), enumerate(table.match.events)
        return [(n, escape(sentence(e, names))) for n, e in events if e.is_seen_by(seat)]

    def log_page(self, match: AnyMatch) -> tuple[str, dict[str, Any]]:
        """The template of the whole log, which extends `log.html`, and what more it needs."""
        return "log.html", {}

    def view_as_data(self, view: Any) -> dict[str, Any]:
        """The `view` of the JSON API. A key that has been released must stay."""
        return dict(documents.plain(view))

    def concede(self, match: AnyMatch, seat: int) -> None:
        raise TakujoError(MatchProblem.NO_CONCEDING)

    def is_watched_together(self, match: AnyMatch) -> bool:
        """Whether everyone at one screen will want to look now, so that no hand may stay open."""
        return False

    def moves_in_last_tap(self, match: AnyMatch) -> int:
        """How many moves the last tap made, and so how many one Undo takes back."""
        return 1


@cache
def all_pages() -> Mapping[str, GamePages]:
    """The pages of every installed game, by its name in records."""
    games.register_words()
    return {
        name: (resolve_name(entry.pages) if entry.pages else GamePages)(name)
        for name, entry in games.installed().items()
    }


def pages_of(match: AnyMatch) -> GamePages:
    return all_pages()[match.game.name]
