"""Rounds, victory points and the end of the game."""

from copy import copy
from functools import reduce
from random import Random

from msgspec import Struct

from takujo.core.documents import check_range
from takujo.core.errors import IllegalMove
from takujo.core.problems import MatchProblem
from takujo.core.protocol import Finished, Log, Move, Outcome, Pending, Waiting, note, pick
from takujo.robo import events
from takujo.robo.deck import MOST_ROUNDS, Deck
from takujo.robo.deck_file import stand_in_deck
from takujo.robo.engineer import CARDS_A_ROUND, Engineer, without
from takujo.robo.moves import Dealt, Draw, TopCard, read_move
from takujo.robo.scoring import rate, score_round
from takujo.robo.view import SeatView, View

MOST_PLAYERS = 8
ROUNDS_BEFORE_TIEBREAK = 5


class Options(Struct, frozen=True, omit_defaults=True):
    players: int = 1
    advanced: bool = False
    deck: Deck | None = None
    """None is the stand-in deck."""


class RoboState(Struct):
    engineers: list[Engineer]
    round: int = 1
    is_over: bool = False

    def pending(self) -> Pending:
        if self.is_over:
            totals = tuple(sum(engineer.scores) for engineer in self.engineers)
            return Finished(totals, self._leaders())
        if engineer := self._next_to_draw():
            return TopCard(engineer.seat, engineer.deck)
        return Waiting(tuple([e.decision() for e in self.engineers if e.hand]))

    def read(self, seat: int, text: str) -> Move:
        return read_move(text, example=(*self.engineers[seat].decision().moves, Draw())[0])

    def apply(self, seat: int, move: Move, log: Log = None) -> None:
        if self.is_over:
            raise IllegalMove(MatchProblem.FINISHED)
        if self._next_to_draw():
            raise IllegalMove(MatchProblem.CHANCE_FIRST)
        if not (0 <= seat < len(self.engineers) and self.engineers[seat].hand):
            raise IllegalMove(MatchProblem.NOT_YOUR_MOVE)
        mover = self.engineers[seat]
        mover.apply(move, log)
        if mover.placed == CARDS_A_ROUND and not any(other.hand for other in self.engineers):
            self._end_round(log)

    def resolve(self, outcome: Outcome, log: Log = None) -> None:
        engineer = self._next_to_draw()
        if engineer is None or not isinstance(outcome, Dealt):
            raise IllegalMove(MatchProblem.NO_CHANCE)
        engineer.receive(outcome.card, log)

    def copy(self) -> "RoboState":
        return RoboState(list(map(copy, self.engineers)), self.round, self.is_over)

    def view(self, seat: int | None) -> View:
        seats = tuple(seat_view(engineer, engineer.seat == seat) for engineer in self.engineers)
        return View(seat, self.engineers[0].advanced, self.round, self.is_over, seats)

    def begin_round(self, log: Log) -> None:
        is_tiebreak = len(self.engineers) > 1 and self.round > ROUNDS_BEFORE_TIEBREAK
        note(log, events.RoundBegan(self.round, is_tiebreak))
        for engineer in self.engineers:
            engineer.begin_turn()

    def _next_to_draw(self) -> Engineer | None:
        for engineer in self.engineers:
            if engineer.needs_card:
                return engineer
        return None

    def _leaders(self) -> tuple[int, ...]:
        most = max(engineer.victory_points for engineer in self.engineers)
        return tuple(e.seat for e in self.engineers if e.victory_points == most)

    def _end_round(self, log: Log) -> None:
        for engineer in self.engineers:
            score = score_round(engineer.lab)
            engineer.clear_lab(score.points)
            note(log, events.LabScored(engineer.seat, self.round, score, sum(engineer.scores)))
        is_solo = len(self.engineers) == 1
        if not is_solo:
            self._award_victory_points(log)
        leaders = self._leaders()
        is_decided = not is_solo and self.round == ROUNDS_BEFORE_TIEBREAK and len(leaders) == 1
        self.is_over = is_decided or self.round == MOST_ROUNDS
        if not self.is_over:
            self.round += 1
            self.begin_round(log)
        elif is_solo:
            total = sum(self.engineers[0].scores)
            note(log, events.SoloEnded(total, rate(total)))
        else:
            note(log, events.GameWon(leaders, self.engineers[leaders[0]].victory_points))

    def _award_victory_points(self, log: Log) -> None:
        best = max(engineer.scores[-1] for engineer in self.engineers)
        winners = [engineer for engineer in self.engineers if engineer.scores[-1] == best]
        for engineer in winners:
            engineer.victory_points += 1
        note(log, events.RoundWon(tuple(engineer.seat for engineer in winners), best))


class RoboRescue:
    name = "robo"
    options_type = Options
    simultaneous = True

    def seats(self, options: Options) -> int:
        return options.players

    def new(self, options: Options, log: Log = None) -> RoboState:
        check_range(options.players, 1, MOST_PLAYERS, "players")
        cards = tuple(sorted((options.deck or stand_in_deck()).cards))
        state = RoboState([Engineer(s, options.advanced, cards) for s in range(options.players)])
        state.begin_round(log)
        return state

    def imagine(self, view: View, rng: Random) -> RoboState:
        engineers = [view.engineer(seat) for seat in range(len(view.seats))]
        for engineer, seen in zip(engineers, view.seats, strict=True):
            while len(engineer.hand) < seen.hand_size:
                card = pick(rng, engineer.deck)
                engineer.deck, engineer.hand = without(engineer.deck, card), (*engineer.hand, card)
        return RoboState(engineers, view.round, view.is_over)


def seat_view(engineer: Engineer, is_own: bool) -> SeatView:
    secret = () if is_own else reduce(without, engineer.taken, engineer.hand)
    return SeatView(
        lab=engineer.lab,
        turn=engineer.turn,
        display=engineer.display,
        hand=engineer.hand if is_own else engineer.taken,
        taken=engineer.taken,
        hand_size=len(engineer.hand),
        cards_due=engineer.cards_due,
        unseen=tuple(sorted(engineer.deck + secret)),
        gone=engineer.gone,
        scores=engineer.scores,
        victory_points=engineer.victory_points,
    )


GAME = RoboRescue()
