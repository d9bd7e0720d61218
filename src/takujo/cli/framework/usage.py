"""Mistakes on the command line itself."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from typer import BadParameter, TyperException

from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.typed import fold
from takujo.text.language import LANGUAGES

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


class UsageProblem(Problem):
    UNKNOWN_LANGUAGE = N_("--lang takes en or ja, not '{text}'.")
    UNKNOWN_COMMAND = N_("'{text}' is not a command. See '{command} --help'.")
    UNKNOWN_OPTION = N_("{text} is not an option here. See '{command} --help'.")
    NEEDS_VALUE = N_("{text} needs a value after it.")
    TAKES_NO_VALUE = N_("{text} takes no value.")
    MISSING = N_("{text} is missing. See '{command} --help'.")
    EXTRA = N_("'{text}' was not expected. See '{command} --help'.")
    OTHER = N_("This command line is not understood ({text}). See '{command} --help'.")
    REPEATED = N_("{text} is given twice. Give it once, with all its values in quotes.")
    CONFLICT = N_("{first} and {second} disagree. Give one of them, or make them agree.")


def refusal(problem: UsageProblem, text: str, context: Any) -> TakujoError:
    return TakujoError(problem, text=text, command=context.command_path if context else "takujo")


@contextmanager
def translating_errors(context: Any) -> Iterator[None]:
    """Turn the errors of Typer's parser, which are in English only, into Takujo's own."""
    try:
        yield
    except BadParameter as error:
        # Every value arrives as text, so the only bad parameter is one that is missing.
        param = error.param
        name = param and (param.opts[0] if param.param_type_name == "option" else param.metavar)
        raise refusal(UsageProblem.MISSING, str(name), context) from None
    except TyperException as error:
        # Typer does not export the classes of its errors about an option, which all name it.
        if (name := getattr(error, "option_name", None)) is None:
            raise
        raise _option_refusal(name, context) from None


def _option_refusal(name: str, context: Any) -> TakujoError:
    for param in context.command.get_params(context):
        if name in param.opts + param.secondary_opts:
            problem = UsageProblem.TAKES_NO_VALUE if param.is_flag else UsageProblem.NEEDS_VALUE
            return refusal(problem, name, context)
    known = [opt for param in context.command.params for opt in param.opts if opt.startswith("-")]
    return refusal(UsageProblem.UNKNOWN_OPTION, name, context).suggest(name, known)


def split_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Take `--lang` out, wherever it stands: help and errors cannot be worded without it."""
    language, rest, remaining = None, [], iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument == "--lang":
            language = next(remaining, "")
        elif argument.startswith("--lang="):
            language = argument.partition("=")[2]
        else:
            rest.append(argument)
    if language is not None and fold(language) not in LANGUAGES:
        raise TakujoError(UsageProblem.UNKNOWN_LANGUAGE, text=language)
    return language and fold(language), rest


def refuse_repeats(arguments: Sequence[str]) -> None:
    """Refuse an option that is given twice, of which Typer would silently keep only the last."""
    options = Counter(word.partition("=")[0] for word in arguments if word.startswith("--"))
    for option, times in options.items():
        if times > 1:
            raise TakujoError(UsageProblem.REPEATED, text=option)


def comma_separated(text: str) -> list[str]:
    """The items of a list, which Western or Japanese commas may separate."""
    return [item.strip() for item in re.split("[,，、]", text)] if text.strip() else []
