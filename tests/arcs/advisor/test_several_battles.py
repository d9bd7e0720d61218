"""Several battles in a row, against a walk of the real steps from one battle into the next."""

from fractions import Fraction
from random import Random

import pytest

from takujo import arcs
from takujo.arcs.advisor import advice
from takujo.arcs.advisor.objective import TERMS, Goal, read_objective
from takujo.arcs.advisor.problems import AdvisorProblem
from takujo.arcs.lone.battle import BEGINNING, LoneBattle
from takujo.arcs.lone.position_check import checked
from takujo.arcs.model.components import Forces
from takujo.core.problems import DocumentProblem
from tests.arcs.advisor.brute_force import Walk, check_ranking
from tests.arcs.helpers import position
from tests.helpers import refused

SLOW = pytest.mark.slow


class WalkOn(Walk):
    """When a battle ends, the attacker stops or begins the next in the state that it left."""

    def __init__(self, objective, start, battles, best_raid=0, has_loot=False, walks=None):
        super().__init__(objective, start)
        self.start, self.battles, self.best_raid = start, battles, best_raid
        self.has_loot = has_loot
        self.walks = {} if walks is None else walks

    def _ended(self, state, keys, stolen):
        is_goal = isinstance(self.objective, Goal)
        best_raid, stolen = max(self.best_raid, keys) * is_goal, stolen or self.has_loot
        merit = (*super()._ended(state, best_raid, stolen)[:-1], 0)
        battle = BEGINNING.battle(state.copy())
        has_sides = battle.attacker.forces.ships.total and battle.defender.forces != Forces()
        if self.battles > 1 and has_sides:
            battle.state.push(BEGINNING)
            battle.state.advance()
            key = self.battles - 1, best_raid, stolen
            later = self.walks.setdefault(key, WalkOn(self.objective, self.start, *key, self.walks))
            merit = max(merit, later.best(battle.state))
        score = 0 if is_goal else self.objective.score(dict.fromkeys(TERMS, 0) | {"keys": keys}, 0)
        return (merit[0] + Fraction(score, self.objective.unit), *merit[1:-1], merit[-1] + keys)


def check(small, objective, battles):
    walk = WalkOn(objective, BEGINNING.battle(LoneBattle.set_up(checked(small))), battles)
    ranking = advice.rank_first_of(small, objective, battles)
    check_ranking(ranking, walk.pools(arcs.BATTLE.new(small)))


@pytest.mark.parametrize(
    ("small", "objective", "battles"),
    [
        (position("2f", "2f"), "net-trophies", 3),
        (position("2f", "1f1d", bystander_fresh=1), "control", 3),
        (position("2f", "1d", cities="1f"), "2*keys + attacker_ships", 2),
        (position("2f", "0f", cities="1f"), "keys>=2, no-outrage", 2),
        (position("2f", "0f", starports="1f"), "keys=1", 2),
        (position("2f", "0f", starports="1f", their_resources="relic"), "steal relic", 2),
        (position("1f1d", "2f", own_cards="repair-drones signal-breaker"), "control", 3),
        (position("1f1d", "1f", their_cards="railgun-arrays mirror-plating"), "wipe-out", 3),
        pytest.param(
            position("1f", "1f1d", own_cards="rebel seeker-torpedoes"),
            "net-trophies",
            2,
            marks=SLOW,
        ),
        pytest.param(
            position(
                "2f", "1f", starports="1d", own_cards="repair-drones", their_cards="quartermaster"
            ),
            "control",
            2,
            marks=SLOW,
        ),
    ],
)
def test_the_ranking_equals_a_walk_through_every_battle(small, objective, battles):
    check(small, read_objective(objective), battles)


def random_small_question(rng):
    """The walk grows fast with what a raid can take, so there is little of that."""
    own = "rebel seeker-torpedoes empaths-vision signal-breaker repair-drones raider-exosuits"
    theirs = "railgun-arrays mirror-plating hidden-harbors elder"
    loot = rng.choice(["", "", "fuel"])
    small = position(
        rng.choice(["1f", "2f", "1f1d", "2d"]),
        rng.choice(["1f", "2f", "1f1d", "1d"]),
        own_cards=rng.sample(own.split(), rng.randint(0, 2)),
        their_cards=rng.sample(theirs.split(), rng.randint(0, 2)),
        their_resources=loot,
        buildings_elsewhere=rng.random() < 0.5,
        bystander_fresh=rng.randint(0, 1),
        empath_declared=True,
        max_dice=2,
        **rng.choice([{}, {"cities": "1d"}, {"starports": "1f"}]),
    )
    terms = rng.sample(TERMS, rng.randint(1, 3))
    wishes = [
        ", ".join(f"{term}{rng.choice(['>=', '<=', '='])}{rng.randint(0, 2)}" for term in terms),
        " ".join(f"{rng.choice(['+', '-', '+0.5*', '-2.25*'])}{term}" for term in terms),
        *[f"steal {loot}"] * bool(loot),
    ]
    return small, read_objective(rng.choice(wishes))


@SLOW
@pytest.mark.parametrize("seed", range(24))
def test_random_positions_equal_the_walk(seed):
    check(*random_small_question(Random(seed)), battles=2)


def test_a_battle_is_not_wasted_where_the_later_ones_would_do():
    best = arcs.odds(position("8f", "1d"), battles=6)[0]
    assert best.pool == arcs.odds(position("8f", "1d"))[0].pool


def test_with_battles_to_spare_the_safe_dice_come_first():
    even = position("6f", "6f")
    once, thrice = (arcs.odds(even, battles=battles)[0] for battles in (1, 3))
    assert (once.assault, once.skirmish, thrice.assault, thrice.skirmish) == (3, 3, 0, 6)


@pytest.mark.parametrize(
    ("more", "goal", "card"),
    [
        ({"own_cards": "skirmishers", "cities": "1f"}, None, "skirmishers"),
        ({"own_cards": "corsair", "their_resources": "fuel"}, None, "corsair"),
        ({"their_cards": "agitator", "their_resources": "weapon"}, None, "agitator"),
        ({"their_cards": "gatekeepers", "planet": "gate"}, None, "gatekeepers"),
        (
            {"their_cards": "sworn-guardians", "their_resources": "fuel"},
            "steal fuel",
            "sworn-guardians",
        ),
    ],
)
def test_a_power_that_a_raid_or_an_outrage_could_change_is_refused_by_name(more, goal, card):
    with refused(AdvisorProblem.CHANGES_BETWEEN_BATTLES) as raised:
        arcs.odds(position(**more), goal=goal, battles=2)
    assert raised.value.facts["cards"] == [card]


def test_a_card_that_does_nothing_in_this_system_is_no_reason_to_refuse():
    without = arcs.odds(position(cities="1f"), battles=2)
    holding = position(cities="1f", own_cards="gatekeepers")
    assert [(each.pool, each.value) for each in arcs.odds(holding, battles=2)] == [
        (each.pool, each.value) for each in without
    ]


def test_too_many_pieces_or_battles_are_refused():
    with refused(AdvisorProblem.TOO_MANY_BATTLES):
        arcs.odds(position("15f", "15f", cities="2f"), battles=2)
    with refused(AdvisorProblem.TOO_MANY_BATTLES):  # Raid dice come in only after the first.
        arcs.odds(position("10f", "5f", starports="1f", their_cards="hidden-harbors"), battles=2)
    for battles in (0, 7):
        with refused(DocumentProblem.OUT_OF_RANGE):
            arcs.odds(position(), battles=battles)
