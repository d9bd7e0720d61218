"""Back, hidden tabs and many tabs."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.test_robo import LIT
from tests.web.browser.test_sharing import seated

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_REQUESTS = """() => {
  const [ask, close] = [fetch, EventSource.prototype.close];
  window.asked = [];
  window.fetch = (url, ...more) => asked.push(url.split("/").at(-1)) && ask(url, ...more);
  EventSource.prototype.close = function () {
    if (this.readyState !== this.CLOSED) asked.push("hang up");
    close.call(this);
  };
}"""


@pytest.mark.slow
def test_an_open_hand_is_covered_by_a_reload_by_back_and_by_putting_the_phone_away(open_screen):
    screen = open_screen("/robo/new?seat=me&seat=me")
    screen.tap(".onward .primary")
    page = screen.page
    expect(screen("#uncover")).to_be_visible()
    page.wait_for_load_state()

    def away_and_back():
        page.goto("/games")
        page.go_back()

    def locked_and_unlocked():
        page.evaluate(SET_HIDDEN, True)
        assert screen(".hand").count() == 0
        page.evaluate(SET_HIDDEN, False)

    page.evaluate(f"document.getElementById('uncover').click(); ({SET_HIDDEN})(true)")
    screen.settle()
    page.evaluate(SET_HIDDEN, False)
    expect(screen("#uncover")).to_be_visible()
    for leave in (page.reload, away_and_back, locked_and_unlocked):
        screen.press_button("#uncover")
        expect(screen(".hand .card")).to_have_count(2)
        leave()
        expect(screen("#uncover")).to_be_visible()
        assert "drew" not in page.content()


@pytest.mark.slow
def test_moves_go_through_with_eight_tabs_open_and_every_tab_follows(open_screen):
    host, _friend = seated(open_screen)
    tabs = [host.page.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(host.page.url, timeout=10_000)
    host.press_button(LIT)
    for tab in tabs:
        expect(tab.locator("main > .lab .card")).to_have_count(1)


@pytest.mark.slow
def test_a_hidden_tab_asks_for_news_only_if_it_may_have_to_call_its_player(open_screen):
    host, _friend = seated(open_screen)
    for screen, is_called in ((open_screen(host.page.url), False), (host, True)):
        screen.page.evaluate(NOTE_REQUESTS)
        screen.page.evaluate(SET_HIDDEN, True)
        assert screen.page.evaluate("asked") == ["hang up", *["revision"] * is_called]
