"""Errors that name a rule and its facts, so that they can be worded in any language."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from enum import Enum
from functools import cached_property
from typing import Any, Self

_LONGEST_QUOTE = 80
_HARMLESS = "\u3000\u00a0\u200d"  # Wide and no-break spaces, and the joiner inside emoji.


def N_(message: str) -> str:
    """Mark a message for the catalogue. It is translated when it is shown."""
    return message


class Problem(Enum):
    """A reason to refuse something. A member's name is its code, its value the English wording."""


class TakujoError(ValueError):
    """Input that Takujo refuses: which `problem` it has, the `facts`, and where it stands."""

    file: str | None = None
    line: int | None = None
    key: str | None = None
    _slip: tuple[str, tuple[str, ...]] = ("", ())
    excerpt: tuple[str, int] | None = None
    """A line that the user typed, and the index of the mistake in it."""

    def __init__(self, problem: Problem, /, **facts: Any) -> None:
        self.args, self.problem, self.facts = (problem,), problem, facts

    def at(
        self, *, file: str | None = None, line: int | None = None, key: str | None = None
    ) -> Self:
        """Say where the mistake is. A part of the place that is already set is kept."""
        self.file = self.file or file
        self.line = self.line or line
        self.key = self.key or key
        return self

    def suggest(self, typed: str, choices: Iterable[str]) -> Self:
        """Offer the choice that `typed` is most likely a slip for, if there is one."""
        self._slip = typed[:_LONGEST_QUOTE], tuple(choices)
        vars(self).pop("suggestion", None)
        return self

    @cached_property
    def suggestion(self) -> str | None:
        """It is found only when asked for, as a reader that tries a word drops most errors."""
        return next(iter(get_close_matches(*self._slip, n=1)), None)

    def worded(self, translate: Callable[[str], str], name: Callable[[Any], str]) -> str:
        """The whole message: place, cause and suggestion."""
        facts = {key: _quoted(name(fact), fact) for key, fact in self.facts.items()}
        message = translate(self.problem.value).format(**facts)
        if self.suggestion:
            message = translate(N_("{message} Did you mean '{word}'?")).format(
                message=message, word=printable(self.suggestion)
            )
        line = self.line and translate(N_("line {number}")).format(number=self.line)
        place = ", ".join(printable(part) for part in (self.file, line, self.key) if part)
        return f"{place}: {message}" if place else message

    def __str__(self) -> str:
        return self.worded(str, _plain_name)


class IllegalMove(TakujoError):
    """A move or an outcome that the rules do not allow now. The game is as it was."""


@contextmanager
def located(
    *, file: str | None = None, line: int | None = None, key: str | None = None
) -> Iterator[None]:
    """Give a place to any error raised inside."""
    try:
        yield
    except TakujoError as error:
        error.at(file=file, line=line, key=key)
        raise


def printable(text: str) -> str:
    """The text with its control characters escaped, which a terminal would otherwise obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def _quoted(text: str, fact: object) -> str:
    is_raw_input = type(fact) is str
    if is_raw_input and len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return printable(text)


def _plain_name(fact: object) -> str:
    return ", ".join(map(str, fact)) if isinstance(fact, list | tuple) else str(fact)
