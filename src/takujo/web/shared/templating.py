"""The templates of every game, the names that they may use, and the static files."""

import secrets
from collections.abc import Callable, Hashable
from datetime import datetime
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from takujo.text import words
from takujo.text.language import _, current_language, ngettext
from takujo.text.players import bot_title
from takujo.text.words import percent
from takujo.web.shared.addresses import at, static_address, table_address
from takujo.web.shared.error_text import explain_on_page
from takujo.web.shared.game_pages import all_pages
from takujo.web.shared.quick_jinja import QuickEnvironment

_HERE = Path(__file__).parent
_STYLESHEETS = ("tokens", "page", "controls", "charts", "home", "lesson", "sharing", "pocket")
_PARTS_REMEMBERED = 16_384
"""Enough for what is on the screens of a few hundred tables."""
_ICON = Markup('<svg class="icon {1}" aria-hidden="true"><use href="{2}/icons.svg#{0}"/></svg>')


def static_folders() -> list[Path]:
    return [_HERE / "static", *(game.static for game in all_pages().values() if game.static)]


@cache
def static_path() -> str:
    """The path of the static files. It changes with them, so browsers may keep them."""
    paths = sorted(path for folder in static_folders() for path in folder.rglob("*"))
    content = b"".join(path.read_bytes() for path in paths if path.is_file())
    return f"/static/{blake2b(content, digest_size=4).hexdigest()}"


def icon(name: str, classes: str = "") -> Markup:
    return _icon(name, classes, static_address())


_icon = cache(_ICON.format)


def cache_key() -> tuple[str, str]:
    """What a cached part of a page depends on, besides its own arguments."""
    return current_language(), static_address()


def remembered(draw: Callable[..., Markup]) -> Callable[..., Markup]:
    """Draw a part of a page once for each set of arguments, since a move changes few of them.

    Use it on the macros of a template that is imported, and so cannot see a page's context.
    Their arguments must be values that never change.
    """
    return lambda *arguments, **named: _drawn(cache_key(), draw, *arguments, **named)


@lru_cache(maxsize=_PARTS_REMEMBERED, typed=True)
def _drawn(
    _key: object, draw: Callable[..., Markup], /, *arguments: Hashable, **named: Hashable
) -> Markup:
    return draw(*arguments, **named)


def day(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp):%Y-%m-%d}"


@cache
def environment() -> Environment:
    games = all_pages()
    own = {name: FileSystemLoader(game.templates) for name, game in games.items() if game.templates}
    jinja = QuickEnvironment(
        loader=ChoiceLoader([FileSystemLoader(_HERE / "templates"), PrefixLoader(own)]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters["named"] = words.name
    jinja.globals.update(
        _=_,
        ngettext=ngettext,
        language=current_language,
        name=words.name,
        label=words.label,
        question=words.question,
        explain=explain_on_page,
        bot_title=bot_title,
        joined=words.joined,
        titled=words.titled,
        percent=percent,
        icon=icon,
        remembered=remembered,
        day=day,
        nonce=secrets.token_urlsafe,
        zip=zip,
        at=at,
        table_address=table_address,
        static=static_address,
        stylesheets=[*_STYLESHEETS, *(s for game in games.values() for s in game.stylesheets)],
    )
    for game in games.values():
        jinja.globals.update(game.template_globals)
    return jinja


def render(template: str, **context: Any) -> str:
    return environment().get_template(template).render(context)
