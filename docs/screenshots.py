"""Takes the README's pictures from a real server: `make screenshots`."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

import takujo
from takujo.arcs import View
from takujo.core.record import Player
from tests.web.browser.screen import Screen, find_chromium
from tests.web.serving import serving

PICTURES = Path(__file__).with_name("pictures")
PHONE, LAPTOP = (390, 820), (1366, 768)
ARCS_SEED = 5
FRAME = "border-radius:26px; border:5px solid #20262a; margin:5px; width:390px"


def robo_record(moves: int) -> bytes:
    match = takujo.robo.new_match(seed=12)
    while match.move_number(0) < moves:
        match.play(takujo.bot_move(match, "expert"))
    return match.record().encode()


def arcs_record(is_wanted: Callable[[View, list[str]], bool]) -> bytes:
    """The first wanted moment after the second chapter of a game of four, with a person to move."""
    match = takujo.arcs.new_match(4, seed=ARCS_SEED)
    while True:
        seat = match.decision().seat
        view = match.view(seat)
        if view.chapter > 2 and is_wanted(view, [str(move) for move in match.moves()]):
            match.players = tuple(Player(bot="" if s == seat else "normal") for s in range(4))
            return match.record().encode()
        match.play(takujo.bot_move(match, "normal"))


def finished_arcs_record() -> bytes:
    """A game of three, in which the first seat is shown as a person's."""
    match = takujo.arcs.new_match(3, seed=ARCS_SEED)
    while not match.result:
        match.play(takujo.bot_move(match, "normal"))
    match.players = (Player(), Player(bot="normal"), Player(bot="normal"))
    return match.record().encode()


def has_pips_to_move(view: View, moves: list[str]) -> bool:
    return any(move.startswith("move") for move in moves) and view.turn.pips > 1


def is_a_big_battle(view: View, moves: list[str]) -> bool:
    return moves[0].startswith("collect") and len(moves) > 30


def can_surpass(view: View, moves: list[str]) -> bool:
    return moves[0].startswith("surpass") and len(view.hand) > 3 and bool(view.declared)


def take(browser: Browser, address: str, language: str) -> None:
    def opened(path: str, size: tuple[int, int], theme: str, game: bytes = b"") -> Screen:
        page = browser.new_page(
            base_url=address,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=2 if size == PHONE else 1,
            has_touch=size == PHONE,
            locale=language,
            color_scheme="dark" if theme == "dark" else "light",
            reduced_motion="reduce",
        )
        screen = Screen(page, path)
        if game:
            with page.expect_navigation():
                upload = {"name": "game", "mimeType": "text/plain", "buffer": game}
                page.set_input_files("[name=record]", upload)
            # As if every move had been watched, so that no list of missed ones is in the picture.
            page.goto(f"{page.url.partition('?')[0]}?seen={len(game)}")
        return screen

    lab = opened("/", PHONE, "light", robo_record(16))
    lab.tap("#hint")
    lab(".worth").first.wait_for()
    advice = opened("/", PHONE, "light", arcs_record(has_pips_to_move))
    advice.tap("#hint")
    advice("#advised").wait_for()
    review = opened("/", PHONE, "dark", finished_arcs_record())
    review.tap("#review")
    review("#luck").wait_for(timeout=180_000)
    battle = opened("/", PHONE, "dark", arcs_record(is_a_big_battle))
    battle("#advised").wait_for()
    battle.page.evaluate("scrollTo(0, 90)")
    shots = [b64encode(each.page.screenshot()).decode() for each in (advice, battle, lab, review)]
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in shots)
    sheet = browser.new_page(viewport={"width": 1640, "height": 840})
    sheet.set_content(f'<body style="margin:0; display:flex">{images}')
    sheet.screenshot(path=PICTURES / f"phones-{language}.png", omit_background=True)
    if language == "en":
        laptop = opened("/", LAPTOP, "light", robo_record(28))
        laptop.tap("#hint")
        laptop(".worth").first.wait_for()
        laptop.page.screenshot(path=PICTURES / "laptop.png")
        laptop = opened("/", LAPTOP, "light", arcs_record(can_surpass))
        laptop.tap(".in-hand:has(.surpass)")
        laptop.page.screenshot(path=PICTURES / "arcs-laptop.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(Path(folder)) as site, sync_playwright() as tool:
        chromium = tool.chromium.launch(executable_path=find_chromium(tool))
        for language in ("en", "ja"):
            take(chromium, site.address, language)
