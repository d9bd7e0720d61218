import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.robo.test_practice import finished

pytestmark = pytest.mark.slow
ZONES = ("Pacific/Kiritimati", "Pacific/Pago_Pago")


def test_practice_needs_no_server_and_follows_the_phones_clock(phone):
    # One of the two always has another date than this machine.
    zone = next(z for z in ZONES if datetime.now(ZoneInfo(z)).day != datetime.now().day)
    phone.restart(timezone_id=zone)
    screen = phone.open("/export")
    game = {"record": finished(2), "revision": 60, "updated": time.time()}
    screen.upload("games", json.dumps({"takujo_export": 1, "games": [game]}).encode())
    screen.go("/robo/drills")
    expect(screen("#theme-second-card")).to_contain_text("waiting")
    screen.press_button("#start")
    screen.move()
    expect(screen("#in-game")).to_be_visible()
    screen.go("/robo/drills/next?theme=last-cards")
    expect(screen("#source")).to_have_text("From a fresh deal")
    screen.move()
    screen.move()
    screen.reload()
    expect(screen("#verdict")).to_be_visible()
    screen.go("/robo/progress")
    screen.press_button("#play-daily")
    assert screen.matches()[0].seed == int(f"{datetime.now(ZoneInfo(zone)):%Y%m%d}")
