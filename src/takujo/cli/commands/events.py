from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from takujo import files
from takujo.arena.batches import in_processes
from takujo.arena.run_settings import chosen_jobs
from takujo.cli.framework.options import AsJson, text_flag
from takujo.cli.framework.output import notice, show_copyable, show_json
from takujo.cli.framework.progress import with_progress
from takujo.cli.framework.runs import Jobs
from takujo.cli.framework.usage import INTERRUPTED, comma_separated
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.typed import fold
from takujo.event_table.formats import Format, format_of
from takujo.event_table.rows import event_names
from takujo.event_table.sources import Lines, Tabulator, find_records
from takujo.text.language import _
from takujo.text.words import explain

DETAILS = N_(
    "The table has a row for each event, with its seat's leader, score and share of the win. "
    "A bad record is named and skipped, and the exit status is then 1."
)
EXAMPLES = (
    "takujo events games --out events.csv",
    "takujo events a.takujo b.takujo --only result,ambition_scored --out events.jsonl",
)
SOME_SKIPPED = 1
_RECORDS_WORTH_A_PROCESS = 50


class EventsProblem(Problem):
    UNKNOWN_EVENT = N_("'{text}' is not an event.")
    OTHER_FILE = N_("This file is not a table of events, and will not be overwritten.")
    NOTHING_READ = N_("No record could be read, so nothing was written.")


def run(
    records: Annotated[
        list[str], Argument(metavar="RECORD...", help=N_("Records, or folders of them."))
    ],
    out: Annotated[str, text_flag("FILE", N_("The .csv or .jsonl file to write."))],
    only: Annotated[
        str | None, text_flag("A,B", N_("Keep only these events, such as result."))
    ] = None,
    secrets: Annotated[
        bool, Option("--secrets", help=N_("Show the hidden cards of unfinished games too."))
    ] = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    tabulator = Tabulator(format_of(out), secrets, _events_named(only))
    processes = chosen_jobs(jobs, "--jobs")
    _check_replaceable(out, tabulator.format)
    try:
        counts = _write_table(records, out, tabulator, processes)
    except KeyboardInterrupt:
        notice(_("Stopped. Nothing was written."))
        raise Exit(INTERRUPTED) from None
    if counts["unfinished"] and not secrets:
        hidden = _("Unfinished games: {unfinished}. Only --secrets shows their hidden cards.")
        notice(hidden.format(**counts))
    if as_json:
        show_json(counts)
    else:
        summary = _("Wrote {file}. Records: {records}. Rows: {rows}. Skipped: {skipped}.")
        show_copyable(summary.format(file=out, **counts))
    if counts["skipped"]:
        raise Exit(SOME_SKIPPED)


def _write_table(names: list[str], out: str, tabulator: Tabulator, jobs: int) -> dict[str, int]:
    counts = dict.fromkeys(("records", "rows", "unfinished", "skipped"), 0)
    with files.writing(out) as table, closing(_parts(names, tabulator, jobs)) as parts:
        table.write(tabulator.format.header)
        for part in parts:
            if isinstance(part, TakujoError):
                notice(f"takujo: {explain(part)}")
                counts["skipped"] += 1
                continue
            table.write(part.text)
            counts["records"] += 1
            counts["rows"] += part.text.count("\n")
            counts["unfinished"] += not part.is_finished
        if not counts["records"]:
            raise TakujoError(EventsProblem.NOTHING_READ)
    return counts


def _parts(
    names: list[str], tabulator: Tabulator, jobs: int
) -> Generator[Lines | TakujoError, None, None]:
    found = list(find_records(names))
    yield from (each for each in found if isinstance(each, TakujoError))
    paths = [each for each in found if isinstance(each, str)]
    jobs = min(jobs, len(paths) // _RECORDS_WORTH_A_PROCESS)
    read = (
        in_processes(tabulator.lines_of, paths, jobs)
        if jobs > 1
        else (tabulator.lines_of(path) for path in paths)
    )
    with closing(read):
        yield from with_progress(read, _("Reading"), len(paths))


def _events_named(text: str | None) -> frozenset[str] | None:
    if text is None:
        return None
    names, known = [fold(name) for name in comma_separated(text) or [""]], event_names()
    for name in names:
        if name not in known:
            error = TakujoError(EventsProblem.UNKNOWN_EVENT, text=name)
            raise error.suggest(name, known).at(key="--only")
    return frozenset(names)


def _check_replaceable(out: str, format: Format) -> None:
    """An older table is replaced. Another file, such as a simulation's rows, is not."""
    with files.using(out):
        if Path(out).is_file():
            with Path(out).open(encoding="utf-8-sig", errors="replace") as file:
                if file.read(len(format.start)) not in ("", format.start):
                    raise TakujoError(EventsProblem.OTHER_FILE)
