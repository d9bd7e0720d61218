"""Following a lesson at a table, and the home page that offers it."""

import html
import re

import pytest
from msgspec.structs import replace

import takujo
from takujo.lessons.lesson import all_lessons
from tests.web.reading import Reading, is_amiss
from tests.web.serving import Visitor, notice_of, serving, text_of, until

ROBO, ARCS = all_lessons()["robo"], all_lessons()["arcs"]
LEADING = next(index for index, step in enumerate(ARCS.steps) if step.goal)


def words_of(page):
    found = re.search(r'id="lesson-words".*?>(.*?)</p>', page.text, re.DOTALL)
    return found and html.unescape(found[1])


def caught_up(visitor, page):
    while later := re.search('data-then="(.*?)"', page.text):
        page = visitor.get(html.unescape(later[1]))
    return page


def do_step(visitor, page, lesson, index):
    for move in lesson.steps[index].goal:
        page = visitor.act(page, move=move)
        assert notice_of(page) == ""
    if not lesson.steps[index].goal:
        page = visitor.act(page, "lesson-form", read=index)
    return page


def at_step(visitor, lesson, index):
    page = visitor.submit(f"/lessons/{lesson.id}", nonce=index)
    for each in range(index):
        page = caught_up(visitor, do_step(visitor, page, lesson, each))
    return page


@pytest.mark.slow
@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_lesson_from_the_home_page_to_its_end(site, lesson, language):
    with Visitor(site.address, language) as visitor:
        assert f'formaction="/lessons/{lesson.id}"' in visitor.get("/").text
        page = visitor.submit(f"/lessons/{lesson.id}")
        visitor.headers["takujo-swap"] = "1"
        for index, step in enumerate(lesson.steps):
            page = caught_up(visitor, page)
            assert words_of(page) == getattr(step.say, language)
            assert not re.search('id="(hint|undo|concede|onward)"', page.text)
            page = do_step(visitor, page, lesson, index)
    assert site.record(page.url.path) == lesson.file.record
    assert words_of(page) is None
    assert 'id="hint"' in page.text


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"move": "lead aggression-2"}, ARCS.steps[LEADING].why.en),
        ({"move": "pass"}, ARCS.steps[LEADING].why.en),
        ({"moves": "lead construction-5;decline"}, ARCS.steps[LEADING].why.en),
        ({"move": "lead construction-6"}, "hand"),
        ({"move": "<b>"}, "is not what is asked now"),
        ({"concede": "1"}, "Leave the lesson first"),
        ({"undo": "1"}, "Leave the lesson first"),
    ],
)
def test_a_wrong_move_gets_its_reason_and_changes_nothing(site, visitor, fields, reason):
    page = at_step(visitor, ARCS, LEADING)
    before = site.record(page.url.path)
    refused = visitor.act(page, **fields)
    assert reason in notice_of(refused)
    assert (site.record(page.url.path), words_of(refused)) == (before, words_of(page))


def test_a_move_waits_until_the_words_are_read(visitor):
    page = at_step(visitor, ROBO, 0)
    assert "press Next" in notice_of(visitor.act(page, move="place rH3B2 w1"))


def test_a_repeated_tap_or_an_old_page_skips_no_step(visitor):
    first = at_step(visitor, ARCS, 0)
    for _twice in range(2):
        page = visitor.act(first, "lesson-form", read=0)
        assert words_of(page) == ARCS.steps[1].say.en
    page = at_step(visitor, ARCS, LEADING)
    assert words_of(visitor.act(page, "lesson-form", read=LEADING)) == ARCS.steps[LEADING].say.en
    for _twice in range(2):
        assert (
            words_of(visitor.act(page, move="lead construction-5"))
            == ARCS.steps[LEADING + 1].say.en
        )


@pytest.mark.slow
def test_the_next_words_wait_until_the_bot_has_been_watched(visitor):
    page = do_step(visitor, at_step(visitor, ARCS, LEADING + 3), ARCS, LEADING + 3)
    assert words_of(page) == "Watch what the other side does."
    assert words_of(caught_up(visitor, page)) == ARCS.steps[LEADING + 4].say.en


@pytest.mark.slow
def test_after_leaving_any_move_goes_and_the_bot_answers(site, visitor):
    page = visitor.act(at_step(visitor, ARCS, LEADING), "lesson-form", leave=1)
    assert words_of(page) is None
    for move in ("lead mobilization-6", "decline", "end"):
        page = visitor.act(page, move=move)
    until(lambda: takujo.replay(site.record(page.url.path)).move_number(1) > 1)


@pytest.mark.slow
def test_a_lesson_survives_a_restart_and_a_change_of_language(tmp_path):
    with serving(tmp_path) as site, Visitor(site.address) as visitor:
        path, cookies = at_step(visitor, ROBO, 5).url.path, visitor.cookies
    with serving(tmp_path) as site, Visitor(site.address, "ja") as visitor:
        visitor.cookies = cookies
        home, page = visitor.get("/"), visitor.get(path)
        assert f"{ROBO.file.title.ja}ステップ6/{len(ROBO.steps)}" in text_of(home)
        assert words_of(page) == ROBO.steps[5].say.ja
        assert words_of(do_step(visitor, page, ROBO, 5)) == ROBO.steps[6].say.ja
        assert [phrase for phrase in Reading(page).phrases if is_amiss(phrase, "ja")] == []


def test_a_lesson_moves_with_an_export(site, visitor):
    at_step(visitor, ROBO, 2)
    with Visitor(site.address) as other:
        other.submit(
            "/import", files={"games": ("mine.json", visitor.get("/export/games.json").content)}
        )
        page = other.get(re.search('href="(/tables/.*?)"', other.get("/").text)[1])
    assert words_of(page) == ROBO.steps[2].say.en
    assert 'id="hint"' not in page.text


@pytest.mark.parametrize(
    "change", [{"lesson": "gone"}, {"lesson": "arcs"}, {"lesson_step": 4}, {"lesson_step": 99}]
)
def test_a_game_goes_on_when_its_lesson_has_been_rewritten(site, visitor, change):
    path = at_step(visitor, ROBO, 2).url.path
    table = site.tables._in_use[path.rpartition("/")[2]]
    table.restore(replace(table.saved, settings=replace(table.settings, **change)))
    page = visitor.get(path)
    assert words_of(page) is None
    assert 'id="hint"' in page.text
    assert notice_of(visitor.act(page, move="place bH5 w2")) == ""


def test_an_unknown_lesson_and_another_persons_table_are_not_found(site, visitor):
    assert visitor.submit("/lessons/chess").status_code == 404
    path = at_step(visitor, ROBO, 0).url.path
    with Visitor(site.address) as stranger:
        assert stranger.submit(f"{path}/lesson", leave=1).status_code == 404


def test_home_puts_lessons_first_for_a_newcomer_and_then_their_games(visitor):
    def parts():
        ids = "own-games|learn|play-solo|play-arcs|real-table"
        return re.findall(f'id="({ids})"', visitor.get("/").text)

    assert parts() == ["learn", "play-solo", "play-arcs", "real-table"]
    visitor.start()
    assert parts() == ["own-games", "play-solo", "play-arcs", "real-table", "learn"]


def test_easy_is_suggested_until_a_game_of_arcs_is_finished(visitor):
    def suggested():
        home = re.findall('name="seat" value="(.*?)"', visitor.get("/").text)
        form = visitor.get("/arcs/new").text
        assert home == re.findall(r'<option value="(me|easy|normal)" selected', form)
        return home, 'id="first-game"' in form

    assert suggested() == (["me", "easy"], True)
    game = takujo.arcs.new_match(2, seed=1)
    takujo.arcs.concede(game, game.decision().seat)
    visitor.upload(game.record())
    assert suggested() == (["me", "normal", "normal"], False)
