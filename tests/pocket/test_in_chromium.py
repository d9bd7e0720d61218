"""The built site, from a static host under a sub-path, as a phone uses it."""

import json
import re
import sqlite3
from contextlib import closing
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import takujo
from site_builder import site as builder
from takujo.lessons.lesson import all_lessons
from tests.helpers import DATA
from tests.pocket.phone import LIT
from tests.pocket.static_host import SUB_PATH
from tests.web.arcs.test_review import conceded
from tests.web.browser.following import take_step
from tests.web.browser.test_arcs_game import touch_something
from tests.web.browser.test_decks import entered, tap_in
from tests.web.serving import Visitor, serving, until

pytestmark = pytest.mark.slow

OWNER = "fae02308f63062b25440c1c86b3ce55c59eb88cfafcb8c1beec70026c47d99f3"
"""Whose the games in a pocket's database are. It is part of what users have stored."""
SOLO = (DATA / "format-1" / "solo.takujo").read_text("utf-8")


def test_after_one_visit_everything_plays_with_no_network(phone, host):
    phone.open().wait_for_copy()
    once = {path: size for path, size in host.sent if size > 100_000}
    assert sum(size for _path, size in host.sent if size > 100_000) == sum(once.values())
    host.is_reachable = False
    phone.restart(offline=True)
    screen = phone.open()
    screen.inspect("#play-solo")

    screen.start_solo()
    screen.tap("#hint")
    expect(screen(".best").first).to_be_visible()
    for _round in range(6):
        for _move in range(10):
            screen.move()
        screen.press_button("#onward")
    score = screen(".final-score").inner_text()
    expect(screen("#review .figures")).to_contain_text("Luck", timeout=180_000)

    screen.go("/arcs/battle?attacker.ships.fresh=4&defender.ships.fresh=1")
    expect(screen(".pools")).to_contain_text("%")
    screen.tap("#fight")
    while screen("#roll, #advised, #download").first.get_attribute("id") != "download":
        screen.press_button("#roll, #advised")

    screen.go("/arcs/new?seat=me&seat=normal&seed=5")
    screen.tap("#start")
    rng = Random(5)
    while touch_something(screen, rng) != "onward":
        pass

    phone.restart(offline=True)
    arcs, battle, robo = phone.open().matches()
    assert (arcs.view().chapter, bool(battle.result)) == (2, True)
    assert str(robo.result.scores[0]) == score


def test_a_game_of_arcs_is_reviewed_and_played_on_with_advice(phone):
    screen = phone.open()
    screen.upload("record", conceded().record().encode())
    screen.tap("#review")
    expect(screen("#luck")).to_be_visible()
    screen.reload()
    assert screen("#luck").count() == 1
    screen.tap("#result")
    screen.tap("#chapter-1")
    screen.tap("#play-from-here")
    screen.tap("#start-from-here")
    screen.tap("#open-story")
    screen.tap("#who-is-winning")
    expect(screen("#chances")).to_contain_text("%")
    screen.tap("#onward")
    screen.tap("#hint")
    expect(screen("#advised")).to_be_visible()


def test_a_game_with_leaders_is_drafted_against_a_bot(phone):
    screen = phone.open("/arcs/new?seat=me&seat=normal&seed=5")
    screen.page.select_option("#leaders", "base")
    screen.tap("#start")
    for kind in ("leader", "lore"):
        screen.tap(f"#draft-row .{kind}.lit")
        screen.tap("#draft")
    expect(screen("h1")).to_contain_text("Chapter 1")
    (match,) = screen.matches()
    assert [len(board.cards) for board in match.view().boards] == [2, 2]


def test_a_new_version_arrives_whole_and_interrupts_no_game(phone, host, python_files):
    def version(screen):
        return screen.page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')")

    playing = phone.open()
    playing.wait_for_copy()
    playing.start_solo()
    playing.move()
    static = builder.static_files()
    static["css/tokens.css"] += b":root { --version: 2; }"
    newer = builder.assemble(python_files, static)
    changed = next(path for path in newer if path.endswith("tokens.css"))

    host.files = newer | {changed: b"half uploaded"}
    has_installed = playing.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const { installing } = await registration.update();
      await new Promise((ended) => installing.addEventListener("statechange", ended));
      return installing.state !== "redundant";
    }""")
    assert not has_installed
    playing.reload()
    assert version(playing) == ""

    host.files, host.sent = newer, []
    second = phone.open()
    second.wait_for_copy("outdated")
    assert sum(size for _path, size in host.sent) < 500_000
    host.is_reachable = False
    expect(second("#offline-state")).to_contain_text("A new version is ready", use_inner_text=True)
    second.reload()
    second.wait_for_copy()
    playing.move()
    assert (version(playing), version(second)) == ("", "2")
    # This needs style sheets that the old page has not loaded yet.
    playing.go("/arcs/new")
    playing.tap("#start")
    playing.inspect("#map")

    playing.page.close()
    second.reload()
    until(lambda: len(second.page.evaluate("caches.keys()")) == 1)
    assert second.matches()[-1].move_number(0) == 2


def test_the_first_layout_of_the_storage_opens_and_its_schema_is_upgraded(phone, host):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((DATA / "schema-1.sql").read_text("utf-8"))
        old.execute("UPDATE tables SET owner = ? WHERE owner != ''", [OWNER])
        old.commit()
        stored = {row[0] for row in old.execute("SELECT record FROM tables WHERE owner != ''")}
        image = list(old.serialize())
    page = phone.browser.new_page()
    page.goto(f"{host.address}licenses.txt")
    plant = """([name, image]) => new Promise((done) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("database");
        for (let n = 0; n * 16384 < image.length; n++) {
          store.put(Uint8Array.from(image.slice(n * 16384, (n + 1) * 16384)), n);
        }
        store.put({ writes: 7 }, "head");
      };
      opening.onsuccess = () => done(opening.result.close());
    })"""
    page.evaluate(plant, [f"takujo:{SUB_PATH}", image])
    phone.requested.clear()
    screen = phone.open()
    screen.start_solo()
    screen.reload()
    newest, *older = screen.matches()
    assert (newest.seed, {match.record() for match in older}) == (3, stored)


def test_two_tabs_follow_each_other_and_one_closed_in_mid_move_leaves_a_whole_game(phone):
    first = phone.open()
    first.start_solo()
    table = first.page.url.partition("#")[2]
    second = phone.open(table)
    for mover, follower in ((first, second), (second, first)):
        mover.move()
        stamp = mover.page.locator("#play [name=stamp]").input_value()
        expect(follower.page.locator("#play [name=stamp]")).to_have_value(stamp)
    (app,) = [worker for worker in second.page.workers if "app_worker" in worker.url]
    app.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...block) {
        put.apply(this, block).onsuccess = () => { console.log("half written"); for (;;); };
        IDBObjectStore.prototype.put = () => {};
      };
    }""")
    with second.page.expect_console_message(lambda line: line.text == "half written"):
        second(LIT).first.press("Enter")
    phone.restart()
    screen = phone.open(table)
    screen.move()
    assert screen.matches()[0].move_number(0) == 3


def test_a_full_store_refuses_the_move_and_loses_nothing(phone, host):
    screen = phone.open()
    screen.wait_for_copy()
    origin = {"origin": host.address.removesuffix(SUB_PATH)}
    devtools = phone.browser.new_cdp_session(screen.page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    screen.start_solo()
    expect(screen("#notice")).to_contain_text("no room left")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    screen.start_solo()
    screen.move()
    screen.reload()
    assert [match.move_number(0) for match in screen.matches()] == [1]


def test_a_browser_that_forbids_storage_still_plays_and_says_so(phone, tmp_path):
    phone.browser.close()
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile" / "Default" / "Preferences").write_text(json.dumps(blocking))
    phone.start()
    screen = phone.open()
    expect(screen("#unsaved")).to_contain_text("does not let Takujo store")
    screen.wait_for_copy("impossible")
    screen.inspect()
    screen.tap("[name=language]")
    screen.start_solo()
    screen.move()
    expect(screen("#undo")).to_contain_text("取り消す")
    assert screen.matches()[0].move_number(0) == 1


def test_games_move_to_a_server_and_back_and_a_finished_one_travels_in_a_link(phone, tmp_path):
    screen = phone.open()
    screen.start_solo()
    screen.move()
    with serving(tmp_path / "data") as server, Visitor(server.address) as visitor:
        visitor.submit("/import", files={"games": ("games.json", screen.export())})
        visitor.play(visitor.get(re.search(r"/tables/\w+", visitor.get("/games").text)[0]))
        visitor.upload(SOLO)
        screen.upload("games", visitor.get("/export/games.json").content)
    expect(screen("#imported")).to_contain_text("Games added: 1. Brought up to date: 1.")
    screen.inspect()
    assert [match.move_number(0) for match in screen.matches()] == [60, 2]

    screen.go("/games")
    screen.tap(".panel:has-text('Finished'):not(:has-text('Unfinished')) .entry")
    screen.tap("#share")
    link = screen("[data-copies]").evaluate("link => link.href")
    phone.browser.close()
    (tmp_path / "profile").rename(tmp_path / "sender")
    phone.start()
    friend = phone.open(link.partition("#")[2])
    assert friend.page.url == link
    friend.inspect("#open-game")
    friend.tap("#open-game")
    expect(friend(".final-score")).to_have_text(str(takujo.replay(SOLO).result.scores[0]))


def test_back_and_reload_find_each_page_and_never_an_open_hand(phone):
    phone.browser.add_init_script("""
      navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => { window.isAwake = false; } };
      };""")
    screen = phone.open()
    screen.tap("#with-friends")
    expect(screen("#needs-server")).to_contain_text("needs a server")
    screen.inspect()
    with ZipFile(BytesIO(screen.download("#source"))) as source:
        assert {"takujo/pyproject.toml", "takujo/docs/hosting.md"} < set(source.namelist())
    screen.tap("main a:has-text('Arcs')")
    screen("[name=name]").first.fill("あき & #1")
    screen.tap("#start")
    screen.tap("#uncover")
    expect(screen("body[data-open-hand]")).to_be_visible()
    assert screen.page.evaluate("window.isAwake")

    screen.tap(".bar a.tool")
    expect(screen(".entry")).to_contain_text("Arcs")
    assert not screen.page.evaluate("window.isAwake")
    screen.page.go_back()
    expect(screen("#uncover")).to_be_visible()
    screen.page.go_back()
    expect(screen("[name=name]").first).to_have_value("あき & #1")
    screen.page.go_forward()
    expect(screen("#uncover")).to_be_visible()
    screen.tap("[name=language]")
    screen.reload()
    expect(screen("#uncover")).to_contain_text("手札")
    expect(screen("body[data-open-hand]")).to_have_count(0)


def test_a_double_tap_that_opens_a_page_does_nothing_on_that_page(phone):
    screen = phone.open("/robo/pad")
    screen.go("/")
    screen("a:has-text('Score pad')").scroll_into_view_if_needed()
    box = screen("a:has-text('Score pad')").bounding_box()
    for _twice in range(2):
        screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        screen.page.wait_for_timeout(120)
    screen.settle()
    expect(screen("#pad-note")).to_contain_text("Tap an area")
    assert "w1=" not in screen.page.url


def test_a_slow_answer_does_not_land_on_the_page_that_came_after(phone):
    screen = phone.open("/robo/deal?seed=3")
    screen.press_button(".primary")
    screen("#hint").press("Enter")
    screen.page.go_back()
    expect(screen(".box h2")).to_have_text("Deal 3")
    # Jobs are done in turn, so the hint has been answered once these odds have.
    screen.go("/arcs/battle")
    screen.page.wait_for_timeout(500)
    expect(screen(".pools")).to_be_visible()
    assert "#/arcs/battle" in screen.page.url


def test_a_first_visit_that_fails_says_so_and_a_lost_copy_is_made_again(phone, host, site_files):
    wasm, page = next(path for path in site_files if ".wasm" in path), phone.browser.new_page()
    for files in (site_files | {wasm: b"cut"}, {p: site_files[p] for p in site_files if p != wasm}):
        host.files = files
        page.goto(host.address)
        expect(page.get_by_role("alert")).to_contain_text("The first visit needs a signal")
    host.files = site_files
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#play-solo")).to_be_visible()
    errors = phone.browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}

    page.wait_for_selector("html[data-copy=ready]")
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    phone.open().wait_for_copy()
    host.is_reachable = False
    phone.restart(offline=True)
    phone.open().inspect("#play-solo")


def test_a_lesson_goes_on_after_a_reload_and_to_its_end(phone):
    screen, steps = phone.open("/"), all_lessons()["robo"].steps
    screen.press_button("#learn-robo")
    for index, step in enumerate(steps):
        if index == 5:
            screen.reload()
        take_step(screen, step, "en")
    expect(screen("#hint")).to_be_visible()


def test_quick_taps_into_a_deck_outlive_back_and_a_reload(phone):
    screen, cards = phone.open("/robo/decks"), list(takujo.robo.stand_in_deck().cards[:12])
    screen.go("/robo/decks/cards")
    tap_in(screen, *cards[:6])
    screen.page.go_back()
    screen("#new-deck").wait_for()
    screen.page.go_forward()
    tap_in(screen, *cards[6:])
    screen.reload()
    expect(screen("[name=chosen]")).to_have_count(len(cards))
    assert entered(screen) == cards
