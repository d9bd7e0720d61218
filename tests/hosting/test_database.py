import asyncio
import sqlite3
from contextlib import closing
from datetime import date

import pytest

import takujo
from takujo.hosting.notifications import subscriptions, webhooks
from takujo.hosting.problems import DatabaseProblem
from takujo.hosting.store import database
from takujo.hosting.store.database import FILE_NAME, MIGRATIONS, connect
from takujo.hosting.store.queries import Store
from takujo.hosting.store.saved import Settings
from takujo.web.robo.kept_decks import kept_decks, playable_decks
from takujo.web.robo.practice.assessments import Assessment
from takujo.web.robo.practice.puzzles import Puzzle
from tests.helpers import DATA, refused

NEXT = (*MIGRATIONS, "ALTER TABLE tables ADD COLUMN note TEXT DEFAULT 'new'")


@pytest.fixture
def path(tmp_path):
    """The frozen sample of schema 1."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((DATA / "schema-1.sql").read_text("utf-8"))
    return tmp_path / FILE_NAME


def test_the_frozen_sample_opens_whole(path):
    async def read(store):
        (unfinished,) = await store.tables("owner", are_over=False, most=9)
        (shared,) = await store.tables("friend", are_over=False, most=9)
        scores = await store.own_games("owner", "robo")
        return unfinished, shared, scores, await playable_decks(store, "owner")

    with closing(Store.in_folder(path.parent)) as store:
        unfinished, shared, scores, decks = asyncio.run(read(store))
    assert takujo.replay(unfinished.record).game is takujo.arcs.BATTLE
    assert unfinished.settings == Settings(objective="control=1")
    holders = [(holder.seat, holder.token, holder.owner) for holder in shared.holders]
    assert (shared.settings.hints, holders) == (False, [(0, "sample-token", "friend")])
    assert [score.points for score in scores] == [124]
    assert decks["mine.csv"].color_names[0].name == "紫"


def usual_decks(folder):
    with closing(Store.in_folder(folder)) as store:
        kept = asyncio.run(kept_decks(store, "owner"))
    return {name: each.is_usual for name, each in kept.items()}


def test_the_deck_last_uploaded_under_schema_1_is_the_usual_one(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO decks SELECT owner, 'later.csv', deck FROM decks")
    assert usual_decks(path.parent) == {"later.csv": True, "mine.csv": False}


def test_a_table_stored_with_only_hints_has_its_odds_by_them(path):
    with closing(Store.in_folder(path.parent)) as store:
        odds = [asyncio.run(store.table(id)).settings.odds for id in ("shared", "battle")]
    assert odds == [False, True]


def test_the_frozen_sample_of_schema_2_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((DATA / "schema-2.sql").read_text("utf-8"))
    assert usual_decks(tmp_path) == {"later.csv": False, "mine.csv": True}
    with closing(Store.in_folder(tmp_path)) as store:
        shared, solo = (asyncio.run(store.table(id)).settings for id in ("shared", "solo"))
    assert (shared.hints, shared.odds, solo.was_uploaded) == (False, True, True)


def test_a_review_is_kept_until_its_table_goes_and_a_damaged_one_counts_as_none(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((DATA / "schema-4.sql").read_text("utf-8"))
    id = "8e6dc09e8c3e83c8aad78833"
    with closing(Store.in_folder(tmp_path)) as store:
        assert asyncio.run(store.reviews.of(id, dict)) == {"turns": []}
        assert asyncio.run(store.reviews.of(id, list)) is None
        asyncio.run(store.delete(id))
        asyncio.run(store.reviews.keep(id, {}))
        assert asyncio.run(store.reviews.of(id, dict)) is None


def test_the_frozen_sample_of_schema_3_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((DATA / "schema-3.sql").read_text("utf-8"))
    id = "8e6dc09e8c3e83c8aad78833"
    with closing(Store.in_folder(tmp_path)) as store:
        table, remarks = asyncio.run(store.table(id)), asyncio.run(store.remarks.of(id))
        devices = store.devices.of(table.holders[0].owner)
    assert [player.name for player in takujo.replay(table.record).players] == ["Aki", "Ben"]
    assert [holder.waiting_since is not None for holder in table.holders] == [True, False]
    assert [(each.kind, each.text) for each in remarks] == [("sat down", ""), ("said", "よろしく")]
    with closing(connect(tmp_path / FILE_NAME)) as connection:
        assert (len(devices), subscriptions.subscribed(connection, devices)) == (2, devices[:1])
        assert webhooks.is_alive(connection, id)
        assert webhooks.mentions(connection, id) == {0: "123456789012345678"}
        assert connection.execute("SELECT kind, seat FROM notices").fetchall() == [("reminder", 0)]


def test_a_commit_is_flushed_through_the_drives_cache(path):
    with closing(connect(path)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_migration_keeps_the_rows_and_runs_once(path):
    for _ in range(2):
        with closing(connect(path, NEXT)) as connection:
            assert connection.execute("SELECT note FROM tables").fetchall() == [("new",)] * 3


def test_a_migration_that_fails_halfway_changes_nothing(path):
    before = path.read_bytes()
    with refused(DatabaseProblem.FAILED):
        connect(path, (*NEXT, "DROP TABLE decks; DROP TABLE absent"))
    assert path.read_bytes() == before


def make_newer(path):
    connect(path, NEXT).close()


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def overwrite_a_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * 4096 + content[8192:])


def make_foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize("spoil", [make_newer, cut_short, overwrite_a_page, make_foreign])
def test_a_newer_or_damaged_database_is_reported_and_left_untouched(path, spoil):
    spoil(path)
    before = path.read_bytes()
    problem = DatabaseProblem.NEWER if spoil is make_newer else DatabaseProblem.DAMAGED
    with refused(problem, file=str(path)):
        connect(path)
    assert path.read_bytes() == before


def test_a_full_database_is_explained(path):
    with (
        closing(connect(path)) as connection,
        refused(DatabaseProblem.FULL),
        database.errors_explained(),
    ):
        connection.executescript(
            "PRAGMA max_page_count = 1; INSERT INTO server VALUES (zeroblob(99999))"
        )


def test_the_frozen_sample_of_schema_5_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((DATA / "schema-5.sql").read_text("utf-8"))
        owner, day = connection.execute("SELECT owner, day FROM days_begun").fetchone()
    with closing(Store.in_folder(tmp_path)) as store:
        own, fresh = asyncio.run(store.drills.of(owner))
        assert asyncio.run(store.days.was_begun(owner, date.fromisoformat(day)))
        assert len(asyncio.run(store.reviews.of(own.table_id, Assessment)).costs) == 6
        assert Puzzle.from_text(own.puzzle).played
        assert (fresh.theme, fresh.tries, fresh.misses) == ("planning", 1, 1)
        asyncio.run(store.delete(own.table_id))
        assert asyncio.run(store.drills.of(owner)) == [fresh]


def test_schema_4_migrates_to_the_tables_of_the_sample_of_schema_5(tmp_path):
    def tables_of(sample, migrations):
        with closing(sqlite3.connect(tmp_path / sample)) as connection:
            connection.executescript((DATA / sample).read_text("utf-8"))
        with closing(connect(tmp_path / sample, migrations)) as connection:
            return set(connection.execute("SELECT name, sql FROM sqlite_schema"))

    assert tables_of("schema-4.sql", MIGRATIONS[:5]) == tables_of("schema-5.sql", MIGRATIONS[:5])
