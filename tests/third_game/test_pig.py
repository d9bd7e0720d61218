"""Pig, the example game, joins by its entry point alone. Each test uses it in another process."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from takujo import games
from tests.conftest import Ran
from tests.helpers import DOCS, assert_refused
from tests.third_game.installing import PIG, with_pig
from tests.web.serving import until


@pytest.fixture(scope="module")
def variables(tmp_path_factory):
    data = {"XDG_DATA_HOME": str(tmp_path_factory.mktemp("data"))}
    return with_pig(tmp_path_factory.mktemp("metadata")) | data


@pytest.fixture
def python(variables, tmp_path):
    def run(*arguments, typed=(), cwd=tmp_path):
        done = subprocess.run(
            [sys.executable, *arguments],
            input="".join(f"{line}\n" for line in typed),
            capture_output=True,
            encoding="utf-8",
            env=variables,
            cwd=cwd,
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture
def command(python):
    return lambda line, typed=(): python("-m", "takujo", *line.split(), typed=typed)


def test_pig_is_no_part_of_takujo(takujo):
    assert "pig" not in games.installed()
    assert_refused(takujo("play", "pig"), "'pig' is not a command")


@pytest.mark.slow
def test_it_is_played_in_the_terminal_resumed_and_replayed(command):
    typed = ["help", "rules", "hint", "jump", "roll", "hold", "quit"]
    begun = command("play pig --goal 12 --seed 1 --save game", typed)
    for line in ("Scores: 0, 0.", "no hints", "'jump' is not a move", "You rolled", "Saved."):
        assert line in begun.out
    ended = command("resume game --lang ja", ["roll", "2"] * 50)
    assert re.search(r"あなたは計\d+点。", ended.out)
    replayed = json.loads(command("replay game --json").out)
    assert (replayed["game"], replayed["finished"]) == ("pig", True)
    assert 12 <= replayed["scores"][replayed["winners"][0]] < 50
    told = command("replay game").out
    assert re.search(rf"You +{replayed['scores'][0]}\n", told)


@pytest.mark.slow
def test_its_commands_are_listed_and_have_a_flag_for_each_option(command):
    assert re.search(r"pig +Play pig\.", command("play --help").out)
    assert re.search(r"--goal N +省略すると50です。", command("simulate pig --help --lang ja").out)
    assert_refused(command("play pig --goal 0"), "--goal: This must be from 1 to 100")
    assert_refused(command("play pig --seats me"), "--seats: This must be from 2 to 4")


def test_it_is_simulated_alike_on_one_process_and_on_two(command, tmp_path):
    for jobs in (1, 2):
        line = "simulate pig --seats random,random,random --goal 20 --games 40 --seed 1 --json"
        summary = json.loads(command(f"{line} --jobs {jobs} --out {jobs}.csv").out)
        assert (summary["games"], summary["failed"], len(summary["seats"])) == (40, 0, 3)
    one, two = ((tmp_path / f"{jobs}.csv").read_text().splitlines() for jobs in (1, 2))
    assert one == two
    assert len(list(csv.DictReader(two))) == 40


@pytest.mark.slow
def test_it_has_a_tournament_which_two_bots_that_never_roll_cannot_stall(command, tmp_path):
    (tmp_path / "timid.py").write_text("def bot(view, decision, rng): return 'hold'")
    line = "tournament pig --bots timid:bot,timid:bot,random --goal 10 --games 6 --jobs 1 --json"
    result = json.loads(command(line).out)
    assert (result["ratings"][0]["bot"], result["ratings"][0]["win_rate"]) == ("random", 1)
    assert [failure["error"] for failure in result["failures"]] == ["EndlessGame"] * 2


@pytest.mark.slow
def test_its_events_become_a_table(command, tmp_path):
    command("simulate pig --seats random,random --goal 20 --games 1 --seed 1 --records games")
    assert command("events games --out events.jsonl").status == 0
    *rows, first, second = map(json.loads, (tmp_path / "events.jsonl").read_text().splitlines())
    assert sorted((first["win"], second["win"])) == [0, 1]
    assert {row["seat"] for row in rows} == {1, 2}
    assert all(json.loads(row["details"]) for row in rows)


@pytest.fixture
def api(variables, tmp_path):
    arguments = ["serve", "--no-browser", "--port", "0", "--max-rate", "0", "--data-dir", tmp_path]
    command = [sys.executable, "-m", "takujo", *arguments]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=f"{address}/api", trust_env=False, timeout=90) as client:
                yield client
        finally:
            server.terminate()


def test_it_is_hosted_through_the_api_with_a_bot(api, command, tmp_path):
    body = {"game": "pig", "seats": ["person", "random"], "options": {"goal": 8}}
    host = api.post("tables", json=body).raise_for_status().json()
    api.headers["authorization"], table = f"Bearer {host['token']}", f"tables/{host['table']}"

    def my_turn_or_the_end():
        state = api.get(table).raise_for_status().json()
        return state if state["moves"] or state["result"] else None

    while not (state := until(my_turn_or_the_end))["result"]:
        move = "hold" if state["view"]["at_stake"] else "roll"
        api.post(f"{table}/moves", json={"move": move, "stamp": state["stamp"]}).raise_for_status()
    (tmp_path / "game").write_text(api.get(f"{table}/record").text, "utf-8")
    assert json.loads(command("replay game --json").out)["scores"] == state["result"]["scores"]
    assert max(state["result"]["scores"]) >= 8


@pytest.mark.slow
def test_it_passes_the_conformance_suite(python):
    ran = python("-m", "pytest", "tests/test_conformance.py", "-k", "pig", cwd=DOCS.parent)
    assert ran.status == 0, ran.out
    assert re.search(r"\b1\d passed, 1 skipped", ran.out)


def test_its_environment_passes_pettingzoos_tests_and_loads_no_other_game(python):
    script = """
import sys
from pettingzoo.test import api_test, seed_test
from takujo_pig.env import env
api_test(env(players=3))
seed_test(env)
print(sorted({"takujo.arcs", "takujo.robo"} & set(sys.modules)))
"""
    ran = python("-c", script)
    assert ran.out.splitlines()[-2:] == ["Passed API test", "[]"], ran.err


def test_the_guide_quotes_the_real_files():
    guide = (DOCS / "architecture.md").read_text("utf-8").partition("## Adding a game")[2]
    quotes = re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", guide, re.DOTALL)
    assert len(quotes) == len(re.findall("```(?:python|toml)", guide)) > 0
    for name, quote in quotes:
        assert quote in Path(PIG, name).read_text("utf-8")
