"""What the coach answers."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.core.protocol import Move
from takujo.robo.cards import Card
from takujo.robo.coach.problems import CoachProblem
from takujo.robo.engineer import FIRST_LATE_TURN, Engineer
from takujo.robo.lab import AreaName, Lab
from takujo.robo.moves import read_move
from takujo.robo.position import Position

NEAR_ENOUGH = 0.25
"""An answer to a drill is right if it costs no more points than this."""
CLEAR_MARGIN = 1.0
"""Every wrong answer to a drill costs at least this."""


class Prospect(Struct, frozen=True):
    """Cards that an area is waiting for."""

    area: AreaName
    cards: tuple[Card, ...]
    gain: int
    """The least that any of them adds."""
    completes: bool
    """Whether each would be a workshop's sixth icon or a storage's fourth card."""
    displayed: tuple[Card, ...]
    chance: float
    """The chance that the deck turns up one of them this round, if every card is drawn."""


class Reason(Struct, frozen=True):
    plan: tuple[Move, ...] = ()
    """The best way to finish the turn after this move, as far as the cards are known."""
    points: int | None = None
    """What the lab is worth after the plan."""
    prospects: tuple[Prospect, ...] = ()
    better_draws: tuple[Card, ...] = ()
    """For a draw: the cards that would beat the best of the display, the best first."""
    chance_of_better: float = 0.0


class Advice(Struct, frozen=True):
    move: Move
    value: float
    """The round's expected score after this move, with the best play."""
    exact: bool
    error: float
    """How far off an estimate may be, either way. 0 if exact."""
    reason: Reason


class Verdict(Struct, frozen=True):
    """One decision of a game, compared with the best move."""

    round: int
    turn: int
    lab: Lab
    hand: tuple[Card, ...]
    display: tuple[Card, ...]
    played: Advice
    best: Advice
    is_experts_choice: bool
    """Whether the move cost points although the expert would play it too."""
    position: Position

    @property
    def cost(self) -> float:
        return self.best.value - self.played.value

    @property
    def is_beyond_error(self) -> bool:
        return self.cost > self.best.error + self.played.error + 1e-9

    @property
    def is_mistake(self) -> bool:
        return self.is_beyond_error and not self.is_experts_choice


class RoundReview(Struct, frozen=True):
    """A round's score is its par, less the cost of the decisions, plus luck."""

    round: int
    score: int
    par: float
    """What the best play would average from this round's deck and display."""
    cost: float

    @property
    def luck(self) -> float:
        return self.score - self.par + self.cost


class Review(Struct, frozen=True):
    seat: int
    decisions: tuple[Verdict, ...]
    rounds: tuple[RoundReview, ...]
    """Only the finished rounds."""

    @property
    def total(self) -> RoundReview:
        """The finished rounds added up. Its `round` is their number."""
        return RoundReview(
            len(self.rounds),
            sum(each.score for each in self.rounds),
            sum(each.par for each in self.rounds),
            sum(each.cost for each in self.rounds),
        )

    @property
    def mistakes(self) -> list[Verdict]:
        """The worst first."""
        return sorted((v for v in self.decisions if v.is_mistake), key=lambda v: -v.cost)


class Theme(StrEnum):
    """What a drill asks. The values are stored, so they must never change."""

    SECOND_CARD = "second-card"
    PLANNING = "planning"
    LAST_CARDS = "last-cards"
    SCRAPPING = "scrapping"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return cls(text)
        except ValueError:
            raise TakujoError(CoachProblem.NO_SUCH_THEME, theme=text, themes=list(cls)) from None


def opens_a_drill(engineer: Engineer) -> bool:
    """Whether the search is exact here, and a second card is to be chosen or two to be played."""
    is_whole = engineer.is_choosing_second_card or len(engineer.hand) > 1
    return is_whole and engineer.turn >= FIRST_LATE_TURN


class Answer(Struct, frozen=True):
    """A choice of the second card, or a way to play both cards of a turn."""

    moves: tuple[Move, ...]
    last: Advice
    """What the coach says of the last of the moves, once any other has been made."""

    @property
    def value(self) -> float:
        return self.last.value


class Drill(Struct, frozen=True):
    position: Position
    theme: Theme
    answers: tuple[Answer, ...]
    """Every legal one, the best first."""

    @property
    def best(self) -> Answer:
        return self.answers[0]

    @property
    def runner_up(self) -> Answer | None:
        """The best of the wrong answers."""
        return next((answer for answer in self.answers if not self.is_right(answer)), None)

    @property
    def margin(self) -> float:
        return self.cost(self.runner_up or self.best)

    def cost(self, answer: Answer) -> float:
        return round(self.best.value - answer.value, 9)

    def is_right(self, answer: Answer) -> bool:
        return self.cost(answer) <= NEAR_ENOUGH

    def answer(self, moves: Sequence[Move | str]) -> Answer:
        """The answer that consists of these moves, which may be given in notation."""
        texts = [moves] if isinstance(moves, str | Move) else moves
        example = min((each.moves for each in self.answers), key=str)  # The best would tell.
        made = tuple(read_move(str(text), example[0]) for text in texts)
        for answer in self.answers:
            if answer.moves == made:
                return answer
        raise TakujoError(CoachProblem.NOT_AN_ANSWER, example=example)
