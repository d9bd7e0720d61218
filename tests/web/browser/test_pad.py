"""The score pad beside a real game, on a phone."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from takujo import robo
from takujo.robo.deck_file import write_stand_in

PHONE = (390, 664)
PLACES = "() => [...document.querySelectorAll('.tabs, #add-rH3')].map((e) => e.offsetTop)"


def add(screen, zone, *cards):
    screen.page.locator(f"#zone-{zone}").check()
    for card in cards:
        screen.page.locator(f"[name=color][value={card[0]}]").check()
        screen.press_button(f"#add-{card}")


def zone(screen, name):
    field = screen.page.locator(f"#pad [name={name}]")
    return sorted(field.input_value().split(".")) if field.count() else []


@pytest.mark.slow
@pytest.mark.parametrize(("size", "language"), [(PHONE, "ja"), ((360, 740), "en")])
def test_the_palette_never_moves(open_screen, size, language):
    screen = open_screen("/robo/pad", size, language)
    screen.inspect(".lab", "#next", "#add-rW")
    places = screen.page.evaluate(PLACES)
    for name, cards in {
        "w1": ["rH3"],
        "hand": ["yH2B2T1", "gH1B1T2"],
        "display": ["rH2A1T1", "rH1B2A2", "rB2A1T1"],
        "w2": ["rH3"],
    }.items():
        add(screen, name, *cards)
        assert screen.page.evaluate(PLACES) == places
    expect(screen("#pad-note.doubt")).to_be_visible()
    for chip in screen(".zone-box .chip").all():
        expect(chip).to_be_in_viewport(ratio=0.99, timeout=2000)


@pytest.mark.slow
def test_any_card_can_be_removed(open_screen):
    screen = open_screen("/robo/pad?w1=rH3.rB2A3.rE&gone=bE.bW", PHONE)
    for card in ("w1 rH3", "gone bE"):
        screen.tap("#open-removing")
        screen.inspect()
        screen.tap(f"[name=remove][value='{card}']")
    assert (zone(screen, "w1"), zone(screen, "gone")) == (["rB2A3", "rE"], ["bW"])


@pytest.mark.slow
def test_each_card_that_is_made_starts_from_nothing(open_screen):
    screen = open_screen("/robo/pad", PHONE)
    for part in ("head", "body"):
        screen.tap(".another")
        screen(f"[name={part}]").fill("9")
        screen.tap("#add-made")
    assert zone(screen, "w1") == ["rB9", "rH9"]
    expect(screen("#pad-note")).to_contain_text("your own deck")


@pytest.mark.slow
def test_a_deck_that_is_uploaded_midway_is_there_after_back(open_screen):
    screen = open_screen("/robo/pad", PHONE)
    add(screen, "w1", "rB4")
    screen.tap("#pad-options summary")
    screen.tap("#pad-options a")
    screen.tap("#to-upload")
    own = (write_stand_in(japanese=False) + "red,part,9,,,,1\n").encode()
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": own}
    screen.page.set_input_files("[name=deck_file]", file)
    expect(screen("body")).to_contain_text("65 cards")
    while "/robo/pad" not in screen.page.url:
        screen.settle()  # Chromium refuses to go back while a page is still loading.
        screen.page.go_back()
    add(screen, "w1", "rH9")
    assert zone(screen, "w1") == ["rB4", "rH9"]
    expect(screen("#pad-note.doubt")).to_have_count(0)


@pytest.mark.slow
def test_two_rounds_beside_a_game_with_hints_back_and_reload(open_screen):
    screen, real = open_screen("/robo/pad", PHONE, "ja"), robo.new_match(seed=3)
    for _round in range(2):
        before = real.view().round
        while real.view().round == before:
            own = real.view().own
            for name in ("display", "hand"):
                add(
                    screen,
                    name,
                    *(Counter(getattr(own, name)) - Counter(zone(screen, name))).elements(),
                )
            screen.tap("#advise")
            expect(screen(".pad-best")).to_be_in_viewport(ratio=0.99)
            if len(own.lab.cards) == 3:
                screen.page.reload()
            move = screen(".pad-best .pad-move").get_attribute("value")
            if move.startswith("place") and len(own.lab.cards) % 2:
                screen.tap("#close-advice")
                add(screen, move.split()[2], move.split()[1])
            else:
                screen.tap(".pad-best .pad-move")
            real.play(move)
        score = str(real.view().own.scores[-1])
        expect(screen("#pad-score b")).to_have_text(score)
        screen.tap("#next")
        expect(screen("#pad-score b")).to_have_text("0")
        screen.page.go_back()
        expect(screen("#pad-score b")).to_have_text(score)
        screen.tap("#next")
        expect(screen("#pad-score b")).to_have_text("0")
        screen.page.reload()
        assert zone(screen, "gone") == sorted(real.view().own.gone)
