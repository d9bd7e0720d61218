"""A choice that a card asks for."""

from takujo.arcs.cards.base import Card
from takujo.arcs.game_table import GameTable
from takujo.arcs.turn.problems import GameRule
from takujo.arcs.turn.steps import Choice
from takujo.core.errors import IllegalMove
from takujo.core.protocol import Move, Outcome


class PowerChoice(Choice, frozen=True):
    cause: Card

    def objection(self, table: GameTable, answer: Move | Outcome) -> IllegalMove | None:
        alike = (move for move in self.options(table) if type(move) is type(answer))
        if example := next(alike, None):
            return IllegalMove(GameRule.NOT_AN_OPTION, card=self.cause, example=example)
        return None
