import pytest

import takujo
from takujo import robo
from tests.data.own_bots import CountsItsMovesAndHasAVeryLongName as Counts
from tests.data.own_bots import as_text, cheats, forgets


def test_bot_move_gives_a_move_for_a_bots_notation():
    match = robo.new_match(seed=1)
    assert takujo.bot_move(match, as_text) in match.moves()


@pytest.mark.parametrize("bot", [cheats, forgets])
def test_bot_move_refuses_an_illegal_answer(bot):
    with pytest.raises(takujo.IllegalMove):
        takujo.bot_move(robo.new_match(seed=1), bot)


def test_a_class_remembers_its_match_however_often_it_is_asked():
    match, instance = robo.new_match(seed=1), Counts()
    for _ in range(12):
        move = takujo.bot_move(match, instance)
        assert takujo.bot_move(match, Counts) == takujo.bot_move(match, Counts) == move
        match.play(move)
