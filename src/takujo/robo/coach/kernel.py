"""The compiled search. It knows the tables and the shape of a turn, and no other rule.

A lab is four states. `deck` counts the cards left by kind. `Scoring` is what a finished area is
worth: its true score on turn 4, or a guess at its future when an earlier turn is looked at alone.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from takujo.robo.coach.tables import (
    CLOSED,
    EMPTY_STORAGE,
    EMPTY_WORKSHOP,
    FACE_DOWN,
    NO_FIT,
    POINT,
    Shorts,
    States,
)

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Display = tuple[int, int, int]

MOST_ENDINGS = 32
"""Two cards, in either order, each to any of four areas."""
DRAW = -1

_PLAUSIBLE = 0.92
"""Turn 3's placements are searched if their guess is at least this share of the best guess."""
_THIRD_AREA = 0.15
"""Under the advanced rule, what room to dump cards is worth, against a fresh workshop's guess."""


def compiled(function: F) -> F:
    njit = partial(numba.njit, function, nogil=True, fastmath=True, error_model="numpy")
    try:
        return cast(F, njit(cache=True))
    except RuntimeError:  # Numba has found no folder that it may write its cache to.
        return cast(F, njit())


class Scoring(NamedTuple):
    next: Shorts
    scores: Shorts
    scores_after: Shorts
    utility: Shorts
    """What each round score is worth, or nothing if it is worth itself."""
    take_costs: Floats
    """By kind: what later rounds lose if that card is taken from the display."""
    advanced: bool


@compiled
def late(lab: States, advanced: bool) -> States:
    """The lab as turns 3 and 4 see it."""
    if not advanced:
        return lab
    return (
        CLOSED if lab[0] == EMPTY_WORKSHOP else lab[0],
        CLOSED if lab[1] == EMPTY_WORKSHOP else lab[1],
        CLOSED if lab[2] == EMPTY_STORAGE else lab[2],
        CLOSED if lab[3] == EMPTY_STORAGE else lab[3],
    )


@compiled
def _with(lab: States, area: int, state: int) -> States:
    return (
        state if area == 0 else lab[0],
        state if area == 1 else lab[1],
        state if area == 2 else lab[2],
        state if area == 3 else lab[3],
    )


@compiled
def _fits(next_state: Shorts, lab: States, card: int) -> int:
    """How many areas take the card."""
    count = 0
    for area in range(4):
        count += next_state[lab[area], card] != NO_FIT
    return count


@compiled
def _played(next_state: Shorts, state: int, card: int, fits: int) -> int:
    """What playing the card makes of an area, or NO_FIT if it may not be played there."""
    if fits:
        return int(next_state[state, card])
    return NO_FIT if state == CLOSED else FACE_DOWN


@compiled
def endings(next_state: Shorts, lab: States, first: int, second: int, out: Ints) -> int:
    """Fill `out` with the different labs that two cards can make, and count them."""
    count = 0
    for one, other in ((first, second), (second, first)):
        one_fits = _fits(next_state, lab, one)
        for a in range(4):
            state = _played(next_state, lab[a], one, one_fits)
            if state == NO_FIT:
                continue
            half = _with(lab, a, state)
            other_fits = _fits(next_state, half, other)
            for b in range(4):
                state = _played(next_state, half[b], other, other_fits)
                if state == NO_FIT:
                    continue
                p, q, r, s = _with(half, b, state)
                p, q, r, s = min(p, q), max(p, q), min(r, s), max(r, s)
                is_new = True
                for i in range(count):
                    if out[i, 0] == p and out[i, 1] == q and out[i, 2] == r and out[i, 3] == s:
                        is_new = False
                if is_new:
                    out[count, 0], out[count, 1], out[count, 2], out[count, 3] = p, q, r, s
                    count += 1
    return count


@compiled
def lab_at(labs: Ints, index: int) -> States:
    return labs[index, 0], labs[index, 1], labs[index, 2], labs[index, 3]


@compiled
def _best_two(a: Any, b: Any, c: Any) -> tuple[Any, Any]:
    return np.int16(max(a, b, c)), np.int16(max(min(a, b), min(max(a, b), c)))


@compiled
def _with_card(score: Any, best_other: Any, second_other: Any) -> Any:
    total = np.int16(max(score, second_other) + best_other)
    return score if score < 0 else total


@compiled
def _fill_in_order(scoring: Scoring, lab: States, wanted: Shorts, pairs: Shorts) -> None:
    """pairs[c, d] becomes the best round score with card c and then card d."""
    next_state, scores, after = scoring.next, scoring.scores, scoring.scores_after
    lanes = pairs.shape[1]
    for card in range(lanes):
        if wanted[card] == 0:
            continue
        fits = _fits(next_state, lab, card)
        is_first = True
        for area in range(4):
            state = _played(next_state, lab[area], card, fits)
            if state == NO_FIT:
                continue
            p, q, r, s = _with(lab, area, state)
            p1, p2 = _best_two(scores[q], scores[r], scores[s])
            q1, q2 = _best_two(scores[p], scores[r], scores[s])
            r1, r2 = _best_two(scores[p], scores[q], scores[s])
            s1, s2 = _best_two(scores[p], scores[q], scores[r])
            scrapping = np.int16(
                max(
                    (p1 + p2) * (p != CLOSED),
                    (q1 + q2) * (q != CLOSED),
                    (r1 + r2) * (r != CLOSED),
                    (s1 + s2) * (s != CLOSED),
                )
            )
            keep = np.int16(0 if is_first else -1)
            is_first = False
            for last in range(lanes):
                best = max(
                    max(_with_card(after[p, last], p1, p2), _with_card(after[q, last], q1, q2)),
                    max(_with_card(after[r, last], r1, r2), _with_card(after[s, last], s1, s2)),
                )
                best = scrapping if best < 0 else best
                pairs[card, last] = max(best, np.int16(pairs[card, last] & keep))


@compiled
def fill_pairs(scoring: Scoring, lab: States, wanted: Shorts, pairs: Shorts) -> None:
    """pairs[c, d] becomes what cards c and d are worth at their best, for the wanted kinds."""
    _fill_in_order(scoring, lab, wanted, pairs)
    lanes = pairs.shape[1]
    # The order of two cards matters only if one of them can be squeezed out by the other.
    for card in range(lanes):
        if wanted[card] and _fits(scoring.next, lab, card) < 2:
            for other in range(lanes):
                if wanted[other]:
                    pairs[card, other] = max(pairs[card, other], pairs[other, card])
    if len(scoring.utility):
        for card in range(lanes):
            for other in range(lanes if wanted[card] else 0):
                pairs[card, other] = scoring.utility[pairs[card, other] // POINT]


@compiled
def second_card(
    pairs: Shorts, first: int, deck: Shorts, size: int, display: Display, take_costs: Floats
) -> tuple[float, int]:
    """Having drawn `first` from this deck: the best value, and the display slot for it or DRAW."""
    total = np.int32(0)
    for card in range(len(deck)):
        total = np.int32(total + np.int32(pairs[first, card]) * np.int32(deck[card]))
    best, choice = (total - pairs[first, first]) / (POINT * (size - 1)), DRAW
    for slot in range(3):
        value = pairs[first, display[slot]] / POINT - take_costs[display[slot]]
        if value > best:
            best, choice = value, slot
    return best, choice


@compiled
def late_turn(pairs: Shorts, deck: Shorts, display: Display, take_costs: Floats) -> float:
    """The value of a turn that starts with one card from the deck."""
    size, total = deck.sum(), 0.0
    for first in range(len(deck)):
        if deck[first]:
            total += deck[first] * second_card(pairs, first, deck, size, display, take_costs)[0]
    return float(total / size)


@compiled
def _wanted(deck: Shorts, display: Display) -> Shorts:
    wanted = deck.copy()
    for card in display:
        wanted[card] += 1
    return wanted


@compiled
def _refilled(display: Display, slot: int, card: int) -> Display:
    return (
        card if slot == 0 else display[0],
        card if slot == 1 else display[1],
        card if slot == 2 else display[2],
    )


@compiled
def new_pairs(deck: Shorts) -> Shorts:
    return np.zeros((len(deck), len(deck)), np.int16)


@compiled
def turn_ahead(
    scoring: Scoring, lab: States, deck: Shorts, display: Display, pairs: Shorts
) -> float:
    """The value of a lab with one late turn to come. It leaves that turn's `pairs` filled."""
    fill_pairs(scoring, late(lab, scoring.advanced), _wanted(deck, display), pairs)
    return late_turn(pairs, deck, display, scoring.take_costs)


@compiled
def after_taking(
    last: Scoring, lab: States, deck: Shorts, display: Display, slot: int, pairs: Shorts
) -> Floats:
    """The value of a lab that turn 3 made with this slot's card, by the slot's refill."""
    values, left = np.zeros(len(deck)), deck.copy()
    fill_pairs(last, late(lab, last.advanced), _wanted(deck, display), pairs)
    for refill in range(len(deck)):
        if deck[refill]:
            left[refill] -= 1
            value = late_turn(pairs, left, _refilled(display, slot, refill), last.take_costs)
            values[refill] = value - last.take_costs[display[slot]]
            left[refill] += 1
    return values


@compiled
def third_turn(last: Scoring, lab: States, first: int, deck: Shorts, display: Display) -> Floats:
    """Exact values by choice (the three slots, then the draw) and by the next card of the deck."""
    values = np.zeros((4, len(deck)))
    lab, deck = late(lab, last.advanced), deck.copy()
    labs, pairs = np.empty((MOST_ENDINGS, 4), np.int64), new_pairs(deck)
    for slot in range(3):
        values[slot] = -np.inf
        for ending in range(endings(last.next, lab, first, display[slot], labs)):
            by_refill = after_taking(last, lab_at(labs, ending), deck, display, slot, pairs)
            values[slot] = np.maximum(values[slot], by_refill)
    for drawn in range(len(deck)):
        if deck[drawn]:
            deck[drawn] -= 1
            for ending in range(endings(last.next, lab, first, drawn, labs)):
                value = turn_ahead(last, lab_at(labs, ending), deck, display, pairs)
                values[DRAW, drawn] = max(values[DRAW, drawn], value)
            deck[drawn] += 1
    return values


@compiled
def fourth_turn(last: Scoring, lab: States, first: int, display: Display) -> Floats:
    """The same for the last turn, where a refill no longer matters."""
    wanted = np.ones(last.next.shape[1], np.int16)
    values, pairs = np.empty((4, len(wanted))), new_pairs(wanted)
    fill_pairs(last, late(lab, last.advanced), wanted, pairs)
    values[DRAW] = pairs[first] / POINT
    for slot in range(3):
        values[slot] = values[DRAW, display[slot]] - last.take_costs[display[slot]]
    return values


@compiled
def best_two_areas(scores: Shorts, lab: States) -> int:
    a, b, c, d = scores[lab[0]], scores[lab[1]], scores[lab[2]], scores[lab[3]]
    return int(max(a + b, c + d, max(a, b) + max(c, d)))


@compiled
def _room(lab: States) -> bool:
    empty = (lab[0] == EMPTY_WORKSHOP) + (lab[1] == EMPTY_WORKSHOP)
    return empty + (lab[2] == EMPTY_STORAGE) + (lab[3] == EMPTY_STORAGE) < 2


@compiled
def play_out(
    last: Scoring,
    guess: Scoring,
    start: States,
    early_turns: int,
    deck: Shorts,
    display: Display,
    deals: Ints,
) -> Floats:
    """An estimate of the round's score from each deal, with `early_turns` to come before turn 3.

    Turns before the last are played by the guess, and the last exactly. The luck of turn 3 is
    mostly taken out: its guessed value is averaged over all cards, and only the guess's error
    is sampled.
    """
    values = np.empty(len(deals))
    labs = np.empty((MOST_ENDINGS, 4), np.int64)
    guessed, spare = new_pairs(deck), new_pairs(deck)
    average = 0.0 if early_turns else turn_ahead(guess, start, deck, display, guessed)
    room = _THIRD_AREA * guess.scores[EMPTY_WORKSHOP] / POINT if last.advanced else 0.0
    for index in range(len(deals)):
        deal, lab, left = deals[index], start, deck.copy()
        for turn in range(early_turns):
            left[deal[2 * turn]] -= 1
            left[deal[2 * turn + 1]] -= 1
            best = -np.inf
            for ending in range(endings(last.next, lab, deal[2 * turn], deal[2 * turn + 1], labs)):
                value = turn_ahead(guess, lab_at(labs, ending), left, display, spare)
                appeal = value + room * _room(lab_at(labs, ending))
                if appeal > best:
                    best, average, lab = appeal, value, lab_at(labs, ending)
                    guessed, spare = spare, guessed
        first, turned = deal[2 * early_turns], deal[2 * early_turns + 1]
        slot = second_card(guessed, first, left, left.sum(), display, guess.take_costs)[1]
        second = turned if slot == DRAW else display[slot]
        shown = _refilled(display, slot, turned)
        left[first] -= 1
        left[turned] -= 1
        best = -np.inf
        for ending in range(endings(last.next, late(lab, last.advanced), first, second, labs)):
            if (
                best_two_areas(guess.scores, lab_at(labs, ending))
                >= guessed[first, second] * _PLAUSIBLE
            ):
                best = max(best, turn_ahead(last, lab_at(labs, ending), left, shown, spare))
        values[index] = average + best - guessed[first, second] / POINT
    return values
