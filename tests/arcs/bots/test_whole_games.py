import os
import subprocess
import sys
from itertools import groupby
from random import Random

import pytest

from takujo import arcs
from takujo.arcs.actions.move import MoveShips
from takujo.arcs.bots import Motive, Reason, Verdict, consider
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import CARD_ICONS, CARD_WORTH, WEIGHTS
from takujo.arcs.engine.choices import Done
from takujo.arcs.model.cards import CourtCard, all_cards
from takujo.arena.simulation import Simulation
from takujo.core.problems import BotProblem
from takujo.text.arcs.reasons import reason
from tests.arcs.bots.scenes import whole_game
from tests.helpers import refused

GAMES = [(("normal",) * 3, 1), (("normal",) * 4, 2, 120), (("hard", "normal"), 3, 50)]
GAMES += [(("normal",) * 3, 4, 90, 3), (("hard", "normal"), 5, 30, 3), (("easy",) * 3, 6)]
in_each_game = pytest.mark.parametrize(
    "game", GAMES, ids=["three", "four", "hard", "leaders", "hard with leaders", "easy"]
)

RECORD_OF_A_START = """
from takujo import arcs
from takujo import bot_move
match = arcs.new_match(3, seed=4)
for _ in range(20):
    match.play(bot_move(match, "normal" if match.decision().seat else "hard"))
print(match.record())
"""


@pytest.mark.slow
@in_each_game
def test_no_ships_move_out_and_straight_back(game):
    flights = 0
    for _, turn in groupby(whole_game(*game), key=lambda played: played[0].round.plays):
        left = []
        for move in (verdict.move for _, verdict in turn):
            if isinstance(move, MoveShips):
                assert (move.target, move.origin) not in left
                left.append((move.origin, move.target))
                flights += 1
            elif move != Done():
                left = []
    assert flights


@in_each_game
def test_what_a_seat_cannot_see_changes_nothing(game):
    differing = 0
    for state, _ in whole_game(*game)[::17]:
        decision, seat = state.asking, state.asking.seat
        other = arcs.GAME.imagine(state.view(seat), Random(5))
        differing += other.cards.places != state.cards.places
        verdicts = [
            consider(each.view(seat), each.asking, Random(0), game[0][decision.seat])
            for each in (state, other)
        ]
        assert verdicts[0] == verdicts[1]
        values = [Evaluator(each, seat, WEIGHTS).value(each) for each in (state, other)]
        assert values[0] == values[1]
    assert differing


@in_each_game
def test_every_reason_given_has_its_facts(game):
    for _, verdict in whole_game(*game):
        assert "None" not in reason(verdict)


@pytest.mark.parametrize("motive", Motive)
def test_every_motive_has_one_line_of_words(motive):
    (line,) = reason(Verdict(Done(), Reason(motive))).splitlines()
    assert line.endswith(".")


def test_the_weights_name_the_31_court_cards_of_the_base_game():
    assert {*CARD_WORTH, *CARD_ICONS} <= set(all_cards(CourtCard))
    assert len(CARD_WORTH) == 31


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_a_game_with_leaders_and_three_lore_each(players):
    played = whole_game(("normal",) * players, players, 2000, 3)
    assert len(played) < 2000
    assert not any("None" in reason(verdict) for _, verdict in played)


def test_an_unknown_level_is_refused_by_name():
    match = arcs.new_match(2, seed=1)
    decision = match.decision()
    with refused(BotProblem.UNKNOWN_BOT):
        consider(match.view(decision.seat), decision, Random(0), "master")


def test_normal_beats_random_bots():
    simulation = Simulation(arcs.GAME, arcs.Options(3), ["normal", "random", "random"], seed=1)
    assert [game.win_shares[0] for game in simulation.run(1, jobs=1)] == [1]


@pytest.mark.slow
def test_a_seed_repeats_in_another_process_and_with_warm_caches(capsys):
    whole_game(*GAMES[0])
    exec(RECORD_OF_A_START)
    here = capsys.readouterr().out
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", RECORD_OF_A_START]
        assert subprocess.check_output(command, env=environment, text=True) == here
