"""How a move is written and read. Both follow from its pattern and the types of its fields."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from types import NoneType
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

from msgspec import Struct

from takujo.arcs.engine.problems import AnswerProblem
from takujo.arcs.engine.wording import ArcsMove
from takujo.core.errors import IllegalMove, TakujoError
from takujo.core.protocol import Move

_FILLERS = frozenset(("to", "from", "for", "as", "with", "in", "at", "on", "a", "none", "ships"))
_MOST_QUOTED = 4
_LONGEST_NAME = 3
"""How many words the name of a card may have."""


class Word(Struct, frozen=True):
    """How one type of field is read and written."""

    read: Callable[[str], Any]
    """Gives None, or raises an error, if the text is not of this type."""
    write: Callable[[Any], str] = str
    essence: Callable[[Any], object] = lambda value: value
    """The part that must be typed. For the rest, the first legal move that fits is meant."""
    fits: Callable[[Any, Any], bool] = lambda value, typed: value == typed
    left_out: object = None
    """What it is taken for when it is not typed. An empty tuple gathers any number of words."""


WORDS: dict[object, Word] = {}
"""By the type of a field. `model/fields.py` fills it."""
VERBS: dict[str, type["PatternMove"]] = {}


class PatternMove(ArcsMove, frozen=True):
    """A move with a `pattern`: its verb, then its fields in braces. A None is not written."""

    pattern: ClassVar[str]
    synonyms: ClassVar[tuple[str, ...]] = ()
    """Other verbs that may be typed for it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "pattern" not in vars(cls):
            return
        _parts(cls)
        for verb in (cls.verb(), *cls.synonyms):
            if VERBS.setdefault(verb, cls) is not cls:
                raise TypeError(f"{cls.__name__} repeats the verb '{verb}' of {VERBS[verb]}")

    @classmethod
    def verb(cls) -> str:
        return cls.pattern.partition(" ")[0]

    def named(self) -> list[tuple[Any, Any]]:
        """The type and value of each field that its notation names, in the order of the class."""
        types = field_types(type(self)).items()
        return [(kind, getattr(self, f)) for f, kind in types if f"{{{f}}}" in self.pattern]

    def __str__(self) -> str:
        written = [self.verb()]
        for lead_in, field, word in _parts(type(self)):
            if (value := getattr(self, field)) is not None:
                written.append(lead_in + word.write(value))
        return " ".join(written)


@cache
def field_types(kind: type) -> dict[str, Any]:
    """The type of each field of a struct. That of `Resource | None` is `Resource`."""
    hints = get_type_hints(kind, include_extras=True)
    return {
        field: get_args(hint)[0] if get_args(hint)[1:] == (NoneType,) else hint
        for field, hint in hints.items()
        if get_origin(hint) is not ClassVar
    }


@cache
def _parts(kind: type[PatternMove]) -> list[tuple[str, str, Word]]:
    """Each field of the pattern, with the word that leads it in and the way to read it."""
    parts = []
    for lead_in, field in re.findall(r" ((?:\w+ )?)\{(\w+)\}", kind.pattern):
        if (word := WORDS.get(field_types(kind).get(field))) is None:
            raise TypeError(f"{kind.__name__} needs a field '{field}' with a type of fields.py")
        parts.append((lead_in, field, word))
    return parts


def read_move(words: list[str], legal: Sequence[Move]) -> PatternMove | None:
    """The move that these words mean. What only one legal move could fill in may be left out."""
    if not words or (kind := VERBS.get(words[0])) is None:
        return None
    try:
        typed, literal = _as_typed(kind, tuple(words[1:]))
    except _UnknownWordError as unknown:
        example = (_of_kind(kind, legal) or legal)[0]
        raise IllegalMove(AnswerProblem.UNKNOWN_WORD, word=str(unknown), example=example) from None
    if literal in legal:
        return literal
    alike = _of_kind(kind, legal)
    tests = [(field, word.fits) for _, field, word in _parts(kind) if field in typed]
    meant = [move for move in alike if all(fits(getattr(move, f), typed[f]) for f, fits in tests)]
    if len(differing := _that_differ(meant)) > 1:
        raise IllegalMove(AnswerProblem.WHICH_MOVE, moves=differing[:_MOST_QUOTED])
    if meant:
        return meant[0]
    if literal is None and alike:
        raise IllegalMove(AnswerProblem.INCOMPLETE_MOVE, move=" ".join(words), example=alike[0])
    return literal


def _of_kind(kind: type[PatternMove], moves: Sequence[Move]) -> list[PatternMove]:
    return [move for move in moves if type(move) is kind and isinstance(move, PatternMove)]


def _that_differ(meant: Sequence[PatternMove]) -> list[PatternMove]:
    """The first move of each essence. A field that is None in the very first need not be typed."""
    if not meant:
        return []
    needed = [(f, w) for _, f, w in _parts(type(meant[0])) if getattr(meant[0], f) is not None]
    firsts: dict[object, PatternMove] = {}
    for move in meant:
        firsts.setdefault(tuple(word.essence(getattr(move, f)) for f, word in needed), move)
    return list(firsts.values())


class _UnknownWordError(Exception):
    """No field can read this word."""


@lru_cache(maxsize=8192)
def _as_typed(
    kind: type[PatternMove], words: tuple[str, ...]
) -> tuple[dict[str, Any], PatternMove | None]:
    """What the words say by themselves. It is cached, as records repeat the same moves."""
    typed = _typed_fields(kind, words)
    return typed, _literal(kind, typed)


def _typed_fields(kind: type[PatternMove], words: tuple[str, ...]) -> dict[str, Any]:
    """Each word goes to the first free field that can read it, or to the one that a word such as
    `to` has just led in. A name may take several words."""
    free = {field: word for _, field, word in _parts(kind)}
    led_in = {lead_in.strip(): field for lead_in, field, _ in _parts(kind)}
    typed: dict[str, Any] = {field: () for field, word in free.items() if word.left_out == ()}
    first: dict[str, Word] = {}
    while words:
        if words[0] in _FILLERS or words[0] in led_in:
            first = {field: word for field, word in free.items() if field == led_in.get(words[0])}
            words = words[1:]
            continue
        size, field, value = _next_value(words, first | free)
        if field in typed:
            typed[field] = tuple(sorted((*typed[field], value)))
        else:
            typed[field] = value
            del free[field]
        words, first = words[size:], {}
    return typed


def _next_value(words: tuple[str, ...], free: dict[str, Word]) -> tuple[int, str, Any]:
    """The longest name is tried first, because that of a card may begin with a resource."""
    for size in range(min(len(words), _LONGEST_NAME), 0, -1):
        for field, word in free.items():
            with suppress(TakujoError):
                if (value := word.read("-".join(words[:size]))) is not None:
                    return size, field, value
    raise _UnknownWordError(words[0])


def _literal(kind: type[PatternMove], typed: dict[str, Any]) -> PatternMove | None:
    """The move just as it was typed, or None if it lacks a field."""
    left_out = {f: word.left_out for _, f, word in _parts(kind) if word.left_out is not None}
    with suppress(TypeError):
        return kind(**left_out | typed)
    return None
