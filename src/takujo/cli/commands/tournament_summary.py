"""The results of a tournament, in words and in a chart of letters."""

from collections.abc import Iterator
from itertools import pairwise

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from takujo.arena.tournament.chart import signed, signed_range, ticks
from takujo.arena.tournament.standings import Pair, Rating, Standings
from takujo.cli.commands.simulation_summary import percent_range
from takujo.cli.framework.bot_failures import failures_folder
from takujo.cli.framework.output import is_narrow, page_width, show, show_copyable, table
from takujo.text.language import _
from takujo.text.words import percent

_FEW_DEALS = 10
_CELLS_PER_TICK = 8
_CELLS_PER_RIVAL = 8


def show_standings(standings: Standings) -> None:
    line = _("Games: {games}, in {seconds:.1f} s, with seed {seed}. Deals: {deals}.")
    show(line.format(**standings.to_dict()))
    show(_("Ratings are Elo points, with a mean of 0. Ranges are 95% intervals."))
    if min(each.games for each in standings.ratings) < _FEW_DEALS * standings.players:
        show(_("With so few deals, even the ranges are rough."), style="yellow")
    _show_ratings(standings.ratings)
    show("", *_chart_lines(standings.ratings, page_width()))
    _show_cross_table(standings)
    show("")
    for upper, lower in pairwise(standings.ratings):
        show(_lead(standings.pair(upper.bot, lower.bot), upper.is_out_of_reach))
    failed = _("Games that {bot} lost by failing: {games}. The first was game {number}.")
    for each in standings.ratings:
        if each.failed:
            line = failed.format(bot=each.bot, games=each.failed, number=each.first_failed_game)
            show(line, style="red")
    if any(each.failed for each in standings.ratings):
        show_copyable(_("Records of failures are in {folder}").format(folder=failures_folder()))
    if standings.verdict:
        show(str(standings.verdict), style="bold")


def _show_ratings(ratings: list[Rating]) -> None:
    strength = [
        (each.bot, signed(each.rating), signed_range(each.interval), percent(each.win_rate))
        for each in ratings
    ]
    header = _("Bot"), _("Elo"), "", _("Wins")
    if is_narrow():
        show("", table(strength, header, right=[1, 3]))
    else:
        rows = [
            (*row, percent_range(r.win_interval)) for row, r in zip(strength, ratings, strict=True)
        ]
        show("", table(rows, (*header, ""), right=[1, 3]))
    play = [
        (
            each.bot,
            "-" if each.mean_score is None else f"{each.mean_score:.1f}",
            _duration(each.seconds_per_move),
            _duration(each.slowest_move),
        )
        for each in ratings
    ]
    header = _("Bot"), _("Mean score"), _("Time a move"), _("Slowest move")
    show("", table(play, header, right=[1, 2, 3]))


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return f"{seconds * 1000:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"


def _chart_lines(ratings: list[Rating], width: int) -> Iterator[Text]:
    marks = [(each.bot, each.rating, each.interval) for each in ratings]
    margin = min(width // 3, max(cell_len(each.bot) for each in ratings))
    room = max(width - margin - _CELLS_PER_TICK, 2 * _CELLS_PER_TICK)
    scale = ticks(marks, room // _CELLS_PER_TICK + 1)
    per_tick = room // (len(scale) - 1)

    def column(rating: float) -> int:
        return round((rating - scale[0]) / scale.step * per_tick)

    # Box-drawing lines and circles are two cells wide in many Japanese terminals.
    for bot, rating, (low, high) in marks:
        cells = [" "] * column(low) + ["-"] * (column(high) - column(low) + 1)
        cells[column(low)], cells[-1], cells[column(rating)] = "[", "]", "o"
        yield Text.assemble(set_cell_size(bot, margin), "   ", ("".join(cells), "cyan"))
    yield Text(" " * (margin + 3) + ("." * (per_tick - 1)).join("+" * len(scale)), "dim")
    numbers = "".join(signed(tick).center(5).ljust(per_tick) for tick in scale)
    yield Text(" " * (margin + 1) + numbers.rstrip(), "dim")


def _show_cross_table(standings: Standings) -> None:
    """Columns that do not fit go on in a further table."""
    bots = [each.bot for each in standings.ratings]
    names = [f"{place} {bot}" for place, bot in enumerate(bots, start=1)]
    room = page_width() - min(page_width() // 2, max(map(cell_len, names)))
    fitting = max(1, room // _CELLS_PER_RIVAL)

    def cell(bot: str, rival: str) -> str:
        ahead = None if bot == rival else standings.pair(bot, rival).ahead
        return "-" if ahead is None else percent(ahead)

    show("", _("How often the bot of the row finished ahead of the bot of the column:"))
    for first in range(0, len(bots), fitting):
        rivals = bots[first : first + fitting]
        header = ["", *(str(first + place) for place in range(1, len(rivals) + 1))]
        rows = [
            [name, *(cell(bot, rival) for rival in rivals)]
            for name, bot in zip(names, bots, strict=True)
        ]
        show(table(rows, header, right=range(1, len(header))))


def _lead(pair: Pair, is_out_of_reach: bool) -> str:
    line = _("{bot} leads {rival} by {lead} {range}.")
    if pair.lead_interval[0] <= 0:
        line = _("{bot} and {rival} cannot be told apart: {lead} {range}.")
    elif is_out_of_reach:
        line = _(
            "{bot} leads {rival} by {least} or more. No game went the other way, so the gap has "
            "no upper bound."
        )
    return line.format(
        bot=pair.bot,
        rival=pair.rival,
        lead=signed(pair.lead),
        least=signed(pair.lead_interval[0]),
        range=signed_range(pair.lead_interval),
    )
