"""The results of a simulation, in words or as data."""

from typing import Any

from msgspec import Struct
from rich.text import Text

from takujo.arena.bots import told_apart
from takujo.arena.statistics import Interval, SeatTally, Tally
from takujo.cli.framework.output import bar, show, table
from takujo.text.language import _
from takujo.text.words import percent

_STATISTICS = ("mean_score", "score_interval", "win_rate", "win_interval")


class Summary(Struct, frozen=True):
    tally: Tally
    seconds: float
    seed: int
    resumed: int
    """How many of the games an earlier run had played."""
    failures: list[dict[str, Any]]

    @property
    def games(self) -> int:
        return self.tally.games + self.tally.failed

    def as_data(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "decisions": self.tally.decisions,
            "seconds": self.seconds,
            "seed": self.seed,
            "resumed": self.resumed,
            "failed": self.tally.failed,
            "failures": self.failures,
            "seats": list(map(_seat_data, self.tally.seats)),
        }

    def show(self) -> None:
        line = _("Games: {games}, in {seconds:.1f} s, with seed {seed}. Ranges are 95% intervals.")
        show(line.format(games=self.games, seconds=self.seconds, seed=self.seed))
        failed = _("Games left out because {bot} failed: {games}.")
        for name, seat in _named(self.tally):
            if seat.failures:
                show(failed.format(bot=name, games=seat.failures), style="red")
        if self.tally.games:
            _show_means(self.tally)
            _show_scores(self.tally)


def percent_range(interval: Interval) -> str:
    return "({} - {})".format(*map(percent, interval))


def _seat_data(seat: SeatTally) -> dict[str, Any]:
    statistics = {key: getattr(seat, key) if seat.scores else None for key in _STATISTICS}
    scores = dict(sorted(seat.scores.items()))
    return {"bot": seat.bot, **statistics, "scores": scores, "failed": seat.failures}


def _named(tally: Tally) -> list[tuple[str, SeatTally]]:
    return [*zip(told_apart([seat.bot for seat in tally.seats]), tally.seats, strict=True)]


def _show_means(tally: Tally) -> None:
    header = [_("Bot"), _("Mean score"), "", _("Wins"), ""]
    rows = [
        [
            name,
            f"{seat.mean_score:.1f}",
            "({:.1f} - {:.1f})".format(*seat.score_interval) if seat.score_interval else "",
            percent(seat.win_rate),
            percent_range(seat.win_interval),
        ]
        for name, seat in _named(tally)
    ]
    columns = len(header) if len(rows) > 1 else 3
    show("", table([row[:columns] for row in rows], header[:columns], right=[1, 3]))


def _show_scores(tally: Tally) -> None:
    for name, seat in _named(tally):
        counts = {scores: sum(seat.scores[n] for n in scores) for scores in tally.bins()}
        bars = [
            (f"{scores[0]}-{scores[-1]}", str(count), bar(count / max(counts.values())))
            for scores, count in counts.items()
        ]
        show("", Text(name, "bold"), table(bars, right=[0, 1]))
