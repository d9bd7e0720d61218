"""Who is winning, what to play, and where a game was lost. NumPy is imported on first use."""

from collections.abc import Sequence

from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.arcs.analysis.results import Advice, BySeat, Chart, Review, TurnStudy
from takujo.arcs.game import GAME
from takujo.arcs.model.view import View
from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch, Match
from takujo.core.protocol import State
from takujo.core.record import Player

MOST_MOVES = 24


def chances(view: View) -> BySeat:
    """Each seat's chance to win, by what this seat or a watcher knows."""
    from takujo.arcs.analysis import standing

    return standing.chances(_checked(view))


def evaluate(states: Sequence[State[View]], seat: int | None) -> list[BySeat]:
    """For each state, every seat's chance to win if the turn ended now. It is quick, for a search.

    Of the hands, it reads only this seat's.
    """
    from takujo.arcs.analysis import standing

    return standing.evaluate(states, seat)


def advise(view: View, *, most: int = MOST_MOVES) -> Advice:
    """Rank the moves of the seat whose view this is. The same view gets the same advice."""
    from takujo.arcs.analysis import advice

    return advice.advise(_checked(view), most)


def review(match: AnyMatch) -> Review:
    """The chances after each turn of a finished game, what each turn cost, and the luck."""
    whole = chart(match)
    return Review.of(whole, study_turns(match.record(), range(len(whole.turns))))


def chart(match: AnyMatch) -> Chart:
    """The quick part of a review."""
    from takujo.arcs.analysis import turns

    _check_game(match)
    if not match.result:
        raise TakujoError(AnalysisProblem.NOT_FINISHED)
    return turns.chart(match)


def study_turns(record: str, indices: range) -> list[TurnStudy]:
    """The slow part of a review, for some of the chart's turns. Processes can share it out."""
    from takujo.arcs.analysis import turns

    return turns.studies(Match.replay(record, [GAME]), indices)


def play_from(
    match: AnyMatch, entries: int, seat: int, *, bot: str = "expert", seed: int | None = None
) -> AnyMatch:
    """A new game that goes on after so many of this one's entries, with bots in the other seats.

    The hands stay as they were. Dice and cards still to come are dealt afresh.
    """
    _check_game(match)
    match.view(seat)  # It refuses a seat that is not in the game.
    was = match.players[seat]
    players = [Player(bot=bot)] * len(match.players)
    players[seat] = Player("" if was.bot else was.name)
    branch = match.branch(entries, players=players, seed=seed)
    if branch.result:
        raise TakujoError(AnalysisProblem.NOTHING_TO_PLAY)
    return branch


def _check_game(match: AnyMatch) -> None:
    if match.game.name != GAME.name:
        raise TakujoError(AnalysisProblem.NOT_A_GAME)


def _checked(view: object) -> View:
    if not isinstance(view, View):
        raise TakujoError(AnalysisProblem.NOT_A_GAME)
    return view
