"""What programs import must stay. Add names here; take none away."""

from importlib import import_module
from random import Random

import pytest

import takujo
from takujo import arcs, robo
from takujo.arcs.advisor.problems import AdvisorProblem
from takujo.arcs.analysis.problems import AnalysisProblem
from takujo.arcs.model.game_rules import GameRule
from takujo.core.problems import MatchProblem
from tests.helpers import refused

PROMISED = {
    "takujo": """Chance Decision Finished IllegalMove Match TakujoError Waiting arcs bot_move
        event_rows load reason replay robo save tournament""",
    "takujo.robo": """GAME Card Deck Options Position RoundScore View advise drills_from
        fresh_drill new_match read_deck review score stand_in_deck""",
    "takujo.arcs": """BATTLE GAME BattleView Leader Lore Options Pieces Position View advise
        all_cards battle_position chances concede consider evaluate hint new_battle new_match odds
        play_from pool_odds review""",
    "takujo.envs": "arcs_v0 arcs_v1 robo_v0",
}
STILL_IMPORTABLE = {
    "takujo.arcs.bots": "Level Motive Reason Verdict consider hard normal",
    "takujo.core.errors": "IllegalMove",
    "takujo.core.record": "Player",
    "takujo.envs.arcs_v0": "env",
    "takujo.envs.robo_v0": "env",
    "takujo.text.arcs": "battle boards cards events moves terms",
    "takujo.text.robo": "game",
}
"""What version 0.1.0 exported or documented elsewhere. These modules may export more."""


@pytest.mark.parametrize("module", STILL_IMPORTABLE)
def test_what_the_first_release_exported_imports_from_the_same_path(module):
    exec(f"from {module} import {', '.join(STILL_IMPORTABLE[module].split())}", {})


@pytest.mark.parametrize("package", PROMISED)
def test_a_package_exports_what_it_promises_and_no_more(package):
    module = import_module(package)
    assert sorted(module.__all__) == sorted(PROMISED[package].split())
    assert all(getattr(module, name) is not None for name in module.__all__)


def test_a_lone_name_is_one_player_in_either_game():
    assert [player.name for player in takujo.robo.new_match("Aki").players] == ["Aki"]
    with refused(GameRule.PLAYER_COUNT):
        takujo.arcs.new_match("Aki")


def test_only_a_game_of_arcs_is_conceded():
    match = takujo.robo.new_match(3)
    with refused(MatchProblem.NO_CONCEDING):
        takujo.arcs.concede(match, 0)
    assert not any(player.bot for player in match.players)


def random_moments(match):
    rng = Random(0)
    while decision := match.decision():
        yield decision
        match.play(rng.choice(decision.moves), decision.seat)


@pytest.mark.parametrize("package", [robo, arcs])
def test_a_search_plays_on_a_copy_of_an_imagined_state_and_changes_no_other(package):
    match, rng = package.new_match(2, seed=1), Random(0)
    view = match.view(0)
    imagined = package.GAME.imagine(view, rng)
    state = imagined.copy()
    while not isinstance(pending := state.pending(), takujo.Finished):
        if isinstance(pending, takujo.Chance):
            state.resolve(pending.sample(rng))
        else:
            state.apply(pending.decisions[0].seat, rng.choice(pending.decisions[0].moves))
    assert imagined.view(0) == view == match.view(0)
    if package is arcs:
        assert arcs.evaluate([state], 0) == [pending.shares]


def test_any_state_of_a_game_is_evaluated_without_a_look_at_rivals_hands():
    match = arcs.new_match(3, leaders="all", seed=2)
    for number, decision in zip(range(60), random_moments(match), strict=False):
        imagined = arcs.GAME.imagine(match.view(decision.seat), Random(number))
        real, guessed = arcs.evaluate([match.state, imagined], decision.seat)
        assert real == pytest.approx(guessed, abs=1e-5)
        assert sum(real) == pytest.approx(1, abs=1e-4)
    assert arcs.evaluate([], 0) == []
    with refused(AnalysisProblem.NOT_A_GAME):
        arcs.evaluate([robo.new_match().state], 0)


def test_a_battle_has_the_same_odds_before_it_is_chosen_and_at_its_dice():
    match = arcs.new_match(2, seed=1)
    battles = (move for each in random_moments(match) for move in each.moves)
    battle = next(move for move in battles if str(move).startswith("battle"))
    seat, system = match.decision().seat, str(battle).split()[1]
    with refused(AdvisorProblem.NO_DICE_DUE):
        arcs.odds(match.view(seat))
    with refused(GameRule.BATTLE_NEEDS):
        arcs.battle_position(match.view(seat), system, seat)
    with refused(AdvisorProblem.NO_ATTACKER):
        arcs.battle_position(match.view(None), system, 1 - seat)
    foreseen = arcs.odds(arcs.battle_position(match.view(seat), system, 1 - seat), goal="control")
    by_colour = arcs.battle_position(match.view(seat), *str(battle).split()[1:])
    assert by_colour == arcs.battle_position(match.view(seat), system, 1 - seat)
    with refused(GameRule.NOT_A_RIVAL):
        arcs.battle_position(match.view(seat), system, "green")
    match.play(battle)
    view = match.view(seat)
    assert arcs.odds(view, goal="control") == foreseen
    assert {f"collect {each.pool}" for each in foreseen} == set(map(str, match.moves()))
    assert arcs.pool_odds(view, str(foreseen[0].pool), goal="control").odds == foreseen[0]
    assert str(arcs.hint(view, goal="control").move) == f"collect {foreseen[0].pool}"
    with refused(AdvisorProblem.SEVERAL_NEED_A_POSITION):
        arcs.odds(view, battles=2)


def test_the_coach_values_every_legal_move_of_a_view():
    match = robo.new_match(2, seed=1)
    for _ in zip(range(8), random_moments(match), strict=False):
        pass
    advice = robo.advise(match.view(0))
    assert {each.move for each in advice} == set(match.moves(0))
    assert advice[0].value == max(each.value for each in advice) > 0
