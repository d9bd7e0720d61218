"""A table at which a lesson is being followed. Its settings say which, and at which step."""

from collections.abc import Sequence

from msgspec.structs import replace

from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.store.saved import Settings
from takujo.lessons.lesson import Lesson, all_lessons
from takujo.lessons.progress import Progress


def settings_for(lesson: Lesson) -> Settings:
    """Advice could contradict the lesson, so there is none. Its score is a helped one."""
    return Settings(lesson=lesson.id, hints=False, was_hinted=True)


def progress_at(table: HostedGame) -> Progress | None:
    lesson = all_lessons().get(table.settings.lesson) if table.settings.lesson else None
    return Progress.of(lesson, table.settings.lesson_step, table.match) if lesson else None


def play(table: HostedGame, progress: Progress, moves: Sequence[str]) -> None:
    if progress.play(table.match, moves):
        _go_on(table, progress)


def finish_reading(table: HostedGame, step: int | None) -> None:
    """Go past this step if it is the one being read, so that a second tap skips nothing."""
    progress = progress_at(table)
    if progress and progress.index == step and not progress.step.goal:
        _go_on(table, progress)


def leave(table: HostedGame) -> None:
    """From here it is a game like any other."""
    if table.settings.lesson:
        table.settings = replace(table.settings, lesson="", lesson_step=0, hints=True, odds=True)


def _go_on(table: HostedGame, progress: Progress) -> None:
    if progress.is_last:
        leave(table)
    else:
        table.settings = replace(table.settings, lesson_step=progress.index + 1)
