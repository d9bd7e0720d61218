"""Finding a user's own bot by its name. This runs their code: never pass it a name from a file."""

import re
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, reduce
from importlib import import_module, invalidate_caches
from inspect import signature
from pathlib import Path
from random import Random
from traceback import FrameSummary, extract_tb, format_exception_only
from types import ModuleType
from typing import Any

from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.protocol import Decision, Move
from takujo.core.record import BOT_LIMIT
from takujo.core.typed import narrow

Chooser = Callable[[Any, Decision, Random], Move | str]
OwnBot = Chooser | type[Chooser]

# A letter comes first, so a spreadsheet never takes the name for a formula, a number or a time.
_NAME = re.compile(r"[^\W\d][\w-]*(\.[\w-]+)*(?<!\.py):\w+(\.\w+)*")


class OwnBotProblem(Problem):
    BAD_NAME = N_("'{text}' is not a bot's name. For MyBot in my_bot.py, write my_bot:MyBot.")
    NO_MODULE = N_("There is no module '{module}' in this folder, and none is installed.")
    NO_NAME = N_("There is no '{name}' in {source}.")
    RAISED = N_("Loading '{bot}' failed: {reason}")
    WRONG_CALL = N_(
        "'{bot}' cannot be called as a bot. It must be a function of (view, decision, rng), "
        "or a class that takes no arguments and has such a __call__."
    )


class FullText(str):
    """Text that an error quotes in full, however long it is."""


def own_name(text: str) -> str:
    """The `module:Name` in this text. Any other text is refused."""
    name = narrow(text).strip()
    if len(name) > BOT_LIMIT or not _NAME.fullmatch(name):
        error = TakujoError(OwnBotProblem.BAD_NAME, text=text)
        dotted = re.sub(r"[/\\]", ".", name.replace(".py:", ":")).lstrip(".")
        raise error.suggest(name, filter(_NAME.fullmatch, [dotted]))
    return name


def load(name: str, folder: Path | None = None) -> OwnBot:
    """The bot called `module:Name`, from this folder (the current one) or from Python's path."""
    return _load(own_name(name), folder or Path.cwd())


def one_line(error: BaseException) -> str:
    """An exception in one line, with the last line of the user's own code that led to it."""
    said = next(line for line in format_exception_only(error) if not line.startswith(" "))
    said = said.strip()[:300]
    if isinstance(error, SyntaxError) and error.filename:
        return f"{said} ({Path(error.filename).name}:{error.lineno})"
    frames = extract_tb(error.__traceback__)
    files = [frame for frame in frames if not frame.filename.startswith("<")]
    if not files:
        return said
    place = min(reversed(files), key=_distance_from_user)
    return f"{said} ({Path(place.filename).name}:{place.lineno})"


def _distance_from_user(frame: FrameSummary) -> int:
    """An installed package ranks before Python and Takujo, because a bot may be one."""
    folders = Path(frame.filename).parents
    if Path(__file__).parents[1] in folders:
        return 3
    if any(folder.name in ("site-packages", "dist-packages") for folder in folders):
        return 1
    return 2 if Path(sysconfig.get_path("stdlib")) in folders else 0


def check_callable(bot: Any, name: str) -> None:
    is_class = isinstance(bot, type)
    if (is_class and not _takes_arguments(bot, 0)) or not _takes_arguments(
        bot() if is_class else bot, 3
    ):
        raise TakujoError(OwnBotProblem.WRONG_CALL, bot=name)


@cache
def _load(name: str, folder: Path) -> OwnBot:
    module_name, _colon, path = name.partition(":")
    with looking_first_in(folder), reporting_errors(name):
        module = _module(module_name, folder)
        try:
            bot: Any = reduce(getattr, path.split("."), module)
        except AttributeError:
            source = FullText(module.__file__ or module_name)
            error = TakujoError(OwnBotProblem.NO_NAME, name=path, source=source)
            raise error.suggest(path, dir(module)) from None
        check_callable(bot, name)
    found: OwnBot = bot
    return found


def _module(name: str, folder: Path) -> ModuleType:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        missing = TakujoError(OwnBotProblem.NO_MODULE, module=name)
        raise missing.suggest(name, [file.stem for file in folder.glob("*.py")]) from None


def _takes_arguments(function: Any, arguments: int) -> bool:
    try:
        signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:
        pass  # Compiled code need not tell its signature.
    return True


@contextmanager
def looking_first_in(folder: Path) -> Iterator[None]:
    """Put the folder first on Python's path, and afterwards last.

    Left first, a stray file there such as `queue.py` could stand in for Python's own module.
    """
    entry = str(folder)
    sys.path.insert(0, entry)
    invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(entry)
        if entry not in sys.path:
            sys.path.append(entry)


@contextmanager
def reporting_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, TakujoError) and isinstance(error.problem, OwnBotProblem):
            raise
        raise TakujoError(
            OwnBotProblem.RAISED, bot=name, reason=FullText(one_line(error))
        ) from error
