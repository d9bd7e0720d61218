"""The deck editor on a phone: a whole deck, and taps that outrun their answers."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from takujo import robo
from takujo.robo.deck_words import SHADES

pytestmark = pytest.mark.slow

PHONE = (390, 664)
CARDS = "/robo/decks/cards"
STEPS = re.compile("/robo/decks/")
KEY_PLACES = "() => ['keys', 'color-keys'].map((id) => document.getElementById(id).offsetTop)"


def keys_of(card):
    card = robo.Card(card)
    icons = [f"[name={part}][value='{value}']" for part, value in card.values.items()]
    return [*(icons or [f"[name=tool][value={card[1]}]"]), f"#add-{card.color}"]


def tap_in(screen, *cards):
    """At the places where the keys are now, with no wait for any answer. Gives the taps' count."""
    keys = [key for card in cards for key in keys_of(card)]
    boxes = {key: screen(key).bounding_box() for key in set(keys)}
    for key in keys:
        screen.page.touchscreen.tap(boxes[key]["x"] + 20, boxes[key]["y"] + 20)
    return len(keys)


def entered(screen):
    screen.settle()
    return screen("[name=chosen]").evaluate_all("(all) => all.map((e) => e.value).reverse()")


def lose_answers(screen):
    """The server hears each post, but the page never learns of it."""

    def drop(route):
        route.fetch()
        route.fulfill(status=502, body="")

    screen.page.route(STEPS, drop)


def test_a_shuffled_deck_takes_153_taps_and_is_then_dealt_in_its_own_colours(open_screen):
    screen = open_screen("/robo/decks", PHONE, "ja")
    screen.tap("#begin")
    screen.tap("[name=shade-r][value=purple]")
    screen("#name-r").fill("ぶどう")
    screen.inspect("#onward")
    screen.tap("#onward")
    places = screen.page.evaluate(KEY_PLACES)
    parts = [card for card in robo.stand_in_deck().cards if card.values]
    Random(1).shuffle(parts)
    screen.tap("#printed-tools")
    assert 1 + tap_in(screen, *parts) == 153
    assert entered(screen)[12:] == parts
    assert screen.page.evaluate(KEY_PLACES) == places
    screen.inspect("#onward", "#add-y")
    screen.tap("#onward")
    screen.inspect("#keep-deck")
    screen.tap("#keep-deck")
    screen.inspect("#play-solo")
    screen.tap("#play-solo")
    screen.page.wait_for_url("**/tables/*")
    deck = screen.match().options.deck
    assert sorted(deck.cards) == sorted(robo.stand_in_deck().cards)
    assert (deck.coloring.name("r"), deck.coloring.shade("r")) == ("ぶどう", "purple")


def test_taps_outlive_lost_answers_and_a_reload_and_count_once(open_screen):
    screen = open_screen(CARDS, PHONE)
    lose_answers(screen)
    tap_in(screen, "rH3", "rH3", "bE")
    expect(screen("#notice")).to_contain_text("cannot be reached")
    screen.page.unroute_all(behavior="wait")
    screen.page.route(STEPS, lambda route: route.request.method == "POST" or route.continue_())
    tap_in(screen, "gA2T1")  # This one never arrives.
    screen.page.reload()
    screen.page.unroute_all()
    screen.page.reload()
    expect(screen("[name=chosen]")).to_have_count(4)
    assert entered(screen) == ["rH3", "rH3", "bE", "gA2T1"]
    screen.errors[:] = [error for error in screen.errors if "502" not in str(error)]


def test_mending_a_double_tap_a_switch_of_language_and_back(open_screen):
    screen = open_screen("/robo/decks", PHONE)
    screen.page.goto(CARDS)
    tap_in(screen, "rH3", "bB2")
    screen("[name=arm][value='1']").tap()
    screen("#add-g").dblclick()
    assert entered(screen) == ["rH3", "bB2", "gA1"]
    expect(screen("#notice p")).to_have_count(0)
    screen.tap("[name=chosen][value=rH3]")
    screen.tap("[name=head][value='4']")
    screen("select[name=head]").select_option("12")
    screen.tap("#language button")
    screen.tap("#add-r")
    screen.tap("[name=chosen][value=bB2]")
    screen.inspect("#remove")
    screen.tap("#remove")
    screen.tap("[name=head][value='4']")
    tap_in(screen, "yW")
    screen.page.go_back()
    screen.tap("#go-on-new")
    expect(screen("#undo")).to_be_visible()
    assert entered(screen) == ["rH12", "gA1", "yW"]


def test_a_card_is_entered_by_keyboard_and_spoken(open_screen):
    screen = open_screen(CARDS, (1366, 657), theme="dark")
    screen("[name=head][value='1']").focus()
    for key in ("ArrowRight", "Enter", *["Tab"] * 11, "Enter"):
        screen.press(key)
    assert entered(screen) == ["rH2"]
    expect(screen.page.locator("#speech")).to_have_text("Card 1: red: head 2")
    screen.inspect("#add-y")


def test_every_shade_is_its_own_and_can_be_read(open_screen):
    screen = open_screen("/robo/decks/colors", PHONE)
    looks = screen("[name=shade-r]").evaluate_all(
        "(all) => all.map(getComputedStyle).map((style) => [style.backgroundColor, style.color])"
    )
    assert len({ground for ground, _ink in looks}) == len(SHADES)
    for look in looks:
        darker, lighter = sorted(map(luminance, look))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, look


def luminance(color):
    parts = [int(part) / 255 for part in re.fullmatch(r"rgb\((.*)\)", color)[1].split(",")]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
