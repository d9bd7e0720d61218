"""The state of a whole game, and what can be read from it."""

from functools import lru_cache
from typing import Self

from msgspec.structs import astuple

from takujo.arcs.engine.hooks import Objection
from takujo.arcs.model.action_cards import Hand
from takujo.arcs.model.action_deck import FACE_DOWN, ActionDeck
from takujo.arcs.model.ambitions import MARKERS, Marker
from takujo.arcs.model.cards import Card, CourtCard, DraftedCard, Lore
from takujo.arcs.model.components import Ambition, Piece, Pieces, Resource, System
from takujo.arcs.model.game_rules import GameRule
from takujo.arcs.model.map import adjacency, systems_of
from takujo.arcs.model.revisions import NEWEST_REVISION, REVISIONS, Rules
from takujo.arcs.model.setups import Setup
from takujo.arcs.model.state import ArcsState
from takujo.arcs.model.turn import Manner, Round, Turn
from takujo.arcs.model.view import SEEN_AS_IT_IS, BoardView, View
from takujo.core.errors import IllegalMove
from takujo.core.protocol import Finished

_SINGLE_PIP = (Manner.COPY, Manner.PIVOT)


class GameState(ArcsState, kw_only=True):
    supply: dict[Resource, int]
    cards: ActionDeck
    court_deck: tuple[CourtCard, ...]
    """In no order: each card is decided as it is turned."""
    buried: tuple[CourtCard, ...] = ()
    """Under the Court deck, from the top down."""
    court_discards: tuple[CourtCard, ...] = ()
    setup: Setup | None = None
    """None until it is drawn."""
    chapter: int = 1
    initiative: int = 0
    declared: tuple[Ambition, ...] = ()
    """In the order of the chapter's markers."""
    passed: tuple[int, ...] = ()
    """The seats that have passed since a card was last led."""
    round: Round = Round()
    turn: Turn = Turn()
    conceded: int | None = None
    revision: int = NEWEST_REVISION
    draft_row: tuple[DraftedCard, ...] = ()
    """The leaders and lore that lie face up, until the draft is over."""
    lore_deck: tuple[Lore, ...] = ()
    """The lore that was not dealt for the draft, until the setup is over."""
    drawn_lore: tuple[tuple[Lore, ...], ...] = ()
    """By seat, the secret lore that it has drawn from `lore_deck`. Empty while nobody holds any."""

    @property
    def rules(self) -> Rules:
        return REVISIONS[self.revision]

    @property
    def seats(self) -> range:
        return range(len(self.boards))

    def clockwise_from(self, seat: int) -> list[int]:
        return [*range(seat, len(self.boards)), *range(seat)]

    def rivals_of(self, seat: int) -> list[int]:
        return self.clockwise_from(seat)[1:]

    def turn_order(self) -> list[int]:
        return self.clockwise_from(self.initiative)

    @property
    def seat_on_turn(self) -> int:
        """Between turns it is the holder of the initiative."""
        return self.turn.seat if self.turn.actions else self.initiative

    @property
    def is_copy_or_pivot(self) -> bool:
        """Whether this turn's card was played in one of the two ways that give a single pip."""
        return bool(self.turn.actions) and self.round.plays[-1].manner in _SINGLE_PIP

    @property
    def is_on_copy_or_pivot(self) -> bool:
        """Whether that single pip pays for the action that is under way."""
        return self.is_copy_or_pivot and not self.turn.in_prelude

    def not_in_the_game(self, seat: int, system: str, rival: int | None) -> Objection | None:
        """The rule against naming a system that is out of play, or a colour that is no Rival."""
        if system not in self.systems:
            return IllegalMove(GameRule.OUT_OF_PLAY, system=system)
        is_rival = rival is None or (rival != seat and 0 <= rival < len(self.boards))
        return None if is_rival else GameRule.NOT_A_RIVAL

    @property
    def everyone_has_passed(self) -> bool:
        """Whether all who hold cards have passed in a row, which ends the chapter."""
        return bool(self.passed) and all(s in self.passed for s in self.seats if self.hand(s))

    def hand(self, seat: int) -> Hand:
        return self.cards.places[seat]

    def neighbours(self, system: str) -> tuple[str, ...]:
        assert self.setup is not None
        return adjacency(self.setup.clusters)[system]

    def city_types(self, system: str) -> tuple[Resource, ...]:
        """A city in a gate has the type of each planet in its cluster that holds a city."""
        if not self.systems[system].is_gate:
            return super().city_types(system)
        planets = (self.systems[name] for name in systems_of(int(system[0]))[1:])
        types = {planet.planet for planet in planets if planet.city_owners}
        return tuple(resource for resource in Resource if resource in types)

    def controlled_by(self, seat: int) -> list[str]:
        return [name for name, system in self.systems.items() if system.controller == seat]

    @property
    def gates(self) -> tuple[str, ...]:
        return tuple(name for name, system in self.systems.items() if system.is_gate)

    @property
    def markers_left(self) -> tuple[Marker, ...]:
        return MARKERS[self.chapter][len(self.declared) :]

    def markers_on(self, ambition: Ambition) -> tuple[Marker, ...]:
        if ambition not in self.declared:
            return ()
        placed = zip(self.declared, MARKERS[self.chapter], strict=False)
        return tuple(marker for declared, marker in placed if declared is ambition)

    def add_pieces(self, name: str, seat: int, piece: Piece, fresh: int, damaged: int = 0) -> None:
        """Negative counts take pieces off the map."""
        self.systems[name] = _with_added(self.systems[name], seat, piece, fresh, damaged)

    def add_piece(self, name: str, seat: int, piece: Piece, damaged: bool, count: int = 1) -> None:
        """Like `add_pieces`, for pieces that are all fresh or all damaged."""
        self.add_pieces(name, seat, piece, *((0, count) if damaged else (count, 0)))

    def shuffle_into_court_deck(self, *cards: CourtCard) -> None:
        self.court_deck, self.buried = tuple(sorted(self.court_deck + self.buried + cards)), ()

    def has_buildings(self, seat: int) -> bool:
        return any(system.forces[seat].buildings for system in self.systems.values())

    def is_declared(self, ambition: Ambition) -> bool:
        return ambition in self.declared

    def in_supply(self, resource: Resource) -> int:
        return self.supply[resource]

    def return_resource(self, resource: Resource) -> None:
        self.supply[resource] += 1

    def discard_card(self, card: Card) -> None:
        """Only Court cards have a discard pile. Any other card leaves the game."""
        if isinstance(card, CourtCard):
            self.court_discards += (card,)

    def keep_secured(self, seat: int, card: CourtCard) -> None:
        """Unlike a stolen card, a secured one must wait for a later Prelude."""
        super().keep_secured(seat, card)
        self.turn = self.turn.with_resting(card)

    def result(self) -> Finished:
        power = tuple(board.power for board in self.boards)
        in_order = (seat for seat in self.turn_order() if seat != self.conceded)
        return Finished(power, (max(in_order, key=power.__getitem__),))

    def copy(self) -> Self:
        twin = super().copy()
        twin.supply = self.supply.copy()
        return twin

    def view(self, seat: int | None) -> View:
        places, memories = self.cards.places, self.cards.memories
        return View(
            seat=seat,
            hand=() if seat is None else places[seat],
            face_down=() if seat is None else places[FACE_DOWN + seat],
            memory=memories[-1 if seat is None else seat],
            common_memory=memories[-1],
            sizes=tuple(map(len, places)),
            systems=tuple(self.systems.items()),
            boards=tuple([BoardView(*astuple(board)) for board in self.boards]),
            court=tuple(self.court),
            supply=tuple(self.supply.items()),
            steps=tuple(self.steps),
            drawn_lore=self.drawn_lore[seat] if self.drawn_lore and seat is not None else (),
            drawn_lore_counts=tuple(map(len, self.drawn_lore)),
            face_up_pile=self.cards.face_up_pile if self.cards.is_split else None,
            **{name: getattr(self, name) for name in SEEN_AS_IT_IS},
        )


@lru_cache(maxsize=16384)
def _with_added(system: System, seat: int, piece: Piece, fresh: int, damaged: int) -> System:
    forces = system.forces[seat]
    pieces = Pieces(forces.of(piece).fresh + fresh, forces.of(piece).damaged + damaged)
    return system.with_forces(seat, forces.with_pieces(piece, pieces))
