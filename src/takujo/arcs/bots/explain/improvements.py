"""What a move or a plan really gains for a seat, as reasons."""

from collections.abc import Callable, Iterator

from takujo.arcs.bots.evaluation.abilities import abilities_of
from takujo.arcs.bots.explain.reasons import Motive, Reason
from takujo.arcs.flow.spending import spendable_as
from takujo.arcs.model.components import NOBODY, Ambition, Piece, Pieces, Resource
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.map import empty_slots
from takujo.arcs.model.standings import award, count, standing


class Improvements:
    """Each method speaks of one part of an `Evaluation`, and gives the weightiest fact first.

    A fact is told only if `after` is better in it than `before`, and than `otherwise`: the state
    after another choice, or after the plan's earlier moves.
    """

    def __init__(
        self, seat: int, before: GameState, after: GameState, otherwise: GameState | None = None
    ) -> None:
        self._seat, self._before, self._after = seat, before, after
        self._otherwise, self._board = otherwise or before, after.boards[seat]

    def in_ambition(self, ambition: Ambition) -> Iterator[Reason]:
        seat, after = self._seat, self._after
        was_first, first = (first_in(state, ambition) for state in (self._before, after))
        if self._rose(lambda state: len(state.markers_on(ambition))):
            yield self.declaration(ambition)
        loses_first = self._rose(lambda state: first_in(state, ambition) != was_first)
        unseated = was_first if loses_first and was_first != seat else None
        power = award(after, seat, ambition, first == seat).power
        if power and self._rose(lambda state: _rank(state, seat, ambition)):
            motive = Motive.TAKES_FIRST if first == seat else Motive.TAKES_SECOND
            yield Reason(motive, ambition, amount=power, rival=unseated)
        if unseated is not None:
            yield Reason(Motive.DENIES_FIRST, ambition, rival=unseated)
        if self._rose(lambda state: count(state, seat, ambition)):
            motive = Motive.WIDENS_LEAD if first == seat else Motive.GAINS_GROUND
            yield Reason(motive if after.is_declared(ambition) else Motive.PREPARES, ambition)
        if self._rose(lambda state: state.boards[seat].city_bonus):
            yield Reason(Motive.RAISES_BONUS, amount=self._board.city_bonus)
        yield Reason(Motive.IMPROVES_CHANCES, ambition)

    def declaration(self, ambition: Ambition) -> Reason:
        at_once = self._before.copy()
        at_once.declared = self._after.declared
        motive = Motive.DECLARES_IN_REACH
        if first_in(self._after, ambition) == self._seat:
            is_ahead = first_in(at_once, ambition) == self._seat
            motive = Motive.DECLARES_AHEAD if is_ahead else Motive.DECLARES_TO_OVERTAKE
        prize = award(self._after, self._seat, ambition, is_first=True).power
        return Reason(motive, ambition, amount=prize)

    def in_pieces(self) -> Iterator[Reason]:
        seat, can = self._seat, abilities_of(self._after, self._seat)
        for name in self._with_more(Piece.CITY):
            if planet := self._after.systems[name].planet:
                taxes = can.taxes_own_city
                yield Reason(Motive.BUILDS_CITY, system=name, resource=planet, is_of_use=taxes)
            else:
                yield Reason(Motive.BUILDS_GATE_CITY, system=name)
        for name in self._with_more(Piece.STARPORT):
            yield Reason(
                Motive.BUILDS_STARPORT, system=name, is_of_use=can.catapults_from_starports
            )
        yield from self._in_ships()
        mends = self._fell(lambda state: sum(each.damaged for each in _pieces(state, seat)))
        if mends and self._rose(lambda state: _hits_to_destroy_all(state, seat)):
            yield Reason(Motive.REPAIRS)
        wins_trophies = self._rose(lambda state: len(state.boards[seat].trophies))
        if wins_trophies or any(map(self._is_weakened, self._after.rivals_of(seat))):
            yield Reason(Motive.WEAKENS_RIVAL)

    def in_position(self) -> Iterator[Reason]:
        yield from self._in_ships()
        yield from map(self._arrival, self._with_more(Piece.SHIP))
        for name in self._after.systems:
            yield from self._in_control(name)
        yield from self.in_pieces()
        for name in filter(self._has_fewer_rival_ships, self._after.systems):
            yield Reason(Motive.DISPLACES_RIVAL, system=name)

    def in_planets(self) -> Iterator[Reason]:
        for name, new in self._after.systems.items():
            if new.planet != self._before.systems[name].planet:
                yield Reason(Motive.RESHAPES, system=name, resource=new.planet)

    def in_resources(self) -> Iterator[Reason]:
        seat, boards = self._seat, (self._before.boards, self._otherwise.boards)
        for resource in Resource:
            was_outraged = all(resource in each[seat].outraged for each in boards)
            if was_outraged and resource not in self._board.outraged:
                yield Reason(Motive.CLEARS_OUTRAGE, resource=resource)
        for resource in filter(self._holds_more, Resource):
            is_spendable = bool(spendable_as(self._after, seat, resource))
            yield Reason(Motive.GAINS_RESOURCE, resource=resource, is_of_use=is_spendable)
        yield from self._rivals_losses()

    def in_cards(self) -> Iterator[Reason]:
        had = self._before.cards_of(self._seat) + self._otherwise.cards_of(self._seat)
        for card in self._board.cards:
            if card not in had:
                yield Reason(Motive.GAINS_CARD, card=card)
        yield from self._rivals_losses()

    def in_court(self) -> Iterator[Reason]:
        seat, courts = self._seat, (self._before.court, self._otherwise.court)
        for new, *olds in zip(self._after.court, *courts, strict=True):
            if new and new.agents[seat] > max(old.agents[seat] if old else 0 for old in olds):
                motive = Motive.LEADS_IN_COURT if new.leader == seat else Motive.CONTESTS_IN_COURT
                yield Reason(motive, card=new.card)

    def in_hand(self, drawn: float) -> Iterator[Reason]:
        seat = self._seat
        had = self._before.hand(seat) + self._otherwise.hand(seat)
        has_claimed = self._rose(lambda state: len(state.round.claims))
        if drawn > 0.5 or has_claimed or {*self._after.hand(seat)} - {*had}:
            yield Reason(Motive.IMPROVES_HAND)

    def in_initiative(self) -> Iterator[Reason]:
        if self._rose(lambda state: state.initiative == self._seat):
            yield seizure(self._after, self._seat)

    def in_power(self) -> Iterator[Reason]:
        if self._rose(lambda state: state.boards[self._seat].power):
            gained = self._board.power - self._before.boards[self._seat].power
            yield Reason(Motive.GAINS_POWER, amount=gained)

    def _rose(self, measure: Callable[[GameState], int]) -> bool:
        return measure(self._after) > max(measure(self._before), measure(self._otherwise))

    def _fell(self, measure: Callable[[GameState], int]) -> bool:
        return self._rose(lambda state: -measure(state))

    def _with_more(self, piece: Piece) -> Iterator[str]:
        def has_more(name: str) -> bool:
            return self._rose(lambda state: state.systems[name].forces[self._seat].of(piece).total)

        return filter(has_more, self._after.systems)

    def _in_ships(self) -> Iterator[Reason]:
        if self._fell(lambda state: state.boards[self._seat].ships):
            added = self._before.boards[self._seat].ships - self._board.ships
            yield Reason(Motive.ADDS_SHIPS, amount=added)

    def _arrival(self, name: str) -> Reason:
        seat, here = self._seat, self._after.systems[name]
        rivals = [here.forces[rival] for rival in self._after.rivals_of(seat)]
        takes_control = self._takes_control(name)
        is_new = self._rose(lambda state: seat in state.systems[name].present)
        fitting = {
            Motive.OCCUPIES_CITY: takes_control and any(f.cities.total for f in rivals),
            Motive.GUARDS: here.forces[seat].buildings,
            Motive.THREATENS: any(forces != NOBODY for forces in rivals),
            Motive.REACHES_SITE: is_new and empty_slots(name, here),
            Motive.HOLDS_GATE: takes_control and here.is_gate,
            Motive.REGROUPS: True,
        }
        return Reason(next(motive for motive, fits in fitting.items() if fits), system=name)

    def _in_control(self, name: str) -> Iterator[Reason]:
        if self._takes_control(name):
            yield Reason(Motive.WINS_CONTROL, system=name)
        elif self._rose(lambda state: state.systems[name].controller in (None, self._seat)):
            yield Reason(Motive.BREAKS_CONTROL, system=name)

    def _takes_control(self, name: str) -> bool:
        return self._rose(lambda state: state.systems[name].controller == self._seat)

    def _has_fewer_rival_ships(self, name: str) -> bool:
        rivals = self._after.rivals_of(self._seat)
        return self._fell(
            lambda state: sum(state.systems[name].forces[each].ships.total for each in rivals)
        )

    def _is_weakened(self, rival: int) -> bool:
        return self._fell(lambda state: _hits_to_destroy_all(state, rival))

    def _holds_more(self, resource: Resource) -> bool:
        return self._rose(lambda state: state.boards[self._seat].slots.count(resource))

    def _rivals_losses(self) -> Iterator[Reason]:
        def held(state: GameState) -> int:
            boards = (state.boards[rival] for rival in state.rivals_of(self._seat))
            return sum(len(board.resources) + len(board.cards) for board in boards)

        if self._fell(held):
            yield Reason(Motive.DEPRIVES_RIVAL)


def seizure(after: GameState, seat: int) -> Reason:
    return Reason(Motive.TAKES_INITIATIVE, is_of_use=bool(after.hand(seat)))


def first_in(state: GameState, ambition: Ambition) -> int | None:
    """The seat that would be paid for first place."""
    return next((each.seat for each in standing(state, ambition).awards if each.is_first), None)


def _rank(state: GameState, seat: int, ambition: Ambition) -> int:
    """It is 2 for first place, 1 for second, and otherwise 0."""
    awards = standing(state, ambition).awards
    return sum(1 + each.is_first for each in awards if each.seat == seat)


def _pieces(state: GameState, seat: int) -> Iterator[Pieces]:
    for system in state.systems.values():
        own = system.forces[seat]
        yield from (own.ships, own.cities, own.starports)


def _hits_to_destroy_all(state: GameState, seat: int) -> int:
    return sum(each.hits_to_destroy for each in _pieces(state, seat))
