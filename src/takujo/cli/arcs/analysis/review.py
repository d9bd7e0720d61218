import os
from contextlib import closing
from functools import partial
from itertools import chain
from typing import Annotated, Any

from msgspec.structs import asdict
from rich.cells import cell_len, set_cell_size
from rich.text import Text
from typer import Exit

from takujo.arcs import analysis
from takujo.arcs.advisor.results import Outlook
from takujo.arcs.analysis.results import Chart, Mistake, Review, StudiedTurn, TurnStudy
from takujo.arcs.model.components import COLOURS
from takujo.arena.batches import in_processes
from takujo.cli.arcs.analysis.arguments import chosen_seat, load_game, only_person
from takujo.cli.arcs.analysis.chart import chart_lines, legend
from takujo.cli.framework.options import AsJson, RecordFile, text_flag
from takujo.cli.framework.output import (
    notice,
    page_width,
    show,
    show_copyable,
    show_json,
    show_under,
    table,
)
from takujo.cli.framework.progress import with_progress
from takujo.cli.framework.records import takujo_command
from takujo.cli.framework.usage import INTERRUPTED
from takujo.core.errors import N_, located
from takujo.core.match import AnyMatch
from takujo.core.protocol import Move
from takujo.text.arcs import analysis as words
from takujo.text.arcs.players import player_names, player_titles
from takujo.text.language import _
from takujo.text.seats import who_played
from takujo.text.words import sentence

DETAILS = N_(
    "The game must be over. The chart comes at once, and the rest takes up to half a minute. "
    "A turn is judged only on what its player could know. Each chance to win is an estimate, "
    "learnt from games between bots."
)
EXAMPLES = ("takujo arcs review game.takujo", "takujo arcs review game.takujo --seat blue")
_SEAT = N_(
    "Whose mistakes to show, such as red. By default yours if you played against bots, "
    "and otherwise everyone's."
)
_TURNS_PER_JOB = 6
"""Each job replays the record first, which costs about as much as studying one turn."""


def run(
    file: RecordFile,
    seat: Annotated[str | None, text_flag("COLOUR", _SEAT)] = None,
    as_json: AsJson = False,
) -> None:
    match = load_game(file)
    whose = only_person(match) if seat is None else chosen_seat(match, seat)
    with located(file=file):
        chart = analysis.chart(match)
    if not as_json:
        _show_chart(match, chart)
    try:
        review = Review.of(chart, _studies(match.record(), len(chart.turns)))
    except KeyboardInterrupt:
        notice(_("The review was stopped."))
        raise Exit(INTERRUPTED) from None
    if as_json:
        show_json(_as_data(review, whose, file))
    elif review.turns:
        _show_turning_points(match, review, whose, file)
        _show_luck(match, review)


def _studies(record: str, turns: int) -> list[TurnStudy]:
    """The slow part, shared among the cores."""
    starts = range(0, turns, _TURNS_PER_JOB)
    job, processes = partial(_study_from, record, turns), min(os.cpu_count() or 1, len(starts))
    done = in_processes(job, starts, processes) if processes > 1 else (job(n) for n in starts)
    with closing(done), closing(with_progress(done, _("Studying"), len(starts))) as shown:
        return [*chain.from_iterable(shown)]


def _study_from(record: str, turns: int, start: int) -> list[TurnStudy]:
    return analysis.study_turns(record, range(start, min(turns, start + _TURNS_PER_JOB)))


def _show_chart(match: AnyMatch, chart: Chart) -> None:
    names = player_names(match.players)
    show(sentence(match.events[-1], names), *who_played(match, names), "")
    if not chart.turns:
        show(_("It ended before the first turn, so there is nothing to review."))
        return
    show(_("Chances to win, turn by turn"), style="bold")
    show(*chart_lines(chart, page_width()), "", *legend(player_titles(match.first_players)))


def _show_turning_points(match: AnyMatch, review: Review, whose: int | None, file: str) -> None:
    names, indices = player_names(match.players), review.turning_points(whose)
    heading = _("The turns that mattered")
    if whose is not None:
        heading = _("The turns that mattered for {player}").format(player=names[whose])
    show("", heading, style="bold")
    if not indices:
        show(_("No large mistake was found."))
    for index in indices:
        turn = review.turns[index]
        assert turn.mistake is not None
        title = _("Turn {turn}, chapter {chapter}: {player}").format(
            turn=index + 1, chapter=turn.chapter, player=names[turn.seat]
        )
        show("", title, style="bold")
        _show_mistake(match, turn, turn.mistake)
        show(_("To play from there:"), style="dim")
        show_copyable(f"  {_play_from_command(file, index, turn)}")
    if indices or whose is not None:
        show("")
        show(_("--seat shows the turns of any one player."), style="dim")


def _show_mistake(match: AnyMatch, turn: StudiedTurn, mistake: Mistake) -> None:
    entries, better = match.entries[turn.start : mistake.entry], mistake.better
    earlier = [e.action for e in entries if e.seat == turn.seat and isinstance(e.action, Move)]
    rows = [
        (
            _("Played"),
            words.chance(mistake.win),
            [Text(words.line(mistake.played)), *_odds(mistake.odds)],
        ),
        (
            _("Better"),
            words.chance(better.win),
            [
                Text(words.line((better.move, *better.plan)), "green"),
                Text(words.why_better(mistake)),
                *_odds(mistake.better_odds),
            ],
        ),
    ]
    if words.steps(earlier):
        rows.insert(0, (_("So far"), "", [Text(words.line(earlier), "dim")]))
    width = max(cell_len(title) for title, _win, _lines in rows)
    for title, win, lines in rows:
        show_under(Text(f"  {set_cell_size(title, width)} {win:>4}  "), *lines)


def _odds(outlook: Outlook | None) -> list[Text]:
    return [Text(words.odds_line(outlook), "dim")] if outlook else []


def _play_from_command(file: str, index: int, turn: StudiedTurn) -> str:
    """A mistake within a turn is named by its entry, so that the dice before it stay the same."""
    assert turn.mistake is not None
    entry = turn.mistake.entry
    moment = ("--turn", str(index + 1)) if entry == turn.start else ("--entry", str(entry))
    return takujo_command("arcs", "play-from", file, *moment, "--seat", COLOURS[turn.seat])


def _show_luck(match: AnyMatch, review: Review) -> None:
    names = player_names(match.players)
    figures = [words.luck_and_skill(review.totals(seat)) for seat in range(len(names))]
    rows = [(player, *each.values()) for player, each in zip(names, figures, strict=True)]
    header = (_("Players"), *figures[0])
    show("", _("Skill and luck"), style="bold")
    show(table(rows, header, right=range(1, len(header))))
    note = _("Each figure is in points of the chance to win, added up over the whole game.")
    show(note, style="dim")


def _as_data(review: Review, whose: int | None, file: str) -> dict[str, Any]:
    def mistake_data(index: int, turn: StudiedTurn) -> dict[str, Any] | None:
        if (mistake := turn.mistake) is None:
            return None
        return {
            "entry": mistake.entry,
            "cost": round(mistake.cost, 6),
            "played": [*map(str, mistake.played)],
            "win": mistake.win,
            "better": [*map(str, (mistake.better.move, *mistake.better.plan))],
            "better_win": mistake.better.win,
            "reason": words.why_better(mistake),
            "command": _play_from_command(file, index, turn),
        }

    return {
        "first_wins": review.first_wins,
        "turns": [
            asdict(turn) | {"mistake": mistake_data(index, turn)}
            for index, turn in enumerate(review.turns)
        ],
        "turning_points": review.turning_points(whose),
        "seats": [asdict(review.totals(seat)) for seat in range(len(review.first_wins))],
    }
