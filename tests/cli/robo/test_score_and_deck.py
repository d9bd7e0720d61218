import json
from pathlib import Path

import pytest

from takujo.robo import stand_in_deck
from takujo.robo.deck import Coloring
from takujo.robo.deck_file import write_cards, write_stand_in
from tests.helpers import DATA, assert_refused

POSITION = DATA / "format-1" / "robo-position.toml"


def test_score_gives_each_area_and_the_round(takujo):
    report = json.loads(takujo("robo", "score", POSITION, "--json").out)
    assert (report["areas"], report["round"]) == ({"w1": 14, "w2": 0, "s1": 12, "s2": 0}, 26)


def test_score_shows_its_arithmetic_for_cards_outside_the_deck_too(takujo):
    out = takujo("robo", "score", "--s1", "rH40, bH2", "--w1", "rE bE", "--face-down", "w1").out
    assert "base 42 (head 40+2), 2 cards +2" in out
    assert "face down" in out


def test_score_notices_a_lab_of_more_than_eight_cards(takujo):
    ran = takujo("robo", "score", POSITION, "--w2", "rH1 rB1 rA1")
    assert (ran.status, "has 9" in ran.err) == (0, True)
    report = json.loads(takujo("robo", "score", POSITION, "--w2", "rH1 rB1 rA1", "--json").out)
    assert report["notices"] == [ran.err.strip()]


def test_score_notices_an_empty_file(takujo):
    Path("lab.toml").touch()
    assert "has 0" in takujo("robo", "score", "lab.toml").err


@pytest.mark.parametrize(
    ("language", "rule"), [("en", "one card of each colour"), ("ja", "同じ色は1枚まで")]
)
def test_score_names_the_rule_that_an_area_breaks(takujo, language, rule):
    Path("lab.toml").write_text('s2 = ["rH3", "rH2A2"]')
    assert_refused(takujo("robo", "score", "lab.toml", "--lang", language), "lab.toml", "s2", rule)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_printed_stand_in_says_what_it_is_and_checks_clean(takujo, language):
    printed = takujo("robo", "deck", "--lang", language)
    assert "takujo robo deck" in printed.err
    Path("deck.csv").write_text(printed.out, "utf-8")
    report = json.loads(takujo("robo", "deck", "deck.csv", "--json").out)
    assert (report["cards"], report["notices"]) == (list(stand_in_deck().cards), [])


def test_a_deck_with_other_counts_and_colours_is_allowed_with_notices(takujo):
    Path("deck.csv").write_text(write_stand_in(False).replace("red", "pink") + "pink,workbench\n")
    ran = takujo("robo", "deck", "deck.csv")
    assert ran.status == 0
    assert "this deck has 52, 8 and 5" in ran.out
    assert "'pink' is written r" in ran.out


def test_a_deck_too_small_for_six_rounds_is_refused(takujo):
    Path("deck.csv").write_text("color,head,count\nred,3,50")
    for command in (["robo", "deck"], ["play", "robo", "--deck"]):
        assert_refused(takujo(*command, "deck.csv"), "deck.csv", "at least 51")


def test_a_deck_from_the_editor_keeps_its_colours_and_can_be_the_default(takujo, monkeypatch):
    coloring = Coloring(("Grape", "", "", ""), ("purple", "blue", "green", "white"))
    text = write_cards(stand_in_deck().cards, coloring, japanese=True)
    Path("deck.csv").write_text(text, encoding="utf-8-sig")
    report = json.loads(takujo("robo", "deck", "deck.csv", "--json").out)
    assert (report["colors"], report["shades"]["y"]) == ({"r": "Grape"}, "white")
    monkeypatch.setenv("TAKUJO_DECK", "deck.csv")
    assert "'Grape' is written r" in takujo("play", "robo", typed=["quit"]).err
    assert_refused(takujo("play", "robo", "--deck", "other.csv"), "other.csv")
