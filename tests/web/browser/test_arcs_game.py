"""Whole games of Arcs in Chromium."""

from random import Random

import pytest
from playwright.sync_api import expect

import takujo
from tests.web.arcs.tables import examples, record_until

PHONE, LAPTOP = (390, 844), (1366, 768)
IN_ORDER = (
    *(
        "dialog[open] .primary",
        "#again",
        "#onward",
        "#skip",
        "#advised",
        "#arranged",
        "#offers .lit",
        ".stack-of.lit",
    ),
    *(".in-hand.lit", "#map .lit, #court .lit", ".tray-foot .button", "#tray .lit"),
    "#tray:not(:has(.advised)) #collect",  # A table of friends gives no advice on the dice.
)
NEXT_TAP = """([selectors, chance]) => {
  if (document.documentElement.ariaBusy) return null;
  const isSeizing = document.querySelector("#decline.primary");
  for (const selector of isSeizing ? ["#decline"] : selectors) {
    const found = [...document.querySelectorAll(selector)];
    const chosen = found[Math.floor(chance * found.length)];
    if (!chosen) continue;
    // A sector's middle may lie in its neighbour, so a finger goes for its name.
    const aim = chosen.querySelector("text") ?? chosen;
    aim.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = aim.getBoundingClientRect();
    return { id: chosen.id, x: x + width / 2, y: y + height / 2 };
  }
}"""
SMALLEST_SYSTEM = """() => Math.min(...[...document.querySelectorAll("#map svg a > polygon")]
  .map((each) => each.getBoundingClientRect()).flatMap((box) => [box.width, box.height]))"""


def touch_something(screen, rng, wait=60_000):
    """Touches a lit thing, as a player in a hurry would, unless it is `again`. Returns its id."""
    found = screen.page.wait_for_function(NEXT_TAP, arg=[IN_ORDER, rng.random()], timeout=wait)
    target = found.json_value()
    if target["id"] != "again":
        screen.touch(target["x"], target["y"])
    return target["id"]


def opened_on(open_screen, record, **manner):
    screen = open_screen(**manner)
    with screen.page.expect_navigation():
        upload = {"name": "game", "mimeType": "text/plain", "buffer": record.encode()}
        screen.page.set_input_files("[name=record]", upload)
    return screen


@pytest.mark.slow
def test_a_whole_game_against_bots_is_played_by_touch(open_screen):
    screen, rng = open_screen("/arcs/new?seat=me&seat=normal&seat=random&seed=5", PHONE), Random(5)
    screen.tap("#start")
    touched = []
    while (id := touch_something(screen, rng)) != "again":
        if id in ("onward", "advised") and id not in touched:
            screen.inspect()
        touched.append(id)
        assert len(touched) < 1500
    screen.inspect("#power")
    match = screen.match()
    own = {str(entry.action).split()[0] for entry in match.entries if entry.seat == 0}
    assert len(own & {"move", "build", "tax", "influence", "repair", "battle", "secure"}) >= 3
    assert touched.count("onward") == match.view().chapter


@pytest.mark.slow
def test_two_browsers_play_a_chapter_against_each_other(open_screen, site):
    host, rng = open_screen("/arcs/new?seat=me&seat=friend", PHONE), Random(1)
    host.tap("#start")
    path = host.page.url.removeprefix(site.address)
    friend = open_screen(path, PHONE, "ja", "dark")
    friend.tap("#sit")
    expect(host("#map")).to_have_css("position", "relative")  # The lobby has not its styles.
    waiting = {host, friend}
    while waiting:
        match = takujo.replay(site.record(path))
        is_over = match.view().chapter > 1
        screen = next(iter(waiting)) if is_over else (host, friend)[match.decision().seat]
        if is_over:
            screen("#onward, #skip").first.wait_for()
        if touch_something(screen, rng) == "onward":
            waiting.remove(screen)
    for screen, heading in ((host, "Chapter 2"), (friend, "第2章")):
        expect(screen("h1")).to_contain_text(heading)


@pytest.mark.slow
def test_a_crowded_table_fits_and_is_accessible_at_each_size(open_screen):
    match, entries, decision = max(
        (each for each in examples(20) if "to" in str(each[2].moves[0]) and each[0].players[3:]),
        key=lambda each: each[1],
    )
    bots = ["" if seat == decision.seat else "random" for seat in range(4)]
    for size, language, theme in (((360, 740), "ja", "dark"), (LAPTOP, "en", "light")):
        record = record_until(match, entries, bots)
        screen = opened_on(open_screen, record, size=size, language=language, theme=theme)
        screen.press_button("#players a")
        screen.inspect("#put-down")
        screen.press_button("#put-down")
        screen.inspect("#map", "#tray")
        assert screen.page.evaluate(SMALLEST_SYSTEM) >= 44
    screen.press_button(".asking .tool")
    expect(screen("#rules section:focus")).to_be_in_viewport()
    screen.inspect()


def two_at_one_screen():
    match = takujo.arcs.new_match(["Aki", "Ben"], setup="frontiers", auto_deal=False)
    hands = "adm2 agg2 con2 con3 con4 mob2", "mob3 mob4 mob5 mob6 con5 con6"
    for outcome in ("red", "mining-interest", "farseers", "gatekeepers", *hands):
        match.enter(outcome)
    match.play("decline")
    return match.record()


@pytest.mark.slow
def test_a_slow_double_tap_does_not_pass_the_turn_that_it_uncovers(open_screen):
    screen = opened_on(open_screen, two_at_one_screen(), size=PHONE)
    screen.tap("#uncover")
    # Stopping the clock makes the second tap an early one on a machine of any speed.
    screen.page.evaluate("() => { performance.now = () => 0; }")
    screen.tap("#pass")
    expect(screen("#tray h2")).to_contain_text("Lead a card, or pass.")


@pytest.mark.slow
def test_a_move_on_the_map_is_made_by_keyboard_and_spoken(open_screen):
    screen = opened_on(open_screen, two_at_one_screen(), size=LAPTOP)
    for control in ("#uncover", "#mobilization-2", "#offers .lit", "#decline", "#at-3c"):
        screen.press_button(control)
    screen.press_button("#minus-fresh")
    screen.press_button("#at-3b")
    expect(screen.page.locator("#speech")).to_contain_text("Aki moves 1 ship from 3c to 3b.")


@pytest.mark.slow
def test_a_word_in_the_log_opens_its_rule_by_touch_and_by_keyboard(open_screen):
    screen = open_screen("/arcs/new?seat=me&seat=me&seed=5", (1366, 657), "ja")
    screen.tap("#start")
    screen.tap("#news u >> text=宮廷")
    expect(screen("#rule-influence")).to_be_focused()
    screen.press("Escape")
    screen.tap("#open-story")
    screen.press_button("#story .log button >> text=マーカー")
    expect(screen("#rule-ambitions")).to_be_focused()
