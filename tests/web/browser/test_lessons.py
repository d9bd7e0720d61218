"""Lessons in a browser: on a small phone, by keyboard, and with the usual mishaps."""

import pytest
from playwright.sync_api import expect

from takujo.lessons.lesson import all_lessons
from tests.web.browser.following import take_step, wait_for_words

pytestmark = pytest.mark.slow

SMALL_PHONE, LAPTOP = (360, 640), (1366, 657)
BROKEN_CARD_NAMES = """() => [...document.querySelectorAll(".guild-card b")].filter((name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  return /^\\w+$/.test(name.textContent) && range.getClientRects().length > 1;
}).map((name) => name.textContent)"""


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
def test_the_words_and_the_thing_to_tap_are_in_sight_together(open_screen, lesson, language):
    screen = open_screen(size=SMALL_PHONE, language=language)
    screen.tap(f"#learn-{lesson.id}")
    for step in lesson.steps:
        take_step(screen, step, language)
        assert screen.page.evaluate(BROKEN_CARD_NAMES) == []
    expect(screen("#hint")).to_be_visible()
    expect(screen("#lesson")).to_have_count(0)


def test_a_wrong_tap_a_reload_back_a_language_switch_and_leaving(open_screen):
    screen, steps = open_screen(size=SMALL_PHONE), all_lessons()["robo"].steps
    screen.inspect("#learn-robo", "#learn-arcs")
    screen.tap("#learn-robo")
    screen("#lesson-next").dblclick()
    wait_for_words(screen, steps[1].say.en)
    screen.tap("[value='place rH3B2 s2']")
    expect(screen("#notice")).to_contain_text(steps[1].why.en)
    screen.inspect("#lesson-words", "#notice p", "[data-pointed]")
    screen.page.reload()
    screen.page.go_back()
    screen.page.go_forward()
    screen.tap("[name=language]")
    take_step(screen, steps[1], "ja")
    screen.tap("#open-lesson")
    screen.inspect("#leave-lesson")
    screen.tap("#leave-lesson")
    screen.tap("[value='place bH5 w2']")
    assert screen.match().view().own.turn == 2


def test_the_keyboard_is_taken_to_what_is_marked(open_screen):
    screen, steps = open_screen(size=LAPTOP), all_lessons()["arcs"].steps
    screen.press_button("#learn-arcs")
    screen("#lesson-next").focus()
    for _key in range(9):
        screen.press("Enter")
    expect(screen.page.locator("#speech")).to_contain_text(steps[7].say.en, timeout=5000)


def test_after_picking_the_wrong_thing_the_mark_leads_back(open_screen):
    screen, steps = open_screen(size=SMALL_PHONE), all_lessons()["arcs"].steps
    screen.tap("#learn-arcs")
    screen.tap("#red")
    expect(screen("#close-up")).to_be_visible()
    for step in steps[:6]:
        take_step(screen, step, "en")
    screen.press_button("#at-4b")
    expect(screen("#put-down[data-pointed]")).to_be_visible()
    take_step(screen, steps[6], "en")
