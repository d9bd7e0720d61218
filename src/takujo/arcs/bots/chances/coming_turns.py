"""What the network is told of the turns to come: what each seat could gain, and stands to lose."""

from functools import lru_cache
from operator import sub
from typing import NamedTuple

from takujo.arcs.bots.chances.attacks import MOVES, attack_gains
from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.chances.suit_gains import BySuit, Gains, potential_of
from takujo.arcs.bots.evaluation import hand_value
from takujo.arcs.bots.evaluation.abilities import Abilities
from takujo.arcs.bots.evaluation.map_value import MapSummary
from takujo.arcs.model.action_cards import ACTION_CARDS, Suit
from takujo.arcs.model.action_deck import Memory
from takujo.arcs.model.game_state import GameState

WATCHER = -1
"""The onlooker who sees no hand."""
_SUITS = {suit: index for index, suit in enumerate(Suit)}
_WILL_SURPASS = 0.22
"""The chance that the best suit in a hand gives all its pips, when the lead is not yet known."""


class _Turns(NamedTuple):
    """What a seat can expect from each kind of turn, times the chance that it gets one."""

    following_now: float = 0.0
    leading_at_once: float = 0.0
    """Before any Rival has had a turn."""
    leading_later: float = 0.0
    following_later: float = 0.0
    from_every_suit: float = 0.0


TURN_FEATURES = 2 * len(_Turns._fields)


class ComingTurns:
    def __init__(
        self,
        state: GameState,
        abilities: tuple[Abilities, ...],
        on_map: MapSummary,
        stakes: list[Stakes],
        followers: list[int],
        lead_chances: list[float],
    ) -> None:
        self._state, self._followers, self._lead_chances = state, followers, lead_chances
        self._attacks = attack_gains(state, abilities, stakes)
        best = [[0.0] * (MOVES + 1) for _ in state.seats]
        for (seat, _), gains in self._attacks.items():
            best[seat] = [*map(max, best[seat], gains)]
        self.battle_gains = [gains[0] for gains in best]
        """For each seat, what its best battle would gain with no Move first."""
        self._best_attacks = [max(gains[:MOVES]) for gains in best]
        self._potentials = [
            potential_of(state, seat, best[seat], on_map, stakes[seat]) for seat in state.seats
        ]
        self._watched = [self._turns(seat, WATCHER, lead_chances[seat]) for seat in state.seats]

    def of_seat(self, seat: int) -> list[float]:
        """For an onlooker who sees no hand."""
        at_once = later = in_chapter = ever = 0.0
        for (attacker, victim), gains in self._attacks.items():
            if victim == seat and (gain := max(gains[:MOVES])) > 0:
                share, turns = gain / self._best_attacks[attacker], self._watched[attacker][1]
                at_once += share * (turns.following_now + turns.leading_at_once)
                later += share * (turns.leading_later + turns.following_later)
                in_chapter += share * turns.from_every_suit
                ever += gain
        in_all, by_battle = self._watched[seat]
        threats = (at_once, later, in_chapter, ever)
        return [*self._potentials[seat].best_actions, *threats, *in_all, *by_battle]

    def of_hand(self, seat: int) -> list[float]:
        """What a sight of this hand changes: for its holder, and then for the average Rival."""
        state, chances, changes = self._state, self._lead_chances, []
        if self._followers:
            chances = hand_value.next_leader_chances(state, seat)
        for each, (in_all, by_battle) in enumerate(self._watched):
            known = self._turns(each, seat, chances[each])
            changes.append([*map(sub, known[0] + known[1], in_all + by_battle)])
        own = changes.pop(seat)
        return own + [sum(column) / len(changes) for column in zip(*changes, strict=True)]

    def _turns(self, seat: int, onlooker: int, lead_chance: float) -> tuple[_Turns, _Turns]:
        """By any actions, and by battles alone."""
        state, potential = self._state, self._potentials[seat]
        if not (size := len(state.hand(seat))):
            return _Turns(), _Turns()
        follows, is_next = seat in self._followers, self._followers in ([], [seat])
        lead = (state.round.lead.suit, state.round.number_to_beat) if follows else None
        memory = state.cards.memories[onlooker]
        holds, can_surpass = _chances_to_hold(memory.packed_possible, seat, size, lead)
        to_follow = (_SUITS[lead[0]], can_surpass) if lead else None
        outlook = holds, to_follow, lead_chance, is_next, size > follows
        return _expected(potential.in_all, *outlook), _expected(potential.by_battle, *outlook)


@lru_cache(maxsize=4096)
def _expected(
    gains: Gains,
    holds: BySuit,
    to_follow: tuple[int, float] | None,
    lead_chance: float,
    is_next: bool,
    plays_next_round: bool,
) -> _Turns:
    """`to_follow` is the suit that the seat has yet to follow, and its chance to Surpass."""
    one, whole = ([*zip(by, holds, strict=True)] for by in (gains.one_pip, gains.all_pips))
    following = leading = answering = 0.0
    if to_follow:
        suit, can_surpass = to_follow
        copy, surpass = (gains.one_pip[suit], 1), (gains.all_pips[suit], can_surpass)
        following = _expected_best([*one, copy, surpass])
    if plays_next_round:
        leading, answering = _expected_best(whole), _expected_best(one)
    return _Turns(
        following,
        lead_chance * leading * is_next,
        lead_chance * leading * (not is_next),
        (1 - lead_chance) * (answering + _WILL_SURPASS * (leading - answering)),
        sum([gain * chance for gain, chance in whole]),
    )


def _expected_best(options: list[tuple[float, float]]) -> float:
    """Each option is a gain, and the chance that it is open."""
    total, has_no_better = 0.0, 1.0
    for gain, chance in sorted(options, reverse=True):
        total += has_no_better * chance * gain
        has_no_better *= 1 - chance
    return total


@lru_cache(maxsize=4096)
def _chances_to_hold(
    packed_possible: int, seat: int, size: int, lead: tuple[Suit, int] | None
) -> tuple[BySuit, float]:
    """That the hand has a card of each suit, and that it has one which Surpasses the lead."""
    possible = Memory(packed_possible, 0).possible
    candidates = [card for card in ACTION_CARDS if possible[card.index] >> seat & 1]

    def chance(wanted: int) -> float:
        lacks = 1.0
        for drawn in range(size):
            lacks *= max(0, 1 - wanted / (len(candidates) - drawn))
        return 1 - lacks

    by_suit = tuple([chance(sum([card.suit is suit for card in candidates])) for suit in Suit])
    higher = [
        card for card in candidates if lead and card.suit is lead[0] and card.number > lead[1]
    ]
    return by_suit, chance(len(higher))
