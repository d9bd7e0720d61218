from math import comb
from random import Random

import pytest
from msgspec.structs import replace

from takujo import robo
from takujo.robo import Deck, stand_in_deck
from takujo.robo.coach.problems import CoachProblem
from takujo.robo.coach.search import Search
from takujo.robo.engineer import without
from takujo.robo.problems import PositionProblem
from tests.helpers import refused
from tests.random_games import random_deck
from tests.robo.helpers import play_at_random_until, play_first_moves, position

DISPLAY = "gE rW yH4"


def advice_by_move(**zones):
    return {str(each.move): each for each in robo.advise(position(display=DISPLAY, **zones))}


def exact_value_before_turn_three(engineer):
    def best_after(card):
        drawn = replace(engineer, hand=(card,), deck=without(engineer.deck, card))
        return max(valued.value.mean for valued in Search(drawn).values(None).values())

    return sum(map(best_after, engineer.deck)) / len(engineer.deck)


@pytest.mark.parametrize(("seed", "advanced"), [(1, False), (2, True), (3, False)])
def test_an_estimate_lies_within_its_error_of_the_exact_value(seed, advanced):
    match = play_at_random_until(robo.new_match(seed=seed, advanced=advanced), Random(seed), 3)
    for advice in robo.advise(match.view()):
        engineer = match.view().engineer(0)
        engineer.apply(advice.move, None)
        assert not advice.exact
        assert abs(advice.value - exact_value_before_turn_three(engineer)) < advice.error < 1.5


def test_every_legal_move_is_ranked_all_through_a_round():
    match = robo.new_match(seed=5, advanced=True)
    while match.view().round == 1:
        advice = robo.advise(match.view())
        assert {each.move for each in advice} == set(match.moves())
        assert {each.exact for each in advice} == {match.view().own.turn >= 3}
        match.play(advice[0].move)
    assert advice[0].value == match.view().own.scores[0]


def test_the_reason_names_the_cards_that_complete_an_area_and_their_chance():
    advice = advice_by_move(s1="bH5 gH5", w1="rB2A3 rE rT5", hand="yH2B3")
    hope = next(p for p in advice["place yH2B3 s1"].reason.prospects if p.area == "s1")
    red_heads = [c for c in stand_in_deck().cards if c.startswith("rH")]
    assert hope.completes
    assert set(hope.cards) == set(red_heads)
    assert hope.chance == pytest.approx(1 - comb(55 - len(red_heads), 2) / comb(55, 2))


def test_the_reason_for_a_draw_is_the_cards_that_beat_the_display():
    zones = {"s1": "bH5 gH5 yH2B3", "w1": "rB2A3 rE rT5", "hand": "bE"}
    advice = advice_by_move(**zones)
    best_take = max(each.value for move, each in advice.items() if move != "draw")
    deck = position(display=DISPLAY, **zones).engineer(stand_in_deck()).deck
    better = [
        card
        for card in deck
        if robo.advise(position(display=DISPLAY, **zones | {"hand": f"bE {card}"}))[0].value
        > best_take
    ]
    assert set(advice["draw"].reason.better_draws) == set(better) != set()
    assert advice["draw"].reason.chance_of_better == pytest.approx(len(better) / len(deck))


@pytest.mark.parametrize(
    ("zones", "problem"),
    [
        ({"hand": "rH3"}, PositionProblem.HAND_SIZE),
        ({"hand": "rH3 rH3"}, PositionProblem.NOT_IN_DECK),
        ({"hand": "rH3 bH5", "display": "gE"}, PositionProblem.DISPLAY_SIZE),
        (
            {"w1": "rH3 rB4 rA5 rT5 rE bW", "s1": "bH5 gH5"},
            PositionProblem.ROUND_OVER,
        ),
    ],
)
def test_a_position_that_no_game_reaches_is_refused(zones, problem):
    with refused(problem):
        robo.advise(position(**{"display": DISPLAY} | zones))


def test_the_last_cards_of_the_smallest_deck_can_be_advised():
    match = robo.new_match(deck=Deck(stand_in_deck().cards[:51]), seed=1)
    while match.view().round < 6:
        play_first_moves(match, 1)
    while not match.result:
        best = robo.advise(match.view())[0]
        match.play(best.move)
    assert match.view().own.unseen == ()
    assert best.value == match.view().own.scores[-1]


@pytest.mark.parametrize(
    "deck",
    [
        random_deck(Random(1), size=200),
        random_deck(Random(1), size=120),
    ],
    ids=["kinds", "states"],
)
def test_too_varied_a_deck_is_refused_by_the_coach_and_can_still_be_played(deck):
    match = robo.new_match(deck=deck, seed=1)
    with refused(CoachProblem.TOO_VARIED):
        robo.advise(match.view())
    assert play_first_moves(match).result


def test_a_seat_with_no_move_gets_no_advice():
    match = robo.new_match(2, seed=1)
    with refused(CoachProblem.NOTHING_TO_DECIDE):
        robo.advise(match.view(None))
    with refused(CoachProblem.NOTHING_TO_DECIDE):
        robo.advise(play_first_moves(match, seat=0).view(0))


def test_the_plan_after_a_take_does_not_count_on_taking_that_card_again():
    zones = {"w1": "rE rB2T2", "s1": "rH2A2 yA1T3", "hand": "yB2T2"}
    best = robo.advise(position(display="rA5 bH1B2T1 gH1B1A2", **zones))[0]
    assert str(best.move) == "take rA5"
    assert "place yB2T2 s2" in map(str, best.reason.plan)


@pytest.mark.slow
def test_the_error_widens_for_a_deck_with_one_huge_card():
    deck = Deck(tuple(robo.Card("rH99") if c == "rH3" else c for c in stand_in_deck().cards))
    at = position(w1="gA3 bE", s1="gH1B1T2", hand="rH3B2", display="rH3T1 bH1B3 yB1A1T2")
    for advice in robo.advise(at, deck):
        engineer = at.engineer(deck)
        engineer.apply(advice.move, None)
        assert abs(advice.value - exact_value_before_turn_three(engineer)) < advice.error
