"""The results of a tournament, as data. Every interval is a 95% interval."""

from itertools import permutations
from typing import Any, Literal

from msgspec import Struct, json

from takujo import files
from takujo.arena.statistics import Interval
from takujo.arena.tournament.chart import signed, signed_range, svg_chart
from takujo.arena.tournament.ratings import Estimates
from takujo.arena.tournament.sequential import ERROR_RATE, SequentialTest
from takujo.arena.tournament.tally import Tally
from takujo.text.language import _


class Rating(Struct, frozen=True):
    bot: str
    rating: float
    interval: Interval
    seconds_per_move: float | None
    slowest_move: float | None
    games: int
    win_rate: float
    win_interval: Interval
    mean_score: float | None
    failed: int
    first_failed_game: int | None
    is_out_of_reach: bool
    """No bot below it ever finished level with it or one above, so the gap is only a floor."""


class Pair(Struct, frozen=True):
    bot: str
    rival: str
    games: int
    ahead: float | None
    """The share of those games in which the bot finished ahead. A tie counts as half."""
    ahead_interval: Interval | None
    lead: float
    """Its rating less the rival's."""
    lead_interval: Interval


class Verdict(Struct, frozen=True):
    """What the sequential test found, and after how many games."""

    finding: Literal["stronger", "level", "unclear"]
    stronger: str | None
    games: int
    margin: int
    error_rate: float = ERROR_RATE

    def __str__(self) -> str:
        lines = {
            "stronger": _("Clear after {games} games: {bot} is the stronger."),
            "level": _("Clear after {games} games: they are less than {margin} Elo points apart."),
            "unclear": _("Not yet clear after {games} games. A larger --games may settle it."),
        }
        return lines[self.finding].format(games=self.games, bot=self.stronger, margin=self.margin)


class Failure(Struct, frozen=True):
    game: int
    bot: str
    seat: int
    error: str
    message: str
    trace: str
    record: str
    """Its text, which stops just before the decision."""


class Standings(Struct, frozen=True):
    game: str
    players: int
    games: int
    deals: int
    seed: int
    resumed: int
    seconds: float
    ratings: list[Rating]
    """The strongest first."""
    pairs: list[Pair]
    """Each two bots, both ways round."""
    verdict: Verdict | None
    failures: list[Failure]

    def __str__(self) -> str:
        width = max(len(each.bot) for each in self.ratings)
        lines = [
            f"{each.bot:{width}} {signed(each.rating):>5} {signed_range(each.interval)}"
            for each in self.ratings
        ]
        return "\n".join([*lines, str(self.verdict)] if self.verdict else lines)

    def pair(self, bot: str, rival: str) -> Pair:
        return {(pair.bot, pair.rival): pair for pair in self.pairs}[bot, rival]

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = json.decode(json.encode(self))
        return data

    def svg(self) -> str:
        """A chart of the ratings and their intervals."""
        title = _("Ratings in {game}, with 95% intervals").format(game=self.game)
        note = _("Players: {players}. Games: {games}. Seed: {seed}.")
        note = note.format(players=self.players, games=self.games, seed=self.seed)
        return svg_chart(title, note, [(r.bot, r.rating, r.interval) for r in self.ratings])

    def save_chart(self, path: files.StrPath) -> None:
        files.write_text(path, self.svg())

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        return self.svg()


def ratings_of(names: list[str], tally: Tally, estimates: Estimates) -> list[Rating]:
    order = sorted(range(len(names)), key=lambda bot: -_points(*estimates.ratings.at(bot))[0])
    ahead, ratings = tally.ahead.sum(0), []
    for place, bot in enumerate(order, start=1):
        counts, thinking = tally.bots[bot], tally.bots[bot].thinking
        above, below = order[:place], order[place:]
        ratings.append(
            Rating(
                names[bot],
                *_points(*estimates.ratings.at(bot)),
                thinking.total / thinking.moves / 1e6 if thinking.moves else None,
                thinking.slowest / 1e6 if thinking.moves else None,
                counts.games,
                *_share(*estimates.wins.at(bot)),
                counts.points / counts.finished_seats if counts.finished_seats else None,
                counts.failures,
                counts.first_failure,
                bool(ahead[above][:, below].any() and not ahead[below][:, above].any()),
            )
        )
    return ratings


def pairs_of(names: list[str], tally: Tally, estimates: Estimates) -> list[Pair]:
    pairs = []
    for bot, rival in permutations(range(len(names)), 2):
        games = int(tally.meetings[bot, rival])
        ahead, interval = _share(*estimates.ahead.at(bot, rival)) if games else (None, None)
        lead = _points(*estimates.ratings.difference(bot, rival))
        pairs.append(Pair(names[bot], names[rival], games, ahead, interval, *lead))
    return pairs


def verdict_of(names: list[str], test: SequentialTest, games_per_deal: int) -> Verdict:
    games = test.deals * games_per_deal
    if test.finding == "first" or test.finding == "second":
        return Verdict("stronger", names[test.finding == "second"], games, test.margin)
    return Verdict(test.finding or "unclear", None, games, test.margin)


def _points(value: float, interval: Interval) -> tuple[float, Interval]:
    # Adding zero turns -0.0 into 0.0.
    return round(value, 1) + 0.0, (round(interval[0], 1) + 0.0, round(interval[1], 1) + 0.0)


def _share(value: float, interval: Interval) -> tuple[float, Interval]:
    return round(value, 6), (round(interval[0], 6), round(interval[1], 6))
