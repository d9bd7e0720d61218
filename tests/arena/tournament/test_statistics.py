from collections import Counter
from math import log10
from random import Random

import numpy as np
import pytest

from takujo.arena.seated_bot import BotFailure
from takujo.arena.tournament.games import Played, Thinking
from takujo.arena.tournament.ratings import estimate
from takujo.arena.tournament.schedule import Schedule
from takujo.arena.tournament.sequential import SequentialTest
from takujo.arena.tournament.standings import ratings_of
from takujo.arena.tournament.tally import Tally


def tally_of(bots, seats, deals, points, winners=None):
    """`points(deal)` gives each bot's score, or None for the bot that fails."""
    schedule = Schedule(bots, seats)
    tally = Tally(schedule)
    for number in range(deals * schedule.games_per_deal):
        seating = schedule.seating(1, number)
        scores = [points(number // schedule.games_per_deal)[bot] for bot in seating]
        failure = BotFailure(scores.index(None), "Error") if None in scores else None
        best = None if failure else max(scores)
        won = [s is not None if failure else s == best for s in scores]
        won = [bot in winners for bot in seating] if winners else won
        shares = tuple(each / max(1, sum(won)) for each in won)
        thinking = (Thinking(),) * seats
        tally.add(Played(seating, () if failure else tuple(scores), shares, thinking, failure))
    return tally


def test_winners_are_ahead_whatever_their_score_and_equal_scores_tie():
    tally = tally_of(4, 4, 1, lambda deal: [5, 9, 7, 7], winners=[0])
    assert tally.ahead[0].tolist() == [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 0.5], [0, 0, 0.5, 0]]


def test_a_bot_that_fails_is_behind_all_and_the_others_are_not_compared():
    tally = tally_of(3, 3, 1, lambda deal: [5, None, 7])
    assert tally.ahead[0].tolist() == [[0, 1, 0], [0, 0, 0], [0, 1, 0]]
    assert (tally.meetings[0, 2], tally.bots[1].failures) == (0, 3)


def test_solo_games_are_compared_by_their_scores_on_the_same_deal():
    tally = tally_of(3, 1, 2, lambda deal: [[100, 90, None], [10, 10, 20]][deal])
    assert tally.ahead.sum(0).tolist() == [[0, 1.5, 1], [0.5, 0, 1], [1, 1, 0]]
    assert tally.wins[:, :, 0].tolist() == [[1, 0, 0], [0, 0, 1]]


def test_deals_beyond_the_groups_are_still_counted(monkeypatch):
    monkeypatch.setattr("takujo.arena.tournament.tally._MOST_GROUPS", 7)
    tally = tally_of(2, 2, 20, lambda deal: [deal % 4, 0.5])
    assert (len(tally.ahead), tally.ahead.sum(0).tolist()) == (7, [[0, 15], [5, 0]])


def test_ratings_are_elo_and_games_of_one_deal_count_as_one_in_the_interval():
    """Four seats play each deal four times, with the same result, which adds no knowledge."""
    tally = tally_of(2, 4, 40, lambda deal: [deal % 4, 0.5])
    lead, (low, high) = estimate(tally, 500).ratings.difference(0, 1)
    assert lead == pytest.approx(400 * log10(30.5 / 10.5))
    jeffreys = [400 * log10(share / (1 - share)) for share in (0.602, 0.864)]  # For 30 of 40.
    assert [low, high] == pytest.approx(jeffreys, abs=20)


def test_bots_that_win_or_lose_everything_get_finite_ratings_in_order():
    names = ["worst", "middle", "best"]
    few, many = (
        ratings_of(names, tally, estimate(tally, 100))
        for tally in (tally_of(3, 2, deals, lambda deal: [1, 2, 3]) for deals in (12, 60))
    )
    assert [each.bot for each in many] == names[::-1]
    assert [each.is_out_of_reach for each in many] == [True, True, False]
    assert 0 < many[0].interval[0] < many[0].rating < many[0].interval[1] < 5000
    assert few[0].rating < many[0].rating
    assert (many[0].win_rate, many[0].win_interval[1]) == (1, 1)


def test_bots_that_always_tie_are_level_and_their_interval_is_no_point():
    rating, (low, high) = estimate(tally_of(2, 2, 20, lambda deal: [1, 1]), 100).ratings.at(0)
    assert (rating, low < -1, high > 1) == (pytest.approx(0), True, True)


@pytest.mark.slow
def test_the_longest_ladder_of_clean_sweeps_can_be_fitted():
    found = estimate(tally_of(16, 2, 2400, lambda deal: range(16)), 200).ratings
    assert np.isfinite(found.draws).all()
    assert (np.diff(found.values) > 0).all()


def findings(chances, runs, margin=150):
    """`chances` are the first bot's at each table of a round. A deal is won or lost outright."""
    rng, found = Random(1), Counter()
    for _run in range(runs):
        test = SequentialTest(margin, len(chances))
        while not test.finding:
            test.add(rng.random() < chances[test.deals % len(chances)])
        found[test.finding] += 1
    return found


def test_equal_bots_are_seldom_told_apart_although_the_test_looks_after_every_deal():
    assert findings([0.5], 200)["level"] >= 190


def test_a_bot_that_leads_by_the_margin_is_seldom_missed():
    assert findings([1 / (1 + 10 ** (-150 / 400))], 200)["first"] >= 190


def test_tables_that_favour_each_bot_in_turn_are_no_evidence():
    assert findings([1, 0], 1) == {"level": 1}


def test_a_clean_sweep_is_clear_after_nine_deals_and_stays_so():
    test = SequentialTest(30, 1)
    for share in [0] * 9 + [1] * 50:
        test.add(share)
    assert (test.finding, test.deals) == ("second", 9)
