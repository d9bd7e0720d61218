"""What `expert` sees coming: attacks, the cards to make them with, and the Rivals' replies."""

from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

import takujo
from takujo import arcs
from takujo.arcs.battle.collect import Collect
from takujo.arcs.bots.chances.battle_outcomes import outcomes
from takujo.arcs.bots.chances.features import features_of
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.chances.win_evaluator import WinEvaluator, judgement_of
from takujo.arcs.bots.ranking import replies
from takujo.arcs.bots.search.search_node import SearchNode
from takujo.arcs.model.components import Forces, Piece, Pieces
from takujo.arcs.model.dice import FACES, Die, Pool, tally
from tests.arcs.bots.scenes import BLUE, RED, Scene

RECORDS = Path(__file__).parents[2] / "data" / "records"


def test_the_table_of_outcomes_is_what_every_roll_gives():
    """One ship, with one die, against a damaged ship, a fresh one and a damaged city."""
    defender, rows = Forces(Pieces(1, 1), cities=Pieces(0, 1)), []
    for die in (Die.SKIRMISH, Die.RAID, Die.ASSAULT):
        rolls = []
        for face in FACES[die]:
            roll = tally((face,))
            taken = min(2, roll.self_hits + bool(roll.intercepts))
            dealt = (roll.hits, roll.hits > 0, 0, roll.building_hits > 0)
            keys = [taken < 2 and roll.keys >= count for count in range(1, 7)]
            rolls.append([taken, taken == 2, *dealt, *keys])
        rows.append([fmean(column) for column in zip(*rolls, strict=True)])
    found = outcomes(Pieces(1), defender, extra_dice=0, may_raid=True).tolist()
    assert found == [pytest.approx(row) for row in rows]


def rich_city(guards=0, raiders_in="3a", theirs="agg3 agg4"):
    scene = Scene("con2 con3", theirs, chapter=3, declared="keeper", initiative=BLUE)
    scene.put(RED, "3a", guards, cities=1).put(RED, "6b", 5 - guards, starports=1)
    scene.put(BLUE, raiders_in, 5).put(BLUE, "5c", cities=1, starports=1)
    return scene.give(RED, "relic relic", "loyal-keepers relic-fence").play().state


def red_chance(state, seen=(RED, BLUE)):
    return judgement_of(shipped_network(), [state], seen).chances[0, RED]


def test_loot_makes_a_battle_worth_more_and_guards_make_it_worth_less():
    poor = rich_city()
    poor.boards[RED].slots, poor.boards[RED].cards = (None, None), ()
    gains = [features_of(s, ()).battle_gains[BLUE] for s in (poor, rich_city(3), rich_city())]
    assert gains[0] + 3 < gains[1] < gains[2]


def test_a_fleet_that_can_raid_next_turn_lowers_the_chance_to_win():
    assert red_chance(rich_city()) + 0.03 < red_chance(rich_city(raiders_in="5a"))


def test_a_threat_counts_for_less_without_the_card_to_carry_it_out():
    harms = [
        red_chance(rich_city(0, "5a", theirs)) - red_chance(rich_city(0, "3a", theirs))
        for theirs in ("mob3 mob4", "agg3 agg4")
    ]
    assert harms[0] < harms[1]


def test_with_a_battle_to_follow_it_is_worth_more_to_clear_the_guards():
    state, gains = rich_city(guards=3), []
    cleared = state.copy()
    cleared.add_pieces("3a", RED, Piece.SHIP, fresh=-3, damaged=3)
    for further_battle in (0.0, 0.6):
        gains.append(WinEvaluator(state, BLUE, shipped_network(), further_battle).value(cleared))
    assert 0 < gains[0] < gains[1] - 0.5


def test_a_raid_is_not_put_off_for_the_sake_of_the_next_battle():
    """In this game a bot twice paid for a battle against an unguarded city, and rolled no dice."""
    match = takujo.replay((RECORDS / "raids-put-off.takujo").read_text("utf-8"))
    state, pools = match.opening(), []
    for entry in match.entries:
        if entry.action == Collect(Pool()):
            pools.append(arcs.advise(state.view(entry.seat)).moves[0].move.pool)
        entry.enact(state, None)
    assert len(pools) == 2
    assert all(pool.raid for pool in pools)


class ScriptedRehearsal:
    """Each plan's `value` is what it truly comes to."""

    def __init__(self, analyst, turns):
        self.effort, self.played = 0, analyst.played

    def results(self, plans, seed):
        self.effort += 100 * len(plans)
        self.played += [plan.moves for plan in plans]
        return [plan.value + 5 * seed for plan in plans]


def race(monkeypatch, looks, truths, slope=0.04):
    monkeypatch.setattr(replies, "Rehearsal", ScriptedRehearsal)
    analyst = SimpleNamespace(judge=SimpleNamespace(slope=slope), played=[], state=rich_city())
    plans = [SearchNode(None, truth, moves=(number,)) for number, truth in enumerate(truths)]
    limits, sorts = replies.Replies(turns=2, effort=2000), [*range(len(plans))]
    return replies.with_replies(analyst, plans, looks, sorts, limits, Random(0)), analyst.played


def test_the_turn_that_fares_best_against_the_replies_comes_first(monkeypatch):
    for truths in product((-4, 0, 4), repeat=3):
        values, _ = race(monkeypatch, [1.0, 0.5, 0.0], truths)
        assert values.index(max(values)) == truths.index(max(truths))
        assert max(values) == pytest.approx(1.0)


def test_no_thought_goes_to_a_hopeless_turn_or_to_a_game_that_is_decided(monkeypatch):
    values, played = race(monkeypatch, [1.0, 0.5, -9.0], [-6, -3, 9])
    assert {*played} == {(0,), (1,)}
    assert values[2] < values[0] < values[1]
    assert race(monkeypatch, [1.0, 0.5], [0, 9], slope=0.004) == ([1.0, 0.5], [])
