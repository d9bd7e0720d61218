"""The review of a finished game, and playing on from one of its moments."""

import asyncio
import re
import zlib
from base64 import urlsafe_b64encode
from contextlib import closing
from functools import cache

import msgspec
import pytest

import takujo
from takujo import arcs
from takujo.arcs import analysis
from takujo.arcs.analysis.results import Mistake, RankedMove
from takujo.arcs.bots import Motive, Reason
from takujo.pocket.application import Pocket
from takujo.pocket.workers import run_job
from takujo.text.arcs import analysis as words
from takujo.web.arcs.review import studying
from takujo.web.arcs.review.report import Figures, Finding, Report
from takujo.workers import shared_job
from tests.arcs.analysis.games import quick_game
from tests.pocket.test_application import Storage, Tab, address_of
from tests.web.arcs.tables import Controls, body, follow
from tests.web.arcs.test_table import opening
from tests.web.reading import Reading, is_amiss
from tests.web.serving import Visitor, notice_of, text_of

TURNS = (
    "lead con2",
    "decline",
    "end",
    "surpass con5",
    "decline",
    "end",
    "lead mob3",
    "decline",
    "end",
)


@cache
def conceded(rival="random"):
    """Three turns in which nothing is done, and then Red gives up."""
    match = takujo.replay(opening(*TURNS, bots=["", rival]))
    arcs.concede(match, 0)
    return match


def studied(visitor, page):
    while "data-then" in body(page):
        page = visitor.get(body(page)["data-then"])
    return page


def with_a_mistake(site, visitor):
    """The address of a review whose one finding does not depend on the network."""
    match, path = conceded(), visitor.upload(conceded().record()).url.path
    chart, better = (
        analysis.chart(match),
        ("lead mob2", "decline", "move 3g 3a", "influence farseers"),
    )
    first, *plan = (entry.action for entry in takujo.replay(opening(*better)).entries[-4:])
    start, reason = chart.turns[0].start, Reason(Motive.THREATENS, system="3a")
    played = tuple(entry.action for entry in match.entries[start : start + 3])
    mistake = Mistake(start, played, 0.3, RankedMove(first, reason, 0.5, tuple(plan), True), None)
    figures = dict.fromkeys(range(len(chart.turns)), Figures(0.1, (0.01, -0.01), (0.0, 0.0)))
    report = Report(chart, figures, {0: Finding.of(mistake, match.view(None))})
    report = msgspec.json.decode(msgspec.json.encode(report), type=Report)
    table = site.tables._in_use[path.rpartition("/")[2]]
    studying._studies[table] = studying.Study(None, table, report)
    return f"{path}/review"


@pytest.mark.slow
def test_the_chart_comes_first_and_the_rest_is_what_the_library_finds(visitor):
    review = arcs.review(conceded())
    page = follow(visitor, visitor.upload(conceded().record()), "review")
    assert f"Turns studied: 0 of {len(review.turns)}" in text_of(page)
    lines = [e["points"].split() for e in Controls(page).where(tag="polyline")]
    assert [(len(line), line[-1]) for line in lines] == [(5, "100.0,100.0"), (5, "100.0,0.0")]
    assert f"At the start{''.join(map(words.chance, review.first_wins))}" in text_of(page)
    assert "data-then" not in body(follow(visitor, page, "stop"))
    page = follow(visitor, studied(visitor, page), "whose-all")
    entries = [review.turns[index].mistake.entry for index in review.turning_points()]
    assert re.findall(r'id="point-(\d+)"', page.text) == [*map(str, entries)]
    assert f"Red{''.join(words.luck_and_skill(review.totals(0)).values())}" in text_of(page)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_turning_point_has_both_lines_its_reason_and_its_board(site, language):
    with Visitor(site.address, language) as visitor:
        page = visitor.get(with_a_mistake(site, visitor))
        assert [each for each in Reading(page).phrases if is_amiss(each, language)] == []
        assert page.text.count("url(#plan-tip)") == 1
        assert Controls(follow(visitor, page, "whose-2")).one("see-A") is None
        if language == "en":
            assert "Played30% Lead Construction 2 Better50% Lead Mobilization 2 1Move" in text_of(
                page
            )
            assert "It brings ships to bear on a Rival at 3a." in text_of(page)
            assert "Red is to move" in text_of(follow(visitor, page, "see-A"))


def test_play_from_here_starts_one_new_table_and_leaves_the_old_one(visitor, site):
    match = conceded()
    old, at = visitor.upload(match.record()).url.path, analysis.chart(match).turns[1].start
    assert Controls(visitor.get(f"{old}?at={at}")).where(name="at", value=str(at))
    first, again = (
        visitor.submit(f"{old}/play-from", at=at, seat=1, bot="hard", nonce="n") for _ in range(2)
    )
    new = takujo.replay(site.record(first.url.path))
    assert old != first.url.path == again.url.path
    assert ([p.bot for p in new.players], new.entries) == (["hard", ""], match.entries[:at])
    assert site.record(old) == match.record()


def test_play_from_here_opens_at_that_moment_and_not_at_an_earlier_scoring(visitor):
    match = quick_game()[0]
    turn = next(each for each in analysis.chart(match).turns if each.chapter == 2)
    old = visitor.upload(match.record()).url.path
    page = visitor.submit(f"{old}/play-from", at=turn.start, seat=turn.seat, bot="easy")
    assert (Controls(page).one("onward"), bool(Controls(page).one("hint"))) == (None, True)


@pytest.mark.parametrize(
    "fields",
    [{"at": ""}, {"at": 9999}, {"at": 17}, {"seat": 2}, {"seat": "x"}, {"bot": "os:system"}],
)
def test_a_moment_seat_or_bot_that_is_not_there_is_refused(visitor, fields):
    path = visitor.upload(conceded().record()).url.path
    page = visitor.submit(f"{path}/play-from", **{"at": 7, "seat": 0} | fields)
    assert (400 <= page.status_code < 500, bool(notice_of(page))) == (True, True)


def test_a_shared_table_is_reviewed_or_played_from_only_after_its_end(visitor, site):
    path = visitor.submit("/arcs/new", seat=["me", "friend"]).url.path
    site.plant(path, opening(*TURNS, bots=["", ""]))
    for page in (visitor.get(f"{path}/review"), visitor.submit(f"{path}/play-from", at=7, seat=1)):
        assert "waits until the game is over" in notice_of(page)
    site.plant(path, conceded("").record())
    with Visitor(site.address) as watcher:
        assert Controls(watcher.get(f"{path}/review")).one("chances")


def test_another_game_has_no_such_review(visitor):
    page = visitor.get(f"{visitor.start().url.path}/review")
    assert notice_of(page) == "This needs a whole game of Arcs."


@pytest.mark.slow
def test_a_review_stops_when_nobody_waits_and_goes_on_after_a_restart(monkeypatch):
    monkeypatch.setattr(shared_job, "SECONDS_TO_COME_BACK", 0)
    monkeypatch.setattr(studying, "SECONDS_BETWEEN_NEWS", 0.001)
    storage, asked = Storage(), []

    async def exchange(question):
        if b"review.jobs" in question:
            asked.append(question)
            await asyncio.sleep(0.1)
        return run_job(question)

    async def visit(address, waits):
        """In a new application, as after a reload of the pocket edition."""
        pocket = await Pocket.open(storage, exchange, "https://example.org/", "static")
        with closing(pocket.services.store):
            tab = Tab(pocket)
            if not address:
                packed = urlsafe_b64encode(zlib.compress(conceded().record().encode())).decode()
                address = address_of(await tab.post("/records", game=packed)) + "/review"
            page = await tab.get(address)
            for _ in range(waits):
                page = await tab.get(f"{address}?wait=1")
            await asyncio.sleep(0.5)  # Time enough to study the rest, if the work went on.
            return address, page

    address, page = asyncio.run(visit("", waits=1))
    progress = re.search("Turns studied: [12] of 4", page)[0]
    assert len(asked) < 1 + 4
    assert progress in asyncio.run(visit(address, waits=0))[1]
    asyncio.run(visit(address, waits=3))
    asked.clear()
    assert ('id="luck"' in asyncio.run(visit(address, waits=1))[1], asked) == (True, [])
