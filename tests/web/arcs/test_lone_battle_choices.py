"""What the player chose in setting up a battle, and what they never said, last to its end."""

import html
import re
from itertools import product

import pytest
from litestar.datastructures import MultiDict

from takujo import arcs
from takujo.arcs.advisor.objective import read_objective
from takujo.arcs.lone.position_check import checked
from takujo.arcs.model.dice import Pool
from takujo.hosting.store.saved import Settings
from takujo.web.arcs.battle_plan import BattlePlan
from tests.arcs.helpers import position
from tests.web.serving import Visitor, notice_of, text_of

RAILGUN = {
    "attacker.ships.fresh": 3,
    "attacker.ships.damaged": 1,
    "defender.ships.fresh": 2,
    "defender.cards": "railgun-arrays",
}
CITY = {"attacker.ships.fresh": 4, "defender.ships.damaged": 1, "defender.cities.damaged": 1}
RELICS = {"planet": "relic"} | {f"attacker.resources.{slot}": "relic" for slot in range(3)}
THEFT = {
    "attacker.ships.fresh": 6,
    "defender.ships.fresh": 1,
    "defender.cities.fresh": 1,
    "defender.resources.0": "relic",
    "aim": "steal relic",
    "no_outrage": 1,
}


def set_up(visitor, fields):
    return visitor.get("/arcs/battle", params=fields)


def fight(visitor, pool, fields):
    return visitor.submit(f"/arcs/battle?pool={pool}", **fields)


def follow(visitor, page, words):
    address = re.search(rf'href="([^"]*)"[^>]*>{words}<', page.text)[1]
    return visitor.get(html.unescape(address))


def reloaded(visitor, page):
    return visitor.get(html.unescape(re.search('data-address="(.*?)"', page.text)[1]))


def steppers(page):
    return [int(count) for count in re.findall(r'name="with" value="(\d+)"', page.text)]


def form_of(page):
    """What a browser would send from the setup as it stands."""
    form = re.search(r'<form id="setup".*?</form>', page.text, re.DOTALL)[0]
    fields = MultiDict()
    for tag in re.findall("<input [^>]*>", form):
        if "checkbox" not in tag or "checked" in tag:
            fields.add(*re.search('name="(.*?)" value="(.*?)"', html.unescape(tag)).groups())
    for key, options in re.findall(r'<select [^>]*name="(.*?)"(.*?)</select>', form, re.DOTALL):
        chosen = re.search('value="([^"]*)" selected', options) or re.search(
            'value="(.*?)"', options
        )
        fields.add(key, html.unescape(chosen[1]))
    return fields


def changed(visitor, page, changes=(), untick=None):
    kept = [pair for pair in form_of(page).multi_items() if pair != untick]
    return set_up(visitor, [*dict(changes).items(), *(p for p in kept if p[0] not in changes)])


def avoids_outrage(page):
    return "1" in form_of(page).getall("no_outrage", [])


def preselected(page):
    return re.search('name="pool" value="([^"]*)" aria-pressed="true"', page.text)[1]


def aims(page):
    options = re.search('<select id="aim".*?</select>', page.text, re.DOTALL)[0]
    return dict(re.findall('<option value="(.*?)".*?>(.*?)<', html.unescape(options)))


def test_the_pool_outlasts_a_hit_before_the_dice_and_undo_and_reload(visitor):
    asked = fight(visitor, "1a2s", RAILGUN)
    page = visitor.act(asked, move="hit fresh ship")
    assert steppers(page) == steppers(visitor.get(page.url.path)) == [1, 2, 0]
    assert steppers(visitor.get(page.url, params={"hint": 1})) == [1, 2, 0]

    page = visitor.act(page, move="collect...", **{"with": [0, 3, 0]})
    page = visitor.act(page, "undoing", undo=1)
    assert steppers(page) == steppers(reloaded(visitor, page)) == [0, 3, 0]
    page = visitor.act(visitor.act(page, "undoing", undo=1), move="hit damaged ship")
    assert steppers(page) == [0, 3, 0]


def test_a_hit_that_would_cost_the_pool_a_die_says_so_before_and_after(visitor):
    page = fight(visitor, "2a2s", RAILGUN)
    assert re.findall("'([^']*)' would leave too few", text_of(page)) == ["Destroy a damaged ship"]
    page = visitor.act(page, move="hit damaged ship")
    assert (steppers(page), "at most 3 here" in text_of(page)) == ([2, 2, 0], True)


def test_steppers_that_were_moved_are_kept_in_the_address(visitor):
    page = fight(visitor, "none", CITY)
    moved = visitor.get(page.url, params={"with": ["", "３", "1"], "hint": 1})
    assert steppers(moved) == steppers(reloaded(visitor, moved)) == [0, 3, 1]


def test_with_no_pool_chosen_the_steppers_take_the_advisors(visitor):
    fleets = position("3f", "2f")
    page = visitor.upload(arcs.new_battle(fleets, auto_deal=False).record())
    assert Pool(*steppers(visitor.get(page.url, params={"hint": 1}))) == arcs.odds(fleets)[0].pool


def test_a_battle_with_no_dice_says_why_it_ended(visitor):
    page = visitor.act(fight(visitor, "none", CITY), move="collect...", **{"with": [0, 0, 0]})
    assert "chooses to roll no dice" in text_of(page)


@pytest.mark.parametrize("way", ["Attack again", "Back to the setup"])
def test_the_aim_comes_back_as_it_was_chosen_and_the_slots_stay_open(visitor, way):
    ended = visitor.act(fight(visitor, "1s", THEFT), entered="-")
    page = follow(visitor, ended, way)
    fields = form_of(page)
    assert (fields["aim"], fields["own"], avoids_outrage(page)) == ("steal relic", "", True)
    assert (fields["attacker.slots"], fields["defender.slots"]) == ("", "")
    assert (preselected(page) == "1 skirmish") is (way == "Back to the setup")


def test_a_second_attack_drops_only_the_loot_that_is_gone(visitor):
    page = visitor.act(fight(visitor, "2r", THEFT), entered="ikk ks")
    while hit := re.search('name="move" value="(hit .*?)"', page.text):
        page = visitor.act(page, move=hit[1])
    page = visitor.act(visitor.act(page, move="steal relic"), move="arrange")
    again = follow(visitor, page, "Attack again")
    fields = form_of(again)
    assert (fields["aim"], avoids_outrage(again)) == ("", True)
    assert fields.getall("unknown") == ["attacker.resources"]
    assert fields.getall("none") == ["defender.resources"]


def test_every_plan_survives_its_address_and_its_table():
    relic = checked(position(cities="1f", their_resources="relic"))
    offered = [*BattlePlan().aims(relic), "own"]
    for aim, no_outrage, pool in product(
        offered, (None, False, True), (None, Pool(), Pool(1, 0, 2))
    ):
        plan = BattlePlan(aim, "2*keys", no_outrage, pool)
        assert (
            BattlePlan.read(MultiDict(plan.fields()))
            == BattlePlan.of_table(plan.settings(relic))
            == plan
        )


@pytest.mark.parametrize(
    ("stored", "plan"),
    [
        ("trophies - attacker_lost", BattlePlan(no_outrage=False)),
        ("steal relic, cities_destroyed=0", BattlePlan("steal relic", no_outrage=True)),
        ("control=1", BattlePlan("control", no_outrage=False)),
        ("keys>=2, attacker_lost=0", BattlePlan("own", "keys>=2, attacker_lost=0")),
        ("2*keys", BattlePlan("own", "2*keys")),
    ],
)
def test_a_table_that_kept_only_its_objective_gets_its_aim_back(stored, plan):
    assert BattlePlan.of_table(Settings(objective=stored)) == plan
    assert plan.objective(checked(position())) == read_objective(stored)


def test_a_picked_pool_stays_until_the_aim_or_the_fleet_changes(visitor):
    picked = set_up(visitor, CITY | {"pool": "1 raid"})
    assert preselected(changed(visitor, picked, {"planet": "fuel"})) == "1 raid"
    broken = changed(visitor, picked, {"defender.cities.fresh": "x"})
    assert preselected(changed(visitor, broken, {"defender.cities.fresh": "1"})) == "1 raid"
    for change in ({"aim": "control"}, {"attacker.ships.fresh": "6"}):
        assert preselected(changed(visitor, picked, change)) != "1 raid"


def test_takujo_does_not_offer_to_roll_over_real_dice(visitor):
    page = fight(visitor, "4a4s", CITY | {"attacker.ships.fresh": 8})
    assert 'name="deal"' in page.text
    page = visitor.get(page.url, params={"face": ["skirmish:hit"] * 4})
    assert 'name="deal"' not in page.text
    assert "4 more dice to tap in" in text_of(page)


def test_undo_hands_real_dice_back_to_be_corrected(visitor):
    page = visitor.act(fight(visitor, "1a1s", CITY), entered="hi -")
    page = reloaded(visitor, visitor.act(page, "undoing", undo=1))
    faces = re.findall('name="drop" value="(.*?)"', page.text)
    assert faces == ["assault:hit+intercept", "skirmish:blank"]


def test_what_was_never_given_is_left_to_check_and_not_denied(visitor):
    page = visitor.act(fight(visitor, "2r", CITY | {"planet": "relic"}), entered="kb kb")
    tray = re.search('id="tray-end".*?</section>', page.text, re.DOTALL)[0]
    assert re.findall(r"Check the (Court|\w+)", tray) == ["attacker", "Court", "defender"]
    assert "has 2 keys left" in tray
    for told in (page, visitor.get(f"{page.url.path}/log")):
        assert not re.search("no Ransack|none to discard|Nothing more can be", text_of(told))
    assert re.search('href="[^"]*/record" download>.*?Download the record', tray)


def test_what_was_said_to_be_empty_is_taken_at_its_word(visitor):
    parts = [
        f"{side}.{kind}" for side in ("attacker", "defender") for kind in ("resources", "cards")
    ]
    page = fight(visitor, "2r", CITY | {"planet": "relic", "none": [*parts, "court"]})
    page = visitor.act(page, entered="kb kb")
    assert "Check " not in text_of(page)
    assert all(
        words in text_of(page) for words in ("no Ransack", "none to discard", "Nothing more")
    )
    assert len(form_of(follow(visitor, page, "Back to the setup")).getall("none")) == 5


@pytest.mark.parametrize("aim", ["", "wipe-out", "keys>=2"])
def test_outrage_starts_out_avoided_where_it_would_discard_something(visitor, aim):
    harmless = set_up(visitor, CITY | RELICS | {"aim": aim, "planet": "fuel"})
    costly = changed(visitor, harmless, {"planet": "relic"})
    assert (avoids_outrage(harmless), avoids_outrage(costly)) == (False, True)
    assert preselected(costly) != preselected(harmless)
    assert not avoids_outrage(changed(visitor, costly, {"planet": "fuel"}))


def test_a_player_who_accepts_outrage_is_told_its_cost_and_not_overruled(visitor):
    page = changed(visitor, set_up(visitor, CITY | RELICS), untick=("no_outrage", "1"))
    for later in (page, reloaded(visitor, page), changed(visitor, page, {"aim": "control"})):
        assert not avoids_outrage(later)
    row = re.search('aria-pressed="true".*?</button>', page.text, re.DOTALL)[0]
    assert re.search(r"Outrage [\d.]+%.*You would discard Relic ×3\.", row)


def test_the_advised_move_names_its_chance_of_outrage(visitor):
    page = fight(visitor, "none", CITY | RELICS | {"no_outrage": 0})
    said = text_of(visitor.get(page.url, params={"hint": 1}))
    assert re.search(r"Expected [\d.]+ · Outrage [\d.]+%.*You would discard Relic ×3", said)


def test_theft_is_on_offer_before_anything_is_entered_and_asks_for_the_slots(visitor):
    first = set_up(visitor, CITY)
    titles = set(aims(first).values())
    assert {"Steal any resource", "Steal Relic", "Get 1 key or more", "Get 4 keys or more"} < titles
    page = changed(visitor, first, {"aim": "steal any-resource"})
    assert "Goal: get 1 key or more" in text_of(page)
    assert page.text.index('name="defender.resources.0"') < page.text.index("<details")
    page = changed(visitor, page, {"defender.resources.3": "fuel"})
    assert "Goal: steal any resource" in text_of(page)
    assert [aim for aim in aims(page) if "steal" in aim] == ["steal any-resource", "steal fuel"]


def test_six_dice_in_all_is_a_box_and_another_stored_limit_is_kept(visitor):
    fleet = CITY | {"attacker.ships.fresh": 9}
    assert 'type="checkbox" name="max_dice" value="6" >' in set_up(visitor, fleet).text
    limits = [form_of(set_up(visitor, fleet | {"max_dice": n})).get("max_dice") for n in (18, 6, 4)]
    assert limits == [None, "6", "4"]


def test_empaths_vision_works_as_soon_as_it_is_ticked(visitor):
    first = set_up(visitor, CITY)
    assert "empath_declared" not in reloaded(visitor, changed(visitor, first)).url.params
    page = changed(visitor, first, {"attacker.cards": "empaths-vision"})
    assert reloaded(visitor, page).url.params["empath_declared"] == "true"
    page = changed(visitor, page, untick=("empath_declared", "true"))
    assert "empath_declared" not in form_of(page)


def test_a_side_is_offered_one_leader_but_a_position_with_two_still_opens(visitor):
    page = set_up(visitor, CITY)
    assert page.text.count('id="attacker-leader-') == 1
    assert not re.search('checkbox[^>]*value="(rebel|corsair|elder|agitator)"', page.text)
    both = set_up(visitor, CITY | {"attacker.cards": ["rebel", "corsair"]})
    assert form_of(both).getall("attacker.cards") == ["rebel", "corsair"]


def test_eight_ships_are_drawn_as_eight(visitor):
    page = fight(visitor, "1s", CITY | {"attacker.ships.fresh": 8})
    assert re.search("fleet attacking.*?</section>", page.text, re.DOTALL)[0].count("#ship") == 8


def test_a_hit_in_the_wrong_place_is_refused_in_words(visitor):
    page = visitor.act(fight(visitor, "1s", RAILGUN), move="hit fresh city")
    assert notice_of(page).endswith("one of: a fresh ship, a damaged ship.")


@pytest.mark.parametrize(
    "fields",
    [
        {"aim": "steal fuel", "defender.resources.0": "relic"},
        {"aim": "steal farseers"},
        {"aim": "keys>=9"},
        {"aim": "attacker_lost=0, keys>2"},
        {"aim": "2*keys - attacker_lost"},
        {"planet": "moon"},
        {"attacker.cards": "quartermaster", "other_starports": "99"},
        {"attacker.resources.0": "gold"},
        {"attacker.cards": "rebbel"},
        {"attacker.cards": "farseers", "defender.cards": "farseers"},
        {"attacker.slots": "5"},
        {"attacker.agents_owed": "3"},
        {"bystander_fresh": "x"},
        {"max_dice": "0"},
        {"supply": "gold"},
        {"court.0.card": "rebel"},
        {"court.0.card": "farseers", "court.0.agents.others": "99"},
        {"empath_declared": "7"},
    ],
    ids=str,
)
def test_a_japanese_page_shows_no_id_and_no_key(site, fields):
    with Visitor(site.address, "ja") as visitor:
        page = set_up(visitor, CITY | fields)
    shown = [
        *aims(page).values(),
        re.search('<section id="odds".*</form>\n+</main>', page.text, re.DOTALL)[0],
    ]
    words = re.sub(r"<[^>]*>|&\w+;|（[A-Z][^）]*）", "", " ".join(shown))
    assert re.findall("[A-Za-z_]{2,}", words) == []
    assert 'class="trouble"' in page.text or "aim" in fields


def test_the_rules_sheet_has_five_steps_and_in_japanese_begins_with_the_terms(site):
    with Visitor(site.address, "ja") as visitor:
        sheet = re.search('<dialog id="rules".*', set_up(visitor, CITY).text, re.DOTALL)[0]
    assert "評議会" in re.search("<p.*?</p>", sheet)[0]
    assert re.search('<ol class="numbered">.*?</ol>', sheet)[0].count("<li>") == 5
    assert "合計6個" in sheet


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"aim": "own", "own": "keys>=1," * 100}, "up to 500 characters"),
        ({"aim": "a" + "\u0301" * 600 + "\u0316" * 600}, "up to 500 characters"),
        ({"planet": "a" + "\u0301" * 600 + "\u0316" * 600}, "limit of 1000 characters"),
    ],
    ids=["own", "aim", "planet"],
)
def test_text_over_its_limit_is_refused_by_name(visitor, fields, limit):
    page = fight(visitor, "1s", CITY | fields)
    assert (page.status_code, limit in text_of(page)) == (422, True)


@pytest.mark.parametrize(
    ("cause", "field", "value"),
    [
        (("defender.cards", "keepers-trust"), "keeper_declared", "true"),
        (("defender.cards", "keepers-solidarity"), "keeper_declared", "true"),
        (("defender.cards", "ancient-holdings"), "defender.extra_slots.0", "relic"),
        (("attacker.cards", "ancient-holdings"), "attacker.extra_slots.0", "fuel"),
        (("attacker.cards", "quartermaster"), "attacker.controlled_starports", "2"),
        (("defender.cards", "quartermaster"), "other_starports", "1"),
    ],
)
def test_a_cards_own_field_comes_with_the_card(visitor, cause, field, value):
    first = set_up(visitor, CITY)
    assert form_of(first).get(field) in (None, "with-its-card")
    page = changed(visitor, first, dict([cause]))
    assert field in form_of(page)
    page = changed(visitor, page, {field: value})
    assert form_of(reloaded(visitor, page))[field] == value
    without = changed(visitor, page, untick=cause)
    assert 'class="trouble"' not in without.text


def test_a_city_in_a_gate_is_asked_for_its_types(visitor):
    page = set_up(visitor, CITY | {"planet": "gate", "no_outrage": 1})
    assert "This city has no type" in text_of(page)
    assert "counted as 10 losses" not in text_of(page)
    page = reloaded(visitor, changed(visitor, page, {"city_types": "fuel"}))
    assert "all Fuel resources and Guild cards would go" in text_of(page)
    assert 'class="trouble"' not in changed(visitor, page, {"planet": "relic"}).text


def test_the_order_of_two_repairs_is_asked_and_advised(visitor):
    fleets = {"attacker.ships.damaged": 2, "defender.ships.fresh": 1, "defender.ships.damaged": 1}
    fleets |= {"defender.starports.fresh": 1, "aim": "own", "own": "-defender_fresh"}
    cards = {"attacker.cards": "repair-drones", "defender.cards": "quartermaster"}
    page = visitor.act(fight(visitor, "1s", fleets | cards), entered="-")
    page = visitor.get(page.url, params={"hint": 1})
    assert 'value="resolve quartermaster"' in page.text
    assert re.search('id="advised"[^>]*value="resolve repair-drones"', page.text)
    assert "Nobody controls" in text_of(visitor.act(page, move="resolve repair-drones"))


def test_what_to_discard_is_advised_where_it_opens_the_way_to_the_loot(visitor):
    fields = THEFT | {"defender.cards": "keepers-trust", "keeper_declared": "true"}
    fields |= {
        "defender.resources.0": "",
        "defender.resources.1": "relic",
        "defender.resources.2": "fuel",
    }
    fields |= {
        "attacker.slots": 2,
        "attacker.resources.0": "relic",
        "attacker.resources.1": "weapon",
    }
    page = visitor.act(fight(visitor, "1r", fields), entered="ikk")
    page = visitor.get(visitor.act(page, move="steal fuel").url, params={"hint": 1})
    kept = re.search('id="advised"[^>]*value="arrange (.*?)"', page.text)[1]
    assert sorted(kept.split()) == ["fuel", "weapon"]


def test_the_end_prices_the_slot_of_ancient_holdings(visitor):
    fields = THEFT | {"attacker.cards": "ancient-holdings", "attacker.extra_slots.0": "fuel"}
    page = visitor.act(fight(visitor, "2r", fields), entered="ikk kb")
    page = visitor.act(visitor.act(page, move="steal relic"), move="arrange relic fuel")
    slots = re.findall(
        r'<span class="slot">.*?<small>(.*?)<.*?aria-label="(\d)', page.text, re.DOTALL
    )
    assert slots[:4] == [("Relic", "4"), ("Fuel", "3"), ("empty", "1"), ("empty", "1")]
