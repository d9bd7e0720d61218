"""The tables and the kernel, held to the plain rules on random decks."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from takujo import Chance, robo
from takujo.robo import Deck, Position
from takujo.robo.coach.tables import NO_FIT, POINT, tables_for
from takujo.robo.engineer import Engineer
from takujo.robo.game import RoboState
from takujo.robo.lab import Area, AreaName
from takujo.robo.scoring import score_area, score_round
from tests.helpers import cases
from tests.random_games import random_deck
from tests.robo.helpers import play_at_random_until

SEEDS = st.integers(0, 10**6)
MOVE_CASES = [case for case in cases("robo-cases.json") if "moves" in case]


def values(advice):
    return {str(each.move): each.value for each in advice}


def small_deck(rng, kinds):
    cards = random_deck(rng, highest=rng.choice([3, 9, 99])).cards[:kinds]
    return Deck(tuple(rng.choice(cards) for _ in range(60)))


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


@settings(max_examples=20)
@given(SEEDS, st.booleans(), st.sampled_from([4, 4, 5, 6]), st.booleans())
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
