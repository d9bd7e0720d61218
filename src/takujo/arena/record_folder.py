"""The folder of a run's records, with a file for each game."""

import re
from pathlib import Path

from takujo import files
from takujo.arena.simulation import Simulation
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.match import AnyMatch

ROWS_NAME = "games.csv"
"""Where the run's rows go, unless another file is named. They are what lets it resume."""

_NAME = re.compile(rf"game-([0-9]{{6,8}}){re.escape(files.RECORD_SUFFIX)}")


class RecordFolderProblem(Problem):
    NOT_A_FOLDER = N_("This is a file. Name a folder for the records.")
    OTHER_RUN = N_(
        "This is a record of another run. Repeat that run's options, or name a new folder."
    )


class RecordFolder:
    """Games are numbered from 0 here, and from 1 in the names of their files."""

    def __init__(self, path: files.StrPath) -> None:
        self.path = Path(path)
        with files.using(path):
            if self.path.is_file():
                raise TakujoError(RecordFolderProblem.NOT_A_FOLDER)
            self.path.mkdir(parents=True, exist_ok=True)

    def check_run(self, simulation: Simulation) -> None:
        """Refuse a folder that holds another run, whose records this one would overwrite."""
        with files.using(self.path):
            names = (_NAME.fullmatch(file.name) for file in self.path.iterdir())
            first = min((name for name in names if name), key=lambda n: int(n[1]), default=None)
        if first:
            theirs = files.load(self.path / first[0])
            if _origin(theirs) != _origin(simulation.new_match(int(first[1]) - 1)):
                raise TakujoError(RecordFolderProblem.OTHER_RUN).at(file=str(self.path / first[0]))

    def missing(self, games: int) -> list[int]:
        """Those of the first so many games that have no record."""
        with files.using(self.path):
            return [number for number in range(games) if not self._file(number).exists()]

    def add(self, number: int, record: str) -> None:
        files.write_text(self._file(number), record)

    def _file(self, number: int) -> Path:
        return self.path / f"game-{number + 1:06}{files.RECORD_SUFFIX}"


def _origin(match: AnyMatch) -> object:
    return match.game.name, match.options, match.seed, match.first_players
