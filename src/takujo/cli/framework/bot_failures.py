"""Telling the user that a bot failed, with a record that makes it fail again."""

from pathlib import Path
from typing import Any
from zlib import crc32

from takujo import files
from takujo.arena.seated_bot import BotFailure
from takujo.cli.framework import records
from takujo.cli.framework.output import notice
from takujo.core.errors import TakujoError, printable
from takujo.text.language import _
from takujo.text.words import explain

_ALWAYS_REPORTED = 10
_MOST_REPORTED = 20


def failures_folder() -> Path:
    return records.folder() / "failures"


class FailureLog:
    """Reports the first few failures, and after those only the first of each bot and kind."""

    def __init__(self, game: str) -> None:
        self.reported: list[dict[str, Any]] = []
        self._game = game
        self._has_held_back = False

    def report(self, bot: str, failure: BotFailure, number: int | None = None) -> None:
        if not self._is_worth_telling(bot, failure):
            if not self._has_held_back:
                notice(_("More failures follow. They are not each reported."))
            self._has_held_back = True
            return
        what = failure.worded(bot)
        notice(
            _("Game {number}: {failure}").format(number=number, failure=what) if number else what
        )
        path = self._save(bot, failure, what, number)
        self.reported.append(
            {
                "game": number,
                "bot": bot,
                "seat": failure.seat,
                "error": failure.error,
                "message": what,
                "record": path and str(path),
            }
        )

    def _is_worth_telling(self, bot: str, failure: BotFailure) -> bool:
        if len(self.reported) < _ALWAYS_REPORTED:
            return True
        kinds = [(each["bot"], each["error"]) for each in self.reported]
        if all(each["bot"] != bot for each in self.reported):
            return True
        return len(kinds) < _MOST_REPORTED and (bot, failure.error) not in kinds

    def _save(self, bot: str, failure: BotFailure, what: str, number: int | None) -> Path | None:
        """Saves the record where `resume` does not look. The same failure gets the same file."""
        parts = (self._game, number, f"{crc32(failure.record.encode()):08x}")
        name = "-".join(str(part) for part in parts if part) + files.RECORD_SUFFIX
        path = failures_folder() / name
        call = f"takujo.bot_move(takujo.load({str(path)!r}), {bot!r}, {failure.seat})"
        notes = [what, *failure.trace.splitlines(), _("To repeat the call, in Python:"), call]
        try:
            with files.using(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            comments = "".join(f"# {printable(note)}\n" for note in notes)
            files.write_text(path, failure.record + comments)
        except TakujoError as error:
            notice(
                "  " + _("Its record could not be saved. {reason}").format(reason=explain(error))
            )
            return None
        notice("  " + _("The record is in {file}").format(file=path))
        return path
