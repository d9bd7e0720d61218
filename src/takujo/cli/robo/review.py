from typing import Annotated, Any

from rich.text import Text

from takujo import files, robo
from takujo.cli.framework.options import AsJson, RecordFile, number_in_range, text_flag
from takujo.cli.framework.output import is_narrow, show, show_json, table
from takujo.cli.robo.drawing import colored_cards, lab_table, with_cards_colored
from takujo.core.errors import N_, Problem, TakujoError
from takujo.hosting.seating import people
from takujo.robo.coach import check_deck
from takujo.robo.coach.results import Review, Verdict
from takujo.robo.deck import Coloring, coloring_of
from takujo.text.language import _
from takujo.text.players import player_names
from takujo.text.robo import advice as words
from takujo.text.seats import who_played

DETAILS = N_(
    "Each decision is judged by the expected score of its round, with only what the player could "
    "know. A move is no mistake if its cost lies within an estimate's error, or if the expert bot, "
    "which also looks to later rounds and to rivals, would play it too."
)
EXAMPLES = ("takujo robo review game.takujo", "takujo robo review game.takujo --seat 2")
MISTAKES_SHOWN = 3


class ReviewProblem(Problem):
    NOT_ROBO = N_("This is not a record of Robo Rescue. To see its play, use 'takujo replay'.")


def run(
    file: RecordFile,
    seat: Annotated[
        str | None, text_flag("N", N_("The seat to review, from 1. By default, every person's."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    match = files.load(file)
    if match.game is not robo.GAME:
        raise TakujoError(ReviewProblem.NOT_ROBO).at(file=file)
    everyone = range(len(match.players))
    seats = people(match) or list(everyone)
    if (chosen := number_in_range(seat, "--seat", 1, len(everyone))) is not None:
        seats = [chosen - 1]
    check_deck(match.options)
    reviews = (robo.review(match, each) for each in seats)
    if as_json:
        show_json({"judged_by": "round_score", "seats": list(map(_as_data, reviews))})
        return
    show(_("Every decision is judged by the expected score of its round."), style="dim")
    if not match.result:
        show(
            _("The game is unfinished. Luck is counted for its finished rounds only."), style="dim"
        )
    show(*who_played(match, player_names(match.players)), style="dim")
    coloring = coloring_of(match.options.deck)
    for review in reviews:
        show("", player_names(match.players)[review.seat], style="bold")
        if not review.decisions:
            show(_("No move has been made yet."))
            continue
        _show_decisions(review, coloring)
        _show_mistakes(review, match.options.advanced, coloring)
        _show_luck(review)


def _show_decisions(review: Review, coloring: Coloring) -> None:
    header = [_("Round.turn"), _("Played"), _("Cost"), _("Best move"), ""]
    rows: list[list[str | Text]] = [
        [
            f"{verdict.round}.{verdict.turn}",
            with_cards_colored(str(verdict.played.move), coloring),
            Text(words.cost_text(verdict), "bold red" if verdict.is_mistake else "dim"),
            with_cards_colored(str(verdict.best.move) if verdict.cost > 1e-9 else "", coloring),
            Text(words.judgement(verdict), "red" if verdict.is_mistake else "dim"),
        ]
        for verdict in review.decisions
    ]
    columns = 3 if is_narrow() else len(header)
    show(table([row[:columns] for row in rows], header[:columns], right=[2]))


def _show_mistakes(review: Review, advanced: bool, coloring: Coloring) -> None:
    if not review.mistakes:
        show("", _("No mistakes."), style="bold")
    for verdict in review.mistakes[:MISTAKES_SHOWN]:
        heading = _("Round {round}, turn {turn}: {played} cost {cost}. Better: {best}.").format(
            round=verdict.round,
            turn=verdict.turn,
            played=verdict.played.move,
            cost=words.cost_text(verdict),
            best=verdict.best.move,
        )
        show("", heading, style="bold")
        show(lab_table(verdict.lab, advanced, verdict.turn, coloring))
        zones = {_("Display"): verdict.display, _("Hand"): verdict.hand}
        show(table((title, colored_cards(cards, coloring)) for title, cards in zones.items()))
        show(*(with_cards_colored(reason, coloring) for reason in words.reasons(verdict.best)))


def _show_luck(review: Review) -> None:
    if not review.rounds:
        return
    titled = [*((str(each.round), each) for each in review.rounds), (_("Total"), review.total)]
    rows = [
        (title, f"{each.par:.1f}", f"{-each.cost:z.1f}", f"{each.luck:+z.1f}", str(each.score))
        for title, each in titled
    ]
    header = (_("Round"), _("Par"), _("Skill"), _("Luck"), _("Score"))
    show("", table(rows, header, right=range(1, 5)))
    show(_(words.LUCK_LEGEND), style="dim")


def _as_data(review: Review) -> dict[str, Any]:
    def decision(verdict: Verdict) -> dict[str, Any]:
        return {
            "round": verdict.round,
            "turn": verdict.turn,
            "move": str(verdict.played.move),
            "best": str(verdict.best.move),
            "cost": verdict.cost,
            "exact": verdict.best.exact,
            "error": verdict.best.error + verdict.played.error,
            "mistake": verdict.is_mistake,
        }

    keys = ("score", "par", "cost", "luck")
    return {
        "seat": review.seat,
        **{key: getattr(review.total, key) for key in keys},
        "rounds": [{key: getattr(r, key) for key in ("round", *keys)} for r in review.rounds],
        "decisions": list(map(decision, review.decisions)),
        "worst": list(map(decision, review.mistakes[:MISTAKES_SHOWN])),
    }
