"""Running a simulation, whatever the game."""

import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Annotated, Any

from msgspec import Struct

from takujo.arena.bot_code import BotCode
from takujo.arena.cluster import connected
from takujo.arena.record_folder import ROWS_NAME, RecordFolder
from takujo.arena.row_file import RowFile
from takujo.arena.rows import Rows
from takujo.arena.run_settings import chosen_games, chosen_jobs, chosen_seed
from takujo.arena.simulation import GameResult, Simulation
from takujo.arena.statistics import Tally
from takujo.cli.commands.simulation_summary import Summary
from takujo.cli.framework.bot_failures import FailureLog
from takujo.cli.framework.flag_groups import with_flag_groups
from takujo.cli.framework.options import AsJson, Seed, text_flag
from takujo.cli.framework.output import notice, show_json
from takujo.cli.framework.progress import with_progress
from takujo.cli.framework.runs import Jobs, RowsFile, Scheduler, stopping_at_ctrl_c
from takujo.cli.framework.seats import chosen_bot
from takujo.cli.framework.usage import comma_separated
from takujo.core.errors import N_, located
from takujo.core.protocol import AnyGame
from takujo.text.language import _

DETAILS = N_(
    "Seats rotate between games, and are reported in the order given. A seed gives the same "
    "result with any number of processes."
)

_Player = Callable[[Sequence[int]], Generator[GameResult, None, None]]


class RunFlags(Struct, frozen=True):
    games: Annotated[str | None, text_flag("N", N_("How many games. By default, 200."))] = None
    seed: Seed = None
    out: RowsFile = None
    records: Annotated[
        str | None,
        text_flag("FOLDER", N_("Keep each game's record in this folder, or go on with it.")),
    ] = None
    jobs: Jobs = None
    scheduler: Scheduler = None

    @property
    def rows_file(self) -> str | None:
        if self.out is None and self.records is not None:
            return str(Path(self.records, ROWS_NAME))
        return self.out


def simulate_command(
    game: AnyGame, game_flags: Any, seats_flag: Any, default_seats: str
) -> Callable[..., None]:
    """`game_flags` is the game's subclass of `GameFlags`, and `seats_flag` has its own help."""

    @with_flag_groups
    def run(
        *,
        run_flags: RunFlags,
        seats: Annotated[str, seats_flag] = default_seats,
        flags: game_flags,
        as_json: AsJson = False,
    ) -> None:
        bots = chosen_bots(game, seats)
        summary = simulate(game, flags.options(game, len(bots), "--seats"), bots, run_flags)
        if as_json:
            show_json(summary.as_data())
        else:
            summary.show()

    return run


def chosen_bots(game: AnyGame, seats: str) -> list[str]:
    with _printing_to_stderr():
        return [chosen_bot(game, seat) for seat in comma_separated(seats)]


def simulate(game: AnyGame, options: Any, bots: list[str], flags: RunFlags) -> Summary:
    games, jobs = chosen_games(flags.games, "--games"), chosen_jobs(flags.jobs, "--jobs")
    seed = chosen_seed(flags.seed, "--seed")
    simulation = Simulation(game, options, bots, seed, keeps_records=flags.records is not None)
    with stopping_at_ctrl_c(flags.rows_file), _printing_to_stderr(), ExitStack() as cleanup:
        return _play(simulation, flags, games, jobs, cleanup)


def _play(
    simulation: Simulation, flags: RunFlags, games: int, jobs: int, cleanup: ExitStack
) -> Summary:
    code, tally = BotCode.of(simulation.bots), Tally(simulation.bots)
    failures, cluster, file = FailureLog(simulation.game.name), None, None
    if flags.scheduler is not None:
        with located(key="--scheduler"):
            cluster = cleanup.enter_context(connected(flags.scheduler))
        if not cluster.threads():
            notice(_("The cluster has no workers yet. Waiting for one."))
    folder = None if flags.records is None else RecordFolder(flags.records)
    if (out := flags.rows_file) is not None:
        file = RowFile(out, Rows(simulation, code.label), adopts_seed=flags.seed is None)
        cleanup.callback(file.close)
        _count_earlier_games(file, tally)
        simulation = file.rows.simulation
    play: _Player = (
        partial(cluster.run, simulation, code)
        if cluster
        else partial(simulation.play_each, jobs=jobs)
    )
    done = file.games if file else 0
    if folder:
        folder.check_run(simulation)
        _restore_records(folder, done, play)
    start, played = perf_counter(), play(range(done, games))
    with closing(played), closing(with_progress(played, _("Playing"), games - done)) as shown:
        for number, game in enumerate(shown, start=done + 1):
            # The row comes last, so killing the run can neither hide a failure nor lose a record.
            if game.failure and game.failed_bot is not None:
                failures.report(simulation.bots[game.failed_bot], game.failure, number)
            if folder:
                folder.add(number - 1, game.record)
            if file:
                file.add(game)
            tally.add(game)
    return Summary(tally, perf_counter() - start, simulation.seed, done, failures.reported)


def _restore_records(folder: RecordFolder, games: int, play: _Player) -> None:
    """Play again the games that have a row and no record."""
    if not (missing := folder.missing(games)):
        return
    notice(_("Games to play again for their records: {games}.").format(games=len(missing)))
    played = play(missing)
    with closing(played), closing(with_progress(played, _("Playing"), len(missing))) as shown:
        for number, game in zip(missing, shown, strict=True):
            folder.add(number, game.record)


def _count_earlier_games(file: RowFile[Rows], tally: Tally) -> None:
    for game in file.earlier_games():
        tally.add(game)
    for remark in file.remarks():
        notice(remark)


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Keeps what bots print out of the results, in this process and in those that it starts."""
    sys.stdout.flush()
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(results, 1)
        os.close(results)
