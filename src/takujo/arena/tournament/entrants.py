"""The bots of a tournament: what each is called, and how another process gets hold of it."""

import inspect
import pickle
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import cloudpickle
from msgspec import Struct
from msgspec.structs import replace

from takujo.arena import own_bots
from takujo.arena.bots import bot_id, bots_of, is_own, told_apart
from takujo.arena.own_bots import FullText, OwnBot
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.protocol import AnyGame
from takujo.core.typed import narrow

MOST_BOTS = 16
_LONGEST_LABEL = 60
# A letter comes first and no separator is allowed, because a name goes into CSV as it is.
_LABEL = re.compile(rf"[^\W\d][\w.:=()-]{{0,{_LONGEST_LABEL - 1}}}")

Bots = Iterable[str | OwnBot] | Mapping[str, str | OwnBot]


class EntrantProblem(Problem):
    BOT_COUNT = N_("Name from 2 to {most} bots, such as random,my_bot:MyBot.")
    BAD_LABEL = N_(
        "'{name}' cannot name a bot. Use a letter, and then letters, digits or any of _.:=()-, "
        "up to {limit} in all."
    )
    CANNOT_TRAVEL = N_("'{bot}' cannot be sent to another process: {reason}")


class Entrant(Struct, frozen=True):
    name: str
    """What the results call it."""
    bot: str
    """What a record calls it: a built-in bot's id, `module:Name`, or the name of an object."""
    pickled: bytes = b""
    """The bot itself, if it was given as an object."""
    module: str = ""
    source: str = ""
    """Where such an object was defined and how, as far as Python can tell."""

    def load(self, game: AnyGame, folder: Path) -> OwnBot:
        """This runs the user's code, and so belongs in a sandbox."""
        if self.pickled:
            return _unpickled(self.name, self.pickled, folder)
        return own_bots.load(self.bot, folder) if is_own(self.bot) else bots_of(game)[self.bot]


def entrants_of(game: AnyGame, bots: Bots) -> tuple[Entrant, ...]:
    if isinstance(bots, Mapping):
        given = [_entrant(game, bot, _checked_label(name)) for name, bot in bots.items()]
    else:
        given = [_entrant(game, bot) for bot in ([bots] if isinstance(bots, str) else bots)]
    if not 2 <= len(given) <= MOST_BOTS:
        raise TakujoError(EntrantProblem.BOT_COUNT, most=MOST_BOTS)
    names = told_apart([entrant.name for entrant in given])
    return tuple(replace(entrant, name=name) for entrant, name in zip(given, names, strict=True))


def _entrant(game: AnyGame, bot: Any, name: str = "") -> Entrant:
    if isinstance(bot, str):
        known_as = own_bots.own_name(bot) if is_own(bot) else bot_id(game, bot)
        return Entrant(name or known_as, known_as)
    inner = bot.func if isinstance(bot, partial) else bot
    defined = inner if hasattr(inner, "__name__") else type(inner)
    name = name or re.sub(r"\W", "", defined.__name__)[:_LONGEST_LABEL]
    try:
        pickled = cloudpickle.dumps(bot)
    except Exception as error:
        reason = FullText(f"{type(error).__name__}: {error}")
        raise TakujoError(EntrantProblem.CANNOT_TRAVEL, bot=name, reason=reason) from error
    source = ""
    with suppress(OSError, TypeError):  # What was typed at a prompt has no source.
        source = inspect.getsource(defined)
    return Entrant(name, name, pickled, getattr(defined, "__module__", None) or "", source)


def _checked_label(name: object) -> str:
    if not _LABEL.fullmatch(label := narrow(str(name))):
        raise TakujoError(EntrantProblem.BAD_LABEL, name=label, limit=_LONGEST_LABEL)
    return label


@cache
def _unpickled(name: str, pickled: bytes, folder: Path) -> OwnBot:
    with own_bots.looking_first_in(folder), own_bots.reporting_errors(name):
        bot: OwnBot = pickle.loads(pickled)
        own_bots.check_callable(bot, name)
    return bot
