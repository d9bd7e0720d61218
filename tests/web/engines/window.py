"""A browser's window, used as a person with a mouse uses it."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

import takujo
from tests.web.serving import until

PRESS_SECONDS = 0.1
# A page ignores a press that follows another too closely, or on a button that has just appeared.
LOOK_SECONDS = 0.9

_SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())"
_IS_SETTLED = "return document.readyState === 'complete' && !document.documentElement.ariaBusy"
# A sector's middle may lie in its neighbour, so the pointer goes for its name.
_AIM = """const aim = arguments[0].querySelector("text") ?? arguments[0];
aim.scrollIntoView({ block: "center", behavior: "instant" });
const { x, y, width, height } = aim.getBoundingClientRect();
return [x + width / 2, y + height / 2].map(Math.round);"""


class Window:
    def __init__(self, browser, site):
        self.browser, self._site = browser, site

    def open(self, path):
        self.browser.get(self._site.address + path)

    def shown(self, selector):
        return self.browser.execute_script(_SHOWN, selector)

    def find(self, selector):
        """Waits until it shows."""
        return until(lambda: self.browser.execute_script(_IS_SETTLED) and self.shown(selector))[0]

    def press(self, selector):
        """Down and up at one spot, so a button that moves between the two is missed."""
        self.find(selector)
        ActionChains(self.browser).pause(LOOK_SECONDS).perform()
        actions = ActionChains(self.browser, duration=0).w3c_actions
        x, y = self.browser.execute_script(_AIM, self.find(selector))
        actions.pointer_action.move_to_location(x, y).pointer_down()
        actions.pointer_action.pause(PRESS_SECONDS).pointer_up()
        actions.perform()
        self.find("body")

    def type(self, selector, text):
        self.press(selector)
        ActionChains(self.browser).send_keys(text).perform()

    def upload(self, selector, file):
        self.browser.find_element(By.CSS_SELECTOR, selector).send_keys(str(file))

    @property
    def path(self):
        return self.browser.execute_script("return location.pathname")

    def match(self):
        return takujo.replay(self._site.record(self.path))
