"""What advice and a review answer. Every chance is a share of 1."""

from msgspec import Struct
from msgspec.structs import astuple

from takujo.arcs.advisor.results import Outlook
from takujo.arcs.bots.explain.reasons import Reason, Verdict
from takujo.core.protocol import Move

TOO_CLOSE = 0.015
"""The estimates cannot tell apart two moves whose chances differ by less."""
WORTH_TELLING = 0.03
"""A review names no mistake that cost less."""
POINTS_TOLD = 3

BySeat = tuple[float, ...]


class RankedMove(Verdict, frozen=True):
    win: float
    """The chance to win after this move and its plan."""
    plan: tuple[Move, ...]
    """The rest of the turn. What follows dice or a drawn card is only an intention."""
    is_close: bool
    """Whether it is the best, or too close to the best to tell apart."""


class Advice(Struct, frozen=True):
    seat: int
    moves: list[RankedMove]
    """The best few, the best first."""
    wins: dict[Move, float]
    """The chance after every move that was tried, such as each pool of dice."""

    @property
    def is_too_close(self) -> bool:
        """Whether the best move cannot be told apart from the next."""
        return len(self.moves) > 1 and self.moves[1].is_close


class Mistake(Struct, frozen=True):
    entry: int
    """How many of the match's entries came before it."""
    played: tuple[Move, ...]
    """What was played from there, up to the end of the turn or to dice or a drawn card."""
    win: float
    """The chance to win after that, by what the player could know."""
    better: RankedMove
    contrast: Reason | None
    """The chief thing that the better line has over the played one. None for a single choice,
    such as a hit, where the better move's own reason says it."""
    odds: Outlook | None = None
    """The exact odds after the played move, where that chose dice, a reroll or a hit."""
    better_odds: Outlook | None = None

    @property
    def cost(self) -> float:
        return self.better.win - self.win


class Turn(Struct, frozen=True):
    seat: int
    chapter: int
    start: int
    """How many of the match's entries came before it."""
    stop: int
    wins: BySeat
    """Each seat's chance to win after it, with every hand in sight."""


class Chart(Struct, frozen=True):
    first_wins: BySeat
    """The chances before the first turn."""
    turns: list[Turn]


class TurnStudy(Struct, frozen=True):
    cost: float
    """The chance to win that the turn's player gave away."""
    mistake: Mistake | None
    """The turn's largest, if that is worth telling."""
    dice_luck: BySeat
    """What its rolls gave each seat, beside average rolls."""
    card_luck: BySeat
    """For the first turn of a chapter, what the deal gave each seat beside an average deal."""


class StudiedTurn(Turn, frozen=True):
    cost: float
    mistake: Mistake | None
    dice_luck: BySeat
    card_luck: BySeat


class SeatTotals(Struct, frozen=True):
    cost: float
    dice_luck: float
    card_luck: float


class Review(Struct, frozen=True):
    first_wins: BySeat
    turns: list[StudiedTurn]

    @classmethod
    def of(cls, chart: Chart, studies: list[TurnStudy]) -> "Review":
        turns = zip(chart.turns, studies, strict=True)
        return cls(chart.first_wins, [StudiedTurn(*astuple(t), *astuple(s)) for t, s in turns])

    def totals(self, seat: int) -> SeatTotals:
        return SeatTotals(
            sum(turn.cost for turn in self.turns if turn.seat == seat),
            sum(turn.dice_luck[seat] for turn in self.turns),
            sum(turn.card_luck[seat] for turn in self.turns),
        )

    def turning_points(self, seat: int | None = None, most: int = POINTS_TOLD) -> list[int]:
        """The indices of the turns with the largest mistakes, the largest first."""
        costs = {
            index: turn.mistake.cost
            for index, turn in enumerate(self.turns)
            if turn.mistake and seat in (None, turn.seat)
        }
        return costliest(costs, most)


def costliest(costs: dict[int, float], most: int = POINTS_TOLD) -> list[int]:
    """Of turns whose mistakes cost the same, the earlier comes first."""
    return sorted(costs, key=lambda index: (-costs[index], index))[:most]
