"""Ranked moves, drawn for a terminal. In a battle the exact odds stand beside the chances."""

from collections.abc import Callable, Sequence

from rich.text import Text

from takujo.arcs.advisor.results import Outlook
from takujo.arcs.analysis.battle_odds import ExactOdds
from takujo.arcs.analysis.results import Advice, BySeat, RankedMove
from takujo.cli.arcs.battle_drawing import short_notation, with_dice_colored
from takujo.cli.framework.output import show, show_under
from takujo.core.protocol import Move
from takujo.text.arcs import advice as odds_words
from takujo.text.arcs.analysis import chance, closeness, odds_line, steps
from takujo.text.arcs.reasons import reason
from takujo.text.language import _
from takujo.text.words import Names, explain, label, name, titled

MOVES_SHOWN = 5


def chances_line(wins: BySeat, names: Names) -> str:
    shares = [f"{player} {chance(win)}" for player, win in zip(names, wins, strict=True)]
    return titled(_("Chances to win"), name(shares))


def show_ranking(
    advice: Advice, shown: Sequence[RankedMove], odds: ExactOdds, number_of: Callable[[Move], int]
) -> None:
    width = max(len(str(number_of(ranked.move))) for ranked in shown)
    for ranked in shown:
        lead = Text(f" {number_of(ranked.move):{width}}  ")
        lead.append(f"{chance(ranked.win):>4}  ", "bold" if ranked.is_close else "")
        show_under(lead, *_lines(ranked, odds.by_move.get(ranked.move)))
    if too_close := closeness(advice):
        show(too_close, style="yellow")
    if outlooks := [odds.by_move[each.move] for each in shown if each.move in odds.by_move]:
        cost = odds_words.outrage_cost(odds.position) if odds.position else ""
        if cost and any(outlook.outrage for outlook in outlooks):
            show(cost, style="yellow")
        wording = _("The exact odds assume that your later choices aim at this: {objective}.")
        show(wording.format(objective=odds_words.objective_phrase(odds.objective)), style="dim")
    if odds.refusal:
        show(explain(odds.refusal), style="dim")


def _lines(ranked: RankedMove, outlook: Outlook | None) -> list[Text]:
    move = with_dice_colored(label(ranked.move))
    move.stylize("bold")
    lines = [move + Text(f"  [{short_notation(ranked.move)}]", "dim"), Text(reason(ranked))]
    if plan := steps(ranked.plan):
        lines.append(Text(titled(_("Then"), " → ".join(plan)), "dim"))
    if outlook:
        lines.append(Text(odds_line(outlook), "dim"))
    return lines
