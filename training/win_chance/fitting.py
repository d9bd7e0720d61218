"""Fitting the network by temporal difference, with JAX.

One result says little about each of the eighty turns before it. So a state learns mostly from the
network's own opinion of the next few states, and only the last ones from the result. Those opinions
see every hand. The state that learns sees one hand, all or none, as the network must in use.
"""

from collections.abc import Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from takujo.arcs.bots.chances.network import Array, Inputs, Layers, Network, forward, softmax
from training.win_chance.examples import Examples
from training.win_chance.untrained import scaled_to, untrained


class Settings(NamedTuple):
    passes: int = 40
    """Over all the examples. The targets are worked out again for each, and with much fewer
    passes the results of the games do not reach their first turns."""
    batch: int = 512
    memory: float = 0.8
    """The lambda of TD(lambda): how much each further state counts, beside the one before it."""
    learning_rate: float = 4e-3
    caution: float = 200.0
    """The cost of a squared weight, in examples. It holds the network to the plain evaluation
    wherever the games say little, and counts for less as they grow in number."""
    caution_in_depth: float = 60.0
    """The same for the layers that multiply each other. Much more would hold them all at 0."""
    lead_noise: float = 5.0
    """About how far, in Power, a target for a lead lies from the truth."""
    weight_of_wins: float = 3.0


class Targets(NamedTuple):
    leads: Array
    wins: Array


_SHARES_OF_SIGHT = (0.7, 0.2, 0.1)
"""How often an example shows one hand, every hand, and none."""
_IN_DEPTH = ("stage", "sharpness", "factors")
_LARGEST_BATCH = 8192


def fitted(games: Sequence[Examples], teacher: Network, seed: int, settings: Settings) -> Network:
    """`games` has one item for each number of players. The first targets are `teacher`'s."""
    rng = np.random.default_rng(seed)
    fresh = untrained(rng)
    fixed = scaled_to(games)
    layers = {name: each for name, each in fresh.layers.items() if name not in fixed}
    batch = min(settings.batch, *(len(each.table) for each in games))
    counts = [len(each.table) // batch for each in games]
    rate = optax.cosine_decay_schedule(settings.learning_rate, settings.passes * sum(counts))
    optimizer, rows_in_all = optax.adam(rate), batch * sum(counts)
    cautions = {
        name: settings.caution_in_depth if name in _IN_DEPTH else settings.caution
        for name in layers
        if not name.endswith("bias")
    }

    def loss(layers: Layers, inputs: Inputs, targets: Targets) -> Array:
        leads, logits, _ = forward(layers | fixed, inputs, jnp)
        misses = jnp.square((leads - targets.leads) / settings.lead_noise).sum(1) / 2
        surprise = optax.softmax_cross_entropy(logits, targets.wins)
        size = sum(caution * jnp.square(layers[name]).sum() for name, caution in cautions.items())
        return (misses + settings.weight_of_wins * surprise).mean() + size / rows_in_all

    @jax.jit
    def step(
        layers: Layers, moments: Array, inputs: Inputs, seen: Array, targets: Targets
    ) -> Array:
        shown = _widened(inputs)
        shown = shown._replace(hands=shown.hands * seen[..., None])
        changes, moments = optimizer.update(jax.grad(loss)(layers, shown, targets), moments, layers)
        return optax.apply_updates(layers, changes), moments

    moments = optimizer.init(layers)
    for _ in range(settings.passes):
        targets = [targets_for(each, teacher.layers, settings.memory) for each in games]
        orders = [rng.permutation(len(each.table)) for each in games]
        batches = [(kind, n * batch) for kind, count in enumerate(counts) for n in range(count)]
        for kind, start in rng.permutation(batches):
            rows = orders[kind][start : start + batch]
            inputs = Inputs(*(each[rows] for each in games[kind].inputs))
            wanted = Targets(*(each[rows] for each in targets[kind]))
            layers, moments = step(layers, moments, inputs, _hands_seen(wanted.wins, rng), wanted)
        teacher = Network(jax.tree.map(np.asarray, layers) | fixed, fresh.cards)
    return teacher


def opinions(layers: Layers, inputs: Inputs) -> Targets:
    parts = []
    for start in range(0, len(inputs.table), _LARGEST_BATCH):
        some = Inputs(*(each[start : start + _LARGEST_BATCH] for each in inputs))
        leads, logits, _ = forward(layers, _widened(some))
        parts.append((leads, softmax(logits)))
    return Targets(*map(np.concatenate, zip(*parts, strict=True)))


def targets_for(games: Examples, layers: Layers, memory: float) -> Targets:
    """Each opinion, plus the surprises that follow it, which fade by `memory` at each state.

    A move made at random is no surprise to learn from, as no player would choose it.
    """
    now = np.stack(opinions(layers, games.inputs), axis=1)
    scores = games.scores.astype(np.float32)
    results = np.stack([scores - scores.mean(1, keepdims=True), games.wins], axis=1)
    following = np.where(games.is_last[:, None, None], results, np.roll(now, -1, axis=0))
    surprises = (following - now) * ~games.strays_next[:, None, None]
    # All the games go back a state together.
    rows, starts = np.flatnonzero(games.is_last), np.roll(games.is_last, 1)
    while len(rows := rows[~starts[rows]] - 1):
        surprises[rows] += memory * surprises[rows + 1]
    return Targets(now[:, 0] + surprises[:, 0], now[:, 1] + surprises[:, 1])


def _hands_seen(wins: Array, rng: np.random.Generator) -> Array:
    count, players = wins.shape
    sight = rng.choice(len(_SHARES_OF_SIGHT), (count, 1), p=_SHARES_OF_SIGHT)
    is_onlooker = np.arange(players) == rng.integers(players, size=(count, 1))
    return ((sight == 0) & is_onlooker | (sight == 1)).astype(np.float32)


def _widened(inputs: Inputs) -> Inputs:
    return Inputs(*(each.astype(np.float32) for each in inputs))
