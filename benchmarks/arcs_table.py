"""How fast the table of an Arcs game answers, and how much it sends."""

import html
import re
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
from _report import finish, report
from _server import Browser, report_times, served

import takujo

GAMES, PLAYERS = 3, 4
MOST_KILOBYTES = 60


def update(browser: Browser, address: str) -> httpx.Response:
    return browser.get(html.unescape(address), headers={"takujo-swap": "1"}).raise_for_status()


def play(browser: Browser, seed: int) -> tuple[list[tuple[int, float]], list[int]]:
    """Four people at one screen make the `normal` bot's moves. Times by chapter, and sizes."""
    match, times, sizes = takujo.arcs.new_match(PLAYERS, seed=seed), [], []
    page = browser.send_form("/arcs/new", seat=["me"] * PLAYERS, seed=seed)
    while not match.result:
        while onward := re.search('id="(?:onward|uncover)".*?href="(.*?)"', page.text):
            page = update(browser, onward[1])
            sizes.append(len(page.content))
        odds_and_picks = 'data-then="(.*?)"|class="[^"]*lit[^"]*" href="([^"]*pick=.*?)"'
        for found in re.findall(odds_and_picks, page.text)[:2]:
            sizes.append(len(update(browser, "".join(found)).content))
        move, chapter = takujo.bot_move(match, "normal"), match.view().chapter
        start = perf_counter()
        page = browser.move(page, move=str(move))
        times.append((chapter, perf_counter() - start))
        sizes.append(len(page.content))
        match.play(move)
    return times, sizes


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        served(folder) as (_, address),
        Browser(address) as browser,
    ):
        browser.headers["accept-language"] = "ja"  # Its pages are the larger.
        games = [play(browser, seed) for seed in range(GAMES)]
    report_times("a move", [seconds for times, _ in games for _, seconds in times], 50)
    late = [seconds for times, _ in games for chapter, seconds in times if chapter == times[-1][0]]
    report_times("a move in the last chapter", late, 50)
    sizes = [size / 1000 for _, sizes in games for size in sizes]
    figure = f"{max(sizes):.0f} KB, of {len(sizes)}"
    report("the largest update", figure, f"under {MOST_KILOBYTES} KB", max(sizes) < MOST_KILOBYTES)
    finish()
