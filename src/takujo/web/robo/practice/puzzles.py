"""A drill as it is stored: only its question, since the coach soon finds the answer again."""

import json
from contextlib import suppress
from hashlib import blake2b
from typing import Self

from msgspec import Struct

from takujo import robo
from takujo.core import documents, limits
from takujo.core.errors import N_, Problem, TakujoError
from takujo.robo.coach.results import opens_a_drill
from takujo.robo.engineer import Engineer
from takujo.robo.moves import read_move


class DrillProblem(Problem):
    GONE = N_("That drill is no longer here. Its game may have been deleted.")
    DAMAGED = N_("That drill was damaged, and has been removed.")


class Puzzle(Struct, frozen=True, omit_defaults=True):
    position: robo.Position
    deck: robo.Deck | None = None
    played: tuple[str, ...] = ()
    """What its owner did here, if it comes from a game."""

    @classmethod
    def from_text(cls, text: str) -> Self:
        """It may have been imported, so nothing about it is taken on trust."""
        with suppress(TakujoError), limits.waived():
            puzzle = documents.build(documents.parse_json(text), cls)
            is_whole = len(puzzle.played) in (0, len(puzzle.position.hand))
            if is_whole and opens_a_drill(puzzle.engineer()):
                puzzle.engineer(*puzzle.played)
                return puzzle
        raise TakujoError(DrillProblem.DAMAGED)

    def as_text(self) -> str:
        return json.dumps(documents.plain(self), separators=(",", ":"))

    @property
    def id(self) -> str:
        question = Puzzle(self.position, self.deck).as_text()
        return blake2b(question.encode(), digest_size=8).hexdigest()

    def engineer(self, *moves: str) -> Engineer:
        """The player after these moves, each of which must be legal."""
        engineer = self.position.engineer(self.deck or robo.stand_in_deck())
        for move in moves:
            engineer.apply(read_move(move, example=engineer.decision().moves[0]), None)
        return engineer
