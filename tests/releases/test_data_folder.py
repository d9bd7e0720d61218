"""A data folder of the first release, served by today's code."""

import re
from contextlib import contextmanager
from shutil import copytree

import pytest

import takujo
from takujo import robo
from takujo.hosting import seating
from tests.releases import showing
from tests.releases.frozen import FOLDER, KEYS, RELEASE, TABLES, assert_shows
from tests.web.serving import Visitor, serving, text_of

UNFINISHED = {name: table for name, table in TABLES.items() if not table["standing"]["result"]}
SHARED = {name: table for name, table in TABLES.items() if table["tokens"]}


def each_of(tables):
    return pytest.mark.parametrize("table", tables.values(), ids=tables)


def served_copy(folders):
    return serving(copytree(FOLDER / "folder", folders.mktemp("release"), dirs_exist_ok=True))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """For tests that only read."""
    with served_copy(tmp_path_factory) as site:
        yield site


@pytest.fixture(scope="module")
def played_site(tmp_path_factory):
    with served_copy(tmp_path_factory) as site:
        yield site


@contextmanager
def browser_of(person, site):
    with Visitor(site.address) as visitor:
        visitor.cookies.set("takujo_owner", RELEASE["cookies"][person], domain="127.0.0.1")
        visitor.get("/")
        yield visitor


def bearing(token):
    return {"authorization": f"Bearer {token}"}


@each_of(TABLES)
def test_a_table_has_the_same_states_and_moves_and_plays_on(site, table):
    assert_shows(site.record(table["path"]), table)


@pytest.mark.parametrize("person", RELEASE["cookies"])
def test_a_browser_lists_its_games_and_no_others(site, person):
    with browser_of(person, site) as browser:
        listed = set(re.findall(r'href="(/tables/\w+)', browser.get("/games").text))
    assert listed == {table["path"] for table in TABLES.values() if person in table["listed_for"]}


@each_of(TABLES)
def test_a_tables_pages_open_for_those_who_have_it(site, table):
    is_open_to_all = bool(table["tokens"])
    for person in RELEASE["cookies"]:
        status = 200 if is_open_to_all or person in table["listed_for"] else 404
        with browser_of(person, site) as browser:
            for path in (table["path"], f"{table['path']}/log"):
                assert browser.get(path).status_code == status


@each_of(SHARED)
def test_each_token_opens_its_seat(site, table):
    with Visitor(site.address) as program:
        for seat, token in enumerate(table["tokens"]):
            state = program.get(f"/api{table['path']}", headers=bearing(token)).json()
            frozen = table["states"][seat] | {"view": table["standing"]["views"][seat]}
            assert {key: showing.only(KEYS, state[key]) for key in frozen} == frozen


@each_of(UNFINISHED)
def test_an_unfinished_table_takes_a_move(played_site, table):
    path = table["path"]
    match = takujo.replay(played_site.record(path))
    seat = seating.next_to_play(match, seating.people(match)) or 0
    action = {"move": str(match.moves(seat)[0])} if match.moves(seat) else {"deal": 1}
    action["stamp"] = seating.stamp(match, seat)
    if people := table["listed_for"]:
        with browser_of(people[seat if table["tokens"] else 0], played_site) as browser:
            answer = browser.submit(path, seat=seat, **action)
    else:
        with Visitor(played_site.address) as program:
            token = table["tokens"][seat]
            answer = program.post(f"/api{path}/moves", json=action, headers=bearing(token))
    assert answer.status_code == 200
    *before, made = takujo.replay(played_site.record(path)).entries[: len(match.entries) + 1]
    assert before == match.entries
    assert "deal" in action or str(made.action) == action["move"]


@each_of({name: table for name, table in TABLES.items() if table["aim"]})
def test_a_battle_keeps_its_aim(site, table):
    with browser_of("aki", site) as browser:
        browser.get(table["path"])
    assert site.tables._in_use[table["path"].rpartition("/")[2]].settings.objective == table["aim"]


def test_the_kept_deck_is_offered_and_dealt(played_site):
    with browser_of("aki", played_site) as browser:
        assert RELEASE["deck"] in text_of(browser.get("/robo/new"))
        path = browser.start(deck=RELEASE["deck"]).url.path
    deck = takujo.replay(played_site.record(path)).options.deck
    assert deck == robo.read_deck((FOLDER / "kept-deck.csv").read_bytes()) != robo.stand_in_deck()
