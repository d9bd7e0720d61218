"""The forms that start a game: the usual deck, what was typed, and a shared table's aids."""

import html
import re

import pytest

from takujo import robo
from takujo.hosting.store.decks import MOST_DECKS
from tests.web.serving import notice_of, text_of
from tests.web.shared.test_damaged_rows import execute


def deck(count=60):
    return f"color,head,count\nred,1,{count}".encode()


def upload(visitor, name="mine.csv", content=None, **fields):
    return visitor.submit("/robo/new", files={"deck_file": (name, content or deck())}, **fields)


def press_on_home(visitor, title):
    forms = re.findall("<form.*?</form>", visitor.get("/").text, re.DOTALL)
    form = next(form for form in forms if title in form)
    fields = re.findall(r'name="(\w+)" value="(.*?)"', form)
    action = re.search('action="(.*?)"', form)[1]
    page = visitor.post(action, data={key: html.unescape(value) for key, value in fields})
    return visitor.match(page)


def address_of(page):
    return html.unescape(re.search('data-address="(.*?)"', page.text)[1])


def filled_in(page):
    """Every control of the form as it stands, but for its tokens."""
    controls = re.findall("<(?:input|option) [^>]*>", page.text.partition('id="new-game"')[2])
    return [each for each in controls if not re.search('name="(nonce|_csrf_token)"', each)]


def settings_of(site, id):
    settings = site.tables._in_use[id.rpartition("/")[2]].settings
    return settings.hints, settings.odds


def test_an_uploaded_deck_becomes_the_usual_one_but_the_days_deal_stays_comparable(visitor):
    assert press_on_home(visitor, "Play solo").options.deck is None
    upload(visitor)
    assert "Play soloDeck: mine.csv" in text_of(visitor.get("/"))
    assert 'value="mine.csv" checked' in visitor.get("/robo/new").text
    assert press_on_home(visitor, "Play solo").options.deck == robo.read_deck(deck())
    assert press_on_home(visitor, "Deal of the day").options.deck is None
    assert 'value="mine.csv" checked' in visitor.get("/robo/new").text


def test_the_deck_last_chosen_is_the_usual_one_until_it_is_deleted(visitor):
    upload(visitor, "first.csv", deck(61))
    upload(visitor, "second.csv")
    visitor.start(deck="")
    assert press_on_home(visitor, "Play solo").options.deck is None
    visitor.start(deck="first.csv")
    assert len(press_on_home(visitor, "Play solo").options.deck.cards) == 61
    visitor.submit("/robo/new", forget="first.csv")
    assert press_on_home(visitor, "Play solo").options.deck is None


def test_a_browser_keeps_only_so_many_decks(visitor):
    for number in range(MOST_DECKS):
        upload(visitor, f"{number}.csv").raise_for_status()
    refused = upload(visitor, "more.csv")
    assert f"limit of {MOST_DECKS} decks" in notice_of(refused)
    assert 'value="more.csv"' not in refused.text
    assert upload(visitor, "0.csv").status_code == 200
    visitor.submit("/robo/new", forget="0.csv")
    assert 'value="more.csv" checked' in upload(visitor, "more.csv").text


def test_decks_kept_before_there_was_a_limit_still_open(site, visitor):
    upload(visitor)
    newest = "rowid = (SELECT max(rowid) FROM decks)"
    for number in range(MOST_DECKS + 5):
        execute(
            site, f"INSERT INTO decks SELECT owner, ?, deck, 0 FROM decks WHERE {newest}", number
        )
    assert visitor.get("/robo/new").text.count('name="forget"') == MOST_DECKS + 6
    assert visitor.match(visitor.start(deck="0")).options.deck == robo.read_deck(deck())


SEATS = {"seat": ["me", "random", "me"], "name": ["", "", "Ben & Co"]}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/robo/new", {"seed": "x", "advanced": 1, "deck": ""}),
        ("/robo/new", {"seed": "7", "deck": "", "files": {"deck_file": ("new.csv", deck(61))}}),
        ("/robo/new", {"seed": "7", "deck": "", "files": {"deck_file": ("bad.csv", b"?")}}),
        ("/arcs/new", {"seed": "x", "max_dice": 6, "setup": "frontiers", "odds": ["1", ""]}),
    ],
)
def test_a_form_comes_back_from_its_address_as_it_was(visitor, path, fields):
    upload(visitor)
    answer = visitor.submit(path, nonce="once", **SEATS, **fields)
    assert 'value="Ben &amp; Co"' in answer.text
    assert not re.search("nonce|csrf", address_of(answer))
    assert filled_in(visitor.get(address_of(answer))) == filled_in(answer)


@pytest.mark.parametrize("path", ["/robo/new", "/arcs/new"])
def test_a_shared_table_has_no_aid_unless_it_is_asked_for(visitor, path):
    form = visitor.get(path, params={"seat": ["me", "friend"]})
    assert 'name="hints"' in form.text
    assert not re.search('name="(hints|odds)"[^>]*checked', form.text)


@pytest.mark.parametrize(
    ("fields", "settings", "said"),
    [
        ({"odds": ""}, (False, False), "without hints · without battle odds"),
        ({"odds": ["1", ""]}, (False, True), "without hints · with battle odds"),
        ({"odds": "", "hints": 1}, (True, False), "with hints · without battle odds"),
        ({"hints": 1}, (True, True), "with hints · with battle odds"),
    ],
)
def test_odds_and_hints_are_two_settings(site, visitor, fields, settings, said):
    page = visitor.submit("/arcs/new", seat=["me", "friend"], **fields)
    assert settings_of(site, page.url.path) == settings
    assert said in text_of(page)


@pytest.mark.parametrize(
    ("given", "settings"),
    [({}, (False, False)), ({"hints": True}, (True, True)), ({"odds": True}, (False, True))],
)
def test_the_api_gives_odds_with_hints_unless_it_is_told_otherwise(site, visitor, given, settings):
    body = {"game": "arcs", "seats": ["person"] * 2} | given
    id = visitor.post("/api/tables", json=body).json()["table"]
    visitor.get(f"/api/tables/{id}")
    assert settings_of(site, id) == settings


@pytest.mark.parametrize(
    "fields",
    [{"seed": "x"}, {"seat": ["me"]}, {"setup": "nowhere"}, {"setup": "mix-up-3"}, {"seat": "x"}],
)
def test_an_error_on_the_form_shows_no_key_or_id(visitor, fields):
    notice = notice_of(visitor.submit("/arcs/new", **{"seat": ["me", "me"]} | fields))
    assert notice
    assert not re.search(r"(players|seed|setup):|mix-up", notice)


def test_the_seats_page_calls_bots_by_their_titles(visitor):
    page = visitor.start(seed="", seat=["me", "friend"])
    assert re.search('value="expert" *>expert bot<', page.text)
