import pytest

from takujo.arcs.bots import Motive
from takujo.arcs.flow.chapter import OfferRedraw
from takujo.text.arcs.reasons import reason
from tests.arcs.bots.scenes import BLUE, RED, Scene

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
with_easy_too = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def last_turn(card, **more):
    return Scene(card, theirs="", chapter=5, **more).put(BLUE, "6b", ships=2, starports=1)


@with_easy_too
def test_it_declares_the_ambition_that_it_leads(level):
    scene = Scene("con5 con6", theirs="mob3 mob4", chapter=4).put(RED, "2c", 3, cities=2)
    scene.put(BLUE, "6b", 3, cities=1).give(RED, "relic relic relic")
    assert scene.play("lead con5").move(level) == "declare keeper"


@with_easy_too
def test_it_does_not_declare_what_a_rival_would_win(level):
    scene = last_turn("con6").put(RED, "2g", 2).give(BLUE, "psionic psionic")
    assert scene.play("lead con6").move(level) == "decline"


@with_easy_too
def test_it_taxes_for_the_ambition_that_is_declared(level):
    scene = last_turn("adm6", declared="empath").put(RED, "2a", 1, cities=1)
    verdict = scene.put(RED, "3b", cities=1).play("lead adm6", "decline").verdict(level)
    assert str(verdict.move) == "tax 2a"
    assert reason(verdict) == "It takes first place in Empath, worth 9 Power."


def test_it_moves_to_a_rivals_city_and_taxes_it():
    scene = last_turn("adm4", declared="tyrant").put(RED, "3g", 3).put(BLUE, "3a", cities=1)
    moves = scene.give(RED, "fuel").play("lead adm4", "decline").turn()
    assert moves[0] == "spend fuel@3"
    assert "tax 3a blue" in moves


def test_it_spends_a_resource_that_no_longer_counts():
    scene = last_turn("mob6", declared="warlord tyrant empath").put(RED, "2g", 1)
    scene.give(RED, "relic").court("loyal-empaths", red=1).play("lead mob6")
    assert scene.turn()[:2] == ["spend relic@3", "secure loyal-empaths"]


def test_it_keeps_the_resource_that_wins_an_ambition():
    scene = last_turn("mob6", declared="keeper tyrant warlord").put(RED, "2g", 1)
    scene.give(RED, "relic relic").court("loyal-pilots", red=1).play("lead mob6")
    assert "spend relic" not in " ".join(scene.turn())


def test_it_spends_material_rather_than_hoard_it():
    scene = Scene("mob6 mob2", chapter=1).put(RED, "2c", 3).put(BLUE, "6b", 2)
    assert "build starport 2c" in scene.give(RED, "material").play("lead mob6", "decline").turn()


def test_it_catapults_across_the_map_with_one_action():
    scene = Scene("mob4 mob2", theirs="con3 con4", initiative=BLUE, declared="tyrant")
    scene.put(RED, "2b", 5, starports=1).put(BLUE, "5c", cities=2).put(BLUE, "5a", 1)
    scene.court("secret-order", blue=4).play("lead con3", "decline", "end", "pivot mob4", "decline")
    assert scene.turn()[-2].endswith("5g to 5c")


def test_it_risks_no_intercept_from_a_larger_fleet():
    scene = Scene("agg6 mob2").put(RED, "3g", 3).put(BLUE, "3g", 6)
    assert scene.play("lead agg6", "decline", "battle 3g blue").move() == "collect 3 skirmish"


def test_it_raids_for_the_resource_that_decides_an_ambition():
    scene = last_turn("agg6", declared="empath").put(RED, "3a", 4).put(BLUE, "3a", cities=1)
    scene.give(BLUE, "fuel psionic weapon").play("lead agg6", "decline", "battle 3a blue")
    verdict = scene.verdict()
    assert verdict.move.pool.raid >= 3
    assert verdict.reason.motive is Motive.RAIDS
    scene.play("collect 1 raid", "kb")
    assert scene.move() == "steal psionic for 1"


def test_it_finishes_off_ships_for_warlord():
    scene = last_turn("agg6", declared="warlord").put(RED, "3g", 4).put(BLUE, "3g", 4)
    scene.play("lead agg6", "decline", "battle 3g blue", "collect 4 skirmish", "h h h h")
    while scene.move().startswith("hit"):
        scene.play(scene.move())
    assert len(scene.state.boards[RED].trophies) == 2


def test_it_spares_a_city_whose_outrage_would_cost_an_ambition():
    scene = last_turn("agg6", declared="keeper").put(RED, "2c", 3).give(RED, "relic relic")
    scene.put(BLUE, "2c", cities=1, starports=1)
    scene.play("lead agg6", "decline", "battle 2c blue", "collect 2 skirmish", "h h")
    while scene.move().startswith("hit"):
        scene.play(scene.move())
    assert scene.state.boards[RED].outraged == ()


def test_it_rerolls_blanks():
    scene = last_turn("agg6", declared="warlord").put(RED, "3g", 3).put(BLUE, "3g", 2)
    scene.give(RED, "weapon", cards="skirmishers")
    scene.play("lead agg6", "decline", "battle 3g blue", "collect 3 skirmish", "h - -")
    assert scene.move() == "reroll skirmishers skirmish:blank skirmish:blank"


def test_it_keeps_its_best_resource_in_the_safest_slot():
    scene = last_turn("adm6", declared="empath").put(RED, "2a", 1, cities=1)
    scene.give(RED, "weapon fuel material").play("lead adm6", "decline", "tax 2a")
    assert scene.move().startswith("arrange psionic")


def test_it_steals_the_card_that_decides_an_ambition():
    scene = last_turn("mob6", declared="keeper tyrant warlord").put(RED, "2g", 1)
    scene.give(RED, "relic", cards="silver-tongues").give(BLUE, cards="loyal-keepers gatekeepers")
    moves = scene.play("lead mob6").turn()
    assert moves[:2] == ["use silver-tongues", "steal loyal-keepers from blue"]


def test_it_outrages_the_resource_of_a_rivals_ambition():
    scene = last_turn("agg6", declared="empath").put(RED, "2g", 1).give(BLUE, "psionic psionic")
    scene.court("outrage-spreads", red=1).play("lead agg6", "decline")
    assert scene.turn()[:2] == ["secure outrage-spreads", "outrage psionic"]


@both_levels
def test_it_seizes_the_initiative_to_declare_a_sure_prize(level):
    scene = Scene("con2 mob2 con5", theirs="adm6 adm3 adm2", chapter=5, initiative=BLUE)
    scene.put(RED, "2c", 3, cities=2).put(RED, "5b", 2, cities=1).put(BLUE, "6b", 2, cities=1)
    scene.give(RED, "relic relic relic", cards="loyal-keepers sworn-guardians")
    moves = scene.give(BLUE, "fuel fuel").play("lead adm6", "decline", "end").turn(level)
    assert moves[1].startswith("seize")
    assert "construction-5" not in " ".join(moves)


def test_it_passes_to_end_a_chapter_that_it_is_winning():
    scene = Scene("mob2", theirs="adm2 adm3 adm4", chapter=5, declared="empath", initiative=BLUE)
    scene.put(RED, "2g", 1).give(RED, "psionic").put(BLUE, "5c", 3, cities=2)
    verdict = scene.play("pass").verdict()
    assert (str(verdict.move), verdict.reason.motive) == ("pass", Motive.ENDS_CHAPTER)


def test_the_reason_for_a_forced_copy_does_not_tell_that_it_was_forced():
    scene = Scene("con2", theirs="con6", initiative=BLUE).put(RED, "2c", 3, starports=1)
    scene.put(BLUE, "6b", 2).play("lead con6", "decline", "end")
    assert len(scene.state.asking.moves) == 1
    assert scene.verdict().reason.motive is not Motive.ONLY_MOVE


def test_it_redraws_a_poor_hand_and_keeps_that_to_itself():
    scene = Scene("con6 mob6 con5 mob5 adm6 con4", theirs="adm2 adm3 adm4 con2 con3 mob2")
    scene.put(RED, "2c", 3, cities=1).put(BLUE, "6b", 3, cities=1).state.initiative = BLUE
    scene.state.push(OfferRedraw(RED))
    verdict = scene.verdict()
    assert str(verdict.move) == "redraw"
    assert verdict.reason.is_secret


def test_it_joins_two_fleets_with_one_move():
    scene = Scene("mob2 con2", theirs="con3 con4").put(RED, "3g", 2).put(RED, "3b", 3, cities=1)
    scene.put(BLUE, "6b", 6, starports=1).court("secret-order", blue=6).play("lead mob2", "decline")
    legs = [move.split()[2::2] for move in scene.turn() if move.startswith("move")]
    assert legs
    assert not any(leg[::-1] in legs for leg in legs)


def test_the_reason_for_a_theft_names_other_loot_only_as_coming_later():
    scene = last_turn("agg6").put(RED, "3a", 3).put(BLUE, "3a", cities=1)
    scene.give(BLUE, "fuel material", "galactic-bards")
    scene.play("lead agg6", "decline", "battle 3a", "collect 1 raid", "ikk")
    verdict = scene.verdict()
    named = verdict.reason.card or verdict.reason.resource
    assert (named == verdict.move.loot) != verdict.reason.is_later
    assert named
