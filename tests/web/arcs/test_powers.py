"""Leaders and lore in play: what the table shows of them, and the taps that use them."""

import httpx
import pytest

from takujo.arcs.model.components import Piece, Resource
from tests.arcs.game.helpers import pivot, player, scene, turn
from tests.web.arcs import positions
from tests.web.arcs.tables import Controls, follow, put_on
from tests.web.serving import text_of


@pytest.fixture
def show(site, visitor):
    """The page of a position, with the mover's hand open, and without the sheet of rules."""
    path = visitor.submit("/arcs/new", seat=["me"] * 3).url.path
    visitor.headers["takujo-swap"] = "1"

    def page_of(game, *taps):
        match = put_on(site, path, game)
        page = visitor.get(path, params={"seen": len(match.entries)})
        for id in (f"uncover-{match.decision().seat + 1}", *taps):
            page = follow(visitor, page, id)
        return page

    return page_of


def lit_systems(page):
    links = Controls(page).where(tag="a")
    return {e["id"][3:] for e in links if e.get("id", "")[:3] == "at-" and "lit" in e["class"]}


def test_a_card_lights_where_its_action_starts_and_then_where_it_can_end(show):
    assert lit_systems(show(positions.guiding(), "force-beams")) == {"1a", "1g"}
    from_the_card = show(positions.guiding(), "force-beams", "at-1a")
    from_the_system = show(positions.guiding(), "at-1a", "offer-force-beams")
    for page in (from_the_card, from_the_system):
        assert Controls(page).moves == {"guide 1a to 1b", "guide 1a to 1g", "end"}


def test_guided_ships_are_set_on_steppers_with_one_button(show):
    page = show(positions.choosing_the_cargo(), "offer-blue-ships", "minus-fresh")
    assert Controls(page).moves == {"carry 3f2d of blue"}


def test_a_limit_on_ships_in_all_still_lets_damaged_ones_be_picked(show):
    assert not Controls(show(positions.a_rebels_mixed_fleet(), "at-1a")).one("plus-damaged")
    page = show(positions.a_rebels_mixed_fleet(), "at-1a", "minus-fresh", "plus-damaged")
    assert "move 1f1d 1a to 1g" in Controls(page).moves


def test_a_cards_many_moves_in_one_system_wait_behind_the_card(show):
    def martyrs(*taps):
        moves = Controls(show(positions.martyring_among_many(), *taps)).moves
        return sum(move.startswith("martyr") for move in moves)

    assert (martyrs("at-1g"), martyrs("at-1g", "offer-survival-overrides")) == (0, 4)


def test_a_question_in_a_battle_that_needs_the_map_gets_it(show):
    assert lit_systems(show(positions.calling_for_help())) == {"1a", "1b"}
    assert lit_systems(show(positions.placing_ships_in_the_middle_of_a_battle()))


def test_hits_outside_a_battle_are_shown_under_their_cards_name(show):
    page = show(positions.dealing_the_rifles_hits())
    assert "Galactic Rifles at 1a" in text_of(page)
    assert "Battle at" not in text_of(page)
    assert "fleet attacking" not in page.text


def test_lore_is_dormant_until_its_ambition_has_a_marker(show):
    def close_up(declared):
        game = turn("con4", None, player(cards="noble keepers-trust"), declared=declared)
        return text_of(show(game, "blue"))

    assert "Proud" in close_up("")
    assert "Dormant until Keeper has a marker." in close_up("")
    assert "Dormant" not in close_up("keeper")


def test_the_map_tells_of_cloud_cities_gate_buildings_and_reshaped_planets(show):
    red = player(
        ships="1a", cities="1a 1g", resources="material weapon relic", cards="shaper cloud-cities"
    )
    game = turn("adm2", red).play("spend material", "cloud 1a with weapon")
    page = show(game.play("tax 1a", "reshape with relic"))
    words = Controls(page).one("at-1a")["aria-label"]
    assert "1a Relic (reshaped)" in words
    assert words.endswith("Red's cloud city")

    def drawn(system):
        return page.text.partition(f'id="at-{system}"')[2].partition("</a>")[0]

    assert [drawn("1a").count(each) for each in ("#city", "#cloud", "vacant")] == [2, 1, 1]
    assert "#city" in drawn("1g")
    assert 'class="reshaped"' in drawn("1a")


def test_a_board_prices_the_slot_that_a_card_adds(show):
    game = positions.arranging_the_holdings()
    assert "empty(4) Fuel(3) empty(1) empty(1)" in text_of(show(game, "red"))
    assert text_of(show(game)).count("4 keys") == 1


def test_a_board_shows_the_pieces_that_left_the_game(show):
    game = turn("con4")
    game.red.board.removed = (Piece.SHIP, Piece.SHIP)
    assert "Out of the game ship: 2" in text_of(show(game, "red"))


def test_the_face_up_discards_are_listed_only_where_they_are_split(show):
    def after_a_round(**options):
        game = scene(player("con4 con5"), player("adm2 adm3"), players=2, **options)
        return show(game.play("lead con4", "end", "copy adm2", "end"))

    pile = after_a_round(split_discards=True).text.partition('id="face-up-pile"')[2]
    assert text_of(httpx.Response(200, text=pile.partition("</tr>")[0])).endswith("Construction 4")
    assert not Controls(after_a_round()).one("face-up-pile")


def test_a_score_names_the_leader_who_lowers_it(show):
    game = turn("con4", player(cards="elder", captives="blue"), declared="tyrant")
    assert "3 Power for first place, because of Elder" in text_of(show(game, "tyrant"))


def test_lore_that_can_only_be_thrown_away_does_not_call_for_a_tap(show):
    def tile(outraged):
        game = turn("con4", player(cards="keepers-trust", outraged=outraged))
        return Controls(show(game)).one("keepers-trust")["class"]

    assert ("idle" in tile(""), "idle" in tile("relic")) == (True, False)


def test_at_one_screen_a_defender_brings_in_ships_with_every_hand_covered(site, visitor):
    path = visitor.submit("/arcs/new", seat=["me"] * 3).url.path
    visitor.headers["takujo-swap"] = "1"
    put_on(site, path, positions.calling_for_help())
    page = follow(visitor, visitor.get(path), "at-1b")
    page = visitor.act(page, moves="move 3f 1b to 1g")
    assert "move 2f 1a to 1g" in Controls(page).moves
    assert "data-open-hand" not in page.text


def test_ships_that_can_only_come_to_the_defence_have_a_button_and_declining_is_plain(show):
    page = show(positions.calling_for_help(), "at-1a")
    assert "move 2f 1a to 1g" in {e.get("value") for e in Controls(page).where(tag="button")}
    assert 'id="offer-move_2f_1a_to_1g"' in page.text
    assert "primary" not in Controls(page).one("decline")["class"]


def test_a_hit_that_would_destroy_a_city_warns_of_its_outrage(show):
    game = turn("adm2", player(cities="1a:1d", cards="overseer")).play("tax 1a")
    assert "It provokes Outrage in Weapon. You would discard Weapon ×1." in text_of(show(game))


def test_the_dice_warn_of_an_outrage_as_a_risk_and_not_as_a_cost(show):
    game = turn("agg2", player(ships="1a:2f"), player(cities="1a:1f")).play("battle 1a blue")
    game.state.boards[0].slots = (Resource.WEAPON, None)
    assert "If a city falls: You would discard Weapon ×1." in text_of(show(game))


def test_a_lead_says_when_a_card_will_bar_the_declaration(show):
    def warns(cards):
        page = show(scene(player("con4", cards=cards), player("con5")), "construction-4")
        return "must give a Guild card away" in text_of(page)

    assert (warns("feastbringer"), warns("feastbringer farseers")) == (True, False)


def test_a_system_where_nothing_can_be_done_shows_the_card_that_could_help(show):
    game = pivot("agg2", player(ships="1a", cards="warrior"), player(ships="1g"))
    assert "advance" in Controls(show(game, "at-2a", "warrior")).moves


def test_martyring_with_no_victim_is_never_one_tap_from_a_system(show):
    game = turn("mob5", player(ships="1g:2f", cards="survival-overrides"))
    assert "martyr 1g" not in Controls(show(game, "at-1g")).moves
    assert "martyr 1g" in Controls(show(game, "at-1g", "offer-survival-overrides")).moves


def test_rerolling_the_rifles_names_only_the_dice_rolled_and_no_outrage(show):
    game = positions.rerolling_the_rifles()
    game.state.boards[0].slots = (Resource.WEAPON, None)
    page = show(game)
    assert "may reroll skirmish dice" in text_of(page)
    assert 'id="at-stake"' not in page.text
