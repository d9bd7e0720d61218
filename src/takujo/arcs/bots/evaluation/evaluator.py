"""How good a state is for one seat, in Power. It reads nothing that the seat cannot see."""

from msgspec import Struct

from takujo.arcs.bots.evaluation import board_value
from takujo.arcs.bots.evaluation.abilities import Abilities, abilities_of
from takujo.arcs.bots.evaluation.forecast import Forecast, Forecaster
from takujo.arcs.bots.evaluation.map_value import MapContext, map_value_for
from takujo.arcs.bots.evaluation.scales import Scales
from takujo.arcs.bots.evaluation.weights import USUAL_CARD_WORTH, Weights, card_worth, icons_of
from takujo.arcs.flow.lookahead import ambition_counts
from takujo.arcs.model.ambitions import ICONS
from takujo.arcs.model.board import CourtSlot
from takujo.arcs.model.cards import Guild
from takujo.arcs.model.components import Ambition, Resource
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.standings import award


class Evaluation(Struct, frozen=True):
    """A state's value, part by part. Each part is one's own, less the Rivals'."""

    pieces: float
    position: float
    resources: float
    cards: float
    court: float
    forecast: Forecast
    power: float
    """Only what has been gained since the evaluator was made."""


class Evaluator:
    """Made for one decision. Its scales are fixed then, so that all its values can be compared."""

    def __init__(self, state: GameState, seat: int, weights: Weights) -> None:
        self.seat, self.weights = seat, weights
        self.scales = Scales.of(state, seat, weights)
        self.seat_weights = self.scales.seat_weights
        abilities = tuple(abilities_of(state, each) for each in state.seats)
        self.map_value = map_value_for(map_context(state, weights, self.seat_weights, abilities))
        self.evaluations = 0
        """How many states it has evaluated, which is how a search measures its effort."""
        self._forecaster = Forecaster(state, seat, self.scales, weights, abilities)
        self._need_two_agents = tuple(
            each for each in state.seats if not abilities[each].secures_with_one_agent
        )
        self._power = [board.power for board in state.boards]
        self._icon_worth = {
            resource: self._worth_of_one_more(state, ambition)
            for ambition, icons in ICONS.items()
            for resource in icons
        }
        self._captive_worth = self._worth_of_one_more(state, Ambition.TYRANT) / 2
        self._board_cache: dict[object, tuple[float, float]] = {}
        self._court_cache: dict[object, float] = {}

    def value(self, state: GameState) -> float:
        parts = self.evaluate(state)
        assets = parts.pieces + parts.position + parts.resources + parts.cards
        return assets + parts.court + parts.forecast.total + parts.power

    def evaluate(self, state: GameState) -> Evaluation:
        self.evaluations += 1
        weights, scale = self.weights, self.scales.assets
        on_map = self.map_value.summary(tuple(state.systems.values()))
        resources = cards = power = 0.0
        for seat, board in enumerate(state.boards):
            key, share = (board.slots, board.cards, board.outraged), self.seat_weights[seat]
            if (values := self._board_cache.get(key)) is None:
                values = self._board_cache[key] = (
                    board_value.resources_value(state, seat, weights),
                    board_value.cards_value(board, weights),
                )
            resources += share * values[0]
            cards += share * values[1]
            power += share * (board.power - self._power[seat])
        if (court := self._court_cache.get(row := tuple(state.court))) is None:
            court = self._court_cache[row] = sum([self._court_value(slot) for slot in row if slot])
        return Evaluation(
            scale * on_map.pieces,
            scale * on_map.position,
            scale * resources,
            scale * cards,
            court,
            self._forecaster.forecast(state, ambition_counts(state), on_map),
            power,
        )

    def unseen_court_card(self) -> float:
        """What it is worth to secure a card that is still in the Court deck."""
        icon = sum(self._icon_worth.values()) / len(Resource)
        return self.scales.assets * self.weights.guild_card * USUAL_CARD_WORTH + icon

    def _court_value(self, slot: CourtSlot) -> float:
        """The claims on one card: on itself, its icons, and the Captives that securing takes."""
        if not (agents := sum(slot.agents)):
            return 0.0
        weights, card = self.weights, slot.card
        worth = self.scales.assets * weights.guild_card * card_worth(card)
        if isinstance(card, Guild):
            worth += self._icon_worth.get(card.suit, 0) * icons_of(card)
        need_two = self._need_two_agents if isinstance(card, Guild) else ()
        claims = board_value.court_shares(slot.agents, need_two)
        return sum(
            share * weights.court_lead * claim * (worth + self._captive_worth * (agents - own))
            - share * weights.agent_cost * self.scales.assets * own
            for share, claim, own in zip(self.seat_weights, claims, slot.agents, strict=True)
        )

    def _worth_of_one_more(self, state: GameState, ambition: Ambition) -> float:
        """Roughly what it is worth to add one to an ambition's count, in some later turn."""
        prize, scales = award(state, self.seat, ambition, is_first=True).from_markers, self.scales
        return self.weights.court_icon * (
            2 * scales.later_chapters + 0.2 * prize * min(1, scales.turns_left / 2)
        )


def map_context(
    state: GameState,
    weights: Weights,
    seat_weights: tuple[float, ...],
    abilities: tuple[Abilities, ...],
) -> MapContext:
    gates = state.gates if any(each.builds_in_gates for each in abilities) else ()
    return MapContext(
        weights,
        tuple(state.systems),
        seat_weights,
        tuple([board_value.raid_appeal(state, each) for each in state.seats]),
        state.is_declared(Ambition.WARLORD),
        abilities,
        tuple((gate, state.city_types(gate)) for gate in gates),
    )
