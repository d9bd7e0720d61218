import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import takujo as library
from takujo.core.record import Player
from tests.helpers import DOCS, assert_refused

pytestmark = pytest.mark.usefixtures("mine")

COUNTS = "mine:CountsItsMovesAndHasAVeryLongName"


def simulate(takujo, seats, games=4, jobs=1, game="robo"):
    flags = f"--games {games} --seed 1 --jobs {jobs} --json"
    ran = takujo("simulate", game, "--seats", seats, *flags.split())
    assert ran.status == 0
    return json.loads(ran.out) | {"seconds": 0}, ran.err


def test_a_bot_may_answer_with_a_move_or_its_notation(takujo):
    as_move, as_text = (simulate(takujo, f"mine:{bot}")[0] for bot in ("any_move", "as_text"))
    assert as_move["seats"][0]["scores"] == as_text["seats"][0]["scores"] != {}


def test_bots_that_remember_or_fail_give_the_same_results_in_any_number_of_processes(takujo):
    seats = f"{COUNTS},{COUNTS},mine:Tires"
    alone = simulate(takujo, seats, games=8)
    assert 0 < alone[0]["failed"] < 8
    assert simulate(takujo, seats, games=8, jobs=2) == alone


def test_a_bot_in_two_seats_is_numbered_on_screen_and_keeps_its_name_in_json(takujo):
    command = "simulate", "robo", "--seats", "random,random", "--games", 2, "--jobs", 1
    names = [line.split()[0] for line in takujo(*command).out.splitlines() if "random" in line]
    assert names == ["random", "random#2"] * 2
    seats = json.loads(takujo(*command, "--json").out)["seats"]
    assert [seat["bot"] for seat in seats] == ["random", "random"]


def test_an_own_bot_plays_arcs(takujo):
    report, _ = simulate(takujo, "mine:as_text,random", games=1, game="arcs")
    assert (report["failed"], sum(seat["win_rate"] for seat in report["seats"])) == (0, 1)


def test_the_example_beats_random(takujo):
    shutil.copy(DOCS.parent / "examples/my_bot.py", ".")
    report, _ = simulate(takujo, "my_bot:MyBot,random", games=10)
    assert report["failed"] == 0
    assert report["seats"][0]["win_rate"] > 0.5


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("mien:any_move", "no module 'mien' in this folder, and none is installed. Did you mean"),
        ("mine:tires", "Did you mean 'Tires'?"),
        ("bots/mine.py:Tires", "Did you mean 'bots.mine:Tires'?"),
        ("mine:", "write my_bot:MyBot"),
        ("=1+1:x", "write my_bot:MyBot"),
        ("mine:number", "(view, decision, rng)"),
        ("mine:two_arguments", "(view, decision, rng)"),
        ("mine:NeedsDepth", "takes no arguments"),
        ("mine:NotCallable", "__call__"),
        ("needy:bot", "No module named 'absent' (needy.py:1)"),
        ("leaves:bot", "SystemExit: 4 (leaves.py:1)"),
        ("typo:bot", "SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_anything_runs(takujo, bot, message):
    for name, source in (
        ("needy", "import absent"),
        ("leaves", "raise SystemExit(4)"),
        ("typo", "def bot(:"),
    ):
        Path(f"{name}.py").write_text(source)
    assert_refused(takujo("simulate", "robo", "--seats", bot, "--out", "new.csv"), message)
    assert_refused(takujo("play", "arcs", "--seats", f"me,{bot}", "--save", "new"), message)
    assert not list(Path().glob("new*"))


def test_what_a_bot_prints_stays_out_of_the_json(mine):
    mine.write_text(mine.read_text() + "print('loading')")
    command = [
        "takujo",
        "simulate",
        "robo",
        "--seats",
        "mine:chatty",
        "--games",
        "2",
        "--jobs",
        "2",
        "--json",
    ]
    ran = subprocess.run([sys.executable, "-m", *command], cwd=mine.parent, capture_output=True)
    assert json.loads(ran.stdout)["games"] == 2
    assert b"still thinking" in ran.stderr


def test_a_failure_is_counted_and_its_record_repeats_the_very_call(takujo):
    report, err = simulate(takujo, "random,mine:Tires", games=8)
    assert [seat["failed"] for seat in report["seats"]] == [0, report["failed"]]
    assert sum(report["seats"][0]["scores"].values()) == 8 - report["failed"]
    assert 0 < len(report["failures"]) == report["failed"] < 8
    for failure in report["failures"]:
        assert f"Game {failure['game']}: mine:Tires raised RuntimeError" in err
        assert failure["record"] in err
        call = Path(failure["record"]).read_text().splitlines()[-1].removeprefix("# ")
        with pytest.raises(RuntimeError) as raised:
            eval(call, {"takujo": library})
        assert f"RuntimeError: {raised.value} (mine.py:" in failure["message"]


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("raises", "raised KeyError"),
        ("exits", "raised SystemExit: 3"),
        ("cheats", "played 'take rH99', which is illegal."),
        ("forgets", "played 'None', which is illegal. A bot must return"),
    ],
)
def test_a_bot_that_always_fails_floods_neither_screen_nor_disk(takujo, bot, message):
    report, err = simulate(takujo, f"mine:{bot}", games=30)
    assert (report["games"], report["failed"], report["seats"][0]["mean_score"]) == (30, 30, None)
    assert err.count(message) == len(list(Path("records/failures").iterdir())) == 10
    ran = takujo("simulate", "robo", "--seats", f"mine:{bot}", "--games", 1)
    assert f"left out because mine:{bot} failed: 1." in ran.out


@pytest.mark.parametrize(
    "call", ["takujo.arcs.battle_position(view, '1g', 1)", "rng.choice([])", "numpy.stack([])"]
)
def test_an_error_inside_a_library_is_traced_to_the_line_of_the_bot(takujo, call):
    Path("calls.py").write_text(
        f"import numpy, takujo\ndef helper(view, rng):\n    {call}\n"
        "def bot(view, decision, rng):\n    helper(view, rng)\n"
    )
    report, _ = simulate(takujo, "calls:bot", games=1)
    assert report["failures"][0]["message"].endswith("(calls.py:3)")


def test_a_run_goes_on_if_a_failure_cannot_be_saved(takujo):
    Path("records").touch()
    report, err = simulate(takujo, "mine:raises", games=2)
    assert [failure["record"] for failure in report["failures"]] == [None, None]
    assert "could not be saved" in err


def test_a_bot_that_crashes_its_process_gets_a_message(takujo):
    ran = takujo("simulate", "robo", "--seats", "mine:dies", "--jobs", 2)
    assert_refused(ran, "A process died")


def test_in_play_a_failure_is_reported_and_the_game_goes_on(takujo):
    ran = takujo("play", "robo", "--seats", "mine:raises", "--save", "g")
    assert library.load("g").result
    record = ran.err.partition("The record is in ")[2].splitlines()[0]
    with pytest.raises(KeyError) as raised:
        library.bot_move(library.load(record), "mine:raises")
    assert f"mine:raises raised KeyError: {raised.value}" in ran.err


def test_a_resumed_game_is_the_game_that_was_never_left(takujo):
    seats = ["--seats", f"me,{COUNTS}"]
    takujo("play", "robo", *seats, "--seed", 1, "--save", "whole", typed=[1] * 12)
    left = takujo("play", "robo", *seats, "--seed", 1, "--save", "g", typed=[1] * 5)
    assert f"resume g --seats me,{COUNTS}" in left.out
    takujo("resume", "g", *seats, typed=[1] * 7)
    assert Path("g").read_text() == Path("whole").read_text()


def test_opening_a_record_never_imports_the_bot_that_it_names(takujo):
    Path("trap.py").write_text("open('sprung', 'w').close()")
    library.save(library.robo.new_match([Player(bot="trap:bot"), "Aki"], seed=1), "g")
    assert_refused(takujo("resume", "g"), "--seats trap:bot,me")
    assert_refused(takujo("resume", "g", "--seats", "me"), "2 seats")
    assert takujo("replay", "g").status == 0
    assert takujo("resume", "g", "--seats", "mine:any_move,me").status == 0
    assert library.load("g").players == (Player(bot="mine:any_move"), Player("Aki"))
    assert not Path("sprung").exists()
