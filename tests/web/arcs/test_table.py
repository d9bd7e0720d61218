"""The table of an Arcs game: its pace, its scoring, its refusals and its end."""

import re
from functools import cache
from random import Random

import httpx
import pytest

import takujo
from takujo import arcs
from takujo.arcs.cards.guild.farseers import Look
from takujo.arcs.model.events import CardPlayed, ChapterEnded
from takujo.arcs.model.map import SYSTEMS
from takujo.core.record import Player
from takujo.hosting.timeline import Timeline
from takujo.text.arcs.players import player_names
from takujo.text.words import name
from tests.arcs.game.random_play import eager_move
from tests.web.arcs.tables import Controls, body, examples, follow, record_until
from tests.web.serving import notice_of, text_of, until

HANDS = "adm2 agg2 con2 con3 con4 mob2", "mob3 mob4 mob5 mob6 con5 con6"
SOLO = ["", "random"]


def opening(*moves, bots=SOLO):
    """Red is to lead at Frontiers, with a city in 5c, a starport in 4c, and ships in 3g and 3c."""
    players = [Player(bot=bot) for bot in bots]
    match = arcs.new_match(players, setup="frontiers", seed=1, auto_deal=False)
    for outcome in ("red", "mining-interest", "farseers", "gatekeepers", *HANDS):
        match.enter(outcome)
    match.auto_deal = True
    for move in ("decline", *moves):
        match.play(move)
    return match.record()


@cache
def finished():
    match, rng = arcs.new_match(2, seed=4), Random(4)
    while not match.result:
        match.play(eager_move(rng, match.moves()))
    return match


def lit(page):
    return {e["id"].removeprefix("at-") for e in Controls(page).elements if "lit" in e["class"]}


def test_a_game_starts_from_the_first_page_with_one_tap(visitor):
    form = re.search(r'action="/arcs/new">(.*?)</form>', visitor.get("/").text, re.DOTALL)[1]
    page = visitor.submit("/arcs/new", seat=re.findall(r'name="seat" value="(\w+)"', form))
    assert "Chapter 1" in text_of(page)
    assert "Arcs: Red, Blue (easy bot)" in text_of(visitor.get("/games"))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"seat": ["me"]}, "2 to 4 players, bots included, not 1"),
        ({"seat": ["me"] * 5}, "2 to 4 players"),
        ({"seat": ["me", "greedy"]}, "not a bot of this game"),
        ({"seat": ["me", "hard"], "setup": "core-conflict"}, "not a setup card for 2 players"),
        ({"seat": ["me", "friend"], "seed": "3"}, "always dealt at random"),
    ],
)
def test_a_setup_that_cannot_be_is_refused_in_its_form(visitor, fields, words):
    page = visitor.submit("/arcs/new", **fields)
    assert (page.status_code, words in notice_of(page)) == (422, True)


def test_picked_ships_light_their_neighbours_and_the_reach_of_a_catapult(visitor):
    page = visitor.upload(opening("lead mob2", "decline"))
    assert lit(follow(visitor, page, "at-3c")) & {*SYSTEMS} == {"3g", "3b"}
    page = follow(visitor, page, "at-4c")
    assert {"4g", "4b", "3a", "2g", "2b", "5g"} <= lit(page)
    assert "5b" not in lit(page), "Blue controls the gate 5g, so the catapult stops there."
    page = visitor.act(page, moves=Controls(page).one("at-2b")["data-moves"])
    assert "Red moves 3 ships from 2g to 2b." in text_of(page)
    assert "You have 3 actions left" in text_of(page)


def test_an_unlit_thing_names_the_rule_against_it(visitor):
    page = visitor.upload(opening("lead con2", "decline"))
    assert "To build in 2a you need a piece there." in text_of(follow(visitor, page, "at-2a"))
    assert "do not buy Influence" in text_of(follow(visitor, page, "farseers"))
    page = follow(visitor, visitor.upload(opening("lead mob2", "decline")), "at-3c")
    refused = visitor.act(page, moves=Controls(page).one("at-2a")["data-moves"])
    assert "3c is adjacent to: 3g, 3b." in notice_of(refused)
    assert lit(refused) == lit(page)
    page = follow(visitor, follow(visitor, page, "put-down"), "at-4c")
    refused = visitor.act(page, moves=Controls(page).one("at-5b")["data-moves"])
    assert "stops at a planet or at a gate that a Rival controls" in notice_of(refused)


def tray_of(page):
    return text_of(
        httpx.Response(200, text=page.text.partition('id="tray"')[2].split("<dialog")[0])
    )


def test_the_tray_says_why_ships_were_lost(visitor):
    match = takujo.replay(opening("lead agg2", "decline", "move 3g 3a", "battle 3a"))
    match.auto_deal = False
    match.play("2 assault")
    match.enter("hi hh")
    assert "Intercepted: the attacking ships take 3 hits" in tray_of(visitor.upload(match.record()))


def test_the_tray_shows_the_hand_that_farseers_sees(visitor):
    match, entries, _ = next(each for each in examples(20) if isinstance(each[2].moves[0], Look))
    seat, rival = match.entries[entries].seat, match.entries[entries].action.rival
    bots = ["" if each == seat else "random" for each in range(len(match.players))]
    page = visitor.upload(record_until(match, entries + 1, bots))
    hand = Timeline.of(match).state_at(entries).hand(rival)
    assert f"holds {name(hand)}." in tray_of(page)


@pytest.mark.parametrize(("icon", "pictures"), [(Look.icon, ["cards"]), ("", [])])
def test_a_rival_to_tap_has_the_icon_of_the_move_or_none(visitor, monkeypatch, icon, pictures):
    monkeypatch.setattr(Look, "icon", icon)
    match, entries, _ = next(each for each in examples(20) if isinstance(each[2].moves[0], Look))
    seat = match.entries[entries].seat
    bots = ["" if each == seat else "random" for each in range(len(match.players))]
    page = visitor.upload(record_until(match, entries, bots))
    button = re.search(r'value="look at \w+"(.*?)</button>', page.text, re.DOTALL)[1]
    assert re.findall(r'#(\w+)"', button) == pictures


def test_a_game_that_waits_for_a_free_seat_says_so(visitor, site):
    path = visitor.submit("/arcs/new", seat=["me", "friend"]).url.path
    site.plant(path, opening("lead con2", "decline", "end", bots=["", ""]))
    assert "Blue is to move, and that seat is still free." in text_of(
        visitor.get(f"{path}?enter=1")
    )


def test_a_name_that_is_a_colour_is_not_used_in_sentences():
    assert player_names([Player("Blue"), Player("Ben")]) == ["Red", "Ben"]


def test_a_rivals_turn_is_shown_a_beat_at_a_time_or_skipped(visitor):
    match = finished()
    timeline = Timeline.of(match)
    ends = [n + 1 for n, entry in enumerate(match.entries) if str(entry).startswith("1: end")]
    start, now = next(
        (end, later)
        for end in ends
        for later in [
            next((n for n in range(end, timeline.now) if match.entries[n].seat == 0), end)
        ]
        if sum(isinstance(e, CardPlayed) for e in timeline.between(end, later)) == 2
    )
    path = visitor.upload(record_until(match, now, SOLO)).url.path
    page = first = visitor.get(path, params={"seen": start})
    shown = []
    while "data-then" in body(page):
        assert int(body(page)["data-pause"]) >= 1000
        assert not Controls(page).moves
        shown.append(page)
        page = visitor.get(body(page)["data-then"])
    assert len(shown) >= 3
    assert Controls(page).moves | lit(page)
    assert lit(follow(visitor, first, "skip")) == lit(page)
    back = visitor.get(path)
    assert "Since your last move" in text_of(back)
    assert body(follow(visitor, back, "replay"))["data-then"] == body(first)["data-then"]


def test_a_chapters_scoring_is_never_skipped_and_shows_its_arithmetic(visitor):
    match = finished()
    timeline = Timeline.of(match)
    ends = [
        n
        for n in range(1, timeline.now)
        if any(isinstance(e, ChapterEnded) and any(e.power) for e in timeline.between(n - 1, n))
    ]
    path = visitor.upload(match.record()).url.path
    page = visitor.get(path, params={"seen": ends[0] - 1, "skip": 1})
    assert re.search(r"Chapter \d is scored.*Power for (first|second) place", text_of(page))
    assert text_of(visitor.get(body(page)["data-address"])) == text_of(page)
    assert Controls(follow(visitor, page, "onward")).one("onward") != Controls(page).one("onward")


def test_a_finished_game_has_its_chart_and_can_be_stepped_through(visitor):
    match = finished()
    page = visitor.upload(match.record())
    assert f"wins with {max(match.result.scores)} Power" in text_of(page)
    assert f"{match.result.scores[0]}. " in Controls(page).one("power")["aria-label"]
    assert takujo.replay(visitor.get(f"{page.url.path}/record").text).result == match.result
    page = second = follow(visitor, follow(visitor, page, "chapter-2"), "go-4")
    assert "Chapter 2" in text_of(page)
    for id in ("go-3", "go-4", "go-1", "go-1"):
        page = follow(visitor, page, id)
        assert not Controls(page).moves
    assert int(page.url.params["at"]) <= int(second.url.params["at"])


def test_undo_takes_back_a_move_but_not_a_roll(visitor):
    page = visitor.upload(opening("lead agg2", "decline", "move 3g 3a", "battle 3a"))
    page = visitor.act(page, "undoing", undo=1)
    assert "You have 2 actions left" in text_of(page)
    page = visitor.act(visitor.act(page, move="battle 3a"), move="collect 1 skirmish")
    assert "have been revealed since" in notice_of(visitor.act(page, "undoing", undo=1))


def test_a_battle_shows_the_odds_of_the_position_on_the_board(visitor):
    page = visitor.upload(opening("lead agg2", "decline", "move 3g 3a", "battle 3a"))
    page = visitor.get(f"{body(page)['data-then']}&aim=trophies+-+attacker_lost&no_outrage=0")
    position = {"attacker": {"ships": "2f"}, "defender": {"ships": "3f", "cities": "1f"}}
    best = arcs.odds(arcs.Position.from_dict(position))[0]
    assert Controls(page).one("advised")["value"] == f"collect {best.pool}"
    aimed = visitor.get(page.url.copy_merge_params({"aim": "steal material"}))
    assert "raid" in Controls(aimed).one("advised")["value"]


def test_a_hint_outside_a_battle_is_a_legal_move_with_its_reason(visitor):
    page = follow(visitor, visitor.upload(opening("lead con2", "decline")), "hint")
    after = visitor.act(page, move=Controls(page).one("advised")["value"])
    assert (after.status_code, notice_of(after)) == (200, "")
    assert re.search(r'id="advised".*?<small>[^<]+\.</small>', page.text, re.DOTALL)


def test_conceding_ends_a_game_of_two_and_hands_a_seat_of_three_to_a_bot(visitor, site):
    assert "Red concedes, and Blue wins." in text_of(
        visitor.act(visitor.upload(opening()), concede=1)
    )
    match = arcs.new_match([Player(), Player(bot="random"), Player(bot="random")], seed=3)
    path = visitor.act(visitor.upload(match.record()), concede=1).url.path
    until(lambda: "\n1: " in site.record(path))
    assert takujo.replay(site.record(path)).players[0].bot == "normal"
    visitor.submit(f"{path}/delete")


def test_a_timeline_follows_its_match_through_undo():
    match, rng = arcs.new_match(3, seed=2), Random(2)
    for _ in range(120):
        match.play(eager_move(rng, match.moves()))
        Timeline.of(match)
        if match.can_undo() and rng.random() < 0.3:
            match.undo()
            match.play(eager_move(rng, match.moves()))
        timeline = Timeline.of(match)
        assert timeline.state_at(timeline.now) == match.state
        assert timeline.events_by(timeline.now) == len(match.events)
