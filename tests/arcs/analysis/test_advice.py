from random import Random

import numpy as np
import pytest
from msgspec.structs import astuple, replace

import takujo
from takujo import arcs
from takujo.arcs.actions.attack import Attack
from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.arcs.battle.collect import ChoosePool, Collect
from takujo.arcs.bots import Motive
from takujo.arcs.bots.chances import attacks, win_evaluator
from takujo.arcs.bots.chances.features import features_of
from takujo.arcs.bots.chances.memo import Memo
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.ranking.analyst import Analyst
from takujo.arcs.bots.ranking.any_decision import options_in_turn
from takujo.arcs.bots.ranking.replies import Replies
from takujo.arcs.bots.ranking.turn_options import Effort
from takujo.arcs.bots.search.search_node import PlannedBattle
from takujo.arcs.flow.turn import EndTurn
from takujo.arcs.model.dice import Pool
from takujo.core.problems import MatchProblem
from takujo.core.protocol import Chance, Decision, Outcome
from tests.arcs.analysis.games import last_raid, last_turn, quick_game
from tests.arcs.game.helpers import BLUE, RED, player, scene
from tests.arcs.game.random_play import leader_games, states
from tests.helpers import notations, refused


def test_it_finds_the_turn_that_wins():
    best, *others = arcs.advise(last_turn().red.view).moves
    assert notations([best.move]) == ["lead administration-4"]
    assert notations(best.plan).count("tax 4a") == 2
    assert best.win > 0.9 > 0.1 > others[0].win
    assert not others[0].is_close


def test_a_reason_names_the_rival_who_loses_the_ambition():
    game = last_turn().play("lead adm4", "tax 4a")
    assert takujo.reason(arcs.advise(game.red.view).moves[0]) == (
        "It takes first place in Keeper, worth 9 Power."
    )
    first_tax = arcs.advise(last_turn().play("lead adm4", "decline").red.view).moves[0]
    assert first_tax.reason.rival == BLUE
    assert "Blue" in takujo.reason(first_tax)


def test_the_leader_in_keeper_is_not_sent_into_a_relic_outrage():
    advice = arcs.advise(last_raid().red.view)
    by_pool = {str(move): win for move, win in advice.wins.items()}
    assert advice.moves[0].move.pool.total == 0
    assert by_pool["collect 4 assault"] < 0.1 < 0.9 < advice.moves[0].win
    assert len(by_pool) == len(last_raid().moves)


@pytest.mark.parametrize(
    ("ships", "starports", "pool"),
    [
        *(("4a:1f2d", "", pool) for pool in (Pool(3), Pool(2, 1), Pool(skirmish=3))),
        *(("3g:1f", "4a:2d", pool) for pool in (Pool(raid=3), Pool(3))),
    ],
)
def test_a_race_for_warlord_counts_the_trophies_given_away_in_the_same_roll(ships, starports, pool):
    """In the game's last battle, the chance to win can be found by playing every roll."""
    red = player("agg6", cities="3a", ships="4a:3d", power=20)
    blue = player(cities="5c", ships=ships, starports=starports, trophies="red", power=21)
    game = scene(red, blue, players=2, chapter=5, declared="warlord")
    state = game.play("lead agg6", "battle 4a blue").state
    state.turn = replace(state.turn, pips=0)

    def chance(state):
        if isinstance(state.asking, Chance):
            outcomes = state.asking.outcomes()
            return sum(odds * chance(after(state, each)) for each, odds in outcomes)
        if state.asking:
            return max(chance(after(state, move)) for move in state.asking.moves)
        return state.result().shares[RED]

    def after(state, answer):
        state = state.copy()
        state.resolve(answer) if isinstance(answer, Outcome) else state.apply(RED, answer)
        return state

    advised = arcs.advise(state.view(RED)).wins[Collect(pool)]
    assert advised == pytest.approx(chance(after(state, Collect(pool))), abs=0.06)


def test_what_a_seat_cannot_see_changes_no_advice():
    """The analyst is given the true state here, so that it could cheat if it read too much."""
    effort, differing = Effort(2, Replies(turns=1, effort=400), Replies(turns=1, effort=400)), 0
    for state in quick_game(3, "all")[1][20::45]:
        seat = state.asking.seat
        other = arcs.GAME.imagine(state.view(seat), Random(5))
        differing += other.cards.places != state.cards.places
        rankings = [
            options_in_turn(Analyst(each, seat, shipped_network()), each.asking, Random(0), effort)
            for each in (state, other)
        ]
        assert len({tuple((each.move, each.win) for each in found) for found in rankings}) == 1
    assert differing > 5


def test_what_the_network_is_told_depends_only_on_the_view_without_its_steps():
    """Features are remembered by that, which would hide a leak from the test above."""
    for state in quick_game(3, "all")[1][20::7]:
        seat = state.asking.seat
        other = arcs.GAME.imagine(state.view(seat), Random(5)).idle_copy()
        told, told_again = (astuple(features_of(each, (seat,))) for each in (state, other))
        np.testing.assert_equal(told, told_again)


def check_advice(state):
    seat = state.asking.seat
    advice = arcs.advise(state.view(seat))
    wins = [each.win for each in advice.moves]
    assert wins == sorted(wins, reverse=True)
    assert 0 <= wins[-1] <= wins[0] <= 1
    assert {*advice.wins} <= {*state.asking.moves}
    assert not any(each.reason.says_it_is_best for each in advice.moves[1:])
    for each in advice.moves:
        assert "None" not in takujo.reason(each)
        check_plan(state.copy(), seat, [each.move, *each.plan])
    return advice


def check_plan(state, seat, moves):
    """It is legal for as long as only this seat decides, and nothing new comes to light."""
    for move in moves:
        asking = state.asking
        if not isinstance(asking, Decision) or asking.seat != seat or state.steps[-1].reveals:
            return
        if isinstance(asking.prompt, ChoosePool) and move is not moves[0]:
            return
        state.apply(seat, move)


def test_advice_is_in_order_and_its_plans_are_legal():
    found = [check_advice(state) for state in quick_game()[1][::40]]
    assert any(isinstance(move, EndTurn) for each in found for move in each.moves[0].plan)


@pytest.mark.slow
def test_every_kind_of_decision_gets_advice():
    by_kind = {}
    for state in states(games=leader_games):
        if isinstance(state.asking, Decision):
            by_kind.setdefault(type(state.asking.prompt), state.copy())
    assert len(by_kind) > 25
    for state in by_kind.values():
        check_advice(state)


def test_the_same_view_gets_the_same_advice():
    view = quick_game()[1][0].view(quick_game()[1][0].asking.seat)
    assert arcs.advise(view) == arcs.advise(view)


def test_only_the_best_card_of_a_draft_is_called_the_best():
    match = arcs.new_match(2, leaders="base", seed=1)
    best, *others = arcs.advise(match.view(match.decision().seat)).moves
    assert best.reason.motive in (Motive.TAKES_LEADER, Motive.TAKES_LORE)
    assert {each.reason.motive for each in others} <= {Motive.ABOUT_AS_GOOD, Motive.LESS_GOOD}


def test_advice_is_only_for_whoever_is_to_move_in_a_whole_game():
    with refused(MatchProblem.NOT_YOUR_MOVE):
        arcs.advise(last_turn().match.view(BLUE))
    with refused(MatchProblem.NOT_YOUR_MOVE):
        arcs.advise(last_turn().match.view(None))
    with refused(MatchProblem.FINISHED):
        arcs.advise(quick_game()[0].view(RED))
    with refused(AnalysisProblem.NOT_A_GAME):
        arcs.advise(takujo.robo.new_match(seed=1).view())


@pytest.mark.parametrize("onlooker", [RED, BLUE, None])
def test_the_chances_add_up_and_end_with_the_result(onlooker):
    match, played = quick_game()
    for state in (played[1], played[-30]):
        assert sum(arcs.chances(state.view(onlooker))) == pytest.approx(1, abs=1e-4)
    assert arcs.chances(match.view(onlooker)) == match.result.shares


def test_more_power_is_a_better_chance():
    state = next(each for each in quick_game()[1] if each.chapter == 2).copy()
    before = arcs.chances(state.view(None))
    state.boards[RED].power += 6
    assert arcs.chances(state.view(None))[RED] > before[RED]


def test_expert_plays_the_winning_turn():
    game = last_turn()
    while game.match.decision():
        game.play(takujo.bot_move(game.match, "expert"))
    assert game.match.result.winners == (RED,)


def test_it_declares_an_ambition_that_it_will_overtake_in_the_same_turn():
    red = player("adm5", cities="4a 4a", ships="4a:1f", resources="relic", power=20)
    blue = player("", cities="3a", ships="3a:2f", resources="relic relic", power=21)
    best = arcs.advise(scene(red, blue, players=2, chapter=5).play("lead adm5").red.view).moves[0]
    assert (str(best.move), best.win) == ("declare keeper", 1)


def test_a_card_that_is_drawn_in_the_last_turn_can_still_win():
    """Of the 19 cards that Red may draw, the 5 of Administration tax a Relic and so take Keeper."""
    red = player("agg6", cities="4a 4a", ships="4a:1f", resources="relic relic", power=20)
    blue = player(cities="3a", ships="3a:2f", resources="relic relic", power=21)
    game = scene(
        red, blue, players=2, chapter=5, declared="keeper", court={"call-to-action": "red"}
    )
    advice = arcs.advise(game.play("lead agg6", "decline").red.view)
    wins = {str(move): win for move, win in advice.wins.items()}
    assert wins["secure call-to-action"] == pytest.approx(5 / 19, abs=0.15)
    assert wins["end"] < 0.01


def test_two_like_battles_for_the_game_get_like_chances():
    red = player("agg6", cities="3a", ships="4a:3f 4c:3f", power=20)
    blue = player(cities="5c", ships="4a:1d 4c:1d", power=21)
    game = scene(red, blue, players=2, chapter=5, declared="warlord").play("lead agg6", "decline")
    game.state.turn = replace(game.state.turn, pips=1)
    wins = {str(move): win for move, win in arcs.advise(game.red.view).wins.items()}
    assert wins["battle 4a blue"] == pytest.approx(wins["battle 4c blue"], abs=0.03)
    assert wins["battle 4a blue"] > 0.9


def test_the_chances_do_not_depend_on_what_was_judged_before(monkeypatch):
    def judged(declared):
        red = player("agg6 agg2", cities="3a", ships="4a:6f", cards="empaths-bond")
        blue = player("con2", cities="2c 5c", starports="4a", ships="5c:1d", resources="relic fuel")
        return arcs.evaluate([scene(red, blue, players=2, chapter=4, declared=declared).state], RED)

    found = []
    for order in (("empath", "keeper"), ("keeper", "empath")):
        monkeypatch.setattr(attacks, "_fronts_known", Memo(8))
        monkeypatch.setattr(win_evaluator, "_features_known", Memo(8))
        found.append({declared: judged(declared) for declared in order})
    assert found[0] == found[1]


def test_a_game_that_was_conceded_in_mid_turn_is_lost():
    game = last_turn("agg2").play("lead adm4", "tax 4a")
    arcs.concede(game.match, RED)
    assert arcs.evaluate([game.match.state], RED)[0][RED] == 0


def test_more_battles_cannot_win_more_than_there_is_to_take():
    """The one Relic is all but sure to fall in the first raid."""
    wins = []
    for pips in (1, 3):
        red = player("agg2 con3", cities="3a", ships="4a:6f", resources="relic")
        blue = player("mob3 mob4", ships="4a:1d 5c:5f", resources="relic")
        game = scene(red, blue, players=2, chapter=3, declared="keeper tycoon tyrant")
        state = game.play("lead agg2").state
        state.turn = replace(state.turn, pips=pips)
        analyst = Analyst(state, RED, shipped_network())
        plans = [analyst.root]
        for _ in range(pips):
            plans.append(analyst.planner.after(plans[-1], Attack("4a", BLUE)))
        before, after = analyst.values([plans[0], plans[-1]])
        wins.append(after - before)
    assert 0 < wins[0] < wins[1] < 1.8 * wins[0]


def test_no_plan_comes_first_by_a_price_that_the_judge_would_not_give():
    """Red has no ship for these battles, so the planner's prices are far too high."""
    analyst = Analyst(quick_game()[1][5], RED, shipped_network())
    state = analyst.state
    system = next(name for name, each in state.systems.items() if each.present == (BLUE,))
    plans = [analyst.root.with_battle(PlannedBattle(system, BLUE, gain)) for gain in (30, 20, 10)]
    assert analyst.values(plans) == pytest.approx([0, 0, 0], abs=1e-3)


def test_no_chances_are_given_for_a_seat_that_is_not_in_the_game():
    with pytest.raises(takujo.TakujoError) as refusal:
        arcs.evaluate([last_turn().state], 2)
    assert refusal.value.problem is MatchProblem.NO_SUCH_SEAT
