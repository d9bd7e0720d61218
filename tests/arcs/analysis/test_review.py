from itertools import pairwise

import pytest

import takujo
from takujo import arcs
from takujo.arcs import analysis
from takujo.arcs.analysis import turns
from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.core.problems import MatchProblem
from takujo.core.record import Player
from tests.arcs.analysis.games import last_raid, last_turn, quick_game
from tests.arcs.game.helpers import BLUE, RED, player, scene
from tests.helpers import notations, refused


def studied(game, index=0):
    """A made-up position has no record, so the turn is studied straight from its match."""
    return turns.studies(game.match, range(index, index + 1))[0]


def test_the_chart_has_every_turn_and_ends_with_the_result():
    match = quick_game()[0]
    chart = analysis.chart(match)
    moves = [str(entry.action) for entry in match.entries]
    assert len(chart.turns) == moves.count("end") + moves.count("pass")
    assert all(before.stop <= after.start for before, after in pairwise(chart.turns))
    assert all(match.entries[turn.start].seat == turn.seat for turn in chart.turns)
    assert all(sum(turn.wins) == pytest.approx(1, abs=1e-4) for turn in chart.turns)
    assert chart.turns[-1].wins == match.result.shares


def test_a_win_that_was_thrown_away_is_named_with_the_line_that_wins():
    study = studied(last_turn().play("lead adm4", "tax 4a", "end"))
    mistake = study.mistake
    assert notations(mistake.played) == ["end"]
    assert notations([mistake.better.move]) == ["tax 4a"]
    assert study.cost == pytest.approx(mistake.cost)
    assert mistake.cost > 0.8


def test_the_winning_turn_costs_nothing():
    study = studied(last_turn().play("lead adm4", "tax 4a", "tax 4a", "end"))
    assert study.mistake is None
    assert study.cost < 0.01


def test_a_turn_is_judged_on_what_its_player_could_know():
    def cost(blue_holds):
        game = last_turn(blue_holds).play("lead adm4", "tax 4a", "end")
        return studied(game).cost

    assert cost("agg2") == cost("con6") > 0


def test_dice_that_were_rashly_taken_cost_the_same_however_they_fall():
    lucky = studied(last_raid().roll(skirmish="blank").play("end"))
    unlucky = studied(last_raid().roll(skirmish="hit").play("end"))
    assert (
        notations(lucky.mistake.played)
        == notations(unlucky.mistake.played)
        == ["collect 1 skirmish"]
    )
    assert lucky.mistake.cost == unlucky.mistake.cost == pytest.approx(0.5, abs=0.1)
    assert (lucky.mistake.odds.outrage, lucky.mistake.better_odds.outrage) == (0.5, 0)
    assert lucky.dice_luck[RED] == pytest.approx(0.5, abs=0.2)
    assert unlucky.dice_luck[RED] == pytest.approx(-0.5, abs=0.2)
    assert unlucky.dice_luck[BLUE] == pytest.approx(-unlucky.dice_luck[RED], abs=1e-4)


def test_a_strong_hand_is_good_luck():
    def luck(red_holds, blue_holds):
        sides = [
            player(hand, cities=at, starports=at)
            for hand, at in ((red_holds, "4a"), (blue_holds, "5c"))
        ]
        return studied(scene(*sides, players=2).play("pass")).card_luck[RED]

    many_pips, few_pips = "adm2 agg2 con2 mob2", "con5 con6 mob5 mob6"
    assert luck(many_pips, few_pips) > luck(few_pips, many_pips)


@pytest.mark.slow
def test_a_whole_review_is_the_sum_of_its_parts():
    match = quick_game(3, "all")[0]
    review = arcs.review(match)
    assert analysis.study_turns(match.record(), range(7, 8))[0].cost == review.turns[7].cost
    costs = [review.turns[index].mistake.cost for index in review.turning_points()]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 3
    totals = [review.totals(seat) for seat in range(3)]
    assert sum(each.dice_luck for each in totals) == pytest.approx(0, abs=1e-3)
    assert all(each.card_luck and each.cost > 0 for each in totals)
    for turn in review.turns:
        if mistake := turn.mistake:
            assert turn.start <= mistake.entry < turn.stop
            assert match.entries[mistake.entry].action == mistake.played[0]
            assert mistake.better.move in match.branch(mistake.entry).moves()


@pytest.mark.parametrize("moves", [0, 1, 2])
def test_a_game_that_is_conceded_at_once_has_a_review(moves):
    match = arcs.new_match(2, seed=1)
    for _ in range(moves):
        match.play(match.moves()[0])
    arcs.concede(match, match.decision().seat)
    review = arcs.review(match)
    assert [review.first_wins, *(turn.wins for turn in review.turns)][-1] == match.result.shares
    assert all(turn.cost == 0 for turn in review.turns[-1:])


@pytest.mark.parametrize("asked_for", ["redraw", "collect", "pass"])
def test_a_concession_is_a_turn_of_its_own_and_no_move_is_blamed_for_it(asked_for):
    def asks_for_it(match):
        return match.decision() and any(m.startswith(asked_for) for m in notations(match.moves()))

    whole = quick_game()[0]
    match = next(filter(asks_for_it, map(whole.branch, range(60, len(whole.entries)))))
    arcs.concede(match, seat := match.decision().seat)
    *earlier, before, concession = analysis.chart(match).turns
    assert (concession.seat, concession.start) == (seat, len(match.entries) - 1)
    assert concession.wins == match.result.shares
    assert 0.01 < before.wins[seat] < 0.99
    _, study = turns.studies(match, range(len(earlier), len(earlier) + 2))
    assert (study.cost, study.mistake) == (0, None)


def test_a_mistake_just_before_a_concession_is_still_found():
    game = last_raid().roll(skirmish="blank")
    arcs.concede(game.match, RED)
    assert notations(studied(game).mistake.played) == ["collect 1 skirmish"]


def test_only_a_finished_game_of_arcs_has_a_review():
    with refused(AnalysisProblem.NOT_FINISHED):
        arcs.review(arcs.new_match(2, seed=1))
    with refused(AnalysisProblem.NOT_A_GAME):
        arcs.review(takujo.robo.new_match(seed=1))


def test_playing_from_a_moment_keeps_the_hands_and_leaves_the_old_game_alone():
    match = quick_game()[0]
    record, start = match.record(), analysis.chart(match).turns[5].start
    branch = arcs.play_from(match, start, BLUE, seed=9)
    assert branch.players == (Player(bot="expert"), Player())
    assert branch.state == match.branch(start).state
    while branch.view().chapter == 1:
        branch.play(branch.moves()[-1])
    replayed = takujo.replay(branch.record())
    for each in (branch, replayed):
        while each.view().chapter == 2:
            each.play(each.moves()[-1])
    assert replayed.record() == branch.record()
    assert match.record() == record


def test_playing_from_a_moment_refuses_one_that_is_not_there():
    match = quick_game()[0]
    with refused(AnalysisProblem.NOTHING_TO_PLAY):
        arcs.play_from(match, len(match.entries), RED)
    with refused(MatchProblem.NO_SUCH_SEAT):
        arcs.play_from(match, 10, 2)
    for entries in (-1, len(match.entries) + 1, "three"):
        with pytest.raises(takujo.TakujoError):
            arcs.play_from(match, entries, RED)


def test_discarding_the_resource_that_wins_is_a_mistake_and_the_order_of_slots_is_none():
    def kept(fuel):
        red = player("adm4", cities="4a", ships="4a:1f", resources="relic relic fuel", power=20)
        blue = player("", cities="3a", ships="3a:2f", resources="relic relic", power=21)
        game = scene(red, blue, players=2, chapter=5, declared="keeper", arranging=True)
        game.play("lead adm4", "decline", "tax 4a")
        move = next(move for move in notations(game.moves) if ("fuel" in move) == fuel)
        return studied(game.play(move, "end"))

    assert kept(fuel=True).mistake.cost > 0.95
    assert kept(fuel=False).cost == 0
