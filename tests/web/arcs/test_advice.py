"""The ranked moves at a table, their plans on the map, and a battle's advice."""

import re

import takujo
from takujo import arcs
from takujo.arcs.battle.collect import Collect
from takujo.arcs.battle.hits import Hit
from takujo.arcs.model.dice import Pool
from takujo.text.arcs import analysis as words
from takujo.text.arcs.reasons import reason
from takujo.text.words import label
from takujo.web.arcs.game import advice as table_advice
from takujo.web.arcs.game import map_layout, plans
from takujo.web.arcs.jobs import MOVES_SHOWN
from tests.helpers import DATA
from tests.web.arcs.tables import Controls, body, follow
from tests.web.arcs.test_secrets import record, sent_of_both
from tests.web.arcs.test_table import opening
from tests.web.serving import Visitor, notice_of, text_of

BATTLE = "lead agg2", "decline", "move 3g 3a", "battle 3a"


def advice_for(record):
    return arcs.advise(takujo.replay(record).view(0), most=MOVES_SHOWN)


def without_tokens(page):
    return re.sub(
        r'name="(_csrf_token|stamp)" value=".*?"|hand=\d-\w+|ranked-[\w-]+', "", page.text
    )


def pools_on(page):
    return [e["value"] for e in Controls(page).where(tag="button", name="pool")]


def test_expert_can_be_chosen_for_a_seat(visitor, site):
    assert Controls(visitor.get("/arcs/new")).where(tag="option", value="expert")
    page = visitor.submit("/arcs/new", seat=["me", "expert"], seed=1)
    assert takujo.replay(site.record(page.url.path)).players[1].bot == "expert"


def test_a_tap_shows_another_moves_plan_which_a_reload_keeps_and_a_second_tap_plays(visitor, site):
    game = opening("lead con2", "decline")
    advice, page = advice_for(game), follow(visitor, visitor.upload(game), "hint")
    for each in advice.moves:
        assert f"{words.chance(each.win)}{label(each.move)}{reason(each)}" in text_of(page)
    assert bool(Controls(page).one("too-close")) == advice.is_too_close
    place, chosen = next((n, m) for n, m in enumerate(advice.moves) if n and "build" in str(m.move))
    page = visitor.get(body(follow(visitor, page, f"plan-{place + 1}"))["data-address"])
    assert Controls(page).one("advised")["value"] == str(chosen.move)
    assert all(step in text_of(page) for step in words.steps(chosen.plan))
    outline = map_layout.sectors(takujo.replay(game).state.setup.clusters)[chosen.move.system]
    assert f'<polygon points="{outline.points}"/>' in page.text.partition('class="plan"')[2]
    closed = Controls(follow(visitor, page, "close-ranking"))
    assert (closed.one("ranking"), bool(closed.one("hint"))) == (None, True)

    page = visitor.act(page, move=str(chosen.move))
    assert f"1: {chosen.move}" in site.record(page.url.path)
    assert Controls(visitor.get(body(page)["data-then"])).one("advised")


def test_a_plan_numbers_what_has_a_place_and_draws_an_arrow_for_each_move():
    match = takujo.replay(opening("lead con2", "decline", "build ship 4c", "build city 5c"))
    line = [entry.action for entry in match.entries[-4:]]
    flight = takujo.replay(opening("lead mob2", "decline", "move 3g 3a", "influence farseers"))
    line += [line[2], *(entry.action for entry in flight.entries[-2:])]
    places = plans.places(line, match.view(0))
    assert [place.number for place in places] == [0, 0, 1, 2, 3, 4, 5]
    assert (places[5].systems, plans.court_numbers(places, line[6].card)) == (("3g", "3a"), "5")
    marks = plans.marks(places, map_layout.sectors(match.state.setup.clusters))
    assert [(m.numbers, bool(m.arrow)) for m in marks] == [
        ("1·3", False),
        ("2", False),
        ("4", True),
    ]


def test_pools_are_ranked_by_the_chance_to_win_until_an_aim_is_chosen(visitor):
    game = opening(*BATTLE)
    wins, page = advice_for(game).wins, visitor.get(body(visitor.upload(game))["data-then"])
    page = follow(visitor, page, "all-pools")
    assert pools_on(page) == [str(move.pool) for move in wins]
    assert Controls(page).one("advised")["value"] == str(next(iter(wins)))
    assert f"To win {words.chance(wins[Collect(Pool(0, 2, 0))])} Outrage 0%" in text_of(page)
    aimed = visitor.get(f"{body(page)['data-address']}&aim=keys>=2&no_outrage=0&hint=1")
    assert Controls(aimed).one("advised")["value"] == "collect 2 raid"
    assert "To win" in text_of(aimed)


def test_hits_are_ranked_with_the_exact_odds_beside_them(visitor):
    match = takujo.replay((DATA / "records/costly-outrage.takujo").read_text())
    match.auto_deal = False
    match.play("collect 4 skirmish")
    match.enter(" ".join(["skirmish:hit"] * 4))
    best = advice_for(match.record()).moves[0].move
    page = visitor.get(body(visitor.upload(match.record()))["data-then"])
    assert isinstance(best, Hit)
    assert [Controls(page).one(id)["value"] for id in ("advised", "play-1")] == [str(best)] * 2
    assert text_of(page).count("Play it Outrage 0%") == len(match.moves()) == 2
    page = visitor.act(page, moves=Controls(page).one("advised-hits")["value"])
    assert (notice_of(page), "Deal a hit" in text_of(page)) == ("", False)


def test_a_table_without_hints_has_odds_but_no_chance_to_win(visitor, site):
    path = visitor.submit("/arcs/new", seat=["me", "friend"], odds="1").url.path
    site.plant(path, opening(*BATTLE, bots=["", ""]))
    page = visitor.get(f"{path}?hint=1&advised=1")
    assert pools_on(page)
    assert "to win" not in text_of(page).partition("Reading the map")[0].lower()


def test_advice_at_a_shared_table_tells_nobody_of_a_hand_that_is_not_theirs(site, visitor):
    path = visitor.submit("/arcs/new", seat=["me", "friend"], hints="1").url.path
    with Visitor(site.address) as blue, Visitor(site.address) as watcher:
        blue.submit(f"{path}/seats", name="")

        def sent():
            # A planted game has the same revision, and would be given the other one's advice.
            table_advice._jobs.clear()
            addresses = (f"{path}?hint=1&advised=1", f"{path}/review", f"{path}/review?wait=1")
            return [[without_tokens(v.get(a)) for a in addresses] for v in (visitor, watcher, blue)]

        one, other = sent_of_both(site, path, sent)
    assert one[:2] == other[:2]
    assert ['id="ranking"' in pages[0] for pages in one] == [True, False, False]
    assert all("waits until the game is over" in page for pages in one for page in pages[1:])


def test_who_is_winning_is_a_page_that_leads_back_to_the_same_decision(visitor):
    game = opening("lead con2", "decline")
    table = visitor.upload(game)
    page = visitor.get(body(follow(visitor, table, "who-is-winning"))["data-address"])
    wins = arcs.chances(takujo.replay(game).view(None))
    assert re.findall(r"<td>(\d+%)</td>", page.text) == [*map(words.chance, wins)]
    assert body(follow(visitor, page, "onward"))["data-address"] == body(table)["data-address"]


def test_who_is_winning_tells_nothing_of_a_hand_and_needs_hints(site, visitor):
    path = visitor.submit("/arcs/new", seat=["me", "friend"], hints="1").url.path
    one, other = sent_of_both(site, path, lambda: text_of(visitor.get(f"{path}?chances=1")))
    assert one == other
    assert "Chance to win" in one
    without_hints = visitor.submit("/arcs/new", seat=["me", "friend"]).url.path
    site.plant(without_hints, opening(bots=["", ""]))
    refusal = visitor.get(f"{without_hints}?chances=1")
    assert (refusal.status_code, Controls(refusal).one("chances")) == (403, None)
    assert not Controls(refusal).one("who-is-winning")


def test_at_one_screen_advice_goes_with_the_hand(visitor):
    covered = visitor.upload(record("one"))
    page = follow(visitor, follow(visitor, covered, "uncover"), "hint")
    assert Controls(page).one("advised")
    again = visitor.get(f"{body(page)['data-address']}&hint=1")
    assert not re.search(r'id="ranking"|Administration \d|Construction [345]', again.text)


def test_a_battle_with_covered_hands_is_advised_without_them(visitor):
    game, pages = opening(*BATTLE, bots=["", ""]), []
    for hand in ("construction-3 construction-4", "administration-6 aggression-6"):
        dealt = game.replace("construction-3 construction-4", hand)
        assert set(hand.split()) <= set(map(str, takujo.replay(dealt).view(0).hand))
        page = visitor.get(body(visitor.upload(dealt))["data-then"])
        pages.append(text_of(page))
    assert pages[0] == pages[1]
    assert "Your hand is covered" in pages[0]
