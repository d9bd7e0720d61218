"""A state as numbers for the network: some for the whole table, and some for each seat.

A state is read as if the turn under way ended now. Only the hands that are named are read.
"""

from collections.abc import Container
from functools import lru_cache, partial

import numpy as np
from msgspec import Struct

from takujo.arcs.bots.chances import map_features
from takujo.arcs.bots.chances.ambition_features import Prospect, prospects
from takujo.arcs.bots.chances.coming_turns import TURN_FEATURES, WATCHER, ComingTurns
from takujo.arcs.bots.chances.hand_features import HAND_FEATURES, declaring_worth, of_hand
from takujo.arcs.bots.chances.map_features import Floats
from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.evaluation import board_value, hand_value
from takujo.arcs.bots.evaluation.abilities import Abilities, abilities_of
from takujo.arcs.bots.evaluation.contests import Contest, Counts
from takujo.arcs.bots.evaluation.evaluator import map_context
from takujo.arcs.bots.evaluation.forecast import cards_to_play, markers_to_come
from takujo.arcs.bots.evaluation.map_value import AMBITIONS, MapSummary, map_value_for
from takujo.arcs.bots.evaluation.scales import Scales
from takujo.arcs.bots.evaluation.weights import WEIGHTS, card_worth
from takujo.arcs.flow.lookahead import ambition_counts
from takujo.arcs.model.action_cards import Suit
from takujo.arcs.model.ambitions import LAST_CHAPTER, POWER_TO_END
from takujo.arcs.model.board import CourtSlot, Slots
from takujo.arcs.model.cards import Card, Guild
from takujo.arcs.model.components import PIECES_OF_A_PLAYER, Piece, Resource
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.standings import silent_count

WORTHS = 12
"""A seat's first numbers are so many parts of its worth in Power, as `evaluation` reckons them."""
_NO_HAND = [0.0] * (HAND_FEATURES + 2 * TURN_FEATURES)


class Features(Struct, frozen=True):
    table: Floats
    seats: Floats
    hands: Floats
    """All zeros for a hand that is not seen."""
    cards: list[tuple[Card, ...]]
    battle_gains: list[float]


class _Shared(Struct, frozen=True):
    """What the features of every seat are made from. Its lists are by seat."""

    abilities: tuple[Abilities, ...]
    sizes: Counts
    scales: Scales
    on_map: MapSummary
    map_worths: list[list[float]]
    prospects: list[list[Prospect]]
    markers_to_come: float
    lead_chances: list[float]
    followers: list[int]
    """The seats that have yet to follow in this round, in order."""


def features_of(state: GameState, seen: Container[int | None]) -> Features:
    """`seen` has the seats whose hands may be read."""
    shared, systems = _shared(state), tuple(state.systems.values())
    pieces, coming = map_features.pieces(systems), _coming_turns(state, shared)
    court = _court(tuple(state.court), len(state.boards))
    expected = [
        board.power + sum([each.from_placed for each in own])
        for board, own in zip(state.boards, shared.prospects, strict=True)
    ]
    declaring = [*map(declaring_worth, shared.prospects, shared.lead_chances, shared.sizes)]
    seats = [
        [
            *_worths(state, seat, shared, court[seat][0]),
            declaring[seat],
            *_standing(state, seat, expected),
            *_turn_order(state, seat, shared),
            *_board(state, seat),
            *court[seat],
            *pieces[seat],
            *map_features.with_fading_worth(pieces[seat]),
            shared.on_map.sites[seat],
            bool(shared.on_map.sites[seat]),
            shared.on_map.can_be_raided[seat],
            *[number for each in shared.prospects[seat] for number in each.features],
            *coming.of_seat(seat),
        ]
        for seat in state.seats
    ]
    hands = [
        of_hand(state, seat, own, seat in shared.followers, shared.scales.hand, declaring[seat])
        + coming.of_hand(seat)
        if seat in seen
        else _NO_HAND
        for seat, own in enumerate(shared.prospects)
    ]
    cards = [board.cards for board in state.boards]
    table = _table(state, shared, max(expected))
    packed = partial(np.array, dtype=np.float32)
    return Features(packed(table), packed(seats), packed(hands), cards, coming.battle_gains)


def _shared(state: GameState) -> _Shared:
    abilities = tuple([abilities_of(state, seat) for seat in state.seats])
    map_value = map_value_for(map_context(state, WEIGHTS, (1.0,) * len(abilities), abilities))
    systems, sizes = tuple(state.systems.values()), cards_to_play(state, 0)[1]
    on_map = map_value.summary(systems)
    contests = [
        Contest.of(index, counts, sizes, on_map)
        for index, counts in enumerate(zip(*ambition_counts(state), strict=True))
    ]
    bonuses = tuple([board.city_bonus for board in state.boards])
    by_ambition = [_prospects(state, contest, abilities, bonuses) for contest in contests]
    plays, followers = state.round.plays, []
    if plays:
        order = state.clockwise_from(plays[0].seat)
        followers = [*filter(state.hand, order[order.index(plays[-1].seat) + 1 :])]
    return _Shared(
        abilities,
        sizes,
        Scales.of(state, 0, WEIGHTS),
        on_map,
        map_value.by_seat(systems),
        [*map(list, zip(*by_ambition, strict=True))],
        markers_to_come(state, contests[0]),
        _lead_chances(state, sizes),
        followers,
    )


def _coming_turns(state: GameState, shared: _Shared) -> ComingTurns:
    stakes = [
        Stakes(
            shared.scales.assets,
            1 / (len(state.boards) - 1),
            tuple([each.one_more for each in own]),
            tuple([each.one_fewer for each in own]),
        )
        for own in shared.prospects
    ]
    return ComingTurns(
        state, shared.abilities, shared.on_map, stakes, shared.followers, shared.lead_chances
    )


def _prospects(
    state: GameState, contest: Contest, abilities: tuple[Abilities, ...], city_bonuses: Counts
) -> list[Prospect]:
    ambition = AMBITIONS[contest.ambition]
    return prospects(
        contest,
        state.markers_on(ambition),
        next(iter(state.markers_left), None) if any(contest.hand_sizes) else None,
        silent_count(state, ambition),
        city_bonuses,
        tuple([each.prizes[contest.ambition] for each in abilities]),
    )


def _lead_chances(state: GameState, sizes: Counts) -> list[float]:
    """A seat with no cards must pass, so its chance goes to the next that has some."""
    chances = [0.0] * len(sizes)
    for seat, chance in enumerate(hand_value.next_leader_chances(state, WATCHER)):
        chances[next((each for each in state.clockwise_from(seat) if sizes[each]), seat)] += chance
    return chances


def _table(state: GameState, shared: _Shared, most_power: float) -> list[float]:
    players, scales, this_round = len(state.boards), shared.scales, state.round
    suit = this_round.lead.suit if shared.followers else None
    return [
        *[players == count for count in POWER_TO_END],
        *[state.chapter == chapter for chapter in range(1, LAST_CHAPTER + 1)],
        scales.assets,
        scales.later_chapters,
        sum(shared.sizes) / players,
        not any(shared.sizes),
        max(-6, min(POWER_TO_END[players] - most_power, 12)),
        len(state.markers_left),
        any(board.leader for board in state.boards),
        len(shared.followers),
        *[suit is each for each in Suit],
        this_round.number_to_beat if suit else 0,
        bool(suit) and this_round.is_seized,
        bool(state.passed),
    ]


def _worths(state: GameState, seat: int, shared: _Shared, court: float) -> list[float]:
    board, scales, own = state.boards[seat], shared.scales, shared.prospects[seat]
    pieces, position = shared.map_worths[seat]
    unplaced = WEIGHTS.unplaced_markers * shared.markers_to_come
    return [
        board.power,
        sum([each.from_placed for each in own]),
        unplaced * sum([each.from_next_marker for each in own]),
        scales.later_chapters * sum([each.next_chapter for each in own]),
        scales.assets * pieces,
        scales.assets * position,
        scales.assets * board_value.resources_value(state, seat, WEIGHTS),
        scales.assets * board_value.cards_value(board, WEIGHTS),
        scales.assets * WEIGHTS.court_lead * WEIGHTS.guild_card * court,
        scales.hand * shared.sizes[seat] * hand_value.of_unseen_card(WEIGHTS),
        scales.hand * WEIGHTS.initiative * shared.lead_chances[seat],
    ]


def _standing(state: GameState, seat: int, expected: list[float]) -> list[float]:
    """`expected` has each seat's Power after this chapter's scoring, with no more markers."""
    own, best_rival = expected[seat], max(expected[:seat] + expected[seat + 1 :])
    missing = POWER_TO_END[len(expected)] - own
    return [max(-15, min(own - best_rival, 15)), max(-4, min(missing, 8)), missing <= 0]


def _turn_order(state: GameState, seat: int, shared: _Shared) -> list[float]:
    sizes, lead_chance = shared.sizes, shared.lead_chances[seat]
    after_leader = sum(
        chance * ((seat - leader) % len(sizes)) for leader, chance in enumerate(shared.lead_chances)
    )
    gains = [max(0, each.gain_by_declaring) for each in shared.prospects[seat]]
    return [
        sizes[seat],
        sizes[seat] - max(sizes[:seat] + sizes[seat + 1 :]),
        not sizes[seat],
        lead_chance,
        lead_chance * max(gains) * min(sizes[seat], 3),
        lead_chance * sum(gains) * min(sizes[seat], 3),
        after_leader / (len(sizes) - 1),
        seat in shared.followers,
        shared.followers[:1] == [seat],
        seat in state.passed,
    ]


def _board(state: GameState, seat: int) -> list[float]:
    board = state.boards[seat]
    return [
        *_icons(board.slots, board.outraged, tuple(board.guild_cards)),
        board.city_bonus,
        board.cities,
        min(board.ships, 4),
        min(board.agents, 4),
        board.starports < PIECES_OF_A_PLAYER[Piece.STARPORT],
    ]


@lru_cache(maxsize=1024)
def _icons(
    slots: Slots, outraged: tuple[Resource, ...], cards: tuple[Guild, ...]
) -> tuple[float, ...]:
    suits = [card.suit for card in cards]
    return (
        *map(slots.count, Resource),
        *[resource in slots for resource in Resource],
        *[resource in outraged for resource in Resource],
        *map(suits.count, Resource),
        slots.count(None),
        len(slots),
    )


@lru_cache(maxsize=1024)
def _court(row: tuple[CourtSlot | None, ...], players: int) -> list[list[float]]:
    """For each seat: the worth of its claims, its agents, the cards that it leads, the Rivals'
    agents on those, and its claims on each suit."""
    found = [[0.0] * (4 + len(Resource)) for _ in range(players)]
    for slot in filter(None, row):
        card, agents = slot.card, slot.agents
        for seat, claim in enumerate(board_value.court_shares(agents)):
            is_ahead = slot.leader == seat
            found[seat][0] += claim * card_worth(card)
            found[seat][1] += agents[seat]
            found[seat][2] += is_ahead
            found[seat][3] += is_ahead * (sum(agents) - agents[seat])
            if isinstance(card, Guild):
                found[seat][4 + [*Resource].index(card.suit)] += claim
    return found
