"""Entering a deck by taps, keeping it, and changing it again."""

import html
import re
import sqlite3
from contextlib import closing
from itertools import count
from urllib.parse import urlencode

import pytest

from takujo import robo
from tests.web.reading import Reading, is_amiss
from tests.web.serving import Visitor, notice_of, text_of

DECK = robo.stand_in_deck().cards
NUMBERS = count(1)


def keys(card, **more):
    card = robo.Card(card)
    icons = {str(part): value for part, value in card.values.items()} or {"tool": card[1]}
    return {"color": card.color, **icons, **more}


def numbered(*taps, sender="a"):
    return [urlencode({"sender": sender, "number": next(NUMBERS), **tap}) for tap in taps]


def tap(visitor, *taps, step="cards", deck=""):
    return visitor.submit(f"/robo/decks/{step}?deck={deck}", tap=numbered(*taps))


def keep(visitor, name, deck=""):
    return visitor.submit(f"/robo/decks/keep?deck={deck}", name=name)


def entered(page):
    return re.findall('name="chosen" value="(.*?)"', page.text)[::-1]


def downloaded(visitor, name):
    return robo.read_deck(visitor.get("/robo/deck.csv", params={"deck": name}).content)


@pytest.fixture
def owner(visitor):
    """Has kept the deck Mine, whose red is a purple called <Grape>, with one card of its own."""
    colors = {"shade-r": "purple"}, {"name-r": "<Grape>"}
    tap(visitor, *colors, *map(keys, ("rH9", *DECK[1:])))
    assert keep(visitor, "Mine").url.path == "/robo/decks"
    return visitor


def test_a_tap_that_is_sent_again_counts_once_and_each_tab_counts(visitor):
    first, second = numbered(keys("rH3"), keys("rH3"))
    other_tab = urlencode({"sender": "b", "number": 1, **keys("bE")})
    for taps in ([first], [first, second], [other_tab], [first, second, other_tab]):
        visitor.submit("/robo/decks/cards", tap=taps)
    assert entered(visitor.get("/robo/decks/cards")) == ["rH3", "rH3", "bE"]
    assert "Go on: 3 of 64 cards" in text_of(visitor.get("/robo/decks"))


def test_a_card_is_changed_in_its_place_and_every_change_can_be_undone(visitor):
    tap(visitor, *map(keys, ("rH3", "bB2", "gE")))
    states = [["rH3", "bB2", "gE"]]
    for change, cards in (
        (keys("rH4T1", chosen="rH3"), ["rH4T1", "bB2", "gE"]),
        ({"color": "y", "chosen": "bB2"}, ["rH4T1", "yB2", "gE"]),
        ({"do": "remove", "chosen": "yB2"}, ["rH4T1", "gE"]),
    ):
        assert entered(tap(visitor, change)) == cards
        states.append(cards)
    assert entered(tap(visitor, {"do": "remove", "chosen": "yB2"})) == states.pop()
    while states:
        assert entered(tap(visitor, {"do": "undo"})) == states.pop()


def test_the_running_check(visitor):
    page = tap(visitor, {"do": "tools"}, {"do": "tools"}, keys("rW"), keys("rH1"))
    check = "Parts 1 / 52 Engineers complete 8 / 8 Workbenches too many 5 / 4"
    assert check in text_of(page)
    assert "at least 51 cards, and this deck has 14" in notice_of(keep(visitor, "Mine"))


@pytest.mark.parametrize(
    "bad",
    [
        {"color": "r"},
        {"color": "x", "head": 1},
        {"color": "r", "head": 100},
        {"color": "r", "head": 1, "tool": "E"},
        {"do": "remove", "chosen": "<b>"},
        {"shade-r": "mauve"},
        {},
    ],
)
def test_a_bad_tap_is_refused_and_stops_no_other(visitor, bad):
    page = tap(visitor, keys("rH3"), bad, keys("bE"))
    assert notice_of(page)
    assert entered(page) == ["rH3", "bE"]


def test_colours_swap_shades_and_two_of_one_name_cannot_be_kept(visitor):
    page = tap(visitor, {"shade-r": "blue"}, {"name-g": "青"}, *map(keys, DECK), step="colors")
    picked = re.findall(r'value="(\w+)" aria-pressed="true"', page.text)
    assert picked == ["blue", "red", "green", "yellow"]
    assert "Two colours are called" in text_of(page)
    assert "Two colours are called" in notice_of(keep(visitor, "Mine"))


def test_a_kept_deck_is_the_default_and_is_drawn_in_its_colours(owner):
    deck = downloaded(owner, "Mine")
    assert sorted(deck.cards) == sorted(["rH9", *DECK[1:]])
    assert 'value="Mine" checked' in owner.get("/robo/new").text
    game = owner.start(deck="Mine")
    assert owner.match(game).options.deck == deck
    hint = "/robo/pad?w1=rH9.rB4&s1=bH5.gH5&w2=yH4.yB5&hand=gE.bE&display=rW.bW.gW&advise=1"
    pad = owner.get(hint)
    assert "pad-best" in pad.text
    for page in (game, pad, owner.get(f"{game.url.path}/log"), owner.get("/")):
        assert "shade-purple" in page.text
        assert "shade-red" not in page.text
        assert "<Grape>" not in page.text
        assert "&lt;Grape&gt;: " in page.text


def test_a_link_to_a_deal_carries_the_colours(owner, site):
    deal = re.search(r'(/robo/deal\?.*?)"', owner.start(deck="Mine").text)[1]
    with Visitor(site.address) as friend:
        cards = re.search('name="cards" value="(.*?)"', friend.get(html.unescape(deal)).text)[1]
        game = friend.start(cards=html.unescape(cards))
        assert friend.match(game).options.deck == downloaded(owner, "Mine")


def test_editing_changes_the_deck_only_when_it_is_kept_and_spares_a_new_one(owner):
    tap(owner, keys("gH1"))
    tap(owner, keys("rH8", chosen="rH9"), deck="Mine")
    assert "rH9" in downloaded(owner, "Mine").cards
    assert "not kept yet" in text_of(owner.get("/robo/decks"))
    for _double_tap in range(2):
        page = keep(owner, "Ours", deck="Mine")
        assert (page.url.path, "Mine" in text_of(page)) == ("/robo/decks", False)
    assert "rH8" in downloaded(owner, "Ours").cards
    assert entered(owner.get("/robo/decks/cards")) == ["gH1"]


def test_another_decks_name_is_refused_and_a_draft_goes_with_its_deck(owner):
    tap(owner, *map(keys, DECK))
    assert "already has a deck called 'Mine'" in notice_of(keep(owner, "Mine"))
    tap(owner, keys("gH1"), deck="Mine")
    owner.submit("/robo/decks", forget="Mine")
    assert "not kept yet" not in text_of(keep(owner, "Mine"))
    assert sorted(entered(owner.get("/robo/decks/cards?deck=Mine"))) == sorted(DECK)


def test_a_draft_can_be_discarded_and_a_damaged_one_starts_again(owner, site):
    tap(owner, keys("gH1"))
    owner.submit("/robo/decks", discard="")
    assert entered(owner.get("/robo/decks/cards")) == []
    tap(owner, keys("gH77"), deck="Mine")
    with closing(sqlite3.connect(site.database)) as database, database:
        database.execute("UPDATE deck_drafts SET draft = x'ff00' WHERE instr(draft, 'gH77')")
    assert len(entered(tap(owner, keys("gH1"), deck="Mine"))) == len(DECK) + 1


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_page_is_in_the_readers_words(site, language):
    with Visitor(site.address, language) as reader:
        pages = [tap(reader, {"color": "r"}), tap(reader, {"shade-g": "sky"}, *map(keys, DECK))]
        pages += [reader.get(f"/robo/decks{step}") for step in ("", "/colors", "/keep")]
        pages.append(keep(reader, ""))
    assert [p for page in pages for p in Reading(page).phrases if is_amiss(p, language)] == []
