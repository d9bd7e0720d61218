import logging
import runpy
import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from distributed import LocalCluster

from takujo.arcs.bots.chances.network import Network, shipped_network
from tests.arcs.analysis.games import quick_game
from training.win_chance import archive, examples, fitting
from training.win_chance.games import PlayedGame
from training.win_chance.rounds import MatchResult
from training.win_chance.untrained import untrained


def some_examples(strays=()):
    return examples.examples_of(PlayedGame(quick_game()[0], list(strays)), shipped_network())


def test_with_a_full_memory_every_state_aims_at_its_games_result():
    games = examples.joined([some_examples()] * 2)
    games.wins[len(games.wins) // 2 :] ^= True
    targets = fitting.targets_for(games, shipped_network().layers, memory=1)
    assert targets.wins == pytest.approx(games.wins.astype(float), abs=1e-4)


def test_with_no_memory_a_state_aims_at_the_next_unless_a_stray_move_lies_between():
    games, layers = some_examples(strays=[60]), shipped_network().layers
    now, (stray,) = fitting.opinions(layers, games.inputs).wins, np.flatnonzero(games.strays_next)
    wanted = np.concatenate([now[1:], games.wins[-1:]])
    wanted[stray] = now[stray]
    assert fitting.targets_for(games, layers, memory=0).wins == pytest.approx(wanted, abs=1e-5)


def test_the_shipped_network_has_the_layers_that_training_makes_and_is_small():
    shipped, fresh = shipped_network(), untrained(np.random.default_rng(0))
    assert {name: each.shape for name, each in shipped.layers.items()} == {
        name: each.shape for name, each in fresh.layers.items()
    }
    shipped.write(file := BytesIO())
    assert len(file.getvalue()) < 2_000_000


@pytest.mark.parametrize(("wins", "is_won"), [(50, False), (51, True)])
def test_a_new_network_must_win_more_than_half_its_match(wins, is_won):
    assert MatchResult(100, wins, lead=1.0).is_won is is_won


@pytest.mark.slow
def test_fitting_learns_who_wins():
    games, start = some_examples(), untrained(np.random.default_rng(0))
    settings = fitting.Settings(60, memory=1, learning_rate=0.01, caution=0, caution_in_depth=0)
    chances = [
        fitting.opinions(each.layers, games.inputs).wins[games.wins].min()
        for each in (start, fitting.fitted([games], start, 0, settings))
    ]
    assert chances[0] < 0.6 < 0.8 < chances[1]


def train(monkeypatch, *arguments, rounds=1):
    small = ["--lots", "2", "--games", "2", "--rounds", str(rounds)]
    monkeypatch.setattr(sys, "argv", ["win_chance", *map(str, arguments), *small])
    runpy.run_module("training.win_chance", run_name="__main__")


@pytest.mark.slow
def test_a_stopped_run_resumes_on_a_cluster_with_the_same_games(tmp_path, monkeypatch, capsys):
    train(monkeypatch, tmp_path)
    report, last_lot = capsys.readouterr().out, tmp_path / "games" / "2.npz"
    records, first_lot = np.load(last_lot)["kept"], (tmp_path / "games" / "0.npz").stat()
    assert "of 2 games" in report
    last_lot.unlink()
    with LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    ) as cluster:
        train(monkeypatch, tmp_path, "--scheduler", cluster.scheduler_address)
    assert capsys.readouterr().out == report
    assert np.load(last_lot)["kept"] == records
    assert (tmp_path / "games" / "0.npz").stat().st_mtime_ns == first_lot.st_mtime_ns
    with (tmp_path / "network.npz").open("rb") as file:
        assert Network.read(file).cards == shipped_network().cards
    with pytest.raises(SystemExit, match="2"):
        train(monkeypatch, tmp_path, "--seed", 2)
    assert "other settings" in capsys.readouterr().err
    again = tmp_path / "again"
    train(monkeypatch, again, "--earlier", tmp_path / "games.jsonl.xz", rounds=0)
    for lot in range(3):
        then, now = (
            examples.read(each / f"{lot}.npz") for each in (last_lot.parent, again / "earlier")
        )
        assert all(map(np.array_equal, then, now))
    assert (again / "network.npz").read_bytes() == (again / "networks" / "0.npz").read_bytes()


@pytest.mark.slow
def test_the_games_behind_the_shipped_network_still_replay():
    lots = archive.read(Path(archive.__file__).with_name("games.jsonl.xz"))
    matches = [lot[0].replayed().match for lot in lots[::10]]
    assert all(match.result for match in matches)
    assert {len(match.players) for match in matches} == {2, 3, 4}
