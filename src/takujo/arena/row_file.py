"""The file of a run's rows. It is only ever added to, in order, so its length is the progress."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from filelock import lock_descriptor

from takujo import files
from takujo.arena.row_formats import FormatProblem, format_of
from takujo.arena.rows import Row, RowProblem, seed_in
from takujo.core.errors import N_, Problem, TakujoError
from takujo.text.language import _

_LONGEST_LINE = 20_000
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")


class RowFileProblem(Problem):
    IN_USE = N_("Another run is writing to this file. Wait for it, or name a new file.")
    NOT_UTF_8 = N_("This is not text in UTF-8. Save it again in UTF-8, or name a new file.")


class RowsOfRun(Protocol):
    """How the games of one run become rows, and rows become games again."""

    columns: list[str]
    code: str
    run: str

    def with_seed(self, seed: int) -> Self: ...

    def row(self, index: int, game: Any) -> Row: ...

    def game(self, index: int, row: Row) -> Any: ...


RowsT = TypeVar("RowsT", bound=RowsOfRun)


class RowFile(Generic[RowsT]):
    """Read `earlier_games` to its end before any `add`. A file that it refuses is left as it was.

    With `adopts_seed`, the run takes the seed that the file's rows were played with.
    """

    def __init__(self, path: files.StrPath, rows: RowsT, *, adopts_seed: bool) -> None:
        self.path, self.rows = path, rows
        self.games = 0
        self.has_other_code = False
        self._adopts_seed = adopts_seed
        self._newline = "\n"
        self._cut_bytes = 0
        self._lacks_newline = self._has_begun = False
        with files.using(path):
            self._format = format_of(Path(path))(rows.columns)
            self._file = Path(path).open("a+b", buffering=0)  # noqa: SIM115
            # The lock lasts until the file is closed or the process dies.
            if not lock_descriptor(self._file.fileno(), blocking=False):
                self._file.close()
                raise TakujoError(RowFileProblem.IN_USE)

    def earlier_games(self) -> Iterator[Any]:
        with files.using(self.path):
            for number, line in enumerate(self._lines(), start=1):
                try:
                    game = self._read(line)
                except TakujoError as error:
                    if not self._was_cut(line, error):
                        raise error.at(line=number) from None
                    self._cut_bytes = len(line.encode(errors="surrogateescape"))
                    break
                if game:
                    self.games += 1
                    yield game
            if self._lacks_newline:
                self._write(self._newline)

    def remarks(self) -> Iterator[str]:
        """What the user should be told about the earlier games."""
        if self.games:
            yield _("Games already in {file}: {games}.").format(file=self.path, games=self.games)
        if self.has_other_code:
            yield _("Some were played by another version of your bot or of Takujo.")
            yield _("Those games still count. To measure only this version, name a new file.")

    def add(self, game: Any) -> None:
        with files.using(self.path):
            if not self._has_begun:
                self._begin()
            self._write(self._format.write(self.rows.row(self.games, game)) + self._newline)
        self.games += 1

    def close(self) -> None:
        with files.using(self.path), self._file:
            if self._has_begun:
                os.fsync(self._file.fileno())

    def _lines(self) -> Iterator[str]:
        self._file.seek(0)
        descriptor = self._file.fileno()
        with open(
            descriptor, encoding="utf-8", errors="surrogateescape", newline="", closefd=False
        ) as text:
            yield from iter(lambda: text.readline(_LONGEST_LINE), "")

    def _read(self, line: str) -> Any:
        if _NOT_UTF_8.search(line):
            raise TakujoError(RowFileProblem.NOT_UTF_8)
        content = line.rstrip("\r\n")
        if len(content) >= _LONGEST_LINE:
            raise TakujoError(FormatProblem.BAD_ROW)
        game = None
        if row := self._format.read(content.removeprefix("\ufeff")):
            if self._adopts_seed and not self.games and (seed := seed_in(row)) is not None:
                self.rows = self.rows.with_seed(seed)
            game = self.rows.game(self.games, row)
            self.has_other_code |= row["code"] != self.rows.code
        if not self.games:
            self._newline = line[len(content) :] or self._newline
        self._lacks_newline = line == content
        return game

    def _was_cut(self, line: str, error: TakujoError) -> bool:
        """Whether a line that cannot be read is the start of what this run would have written."""
        if line.endswith(("\r", "\n")) or len(line) >= _LONGEST_LINE:
            return False
        if header := self._format.header:
            return header.startswith(line)
        if error.problem is RowProblem.OTHER_RUN:
            lost_its_seed = (
                self._adopts_seed and not self.games and " " not in error.facts["theirs"]
            )
            return lost_its_seed or self.rows.run.startswith(error.facts["theirs"])
        start = self._format.start_of_row(self.games + 1)
        is_short = error.problem in (FormatProblem.BAD_ROW, RowFileProblem.NOT_UTF_8)
        return is_short and start.startswith(line[: len(start)])

    def _begin(self) -> None:
        """Before the first new row: drop a line that was cut short, and write a missing header."""
        self._has_begun = True
        if self._cut_bytes:
            self._file.truncate(self._file.seek(0, os.SEEK_END) - self._cut_bytes)
        if header := self._format.header:
            self._write(header + self._newline)

    def _write(self, text: str) -> None:
        content = text.encode()
        while content:
            content = content[self._file.write(content) :]
