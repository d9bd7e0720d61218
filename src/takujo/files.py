"""Reading and writing the files that users name."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from platformdirs import user_data_path

from takujo.core import documents, limits
from takujo.core.errors import N_, Problem, TakujoError, located
from takujo.core.match import AnyMatch, Match
from takujo.core.problems import DocumentProblem, RecordProblem
from takujo.core.record import START
from takujo.core.typed import decode, unfenced
from takujo.games import all_rules

SIZE_LIMIT_KB = 1024
RECORD_SUFFIX = ".takujo"

_COMMENT = re.compile(rb"^[ \t]*+#[^\r\n]*", re.MULTILINE)

StrPath = str | os.PathLike[str]


class FileProblem(Problem):
    MISSING = N_("There is no such file or folder. Check the name.")
    IS_FOLDER = N_("This is a folder. Name a file.")
    FORBIDDEN = N_("You do not have permission to use this file. Choose another.")
    FAILED = N_("The system refused to read or write this file ({reason}).")
    EXISTS = N_("This file exists, and will not be overwritten. Choose another name.")


_OS_PROBLEMS = {
    FileNotFoundError: FileProblem.MISSING,
    NotADirectoryError: FileProblem.MISSING,
    IsADirectoryError: FileProblem.IS_FOLDER,
    PermissionError: FileProblem.FORBIDDEN,
    FileExistsError: FileProblem.EXISTS,
}


def data_folder() -> Path:
    return user_data_path("takujo", appauthor=False)


def replay(record: str) -> AnyMatch:
    """The match that a record's text describes. A bad line raises an error that names it."""
    return Match.replay(record, all_rules())


def replay_stored(record: str) -> AnyMatch:
    """As `replay`, for a record that Takujo has accepted before, under whatever limits it had."""
    with limits.waived():
        return replay(record)


def replay_bytes(content: bytes) -> AnyMatch:
    """As `replay`, for a file's bytes."""
    return replay(_record_in(content))


def load(path: StrPath) -> AnyMatch:
    """The match in a record file, ready to go on."""
    with using(path):
        return replay_bytes(read_bytes(path))


def load_as_written(path: StrPath) -> AnyMatch:
    """As `load`, but a record that stops just before a card or a roll is not given one."""
    with using(path):
        return Match.replay(_record_in(read_bytes(path)), all_rules(), deals_on=False)


def _record_in(content: bytes) -> str:
    """Comments are dropped first: their encoding may differ."""
    return unfenced(decode(_COMMENT.sub(b"", content)))


def save(match: AnyMatch, path: StrPath) -> None:
    """Write a match's record. The file is whole at every moment: the old one or the new."""
    write_text(path, match.record())


def position_data(path: str) -> Any:
    """The data in a position's file, which is TOML or JSON."""
    with using(path):
        text = decode(read_bytes(path))
        if text.startswith(START):
            raise TakujoError(RecordProblem.NOT_A_POSITION)
        return documents.parse(text)


@contextmanager
def using(path: StrPath) -> Iterator[None]:
    """Name this file in any error raised inside, and turn the system's errors into Takujo's."""
    with located(file=os.fspath(path)):
        try:
            yield
        except OSError as error:
            raise refusal(error) from error


def refusal(error: OSError) -> TakujoError:
    return TakujoError(_OS_PROBLEMS.get(type(error), FileProblem.FAILED), reason=error.strerror)


def read_bytes(path: StrPath) -> bytes:
    with using(path), Path(path).open("rb") as file:
        return within_limit(file.read(SIZE_LIMIT_KB * 1024 + 1))


def within_limit(content: bytes, most_kb: int = SIZE_LIMIT_KB) -> bytes:
    if len(content) > most_kb * 1024:
        raise TakujoError(DocumentProblem.TOO_LARGE, kilobytes=most_kb)
    return content


def write_text(path: StrPath, text: str) -> None:
    with writing(path) as output:
        output.write(text)


@contextmanager
def writing(path: StrPath) -> Iterator[TextIO]:
    """Write a draft beside the file and rename it, so that the file is never half written."""
    with using(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            # A device or a pipe must be written to, never replaced.
            with target.open("w", encoding="utf-8") as output:
                yield output
            return
        draft = target.with_name(f".takujo-{os.urandom(8).hex()}")
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as output:
                yield output
                output.flush()
                os.fsync(output.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
