"""Nothing that arrives later undoes what the player chose, or moves what they are about to tap."""

import pytest
from playwright.sync_api import expect

from tests.helpers import DATA
from tests.web.arcs.test_table import opening
from tests.web.browser.test_arcs_game import opened_on
from tests.web.browser.test_robo import LIT, dealt
from tests.web.serving import until

BATTLE = "lead agg2", "decline", "move 3g 3a"
SHORT_PHONE = (390, 664)


class SlowLine:
    """Holds back the requests that match, until they are let through."""

    def __init__(self, screen, matches):
        self._page, self._held, self._matches = screen.page, [], matches
        screen.page.route(matches, lambda route: self._held.append(route))

    def let_through(self):
        until(lambda: self._page.wait_for_timeout(20) or self._held)
        for route in self._held:
            route.continue_()
        self._page.unroute(self._matches)


def steppers(screen):
    return [field.input_value() for field in screen("#pool input").all()]


def recorded(name):
    return (DATA / f"records/{name}.takujo").read_text()


def in_a_battle(open_screen):
    screen = opened_on(open_screen, opening(*BATTLE), size=SHORT_PHONE)
    odds = SlowLine(screen, lambda url: "hint=1" in url)
    screen.press_button("#at-3a")
    screen.press_button("#offer-battle_3a_blue")
    return screen, odds


@pytest.mark.slow
def test_dice_and_a_close_up_outlast_slow_odds_and_a_reload(open_screen):
    screen, odds = in_a_battle(open_screen)
    place = screen("#collect").bounding_box()
    screen.tap("#dice-skirmish + button")
    screen.tap("#blue")
    odds.let_through()
    expect(screen(".pools")).to_be_visible()
    expect(screen("#close-up")).to_be_visible()
    screen.tap("#put-down")
    assert steppers(screen) == ["0", "1", "0"]
    screen.page.reload()
    expect(screen("#advised")).to_be_visible()
    assert steppers(screen) == ["0", "1", "0"]
    assert screen("#collect").bounding_box()["y"] == place["y"]
    screen.inspect("#pool", "#collect", "#advised")
    screen.tap("#pool-2-0-0")
    assert steppers(screen) == ["2", "0", "0"]


@pytest.mark.slow
def test_on_a_slow_line_quick_steps_and_the_tap_after_them_all_count(open_screen, site):
    screen, odds = in_a_battle(open_screen)
    line = SlowLine(screen, lambda url: "with=" in url)
    for control in ("#dice-skirmish + button", "#dice-assault + button", "#collect"):
        screen(control).press("Enter")
    line.let_through()
    screen.settle()
    assert "1: collect 1 assault 1 skirmish" in site.record(screen.page.url.partition("?")[0])
    odds.let_through()


@pytest.mark.slow
def test_a_card_picked_while_the_coach_thinks_stays_picked(open_screen):
    screen = dealt(open_screen)
    screen.tap("#hint")
    expect(screen(".target .best").first).to_be_visible()
    best = screen(".held :checked").input_value()
    screen.page.goto(screen.page.url.partition("?")[0])
    hint = SlowLine(screen, lambda url: "hint=1" in url)
    screen.tap("#hint")
    for card in (best, 1 - int(best)):
        screen(f'.held [value="{card}"]').check()
    hint.let_through()
    expect(screen(".talk table")).to_be_visible()
    assert screen(".held :checked").input_value() != best


@pytest.mark.slow
def test_switching_language_keeps_a_form_and_translates_the_rules(open_screen):
    screen = open_screen("/arcs/new")
    screen("[name=name]").first.fill("Aki")
    screen("#seat-2").select_option("random")
    screen.tap("[name=language]")
    expect(screen.page.locator("html")).to_have_attribute("lang", "ja")
    expect(screen("[name=name]").first).to_have_value("Aki")
    expect(screen("#seat-2")).to_have_value("random")
    screen.tap("#start")
    expect(screen("#players")).to_contain_text("Aki")
    screen.tap("[name=language]")
    expect(screen.page.locator("#rules")).to_contain_text("Reading the map")


def forgive_lost_requests(screen):
    assert all("ERR_INTERNET_DISCONNECTED" in error for error in screen.errors)
    screen.errors.clear()


@pytest.mark.slow
def test_after_a_network_cut_the_odds_catch_up_and_the_notice_goes(open_screen):
    screen = open_screen("/arcs/battle")
    screen.page.context.set_offline(True)
    screen('[id="attacker.ships.fresh"] + button').tap()
    expect(screen("#notice")).to_contain_text("cannot be reached")
    screen.page.context.set_offline(False)
    expect(screen("#pool-4-0-0")).to_be_visible()
    expect(screen.page.locator("#notice")).to_be_empty()
    forgive_lost_requests(screen)


@pytest.mark.slow
def test_a_move_that_was_cut_off_is_not_made_behind_the_players_back(open_screen):
    screen = dealt(open_screen)
    screen.page.context.set_offline(True)
    screen.tap(LIT)
    expect(screen("#notice")).to_contain_text("cannot be reached")
    screen.page.context.set_offline(False)
    expect(screen.page.locator("#notice")).to_be_empty()
    assert screen.match().move_number(0) == 0
    forgive_lost_requests(screen)


@pytest.mark.slow
def test_next_step_stays_under_the_finger_through_a_battle(open_screen):
    screen = opened_on(open_screen, recorded("big-battles"), size=SHORT_PHONE)
    screen.page.goto(screen.page.url.partition("?")[0] + "?at=283")
    places, was_fought = set(), set()
    for _ in range(7):
        places.add(round(screen("#go-3").bounding_box()["y"]))
        was_fought.add(screen("#battle").count())
        screen.press_button("#go-3")
    assert (len(places), was_fought) == (1, {0, 1})


@pytest.mark.slow
def test_covering_a_hand_waits_for_no_server(open_screen):
    screen = opened_on(open_screen, opening(bots=["", ""]))
    screen.press_button("#uncover")
    line = SlowLine(screen, lambda url: "seen=" in url)
    screen("#cover").press("Enter")
    assert screen(".action-card").count() == 0
    line.let_through()
    expect(screen("#uncover")).to_be_visible()
