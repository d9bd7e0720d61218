"""How fast the browser table starts and answers, alone and while the coach and bots are busy."""

import html
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, product
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep

from _report import finish, report
from _server import Browser, report_times, seconds_to_first_page, served

GAMES, BATTLES = 10, 100


def robo_moves(browser: Browser, seed: int, seats: list[str], hints: bool) -> Iterator[float]:
    """A whole game. Each time runs from posting a move to having the page that follows it."""
    page, rng = browser.send_form("/robo/new", seed=seed, seat=seats), Random(seed)
    while 'id="review"' not in page.text:
        lit = re.findall(r'value="([^"]*)"\s*class="target[^"]* lit', page.text)
        if onward := re.search('id="onward".*?href="(.*?)"', page.text):
            page = browser.get(html.unescape(onward[1]))
        elif lit or "offer lit" in page.text:
            if hints:
                browser.get(page.url.copy_add_param("hint", 1))
            start = perf_counter()
            page = browser.move(page, move=rng.choice(lit or ["draw"]))
            yield perf_counter() - start
        else:
            sleep(0.02)
            page = browser.get(page.url)
    if hints:
        browser.get(page.url.path, params={"review": 1})


def solo_moves(browser: Browser, first_seed: int) -> list[float]:
    games = range(first_seed, first_seed + GAMES)
    return [seconds for seed in games for seconds in robo_moves(browser, seed, ["me"], False)]


def keep_thinking(address: str, stop: Event) -> None:
    with Browser(address) as browser:
        for seed in count():
            for _seconds in robo_moves(browser, seed, ["me", "expert", "expert"], hints=True):
                if stop.is_set():
                    return


def fleets(attacking: int, defending: int) -> dict[str, int]:
    defender = {"ships.fresh": defending, "ships.damaged": 1, "cities.fresh": 1}
    return {"attacker.ships.fresh": attacking} | {f"defender.{k}": n for k, n in defender.items()}


def battle_moves(browser: Browser) -> Iterator[float]:
    for number in range(BATTLES):
        page = browser.send_form(f"/arcs/battle?pool=3a2r&nonce={number}", **fleets(6, 3))
        while 'id="tray-end"' not in page.text:
            lit = re.search(' lit" form="play" name="move" value="(.*?)"', page.text)
            start = perf_counter()
            page = browser.move(page, **{"move": lit[1]} if lit else {"deal": 1})
            yield perf_counter() - start


def changed_odds(browser: Browser) -> Iterator[float]:
    for attacking, defending in product(range(1, 16), range(8)):
        start = perf_counter()
        browser.get("/arcs/battle", params=fleets(attacking, defending)).raise_for_status()
        yield perf_counter() - start


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        seconds = seconds_to_first_page(folder)
    report("from the command to the first page", f"{seconds:.2f} s", "under 2 s", seconds < 2)
    with (
        TemporaryDirectory() as folder,
        served(folder) as (_, address),
        Browser(address) as browser,
    ):
        report_times("a Robo Rescue move", solo_moves(browser, 0), 30)
        report_times("a battle move", list(battle_moves(browser)), 30)
        report_times("changed odds", list(changed_odds(browser)), 150)
        with ThreadPoolExecutor() as others:
            stop = Event()
            thinking = [others.submit(keep_thinking, address, stop) for _ in range(2)]
            report_times("a move beside hints and bots", solo_moves(browser, GAMES), 30)
            stop.set()
            for each in thinking:
                each.result()
    finish()
