"""Drills, progress and the deal of the day."""

import html
import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest

from takujo import robo
from takujo.core import documents
from takujo.core.record import Player
from takujo.hosting.store.drills import SavedDrill
from takujo.robo.coach import drills
from takujo.text.language import LANGUAGES
from takujo.web.robo.art import Art
from takujo.web.robo.practice.puzzles import Puzzle
from takujo.web.shared import clock
from tests.helpers import DATA
from tests.robo.helpers import play_first_moves
from tests.web.people.test_devices import link_of
from tests.web.serving import Visitor, notice_of, text_of
from tests.web.shared.test_moving import exported, imported
from tests.web.test_wording import Reader

SAMPLE = json.loads((DATA / "export-1-with-drills.json").read_bytes())
FRESH = next(drill for drill in SAMPLE["drills"] if not drill["origin"])
OWN = next(drill for drill in SAMPLE["drills"] if drill["origin"])
A_DAY = 24 * 3600


@pytest.fixture
def other(site):
    with Visitor(site.address) as other:
        yield other


def execute(site, statement, *values):
    with closing(sqlite3.connect(site.database)) as database, database:
        return database.execute(statement, values).fetchall()


@cache
def finished(seed, **options):
    return play_first_moves(robo.new_match(seed=seed, **options)).record()


def bring(visitor, *games, drills=()):
    """As if they had been played here. Each is a record, and what else the export says of it."""
    entries = [
        {"record": record, "origin": f"{time.time_ns()}-{n}", "revision": 60} | more
        for n, (record, more) in enumerate(games)
    ]
    return imported(visitor, {"takujo_export": 1, "games": entries, "drills": list(drills)})


def solved(drill):
    position = documents.build(drill["puzzle"], Puzzle).position
    return drills.solve(position, robo.stand_in_deck())


def unanswered(drill):
    return drill | {"due": 0, "tries": 0, "misses": 0, "run": 0, "answer": "", "answered": 0}


def answer(visitor, page, chosen):
    for move in chosen.moves:
        page = visitor.act(page, move=str(move))
    return page


def drills_of(visitor):
    return json.loads(exported(visitor)).get("drills", [])


def work_through(visitor, path):
    page = visitor.get(path)
    while then := re.search('data-then="(.*?)"', page.text):
        page = visitor.get(html.unescape(then[1]))
    return page


def test_a_wrong_answer_is_explained_with_its_cost_and_counts_once(visitor):
    bring(visitor, drills=[unanswered(FRESH)])
    drill, question = solved(FRESH), visitor.get("/robo/drills/next")
    assert 'class="worth' not in question.text
    said = text_of(answer(visitor, question, drill.answers[-1]))
    assert f"It costs {drill.cost(drill.answers[-1]):.2f} points" in said
    assert f"Best move{drill.best.value:.2f}" in said
    assert "It comes back in 10 minutes." in said
    for again in (visitor.get(question.url), visitor.act(question, move=str(drill.best.moves[0]))):
        assert text_of(again) == said
    assert [(each["tries"], each["misses"]) for each in drills_of(visitor)] == [(1, 1)]
    assert "0 of 1 right" in text_of(visitor.get("/robo/drills"))


def test_both_answers_are_pictured_and_say_which_areas_they_leave_empty(visitor):
    bring(visitor, drills=[unanswered(FRESH)])
    drill = solved(FRESH)
    apart = drill.answer(["place yH2T3 w1", "place bB3 w2"])
    page = answer(visitor, visitor.get("/robo/drills/next"), apart)
    best, own = page.text.split('id="other"')
    assert [half.count('<span class="worth') for half in (best, own)] == [2, 2]
    assert re.search(r"Left empty, [\w ]+: Workshop \d\.", text_of(page))
    assert "No area is left empty" in own


def test_a_card_to_take_is_pictured_where_it_should_go(visitor):
    bring(visitor, drills=[unanswered(FRESH) | {"puzzle": OWN["puzzle"]}])
    page = answer(visitor, visitor.get("/robo/drills/next"), solved(OWN).best)
    assert solved(OWN).best.last.reason.plan
    assert page.text.count('class="worth best"') == 2


def test_drills_are_said_to_be_waiting_only_if_some_are(visitor):
    assert "Waiting for you" not in visitor.get("/robo/drills").text
    bring(visitor, drills=[FRESH | {"due": 5}])
    assert "Waiting for you now: 1." in visitor.get("/robo/drills").text


def test_a_comma_stays_with_the_card_before_it():
    said = Art().sentence("rH3, bE and <gW>")
    assert said.startswith(f'<span class="unbroken">{Art().chip("rH3")},</span> {Art().chip("bE")}')
    assert said.endswith(f"&lt;{Art().chip('gW')}&gt;")


def test_half_an_answer_survives_a_reload_and_an_illegal_move_is_no_miss(visitor):
    bring(visitor, drills=[unanswered(FRESH)])
    first, second = map(str, solved(FRESH).best.moves)
    half = visitor.get(visitor.act(visitor.get("/robo/drills/next"), move=first).url)
    assert "Now play the other card" in half.text
    for move in (first, "draw", "", "place 卓 w9"):
        assert notice_of(visitor.act(half, move=move))
    assert "That is the best move" in visitor.act(half, move=second).text
    assert [(each["misses"], each["due"]) for each in drills_of(visitor)] == [(0, None)]


def test_a_missed_drill_comes_back_until_it_is_right_three_times_running():
    drill, waits = SavedDrill("1", "planning", "{}"), []
    for is_right in (False, True, False, True, True, True):
        drill = drill.after("draw", is_right)
        waits.append(drill.due and round(drill.due - drill.answered))
    assert waits == [600, A_DAY, 600, A_DAY, 7 * A_DAY, None]


def test_a_drill_that_has_come_back_goes_before_a_new_one(visitor):
    bring(visitor, drills=[unanswered(FRESH) | {"id": "a"}, FRESH | {"due": 5}])
    page = visitor.get("/robo/drills/next")
    assert "Missed before" in page.text
    assert "It comes back in 1 day." in answer(visitor, page, solved(FRESH).best).text
    assert visitor.get("/robo/drills/next").url.path == "/robo/drills/a"


def test_a_fresh_drill_is_dealt_behind_a_page_and_only_once(visitor):
    path = "/robo/drills/next?theme=second-card"
    assert "looking for a position" in visitor.get(path).text
    page = work_through(visitor, path)
    assert visitor.get(path).url == page.url
    assert "next?theme=second-card" in visitor.act(page, move="draw").text
    assert "no theme 'x'" in notice_of(visitor.get("/robo/drills/next?theme=x"))


def test_the_frozen_export_imports_whole_and_a_drill_goes_with_its_game(visitor, other):
    assert "Drills added or brought up to date: 2." in imported(visitor, SAMPLE).text
    assert json.loads(exported(visitor)) == SAMPLE
    assert "Drills added" not in imported(visitor, SAMPLE).text
    assert "no longer here" in notice_of(other.get(f"/robo/drills/{OWN['id']}"))
    table = re.search(r"/tables/\w+", visitor.get("/games").text)[0]
    visitor.submit(f"{table}/delete")
    assert drills_of(visitor) == [FRESH]


@pytest.mark.parametrize("is_later_here", [True, False])
def test_joined_devices_keep_the_copy_that_was_answered_last(visitor, other, is_later_here):
    early, late = FRESH, FRESH | {"answered": FRESH["answered"] + 1, "tries": 2}
    bring(visitor, drills=[late if is_later_here else early])
    bring(other, drills=[early if is_later_here else late, unanswered(FRESH) | {"id": "a"}])
    other.submit(link_of(visitor))
    assert drills_of(other) == drills_of(visitor) == [unanswered(FRESH) | {"id": "a"}, late]


def test_a_bad_drill_is_named_or_removed_and_spoils_no_other(visitor):
    bad = [FRESH | {"tries": -1}, FRESH | {"id": "../x"}, 7]
    unplayable = [{"position": {}}, FRESH["puzzle"] | {"played": ["draw", "draw"]}]
    spoilt = [unanswered(FRESH) | {"id": str(n), "puzzle": p} for n, p in enumerate(unplayable)]
    assert "Left out: 3." in bring(visitor, drills=[*bad, *spoilt, unanswered(FRESH)]).text
    for _drill in spoilt:
        assert "was damaged" in notice_of(visitor.get("/robo/drills/next"))
    assert visitor.get("/robo/drills/next").url.path.endswith(FRESH["id"])


def test_beyond_the_limit_a_learned_drill_goes_first(visitor, monkeypatch):
    monkeypatch.setattr("takujo.hosting.store.drills.MOST_DRILLS", 2)
    bring(visitor, drills=[FRESH | {"id": i, "due": None if i == "b" else 5} for i in "abc"])
    assert [drill["id"] for drill in drills_of(visitor)] == ["a", "c"]


@pytest.mark.slow
def test_stored_games_are_gone_through_behind_the_page_and_agree_with_a_review(site, visitor):
    bring(visitor, (finished(2), {}))
    assert "1 to go" in visitor.get("/robo/progress").text
    match = robo.new_match(seed=2)
    review = robo.review(play_first_moves(match))
    page = work_through(visitor, "/robo/progress")
    assert f"the latest on the right: {review.total.cost:.1f}" in page.text
    assert "data-then" not in visitor.get("/robo/drills").text
    own = drills_of(visitor)
    assert len(own) == len(list(drills.from_mistakes(review.decisions, robo.stand_in_deck()))) > 0
    question = visitor.get("/robo/drills/next")
    assert "From a game of yours" in question.text
    assert "In your game" in answer(visitor, question, solved(own[0]).best).text


@pytest.mark.slow
def test_the_review_at_a_games_end_is_kept_but_an_upload_gives_no_drills(visitor, other):
    bring(visitor, (finished(2), {}))
    table = re.search(r"/tables/\w+", visitor.get("/games").text)[0]
    assert "Practise your mistakes" in visitor.get(f"{table}?review=1").text
    other.get(f"{other.upload(finished(2)).url.path}?review=1")
    for each in (visitor, other):
        assert "data-then" not in each.get("/robo/progress").text
    assert (bool(drills_of(visitor)), drills_of(other)) == (True, [])


@pytest.mark.slow
def test_against_a_bot_only_the_persons_mistakes_become_drills(visitor):
    match = play_first_moves(robo.new_match([Player(bot="random"), Player()], seed=2))
    bring(visitor, (match.record(), {}))
    work_through(visitor, "/robo/drills")
    positions = [documents.build(each["puzzle"], Puzzle).position for each in drills_of(visitor)]
    assert positions == [drill.position for drill in robo.drills_from(match, 1)] != []


def test_a_game_that_cannot_be_gone_through_is_given_up(site, visitor):
    bring(visitor, (finished(1), {}))
    id = re.search(r"/tables/(\w+)", visitor.get("/games").text)[1]
    execute(site, "UPDATE tables SET record = replace(record, 'place', 'plaice') WHERE id = ?", id)
    assert "data-then" not in visitor.get("/robo/progress?work=1").text


def test_hints_and_repeated_deals_have_plots_of_their_own(visitor):
    hinted = {"updated": 3, "settings": {"was_hinted": True}}
    games = (finished(1), {"updated": 1}), (finished(1), {"updated": 2}), (finished(2), hinted)
    bring(visitor, *games)
    titles = re.findall(r'class="series">.*?played here(.*?)<', visitor.get("/robo/progress").text)
    assert titles == [" · helped by the coach", " · deal seen before", ""]


def test_the_latest_losses_are_compared_with_those_before(site, visitor):
    bring(visitor, *((finished(1), {"updated": 100 + n}) for n in range(9)))
    assessed = "SELECT id, json_object('costs', json_array(109 - updated), 'is_done', json('true'))"
    execute(site, f"INSERT INTO reviews {assessed} FROM tables WHERE updated BETWEEN 100 AND 108")
    said = "Average of the latest 5: 3.0. Of the 3 before: 7.0. Fewer is better."
    assert said in visitor.get("/robo/progress").text


def in_zone(visitor, hours):
    visitor.get("/")
    visitor.cookies.set(clock.ZONE_COOKIE, str(hours * 60))
    return (datetime.now(UTC) + timedelta(hours=hours)).date()


def daily(day, late=0, **more):
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp()
    return finished(int(f"{day:%Y%m%d}")), {"updated": noon + late * A_DAY} | more


def figures(visitor):
    return list(map(int, re.findall(r"<dd.*?>(\d+)<", visitor.get("/robo/progress").text)))


def shared_by(page):
    return html.unescape(re.search('data-text="(.*?)"', page.text, re.DOTALL)[1])


@pytest.mark.parametrize("hours", [14, -12])
def test_the_deal_is_that_of_the_players_own_day_and_is_resumed(visitor, hours):
    today = in_zone(visitor, hours)
    visitor.play(visitor.submit("/robo/daily"))
    match = visitor.match(visitor.submit("/robo/daily"))
    assert (match.seed, match.move_number(0)) == (int(f"{today:%Y%m%d}"), 1)


@pytest.mark.parametrize("zone", ["999", "-999", "x", "", "1-2"])
def test_a_zone_that_is_not_on_earth_is_ignored(visitor, zone):
    visitor.get("/")
    visitor.cookies.set(clock.ZONE_COOKIE, zone)
    assert visitor.match(visitor.submit("/robo/daily")).seed == int(f"{date.today():%Y%m%d}")


def test_a_streak_counts_the_days_whose_deal_was_finished_in_time(visitor):
    today = in_zone(visitor, 0)
    days = [today - timedelta(back) for back in range(7)]
    bring(visitor, *(daily(days[back]) for back in (1, 2, 4, 5, 6)), daily(days[3], late=2))
    visitor.upload(daily(today)[0])
    assert figures(visitor) == [2, 3, 5]
    assert "2 days in a row" in visitor.get("/").text
    bring(visitor, daily(today))
    assert figures(visitor) == [3, 3, 6]


def test_a_shared_result_is_the_first_try_names_no_card_and_owns_up_to_hints(site, visitor):
    today = in_zone(visitor, 0)
    record, _when = daily(today)
    first = {"updated": time.time() - 2, "settings": {"was_hinted": True}}
    bring(visitor, (record, first), (record, {"updated": time.time() - 1}))
    id = visitor.submit("/robo/daily").url.path.rpartition("/")[2]
    costs = '{"costs":[0,0.9,1,2.9,3,9],"is_done":true}'
    execute(site, "INSERT INTO reviews VALUES (?, ?)", id, costs)
    title, score, lost, link = shared_by(visitor.submit("/robo/daily")).splitlines()
    assert title == f"Robo Rescue: Origins · {today}"
    assert re.fullmatch(r"\d+ points · [\w !]+ · helped by the coach", score)
    assert lost == "◎◎○○△△ Points lost to the coach: 16.8"
    assert link.endswith(f"/robo/deal?seed={today:%Y%m%d}")


def test_deleting_the_deal_of_the_day_gives_no_second_first_try(visitor):
    def was_begun_before():
        return json.loads(exported(visitor))["games"][0]["settings"].get("was_begun_before", False)

    visitor.submit("/robo/daily")
    path = visitor.submit("/robo/daily").url.path
    assert not was_begun_before()
    visitor.submit(f"{path}/delete")
    visitor.submit("/robo/daily")
    assert was_begun_before()


def test_a_second_try_says_so(visitor):
    record, _when = daily(in_zone(visitor, 0))
    bring(visitor, (record, {"updated": time.time(), "settings": {"was_begun_before": True}}))
    assert "deal seen before" in shared_by(visitor.get("/robo/progress"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_in_the_readers_words(site, language):
    with Reader(site.address, language) as reader:
        imported(reader, SAMPLE)
        bring(reader, daily(in_zone(reader, 0)))
        for path in ("progress", "drills", "drills/next?theme=scrapping", "drills/0"):
            reader.get(f"/robo/{path}")
        answer(reader, reader.get(f"/robo/drills/{OWN['id']}"), solved(OWN).answers[-1])
        reader.get(f"/robo/drills/{FRESH['id']}")
        assert not reader.amiss, "\n".join(reader.amiss)
