"""What the network is told of each seat's place in the ambitions."""

from functools import lru_cache

from msgspec import Struct

from takujo.arcs.bots.evaluation.abilities import Prize
from takujo.arcs.bots.evaluation.contests import (
    USUAL_FIRST_PRIZE,
    USUAL_SECOND_PRIZE,
    Contest,
    Counts,
    expected_prizes,
)
from takujo.arcs.bots.evaluation.map_value import WARLORD
from takujo.arcs.bots.evaluation.weights import WEIGHTS
from takujo.arcs.model.ambitions import Marker

_LARGEST_COUNT, _LARGEST_LEAD = 8, 3
_CHANCE_OF_A_MARKER = 0.3
"""That an ambition gets the next marker."""


class Prospect(Struct, frozen=True):
    """One seat's outlook in one ambition."""

    from_placed: float
    """The Power to expect from the markers that are on it."""
    from_next_marker: float
    """What one more marker would add to that."""
    gain_by_declaring: float
    """The same, less what that marker would give the average Rival."""
    next_chapter: float
    """The Power to expect in the next chapter, if it is declared then."""
    at_stake: float
    """It is highest where first place is still open, and much is paid for it."""
    one_more: float
    """What it would gain on its Rivals in this chapter, if its count rose by one."""
    one_fewer: float
    """What it would lose, if its count fell by one."""
    features: tuple[float, ...]


@lru_cache(maxsize=4096)
def prospects(
    contest: Contest,
    placed: tuple[Marker, ...],
    next_marker: Marker | None,
    silent_count: int,
    city_bonuses: Counts,
    prizes: tuple[tuple[Prize, Prize], ...],
) -> list[Prospect]:
    """By seat, for an onlooker who sees no hand."""
    rates = contest.gain_rates(WEIGHTS)
    contenders = contest.this_chapter(rates, {}, WEIGHTS)
    now = [*expected_prizes(contenders, silent_count, prizes)]
    later = [*expected_prizes(contest.next_chapter(rates, bool(placed)), silent_count, prizes)]
    marker, found = next_marker or Marker(0, 0), []
    adds_bonus = bool(next_marker) and not placed
    from_next = [
        first * marker.first + second * marker.second + bonus * city_bonus * adds_bonus
        for (first, second, bonus), city_bonus in zip(now, city_bonuses, strict=True)
    ]
    firsts = sum([each.first for each in placed]) + _CHANCE_OF_A_MARKER * marker.first
    seconds = sum([each.second for each in placed]) + _CHANCE_OF_A_MARKER * marker.second
    has_bonus = 1 if placed else _CHANCE_OF_A_MARKER

    def lead_with(seat: int, change: int) -> float:
        """The seat's lead in this ambition's Power, were its count so much higher."""
        changed = contenders.copy()
        changed[seat] = (max(0, changed[seat][0] + change), *changed[seat][1:])
        shares = expected_prizes(changed, silent_count, prizes) if change else now
        paid = [
            first * firsts + second * seconds + bonus * city_bonus * has_bonus
            for (first, second, bonus), city_bonus in zip(shares, city_bonuses, strict=True)
        ]
        return paid[seat] - (sum(paid) - paid[seat]) / (len(paid) - 1)

    # Trophies seldom come one at a time.
    step = 2 if contest.ambition == WARLORD else 1
    can_be_stolen = bool(contest.can_be_raided)
    for seat, count in enumerate(contest.counts):
        one_more = one_fewer = 0.0
        if firsts:
            one_more = (lead_with(seat, step) - (usual := lead_with(seat, 0))) / step
            one_fewer = usual - lead_with(seat, -1) if count and can_be_stolen else 0.0
        first, second, bonus = now[seat]
        paid = sum([first * each.first + second * each.second for each in placed])
        paid += bonus * city_bonuses[seat] * bool(placed)
        gain = from_next[seat] - (sum(from_next) - from_next[seat]) / (len(now) - 1)
        next_first, next_second, next_bonus = later[seat]
        then = next_first * USUAL_FIRST_PRIZE + next_second * USUAL_SECOND_PRIZE
        then += next_bonus * city_bonuses[seat]
        lead = count - max(silent_count, *contest.counts[:seat], *contest.counts[seat + 1 :])
        prize = sum([each.first for each in placed])
        at_stake = first * (1 - first) * prize
        features = (
            min(count, _LARGEST_COUNT),
            max(-_LARGEST_LEAD, min(lead, _LARGEST_LEAD)),
            contest.sources[seat],
            first,
            paid,
            at_stake,
            at_stake * (2 * first - 1),
            ((lead > 0) - first) * prize,
            at_stake * min(contest.sources[seat], 2),
            gain,
            then,
        )
        found.append(
            Prospect(paid, from_next[seat], gain, then, at_stake, one_more, one_fewer, features)
        )
    return found
