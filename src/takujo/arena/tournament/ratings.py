"""Bradley-Terry ratings from choix, with intervals from a Bayesian bootstrap of whole deals.

Each bot is also given one imaginary deal, tied, and spread over all its rivals. That keeps the
rating of a bot that always wins finite, and its interval from shrinking to a point. For two bots
whose deals are each won or lost outright, the interval is then Jeffreys'.
"""

from math import log

import numpy as np
from msgspec import Struct

from takujo.arena.statistics import Interval
from takujo.arena.tournament.tally import Array, Tally

ELO = 400 / log(10)
"""Points of rating for each unit of log-odds."""
DRAWS = 1000
_LEAST_PRIOR = 1e-3
"""A drawn weight can be as good as nothing, which would leave the fit with no solution."""


class Estimate(Struct, frozen=True):
    """Some figures, and what they came to in each draw of the bootstrap."""

    values: Array
    draws: Array

    def at(self, *index: int) -> tuple[float, Interval]:
        return _with_interval(self.values[index], np.moveaxis(self.draws, 0, -1)[index])

    def difference(self, first: int, second: int) -> tuple[float, Interval]:
        draws = self.draws[:, first] - self.draws[:, second]
        return _with_interval(self.values[first] - self.values[second], draws)


class Estimates(Struct, frozen=True):
    ratings: Estimate
    """By bot, in Elo points. Their mean is 0."""
    ahead: Estimate
    """By two bots, how often the first finished ahead. It is NaN if they never met."""
    wins: Estimate


def estimate(tally: Tally, draws: int = DRAWS) -> Estimates:
    """The same games always give the same intervals."""
    rng, bots = np.random.default_rng(0), tally.schedule.bots
    weights = rng.exponential(size=(draws, len(tally.ahead)))
    ahead, drawn_ahead = tally.ahead.sum(0), np.tensordot(weights, tally.ahead, 1)
    wins, drawn_wins = tally.wins.sum(0), np.tensordot(weights, tally.wins, 1)

    prior, rivals = 0.5 / (bots - 1), 1 - np.eye(bots)
    priors = np.maximum(rng.gamma(prior, size=drawn_ahead.shape), _LEAST_PRIOR * prior)
    strengths = _fit(ahead + prior * rivals, None, 1e-8)
    drawn = np.array([_fit(each, strengths, 1e-3) for each in drawn_ahead + priors * rivals])

    drawn_ahead += rng.gamma(0.5, size=drawn_ahead.shape)
    drawn_wins += rng.gamma(0.5, size=drawn_wins.shape)
    with np.errstate(invalid="ignore"):
        return Estimates(
            Estimate(ELO * strengths, ELO * drawn),
            Estimate(ahead / (ahead + ahead.T), drawn_ahead / (drawn_ahead + drawn_ahead.mT)),
            Estimate(wins[:, 0] / wins.sum(1), drawn_wins[..., 0] / drawn_wins.sum(2)),
        )


def _fit(ahead: Array, start: Array | None, tolerance: float) -> Array:
    from choix import ilsr_pairwise_dense  # It imports SciPy, which takes a second.

    return ilsr_pairwise_dense(ahead, initial_params=start, max_iter=10_000, tol=tolerance)


def _with_interval(value: float, draws: Array) -> tuple[float, Interval]:
    low, high = np.quantile(draws, (0.025, 0.975))
    return float(value), (float(min(low, value)), float(max(high, value)))
