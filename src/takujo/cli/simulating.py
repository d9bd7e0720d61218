"""Running and reporting a simulation, whatever the game."""

import os
from random import SystemRandom
from time import perf_counter
from typing import Annotated, Any

from rich.console import Console
from rich.progress import track
from rich.text import Text
from typer import Option

from takujo.arena.bots import bot_id
from takujo.arena.simulation import Simulation
from takujo.arena.statistics import Tally
from takujo.cli.output import bar, show, table
from takujo.cli.usage import items
from takujo.core.documents import check_range, whole_number
from takujo.core.errors import N_, located
from takujo.core.protocol import AnyGame
from takujo.text.language import _
from takujo.text.numbers import percent

DETAILS = N_(
    "Seats rotate between games, and are reported in the order given. A seed gives the same "
    "result with any number of processes."
)
DEFAULT_GAMES = 200
MOST_GAMES = 10_000_000
MOST_JOBS = 256

Games = Annotated[str | None, Option(metavar="N", help=N_("How many games. By default, 200."))]
Jobs = Annotated[
    str | None, Option(metavar="N", help=N_("How many processes. By default, one for each core."))
]


def chosen_bots(game: AnyGame, seats: str) -> list[str]:
    with located(key="--seats"):
        return [bot_id(game, seat) for seat in items(seats)]


def chosen_seed(seed: str | None) -> int:
    given = whole_number(seed, "--seed")
    return SystemRandom().randrange(10**9) if given is None else given


def sizes(games: str | None, jobs: str | None) -> tuple[int, int]:
    """The number of games and of processes."""
    found = []
    for text, option, default, most in (
        (games, "--games", DEFAULT_GAMES, MOST_GAMES),
        (jobs, "--jobs", min(os.cpu_count() or 1, MOST_JOBS), MOST_JOBS),
    ):
        number = whole_number(text, option)
        found.append(default if number is None else number)
        check_range(found[-1], 1, most, option)
    return found[0], found[1]


def simulate(simulation: Simulation, games: int, jobs: int) -> tuple[Tally, float]:
    """The tally, and the seconds that it took."""
    tally, start, console = Tally(simulation.bots), perf_counter(), Console(stderr=True)
    played = simulation.run(games, jobs)
    hidden = not console.is_terminal
    for game in track(played, _("Playing"), games, console=console, transient=True, disable=hidden):
        tally.add(game)
    return tally, perf_counter() - start


def as_data(tally: Tally, seconds: float, seed: int) -> dict[str, Any]:
    keys = ("bot", "mean_score", "score_interval", "win_rate", "win_interval")
    seats = [
        {key: getattr(seat, key) for key in keys} | {"scores": dict(sorted(seat.scores.items()))}
        for seat in tally.seats
    ]
    totals = {"games": tally.games, "decisions": tally.decisions, "seconds": seconds, "seed": seed}
    return totals | {"seats": seats}


def show_tally(tally: Tally, seconds: float, seed: int) -> None:
    summary = _("Games: {games}, in {seconds:.1f} s, with seed {seed}. Ranges are 95% intervals.")
    show(summary.format(games=tally.games, seconds=seconds, seed=seed), "")
    header = [_("Bot"), _("Mean score"), "", _("Wins"), ""]
    rows = [
        [
            seat.bot,
            f"{seat.mean_score:.1f}",
            "({:.1f} - {:.1f})".format(*seat.score_interval) if seat.score_interval else "",
            percent(seat.win_rate),
            "({} - {})".format(*map(percent, seat.win_interval)),
        ]
        for seat in tally.seats
    ]
    columns = len(header) if len(rows) > 1 else 3
    show(table([row[:columns] for row in rows], header[:columns], right=[1, 3]))
    for seat in tally.seats:
        counts = {scores: sum(seat.scores[n] for n in scores) for scores in tally.bins()}
        bars = [
            (f"{scores[0]}-{scores[-1]}", str(count), bar(count / max(counts.values())))
            for scores, count in counts.items()
        ]
        show("", Text(seat.bot, "bold"), table(bars, right=[0, 1]))
