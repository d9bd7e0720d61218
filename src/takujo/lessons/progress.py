"""How far a match has come in a lesson, and which move takes it further."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from takujo.core.errors import IllegalMove
from takujo.core.match import AnyMatch
from takujo.core.protocol import Move
from takujo.lessons.lesson import Lesson, Step
from takujo.lessons.problems import LessonProblem
from takujo.text.words import label


class Progress(Struct, frozen=True):
    lesson: Lesson
    index: int
    """Of the step, from 0."""
    moments: list[int]
    """What is left of `Lesson.moments_of` this step. The first is now."""

    @classmethod
    def of(cls, lesson: Lesson, index: int, match: AnyMatch) -> Self | None:
        """None if the match is not at this step, as when the lesson has since been rewritten."""
        script = lesson.script.entries
        if index not in range(len(lesson.steps)) or match.game is not lesson.script.game:
            return None
        # Bots play on from the record's end, while its last steps are still being read.
        now, moments = min(len(match.entries), len(script)), lesson.moments_of(index)
        if now not in (moments[:-1] or moments) or match.entries[:now] != script[:now]:
            return None
        return cls(lesson, index, moments[moments.index(now) :])

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def moves_due(self) -> list[Move]:
        actions = (self.lesson.script.entries[moment].action for moment in self.moments[:-1])
        return [action for action in actions if isinstance(action, Move)]

    def play(self, match: AnyMatch, texts: Sequence[str]) -> bool:
        """Make the moves of one tap, and all that the record has before the learner's next.

        It returns whether the step is done. Any other move is refused, and changes nothing.
        """
        if not self.step.goal:
            raise IllegalMove(LessonProblem.READ_FIRST)
        trial, seat, due = match.state.copy(), self.lesson.seat, self.moves_due
        for place, text in enumerate(texts):
            move = trial.read(seat, text)
            trial.apply(seat, move)  # A move against the rules gets the rule as its reason.
            if [move] != due[place : place + 1]:
                raise self._other_move()
        match.follow(self.lesson.script.entries[self.moments[0] : self.moments[len(texts)]])
        return len(texts) == len(due)

    def _other_move(self) -> IllegalMove:
        if self.step.why and len(self.moves_due) == len(self.step.goal):
            return IllegalMove(LessonProblem.OTHER_MOVE_BECAUSE, reason=self.step.why)
        return IllegalMove(LessonProblem.OTHER_MOVE, move=label(self.moves_due[0]))
