"""The rows of events, held against the states that the same games go through."""

import json
import re
from collections import Counter
from random import Random

import pytest

from takujo import Match, arcs, event_rows, load, robo
from takujo.core.protocol import Event
from takujo.event_table.rows import COLUMNS, event_names, name_of
from tests.helpers import DATA, DOCS


def played(match):
    rng = Random(match.seed)
    while decision := match.decision():
        match.play(rng.choice(decision.moves), decision.seat)
    return match, list(event_rows(match))


@pytest.fixture(scope="module")
def games():
    return [played(arcs.new_match(n, leaders="all", lore=3, seed=n)) for n in (2, 3, 4)]


def named(rows, event):
    found = [row for row in rows if row["event"] == event]
    assert found
    return found


def test_every_event_has_a_row_of_plain_values(games):
    for match, rows in games:
        assert {row["step"] for row in rows} == set(range(1, len(match.events) + 2))
        assert {tuple(row) for row in rows} == {COLUMNS}
        kinds = {type(value) for row in rows for value in row.values()}
        assert kinds == {str, int, float, bool, type(None)}


def test_the_ambitions_add_up_to_the_result(games):
    for match, rows in games:
        power = Counter()
        for row in named(rows, "ambition_scored"):
            power[row["seat"]] += row["amount"]
        results = named(rows, "result")
        assert [row["score"] for row in results] == [power[row["seat"]] for row in results]
        assert tuple(row["win"] for row in results) == match.result.shares
        assert [row["leader"] for row in results] == [b.leader for b in match.view().boards]
        assert named(rows, "game_set_up")[0]["turn_order"] == 1


def test_a_rows_entry_leads_to_the_moment_that_it_tells_of(games):
    match, rows = games[1]
    cards, replayed = named(rows, "card_played"), Match(match.game, match.options, auto_deal=False)
    for row in cards:
        replayed.follow(match.entries[len(replayed.entries) : row["entry"]])
        view = replayed.view(None)
        assert (row["chapter"], row["turn"]) == (view.chapter, len(view.round.plays))
        assert (row["seat"] - 1, row["kind"]) == (view.turn.seat, view.round.plays[-1].manner)
    for chapter in {row["chapter"] for row in cards}:
        leads = [row["round"] for row in cards if (row["chapter"], row["turn"]) == (chapter, 1)]
        assert leads == list(range(1, len(leads) + 1))


def test_a_battles_rows_are_told_from_the_attackers_side(games):
    rows = games[2][1]
    for number, chosen in enumerate(named(rows, "battle_chosen"), start=1):
        battle = [row for row in rows if row["battle"] == number]
        assert (battle[0]["event"], battle[-1]["event"]) == ("battle_began", "battle_ended")
        for row in (battle[0], battle[-1], *(r for r in battle if r["event"] == "dice_rolled")):
            assert all(row[key] == chosen[key] for key in ("seat", "other_seat", "system"))


def test_a_lone_battle_says_who_lost_what_to_whom():
    sides = {"attacker": {"ships": "2f"}, "defender": {"ships": "1d"}}
    battle = arcs.new_battle(arcs.Position.from_dict(sides), auto_deal=False)
    battle.play("collect 1 skirmish")
    battle.enter("hit")
    rows = list(event_rows(battle))
    (lost,) = named(rows, "piece_destroyed")
    assert (lost["seat"], lost["other_seat"], lost["piece"], lost["win"]) == (2, 1, "ship", 0)
    assert json.loads(named(rows, "dice_rolled")[0]["details"]) == {"faces": ["skirmish:hit"]}
    assert named(rows, "battle_ended")[0]["kind"] == "attacker"


def test_an_unfinished_game_gives_the_same_rows_whatever_the_hands():
    def with_first_hand(cards):
        match = arcs.new_match(2, seed=1, auto_deal=False)
        while match.pending.seat is None:
            match.deal()
        match.enter(cards)
        return match

    one, other = (with_first_hand(f"c2 c3 c4 c5 c6 {last}") for last in ("m2", "m3"))
    assert list(event_rows(one)) == list(event_rows(other))
    assert list(event_rows(one, secrets=True)) != list(event_rows(other, secrets=True))


def test_robo_rescue_has_two_cards_a_turn_and_rounds_that_add_up():
    match, rows = played(robo.new_match(2, advanced=True, seed=1))
    plays = [row for row in rows if row["area"]]
    assert set(Counter((row["seat"], row["round"], row["turn"]) for row in plays).values()) == {2}
    scores = [
        (row["round"], row["amount"]) for row in named(rows, "lab_scored") if row["seat"] == 2
    ]
    assert scores == list(enumerate(match.view().seats[1].scores, start=1))
    assert {row["setup"] for row in rows} == {"advanced"}


def test_a_row_names_whoever_had_the_seat_then():
    match = load(DATA / "format-2/seat-changes.takujo")
    rows = list(event_rows(match))
    for row, change in zip(named(rows, "seat_changed"), match.seat_changes, strict=True):
        before = [r for r in rows if r["seat"] == row["seat"] and r["step"] < row["step"]][-1]
        assert (row["seat"] - 1, row["bot"] or "") == (change.seat, change.after.bot)
        assert (before["player"] or "", before["bot"] or "") == (
            change.before.name,
            change.before.bot,
        )


def test_the_docs_name_every_column_and_event_so_that_none_is_renamed_unawares():
    page = (DOCS / "events.md").read_text("utf-8")
    columns, events = page.split("## Columns")[1].split("## Events")
    firsts = (" ".join(re.findall(r"^\| (.*?) \|", part, re.M)) for part in (columns, events))
    in_columns, in_events = (re.findall(r"`(\w+)`", cells) for cells in firsts)
    assert tuple(in_columns) == COLUMNS
    others = re.findall(r"`(\w+)`", events.split("The other events")[1].split(":", 1)[1])
    assert {*in_events, *others} == built_in_events()


def built_in_events():
    """Other tests define events of their own."""
    kinds = [Event]
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = {name_of(kind) for kind in kinds if kind.__module__.startswith("takujo.")}
    return event_names() & {*ours, "result"}
