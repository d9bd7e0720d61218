"""What programs import must stay. Add names here; take none away."""

from importlib import import_module

import pytest

PROMISED = {
    "takujo": """Chance Decision Finished IllegalMove Match TakujoError Waiting arcs bot_move load
        reason replay robo save""",
    "takujo.robo": """GAME Card Deck Options Position RoundScore View advise new_match read_deck
        review score stand_in_deck""",
    "takujo.arcs": """BATTLE GAME BattleView Options Pieces Position View concede consider hint
        new_battle new_match odds pool_odds""",
    "takujo.envs": "arcs_v0 robo_v0",
}


@pytest.mark.parametrize("package", PROMISED)
def test_a_package_exports_what_it_promises_and_no_more(package):
    module = import_module(package)
    assert sorted(module.__all__) == sorted(PROMISED[package].split())
    assert all(getattr(module, name) is not None for name in module.__all__)
