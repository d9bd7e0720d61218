import pytest
from playwright.sync_api import expect

import takujo
from takujo.hosting.seating import next_to_play
from tests.helpers import DATA

TO_DECIDE = (".lab", ".hand", ".supply", ".standing", "#undo", "#hint")
LIT = ".target.lit, .offer.lit"
LAPTOP = (1366, 768)


def dealt(open_screen, **looks):
    screen = open_screen("/robo/deal?seed=3", **looks)
    screen.tap(".primary")
    expect(screen(".hand")).to_be_visible()
    return screen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "theme", "size", "review"),
    [("en", "light", (390, 844), "Luck"), ("ja", "dark", (360, 740), "判断ロス")],
)
def test_a_whole_solo_game_by_touch(open_screen, language, theme, size, review):
    screen = open_screen(language=language, theme=theme, size=size)
    screen.inspect()
    screen.tap(".box .primary")
    for round in range(1, 7):
        for move in range(10):
            if (round, move) in ((1, 0), (1, 4), (6, 9)):
                expect(screen(".hand")).to_be_visible()
                screen.inspect(*TO_DECIDE)
            if screen(".held input").count() == 2 and round % 2:
                screen.tap(".held input:not(:checked)")
            screen.tap(f":is({LIT}):visible >> nth={-(move % 2)}")
        score = screen.match().view().own.scores[-1]
        expect(screen(".total td")).to_contain_text(str(score))
        if round == 1:
            screen.inspect("#onward", ".total")
        screen.tap("#onward")
    expect(screen(".final-score")).to_have_text(str(screen.match().result.scores[0]))
    expect(screen("#review .figures")).to_contain_text(review)
    expect(screen(".mistake .lab").first).to_be_visible()
    screen.inspect()
    screen.page.goto("/games")
    expect(screen(".chart circle")).to_have_count(1)
    screen.inspect()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_round_by_keyboard_alone(open_screen, language):
    screen = open_screen(size=LAPTOP, language=language)

    def press_on(selector):
        for _ in range(20):
            if screen.page.evaluate("s => document.activeElement.matches(s)", selector):
                return screen.press("Enter")
            screen.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}.")

    press_on(".box .primary")
    expect(screen(".hand")).to_be_visible()
    screen.inspect(*TO_DECIDE)
    for _ in range(10):
        if screen(".held input:focus").count():
            screen.press("ArrowRight")
        press_on(LIT)
        expect(screen.page.locator("#speech")).not_to_be_empty()
        expect(screen("[data-focus]")).to_be_focused()
    screen.inspect("#onward")
    press_on("#onward")
    expect(screen(".hand")).to_be_visible()
    assert screen.match().view().round == 2


@pytest.mark.slow
def test_an_unlit_area_says_which_rule_forbids_it_and_undo_goes_back(open_screen):
    screen = dealt(open_screen, motion="no-preference")
    screen.tap(".target.lit")
    expect(screen.page.locator("#speech")).to_contain_text("You placed blue: arm 4 in Storage 1.")
    screen.tap(".target:not(.lit)")
    expect(screen("#notice")).to_contain_text("must share a part")
    screen.inspect()
    screen.tap("#undo")
    expect(screen(".held")).to_have_count(2)
    expect(screen.page.locator("#notice")).to_be_empty()


@pytest.mark.slow
def test_a_double_tap_a_reload_and_a_second_tab_are_harmless(open_screen):
    screen = dealt(open_screen, size=LAPTOP)
    tab = screen.page.context.new_page()
    tab.goto(screen.page.url)
    screen(".target.lit").last.dblclick(delay=60)
    screen.settle()
    assert screen.match().move_number(0) == 1
    expect(tab.locator(".lab .card")).to_have_count(1)
    screen.page.reload()
    screen.page.go_back()
    screen.page.go_forward()
    expect(screen(".lab .card")).to_have_count(1)


@pytest.mark.slow
def test_a_hint_marks_the_best_move_and_the_sheets_open(open_screen):
    screen = dealt(open_screen)
    screen.tap("#hint")
    expect(screen(".target .best").first).to_be_visible()
    screen.inspect(*TO_DECIDE)
    for opener, words in (("#open-rules", "Scrapping"), ("#open-unseen", "stand-in")):
        screen.tap(opener)
        expect(screen("dialog")).to_contain_text(words)
        screen.inspect()
        screen.press("Escape")


@pytest.mark.slow
def test_a_full_table_is_set_up_and_its_bots_are_seen_to_play(open_screen):
    screen = open_screen("/robo/new")
    for seat in range(2, 9):
        screen(f"#seat-{seat}").select_option("random")
    screen.inspect()
    with screen.page.expect_navigation():
        screen.page.set_input_files("[name=deck_file]", DATA / "format-1/deck.csv")
    screen.tap(".onward .primary")
    for _ in range(3):
        screen.tap(LIT)
    screen.inspect(*TO_DECIDE)
    screen.tap("#seat-7")
    expect(screen("dialog .lab .card")).to_have_count(3)


@pytest.mark.slow
def test_the_score_pad_takes_quick_taps_and_advises(open_screen):
    screen = open_screen("/robo/pad")
    screen.inspect(".lab", "#pad-score", "#add-rW")
    screen.page.evaluate(
        "for (const c of ['rH3', 'rB2A3']) document.getElementById(`add-${c}`).click()"
    )
    expect(screen("#pad-score b")).to_have_text("12")
    for zone, cards in {"s1": "bH5 gH5", "hand": "rT5", "display": "gE rW yH4"}.items():
        screen.tap(f"#zone-{zone}")
        for card in cards.split():
            screen.tap(f"[name=color][value={card[0]}]")
            screen.tap(f"#add-{card}")
    screen.tap("#advise")
    expect(screen("#talk")).to_contain_text("39.57")
    screen.inspect()
    screen.tap("#clear")
    expect(screen("#pad-score b")).to_have_text("0")
    screen.page.go_back()
    expect(screen("#pad-score b")).to_have_text("24")


@pytest.mark.slow
def test_on_a_slow_line_each_card_goes_where_it_was_aimed(open_screen):
    screen = open_screen("/robo/pad")
    taps = ["add-rH3", "add-rB4", "zone-s1", "add-rT5", "zone-w2"]
    screen.page.evaluate("taps => taps.forEach((id) => document.getElementById(id).click())", taps)
    screen.settle()
    assert "w1=rH3.rB4&s1=rT5" in screen.page.url
    expect(screen("#zone-w2")).to_be_checked()


@pytest.mark.slow
def test_too_large_a_deck_leaves_the_form_as_it_was_filled_in(open_screen):
    screen = open_screen("/robo/new")
    screen("[name=name]").first.fill("Aki")
    workbook = {"name": "deck.xlsx", "mimeType": "text/csv", "buffer": bytes(2_000_000)}
    screen.page.set_input_files("[name=deck_file]", workbook)
    expect(screen("#notice")).to_contain_text("1024 KB")
    expect(screen("[name=name]").first).to_have_value("Aki")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ja", "light")])
def test_a_scrap_at_a_table_for_two_is_explained_on_a_small_phone(open_screen, language, theme):
    match = takujo.robo.new_match(2, seed=3, advanced=True)
    while not (
        str(move := match.moves(seat := next_to_play(match, [0, 1]))[-1]).startswith("scrap")
        and any(area.face_down for area in match.view(seat).own.lab)
    ):
        match.play(move, seat)
    screen = open_screen(language=language, theme=theme)
    with screen.page.expect_navigation():
        record = {"name": "game", "mimeType": "text/plain", "buffer": match.record().encode()}
        screen.page.set_input_files("[name=record]", record)
    screen.inspect(".lab", ".handover", "#uncover")
    screen.tap("#uncover")
    screen.tap(f'[name=pick][value="{match.view(seat).own.hand.index(move.card)}"]')
    screen.inspect(*TO_DECIDE, ".misfit", ".scraps", ".stamp")
    screen.tap(".misfit summary")
    expect(screen(".misfit p")).to_have_count(4)
