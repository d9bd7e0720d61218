from functools import cache
from importlib.resources import files
from itertools import islice

import pytest
from msgspec.structs import astuple, replace

from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from training import fit_arcs_weights, temporal_difference
from training.compare_arcs_weights import play_both_seats
from training.fit_arcs_weights import OtherRun, Run, train
from training.self_play import play_game, read_weights
from training.temporal_difference import equations, fitted


@cache
def one_game():
    return play_game([WEIGHTS, WEIGHTS], "test")


@pytest.fixture
def played(monkeypatch):
    """The trainer is given the same game each time. It lists the weights and seeds asked for."""
    asked = []
    monkeypatch.setattr(fit_arcs_weights, "play_game", lambda *how: asked.append(how) or one_game())
    return asked


@pytest.mark.slow
def test_spoiled_weights_are_recovered_from_a_game_without_luck(monkeypatch):
    """The leads in Power are made up, so that the shipped weights predict the end exactly."""
    game = one_game()
    leads = {id(state): -Evaluator(state, 0, WEIGHTS).value(state) for state in game.states}
    monkeypatch.setattr(temporal_difference, "power_lead", lambda state, _: leads.get(id(state), 0))
    spoiled = {"ship": 6.0, "action_card": 0.5, "asset_lifetime": 2.0}
    weights, names = replace(WEIGHTS, **spoiled), list(spoiled)
    for _ in range(6):
        # The game counts as a thousand, so that the fit does not take its errors for luck.
        weights = fitted(weights, names, 1000 * equations(game, 0, weights, names))
    assert astuple(weights) == pytest.approx(astuple(WEIGHTS), rel=0.02)


def test_a_run_that_is_stopped_and_resumed_gives_the_same_weights(played, tmp_path):
    run = Run(seed=1, games_a_round=2, names=("ship", "pip"))
    *_, last = train(run, 2, tmp_path / "whole")
    list(islice(train(run, 2, tmp_path / "stopped"), 3))
    assert [progress.games for progress in train(run, 2, tmp_path / "stopped")] == [4]
    assert played[4:] == played[:4]
    assert len({seed for _, seed in played}) == 4
    assert played[0][0] != played[2][0], "the second round plays by the first round's fit"
    for folder in ("whole", "stopped"):
        assert read_weights(tmp_path / folder / "weights.json") == last.weights != WEIGHTS


def test_a_folder_is_not_resumed_with_other_settings(played, tmp_path):
    next(train(Run(seed=1, games_a_round=2, names=("ship",)), 1, tmp_path))
    with pytest.raises(OtherRun):
        next(train(Run(seed=2, games_a_round=2, names=("ship",)), 1, tmp_path))


def test_it_writes_the_file_that_the_bots_load(played, tmp_path):
    """Rivalry counts only among three or more, so two-player games leave it as it is."""
    list(train(Run(seed=1, games_a_round=1, names=("rivalry",)), 1, tmp_path))
    shipped = files("takujo.arcs.bots.evaluation").joinpath("weights.json")
    assert (tmp_path / "weights.json").read_text() == shipped.read_text()


@pytest.mark.slow
def test_bad_weights_lose_from_both_seats():
    wins, lead = play_both_seats(replace(WEIGHTS, ship=-3, resource=-3), WEIGHTS, "test")
    assert wins == 0
    assert lead < 0
