import csv
import errno
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from takujo import arcs, bot_move, robo
from takujo.core.record import Player
from takujo.robo.scoring import rate
from tests.helpers import DATA, DOCS, assert_refused
from tests.web.serving import until

FORMATS = pytest.mark.parametrize("name", ["games.csv", "games.jsonl"])


def command(out, games=3, seats="random,random", seed="--seed 1", more="", game="robo"):
    flags = f"--seats {seats} --games {games} {seed} --out {out} --json {more}"
    return ["simulate", game, *flags.split(), *([] if "--jobs" in more else ["--jobs", "1"])]


def report(ran):
    assert ran.status == 0
    return json.loads(ran.out) | {"seconds": 0, "resumed": 0, "failures": []}


def rows(name):
    return list(csv.DictReader(Path(name).read_text("utf-8").splitlines()))


def started(arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-m", "takujo", *arguments], **pipes, **options)


def test_a_solo_row_has_the_rating_and_the_seed_of_its_game(takujo, mine):
    takujo(*command("games.csv", seats="mine:chatty"))
    assert [row["game"] for row in rows("games.csv")] == ["1", "2", "3"]
    for row in rows("games.csv"):
        match = robo.new_match(seed=int(row["seed"]))
        while not match.result:
            match.play(match.moves()[0])
        assert (int(row["score_1"]),) == match.result.scores
        assert row["rating"] == rate(int(row["score_1"])).name.lower()


def test_rows_have_each_bots_leader_and_lore_only_if_there_are_leaders(takujo):
    takujo(*command("base.csv", 1, game="arcs", more="--split-discards"))
    assert list(rows("base.csv")[0])[10:13] == ["setup", "first_seat", "decisions"]
    takujo(*command("games.csv", 1, game="arcs", more="--leaders ＡＬＬ --lore ３"))
    resumed = takujo(*command("games.csv", 2, game="arcs", more="--leaders all --lore 3"))
    assert json.loads(resumed.out)["resumed"] == 1
    for row in rows("games.csv"):
        bots = [Player(bot="random")] * 2
        match = arcs.new_match(bots, leaders="all", lore=3, seed=int(row["seed"]))
        while not match.view().hand:
            match.play(bot_move(match, "random"))
        for bot in "12":
            board = match.view().boards[int(row[f"seat_{bot}"]) - 1]
            assert row[f"leader_{bot}"] == board.leader
            assert row[f"lore_{bot}"].split() == sorted(board.lore)
    assert_refused(takujo(*command("base.csv", game="arcs", more="--leaders all")), "columns")


def test_an_arcs_row_says_who_went_first_and_the_example_reads_it(takujo):
    takujo(*command("games.csv", game="arcs"))
    first_wins = 0
    for row in rows("games.csv"):
        view = arcs.new_match(2, seed=int(row["seed"])).view()
        assert (row["setup"], int(row["first_seat"])) == (view.setup.name, view.initiative + 1)
        first_wins += int(row["win_1" if row["seat_1"] == row["first_seat"] else "win_2"])
    script = DOCS.parent / "examples/going_first.py"
    printed = subprocess.check_output([sys.executable, script, "games.csv"], text=True)
    assert f"   1  {first_wins / 3:.1%}" in printed


@FORMATS
def test_a_run_cut_anywhere_resumes_to_the_same_bytes_and_summary(takujo, mine, name):
    arguments = command(name, seats="mine:Tires,random", games=3, seed="--seed 12")
    whole, content = report(takujo(*arguments)), Path(name).read_bytes()
    assert 0 < whole["failed"] < 3
    ends = [index for index, byte in enumerate(content) if byte == ord("\n")]
    for cut in {0, 3, *(end + offset for end in ends for offset in (-60, -2, 0, 1))}:
        Path(name).write_bytes(content[:cut])
        assert report(takujo(*arguments)) == whole
        assert Path(name).read_bytes() == content


@FORMATS
def test_more_games_go_on_with_the_files_seed_and_fewer_change_nothing(takujo, name):
    whole = report(takujo(*command(f"whole-{name}", games=4)))
    takujo(*command(name, games=2))
    more = takujo(*command(name, games=4, seed=""))
    assert json.loads(more.out)["resumed"] == 2
    assert report(more) == report(takujo(*command(name, games=1))) == whole
    assert Path(name).read_bytes() == Path(f"whole-{name}").read_bytes()


@FORMATS
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seed": "--seed 2"}, "'seed=1 robo', not 'seed=2 robo'"),
        ({"more": "--advanced"}, "advanced=true"),
        ({"more": "--deck deck.csv"}, "deck="),
        ({"seats": "random,greedy"}, "'random', not 'greedy'"),
        ({"seats": "random"}, "another run"),
        ({"game": "arcs"}, "another run"),
    ],
)
def test_the_file_of_another_run_is_refused_and_left_alone(takujo, name, change, message):
    Path("deck.csv").write_text("color,head,count\nred,1,60")
    takujo(*command(name, games=1))
    content = Path(name).read_bytes()
    assert_refused(takujo(*command(name, **change)), name, message)
    assert Path(name).read_bytes() == content


@FORMATS
@pytest.mark.parametrize("content", [b"keep me", b"a,b\n1,2\n", b'{"game":1}', b"\xff\0" * 20_000])
def test_any_other_file_is_refused_and_left_alone(takujo, name, content):
    Path(name).write_bytes(content)
    assert_refused(takujo(*command(name)), f"{name}, line 1")
    assert Path(name).read_bytes() == content


def test_a_name_that_cannot_be_used_gets_one_message(takujo):
    assert_refused(takujo(*command("games.txt")), ".csv or .jsonl")
    assert_refused(takujo(*command("absent/games.csv")), "no such file or folder")
    assert not Path("games.txt").exists()


@pytest.mark.parametrize("separator", ",;\t")
def test_a_file_saved_by_a_spreadsheet_goes_on_in_its_own_style(takujo, separator):
    whole = report(takujo(*command("whole.csv")))
    head, first, second, third = (
        line.split(",") for line in Path("whole.csv").read_text().splitlines()
    )
    first[1], first[4] = "1.96267E+16", f"{first[4]}.0"
    second[0], second[2] = "2E+00", second[2].upper()
    table = [head, [f'"{cell}"' for cell in first], [""] * len(head), second]
    saved = "\ufeff" + "\r\n".join(map(separator.join, table))
    Path("games.csv").write_bytes(saved.encode())
    assert report(takujo(*command("games.csv"))) == whole
    assert Path("games.csv").read_bytes().decode() == f"{saved}\r\n{separator.join(third)}\r\n"


def test_rows_that_were_sorted_or_encoded_anew_get_a_message_with_the_cause(takujo):
    takujo(*command("games.csv"))
    head, *body = Path("games.csv").read_text().splitlines(keepends=True)
    Path("games.csv").write_text("".join([head, *reversed(body)]))
    assert_refused(takujo(*command("games.csv")), "line 2", "Sort the rows")
    Path("games.csv").write_text("".join([head, *body]), "utf-16")
    assert_refused(takujo(*command("games.csv")), "UTF-8")


def test_going_on_with_an_edited_bot_says_so(takujo, mine):
    arguments = command("games.csv", seats="mine:any_move")
    takujo(*arguments)
    assert "another version" not in takujo(*arguments).err
    mine.write_text(mine.read_text() + "number = 8")
    said = takujo(*arguments).err
    assert "another version of your bot" in said
    assert "name a new file" in said


def test_ctrl_c_says_how_to_go_on(takujo, mine):
    arguments = command("games.csv", seats="mine:interrupted")
    Path("interrupt").touch()
    ran = takujo(*arguments)
    assert (ran.status, ran.out) == (130, "")
    assert "run the same command" in ran.err
    Path("interrupt").unlink()
    assert json.loads(takujo(*arguments).out)["resumed"] == 1


@pytest.mark.slow
def test_a_running_file_is_its_runs_alone_and_outlives_its_killing(takujo):
    path = Path("games.csv")
    with started(command(path, 10_000_000, "random", more="--jobs 2")) as run:
        try:
            until(lambda: path.exists() and len(rows(path)) > 1)
            assert_refused(takujo(*command(path, seats="random")), "Another run")
        finally:
            run.send_signal(signal.SIGKILL)
        run.communicate(timeout=60)  # The pipes close only when its workers have left too.
    games = len(rows(path)) + 2
    for name in (path, "whole.csv"):
        takujo(*command(name, games, "random"))
    assert path.read_bytes() == Path("whole.csv").read_bytes()


def test_a_full_disk_gets_a_message_and_the_run_can_go_on(takujo):
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, limit[1]))
    try:
        ran = takujo(*command("games.csv", games=5))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert_refused(ran, "games.csv", os.strerror(errno.EFBIG))
    assert report(takujo(*command("games.csv", 5))) == report(takujo(*command("whole.csv", 5)))


@pytest.mark.parametrize(
    ("name", "arguments", "scores"),
    [
        ("games.csv", "robo --seats greedy --advanced --deck deck.csv", {"68": 1, "75": 1}),
        ("games.jsonl", "arcs --seats random,random --max-dice 6", {"0": 2}),
    ],
)
def test_a_format_1_file_of_rows_resumes(takujo, name, arguments, scores):
    for file in (name, "deck.csv"):
        shutil.copy(DATA / "format-1" / file, file)
    frozen, arguments = Path(name).read_bytes(), ["simulate", *arguments.split(), "--out", name]
    assert report(takujo(*arguments, "--games", 2, "--json"))["seats"][0]["scores"] == scores
    assert report(takujo(*arguments, "--games", 3, "--json"))["games"] == 3
    assert Path(name).read_bytes().startswith(frozen)
