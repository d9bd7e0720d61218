"""What the ambitions, the hand and the initiative are expected to bring one seat."""

from operator import mul

from msgspec import Struct

from takujo.arcs.bots.evaluation import hand_value
from takujo.arcs.bots.evaluation.abilities import Abilities
from takujo.arcs.bots.evaluation.ambition_odds import Contender
from takujo.arcs.bots.evaluation.contests import (
    USUAL_FIRST_PRIZE,
    USUAL_SECOND_PRIZE,
    Contest,
    Counts,
    expected_prizes,
)
from takujo.arcs.bots.evaluation.map_value import AMBITIONS, MapSummary
from takujo.arcs.bots.evaluation.scales import Scales
from takujo.arcs.bots.evaluation.weights import Weights
from takujo.arcs.model.action_cards import Hand
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.standings import silent_count

CANNOT_DECLARE = 0.78
"""The chance that an unseen card cannot declare a given ambition."""
_SECOND_DECLARATION = 0.6
"""How much a second declaration from one hand counts, beside the first."""


class Forecast(Struct, frozen=True):
    ambitions: tuple[float, ...]
    hand: float
    initiative: float
    total: float


class Forecaster:
    def __init__(
        self,
        state: GameState,
        seat: int,
        scales: Scales,
        weights: Weights,
        abilities: tuple[Abilities, ...],
    ) -> None:
        self._prizes = [*zip(*(each.prizes for each in abilities), strict=True)]
        self._seat, self._scales, self._weights = seat, scales, weights
        self._silent_counts = [silent_count(state, ambition) for ambition in AMBITIONS]
        self._cache: dict[object, Forecast] = {}
        self._contest_cache: dict[object, dict[object, tuple[float, float]]] = {}
        self._later_cache: dict[object, float] = {}
        self._hand_cache: dict[object, tuple[float, ...]] = {}

    def forecast(self, state: GameState, counts: list[Counts], on_map: MapSummary) -> Forecast:
        """`counts` has, for each seat, its count in each ambition."""
        places = state.cards.places
        key = (
            *(*counts, on_map.sources, on_map.fleets, on_map.can_be_raided, places[self._seat]),
            *(*map(len, places[: len(counts)]), *[board.cities for board in state.boards]),
            *(state.declared, state.round, state.initiative, state.passed),
        )
        if (forecast := self._cache.get(key)) is None:
            forecast = self._cache[key] = self._work_out(state, counts, on_map)
        return forecast

    def _work_out(self, state: GameState, counts: list[Counts], on_map: MapSummary) -> Forecast:
        hand, sizes = cards_to_play(state, self._seat)
        bonuses = tuple([board.city_bonus for board in state.boards])
        ambitions, marker_gains = [], []
        efforts = hand_value.efforts(hand)
        contests = self._contest_cache.setdefault((bonuses, state.declared), {})
        for index, by_seat in enumerate(zip(*counts, strict=True)):
            contest, effort = Contest.of(index, by_seat, sizes, on_map), efforts[index]
            if (known := contests.get((contest, effort))) is None:
                known = self._contest_value(state, contest, effort, bonuses)
                contests[contest, effort] = known
            ambitions.append(known[0])
            marker_gains.append(known[1])
        key = (state.round, state.initiative, sizes, hand)
        if (of_hand := self._hand_cache.get(key)) is None:
            of_hand = self._hand_cache[key] = self._hand_and_initiative(state, hand, sizes)
        held, initiative, own_lead, rival_lead = of_hand
        if markers := len(state.markers_left):
            held += self._own_declarations(hand, marker_gains, own_lead, markers)
            initiative += self._rival_declarations(sizes, marker_gains, rival_lead)
        return Forecast(tuple(ambitions), held, initiative, sum(ambitions) + held + initiative)

    def _hand_and_initiative(
        self, state: GameState, hand: Hand, sizes: Counts
    ) -> tuple[float, ...]:
        """Their values, and then the chances that this seat and that a Rival will lead next."""
        seat, weights, seat_weights = self._seat, self._weights, self._scales.seat_weights
        rival_cards = sum(map(mul, seat_weights, sizes)) - sizes[seat]
        held = hand_value.of_hand(hand, weights) + rival_cards * hand_value.of_unseen_card(weights)
        chances = hand_value.next_leader_chances(state, seat)
        leads = [chance if size else 0.0 for chance, size in zip(chances, sizes, strict=True)]
        initiative = weights.initiative * sum(map(mul, seat_weights, leads))
        scale = self._scales.hand
        return scale * held, scale * initiative, leads[seat], sum(leads) - leads[seat]

    def _contest_value(
        self, state: GameState, contest: Contest, effort: int, bonuses: Counts
    ) -> tuple[float, float]:
        """What an ambition is expected to bring, and what the next marker on it would add."""
        weights, placed = self._weights, state.markers_on(AMBITIONS[contest.ambition])
        rates = contest.gain_rates(weights)
        contenders = contest.this_chapter(rates, {self._seat: effort}, weights)
        first, second, bonus = self._margins(contest, contenders, bonuses)
        value = sum([first * m.first + second * m.second for m in placed]) + bonus * bool(placed)
        marker_gain = 0.0
        if left := state.markers_left:
            marker_gain = first * left[0].first + second * left[0].second + bonus * (not placed)
            value += weights.unplaced_markers * markers_to_come(state, contest) * marker_gain
        if later := self._scales.later_chapters:
            value += later * self._in_next_chapter(contest, rates, bool(placed), bonuses)
        return value, marker_gain

    def _in_next_chapter(
        self, contest: Contest, rates: list[float], is_scored: bool, bonuses: Counts
    ) -> float:
        key = (contest.ambition, contest.counts, is_scored, bonuses, *rates)
        if (value := self._later_cache.get(key)) is None:
            contenders = contest.next_chapter(rates, is_scored)
            first, second, bonus = self._margins(contest, contenders, bonuses)
            value = first * USUAL_FIRST_PRIZE + second * USUAL_SECOND_PRIZE + bonus
            self._later_cache[key] = value
        return value

    def _margins(
        self, contest: Contest, contenders: list[Contender], city_bonuses: Counts
    ) -> tuple[float, float, float]:
        """The lead over the Rivals in the chance to be paid a marker's first number, its second,
        and the city bonus."""
        silent, prizes = self._silent_counts[contest.ambition], self._prizes[contest.ambition]
        firsts = seconds = bonuses = 0.0
        for share, city_bonus, (first, second, bonus) in zip(
            self._scales.seat_weights,
            city_bonuses,
            expected_prizes(contenders, silent, prizes),
            strict=True,
        ):
            firsts += share * first
            seconds += share * second
            bonuses += share * bonus * city_bonus
        return firsts, seconds, bonuses

    def _own_declarations(self, hand: Hand, gains: list[float], lead: float, markers: int) -> float:
        """`gains` is what a marker would add to each ambition. `lead` is the chance to lead."""
        weights = self._weights
        best = sorted([max(0, gains[index]) for index in hand_value.declarable(hand)], reverse=True)
        later = weights.declaration_without_initiative * min(1, (len(hand) - 1) / 3)
        worth = (lead + (1 - lead) * later) * sum(best[:1])
        worth += _SECOND_DECLARATION * later * sum(best[1:markers])
        return weights.own_declaration * worth

    def _rival_declarations(self, sizes: Counts, gains: list[float], lead: float) -> float:
        """A Rival who leads declares what hurts most, of all that they hold a card for."""
        weights, cards = self._weights, max(sizes[: self._seat] + sizes[self._seat + 1 :])
        if not cards:
            return 0.0
        has_the_card, has_no_better, worth = 1 - CANNOT_DECLARE**cards, 1.0, 0.0
        for gain in sorted(gains)[:3]:
            worth += has_no_better * has_the_card * min(0, gain)
            has_no_better *= 1 - has_the_card
        later = weights.declaration_without_initiative * min(1, (cards - 1) / 3)
        return weights.rival_declaration * (lead + (1 - lead) * later) * worth


def markers_to_come(state: GameState, contest: Contest) -> float:
    """How many more markers this ambition is expected to get in this chapter."""
    return min(len(state.markers_left), max(contest.hand_sizes) / 2) / len(AMBITIONS)


def cards_to_play(state: GameState, seat: int) -> tuple[Hand, Counts]:
    """The cards that this seat will still play in this chapter, and how many each seat will."""
    hand, sizes = state.hand(seat), list(map(len, state.cards.places[: len(state.boards)]))
    if state.everyone_has_passed:
        return (), (0,) * len(sizes)
    for claim in state.round.claims:
        sizes[claim.seat] += 1
        hand += (claim.card,) * (claim.seat == seat)
    return hand, tuple(sizes)
