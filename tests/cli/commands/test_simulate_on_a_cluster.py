import json
import logging
import socket
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

from tests.helpers import assert_refused, without_times

pytestmark = pytest.mark.usefixtures("mine")


@pytest.fixture(scope="module")
def fuse(tmp_path_factory):
    return tmp_path_factory.mktemp("cluster") / "fuse"


@pytest.fixture(scope="module")
def address(fuse):
    """Its workers start in another folder, so a bot reaches them only by being sent."""
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
        local_directory=str(fuse.parent),
        env={"FUSE": str(fuse)},
    ) as cluster:
        yield cluster.scheduler_address


def simulate(takujo, seats, games, *more):
    ran = takujo(
        "simulate", "robo", "--seats", seats, "--games", games, "--seed", 1, "--json", *more
    )
    assert ran.status == 0, ran.err
    return json.loads(ran.out) | {"seconds": 0}


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_results(takujo, address, fuse, monkeypatch):
    monkeypatch.setenv("FUSE", str(fuse))
    run = takujo, "mine:dies_once,mine:Tires", 30
    here = simulate(*run, "--out", "here.csv", "--jobs", 1)
    fuse.touch()
    assert simulate(*run, "--out", "there.csv", "--scheduler", address) == here
    assert not fuse.exists()
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()


@pytest.mark.slow
def test_a_tournament_on_a_cluster_survives_its_bots_and_gives_the_same_results(takujo, address):
    line = "tournament robo --bots mine:any_move,mine:Quits,mine:StaysInC,random --players 1"
    line += " --games 4 --seed 1 --move-seconds 0.5 --json"
    here, there = (
        json.loads(takujo(*line.split(), *where).out)
        for where in (("--jobs", 2), ("--scheduler", address))
    )
    assert [each["error"] for each in there["failures"]] == ["ProcessEnded", "OutOfTime"]
    assert there["failures"] == here["failures"]
    assert without_times(there) == without_times(here)


def test_workers_get_the_bot_as_it_is_now_with_the_modules_beside_it(takujo, address):
    Path("team").mkdir()
    Path("team/bot.py").write_text(
        "import taste\ndef bot(view, decision, rng): return decision.moves[taste.INDEX]"
    )
    reports = []
    for index in (0, -1):
        Path("taste.py").write_text(f"INDEX = {index}")
        reports.append(simulate(takujo, "team.bot:bot", 4, "--scheduler", address))
        if index == 0:
            assert reports[0] == simulate(takujo, "team.bot:bot", 4, "--jobs", 1)
    assert reports[0]["seats"] != reports[1]["seats"]
    assert reports[1]["failed"] == 0


def test_records_come_back_from_the_workers(takujo, address):
    simulate(takujo, "random", 3, "--records", "here", "--jobs", 1)
    simulate(takujo, "random", 3, "--records", "there", "--scheduler", address)
    here, there = ({f.name: f.read_bytes() for f in Path(at).iterdir()} for at in ("here", "there"))
    assert (len(there), there) == (4, here)


def test_a_bot_that_workers_cannot_load_gets_one_message(takujo, address, monkeypatch):
    monkeypatch.setitem(sys.modules, "only_here", json)
    Path("needy.py").write_text("import only_here\nfrom mine import any_move")
    ran = takujo("simulate", "robo", "--seats", "needy:any_move", "--scheduler", address)
    assert_refused(ran, "A worker cannot load", "No module named 'only_here'")


def test_an_unreachable_scheduler_gets_one_message(takujo, monkeypatch):
    monkeypatch.setattr("takujo.arena.cluster.SECONDS_TO_CONNECT", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as closed:
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
    ran = takujo("simulate", "robo", "--scheduler", address, "--out", "games.csv")
    assert_refused(ran, f"No Dask scheduler answers at '{address}'")
    assert not Path("games.csv").exists()


def test_without_dask_the_message_says_what_to_install(takujo, address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert_refused(takujo("simulate", "robo", "--scheduler", address), "takujo[cluster]")
