"""Holding a tournament, whatever the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict
from typer import Option

from takujo import files
from takujo.arena.tournament.run import Listener, Settings, chosen_players, hold
from takujo.arena.tournament.standings import Standings
from takujo.cli.commands.tournament_summary import show_standings
from takujo.cli.framework.bot_failures import FailureLog
from takujo.cli.framework.flag_groups import with_flag_groups
from takujo.cli.framework.options import AsJson, Seed, flag_of, text_flag
from takujo.cli.framework.output import notice, show, show_json
from takujo.cli.framework.progress import with_progress
from takujo.cli.framework.runs import Jobs, RowsFile, Scheduler, stopping_at_ctrl_c
from takujo.cli.framework.usage import comma_separated
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.protocol import AnyGame
from takujo.core.typed import fold
from takujo.text.language import _

DETAILS = N_(
    "Each deal is played once in every rotation of the seats. There may be more or fewer bots "
    "than seats. A bot that crashes, hangs or plays illegally loses that game."
)
_PLAYERS = text_flag("N", N_("The seats in each game. By default, 2."))
_CHART = text_flag("FILE", N_("Also draw the ratings in this .svg file."))


class ChartProblem(Problem):
    NOT_SVG = N_("Name a file that ends in .svg.")


class TournamentFlags(Struct, frozen=True):
    games: Annotated[
        str | None,
        text_flag(
            "N",
            N_(
                "How many games, rounded up to whole deals. By default 200, or with --until-clear "
                "at most 10,000."
            ),
        ),
    ] = None
    until_clear: Annotated[
        bool,
        Option(
            "--until-clear",
            help=N_("With two bots, stop as soon as one is clearly stronger, or they are level."),
        ),
    ] = False
    margin: Annotated[
        str | None,
        text_flag("N", N_("Bots less than so many Elo points apart are level. By default, 30.")),
    ] = None
    move_seconds: Annotated[
        str | None,
        text_flag("N", N_("A bot that takes longer for a move loses the game. By default, 30.")),
    ] = None
    seed: Seed = None
    out: RowsFile = None
    jobs: Jobs = None
    scheduler: Scheduler = None


def tournament_command(game: AnyGame, game_flags: Any, bots_flag: Any) -> Callable[..., None]:
    """`game_flags` is the game's subclass of `GameFlags`, and `bots_flag` has its own help."""

    @with_flag_groups
    def run(
        *,
        bots: Annotated[str, bots_flag] = "",
        players: Annotated[str | None, _PLAYERS] = None,
        run_flags: TournamentFlags,
        chart: Annotated[str | None, _CHART] = None,
        flags: game_flags,
        as_json: AsJson = False,
    ) -> None:
        options = flags.options(game, chosen_players(game, players, "--players"), "--players")
        if chart is not None:
            _check_chart_file(chart)
        failures = FailureLog(game.name)
        with stopping_at_ctrl_c(run_flags.out):
            standings = _held(game, options, bots, run_flags, failures)
        if as_json:
            more = {"failures": failures.reported, "notices": list(flags.notices)}
            show_json(standings.to_dict() | more)
        else:
            show(*flags.notices, style="dim")
            show_standings(standings)
        if chart is not None:
            standings.save_chart(chart)

    return run


def _held(
    game: AnyGame, options: Any, bots: str, flags: TournamentFlags, failures: FailureLog
) -> Standings:
    listener = Listener(
        notice, failures.report, lambda played, count: with_progress(played, _("Playing"), count)
    )
    try:
        return hold(game, options, comma_separated(bots), Settings(**asdict(flags)), listener)
    except TakujoError as error:
        if error.file is None and error.key in ("bots", *Settings.__struct_fields__):
            error.key = flag_of(error.key)
        raise


def _check_chart_file(path: str) -> None:
    """A mistake in its name must not come to light only after all the games."""
    with files.using(path):
        if fold(Path(path).suffix) != ".svg":
            raise TakujoError(ChartProblem.NOT_SVG)
        is_new = not Path(path).exists()
        Path(path).open("a").close()
        if is_new:
            Path(path).unlink()
