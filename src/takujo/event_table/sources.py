"""Finding the records to tabulate, and turning each into its lines."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from takujo import files
from takujo.core.collector import collector_paused
from takujo.core.errors import N_, Problem, TakujoError, printable
from takujo.event_table.formats import Format
from takujo.event_table.rows import event_rows


class SourceProblem(Problem):
    NO_RECORDS = N_("This folder holds no record, whose name would end in .takujo.")


def find_records(names: Iterable[str]) -> Iterator[str | TakujoError]:
    """Each file that is named or lies under a named folder, once; or why a folder gives none."""
    seen = set()
    for name in names:
        for found in _records_under(name) if Path(name).is_dir() else [name]:
            key = found if isinstance(found, TakujoError) else os.path.realpath(found)
            if key not in seen:
                seen.add(key)
                yield found


def _records_under(folder: str) -> list[str | TakujoError]:
    errors: list[TakujoError] = []
    paths = [
        str(Path(place, name))
        for place, _folders, names in os.walk(
            folder, onerror=lambda e: errors.append(files.refusal(e).at(file=e.filename))
        )
        for name in names
        if name.lower().endswith(files.RECORD_SUFFIX) and not name.startswith(".")
    ]
    if not (paths or errors):
        errors.append(TakujoError(SourceProblem.NO_RECORDS).at(file=folder))
    return [*errors, *sorted(paths, key=_with_numbers_in_order)]


def _with_numbers_in_order(path: str) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), path)


class Lines(Struct, frozen=True):
    """One record's part of the table."""

    text: str
    is_finished: bool


class Tabulator(Struct, frozen=True):
    """It can travel to another process."""

    format: Format
    secrets: bool
    only: frozenset[str] | None

    @collector_paused()
    def lines_of(self, path: str) -> Lines | TakujoError:
        try:
            match = files.load_as_written(path)
        except TakujoError as error:
            return error.with_traceback(None)
        rows = event_rows(match, record=printable(path), secrets=self.secrets, only=self.only)
        return Lines(self.format.lines(rows), match.result is not None)
