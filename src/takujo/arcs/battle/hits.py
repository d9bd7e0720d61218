"""Dealing hits, one at a time."""

from enum import Enum
from functools import lru_cache

from msgspec.structs import replace

from takujo.arcs.battle import events
from takujo.arcs.battle.context import Battle, BattleStep, Side
from takujo.arcs.engine.wording import ArcsMove, ArcsPrompt
from takujo.arcs.model.board import Trophy
from takujo.arcs.model.components import BUILDINGS, Forces, Piece
from takujo.arcs.model.fields import HitCount
from takujo.arcs.model.problems import Rule
from takujo.arcs.model.state import ArcsState
from takujo.core.errors import N_, IllegalMove
from takujo.core.protocol import Decision, Move

_STATES = {"fresh": False, "f": False, "damaged": True, "d": True}
_PIECES = {piece.value: piece for piece in Piece}


class Target(Enum):
    ATTACKING_SHIPS = "attacking_ships"
    DEFENDING_SHIPS = "defending_ships"
    DEFENDING_BUILDINGS = "defending_buildings"

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return BUILDINGS if self is Target.DEFENDING_BUILDINGS else (Piece.SHIP,)


class Hit(ArcsMove, frozen=True):
    is_public = True
    piece: Piece
    damaged: bool

    @property
    def label(self) -> str:
        return N_("Destroy a damaged {piece}") if self.damaged else N_("Damage a fresh {piece}")

    def on(self, forces: Forces) -> Forces:
        return forces.with_pieces(self.piece, forces.of(self.piece).hit(self.damaged))

    def __str__(self) -> str:
        return f"hit {'damaged' if self.damaged else 'fresh'} {self.piece}"


class ChooseHit(ArcsPrompt, frozen=True):
    question = N_("Deal a hit to {target} ({hits_left} left).")
    target: Target
    hits_left: HitCount


@lru_cache(maxsize=4096)
def possible_hits(forces: Forces, target: Target) -> tuple[Hit, ...]:
    return tuple(
        Hit(piece, damaged)
        for piece in target.pieces
        for damaged, count in ((False, forces.of(piece).fresh), (True, forces.of(piece).damaged))
        if count
    )


@lru_cache(maxsize=4096)
def endings(forces: Forces, target: Target) -> tuple[tuple[Forces, ...], ...]:
    """For 0, 1, 2... hits, every way that these forces can stand. In the last, none is left."""
    layers: list[tuple[Forces, ...]] = [(forces,)]
    while after := [hit.on(now) for now in layers[-1] for hit in possible_hits(now, target)]:
        layers.append(tuple(dict.fromkeys(after)))
    return tuple(layers)


def endings_after(forces: Forces, target: Target, hits: int) -> tuple[Forces, ...]:
    layers = endings(forces, target)
    return layers[min(hits, len(layers) - 1)]


class DealHits(BattleStep, frozen=True):
    """The attacker is asked only while the choice can change how the pieces end up."""

    target: Target
    hits: int

    def ask(self, state: ArcsState) -> Decision | None:
        forces = self._sides(self.battle(state))[0].forces
        moves = possible_hits(forces, self.target)
        if len(moves) < 2 or len(endings_after(forces, self.target, self.hits)) == 1:
            return None
        return Decision(self.front.attacker, ChooseHit(self.target, self.hits), moves)

    def run(self, state: ArcsState) -> None:
        if not self.hits:
            return
        if moves := self._moves(state):
            self.answer(state, moves[0])
        else:
            state.announce(events.HitsLost(self.hits))

    def answer(self, state: ArcsState, answer: Hit) -> None:
        victim, rival = self._sides(self.battle(state))
        victim.set_pieces(answer.piece, victim.forces.of(answer.piece).hit(answer.damaged))
        if answer.damaged:
            rival.board.trophies += (Trophy(victim.seat, answer.piece),)
            state.announce(events.PieceDestroyed(victim.seat, answer.piece, rival.seat))
        else:
            state.announce(events.PieceDamaged(victim.seat, answer.piece))
        state.push(replace(self, hits=self.hits - 1))

    def read(self, state: ArcsState, words: list[str]) -> Move | None:
        """`hit fresh ship`. Any word that the choice does not need may be left out."""
        rest = words[1:] if words[:1] == ["hit"] else words
        states = [_STATES[word] for word in rest if word in _STATES]
        pieces = [_PIECES[word] for word in rest if word in _PIECES]
        if len(states) > 1 or len(pieces) > 1 or len(states + pieces) != len(rest):
            return None
        if states and pieces:
            return Hit(pieces[0], states[0])
        meant = [hit for hit in self._moves(state) if hit.damaged in states or hit.piece in pieces]
        return meant[0] if len(meant) == 1 else None

    def objection(self, state: ArcsState, answer: Move) -> IllegalMove | None:
        if isinstance(answer, Hit):
            return IllegalMove(Rule.NOT_A_TARGET, targets=self._moves(state))
        return None

    def _moves(self, state: ArcsState) -> tuple[Hit, ...]:
        return possible_hits(self._sides(self.battle(state))[0].forces, self.target)

    def _sides(self, battle: Battle) -> tuple[Side, Side]:
        """Who is hit, and who takes the Trophies."""
        if self.target is Target.ATTACKING_SHIPS:
            return battle.attacker, battle.defender
        return battle.defender, battle.attacker
