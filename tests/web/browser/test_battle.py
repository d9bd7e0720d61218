import pytest
from playwright.sync_api import expect

from takujo import arcs


def step(name, by):
    return f'.stepper:has([name="{name}"]) [data-step="{by}"]'


def set_up(screen):
    """Four ships against a ship and a damaged city, with loot and two cards to ransack."""
    screen.tap(step("attacker.ships.fresh", 1))
    screen.tap(step("defender.ships.fresh", -1))
    screen.tap(step("defender.cities.damaged", 1))
    screen.inspect(".forces", ".pools button", "#fight")
    screen.tap("#details > summary")
    screen.tap("#defender-details > summary")
    screen('[name="defender.resources.0"]').select_option("relic")
    screen('[name="defender.resources.1"]').select_option("fuel")
    screen.tap("#attacker-details > summary")
    screen.tap('[name="attacker.cards"][value="seeker-torpedoes"]')
    screen.tap("#court-details > summary")
    for place, card in enumerate(("relic-fence", "farseers")):
        screen(f'[name="court.{place}.card"]').select_option(card)
        screen.tap(step(f"court.{place}.agents.defender", 1))
    screen("#aim").select_option("steal fuel")
    screen.settle()
    screen.inspect()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "theme", "size"),
    [("en", "dark", (1366, 768)), ("ja", "light", (360, 740))],
)
def test_a_battle_from_its_setup_through_the_raid(open_screen, language, theme, size):
    screen = open_screen("/arcs/battle", language=language, theme=theme, size=size)
    set_up(screen)
    shared = open_screen(screen.page.url, language=language)
    assert shared(".pools").inner_text() == screen(".pools").inner_text()
    screen.tap("#all-pools")
    screen.tap("#pool-1-0-3")
    screen.tap("#fight")

    for face in ("assault:hit+self", "raid:key+building", "raid:key+self", "raid:key+self"):
        screen.tap(f'[name=add][value="{face}"]')
    screen.inspect(".fleet", "#enter", ".entered")
    screen.tap("#enter")
    expect(screen("#advised")).to_be_visible()
    screen.tap(".rerolls input")
    screen.inspect(".fleet", "#advised")
    screen.tap(".if-picked")
    screen.tap('[name=add][value="assault:hit+hit"]')
    screen.tap("#enter")

    screen.tap(".defending .stack-of")
    expect(screen("#notice")).not_to_be_empty()
    expect(screen("#advised")).to_be_visible()
    screen.inspect(".fleet", "#advised", "#attacking-damaged-ship")
    screen.tap("#attacking-damaged-ship")
    screen.tap('[value="planet weapon"]')
    screen.inspect(".guild-card")
    screen.tap('[value="ransack farseers"]')
    screen.inspect(".slot", "#stop")
    screen.tap('[value="steal fuel for 1"]')
    screen.tap("#place-0")
    screen.tap("#place-2")
    screen.inspect("#arranged")
    screen.tap("#arranged")

    expect(screen("#tray-end")).to_be_visible()
    screen.inspect()
    attacker = screen.match().view().position.attacker
    assert (attacker.ships, attacker.trophies) == (arcs.Pieces(3, 0), 3)
    assert (attacker.resources[1], attacker.outraged) == ("fuel", ("weapon",))
    assert "farseers" in attacker.cards


@pytest.mark.slow
def test_the_odds_follow_a_quick_run_of_taps_and_the_dice_can_be_rolled(open_screen):
    screen = open_screen("/arcs/battle?attacker.ships.fresh=1&defender.ships.fresh=9")
    more = screen(step("attacker.ships.fresh", 1))
    more.evaluate("button => { for (let n = 0; n < 7; n++) button.click(); }")
    screen.settle()
    position = arcs.Position.from_dict({"attacker": {"ships": "8f"}, "defender": {"ships": "9f"}})
    best = arcs.odds(position)[0]
    expect(screen(".pools button").first).to_have_attribute("value", str(best.pool))
    assert "attacker.ships.fresh=8" in screen.page.url
    screen.tap("#fight")
    screen.tap("#roll")
    expect(screen(".field-of-battle .die")).to_have_count(best.pool.total)


def test_fight_waits_for_the_odds_of_what_was_just_typed(open_screen):
    screen = open_screen("/arcs/battle?attacker.ships.fresh=1&defender.ships.fresh=9")
    screen.page.evaluate(
        "selectors => selectors.forEach((each) => document.querySelector(each).click())",
        [step("attacker.ships.fresh", 1), "#fight"],
    )
    expect(screen(".unrolled")).to_have_count(2)


@pytest.mark.slow
def test_the_pool_is_the_players_through_a_first_hit_slow_advice_and_reload(open_screen):
    fleets = "attacker.ships.fresh=3&attacker.ships.damaged=1&defender.ships.fresh=2"
    screen = open_screen(f"/arcs/battle?{fleets}&defender.cards=railgun-arrays&pool=1s")
    screen.page.route(lambda url: "hint=1" in url, lambda route: None)  # Held until unrouted.
    screen.tap("#fight")
    screen.tap("#attacking-fresh-ship")
    expect(screen("#dice-skirmish")).to_have_value("1")
    screen.tap('.stepper:has(#dice-skirmish) [data-step="-1"]')
    expect(screen("#collect")).to_have_text("End the battle with no roll")
    screen.tap('.stepper:has(#dice-assault) [data-step="1"]')
    places = [screen(button).bounding_box() for button in ("#collect", "#undo")]

    expect(screen("#advised")).to_have_count(0)
    screen.page.unroute_all()
    expect(screen("#advised")).to_be_visible()
    assert [screen(button).bounding_box() for button in ("#collect", "#undo")] == places
    screen.page.reload()
    expect(screen("#advised")).to_be_visible()
    screen.tap("#collect")
    expect(screen(".unrolled")).to_have_text(["A"])
