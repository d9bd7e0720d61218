"""What the player must decide is on the screen, without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.web.arcs.tables import examples, record_until
from tests.web.arcs.test_table import opening
from tests.web.browser.test_arcs_game import opened_on
from tests.web.browser.test_late_answers import SHORT_PHONE, recorded
from tests.web.browser.test_robo import dealt

pytestmark = pytest.mark.slow

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const spots = [[left + 6, top + 6], [right - 6, bottom - 6]];
  const isWhole = spots.every((spot) => element.contains(document.elementFromPoint(...spot)));
  return element.checkVisibility() && !isWhole;
}).map((element) => element.id || element.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize(
    ("record", "size", "lit"),
    [
        ("crowded-raid", (1366, 657), "#tray .lit"),
        ("crowded-raid", SHORT_PHONE, "#tray .lit"),
        ("full-prelude-row", (360, 740), ".own .lit"),
        ("full-prelude-row", (844, 390), ".own .lit, #map"),
    ],
)
def test_all_that_can_be_chosen_is_in_sight(open_screen, record, size, lit):
    screen = opened_on(open_screen, recorded(record), size=size, language="ja")
    assert screen(lit).count() >= 5
    assert screen.page.evaluate(OUT_OF_SIGHT, lit) == []


def test_on_a_short_phone_the_tray_leaves_the_court_and_the_map_in_sight(open_screen):
    record = opening("lead adm2", "declare tycoon")
    screen = opened_on(open_screen, record, size=SHORT_PHONE, language="ja")
    assert screen("#court .lit").count() == 3
    assert screen.page.evaluate(OUT_OF_SIGHT, "#court .lit, #map") == []


def test_a_card_is_read_before_it_is_stolen(open_screen, site):
    screen = opened_on(open_screen, recorded("crowded-raid"), size=SHORT_PHONE)
    screen.tap("#loot-galactic-bards")
    expect(screen("dialog")).to_contain_text("Surpass")
    screen.tap("dialog .primary")
    assert "steal galactic-bards" in site.record(screen.page.url.partition("?")[0])


def test_a_phone_held_sideways_shows_the_lab_and_the_hand(open_screen):
    dealt(open_screen, size=(740, 360)).inspect(".lab", ".hand", ".supply", "#undo")


@pytest.mark.parametrize("size", [SHORT_PHONE, (1366, 657)])
def test_every_kind_of_decision_and_what_it_opens_is_in_sight(open_screen, site, size):
    screen = open_screen("/arcs/new?seat=me&seat=me", size, "ja")
    screen.tap("#start")
    path, hidden = screen.page.url.partition("?")[0], {}
    for match, entries, decision in examples():
        site.plant(path, record_until(match, entries))
        screen.page.goto(f"{path}?seen={entries}")
        screen.page.goto(screen.page.locator(f"#uncover-{decision.seat + 1}").get_attribute("href"))
        for picked in ("", "#tray a.lit >> nth=-1"):
            if picked and screen("#tray a.lit").count():
                screen.press_button(picked)
            if found := screen.page.evaluate(OUT_OF_SIGHT, "#tray :is(.lit, .primary)"):
                hidden[f"{type(decision.prompt).__name__} {entries} {picked}"] = found
    assert hidden == {}
