import html
import re
from datetime import date

import pytest

import takujo
from takujo.web.robo import tips
from tests.helpers import DATA
from tests.robo.helpers import play_first_moves
from tests.web.serving import Visitor, notice_of, text_of, until

SOLO = (DATA / "format-1/solo.takujo").read_text()
OWN_DECK = "色;頭;枚数\n紫;３;30\n青;4;30\n".encode("cp932")


def link_in(page, start):
    return html.unescape(re.search(f'href="({start}[^"]*)"', page.text)[1])


def test_each_area_is_lit_for_exactly_the_legal_moves_with_its_gain(visitor):
    page = visitor.act(visitor.start(), move="place gH5 w1")
    lit = re.findall(r'value="([^"]*)"\s*class="target[^"]* lit.*?"gain">(.*?)<', page.text, re.S)
    assert {move for move, _gain in lit} == set(map(str, visitor.match(page).moves()))
    assert dict(lit)["place rA5 w1"] == "+12"


def test_an_unlit_area_names_the_rule_and_changes_nothing(visitor):
    page = visitor.act(visitor.start(), move="place gH5 s1")
    refused = visitor.act(page, move="place rA5 s1")
    assert notice_of(refused).startswith("red: arm 5 cannot go in Storage 1: all the cards")
    assert (refused.status_code, visitor.match(page).move_number(0)) == (422, 1)


def test_a_repeated_move_is_refused_and_changes_nothing(visitor):
    page = visitor.start()
    visitor.act(page, move="place gH5 s1")
    for move in ("place gH5 s1", "place rA5 w1"):
        again = visitor.act(page, move=move)
        assert (again.status_code, "already moved on" in notice_of(again)) == (409, True)
    assert visitor.match(page).move_number(0) == 1


def test_a_move_meant_for_a_position_that_was_undone_is_stale(visitor):
    old = visitor.act(visitor.start(), move="place gH5 s1")
    visitor.act(visitor.act(old, "undoing", undo=1), move="place gH5 w1")
    assert visitor.act(old, move="place rA5 w1").status_code == 409


def test_undo_stops_at_a_revealed_card(visitor):
    page = visitor.play(visitor.start(), 2)
    assert "have been revealed" in notice_of(visitor.act(page, "undoing", undo=1))


def test_a_round_ends_with_its_arithmetic_even_after_a_reload(visitor):
    page = visitor.play(visitor.start(), 10)
    (score,) = visitor.match(page).view().own.scores
    for shown in (page, visitor.get(page.url), visitor.get(page.url.path)):
        assert f"{score} points" in text_of(shown)
        assert "On to round 2" in text_of(shown)
    assert "Round 2 of 6" in text_of(visitor.get(link_in(page, "/tables/[^?]*\\?round")))


def test_a_hint_gives_the_coachs_values(visitor):
    page = visitor.play(visitor.start(), 6)
    best = takujo.robo.advise(visitor.match(page).view())[0]
    hinted = visitor.get(link_in(page, "/tables/[^?]*\\?round=1&amp;hint"))
    assert re.search(rf'"worth best">.*?{best.value:.2f}<', hinted.text)


def test_people_at_one_screen_take_turns_and_bots_keep_up(visitor):
    page = visitor.start(seat=["me", "expert", "me", "random"], name=["Aki", "", "Ben", ""])
    assert "Pass the screen to Aki." in text_of(page)
    page = visitor.play(page, 2)
    assert "Pass the screen to Ben." in text_of(page)
    page = visitor.play(page, 18)
    until(lambda: visitor.match(page).view().round == 2)
    assert "victory point" in text_of(visitor.get(page.url))


def test_nobody_moves_for_a_bot(visitor):
    page = visitor.start(seat=["me", "greedy"])
    assert "not this player's move" in notice_of(visitor.act(page, seat=1, move="draw"))


def test_the_stream_tells_of_a_move_made_elsewhere(visitor):
    page = visitor.start()
    with visitor.stream("GET", f"{page.url.path}/events") as stream:
        revisions = (line for line in stream.iter_lines() if line.startswith("data:"))
        assert next(revisions) == "data: 0"
        visitor.play(page)
        assert next(revisions) == "data: 1"


def test_only_a_first_game_teaches_unless_tips_are_asked_for(visitor):
    assert tips.PLAYING in text_of(visitor.start())
    visitor.upload(SOLO)
    second = visitor.start(seed=2)
    assert tips.PLAYING not in text_of(second)
    asked = visitor.submit("/preferences", tips="on", back=second.url.path)
    assert tips.PLAYING in text_of(asked)


def test_each_rule_is_taught_once_where_it_first_matters():
    match, taught = takujo.robo.new_match(seed=3, advanced=True), []
    while not match.result:
        taught += [(tip, match.view().own.turn) for tip in tips.tips_now(match, 0)]
        match.play(match.moves()[-1])
    rules = [tip for tip, _turn in taught if tip not in (tips.CLOSED, tips.TOOL)]
    assert len(rules) == len(set(rules)) == 8
    assert tips.TOOL in dict(taught)
    assert dict(taught)[tips.DISPLAY] == dict(taught)[tips.CLOSED] == 3


@pytest.mark.slow
def test_a_finished_game_has_its_rating_review_and_place_among_the_scores(visitor):
    page = visitor.upload(SOLO)
    review = takujo.robo.review(takujo.replay(SOLO))
    reviewed = visitor.get(page.url, params={"review": 1})
    assert "124 Pretty good" in text_of(page)
    assert reviewed.text.count('class="mistake"') == len(review.mistakes) > 3
    assert f"{review.total.luck:+.1f}" in text_of(reviewed)
    visitor.upload(SOLO)
    assert "Games: 1. Best: 124." in text_of(visitor.get("/"))


def test_a_finished_game_with_rivals_names_its_winner(visitor):
    match = play_first_moves(takujo.robo.new_match(["Aki", "Ben"], seed=1))
    winner = match.players[match.result.winners[0]].name
    assert f"{winner} won the game" in text_of(visitor.upload(match.record()))
    assert f"Won by {winner}" in text_of(visitor.get("/games"))


@pytest.mark.parametrize("name", [path.name for path in DATA.glob("format-1/*.takujo")])
def test_the_terminals_records_open_and_download_unchanged(visitor, name):
    page = visitor.upload((DATA / "format-1" / name).read_bytes())
    assert page.status_code == visitor.get(f"{page.url.path}/log").status_code == 200
    assert (
        visitor.get(f"{page.url.path}/record").text
        == takujo.load(DATA / "format-1" / name).record()
    )


def test_a_record_that_waits_for_real_cards_can_be_dealt(visitor):
    match = takujo.Match(takujo.robo.GAME, takujo.robo.Options(), auto_deal=False)
    page = visitor.act(visitor.upload(match.record()), deal=1)
    assert len(visitor.match(page).view().own.display) == 1


def test_a_bad_record_names_its_line(visitor):
    assert "game.takujo, line 30" in notice_of(visitor.upload("\n".join(SOLO.splitlines()[:30])))
    unknown = takujo.robo.new_match(["", takujo.core.record.Player(bot="deep")]).record()
    assert "'deep' is not a bot" in notice_of(visitor.upload(unknown))


def test_an_uploaded_deck_is_kept_played_and_carried_by_the_deals_link(site, visitor):
    form = visitor.submit("/robo/new", files={"deck_file": ("mine.csv", OWN_DECK)}, name="Aki")
    assert "The colour '紫' is drawn in red." in text_of(form)
    assert 'value="mine.csv" checked' in form.text
    assert 'value="Aki"' in form.text
    page = visitor.start(deck="mine.csv", advanced=1, seed="")
    with Visitor(site.address) as friend:
        deal = friend.get(link_in(page, f"{site.address}/robo/deal"))
        fields = re.findall(r'name="(seed|advanced|cards)" value="(.*?)"', deal.text)
        theirs = friend.match(friend.submit("/robo/new", **dict(fields)))
    assert theirs.record() == visitor.match(page).record()
    visitor.submit("/robo/new", forget="mine.csv")
    assert "no deck called 'mine.csv'" in notice_of(visitor.start(deck="mine.csv"))


def test_the_stand_in_that_is_downloaded_can_be_uploaded(site):
    with Visitor(site.address, "ja") as visitor:
        content = visitor.get("/robo/deck.csv").content
    assert takujo.robo.read_deck(content).cards == takujo.robo.stand_in_deck().cards


def test_the_expert_is_refused_a_deck_that_the_coach_cannot_take(visitor):
    cards = ".".join(f"{'rbgy'[n % 4]}H{n // 4 + 1}" for n in range(200))
    assert "too varied" in notice_of(visitor.start(seat=["me", "expert"], cards=cards))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seed": "12x"}, "must be a whole number"),
        ({"seat": ["me", "me"], "name": ["Aki", "Aki"]}, "Two players are called"),
        ({"seat": ["greedy"], "name": ["Aki"]}, "at least one seat"),
        ({"files": {"deck_file": ("d.csv", b"color,head\nred,x\n")}}, "d.csv, line 2"),
    ],
)
def test_the_form_keeps_what_was_typed_and_says_what_is_wrong(visitor, fields, message):
    page = visitor.start(**{"name": "Aki", "advanced": 1, "seed": "７"} | fields)
    assert message in notice_of(page)
    assert 'value="Aki"' in page.text
    assert f'value="{fields.get("seed", "７")}"' in page.text
    assert 'name="advanced" value="1" checked' in page.text


def test_a_double_tap_and_the_deal_of_the_day_find_the_same_game(visitor):
    assert visitor.start(seed="", nonce="a").url == visitor.start(seed="", nonce="a").url
    assert visitor.start(seed="", nonce="a").url != visitor.start(seed="", nonce="b").url
    today = visitor.play(visitor.start(seed=f"{date.today():%Y%m%d}"))
    assert visitor.submit("/robo/daily").url.path == today.url.path


def test_a_game_is_listed_until_it_is_deleted(visitor):
    path = visitor.start().url.path
    assert path in visitor.get("/").text
    assert path not in visitor.submit(f"{path}/delete").text
    assert visitor.get(path).status_code == 404


def test_a_card_that_fits_nowhere_says_what_each_area_has_against_it(visitor):
    match = takujo.robo.new_match(seed=3, advanced=True)
    while not str(match.moves()[-1]).startswith("scrap"):
        match.play(match.moves()[-1])
    why = re.search('class="misfit.*?</details>', visitor.upload(match.record()).text, re.DOTALL)[0]
    assert "fits nowhere" in why
    assert why.count("<p>") == 4


def test_a_rounds_page_offers_undo_only_for_that_round(visitor):
    page = visitor.start(seed=2)
    page = visitor.play(page, 11)
    assert 'id="undo"' in page.text
    assert 'id="undo"' not in visitor.get(page.url.path, params={"scored": 1}).text


def test_opening_ones_own_record_finds_its_game(visitor):
    page = visitor.play(visitor.start())
    assert visitor.upload(visitor.match(page).record()).url.path == page.url.path


def test_a_deck_never_replaces_another_of_the_same_name(visitor):
    for content in (OWN_DECK, b"color,head,count\nred,1,60", OWN_DECK):
        form = visitor.submit("/robo/new", files={"deck_file": ("deck.csv", content)})
    assert re.findall('name="deck" value="(.+?)"', form.text.replace('value=""', "")) == [
        "deck.csv (2)",
        "deck.csv",
    ]
