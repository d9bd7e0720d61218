"""A lesson: a record, and steps that lead one person through the end of it."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from takujo import files
from takujo.core import documents, limits
from takujo.core.errors import TakujoError, located
from takujo.core.match import AnyMatch
from takujo.core.record import Source
from takujo.core.typed import decode
from takujo.lessons.problems import LessonFileProblem
from takujo.text.language import current_language
from takujo.text.words import name

LIBRARY = Path(__file__).with_name("library")


class Words(Struct, frozen=True):
    """One text in each language."""

    en: str
    ja: str


name.register(Words, lambda words: getattr(words, current_language()))


class Step(Struct, frozen=True):
    """One idea. A step with no goal is only read."""

    say: Words
    goal: tuple[str, ...] = ()
    """The moves to make, in order, as the record writes them."""
    why: Words | None = None
    """Why the first of them is the move to make, for someone who tries another."""
    point: tuple[str, ...] = ()
    """CSS selectors. The first that is on the page is marked, until the move's own button is."""
    facts: Any = None
    """What `say` claims, as a table of paths and values, for a test to look up on the board."""


class LessonFile(Struct, frozen=True):
    title: Words
    about: Words
    minutes: int
    record: str
    step: tuple[Step, ...]
    icon: str = "book"
    order: int = 0
    """Its place in a list of lessons."""


class Lesson:
    """A *moment* is a number of entries of the record. Only asking for one replays the record."""

    def __init__(self, path: Path) -> None:
        self.id, self._file_name = path.stem, path.name
        with located(file=path.name), limits.waived():
            data = documents.parse_toml(decode(path.read_bytes()))
            self.file = documents.build(data, LessonFile)
        self.steps = self.file.step

    @cached_property
    def script(self) -> AnyMatch:
        """The whole lesson as it is meant to go. It is shared, so never change it."""
        with located(file=self._file_name, key="record"):
            return files.replay(self.file.record)

    @cached_property
    def seat(self) -> int:
        """The learner's."""
        people = [seat for seat, player in enumerate(self.script.players) if not player.bot]
        if len(people) != 1:
            raise TakujoError(LessonFileProblem.ONE_PERSON).at(file=self._file_name, key="record")
        return people[0]

    def moments_of(self, step: int) -> list[int]:
        """Those at which the learner makes this step's moves, and the one that they lead to."""
        done = sum(len(each.goal) for each in self.steps[:step])
        return self._stops[done : done + len(self.steps[step].goal) + 1]

    def new_match(self) -> AnyMatch:
        return self.script.branch(self._stops[0])

    @cached_property
    def _stops(self) -> list[int]:
        """The moment before each move of a goal, and the record's end."""
        entries, goals = self.script.entries, [move for step in self.steps for move in step.goal]
        own = [n for n, e in enumerate(entries) if (e.seat, e.source) == (self.seat, Source.MOVE)]
        with located(file=self._file_name, key="step.goal"):
            if not goals:
                raise TakujoError(LessonFileProblem.NO_GOAL)
            if [str(entries[n].action) for n in own[-len(goals) :]] != goals:
                raise TakujoError(LessonFileProblem.GOAL_NOT_IN_RECORD)
        return [*own[-len(goals) :], len(entries)]


@cache
def all_lessons() -> Mapping[str, Lesson]:
    """By their ids, in the order in which to offer them."""
    found = map(Lesson, sorted(LIBRARY.glob("*.toml")))
    return {lesson.id: lesson for lesson in sorted(found, key=lambda each: each.file.order)}
