"""The network. Every seat is judged by the same weights, so it serves any number of players.

A seat's *lead* is how far it is expected to end above the average, in Power. It starts from the
worths that `evaluation` gives. The network scales each by the stage of the game, and adds what
they miss. A seat's chance to win grows with its lead, the more sharply the nearer the end is.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import IO, Any, NamedTuple, Self

import numpy as np

from takujo.arcs.bots.chances.coming_turns import TURN_FEATURES
from takujo.arcs.bots.chances.features import WORTHS, Features
from takujo.arcs.bots.chances.hand_features import HAND_WORTHS

Array = Any
"""One of NumPy's, or in training one of JAX's."""
Layers = dict[str, Array]


class Inputs(NamedTuple):
    """Some states with one number of players. The axes are the state, the seat and the feature."""

    table: Array
    seats: Array
    hands: Array
    cards: Array


class Outputs(NamedTuple):
    leads: Array
    logits: Array
    sharpness: Array
    """For each state, how much one more Power of lead adds to a logit."""


def forward(layers: Layers, inputs: Inputs, numpy: Any = np) -> Outputs:
    """`numpy` is the module to compute with, so that training and play share this function."""
    table = (inputs.table - layers["table_mean"]) * layers["table_scale"]
    seats = (inputs.seats - layers["seat_mean"]) * layers["seat_scale"]
    hands = (inputs.hands - layers["hand_mean"] * inputs.hands[..., :1]) * layers["hand_scale"]
    # What a hand tells of the Rivals' hands is of no use where those are seen too.
    of_rivals = hands[..., -TURN_FEATURES:] * (inputs.hands[..., :1].sum(1, keepdims=True) < 2)
    own = numpy.concatenate([seats, hands[..., :-TURN_FEATURES], of_rivals, inputs.cards], axis=-1)
    stage = numpy.tanh(table @ layers["stage"] + layers["stage_bias"])
    factors = 1 + stage @ layers["factors"] + layers["factor_bias"]
    worths = [inputs.seats[..., :WORTHS], inputs.hands[..., 1 : 1 + HAND_WORTHS]]
    # The last sum is what makes a win likelier without adding to the lead.
    sums = own @ layers["sums"] * (stage @ layers["fading"] + 1)[:, None]
    leads = (numpy.concatenate(worths, axis=-1) * factors[:, None]).sum(-1) + sums[..., :-1].sum(-1)
    leads -= leads.mean(1, keepdims=True)
    sharpness = numpy.exp(stage @ layers["sharpness"] + layers["sharpness_bias"])
    return Outputs(leads, sharpness * (leads + sums[..., -1]), sharpness[:, 0])


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


class Network:
    def __init__(self, layers: Layers, cards: Sequence[str]) -> None:
        """`cards` are the ids of the cards that it knows. It sees any other only in the worths."""
        self.layers, self.cards = layers, tuple(cards)
        self._columns = {card: column for column, card in enumerate(cards)}

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file) as stored:
            layers = {name: stored[name].astype(np.float32) for name in stored if name != "cards"}
            return cls(layers, stored["cards"].tolist())

    def write(self, file: IO[bytes]) -> None:
        """Half precision keeps the pocket edition small, and moves no chance by a point."""
        layers: Layers = {name: np.asarray(each, np.float16) for name, each in self.layers.items()}
        np.savez_compressed(file, cards=np.array(self.cards), **layers)

    def inputs(self, batch: Sequence[Features]) -> Inputs:
        cards = np.zeros((len(batch), len(batch[0].cards), len(self.cards)), np.float32)
        for row, features in enumerate(batch):
            for seat, held in enumerate(features.cards):
                for card in held:
                    if (column := self._columns.get(card)) is not None:
                        cards[row, seat, column] = 1
        return Inputs(
            np.array([each.table for each in batch]),
            np.array([each.seats for each in batch]),
            np.array([each.hands for each in batch]),
            cards,
        )

    def __call__(self, batch: Sequence[Features]) -> Outputs:
        return forward(self.layers, self.inputs(batch))


@cache
def shipped_network() -> Network:
    with files(__package__).joinpath("network.npz").open("rb") as file:
        return Network.read(file)
