"""The network before it has learnt anything, when it only adds up the plain evaluation."""

from collections.abc import Sequence
from math import log

import numpy as np

from takujo import arcs
from takujo.arcs.bots.chances.features import WORTHS, features_of
from takujo.arcs.bots.chances.hand_features import HAND_WORTHS
from takujo.arcs.bots.chances.network import Array, Layers, Network
from takujo.arcs.model.cards import CARDS, Vox
from takujo.arcs.model.game_state import GameState
from training.win_chance.examples import Examples

_STAGE, _SUMS = 12, 3
"""How many numbers describe the stage of a game, and how many sums of a seat's features there are.
Hidden layers over those features predict new games worse, at least with a few thousand games."""
_USUAL_SHARPNESS = 0.15
_LEAST_SPREAD = 0.25
"""So that a feature which is nearly always the same is not blown up."""
_ROWS_FOR_SCALES = 20_000


def untrained(rng: np.random.Generator) -> Network:
    state = arcs.new_match(2, seed=0).state
    assert isinstance(state, GameState)
    features = features_of(state, ())
    cards = sorted(name for name, card in CARDS.items() if not isinstance(card, Vox))
    table, seat, hand = len(features.table), len(features.seats[0]), len(features.hands[0])

    def random(*shape: int) -> Array:
        return rng.normal(0, 0.5 * shape[0] ** -0.5, shape)

    layers: Layers = {
        "stage": random(table, _STAGE),
        "stage_bias": np.zeros(_STAGE),
        "factors": np.zeros((_STAGE, WORTHS + HAND_WORTHS)),
        "factor_bias": np.zeros(WORTHS + HAND_WORTHS),
        "sums": np.zeros((seat + hand + len(cards), _SUMS)),
        "fading": random(_STAGE, _SUMS),
        "sharpness": np.zeros((_STAGE, 1)),
        "sharpness_bias": np.full(1, log(_USUAL_SHARPNESS)),
    }
    for name, size in (("table", table), ("seat", seat), ("hand", hand)):
        layers |= {f"{name}_mean": np.zeros(size), f"{name}_scale": np.ones(size)}
    return Network({name: each.astype(np.float32) for name, each in layers.items()}, cards)


def scaled_to(games: Sequence[Examples]) -> Layers:
    """The layers that give each feature a mean of 0 and a spread of about 1 in these games."""
    layers = {}
    for name, field in (("table", "table"), ("seat", "seats"), ("hand", "hands")):
        parts = [getattr(each, field)[:_ROWS_FOR_SCALES] for each in games]
        rows = np.concatenate(
            [each.reshape(-1, each.shape[-1]) for each in parts], dtype=np.float32
        )
        layers[f"{name}_mean"] = rows.mean(0)
        layers[f"{name}_scale"] = 1 / np.maximum(rows.std(0), _LEAST_SPREAD)
    # The first feature of a hand says whether it is seen, and must stay 0 or 1.
    layers["hand_mean"][0], layers["hand_scale"][0] = 0, 1
    return layers
