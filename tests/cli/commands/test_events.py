import csv
import json
import re
import shutil
from pathlib import Path

import pytest

from takujo import event_rows, load, robo, save
from takujo.core.record import Player
from takujo.event_table.rows import COLUMNS
from tests.helpers import DATA, DOCS, assert_refused

SOLO, BATTLE = DATA / "format-1/solo.takujo", DATA / "format-2/battle.takujo"
LEADERS = DATA / "format-2/arcs-leaders.takujo"
ALL_KINDS = (SOLO, BATTLE, LEADERS, DATA / "format-2/seat-changes.takujo")


def rows(name="e.csv"):
    text = Path(name).read_text("utf-8-sig").splitlines()
    return list(csv.DictReader(text)) if name.endswith(".csv") else list(map(json.loads, text))


def test_folders_are_read_in_the_order_of_their_numbers_and_each_file_once(takujo):
    Path("games/more").mkdir(parents=True)
    for name in ("10.takujo", "9.takujo", "more/1.TAKUJO", "notes.txt", "._9.takujo"):
        shutil.copy(BATTLE, f"games/{name}")
    ran = takujo("events", "games", "./games/9.takujo", "--out", "e.csv", "--json")
    assert (ran.status, ran.err) == (0, "")
    assert json.loads(ran.out) == {"records": 3, "rows": len(rows()), "unfinished": 0, "skipped": 0}
    names = [Path(name).name for name in dict.fromkeys(row["record"] for row in rows())]
    assert names == ["9.takujo", "10.takujo", "1.TAKUJO"]


def test_a_bad_record_is_named_and_leaves_no_row(takujo):
    Path("empty").mkdir()
    Path("bad.takujo").write_text(
        SOLO.read_text("utf-8").replace("\nend", "\n1: draw\nend"), "utf-8"
    )
    ran = takujo("events", "empty", "bad.takujo", BATTLE, "gone.takujo", "--out", "e.csv")
    assert (ran.status, "Skipped: 3." in ran.out) == (1, True)
    places = [line.split(": ")[1].split(" ")[0] for line in ran.err.splitlines()]
    assert places == ["empty", "bad.takujo,", "gone.takujo"]
    assert {row["game"] for row in rows()} == {"arcs-battle"}


def test_with_no_good_record_the_old_table_stays(takujo):
    takujo("events", BATTLE, "--out", "e.csv")
    before = rows()
    ran = takujo("events", "gone.takujo", "--out", "e.csv", "--lang", "ja")
    assert (ran.status, "書き出していません" in ran.err, rows()) == (2, True, before)
    assert [file.name for file in Path().iterdir()] == ["e.csv"]


@pytest.mark.parametrize("name", ["e.csv", "e.jsonl"])
def test_it_replaces_a_table_of_events_and_no_other_file(takujo, name):
    takujo("events", BATTLE, "--out", name)
    assert takujo("events", BATTLE, "--only", "Result", "--out", name).status == 0
    assert [row["event"] for row in rows(name)] == ["result", "result"]
    shutil.copy(DATA / "format-1" / name.replace("e.", "games."), name)
    assert_refused(takujo("events", BATTLE, "--out", name), "not be overwritten")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "--out is missing"),
        ("--out e.xlsx", ".csv or .jsonl"),
        ("--out nowhere/e.csv", "no such file"),
        ("--out e.csv --only reslt", "Did you mean 'result'?"),
        ("--out e.csv --jobs 0", "--jobs"),
    ],
)
def test_bad_flags_get_one_message(takujo, flags, message):
    assert_refused(takujo("events", BATTLE, *flags.split()), message)


def test_the_hands_of_an_unfinished_game_are_shown_only_on_request(takujo):
    match = robo.new_match(2, seed=1)
    save(match, "live.takujo")
    assert "--secrets" in takujo("events", "live.takujo", "--out", "e.csv").err
    assert {row["event"] for row in rows()} == {"round_began", "card_displayed"}
    assert {row["win"] + row["score"] for row in rows()} == {""}
    takujo("events", "live.takujo", "--out", "e.jsonl", "--secrets")
    seen = [row["card"] for row in rows("e.jsonl") if row["is_secret"] and row["seat"] == 2]
    assert tuple(seen) == match.view(1).own.hand


def test_a_record_that_stops_before_a_card_is_dealt_none(takujo):
    lines = robo.new_match().record().splitlines()
    Path("cut.takujo").write_text("\n".join([*lines[:-4], "end"]), "utf-8")
    takujo("events", "cut.takujo", "--out", "e.csv", "--secrets")
    assert [row["event"] for row in rows()] == ["round_began", "card_displayed", "card_displayed"]


RISKY = [
    "=1+1",
    "@SUM(A1)",
    "-A1",
    "＝A1",
    "a;=A1",
    " =A1",
    "007",
    "1e5",
    "3/4",
    "Mar1",
    "TRUE",
    "NA",
]
PLAIN = ["Aki", "Aki2", "あき", "Jean-Luc", "May", 'A, "B"']


def test_only_text_that_a_spreadsheet_would_misread_is_changed(takujo):
    for number, name in enumerate(RISKY + PLAIN):
        save(robo.new_match([Player(name, "my-bot:V2")]), f"{number}.takujo")
    shutil.copy("0.takujo", "=99.takujo")
    for out in ("e.csv", "e.jsonl"):
        takujo("events", ".", "--only", "card_displayed", "--out", out)
    exact, guarded = (rows(out)[::3] for out in ("e.jsonl", "e.csv"))
    assert [row["player"] for row in exact[:-1]] == RISKY + PLAIN
    for row, name in zip(guarded, RISKY + PLAIN, strict=False):
        assert (row["player"].replace("\u200b", ""), row["bot"]) == (name, "my-bot:V2")
        assert ("\u200b" in row["player"]) == (name in RISKY)
    assert [guarded[4]["player"], guarded[-1]["record"]] == ["a;\u200b=A1", "\u200b=99.takujo"]


@pytest.mark.slow
def test_several_processes_write_the_same_table(takujo):
    Path("games").mkdir()
    for number in range(100):
        shutil.copy(BATTLE if number % 2 else SOLO, f"games/{number}.takujo")
    Path("games/50.takujo").write_text(
        SOLO.read_text("utf-8").replace("\nend", "\n1: x\nend"), "utf-8"
    )
    one, two = (takujo("events", "games", "--out", f"{n}.csv", "--jobs", n) for n in (1, 2))
    assert (two.status, two.err) == (1, one.err)
    assert Path("1.csv").read_bytes() == Path("2.csv").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["e.csv", "e.jsonl"])
def test_pandas_and_duckdb_read_every_value_with_no_option(takujo, name):
    import duckdb
    import pandas as pd

    save(robo.new_match(["あき", 'A, "B"']), "names.takujo")
    records = [*map(str, ALL_KINDS), "names.takujo"]
    takujo("events", *records, "--out", name)
    expected = [tuple(row.values()) for r in records for row in event_rows(load(r), record=r)]
    assert duckdb.sql(f"SELECT {', '.join(COLUMNS)} FROM '{name}'").fetchall() == expected
    frame = pd.read_csv(name) if name.endswith(".csv") else pd.read_json(name, lines=True)
    assert tuple(frame.columns) == COLUMNS
    assert [*frame.astype(object).where(frame.notna(), None).itertuples(False, None)] == expected


@pytest.mark.slow
def test_every_query_in_the_docs_answers(takujo):
    import duckdb

    flags = "--seats random,random,random --leaders all --games 4 --seed 1 --jobs 1"
    takujo("simulate", "arcs", *flags.split(), "--records", "games")
    takujo("events", "games", "--out", "events.csv")
    page = (DOCS / "events.md").read_text("utf-8")
    queries = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    answers = [duckdb.sql(query).fetchall() for query in queries]
    assert answers
    assert all(answers)
    found = {}
    exec(re.search(r"```python\n(import pandas.*?)```", page, re.DOTALL)[1], found)
    assert found["by_leader"]["mean"].to_dict() == {
        row[0]: pytest.approx(row[2]) for row in answers[0]
    }
