from typing import Annotated, Any

from msgspec.structs import asdict
from typer import Option

from takujo import arcs
from takujo.arcs.analysis.battle_odds import ExactOdds, exact_odds
from takujo.arcs.analysis.results import Advice, BySeat, RankedMove
from takujo.cli.arcs.analysis import ranking
from takujo.cli.arcs.analysis.arguments import load_game
from takujo.cli.framework.options import AsJson, RecordFile
from takujo.cli.framework.output import show, show_json
from takujo.core.errors import N_, Problem, TakujoError
from takujo.text.arcs.players import player_names
from takujo.text.arcs.reasons import reason
from takujo.text.language import _
from takujo.text.words import label, question, titled

DETAILS = N_(
    "The moves are those of whoever acts at the record's end, and the advice uses only what that "
    "player may know. Each chance to win is an estimate, learnt from games between bots. In a "
    "battle, the exact odds stand beside it."
)
EXAMPLES = ("takujo arcs advise game.takujo", "takujo arcs advise game.takujo --json")


class AdviseProblem(Problem):
    GAME_OVER = N_("This game is over, so there is no move to advise. Try 'takujo arcs review'.")
    WAITS_FOR_CHANCE = N_(
        "This game waits for dice or a card, so there is no move to advise. "
        "Enter them with 'takujo resume'."
    )


def run(
    file: RecordFile,
    every_move: Annotated[
        bool, Option("--all", help=N_("List every move that was tried, not only the best five."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    match = load_game(file)
    if (decision := match.decision()) is None:
        problem = AdviseProblem.GAME_OVER if match.result else AdviseProblem.WAITS_FOR_CHANCE
        raise TakujoError(problem).at(file=file)
    view, names = match.view(decision.seat), player_names(match.players)
    advice, odds = arcs.advise(view, most=len(decision.moves)), exact_odds(view)
    wins = _after_the_best(arcs.chances(view), advice)
    if as_json:
        heading = {"seat": advice.seat, "wins": wins, "too_close": advice.is_too_close}
        show_json(heading | {"moves": [_as_data(each, odds) for each in advice.moves]})
        return
    show(ranking.chances_line(wins, names), "")
    show(titled(names[decision.seat], question(decision.prompt)), style="bold")
    shown = advice.moves if every_move else advice.moves[: ranking.MOVES_SHOWN]
    places = {each.move: place for place, each in enumerate(shown, start=1)}
    ranking.show_ranking(advice, shown, odds, places.__getitem__)
    if hidden := len(advice.moves) - len(shown):
        show(_("--all lists {count} more.").format(count=hidden), style="dim")


def _after_the_best(wins: BySeat, advice: Advice) -> BySeat:
    """The player to move has the best move's chance, and the others share the rest as before."""
    own, others = advice.moves[0].win, sum(wins) - wins[advice.seat]
    shares = [win / others if others else 1 / (len(wins) - 1) for win in wins]
    return tuple(
        own if seat == advice.seat else round((1 - own) * share, 6)
        for seat, share in enumerate(shares)
    )


def _as_data(ranked: RankedMove, odds: ExactOdds) -> dict[str, Any]:
    outlook = odds.by_move.get(ranked.move)
    return {
        "move": str(ranked.move),
        "label": label(ranked.move),
        "win": ranked.win,
        "reason": reason(ranked),
        "plan": [*map(str, ranked.plan)],
        "close": ranked.is_close,
        "odds": outlook and asdict(outlook),
    }
