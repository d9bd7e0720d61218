"""The tables and the search, held to the plain rules on random decks."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from takujo import Chance, robo
from takujo.robo import Deck, Position
from takujo.robo.coach.labs import endings, from_turn_three
from takujo.robo.coach.pairs import best_pairs
from takujo.robo.coach.scorings import exact_scoring
from takujo.robo.coach.tables import NO_FIT, POINT, tables_for
from takujo.robo.engineer import Engineer
from takujo.robo.game import RoboState
from takujo.robo.lab import Area, AreaName
from takujo.robo.scoring import score_area, score_round
from tests.helpers import cases
from tests.random_games import random_deck
from tests.robo.helpers import play_at_random_until, position

SEEDS = st.integers(0, 10**6)
MOVE_CASES = [case for case in cases("robo-cases.json") if "moves" in case]


def values(advice):
    return {str(each.move): each.value for each in advice}


def small_deck(rng, kinds):
    cards = random_deck(rng, highest=rng.choice([3, 9, 99])).cards[:kinds]
    return Deck(tuple(rng.choice(cards) for _ in range(60)))


def before_the_last_turn(rng, deck, advanced):
    """An engineer with six cards played. It favours one area, so that others may stay empty."""
    engineer, favourite = Engineer(0, advanced, deck.cards), rng.choice(list(AreaName))
    for _card in range(6):
        engineer.hand = (rng.choice(deck.cards),) * 2
        moves = engineer.decision().moves
        weights = [8 if move.area == favourite else 1 for move in moves]
        engineer.apply(rng.choices(moves, weights)[0], None)
    return engineer


def assert_every_pair_is_played_by_the_rules(tables, engineers):
    advanced, kinds = engineers[0].advanced, range(len(tables.cards))
    labs = np.array([tables.states(each.lab) for each in engineers], np.int16)
    pairs = best_pairs(exact_scoring(tables, advanced), labs)
    rows, first, second = np.array(list(product(range(len(labs)), kinds, kinds))).T
    origins, ends = endings(tables.next, from_turn_three(labs, advanced)[rows], first, second)
    for origin, (row, one, other) in enumerate(zip(rows, first, second, strict=True)):
        engineer = replace(engineers[row], hand=(tables.cards[one], tables.cards[other]))
        reached = [lab for _plan, lab in engineer.plans()]
        assert pairs[row, one, other] == POINT * max(score_round(lab).points for lab in reached)
        states = from_turn_three(np.array([tables.states(lab) for lab in reached]), advanced)
        assert sorted(map(unordered, ends[origins == origin])) == sorted(
            set(map(unordered, states))
        )


def unordered(states):
    return *sorted(states[:2]), *sorted(states[2:])


def expected_score(state):
    """Every move and every card to the end of the round, by the plain rules."""
    (engineer,) = state.engineers
    return _expected_score(astuple(engineer))


@cache
def _expected_score(fields):
    engineer = Engineer(*fields)
    if len(engineer.lab.cards) + len(engineer.hand) == 8:
        return max(score_round(lab).points for _plan, lab in engineer.plans())
    state = RoboState([engineer])
    if isinstance(pending := state.pending(), Chance):
        return sum(float(p) * expected_score(after(state, card)) for card, p in pending.outcomes())
    return max(expected_score(after(state, move)) for move in pending.decisions[0].moves)


def after(state, action):
    state = state.copy()
    if isinstance(state.pending(), Chance):
        state.resolve(action)
    else:
        state.apply(0, action)
    return state


@pytest.mark.parametrize("case", MOVE_CASES)
def test_move_values_match_the_reference(case):
    advice = robo.advise(Position.from_dict(case["position"]))
    assert values(advice) == pytest.approx(case["moves"], abs=1e-6)
    assert all(each.exact and each.error == 0 for each in advice)
    assert [each.value for each in advice] == pytest.approx(sorted(case["moves"].values())[::-1])


@settings(max_examples=25)
@given(SEEDS)
def test_the_tables_place_and_score_as_the_rules_do(seed):
    rng = Random(seed)
    tables = tables_for(small_deck(rng, rng.randint(5, 25)).cards)
    for name in [AreaName.W1, AreaName.S2] * 20:
        area = Area(name)
        state = tables.state(area)
        for card in rng.choices(tables.cards, k=15):
            reached = tables.next[state, tables.kinds[card]]
            assert (reached == NO_FIT) == (area.objection(card) is not None)
            if reached != NO_FIT:
                area, state = area.with_card(card), reached
                assert tables.scores[state] == POINT * score_area(area).points


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_every_pair_of_cards_is_played_as_the_rules_allow(seed, advanced):
    rng = Random(seed)
    deck = small_deck(rng, kinds=9)
    engineers = [before_the_last_turn(rng, deck, advanced) for _ in range(8)]
    assert_every_pair_is_played_by_the_rules(tables_for(deck.cards), engineers)


@pytest.mark.parametrize(
    "zones",
    [
        {"w1": "rH3 rB4"},
        {"s1": "rH9B1 bH9B1"},
        {"s1": "rH9B1 bH9B1", "w1": "rH3 rB4"},
        {"s1": "rH9B1 bH9B1", "w1": "rH3 rB4", "w2": "rE", "face_down": "w2"},
    ],
    ids=["one area", "a storage that can shrink", "nowhere to dump", "an area to scrap again"],
)
def test_a_card_must_be_played_even_where_it_does_harm(zones):
    cards = [
        robo.Card(card) for card in ["rH3", "rB4", "rE", "gB1", "yH2", "rH9B1", "bH9B1", "gA5"]
    ]
    engineer = Engineer(0, True, (), lab=position(**zones).lab(), placed=6)
    assert_every_pair_is_played_by_the_rules(tables_for(cards), [engineer])


@settings(max_examples=20)
@given(SEEDS, st.booleans(), st.sampled_from([4, 4, 5, 6]), st.booleans())
@pytest.mark.slow
def test_late_turns_equal_a_walk_through_the_rules(seed, advanced, placed, has_both):
    rng = Random(seed)
    deck = small_deck(rng, kinds=20 if placed == 6 else 5)
    match = robo.new_match(advanced=advanced, deck=deck, seed=seed)
    play_at_random_until(match, rng, placed)
    if has_both and placed % 2 == 0:
        match.play(rng.choice(match.moves()))
    walked = {str(move): expected_score(after(match.state, move)) for move in match.moves()}
    _expected_score.cache_clear()
    assert values(robo.advise(match.view())) == pytest.approx(walked, abs=1e-9)
