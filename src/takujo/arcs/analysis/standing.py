"""Each seat's chance to win at any moment."""

from collections.abc import Sequence
from random import Random

from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.arcs.analysis.results import BySeat
from takujo.arcs.bots.chances.network import Array, shipped_network
from takujo.arcs.bots.chances.win_evaluator import judgement_of
from takujo.arcs.bots.search.quick_player import is_at_card_choice, play_on
from takujo.arcs.game import GAME
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.view import View
from takujo.core.errors import TakujoError
from takujo.core.problems import MatchProblem

_CONTINUATIONS = 32


def chances(view: View) -> BySeat:
    """The network judges only between turns, so from any other moment bots first play on."""
    rng = Random(0)
    states = [GAME.imagine(view, rng)]
    if not states[0].asking:
        return tuple(float(seat in states[0].result().winners) for seat in states[0].seats)
    if not is_at_card_choice(states[0]):
        states += [GAME.imagine(view, rng) for _ in range(_CONTINUATIONS - 1)]
        for state in states:
            play_on(state, rng, until=is_at_card_choice)
    return by_seat(judgement_of(shipped_network(), states, (view.seat,)).chances.mean(0))


def evaluate(states: Sequence[object], seat: int | None) -> list[BySeat]:
    games = [state for state in states if isinstance(state, GameState)]
    if len(games) < len(states):
        raise TakujoError(AnalysisProblem.NOT_A_GAME)
    if not games:
        return []
    if seat is not None and seat not in games[0].seats:
        raise TakujoError(MatchProblem.NO_SUCH_SEAT)
    return list(map(by_seat, judgement_of(shipped_network(), games, (seat,)).chances))


def by_seat(numbers: Array) -> BySeat:
    return tuple(numbers.round(6).tolist())
