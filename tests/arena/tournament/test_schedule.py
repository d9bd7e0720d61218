from collections import Counter
from math import comb

import pytest

from takujo.arena.tournament.schedule import Schedule

SHAPES = [(2, 2), (2, 3), (2, 4), (3, 4), (3, 3), (4, 2), (5, 3), (6, 4), (3, 8), (3, 1)]


def deals(schedule, count, seed=1):
    size = schedule.games_per_deal
    return [[schedule.seating(seed, d * size + turn) for turn in range(size)] for d in range(count)]


@pytest.mark.parametrize(("bots", "seats"), SHAPES)
def test_a_deal_gives_its_bots_every_seat_and_repeats_no_game(bots, seats):
    for games in deals(Schedule(bots, seats), 20):
        assert len(set(games)) == len(games)
        by_seat = [Counter(seating[seat] for seating in games) for seat in range(seats)]
        assert all(sitters == by_seat[0] for sitters in by_seat)


@pytest.mark.parametrize(("bots", "seats"), SHAPES)
def test_a_round_has_every_table_once_and_no_bot_gets_far_ahead_within_it(bots, seats):
    schedule, seated, tables = Schedule(bots, seats), Counter(), set()
    for games in deals(schedule, schedule.deals_per_round):
        seated.update(seating[0] for seating in games)
        tables.add(tuple(sorted(games[0])))
        assert max(seated.values()) - min(seated[bot] for bot in range(bots)) <= seats
    assert len({seated[bot] for bot in range(bots)}) == 1
    assert len(tables) == (1 if seats == 1 else comb(bots, seats % bots))


@pytest.mark.parametrize(("bots", "seats"), SHAPES)
def test_the_fewest_games_seat_every_bot(bots, seats):
    schedule = Schedule(bots, seats)
    seatings = [schedule.seating(1, number) for number in range(schedule.fewest_games)]
    assert {bot for seating in seatings for bot in seating} == set(range(bots))


def test_no_bot_always_follows_the_same_other():
    firsts = [games[0] for games in deals(Schedule(3, 3), 20)]
    assert {seating[(seating.index(0) + 1) % 3] for seating in firsts} == {1, 2}
