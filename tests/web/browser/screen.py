"""A page in Chromium, and what every page must satisfy."""

import os
from math import dist
from shutil import which
from time import monotonic

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import takujo
from tests import browsers

DOUBLE_TAP_SECONDS = 0.4
# A word inside a sentence cannot be large, and WCAG does not ask it to be.
SMALL_TARGETS = """() => [...document.querySelectorAll(
    'a, button, select, summary, .tick, input:not(.tick input)')]
  .filter((control) => control.checkVisibility() && !control.matches('.log button'))
  .map((control) => [control.outerHTML.slice(0, 80), control.offsetWidth, control.offsetHeight])
  .filter(([_html, width, height]) => Math.min(width, height) < 44)"""

expect.set_options(timeout=60_000)


def find_chromium(playwright):
    names = (os.environ.get("TAKUJO_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(which, (*names, playwright.chromium.executable_path))), None)


def needed_chromium(playwright):
    remedy = (
        "Run 'apt install chromium fonts-noto-cjk' or '.venv/bin/playwright install chromium', "
        "or name one in TAKUJO_CHROMIUM."
    )
    return find_chromium(playwright) or browsers.missing("Chromium", remedy)


class Screen:
    def __init__(self, page, path):
        self.page, self.errors, self._last_tap = page, [], (0, (0, 0))
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.goto(path)

    def __call__(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def tap(self, selector):
        target = self(selector).first
        target.scroll_into_view_if_needed()
        box, is_phone = target.bounding_box(), self.page.viewport_size["width"] < 900
        here = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._tap_once(here, target.tap if is_phone else target.click)

    def touch(self, x, y):
        self._tap_once((x, y), lambda: self.page.touchscreen.tap(x, y))

    def _tap_once(self, here, tap):
        then, there = self._last_tap
        if dist(here, there) < 30:
            self.page.wait_for_timeout(1000 * max(0, then + DOUBLE_TAP_SECONDS - monotonic()))
        tap()
        self._last_tap = monotonic(), here
        self.settle()

    def press_button(self, selector):
        """Quicker than a tap, which must wait so as not to be a double one."""
        self(selector).first.press("Enter")
        self.settle()

    def press(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def settle(self):
        self.page.wait_for_load_state()
        # `expect` would do, but it waits longer and longer between looks.
        self.page.wait_for_function("() => !document.documentElement.ariaBusy", timeout=60_000)

    def match(self):
        path = self.page.url.partition("?")[0]
        return takujo.replay(self.page.request.get(f"{path}/record").text())

    def inspect(self, *on_screen):
        """No sideways scroll, small target or serious axe finding; and these are in full view."""
        for selector in on_screen:  # A tap may have returned before its page began to load.
            expect(self(selector).first).to_be_visible()
        self.page.wait_for_load_state()
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width
        small = self.page.evaluate(SMALL_TARGETS)
        assert not small, small
        for selector in on_screen:
            expect(self(selector).first).to_be_in_viewport(ratio=0.99, timeout=2000)
        findings = [
            (finding["id"], [node["html"][:120] for node in finding["nodes"]])
            for finding in Axe().run(self.page).response["violations"]
            if finding["impact"] in ("serious", "critical")
        ]
        assert not findings, findings
