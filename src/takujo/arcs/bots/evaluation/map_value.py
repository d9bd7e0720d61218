"""What the pieces on the map are worth to one seat."""

from functools import lru_cache

from msgspec import Struct

from takujo.arcs.bots.evaluation.abilities import Abilities
from takujo.arcs.bots.evaluation.weights import Weights
from takujo.arcs.model.ambitions import ICONS
from takujo.arcs.model.components import (
    PIECES_OF_A_PLAYER,
    Ambition,
    Forces,
    Piece,
    Pieces,
    Resource,
    System,
)
from takujo.arcs.model.map import empty_slots

AMBITIONS = tuple(Ambition)
TYRANT, WARLORD = AMBITIONS.index(Ambition.TYRANT), AMBITIONS.index(Ambition.WARLORD)
# What is counted in each system: first the sources of each ambition, and then these.
_SITES, _STARPORTS, _CITIES, _SHIPS, _RAIDS_FACED, _KINDS = range(
    len(AMBITIONS), len(AMBITIONS) + 6
)
AMBITION_OF = {
    resource: AMBITIONS.index(each) for each, icons in ICONS.items() for resource in icons
}

# The worth of having none, one, two and so on. Each one more adds less.
_SITE_WORTH = (0, 1, 1.45, 1.6)
_STARPORT_WORTH = (0, 1, 1.25)
_GARRISON_WORTH = (0, 1, 1.6, 1.9)

_ALL_CITIES = PIECES_OF_A_PLAYER[Piece.CITY]


class MapContext(Struct, frozen=True):
    """All that the map's value depends on, besides the pieces.

    It stays the same through a turn, so a move and its reverse never both look good.
    """

    weights: Weights
    systems: tuple[str, ...]
    seat_weights: tuple[float, ...]
    """How much each seat's fortunes count: 1 for one's own, and below 0 for each Rival's."""
    raid_appeals: tuple[int, ...]
    """How tempting it is to raid each seat."""
    is_war: bool
    """Whether Warlord is declared."""
    abilities: tuple[Abilities, ...]
    gate_types: tuple[tuple[str, tuple[Resource, ...]], ...]
    """What a city in each gate would yield. Empty if nobody can build there."""


class MapSummary(Struct, frozen=True):
    pieces: float
    """The worth of the pieces, wherever they are."""
    position: float
    """The worth of where they are."""
    sources: tuple[tuple[int, ...], ...]
    """For each ambition and seat: the cities that it could tax, or the battles it could win."""
    fleets: tuple[int, ...]
    """For each seat, how many threes of ships it has."""
    can_be_raided: tuple[bool, ...]
    sites: tuple[int, ...]
    """For each seat, the systems where it could build."""


class _SystemSummary(Struct, frozen=True):
    pieces: float
    position: float
    counts: tuple[tuple[int, int, int], ...]
    """Each says what is counted, for which seat, and how many there are."""
    by_seat: tuple[tuple[int, float, float], ...]
    """Each seat that is present, with the worth of its own pieces and of their position."""


class MapValue:
    def __init__(self, context: MapContext) -> None:
        self._context = context
        self.summary = lru_cache(maxsize=512)(self._summary)
        self.by_seat = lru_cache(maxsize=256)(self._by_seat)
        self.gain_from_ships = lru_cache(maxsize=4096)(self._gain_from_ships)
        self._system_summary = lru_cache(maxsize=2048)(self._summarize_system)

    def _summary(self, systems: tuple[System, ...]) -> MapSummary:
        weights, seat_weights = self._context.weights, self._context.seat_weights
        pieces = position = 0.0
        counts = [[0] * len(seat_weights) for _ in range(_KINDS)]
        for here in map(self._system_summary, self._context.systems, systems):
            pieces += here.pieces
            position += here.position
            for kind, seat, count in here.counts:
                counts[kind][seat] += count
        for share, sites, starports, cities, ships in zip(
            seat_weights, *counts[_SITES:_RAIDS_FACED], strict=True
        ):
            pieces += share * weights.first_starport * _STARPORT_WORTH[min(starports, 2)]
            pieces -= share * weights.crowding * (ships * ships - 10 * ships)
            if cities < _ALL_CITIES or not starports:
                position += share * weights.building_site * _SITE_WORTH[min(sites, 3)]
        sources = tuple(map(tuple, counts[:_SITES]))
        fleets = tuple([ships // 3 for ships in counts[_SHIPS]])
        raided = tuple(map(bool, counts[_RAIDS_FACED]))
        return MapSummary(pieces, position, sources, fleets, raided, tuple(counts[_SITES]))

    def _by_seat(self, systems: tuple[System, ...]) -> list[list[float]]:
        """For each seat, the worth of its own pieces and of their position, system by system."""
        worths = [[0.0, 0.0] for _ in self._context.seat_weights]
        for here in map(self._system_summary, self._context.systems, systems):
            for seat, pieces, position in here.by_seat:
                worths[seat][0] += pieces
                worths[seat][1] += position
        return worths

    def _gain_from_ships(
        self, name: str, system: System, seat: int, fresh: int, damaged: int
    ) -> float:
        """Roughly what a seat gains by having so many more ships here, or fewer if negative."""
        own = system.forces[seat]
        ships = Pieces(own.ships.fresh + fresh, own.ships.damaged + damaged)
        changed = system.with_forces(seat, Forces(ships, own.cities, own.starports))
        return self._rough_value(name, changed) - self._rough_value(name, system)

    def _rough_value(self, name: str, system: System) -> float:
        here, seat_weights = self._system_summary(name, system), self._context.seat_weights
        chances = sum([seat_weights[seat] * n for kind, seat, n in here.counts if kind <= _SITES])
        return here.position + 0.6 * self._context.weights.building_site * chances

    def _summarize_system(self, name: str, system: System) -> _SystemSummary:
        weights, controller = self._context.weights, system.controller
        present = [(seat, system.forces[seat]) for seat in system.present]
        room = empty_slots(name, system)
        types = dict(self._context.gate_types).get(name, ()) if system.is_gate else (system.planet,)
        taxed_for = {AMBITION_OF[each] for each in types if each in AMBITION_OF}
        pieces = position = 0.0
        counts, by_seat = [], []
        for seat, own in present:
            rivals = [(rival, forces) for rival, forces in present if rival != seat]
            can, has_control = self._context.abilities[seat], controller == seat
            may_occupy = has_control or (can.taxes_by_presence and own.ships.total)
            occupied = sum([f.cities.total for _, f in rivals]) if may_occupy else 0
            has_room = room > 0 or (can.builds_in_gates and system.is_gate and not system.buildings)
            threat, is_stronger = self._threat(own.ships, can, rivals)
            if self._context.seat_weights[seat] < 0:
                threat *= weights.rival_threat
            found = [
                (TYRANT, occupied),
                (WARLORD, int(is_stronger)),
                (_SITES, int(has_room and controller in (None, seat))),
                (_STARPORTS, own.starports.total),
                (_CITIES, own.cities.total),
                (_SHIPS, own.ships.total),
                (_RAIDS_FACED, sum([_free_to_raid(f.ships, own, can) >= 1 for _, f in rivals])),
            ]
            taxable = occupied + _own_sources(own, can, has_control, room)
            found += [(ambition, taxable) for ambition in taxed_for]
            counts += [(kind, seat, count) for kind, count in found if count]
            placement = (
                _placement_value(own, can, system.is_gate, weights)
                + threat
                + weights.occupation * occupied
            )
            placement += weights.gate_control * (system.is_gate and has_control)
            by_seat.append((seat, worth := _pieces_value(own, weights), placement))
            pieces += self._context.seat_weights[seat] * worth
            position += self._context.seat_weights[seat] * placement
        return _SystemSummary(pieces, position, tuple(counts), tuple(by_seat))

    def _threat(
        self, ships: Pieces, can: Abilities, rivals: list[tuple[int, Forces]]
    ) -> tuple[float, bool]:
        """What these ships could do in a battle here, and whether they would win Trophies."""
        context, dice = self._context, min(ships.total + can.extra_dice, 6)
        best, is_stronger = 0.0, False
        for rival, forces in rivals if ships.total else ():
            guards, targets = forces.ships.fresh, forces.ships.total + forces.starports.total
            advantage = min(dice - 0.5 * ships.damaged - 0.8 * guards, 1.5 * targets)
            worth = context.weights.battle_threat * max(0, advantage) * (1 + context.is_war)
            worth += (
                context.weights.raid_threat
                * context.raid_appeals[rival]
                * _free_to_raid(ships, forces, context.abilities[rival])
                / 2
            )
            best, is_stronger = max(best, worth), is_stronger or advantage >= 1.5
        return best, is_stronger


@lru_cache(maxsize=24)
def map_value_for(context: MapContext) -> MapValue:
    return MapValue(context)


def _own_sources(own: Forces, can: Abilities, has_control: bool, room: int) -> int:
    """What a seat could tax in a system, besides the Rivals' cities."""
    taxes_cities = can.taxes_own_city if has_control else can.taxes_own_city_anywhere
    return own.cities.total * taxes_cities + room * (can.taxes_empty_slots and own.ships.total > 0)


def _free_to_raid(ships: Pieces, defender: Forces, defender_can: Abilities) -> float:
    """How many of these ships could be spared for a raid."""
    if defender_can.starport_stops_raids and defender.starports.fresh:
        return 0
    spare = ships.total - 0.5 - 0.7 * defender.ships.fresh
    return min(4, max(0, spare)) if defender.buildings else 0


def _pieces_value(own: Forces, weights: Weights) -> float:
    ships = own.ships.fresh + weights.damaged_share * own.ships.damaged
    buildings = weights.city * own.cities.total + weights.starport * own.starports.total
    damage = 0.4 * weights.ship * (own.cities.damaged + own.starports.damaged)
    return weights.ship * ships + buildings - damage


def _placement_value(own: Forces, can: Abilities, is_gate: bool, weights: Weights) -> float:
    ships = own.ships.total
    worth = weights.fleet_size * min(ships, 5) ** 2
    flies = own.starports.total and can.catapults_from_starports
    flies = flies or (is_gate and can.catapults_from_gates)
    worth += ships * (weights.ship_at_starport if flies else weights.ship_in_gate * is_gate)
    guarded = own.cities.total + 0.5 * own.starports.total
    return worth + weights.garrison * min(guarded, 1.5) * _GARRISON_WORTH[min(own.ships.fresh, 3)]
