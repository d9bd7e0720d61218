"""What chance gave each seat: its chance to win after the real outcome, less the average."""

from collections import Counter
from random import Random

import numpy as np

from takujo.arcs.analysis.moments import Moment
from takujo.arcs.analysis.results import BySeat
from takujo.arcs.analysis.standing import by_seat
from takujo.arcs.battle.roll import DiceRoll, Keep, OfferReroll, Rolled
from takujo.arcs.bots.chances.network import Array, shipped_network
from takujo.arcs.bots.chances.win_evaluator import judgement_of
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.bots.search.search_node import make_small_choices
from takujo.arcs.engine.lookahead import next_step, play, played
from takujo.arcs.game import GAME
from takujo.arcs.model.dice import tally
from takujo.arcs.model.game_state import GameState

_SAMPLES = 48


def of_deal(state: GameState) -> BySeat:
    rng, unseen = Random(0), state.view(None)
    others = [GAME.imagine(unseen, rng) for _ in range(_SAMPLES)]
    chances = judgement_of(shipped_network(), [state, *others], state.seats).chances
    return by_seat(chances[0] - chances[1:].mean(0))


def of_dice(turn: list[Moment]) -> BySeat:
    total = np.zeros(len(turn[0].state.boards))
    for moment in turn:
        if isinstance(roll := moment.state.asking, DiceRoll):
            assert isinstance(moment.entry.action, Rolled)
            total += _of_roll(moment.state, roll, moment.entry.action)
    return by_seat(total)


def _of_roll(state: GameState, roll: DiceRoll, rolled: Rolled) -> Array:
    """A bot deals the hits of every roll, the real one too, so that no skill is counted."""
    rng, evaluator = Random(0), Evaluator(state, state.turn.seat, WEIGHTS)
    samples = [roll.sample(rng) for _ in range(_SAMPLES)]
    counts = Counter(tally(each.faces) for each in samples)
    by_symbols = {tally(each.faces): each for each in samples}

    def resolved(outcome: Rolled) -> GameState:
        after = played(state, outcome)
        if isinstance(next_step(after), OfferReroll):
            play(after, Keep())
        make_small_choices(evaluator, after, 1)
        return after

    ends = [resolved(each) for each in (rolled, *map(by_symbols.__getitem__, counts))]
    chances = judgement_of(shipped_network(), ends, state.seats).chances
    return chances[0] - np.average(chances[1:], axis=0, weights=[*counts.values()])
