"""What programs import must stay. Add names here; take none away."""

from importlib import import_module

import pytest

import takujo
from takujo.arcs.model.game_rules import GameRule
from takujo.core.problems import MatchProblem
from tests.helpers import refused

PROMISED = {
    "takujo": """Chance Decision Finished IllegalMove Match TakujoError Waiting arcs bot_move load
        reason replay robo save tournament""",
    "takujo.robo": """GAME Card Deck Options Position RoundScore View advise drills_from
        fresh_drill new_match read_deck review score stand_in_deck""",
    "takujo.arcs": """BATTLE GAME BattleView Leader Lore Options Pieces Position View advise
        all_cards chances concede consider hint new_battle new_match odds play_from pool_odds
        review""",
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
