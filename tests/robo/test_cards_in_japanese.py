import pytest

from takujo.robo import Card, new_match
from takujo.robo.problems import CardProblem
from tests.helpers import refused


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("赤頭3", "rH3"),
        ("赤胴体２アーム３", "rB2A3"),
        ("黄色ﾀｲﾔ1・頭部12", "yH12T1"),
        ("青エンジニア", "bE"),
        ("緑の作業台", "gW"),
        ("赤H3", "rH3"),
    ],
)
def test_a_card_may_be_spelt_in_japanese(typed, card):
    assert Card(typed) == card


@pytest.mark.parametrize("typed", ["赤頭", "頭3", "紫頭3", "赤頭3頭4", "青エンジニア3"])
def test_what_is_no_card_in_letters_is_none_in_japanese(typed):
    with refused(CardProblem.NOT_A_CARD):
        Card(typed)


def test_a_move_in_japanese_is_recorded_in_letters():
    match = new_match(seed=1)
    match.play("緑頭5 w1")
    assert "1: place gH5 w1" in match.record()


def test_a_lab_in_japanese_is_scored(takujo):
    japanese = takujo("robo", "score", "--w1", "赤頭3　赤胴体2アーム3、赤エンジニア")
    assert japanese == takujo("robo", "score", "--w1", "rH3 rB2A3 rE")
    assert japanese.status == 0
