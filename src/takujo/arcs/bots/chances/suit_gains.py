"""A rough guess at what a card of each suit would gain a seat now, made without playing it."""

from functools import lru_cache

from msgspec import Struct

from takujo.arcs.bots.chances.stakes import Stakes
from takujo.arcs.bots.evaluation.map_value import AMBITION_OF, TYRANT, MapSummary
from takujo.arcs.bots.evaluation.weights import WEIGHTS, icons_of
from takujo.arcs.model.board import CourtSlot
from takujo.arcs.model.cards import Guild
from takujo.arcs.model.components import PIECES_OF_A_PLAYER, Piece, Resource
from takujo.arcs.model.game_state import GameState

_SECOND_BATTLE = 0.45
"""What a second battle adds, as a share of the first."""
_INFLUENCE = 0.7
"""What one agent in the Court gains."""

BySuit = tuple[float, ...]


class Gains(Struct, frozen=True, cache_hash=True):
    one_pip: BySuit
    all_pips: BySuit


class Potential(Struct, frozen=True):
    in_all: Gains
    by_battle: Gains
    best_actions: tuple[float, ...]


def potential_of(
    state: GameState, seat: int, attacks: list[float], on_map: MapSummary, stakes: Stakes
) -> Potential:
    """`attacks` has the gain of the best battle, by the number of Moves made first."""
    board, token = state.boards[seat], stakes.resource
    held = [each for each in board.slots if each and each not in board.outraged]
    near, after_a_move, far = _with_fuel(attacks, held.count(Resource.FUEL), token)
    twice = near * (1 + _SECOND_BATTLE)
    armed, armed_twice, armed_far = (
        [max(0, gain - token) for gain in (near, twice, far)]
        if Resource.WEAPON in held
        else (0, 0, 0)
    )
    fights = max(after_a_move, twice)
    by_battle = Gains(
        (armed, near, armed, armed), (armed_twice, fights, armed_twice, max(armed_twice, armed_far))
    )
    tax, secure = _taxes(state, seat, on_map, stakes), _secures(tuple(state.court), seat, stakes)
    build = _builds(state, seat, on_map, stakes)
    influence = _INFLUENCE * stakes.assets * bool(board.agents)
    taxing = max(tax[0], influence)
    in_all = Gains(
        (max(taxing, armed), max(near, secure[0]), max(build[0], armed), max(influence, armed)),
        (
            taxing + max(max(tax[1], influence) + influence, armed_twice),
            max(fights, secure[0] + max(near, secure[1])),
            build[0] + max(build[1] + 0.6 * build[2], armed_twice),
            influence + max(2 * influence, armed_twice, armed_far),
        ),
    )
    by_relic = max(0, secure[0] - token) * (Resource.RELIC in held)
    by_psionic = max(in_all.one_pip) * (Resource.PSIONIC in held)
    return Potential(in_all, by_battle, (*attacks, tax[0], secure[0], by_relic, by_psionic))


def _with_fuel(attacks: list[float], fuel: int, cost: float) -> list[float]:
    """The best gain by the number of Moves that pips pay for. Fuel may buy more."""
    net = [gain - cost * moves for moves, gain in enumerate(attacks)]
    return [
        max(*attacks[: paid + 1], max(net[paid : paid + fuel + 1]) + cost * paid)
        for paid in range(len(attacks))
    ]


def _taxes(state: GameState, seat: int, on_map: MapSummary, stakes: Stakes) -> list[float]:
    token = stakes.resource * (1 if None in state.boards[seat].slots else 0.3)
    icons = {AMBITION_OF[icon]: icon for icon in AMBITION_OF if state.supply[icon]}
    gains = [0.0, 0.0]
    for ambition, icon in icons.items():
        if sources := on_map.sources[ambition][seat]:
            gains += [token + stakes.of_gaining(icon)] * min(sources, 2)
    gains.sort(reverse=True)
    for place in range(min(2, on_map.sources[TYRANT][seat])):
        gains[place] = max(gains[place], token) + 0.7 * stakes.one_more[TYRANT]
    return gains


@lru_cache(maxsize=1024)
def _secures(court: tuple[CourtSlot | None, ...], seat: int, stakes: Stakes) -> list[float]:
    gains = [0.0, 0.0]
    for slot in court:
        if slot and slot.agents[seat] and slot.leader == seat:
            card, captives = slot.card, sum(slot.agents) - slot.agents[seat]
            gain = (1 - WEIGHTS.court_lead) * stakes.of_card(card)
            gain += stakes.of_gaining(card.suit) * icons_of(card) if isinstance(card, Guild) else 0
            gains.append(gain + min(captives, 2) * stakes.one_more[TYRANT])
    return sorted(gains, reverse=True)


def _builds(state: GameState, seat: int, on_map: MapSummary, stakes: Stakes) -> list[float]:
    board, sites = state.boards[seat], on_map.sites[seat]
    starports = PIECES_OF_A_PLAYER[Piece.STARPORT] - board.starports
    count = min(sites, 2) + min(starports + bool(sites), board.ships)
    return [WEIGHTS.ship * stakes.assets * (place < count) for place in range(3)]
