"""Small positions in which a bot uses a power, declines a harmful one, or allows for a Rival's."""

import pytest

from takujo.arcs.bots.evaluation.abilities import Abilities, Prize, abilities_of
from takujo.arcs.bots.evaluation.evaluator import Evaluator
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.bots.search import turn_planner
from takujo.arcs.bots.search.battle_value import battle_gain
from takujo.arcs.model.board import Trophy
from takujo.arcs.model.components import Ambition, Piece, Resource
from takujo.text.arcs.reasons import reason
from tests.arcs.bots.scenes import BLUE, RED, Scene


def leading(card, cards, declared="", chapter=2):
    """Red has these leader and lore cards, and leads. Blue's pieces are out of the way."""
    scene = Scene(f"{card} mob2", theirs="con3 con4", declared=declared, chapter=chapter)
    return scene.draft(RED, cards).put(BLUE, "6b", 2, starports=1).court("secret-order", blue=6)


def following(cards, declared=""):
    """Blue is to lead, and Red holds an Aggression card and an Administration card."""
    scene = Scene("agg2 adm2", theirs="con3 agg6", declared=declared, initiative=BLUE)
    return scene.draft(RED, cards).put(BLUE, "6b", 2, starports=1)


def said(scene):
    verdict = scene.verdict()
    return str(verdict.move), reason(verdict)


def worth_of_a_battle(own="", theirs="", declared="warlord", relics=""):
    scene = leading("agg4", own, declared).draft(BLUE, theirs).put(RED, "3a", 4).put(BLUE, "3g", 3)
    scene.put(BLUE, "3a", 1, starports=1).state.add_pieces("3a", BLUE, Piece.SHIP, 0, 4)
    state = scene.give(RED, relics).give(BLUE, relics).play("lead agg4", "decline").state
    return battle_gain(Evaluator(state, RED, WEIGHTS), state, "3a", BLUE)


# Using a power


def test_it_summons_a_ship_where_it_has_no_starport():
    scene = leading("con6", "tool-priests").put(RED, "2a", 2, cities=1)
    assert said(scene.play("lead con6", "decline")) == ("summon 2a", "It adds to the fleet.")


def test_it_taxes_an_empty_slot_for_the_ambition():
    scene = leading("adm6", "anarchist", "empath").put(RED, "2a", 1).put(RED, "3b", 1)
    assert scene.play("lead adm6", "decline").move() == "levy 2a"


def test_it_builds_a_city_in_a_gate():
    scene = leading("con6", "gate-stations").put(RED, "2g", 2).put(RED, "2a", cities=1)
    assert "build city 2g" in scene.play("lead con6", "decline").turn()


def test_it_martyrs_a_ship_for_the_trophy_that_wins_warlord():
    scene = leading("mob6", "survival-overrides", "warlord", chapter=5).put(RED, "6b", 2)
    assert "martyr 6b blue fresh" in scene.play("lead mob6", "decline").turn()


def test_it_fires_rifles_with_every_die():
    scene = leading("agg4", "galactic-rifles").put(RED, "3g", 2).put(BLUE, "3a", 6)
    why = "The dice at 3a deal 1.0 hits on average, and take none."
    assert said(scene.play("lead agg4", "decline")) == ("fire from 3g at blue in 3a", why)
    assert said(scene.play("fire from 3g at blue in 3a")) == ("volley 2", why)


def test_it_spends_a_weapon_to_fire_rifles():
    scene = leading("con2", "galactic-rifles").put(RED, "3g", 6).put(BLUE, "3a", 3)
    assert scene.give(RED, "weapon").play("lead con2", "decline").move() == "spend weapon@3"


def test_the_warrior_moves_and_then_battles_with_one_pip():
    scene = following("warrior", "warlord").put(RED, "3g", 5).put(BLUE, "3a", 1, starports=1)
    moves = scene.play("lead con3", "decline", "end", "pivot agg2", "decline").turn()
    assert moves[0] == "advance"
    assert moves[-2].endswith("3g to 3a")
    assert moves[-1].startswith("collect")


def test_it_sprints_on_to_a_rivals_city():
    scene = leading("mob6", "sprinter-drives", "tyrant").put(RED, "2g", 3)
    scene.put(BLUE, "3c", cities=2).play("lead mob6", "decline", "move 3f 2g to 3g")
    assert scene.move() == "move 3f 3g to 3c"


def test_it_guides_a_rivals_fleet_off_its_cities():
    scene = leading("mob6", "force-beams", "tyrant").put(RED, "2c", 1, cities=1, starports=1)
    moves = scene.put(BLUE, "2c", 5).play("lead mob6", "decline").turn()
    assert moves[0].startswith("guide 2c")
    assert scene.state.systems["2c"].controller != BLUE


def test_it_exchanges_for_the_resource_that_wins_an_ambition():
    scene = leading("mob6", "tycoons-charm", "tycoon empath").put(RED, "2g", 1).give(RED, "fuel")
    assert scene.play("lead mob6", "decline").move().endswith("for psionic")


def test_it_makes_no_exchange_that_its_next_decision_would_take_back(monkeypatch):
    def prefers_what_it_lacks(state, seat, weights):
        evaluator, held = Evaluator(state, seat, weights), state.boards[seat].resources
        lacks = Resource.FUEL if Resource.MATERIAL in held else Resource.MATERIAL
        value = evaluator.value
        evaluator.value = lambda then: value(then) + 20 * (lacks in then.boards[seat].slots)
        return evaluator

    monkeypatch.setattr("takujo.arcs.bots.deciding.Evaluator", prefers_what_it_lacks)
    monkeypatch.setattr(turn_planner, "Evaluator", prefers_what_it_lacks)
    scene = leading("mob6", "tycoons-charm", "tycoon").put(RED, "2g", 1).give(RED, "fuel")
    assert not scene.play("lead mob6", "decline").move().endswith("for material")


def test_it_discards_lore_to_clear_an_outrage_and_for_nothing_else():
    scene = leading("mob6", "keepers-trust").put(RED, "2g", 1).give(RED, "relic")
    assert "use keepers-trust" not in scene.play("lead mob6", "decline").turn()
    scene = leading("mob6", "keepers-trust").put(RED, "2g", 1).give(RED, "relic")
    scene.state.boards[RED].outraged = (Resource.RELIC,)
    why = "It clears the Outrage, so that Relic can be spent again."
    assert said(scene.play("lead mob6", "decline")) == ("use keepers-trust", why)


def test_it_keeps_its_dearest_resource_on_ancient_holdings():
    scene = leading("adm6", "ancient-holdings", "keeper").put(RED, "2c", 1, cities=1)
    scene.state.boards[RED].slots = (Resource.FUEL, None, None)
    assert scene.play("lead adm6", "decline", "tax 2c").move() == "arrange relic fuel -"


def test_the_overseer_builds_a_second_ship():
    scene = leading("con6", "overseer").put(RED, "2a", 1, starports=1)
    assert scene.play("lead con6", "decline", "build ship 2a").move().startswith("squeeze")


def test_it_rerolls_blank_assault_dice_and_keeps_the_best():
    scene = leading("agg4", "seeker-torpedoes").put(RED, "3a", 3)
    scene.state.add_pieces("3a", BLUE, Piece.SHIP, 0, 6)
    scene.play("lead agg4", "decline", "battle 3a blue", "collect 3a", "hh hh blank")
    assert scene.move() == "reroll seeker-torpedoes assault:blank"


def test_the_rebel_moves_a_large_fleet_two_ships_at_a_time():
    scene = leading("mob2", "rebel", "tyrant").put(RED, "3g", 7).put(BLUE, "3c", 1, cities=2)
    assert "move 2f 3g to 3c" in scene.play("lead mob2", "decline").turn()


# On a Rival's turn


def test_it_brings_ships_in_to_defend():
    scene = following("predictive-sensors").put(RED, "3c", 1, cities=2).put(RED, "3g", 3)
    scene.give(RED, "relic relic").put(BLUE, "3c", 3).play("lead agg6", "decline", "battle 3c red")
    why = "It strengthens the defence of 3c before the dice are rolled."
    assert said(scene) == ("move 3f 3g to 3c", why)


def test_the_elder_influences_after_losing_a_ship():
    scene = following("elder").put(RED, "3a", 1).put(BLUE, "3a", 2).court("relic-fence")
    scene.play("lead agg6", "decline", "battle 3a red", "collect 2s", "hit hit")
    assert scene.move() == "influence relic-fence"


# Declining


def test_the_overseer_spares_its_own_damaged_city():
    scene = leading("adm6", "overseer", "keeper").put(RED, "2c", 1).give(RED, "relic")
    scene.put(RED, "2c", cities=1).state.add_pieces("2c", RED, Piece.CITY, -1, 1)
    scene.play("lead adm6", "decline", "tax 2c", "arrange")
    assert said(scene) == ("decline", "Using Overseer any further is not worth it now.")


def test_the_shaper_keeps_the_resource_that_wins_an_ambition():
    scene = leading("adm6", "shaper", "empath").put(RED, "2a", 1, cities=1)
    assert scene.play("lead adm6", "decline", "tax 2a", "arrange").move() == "decline"


def test_it_keeps_the_trophies_that_win_warlord():
    scene = leading("mob6", "warlords-terror", "warlord", chapter=5).court("relic-fence")
    scene.state.boards[RED].trophies = (Trophy(BLUE, Piece.SHIP),) * 2
    moves = scene.put(RED, "2g", 1).play("lead mob6", "decline").turn()
    assert not any(move.startswith("terrorize") for move in moves)


# Its own flaws, and its Rival's cards


@pytest.mark.parametrize(("leader", "move"), [("", "declare empath"), ("warrior", "decline")])
def test_it_does_not_declare_what_would_pay_it_no_more_than_its_rival(leader, move):
    scene = Scene("con6", theirs="", chapter=5).draft(RED, leader).put(RED, "2g", 1)
    scene.give(RED, "psionic psionic").give(BLUE, "psionic")
    assert scene.play("lead con6").move() == move


def test_it_counts_on_a_modest_rival_being_paid_less():
    def worth(theirs):
        scene = Scene("con6", theirs="", chapter=5, declared="empath").draft(BLUE, theirs)
        state = scene.give(BLUE, "psionic psionic").give(RED, "psionic").state
        state.passed = (RED, BLUE)
        forecast = Evaluator(state, RED, WEIGHTS).evaluate(state).forecast
        return forecast.ambitions[[*Ambition].index(Ambition.EMPATH)]

    assert (worth(""), worth("warrior")) == (4 - 9, 4 - 4)


@pytest.mark.parametrize("card", ["railgun-arrays", "mirror-plating", "predictive-sensors"])
def test_a_battle_is_worth_less_against_a_defenders_lore(card):
    assert worth_of_a_battle(theirs=card) < worth_of_a_battle()


@pytest.mark.parametrize("card", ["keepers-trust", "hidden-harbors"])
def test_a_raid_is_worth_less_where_lore_guards_the_loot(card):
    at_stake = {"declared": "keeper", "relics": "relic relic"}
    assert worth_of_a_battle(theirs=card, **at_stake) < worth_of_a_battle(**at_stake)


@pytest.mark.parametrize("card", ["repair-drones", "signal-breaker", "seeker-torpedoes", "rebel"])
def test_a_battle_is_worth_more_with_an_attackers_card(card):
    assert worth_of_a_battle(own=card) > worth_of_a_battle()


def test_it_takes_no_assault_dice_against_mirror_plating():
    def pool(theirs):
        scene = leading("agg4", "").draft(BLUE, theirs).put(RED, "3a", 2).put(BLUE, "3a", 2)
        scene.state.add_pieces("3a", BLUE, Piece.SHIP, -1, 1)
        return scene.play("lead agg4", "decline", "battle 3a blue").verdict().move.pool

    assert pool("").assault > 0 == pool("mirror-plating").assault


@pytest.mark.parametrize(
    ("card", "changed"),
    [
        ("mystic", {}),
        ("empaths-bond", {}),
        ("upstart", {"taxes_own_city_anywhere": False}),
        ("rebel", {"extra_dice": 2}),
        ("demagogue", {"secures_with_one_agent": False}),
        ("shaper", {"catapults_from_starports": False, "catapults_from_gates": True}),
        ("hidden-harbors", {"starport_stops_raids": True}),
        ("gate-ports", {"builds_in_gates": True}),
        ("noble", {"prizes": ((Prize(first=1, bonus=1), Prize()),) * 5}),
        (
            "anarchist",
            dict.fromkeys(("taxes_own_city", "taxes_own_city_anywhere"), False)
            | dict.fromkeys(("taxes_by_presence", "taxes_empty_slots"), True),
        ),
    ],
)
def test_the_rules_are_asked_what_a_card_changes(card, changed):
    assert abilities_of(leading("con6", card).state, RED) == Abilities(**changed)
