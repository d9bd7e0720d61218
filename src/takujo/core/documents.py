"""TOML and JSON into structs, with errors that name the key and can be translated."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from takujo.core.errors import TakujoError, located
from takujo.core.limits import TEXT_LIMIT, SizeProblem, check_count, check_length
from takujo.core.problems import DocumentProblem
from takujo.core.typed import fold, narrow_document, unfenced

T = TypeVar("T")

NESTING_LIMIT = 32
_TOO_LONG_A_NUMBER = 10**TEXT_LIMIT

_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
# Checked before parsing, because tomllib needs quadratic memory for a long dotted key.
_TOO_DEEP = re.compile(
    rf"(?:[\[{{]\s*+){{{NESTING_LIMIT + 1}}}|(?:\.{_KEY_PART}){{{NESTING_LIMIT}}}"
)
_JSON = re.compile(r'\A\s*+(?:\[\s*+)?\{|^\{\s*+"[^"\n]*"\s*:', re.MULTILINE)
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)
_TEXT = inspect.StrType()
_SCALARS: dict[type[inspect.Type], tuple[type, DocumentProblem]] = {
    inspect.IntType: (int, DocumentProblem.NEEDS_NUMBER),
    inspect.BoolType: (bool, DocumentProblem.NEEDS_TRUTH),
    inspect.StrType: (str, DocumentProblem.NEEDS_TEXT),
}


def parse(text: str) -> Any:
    """The data in a TOML or JSON document, whichever it is."""
    text = "\n".join(narrow_document(unfenced(text)).splitlines())
    if _TOO_DEEP.search(text):
        raise TakujoError(DocumentProblem.TOO_DEEP, limit=NESTING_LIMIT)
    return parse_json(text) if _JSON.search(text) else parse_toml(text)


def parse_toml(text: str) -> Any:
    """The data in TOML text, with every character as it is written."""
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise TakujoError(DocumentProblem.TOO_DEEP, limit=NESTING_LIMIT) from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        raise TakujoError(DocumentProblem.BAD_TOML).at(line=line) from None


def parse_json(text: str, line: int = 1) -> Any:
    """The data in JSON text that starts on this line of its file."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except TakujoError:
        raise
    except RecursionError:
        raise TakujoError(DocumentProblem.TOO_DEEP, limit=NESTING_LIMIT) from None
    except ValueError as error:
        line += getattr(error, "lineno", 1) - 1
        raise TakujoError(DocumentProblem.BAD_JSON).at(line=line) from None


def build(data: Any, kind: type[T]) -> T:
    """Make a `kind` from plain data. A type with a `parse` method may also be given as text."""
    built: T = _build(data, _type_info(kind), "")
    return built


def plain(value: object) -> Any:
    """The inverse of `build`."""
    return msgspec.to_builtins(value, enc_hook=str)


def whole_number(text: str | None, key: str) -> int | None:
    """The number typed for an option or into a field, if any. An error names it as `key`."""
    with located(key=key):
        return None if text is None else build(fold(text), int)


def check_range(value: int, least: int, most: int, key: str) -> None:
    if not least <= value <= most:
        error = TakujoError(DocumentProblem.OUT_OF_RANGE, least=least, most=most, value=value)
        raise error.at(key=key)


def _build(value: Any, kind: inspect.Type, path: str) -> Any:
    with located(key=path):
        return _convert(value, kind, path)


def _convert(value: Any, kind: inspect.Type, path: str) -> Any:
    _check_size(value)
    match kind:
        case inspect.UnionType(types=(first, *_)):
            return None if value is None else _convert(value, first, path)
        case inspect.StructType(cls=cls) if isinstance(value, str) and hasattr(cls, "parse"):
            return cls.parse(value)
        case inspect.StructType():
            return _build_struct(value, kind, path)
        case inspect.CustomType(cls=cls):
            return cls(_convert(value, _TEXT, path))
        case inspect.VarTupleType(item_type=item_type):
            if not isinstance(value, list | tuple):
                raise TakujoError(DocumentProblem.NEEDS_LIST, value=_shown(value))
            return tuple(_convert(item, item_type, path) for item in value)
        case inspect.AnyType():
            return value
    if type(kind) not in _SCALARS:
        raise TypeError(f"A document cannot hold the type of {path}: {kind}")
    scalar, problem = _SCALARS[type(kind)]
    try:
        return msgspec.convert(value, scalar, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise TakujoError(problem, value=_shown(value)) from None


def _check_size(value: object) -> None:
    if isinstance(value, str):
        check_length(value)
    elif isinstance(value, list | tuple | dict):
        check_count(value)
    elif isinstance(value, int) and abs(value) >= _TOO_LONG_A_NUMBER:
        raise TakujoError(SizeProblem.TOO_LONG, limit=TEXT_LIMIT)


def _build_struct(table: Any, kind: inspect.StructType, path: str) -> Any:
    if not isinstance(table, Mapping):
        raise TakujoError(DocumentProblem.NEEDS_TABLE, value=_shown(table))
    fields = {field.name: field for field in kind.fields}
    given = _without_repeats((re.sub("[- ]", "_", fold(str(k))), v) for k, v in table.items())
    for key in given:
        if key not in fields:
            error = TakujoError(DocumentProblem.UNKNOWN_KEY, key=key, keys=list(fields))
            raise error.suggest(key, fields)
    built = {
        key: _build(value, fields[key].type, f"{path}.{key}".lstrip("."))
        for key, value in given.items()
        if value is not None
    }
    for key, field in fields.items():
        if field.required and key not in built:
            raise TakujoError(DocumentProblem.MISSING_KEY, key=key)
    return kind.cls(**built)


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    table = {}
    for key, value in pairs:
        if key in table:
            raise TakujoError(DocumentProblem.KEY_TWICE, key=key)
        table[key] = value
    return table


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return str(value)
