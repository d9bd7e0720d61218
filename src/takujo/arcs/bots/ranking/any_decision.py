"""Any decision: its sensible moves, ranked by the chance to win."""

from random import Random

from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.ranking import other_options, turn_options
from takujo.arcs.bots.ranking.analyst import Analyst, Option
from takujo.arcs.bots.ranking.replies import Replies
from takujo.arcs.bots.ranking.turn_options import Effort
from takujo.arcs.bots.search.quick_player import OPENING_STEPS
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.lookahead import is_main_choice
from takujo.arcs.game import GAME
from takujo.arcs.model.view import View
from takujo.core.collector import collector_paused
from takujo.core.protocol import Decision, Move

FULL_EFFORT = Effort(6, Replies(turns=3, effort=6600), Replies(turns=2, effort=1600))


def ranked_options(
    view: View, decision: Decision, rng: Random, network: Network, effort: Effort = FULL_EFFORT
) -> list[Option]:
    """One option for each move that was tried, the best first."""
    state = GAME.imagine(view, rng)
    if isinstance(next_step(state), OPENING_STEPS) or state.turn.actions:
        return options_in_turn(Analyst(state, decision.seat, network), decision, rng, effort)
    return best_first(other_options.between_turns(view, decision, network, rng))


@collector_paused()
def options_in_turn(
    analyst: Analyst, decision: Decision, rng: Random, effort: Effort
) -> list[Option]:
    state = analyst.state
    if isinstance(next_step(state), OPENING_STEPS):
        return best_first(turn_options.openings(analyst, decision.moves, effort, rng))
    if is_main_choice(state, decision):
        return best_first(turn_options.actions(analyst, decision.moves, effort, rng))
    return best_first(other_options.during_a_turn(analyst, decision.moves))


def best_first(options: list[Option]) -> list[Option]:
    """Of the options that begin with one move, only the best is kept."""
    best: dict[Move, Option] = {}
    for option in sorted(options, key=lambda option: -round(option.win, 6)):
        best.setdefault(option.move, option)
    return [*best.values()]
