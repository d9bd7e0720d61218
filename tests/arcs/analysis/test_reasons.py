"""What advice and a review say of a move is true on the board."""

from random import Random

import pytest

import takujo
from takujo import arcs
from takujo.arcs.analysis import mistakes, turns
from takujo.arcs.analysis.advice import ranked_move
from takujo.arcs.bots import Motive
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.explain.choose_reason import for_contrast
from takujo.arcs.bots.ranking.analyst import Analyst
from takujo.arcs.bots.ranking.any_decision import options_in_turn
from takujo.arcs.bots.ranking.turn_options import Effort
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.model.cards import CARDS
from takujo.arcs.model.standings import standing
from takujo.text.arcs.analysis import why_better
from tests.arcs.analysis.games import quick_game
from tests.arcs.game.helpers import RED, player, scene, turn
from tests.helpers import notations

RIVAL = player("mob2", ships="5a:1f")


def reasons(game):
    advice = arcs.advise(game.match.view(game.to_move))
    return {str(each.move): takujo.reason(each) for each in advice.moves}


def told_of(game):
    """What a review says of the costliest slip in the game's first turn."""
    found = mistakes.in_turn(next(turns._turns(game.match)))
    return why_better(max(found, key=lambda mistake: mistake.cost))


def ended(game):
    while "end" not in game.moves:
        game.play(game.moves[0])
    return game.play("end")


@pytest.mark.parametrize(
    ("system", "held", "reason"),
    [
        (
            "4a",
            {"resources": "relic relic relic"},
            "It provokes no Relic Outrage. It keeps first place in Keeper, worth 9 Power.",
        ),
        (
            "4b",
            {"resources": "fuel", "cards": "shipping-interest"},
            "It provokes no Fuel Outrage. It keeps Shipping Interest.",
        ),
    ],
)
def test_what_an_outrage_would_cost_is_kept_and_not_gained(system, held, reason):
    red = player("agg6 con2", cities="3a 3b", ships=f"{system}:4f", **held)
    blue = player("mob2", cities=f"{system}:1d", starports=system, resources="relic", ships="3g:2f")
    game = scene(red, blue, players=2, chapter=4, declared="keeper")
    game.play("lead agg6", f"battle {system} blue").roll(skirmish="hit")
    assert reasons(game)["hit fresh starport"] == reason


@pytest.mark.parametrize(
    ("card", "own", "move", "reason"),
    [
        ("con6", {"cards": "anarchist"}, "build city 4a", "It adds a city at 4a."),
        ("con6", {"cards": "shaper"}, "build starport 4a", "It adds a starport at 4a."),
        ("adm6", {"outraged": "weapon", "cities": "3c", "agents": 0}, "tax 3c", "It gains Weapon."),
    ],
)
def test_no_use_is_promised_that_the_rules_forbid(card, own, move, reason):
    game = turn(card, player("con2", ships="4a:2f", **own), RIVAL, players=2)
    assert reasons(game)[move] == reason


def test_a_seizure_with_the_last_card_leads_no_round():
    game = scene(player("agg2 con3", ships="4a:1f"), RIVAL, players=2, initiative=1)
    game.play("lead mob2", "end", "copy con3")
    assert reasons(game)["seize with aggression-2"] == "It seizes the initiative."


@pytest.mark.parametrize(
    ("relics", "reason"),
    [
        ("relic", "It declares Keeper, to take first place in this turn: 9 Power."),
        ("relic relic relic", "It declares Keeper from first place, worth 9 Power."),
    ],
)
def test_a_declaration_is_from_first_place_only_if_that_is_held_already(relics, reason):
    red = player("adm5", cities="4a 4a", ships="4a:1f", resources=relics, power=20)
    blue = player(cities="3a", ships="3a:2f", resources="relic relic", power=21)
    game = scene(red, blue, players=2, chapter=5).play("lead adm5")
    assert reasons(game)["declare keeper"] == reason


def test_to_win_back_a_resource_that_was_just_spent_takes_no_ambition():
    red = player("con2", cities="3a 3b", ships="3a:2f", resources="relic relic relic")
    blue = player("mob2", ships="5a:1f", resources="relic relic")
    game = turn("con6", red, blue, players=2, declared="keeper", court={"elder-broker": "red"})
    (reason,) = (why for move, why in reasons(game).items() if move.startswith("spend relic"))
    assert reason == "It gains Elder Broker."


def test_a_review_praises_the_better_line_and_not_the_played_one():
    court = {"farseers": "blue blue blue blue", "relic-fence": "", "loyal-marines": ""}
    red, blue = player("mob6 agg2", cities="3a", ships="3a:2f"), player("con2", ships="5c:2f")
    game = scene(red, blue, players=2, chapter=5, declared="keeper", court=court)
    game.play("lead mob6", "decline", "influence farseers", "influence farseers", "end")
    assert told_of(game) == "It builds a lead in agents on Relic Fence, to secure it."


def test_a_review_says_that_a_lead_which_was_thrown_away_is_kept():
    cards = "relic-fence elder-broker"
    red = player("con6 agg2", cities="3a", ships="3a:2f", resources="relic", cards=cards, power=20)
    blue = player("con2", cities="5c", ships="5c:2f", resources="relic relic", power=20)
    game = scene(red, blue, players=2, chapter=5, declared="keeper")
    ended(game.play("lead con6", "decline", "use elder-broker"))
    assert told_of(game) == "It keeps first place in Keeper, worth 9 Power."


def raid():
    red = player("agg6 con2", cities="3a 3b", ships="4a:4f", resources="fuel", power=20)
    cards = "galactic-bards fuel-cartel lattice-spies"
    blue = player("mob2", starports="4a", ships="3g:2f", cards=cards, power=20)
    game = scene(red, blue, players=2, chapter=4, declared="tycoon empath")
    return game.play("lead agg6", "battle 4a blue").roll(raid="intercept+key+key " * 2)


def test_a_theft_comes_with_those_that_are_to_follow():
    best = arcs.advise(raid().red.view).moves[0]
    assert sum(move.keys for move in (best.move, *best.plan)) > best.move.keys
    game = raid().play(*notations([best.move, *best.plan]))
    assert not any(move.startswith("steal") for move in game.moves)


def test_a_review_tells_a_theft_with_the_rest_of_its_raid():
    game = ended(raid().play("steal galactic-bards", "steal fuel-cartel"))
    thefts = [each for each in mistakes.in_turn(next(turns._turns(game.match))) if each.contrast]
    (mistake,) = (each for each in thefts if str(each.played[0]).startswith("steal"))
    assert notations(mistake.played) == ["steal galactic-bards for 1", "steal fuel-cartel for 2"]
    assert why_better(mistake) == "It takes second place in Empath, worth 3 Power."


def test_a_line_that_only_the_network_prefers_still_gets_a_true_difference():
    state = raid().state
    analyst = Analyst(state, RED, shipped_network())
    played, better = (SearchNode(state.copy(), 0.0) for _ in range(2))
    played.state.boards[RED].take_card(CARDS["elder-broker"])
    played.state.boards[RED].take_card(CARDS["sworn-guardians"])
    better.state.boards[RED].take_card(CARDS["relic-fence"])
    why = for_contrast(analyst.planner.evaluator, analyst.root, played, better)
    assert (why.motive, why.card) == (Motive.GAINS_CARD, "relic-fence")


def check_on_the_board(state, seat, ranked):
    why, line = ranked.reason, " ".join(notations([ranked.move, *ranked.plan]))
    awards = standing(state, why.ambition).awards if why.ambition else ()
    first = next((each.seat for each in awards if each.is_first), None)
    if why.motive is Motive.TAKES_FIRST:
        assert first != seat
    if why.motive is Motive.SAVES_FIRST:
        assert first == seat
    if why.rival is not None:
        assert first == why.rival
    if why.motive in (Motive.GAINS_CARD, Motive.SAVES_CARD):
        assert (why.card in state.cards_of(seat)) == (why.motive is Motive.SAVES_CARD)
    if why.motive in (Motive.WINS_CONTROL, Motive.OCCUPIES_CITY, Motive.HOLDS_GATE):
        assert state.systems[why.system].controller != seat
    if ranked.plan:
        assert str(why.system or why.card or "") in line


@pytest.mark.parametrize("step", [31, pytest.param(5, marks=pytest.mark.slow)])
def test_a_reason_fits_the_board_and_the_plan_beside_it(step):
    motives = set()
    for state in quick_game(3, "all")[1][20::step]:
        if state.turn.actions or turns.is_at_card_choice(state):
            seat = state.asking.seat
            analyst = Analyst(state, seat, shipped_network())
            options = options_in_turn(analyst, state.asking, Random(0), Effort(2))
            for ranked in (ranked_move(state, option, options[0]) for option in options[:6]):
                check_on_the_board(state, seat, ranked)
                motives.add(ranked.reason.motive)
    assert len(motives) > 8
