"""The stack of steps that carries Arcs' nested decisions, so that any moment can be copied."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from takujo.arcs.engine import hooks
from takujo.arcs.engine.problems import AnswerProblem
from takujo.core.errors import IllegalMove
from takujo.core.problems import MatchProblem
from takujo.core.protocol import (
    Chance,
    Decision,
    Event,
    Finished,
    Log,
    Move,
    Outcome,
    Pending,
    Waiting,
)
from takujo.core.typed import words


class Step(Struct, frozen=True):
    """One thing still to do. It either runs or asks, and may push more steps.

    Every seat can see the steps, so a step never holds a secret.
    """

    reveals: ClassVar[bool] = False
    """Whether answering it shows a secret, so that a search must not try it."""

    def ask(self, state: Any) -> Decision | Chance | None:
        """What must be decided or rolled first. With nothing to ask, the step runs."""
        return None

    def run(self, state: Any) -> None:
        pass

    def proceed(self, state: Any) -> Decision | Chance | None:
        """What this step, the top one, asks. With nothing to ask, it leaves the stack and runs."""
        if (asking := self.ask(state)) is None:
            state.steps.pop().run(state)
        return asking

    def answer(self, state: Any, answer: Any) -> None:
        """Carry out a legal move or a possible outcome."""
        raise NotImplementedError

    def read(self, state: Any, words: list[str]) -> Move | None:
        """The move that these words mean here, legal or not."""
        return None

    def objection(self, state: Any, answer: Any) -> IllegalMove | None:
        """The rule against an outcome, or against a move that was not offered."""
        return None


class StepStack(Struct, kw_only=True):
    """A state that is played by its steps. It follows `core.protocol.State`."""

    steps: list[Step] = []
    asking: Decision | Chance | None = None
    log: Log = None
    """Where events go while a move or an outcome is being carried out."""

    @abstractmethod
    def cards_of(self, seat: int) -> tuple[hooks.HasHooks, ...]:
        """The cards that this seat has in play."""

    @abstractmethod
    def turn_order(self) -> Iterable[int]:
        """The seats, in the order in which their cards answer an event."""

    @abstractmethod
    def result(self) -> Finished:
        """How things stand when no step is left."""

    def push(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.steps += steps[::-1]

    def announce(self, event: Event) -> None:
        """Log an event, and let the cards in play answer it."""
        if self.log is not None:
            self.log.append(event)
        if hooks.is_awaited(type(event)):
            self.trigger(event)

    def trigger(self, happening: object, seats: Iterable[int] = ()) -> None:
        """Push the steps that cards add to this. Whatever is pushed later comes before them.

        With `seats`, only their cards are asked.
        """
        if answers := hooks.answers_to(happening, self, seats or self.turn_order()):
            self.push_answers(answers)

    @abstractmethod
    def push_answers(self, answers: list[hooks.Answer[Any]]) -> None:
        """Push what some cards add to one event, in an order that the rules settle."""

    def advance(self, log: Log = None) -> None:
        """Run steps until one has something to ask."""
        self.log, self.asking = log, None
        asking = None
        while self.steps and asking is None:
            asking = self.steps[-1].proceed(self)
        self.log, self.asking = None, asking

    def pending(self) -> Pending:
        if self.asking is None:
            return self.result()
        return Waiting((self.asking,)) if isinstance(self.asking, Decision) else self.asking

    def read(self, seat: int, text: str) -> Move:
        example = self._decision(seat).moves[0]
        move = self.steps[-1].read(self, words(text))
        if move is None:
            raise IllegalMove(AnswerProblem.NOT_NOW, move=text, example=example)
        return move

    def apply(self, seat: int, move: Move, log: Log = None) -> None:
        moves = self._decision(seat).moves
        if move not in moves:
            objection = self.steps[-1].objection(self, move)
            raise objection or IllegalMove(AnswerProblem.NOT_NOW, move=move, example=moves[0])
        self._answer(move, log)

    def resolve(self, outcome: Outcome, log: Log = None) -> None:
        if not isinstance(self.asking, Chance):
            raise IllegalMove(MatchProblem.NO_CHANCE)
        if objection := self.steps[-1].objection(self, outcome):
            raise objection
        self._answer(outcome, log)

    def foresee(self, seat: int, move: Move) -> list[Event]:
        """What this move would bring about before the next choice. The state stays as it is."""
        happened: list[Event] = []
        self.copy().apply(seat, move, happened)
        return happened

    def copy(self) -> Self:
        return replace(self, steps=self.steps.copy(), log=None)

    def idle_copy(self) -> Self:
        """A copy with nothing left to do, on which to try some steps by themselves."""
        twin = self.copy()
        twin.steps, twin.asking = [], None
        return twin

    def tried_alone(self, steps: Iterable[Step]) -> Self:
        """An idle copy on which these steps have run, until they are done or ask something."""
        twin = self.idle_copy()
        twin.push(*steps)
        twin.advance()
        return twin

    def _answer(self, answer: Move | Outcome, log: Log) -> None:
        self.log = log
        self.steps.pop().answer(self, answer)
        self.advance(log)

    def _decision(self, seat: int) -> Decision:
        if not isinstance(self.asking, Decision):
            raise IllegalMove(MatchProblem.CHANCE_FIRST if self.asking else MatchProblem.FINISHED)
        if self.asking.seat != seat:
            raise IllegalMove(MatchProblem.NOT_YOUR_MOVE)
        return self.asking
