import json
import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.browser.screen import Screen
from tests.web.robo.test_practice import FRESH, daily, solved, unanswered

pytestmark = pytest.mark.slow


def bring(screen, **export):
    content = json.dumps({"takujo_export": 1, **export}).encode()
    screen.page.goto("/export")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    screen.page.set_input_files("[name=games]", file)
    expect(screen("#imported")).to_be_visible()


def play(screen, move):
    screen.tap(f".held:has([data-piece='{move.card}'])")
    screen.tap(f".target[value='{move}']")


def test_a_drill_is_answered_on_the_pieces_and_back_gives_no_second_try(open_screen):
    screen, wrong = open_screen(size=(390, 664)), solved(FRESH).answers[-1]
    bring(screen, drills=[unanswered(FRESH)])
    screen.page.goto("/robo/drills")
    screen.inspect("#start")
    screen.tap("#start")
    screen.inspect(".hand", ".lab", "#task", ".supply")
    play(screen, wrong.moves[0])
    screen.tap("#undo")
    play(screen, wrong.moves[0])
    screen.page.reload()
    play(screen, wrong.moves[1])
    expect(screen("#speech, #verdict").first).to_contain_text("Not the best")
    screen.inspect("#verdict", "#next")
    screen.press_button("#next")
    expect(screen("#source")).to_have_text("From a fresh deal")
    screen.page.go_back()
    expect(screen("#verdict")).to_contain_text("Not the best")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_day_is_the_browsers(chromium, site, zone):
    with chromium.new_context(base_url=site.address, timezone_id=zone) as context:
        screen = Screen(context.new_page(), "/")
        screen.tap("#daily")
        screen.page.wait_for_url("**/tables/*")
        assert screen.match().seed == int(f"{datetime.now(ZoneInfo(zone)):%Y%m%d}")


def test_the_chart_fills_in_and_the_result_is_copied(open_screen):
    screen = open_screen()
    screen.page.context.grant_permissions(["clipboard-read"])
    record, _when = daily(datetime.now().date())
    bring(screen, games=[{"record": record, "revision": 60, "updated": time.time()}])
    screen.page.goto("/robo/progress")
    expect(screen("#daily-result")).to_contain_text("Points lost to the coach")
    expect(screen(".losses rect")).to_have_count(1)
    screen.inspect("#streak")
    screen.tap("#copy-result")
    copied = screen.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == screen("#daily-result").inner_text().splitlines()


def test_the_days_game_ends_with_its_result_to_copy_in_sight(open_screen):
    screen = open_screen(size=(360, 640))
    record, _when = daily(datetime.now().date())
    bring(screen, games=[{"record": record, "revision": 60, "updated": time.time()}])
    screen.page.goto("/")
    screen.tap("#daily")
    expect(screen("#copy-result")).to_be_in_viewport(ratio=0.99)
    expect(screen("#copy-result")).to_have_attribute("data-text", re.compile("Points lost"))
