import csv
import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

import takujo as library
from takujo.arena.tournament import ratings, run
from takujo.arena.tournament.entrants import EntrantProblem
from takujo.core.problems import DocumentProblem
from tests.helpers import assert_refused, refused, without_times

pytestmark = pytest.mark.usefixtures("mine")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    monkeypatch.setattr(run, "estimate", partial(ratings.estimate, draws=100))


def hold(takujo, line):
    ran = takujo("tournament", *line.split(), "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def rows_in(path):
    with Path(path).open() as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("robo", "--bots: Name from 2 to 16 bots"),
        ("robo --bots greedy", "--bots: Name from 2 to 16 bots"),
        ("robo --bots gredy,random", "Did you mean 'greedy'?"),
        ("robo --bots mine.py:any_move,random", "Did you mean 'mine:any_move'?"),
        ("arcs --bots easy,random --players 1", "--players: "),
        ("arcs --bots easy,random --lore 2", "--lore: "),
        ("robo --bots random,greedy --games 0", "--games: This must be from 1"),
        ("robo --bots random,random,random --games 2", "--games: It takes 4 games or more"),
        ("robo --bots random,random,random --until-clear", "--until-clear: Only a tournament of"),
        ("robo --bots random,greedy --margin 10", "--margin: A margin is only"),
        ("robo --bots random,greedy --move-seconds nan", "--move-seconds: This must be a number"),
        ("robo --bots random,greedy --seed x", "--seed: "),
        ("robo --bots random,greedy --chart a.png", "a.png: Name a file that ends in .svg"),
        ("robo --bots random,greedy --chart no/a.svg", "There is no such file or folder"),
    ],
)
def test_bad_input_gets_one_message(takujo, line, message):
    assert_refused(takujo("tournament", *line.split()), message)


def test_it_shows_ratings_times_a_chart_and_a_cross_table(takujo):
    line = "robo --bots random,mine:raises --games 19 --seed 1 --jobs 1 --chart a.svg"
    out = takujo("tournament", *line.split()).out
    words = " ".join(out.split())
    assert "Games: 20, in" in words
    assert "random +264 [" in words  # 10.5 deals to 0.5 are 529 points.
    assert "1 random - 100% 2 mine:raises 0% -" in words
    assert "the gap has no upper bound" in words
    assert "Games that mine:raises lost by failing: 20. The first was game 1." in words
    stronger, weaker = (line.rindex("o") for line in out.splitlines() if "o-" in line)
    assert stronger > weaker
    chart = ElementTree.parse("a.svg").getroot()
    stronger, weaker = (float(dot.get("cx")) for dot in chart.findall("{*}circle"))
    assert stronger > weaker
    assert {"random", "mine:raises"} < set(chart.itertext())


@pytest.mark.slow
def test_arcs_with_leaders_is_played_on_the_same_deals_in_rotated_seats(takujo):
    line = "arcs --bots random,random --players 3 --leaders all --games 6 --seed 1 --jobs 1"
    result = hold(takujo, f"{line} --out a.csv")
    rows = rows_in("a.csv")
    for deal in (rows[:3], rows[3:]):
        assert len({(row["seed"], row["setup"], row["leader_1"]) for row in deal}) == 1
        assert len({(row["bot_1"], row["bot_2"], row["bot_3"]) for row in deal}) == 3
    assert rows[0]["seed"] != rows[3]["seed"]
    # One bot against itself plays one game three times, so all luck cancels.
    assert {each["bot"]: each["rating"] for each in result["ratings"]} == {
        "random": 0,
        "random#2": 0,
    }
    assert all(0 < each["seconds_per_move"] < each["slowest_move"] for each in result["ratings"])


@pytest.mark.slow
@posix
def test_however_a_bot_fails_it_loses_and_has_a_record_and_the_rest_go_on(takujo, monkeypatch):
    monkeypatch.setattr("takujo.arena.tournament.sandbox.SECONDS_OF_GRACE", 0.5)
    ends = dict.fromkeys(("Segfaults", "Quits", "IsKilled", "LeavesAChild"), "ProcessEnded")
    ends |= dict.fromkeys(("Loops", "StaysInC", "StopsTheAlarm"), "OutOfTime")
    errors = ends | {"raises": "KeyError", "exits": "SystemExit", "cheats": "IllegalMove"}
    bots = ",".join(f"mine:{name}" for name in errors)
    line = f"robo --bots {bots},mine:chatty --players 1 --games 11 --move-seconds 0.5 --jobs 2"
    result = hold(takujo, line)
    failures = {each["bot"].removeprefix("mine:"): each for each in result["failures"]}
    assert {name: each["error"] for name, each in failures.items()} == errors
    for name in ends:
        assert library.load(failures[name]["record"]).move_number(0) == 4
    assert "in _stay_in_c" in Path(failures["StaysInC"]["record"]).read_text()
    assert "SIGSEGV" in failures["Segfaults"]["message"]
    assert [each["failed"] for each in result["ratings"]] == [0] + [1] * 10
    assert result["ratings"][0]["bot"] == "mine:chatty"
    assert have_ended([int(Path("child.pid").read_text())])


def have_ended(pids):
    def is_running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return comes_true(lambda: not any(map(is_running, pids)))


def comes_true(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.slow
def test_the_blame_falls_on_the_seat_that_was_thinking(takujo):
    result = hold(takujo, "robo --bots random,mine:Quits --games 2 --jobs 1 --out a.csv")
    assert sorted(each["seat"] for each in result["failures"]) == [0, 1]
    for row in rows_in("a.csv"):
        failed = row["failed_seat"]
        assert (row[f"bot_{failed}"], row[f"win_{failed}"]) == ("mine:Quits", "0")
        assert row[f"win_{3 - int(failed)}"] == "1"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "message"),
    [("import os; os._exit(4)", "ended the process (exit 4)"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_game(takujo, source, message):
    Path("broken.py").write_text(source)
    ran = takujo("tournament", "robo", "--bots", "random,broken:bot", "--out", "a.csv")
    assert_refused(ran, "--bots: Loading 'broken:bot'", message)
    assert not Path("a.csv").exists()


@pytest.mark.slow
@posix
def test_a_killed_tournament_leaves_no_process_and_resumes_to_the_same_result(takujo):
    line = "robo --bots random,mine:Tires,mine:waits --players 2 --games 40"
    whole = hold(takujo, f"{line} --seed 1 --jobs 1")
    Path("wait").touch()
    command = [sys.executable, "-m", "takujo", "tournament", *line.split(), "--seed", "1"]
    variables = os.environ | {"XDG_DATA_HOME": str(Path.cwd())}
    with subprocess.Popen([*command, "--jobs", "2", "--out", "a.csv"], env=variables) as killed:
        assert comes_true(lambda: Path("a.csv").exists() and len(rows_in("a.csv")) >= 2)
        sandboxes = [child.pid for child in psutil.Process(killed.pid).children()]
        killed.send_signal(signal.SIGKILL)
    Path("wait").unlink()
    assert sandboxes
    assert have_ended(sandboxes)
    Path("a.csv").write_bytes(Path("a.csv").read_bytes()[:-30])
    resumed = hold(takujo, f"{line} --out a.csv --jobs 2")
    assert resumed["resumed"] == 1
    assert without_times(resumed) == without_times(whole)
    other = takujo("tournament", "robo", "--bots", "random,greedy", "--out", "a.csv")
    assert_refused(other, "This file holds the run", "bots=random+mine:tires+mine:waits")


@pytest.mark.slow
@posix
def test_a_process_that_is_killed_once_costs_no_bot_a_game(takujo, monkeypatch):
    monkeypatch.setenv("FUSE", "fuse")
    Path("fuse").touch()
    result = hold(takujo, "robo --bots mine:dies_once,random --games 30 --seed 1 --jobs 1")
    assert (Path("fuse").exists(), result["failures"]) == (False, [])


@pytest.mark.slow
def test_it_stops_when_the_answer_is_clear_and_a_repeat_plays_nothing(takujo):
    line = "robo --bots mine:raises,random --players 3 --until-clear --jobs 1 --out a.jsonl"
    first, again = hold(takujo, line), hold(takujo, line)
    assert (first["verdict"]["stronger"], first["games"], again["resumed"]) == ("random", 30, 30)
    assert (again["verdict"], again["ratings"]) == (first["verdict"], first["ratings"])
    assert len(Path("a.jsonl").read_text().splitlines()) == 30


@pytest.mark.slow
def test_python_takes_closures_classes_and_names_and_agrees_with_the_command(takujo):
    def nth(index):
        return lambda view, decision, rng: decision.moves[index]

    class Broken:
        def __call__(self, view, decision, rng):
            raise ValueError("no idea")

    Path("first.py").write_text("def bot(view, decision, rng): return decision.moves[0]")
    line = "robo --bots first:bot,random,mine:raises --players 1 --advanced --games 12 --seed 1"
    command = hold(takujo, f"{line} --jobs 1")
    bots = {"first:bot": nth(0), "random": "random", "mine:raises": Broken}
    result = library.tournament("robo", bots, players=1, advanced=True, games=12, seed=1, jobs=1)
    assert without_times(result.to_dict())["ratings"] == without_times(command)["ratings"]
    assert str(result).splitlines()[-1].startswith("mine:raises  -")
    assert result.pair("random", "mine:raises").ahead == 1
    assert "no idea" in result.failures[0].message
    assert library.replay(result.failures[0].record).options.advanced


def test_python_refuses_what_cannot_work():
    with refused(DocumentProblem.UNKNOWN_KEY):
        library.tournament("arcs", ["easy", "random"], leader="all")
    with refused(EntrantProblem.BAD_LABEL):
        library.tournament("robo", {"a,b": "random", "c": "greedy"})
    with refused(EntrantProblem.CANNOT_TRAVEL):
        library.tournament("robo", ["random", partial(print, (n for n in ()))])
