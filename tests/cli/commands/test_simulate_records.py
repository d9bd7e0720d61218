import csv
from pathlib import Path

from takujo import load
from tests.helpers import assert_refused


def simulate(takujo, more, seats="random,greedy"):
    return takujo("simulate", "robo", "--seats", seats, "--jobs", 1, *more.split())


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def test_each_row_has_its_record_and_so_has_a_game_that_a_bot_cut_short(takujo, mine):
    simulate(takujo, "--games 3 --seed 12 --records a/b", seats="mine:Tires,random")
    rows = list(csv.DictReader(Path("a/b/games.csv").read_text("utf-8").splitlines()))
    assert {bool(row["failed_bot"]) for row in rows} == {False, True}
    for row in rows:
        match, seat = load(f"a/b/game-00000{row['game']}.takujo"), int(row["seat_1"]) - 1
        assert (match.seed, match.players[seat].bot) == (int(row["seed"]), "mine:Tires")
        assert (str(match.result.scores[seat]) if match.result else "") == row["score_1"]


def test_a_folder_resumes_with_its_seed_and_gets_back_the_records_that_it_lacks(takujo):
    seats = "random,random"
    simulate(takujo, "--games 4 --seed 1 --records whole", seats)
    simulate(takujo, "--games 3 --seed 1 --records part", seats)
    Path("part/game-000002.takujo").unlink()
    rows = Path("part/games.csv")
    rows.write_bytes(rows.read_bytes()[:-40])  # As if killed between a record and its row.
    assert "again for their records: 1." in simulate(takujo, "--games 4 --records part", seats).err
    assert contents("part") == contents("whole")


def test_with_out_the_folder_holds_only_records(takujo):
    simulate(takujo, "--games 2 --seed 1 --out games.jsonl", "random")
    simulate(takujo, "--games 2 --out games.jsonl --records late", "random")
    assert sorted(contents("late")) == ["game-000001.takujo", "game-000002.takujo"]


def test_another_runs_folder_and_a_file_are_refused_and_left_alone(takujo):
    simulate(takujo, "--games 1 --seed 1 --records kept", "random")
    before = contents("kept")
    assert_refused(simulate(takujo, "--seed 2 --records kept", "random"), "seed=1")
    for other in ("--seed 2 --out a.csv", "--seed 1 --advanced --out b.csv"):
        ran = simulate(takujo, f"{other} --records kept", "random")
        assert_refused(ran, "game-000001.takujo", "another run")
    assert_refused(simulate(takujo, "--records kept/games.csv", "random"), "Name a folder")
    assert contents("kept") == before
