import pytest

NAME = "my own deck, as typed in from the cards in the box.csv"
DECK = {"name": NAME, "mimeType": "text/csv", "buffer": b"color,head,count\nred,1,60"}


def typed(screen):
    return screen("#new-game").evaluate(
        "(form) => ['seat', 'name', 'seed'].flatMap((name) => new FormData(form).getAll(name))"
    )


def reloaded(screen):
    assert screen.page.reload().request.method == "GET"
    return typed(screen)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/robo/new", "/arcs/new"])
def test_what_was_typed_outlasts_a_reload_a_refusal_a_new_language_and_back(open_screen, path):
    screen = open_screen(path)
    screen("#seat-2").select_option("me")
    screen("[name=name]").nth(1).fill("べん")
    screen("[name=seed]").fill("12x")
    before = typed(screen)
    assert {"べん", "12x"} < set(before)
    assert reloaded(screen) == before
    with screen.page.expect_navigation():
        screen(".onward button").click()
    assert "whole number" in screen("#notice").inner_text()
    assert "422" in screen.errors.pop()
    assert reloaded(screen) == before
    screen("[name=seed]").fill("12")
    before = typed(screen)
    screen("[name=language]").click()
    screen("html[lang=ja]").wait_for()
    screen.settle()
    assert reloaded(screen) == before
    screen(".onward button").click()
    screen.page.wait_for_url("**/tables/*")
    screen.page.go_back()
    assert typed(screen) == before


@pytest.mark.slow
def test_an_upload_keeps_the_form_and_its_deck_is_shown_at_home(open_screen):
    screen = open_screen("/robo/new")
    screen("[name=name]").first.fill("Aki")
    before = typed(screen)
    screen.page.locator("[name=deck_file]").set_input_files(DECK)
    screen("[role=status]").wait_for()
    screen.settle()
    assert reloaded(screen) == before
    assert screen("[name=deck]:checked").input_value() == NAME
    screen.page.goto("/")
    assert NAME in screen("#play-solo").inner_text()
    screen.inspect("#play-solo")
