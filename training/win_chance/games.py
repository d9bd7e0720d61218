"""Games between quick bots that open their turns by a network, and now and then stray."""

from collections.abc import Sequence
from math import exp
from random import Random

from msgspec import Struct
from msgspec.structs import astuple

from takujo import arcs
from takujo.arcs.bots.chances.network import Network
from takujo.arcs.bots.evaluation.weights import WEIGHTS, Weights
from takujo.arcs.bots.ranking.rehearsal import close_turns, leads_after
from takujo.arcs.bots.search.quick_player import QuickPlayer
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.bots.search.turn_openings import TurnOpening
from takujo.arcs.bots.search.turn_planner import TurnPlanner
from takujo.arcs.flow.chapter import OfferRedraw
from takujo.arcs.flow.draft import ChooseDraft
from takujo.arcs.model.game_state import GameState
from takujo.core.match import AnyMatch
from takujo.core.protocol import Decision, Move

_PLAYER_COUNTS = (2, 3, 2, 4, 3)
"""Games take these in turn. Small games are quicker, and each seat's moves count for more."""
_SHARE_WITH_LEADERS = 0.4
_SPREAD_OF_TASTE = 0.15
"""Each seat's planner has its weights changed at random by about this share, for variety."""
_MARGIN, _MOST_JUDGED = 5.0, 7
"""The network judges so many of the planner's openings, within so much Power of its best."""
_TEMPERATURE = 0.25
"""In Power. An opening that trails by this much is still played a third as often."""
_STRAYING = 0.012
"""The share of moves made at random, so that the network also learns what mistakes cost."""


class PlayedGame(Struct, frozen=True):
    match: AnyMatch
    strays: list[int]
    """The entries that were made at random."""


class _Learner(QuickPlayer):
    def __init__(self, network: Network, rng: Random) -> None:
        tastes = (each * rng.lognormvariate(0, _SPREAD_OF_TASTE) for each in astuple(WEIGHTS))
        super().__init__(Weights(*tastes))
        self._network, self._rng = network, rng

    def choose_turn(
        self, planner: TurnPlanner, state: GameState, openings: list[TurnOpening]
    ) -> SearchNode:
        plans = close_turns(planner, openings, _MARGIN, _MOST_JUDGED)
        if len(plans) == 1:
            return plans[0]
        values = leads_after(self._network, planner.evaluator.seat, plans)
        weights = [exp((value - max(values)) / _TEMPERATURE) for value in values]
        return self._rng.choices(plans, weights)[0]


def players_in(deal: int) -> int:
    return _PLAYER_COUNTS[deal % len(_PLAYER_COUNTS)]


def play_game(networks: Sequence[Network], seed: str) -> PlayedGame:
    """Each seat has its own network. The same seed gives the same setup and the same cards."""
    rng = Random(seed)
    has_leaders = rng.random() < _SHARE_WITH_LEADERS
    match = arcs.new_match(
        len(networks),
        leaders="all" if has_leaders else None,
        lore=rng.choice((1, 1, 2)) if has_leaders else 1,
        seed=int(rng.random() * 2**32),
    )
    state, strays = match.state, []
    assert isinstance(state, GameState)
    players = [_Learner(network, Random(rng.random())) for network in networks]
    while decision := match.decision():
        player = players[decision.seat]
        if isinstance(decision.prompt, ChooseDraft | OfferRedraw):
            # At random, so that every card is learnt, and not only those that look good already.
            move = rng.choice(decision.moves)
        elif rng.random() < _STRAYING and len(decision.moves) > 1:
            strays.append(len(match.entries))
            move = _any_move(decision, rng)
            player.forget_plan()
        else:
            move = player.move(state, decision)
        match.play(move)
    return PlayedGame(match, strays)


def _any_move(decision: Decision, rng: Random) -> Move:
    """Each kind of move is as likely, or nearly all would be among the many ways to move ships."""
    kind = rng.choice([*dict.fromkeys(map(type, decision.moves))])
    return rng.choice([move for move in decision.moves if type(move) is kind])
