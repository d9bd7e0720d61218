"""Rows of events as CSV or as JSON Lines."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from msgspec import json

from takujo.arena.row_formats import FormatProblem
from takujo.core.errors import TakujoError
from takujo.core.typed import fold
from takujo.event_table.rows import COLUMNS, Row

_USERS_TEXT = [COLUMNS.index(column) for column in ("record", "player", "bot")]
_KEEPS_IT_TEXT = "\u200b"  # A space of no width.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_MISREAD = re.compile(
    rf"""(?ix)
    (?:^|(?<=[,;]))(?=[\s"]*[-=+@－＝＋＠])     # A formula, even if cells part at another sign.
    |^(?=[\#'"]|(?:true|false|na|n/a|<na>|nan|null|none|inf|infinity)$)
    |^(?=.*\d)(?=(?:{_MONTH}|[ap]m|[\W\de年月日時分円])+$)   # A number, a date or a time.
    """
)


class Csv:
    # Without the byte order mark, Excel garbles any name that is not English.
    header = "\ufeff" + ",".join(COLUMNS) + "\n"
    start = f"{COLUMNS[0]},{COLUMNS[1]},"

    @staticmethod
    def lines(rows: Iterable[Row]) -> str:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        for row in rows:
            cells = list(row.values())
            for index in _USERS_TEXT:
                cells[index] = _as_text(cells[index])
            writer.writerow(cells)
        return text.getvalue()


class JsonLines:
    header = ""
    start = f'{{"{COLUMNS[0]}":'

    @staticmethod
    def lines(rows: Iterable[Row]) -> str:
        return json.Encoder().encode_lines(rows).decode()


Format = type[Csv] | type[JsonLines]
"""Its `start` is how any table of events begins, but for a byte order mark."""


def format_of(path: str) -> Format:
    formats: dict[str, Format] = {".csv": Csv, ".jsonl": JsonLines}
    if (suffix := fold(Path(path).suffix)) not in formats:
        raise TakujoError(FormatProblem.UNKNOWN_SUFFIX).at(file=path)
    return formats[suffix]


@lru_cache(maxsize=256)
def _as_text(text: str | None) -> str | None:
    """It is changed only if a spreadsheet or pandas would take it for something else."""
    return text and _MISREAD.sub(_KEEPS_IT_TEXT, text)
