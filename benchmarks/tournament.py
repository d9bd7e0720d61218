"""The statistics of `takujo tournament`, tried on made-up games whose true ratings are known.

In a game, each bot performs at its rating plus Gumbel noise, which is exactly the Elo model. Within
a deal the noise is drawn anew for each game, or else only once, which is the worst case.
"""

from collections import Counter
from itertools import count
from random import Random
from statistics import median

import numpy as np
from _report import finish, report, use_one_core

from takujo.arena.statistics import share_interval
from takujo.arena.tournament.games import Played, Thinking
from takujo.arena.tournament.ratings import ELO, estimate
from takujo.arena.tournament.run import DEFAULT_GAMES_UNTIL_CLEAR, DEFAULT_MARGIN
from takujo.arena.tournament.schedule import Schedule
from takujo.arena.tournament.sequential import ERROR_RATE, SequentialTest
from takujo.arena.tournament.tally import Tally

TESTS, TOURNAMENTS, DRAWS = 1000, 100, 400
KINDS = {"independent games": False, "games of a deal all alike": True}


def sequential_test(gap: int, are_alike: bool, rng: Random) -> SequentialTest:
    test, chance = SequentialTest(DEFAULT_MARGIN, 1), 1 / (1 + 10 ** (-gap / 400))
    while not test.finding and 2 * test.deals < DEFAULT_GAMES_UNTIL_CLEAR:
        first = rng.random() < chance
        test.add(first if are_alike else (first + (rng.random() < chance)) / 2)
    return test


def check_errors(gap: int, kind: str) -> None:
    rng = Random(f"{gap} {kind}")
    tests = [sequential_test(gap, KINDS[kind], rng) for _run in range(TESTS)]
    found = Counter(test.finding for test in tests)
    wrong = found["second"] + found["first"] * (gap == 0) + found["level"] * (gap >= DEFAULT_MARGIN)
    low, high = share_interval(wrong / TESTS, TESTS)
    figure = (
        f"wrong {wrong / TESTS:.1%} ({low:.1%} - {high:.1%}), unclear {found[None] / TESTS:.1%}, "
        f"median {median(2 * test.deals for test in tests):.0f} games"
    )
    report(f"gap {gap}, {kind}", figure, f"at most {ERROR_RATE:.0%}", low <= ERROR_RATE)


def made_up(ratings: np.ndarray, seats: int, games: int, are_alike: bool, seed: int) -> Tally:
    schedule, rng = Schedule(len(ratings), seats), np.random.default_rng(seed)
    tally = Tally(schedule)
    for number in range(games):
        if number % seats == 0 or not are_alike:
            form = ratings + ELO * rng.gumbel(size=len(ratings))
        seating = schedule.seating(seed, number)
        scores = tuple(int(1000 * form[bot]) for bot in seating)
        shares = tuple(float(score == max(scores)) for score in scores)
        tally.add(Played(seating, scores, shares, (Thinking(),) * seats))
    return tally


def check_coverage(ratings: list[int], seats: int, games: int, kind: str, seed: int) -> None:
    truth, covered = np.array(ratings) - np.mean(ratings), []
    for run in range(TOURNAMENTS):
        found = estimate(
            made_up(truth, seats, games, KINDS[kind], 1000 * seed + run), DRAWS
        ).ratings
        intervals = (found.at(bot)[1] for bot in range(len(truth)))
        covered += [low <= true <= high for true, (low, high) in zip(truth, intervals, strict=True)]
    what = f"ratings {ratings}, {seats} seats, {games} games, {kind}"
    share = float(np.mean(covered))
    report(what, f"{share:.1%} of intervals hold the truth", "90% or more", share >= 0.9)


if __name__ == "__main__":
    use_one_core()
    seeds = count()
    for kind in KINDS:
        for gap in (0, DEFAULT_MARGIN, 100, 300):
            check_errors(gap, kind)
        check_coverage([0, 50, 150], 3, 120, kind, next(seeds))
        check_coverage([0, 200, 400, 600, 800], 2, 200, kind, next(seeds))
    finish()
