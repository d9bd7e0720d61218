"""Robo Rescue's cards, labs and scores, drawn for a terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from takujo.cli.framework.output import is_narrow, show, table
from takujo.core.protocol import Move
from takujo.robo.cards import COLORS, Card
from takujo.robo.coach.results import Advice
from takujo.robo.deck import Coloring, Deck
from takujo.robo.engineer import FIRST_LATE_TURN
from takujo.robo.lab import Lab
from takujo.robo.scoring import SCORING_AREAS, AreaScore, RoundScore, score_round
from takujo.text.language import _
from takujo.text.robo import advice as robo_advice
from takujo.text.robo import game as words
from takujo.text.words import label

_STYLES = {
    "red": "bold bright_white on red3",
    "blue": "bold bright_white on dodger_blue3",
    "green": "bold bright_white on green4",
    "yellow": "bold grey0 on gold1",
    "orange": "bold grey0 on dark_orange",
    "pink": "bold grey0 on pink1",
    "purple": "bold bright_white on dark_violet",
    "sky": "bold grey0 on sky_blue1",
    "teal": "bold bright_white on deep_sky_blue4",
    "lime": "bold grey0 on green_yellow",
    "brown": "bold bright_white on orange4",
    "grey": "bold bright_white on grey42",
    "black": "bold bright_white on grey0",
    "white": "bold grey0 on grey100",
}
_AREA_WIDTH = 32


def colored_cards(cards: Iterable[Card], coloring: Coloring, face_down: bool = False) -> Text:
    return Text(" ").join(
        Text(card, "dim strike" if face_down else _STYLES[coloring.shade(card.color)])
        for card in cards
    )


def with_cards_colored(sentence: str, coloring: Coloring) -> Text:
    text = Text(sentence)
    for color in COLORS:
        style = _STYLES[coloring.shade(color)]
        text.highlight_regex(rf"(?a)\b{color}(?:[EW]|(?:[HBAT]\d+)+)\b", style)
    return text


def lab_table(lab: Lab, advanced: bool, turn: int, coloring: Coloring) -> Table:
    """The lab, with its storages above its workshops as on the real table."""
    score, empty_areas_closed = score_round(lab), advanced and turn >= FIRST_LATE_TURN
    w1, w2, s1, s2 = (
        _area(detail, score, empty_areas_closed, coloring) for detail in score.details
    )
    grid = Table(box=box.ROUNDED, show_header=False, show_lines=True)
    for _side in range(2):
        grid.add_column(width=_AREA_WIDTH, overflow="fold")
    grid.add_row(s1, s2)
    grid.add_row(w1, w2)
    return grid


def arithmetic_table(score: RoundScore, coloring: Coloring) -> Table:
    rows: list[tuple[str | Text, ...]] = [
        (
            detail.area.name,
            colored_cards(detail.area.cards, coloring, detail.area.face_down),
            words.arithmetic(detail),
            Text(str(detail.points), "bold")
            if detail.area.name in score.counted
            else Text(f"({detail.points})", "dim"),
        )
        for detail in score.details
        if detail.area.cards
    ]
    counted = " + ".join(f"{name} {score.areas[name]}" for name in score.counted)
    best = counted or _("no area scores")
    if len(score.counted) == SCORING_AREAS:
        best = _("best two: {areas}").format(areas=counted)
    rows.append(("", Text(_("Round score"), "bold"), best, Text(str(score.points), "bold")))
    return table(rows, ("", _("Cards"), _("Arithmetic"), _("Points")), right=[3])


def show_advice(advice: Sequence[Advice], coloring: Coloring, menu: Sequence[Move] = ()) -> None:
    """Show the ranked moves, with their numbers in the menu if any, and why the best is best."""
    best = advice[0]
    rows = [
        (
            str(menu.index(each.move) + 1) if menu else "",
            with_cards_colored(str(each.move), coloring),
            robo_advice.value_text(each),
            Text(f"{each.value - best.value:.2f}" if best.value - each.value > 1e-9 else "", "dim"),
        )
        for each in advice
    ]
    show(table(rows, ("", _("Legal move"), _("Expected"), ""), right=[0, 2, 3]))
    show(robo_advice.basis(best), style="dim")
    show(_("Best: {move}.").format(move=label(best.move)), style="bold")
    show(*(with_cards_colored(reason, coloring) for reason in robo_advice.reasons(best)))


def deck_table(deck: Deck) -> Table:
    copies, coloring = Counter(deck.cards), deck.coloring
    rows = []
    for color in COLORS:
        cards = [card for card in copies if card.color == color]
        cells = [
            colored_cards([card], coloring) + (f"x{copies[card]}" if copies[card] > 1 else "")
            for card in cards
        ]
        if cards:
            rows.append((words.color_name(color, coloring), Text(" ").join(cells)))
    return table(rows)


def _area(
    detail: AreaScore, score: RoundScore, empty_areas_closed: bool, coloring: Coloring
) -> Table:
    area = detail.area
    if area.face_down:
        status = Text(_("face down"), "red")
    elif empty_areas_closed and not area.cards:
        status = Text(_("closed"), "dim")
    elif area.name in score.counted:
        status = Text(f"* {words.points(detail.points)}", "bold")
    else:
        status = Text(words.points(detail.points), "dim")
    title = Table.grid(expand=True, padding=(0, 1))
    title.add_column(overflow="fold")
    title.add_column(justify="right", overflow="fold")
    title.add_row(Text(area.name if is_narrow() else words.area_title(area.name)), status)
    cell = Table.grid(expand=True)
    cell.add_column(overflow="fold")
    cell.add_row(title)
    cell.add_row(colored_cards(area.cards, coloring, area.face_down) or Text(" "))
    return cell
