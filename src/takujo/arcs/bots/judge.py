"""How good a table is for one seat, in Power. It reads nothing that the seat cannot see."""

from operator import mul

from msgspec import Struct

from takujo.arcs.action_cards import Hand
from takujo.arcs.ambitions import ICONS, MARKERS, silent_count
from takujo.arcs.board import CourtSlot
from takujo.arcs.bots import hands, situation
from takujo.arcs.bots.chart import AMBITIONS, TYRANT, WARLORD, Climate, Survey, chart_for
from takujo.arcs.bots.holdings import court_shares, holdings, loot
from takujo.arcs.bots.races import GRAIN, chances
from takujo.arcs.bots.weights import CARD_WORTH, Weights
from takujo.arcs.cards.base import Guild
from takujo.arcs.components import Ambition
from takujo.arcs.game_table import GameTable
from takujo.arcs.turn.chapter import HAND_SIZE

Counts = tuple[int, ...]

_A_CHAPTERS_EFFORT = 8 * hands.EFFORT_OF_A_CARD
_A_CHAPTERS_RISK = 3
_LATER_FIRST, _LATER_SECOND = 6, 2.7
_INCOME = (0, 1, 1.8, 2.4, 2.8)


class Prospects(Struct, frozen=True):
    races: tuple[float, ...]
    """By ambition."""
    hand: float
    initiative: float
    total: float


class Appraisal(Struct, frozen=True):
    """A table's value, part by part. Each is one's own, less the Rivals'."""

    pieces: float
    position: float
    resources: float
    cards: float
    court: float
    prospects: Prospects


class Judge:
    """Made for one decision. How much the future counts is fixed then, so values compare."""

    def __init__(self, table: GameTable, seat: int, weights: Weights) -> None:
        self.seat, self.weights = seat, weights
        self.regard = situation.regard(table, seat, weights)
        self._markers = MARKERS[table.chapter]
        later = situation.chapters_to_come(table)
        turns = situation.turns_left(table)
        self.horizon = situation.horizon(later + turns / HAND_SIZE, weights.patience)
        self.tempo = 1 + weights.early_hand * (self.horizon - 1)
        self._later = weights.later_chapters * (min(later, 1) + 0.3 * max(0, later - 1))
        self._silent = [silent_count(table, ambition) for ambition in AMBITIONS]
        is_war = table.is_declared(Ambition.WARLORD)
        loots = tuple(map(loot, table.boards))
        self.chart = chart_for(Climate(weights, tuple(table.systems), self.regard, loots, is_war))
        self._icon_worth = {
            resource: self._worth_of_one_more(table, ambition, turns)
            for ambition, icons in ICONS.items()
            for resource in icons
        }
        self._captive_worth = self._worth_of_one_more(table, Ambition.TYRANT, turns) / 2
        self._known_prospects: dict[object, Prospects] = {}
        self._known_races: dict[object, tuple[float, float]] = {}
        self._known_leaders: dict[object, list[float]] = {}
        self._known_courts: dict[object, float] = {}
        self.work = 0
        """How many tables it has judged."""

    def value(self, table: GameTable) -> float:
        parts = self.appraise(table)
        assets = parts.pieces + parts.position + parts.resources + parts.cards
        return assets + parts.court + parts.prospects.total

    def appraise(self, table: GameTable) -> Appraisal:
        self.work += 1
        weights, horizon = self.weights, self.horizon
        survey = self.chart.survey(tuple(table.systems.values()))
        resources = cards = 0.0
        counts: list[Counts] = []
        for share, board in zip(self.regard, table.boards, strict=True):
            held = holdings(board.slots, board.cards, board.outraged, weights)
            resources += share * held.resources
            cards += share * held.cards
            tycoon, keeper, empath = held.icons
            for resource in held.cartels:
                tycoon += table.supply[resource] + table.turn.spent.count(resource)
            counts.append(
                (tycoon, len(board.captives), len(board.trophies), keeper, empath, board.cities)
            )
        places = table.cards.places
        sizes = tuple(map(len, places[: len(counts)]))
        key = (
            *(*counts, survey.incomes, survey.strengths, places[self.seat], sizes),
            *(table.declared, table.round, table.initiative, table.passed),
        )
        if (prospects := self._known_prospects.get(key)) is None:
            prospects = self._known_prospects[key] = self._prospects(table, counts, survey)
        if (court := self._known_courts.get(row := tuple(table.court))) is None:
            court = self._known_courts[row] = sum([self._hold_on(slot) for slot in row if slot])
        return Appraisal(
            horizon * survey.pieces,
            horizon * survey.position,
            horizon * resources,
            horizon * cards,
            court,
            prospects,
        )

    def _hold_on(self, slot: CourtSlot) -> float:
        if not (agents := sum(slot.agents)):
            return 0.0
        weights, card = self.weights, slot.card
        worth = self.horizon * weights.guild * CARD_WORTH[card]
        if isinstance(card, Guild):
            worth += self._icon_worth.get(card.suit, 0) * (3 if "cartel" in card else 1)
        return sum(
            share * weights.court_lead * hold * (worth + self._captive_worth * (agents - own))
            - share * weights.agent * self.horizon * own
            for share, hold, own in zip(
                self.regard, court_shares(slot.agents), slot.agents, strict=True
            )
        )

    def _worth_of_one_more(self, table: GameTable, ambition: Ambition, turns: float) -> float:
        prize = sum(marker.first for marker in table.markers_on(ambition))
        return self.weights.court_icon * (2 * self._later + 0.2 * prize * min(1, turns / 2))

    def _prospects(self, table: GameTable, counts: list[Counts], survey: Survey) -> Prospects:
        seat, weights = self.seat, self.weights
        hand, sizes = _cards_to_play(table, seat)
        efforts = hands.efforts(hand)
        *by_ambition, cities = zip(*counts, strict=True)
        races, edges = [], []
        for index, race in enumerate(zip(by_ambition, survey.incomes, efforts, strict=True)):
            key = (index, race, sizes, survey.strengths, cities, table.declared)
            if (known := self._known_races.get(key)) is None:
                known = self._known_races[key] = self._race(
                    table, index, race[0], race[2], sizes, survey
                )
            races.append(known[0])
            edges.append(known[1])
        leading = (table.round, table.initiative, sizes, hand)
        if (leaders := self._known_leaders.get(leading)) is None:
            leaders = self._known_leaders[leading] = hands.next_leader(table, seat)
        rival_cards = sum(map(mul, self.regard, sizes)) - sizes[seat]
        held = hands.hand_worth(hand, weights) + rival_cards * hands.unseen_card_worth(weights)
        leads = [chance if size else 0.0 for chance, size in zip(leaders, sizes, strict=True)]
        initiative = weights.initiative * sum(map(mul, self.regard, leads))
        held, initiative = self.tempo * held, self.tempo * initiative
        if markers := len(self._markers) - len(table.declared):
            held += self._own_declarations(hand, edges, leads[seat], markers)
            initiative += self._rival_declarations(sizes, edges, sum(leads) - leads[seat])
        return Prospects(tuple(races), held, initiative, sum(races) + held + initiative)

    def _race(
        self,
        table: GameTable,
        index: int,
        counts: Counts,
        own_effort: int,
        sizes: Counts,
        survey: Survey,
    ) -> tuple[float, float]:
        """What an ambition promises, and what the next marker on it would add."""
        weights, silent = self.weights, self._silent[index]
        is_safe = index in (TYRANT, WARLORD)
        slope = {TYRANT: weights.captive_gain, WARLORD: weights.trophy_gain}.get(
            index, weights.tax_gain
        )
        rates, risks = [], []
        for income, size, (fleets, is_besieged) in zip(
            survey.incomes[index], sizes, survey.strengths, strict=True
        ):
            base = weights.fleet_gain * fleets if index == WARLORD else weights.base_gain
            rates.append((base + slope * _INCOME[min(income, 4)]) * GRAIN / hands.EFFORT_OF_A_CARD)
            risk = (
                (weights.slip + weights.siege * is_besieged)
                * (sum(sizes) - size)
                / (len(sizes) - 1)
            )
            risks.append(0 if is_safe else round(risk * GRAIN))
        efforts = [size * hands.EFFORT_OF_A_CARD for size in sizes]
        efforts[self.seat] = own_effort
        third = ((silent, 0, 0),) if silent else ()
        gains = map(round, map(mul, rates, efforts))
        first, second, bonus = self._places(
            table, (*zip(counts, gains, risks, strict=True), *third)
        )
        placed = table.markers_on(AMBITIONS[index])
        value = sum([first * m.first + second * m.second for m in placed]) + bonus * bool(placed)
        edge = 0.0
        if left := self._markers[len(table.declared) :]:
            edge = first * left[0].first + second * left[0].second + bonus * (not placed)
            likely = min(len(left), max(sizes) / 2) / len(AMBITIONS)
            value += weights.unplaced_markers * likely * edge
        if self._later:
            kept = [0] * len(counts) if is_safe and placed else counts
            runners = [
                (count, round(rate * _A_CHAPTERS_EFFORT), 0 if is_safe else _A_CHAPTERS_RISK)
                for count, rate in zip(kept, rates, strict=True)
            ]
            first, second, bonus = self._places(table, (*runners, *third))
            value += self._later * (first * _LATER_FIRST + second * _LATER_SECOND + bonus)
        return value, edge

    def _places(
        self, table: GameTable, runners: tuple[tuple[int, int, int], ...]
    ) -> tuple[float, float, float]:
        """The lead over the Rivals in chances of first and of second, and in city bonus."""
        firsts = seconds = bonus = 0.0
        seats = zip(self.regard, table.boards, chances(runners), strict=False)  # Not the third.
        for share, board, (first, second) in seats:
            firsts += share * first
            seconds += share * second
            if board.cities < 2:
                bonus += share * first * board.city_bonus
        return firsts, seconds, bonus

    def _own_declarations(self, hand: Hand, edges: list[float], lead: float, markers: int) -> float:
        weights = self.weights
        best = sorted([max(0, edges[index]) for index in hands.declarable(hand)], reverse=True)
        later = weights.declaration_without_initiative * min(1, (len(hand) - 1) / 3)
        worth = (lead + (1 - lead) * later) * sum(best[:1]) + 0.6 * later * sum(best[1:markers])
        return weights.own_declaration * worth

    def _rival_declarations(self, sizes: Counts, edges: list[float], lead: float) -> float:
        weights, cards = self.weights, max(sizes[: self.seat] + sizes[self.seat + 1 :])
        if not cards:
            return 0.0
        has_the_card, unanswered, worth = 1 - 0.78**cards, 1.0, 0.0
        for edge in sorted(edges)[:3]:
            worth += unanswered * has_the_card * min(0, edge)
            unanswered *= 1 - has_the_card
        later = weights.declaration_without_initiative * min(1, (cards - 1) / 3)
        return weights.rival_declaration * (lead + (1 - lead) * later) * worth


def _cards_to_play(table: GameTable, seat: int) -> tuple[Hand, Counts]:
    """One's hand and the size of each, with claimed cards. None, if passing ends the chapter."""
    hand, sizes = table.hand(seat), list(map(len, table.cards.places[: len(table.boards)]))
    if situation.is_passed_out(table):
        return (), (0,) * len(sizes)
    for claim in table.round.claims:
        sizes[claim.seat] += 1
        hand += (claim.card,) * (claim.seat == seat)
    return hand, tuple(sizes)
