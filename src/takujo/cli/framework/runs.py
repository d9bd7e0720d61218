"""What the commands that play many games share: some flags, and how they stop."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from typer import Exit

from takujo.cli.framework.options import text_flag
from takujo.cli.framework.output import notice
from takujo.cli.framework.usage import INTERRUPTED
from takujo.core.errors import N_
from takujo.text.language import _

RowsFile = Annotated[
    str | None,
    text_flag(
        "FILE", N_("Write a row for each game to this .csv or .jsonl file, or go on with it.")
    ),
]
Jobs = Annotated[
    str | None, text_flag("N", N_("How many processes. By default, one for each core."))
]
Scheduler = Annotated[
    str | None, text_flag("ADDRESS", N_("Play on this Dask cluster, not on this computer."))
]


@contextmanager
def stopping_at_ctrl_c(rows_file: str | None) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        if rows_file:
            stopped = _("Stopped. The games so far are in {file}. To go on, run the same command.")
            notice(stopped.format(file=rows_file))
        else:
            notice(_("Stopped. With --out FILE, a run keeps its games and can go on later."))
        raise Exit(INTERRUPTED) from None
