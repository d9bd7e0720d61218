import pytest
from msgspec.structs import replace

from takujo import robo
from takujo.robo.coach import drills
from takujo.robo.coach.problems import CoachProblem
from takujo.robo.coach.results import CLEAR_MARGIN, Theme
from takujo.robo.coach.reviewing import verdicts_of_round
from takujo.robo.moves import Draw, Scrap
from tests.helpers import refused
from tests.robo.helpers import play_first_moves, position

DECK = robo.stand_in_deck()
SECOND_CARD = position(w1="rH3 rB2A3", s1="bH5 gH5", hand="rT5", display="gE rW yH4")


@pytest.mark.parametrize("theme", Theme)
def test_a_fresh_drill_has_its_theme_and_agrees_with_the_coach(theme):
    drill = robo.fresh_drill(theme, seed=1)
    advice = robo.advise(drill.position)
    assert drill.theme is theme
    assert drill.best.value == pytest.approx(advice[0].value)
    assert all(each.exact for each in advice)
    assert {answer.moves[0] for answer in drill.answers} == {each.move for each in advice}
    wrong = [drill.cost(answer) for answer in drill.answers if not drill.is_right(answer)]
    assert min(wrong) >= CLEAR_MARGIN
    assert any(each.move == Draw() for each in advice) == (theme is Theme.SECOND_CARD)
    assert any(isinstance(each.move, Scrap) for each in advice) == (theme is Theme.SCRAPPING)


def test_the_last_two_cards_are_worth_what_the_rules_score():
    drill = robo.fresh_drill("last-cards", advanced=True, seed=2)
    assert drill == robo.fresh_drill("last-cards", advanced=True, seed=2)
    assert drill.position.advanced
    for answer in drill.answers:
        first, second = map(str, answer.moves)
        end = drill.position.after(first, DECK).after(second, DECK)
        assert robo.score(end).points == answer.value


def test_a_close_call_is_no_drill():
    drill = drills.solve(SECOND_CARD, DECK)
    assert drill.margin == pytest.approx(0.39, abs=0.01)
    assert drill.cost(drill.answer("draw")) == pytest.approx(2.02, abs=0.01)
    assert not drills.is_clear(drill)


def test_two_different_moves_that_tie_are_no_drill():
    lab = {"w1": "rH3 rB2A3 rT5", "s1": "bH5 gH5", "w2": "yE"}
    drill = drills.solve(position(**lab, hand="yH4", display="gE bE yA5"), DECK)
    takes = [drill.answer(move) for move in ("take gE", "take bE", "take yA5")]
    losing = replace(takes[2], last=replace(takes[2].last, value=0))
    tied = replace(drill, answers=(takes[0], takes[1], losing))
    assert takes[0].value == takes[1].value
    assert (tied.margin >= CLEAR_MARGIN, drills.is_clear(tied)) == (True, False)
    assert drills.is_clear(replace(tied, answers=tied.answers[1:]))


def test_a_drill_from_a_game_is_a_moment_of_it_with_what_was_played():
    match = robo.new_match(seed=2)
    while match.view().round == 1:
        match.play(match.moves()[-1])
    verdicts = verdicts_of_round(match, 0, 1)
    found = list(drills.from_mistakes(verdicts, DECK))
    assert [drill.theme for drill, _played in found] == [Theme.PLANNING, Theme.LAST_CARDS]
    for drill, played in found:
        start = [verdict.position for verdict in verdicts].index(drill.position)
        made = verdicts[start : start + len(played.moves)]
        assert played.moves == tuple(verdict.played.move for verdict in made)
        assert drill.cost(played) == pytest.approx(sum(verdict.cost for verdict in made))
    assert robo.drills_from(match) == [drill for drill, _played in found]


def test_the_best_play_leaves_no_drill():
    match = play_first_moves(robo.new_match(seed=2), 4)
    while match.view().round == 1:
        match.play(robo.advise(match.view())[0].move)
    assert robo.drills_from(match) == []


def test_what_cannot_be_a_drill_or_an_answer_is_refused(monkeypatch):
    with refused(CoachProblem.NO_SUCH_THEME):
        robo.fresh_drill("openings")
    with refused(CoachProblem.NOT_AN_ANSWER):
        drills.solve(SECOND_CARD, DECK).answer("take bE")
    monkeypatch.setattr(drills, "_MOST_DEALS", 1)
    with refused(CoachProblem.NO_DRILL):
        robo.fresh_drill(deck=robo.Deck((robo.Card("rE"),) * 64), seed=1)
