"""`takujo simulate` as users run it: two cores against one, and its memory."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from _report import finish, report

GAMES, FEW_GAMES = 10_000, 400


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of its largest process."""


def simulate(games: int, jobs: int, out: Path) -> Cost:
    flags = f"--seats random --seed 1 --games {games} --jobs {jobs}".split()
    command = [sys.executable, "-m", "takujo", "simulate", "robo", *flags, "--out", str(out)]
    start = perf_counter()
    run = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(run.pid, 0)
    assert status == 0
    return Cost(perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def main(folder: Path) -> None:
    small = simulate(FEW_GAMES, 2, folder / "few.csv")
    one, two = (simulate(GAMES, jobs, folder / f"{jobs}.csv") for jobs in (1, 2))
    assert (folder / "1.csv").read_bytes() == (folder / "2.csv").read_bytes()
    gain = one.seconds / two.seconds
    figure = f"{gain:.2f} times ({GAMES} games in {two.seconds:.1f} s and {one.seconds:.1f} s)"
    report("two cores against one, start-up included", figure, "1.7", gain >= 1.7)
    report("their CPU time", f"{two.cpu_seconds:.1f} s and {one.cpu_seconds:.1f} s")
    figure = f"{small.megabytes:.0f} MB for {FEW_GAMES} games, {two.megabytes:.0f} MB for {GAMES}"
    report("peak memory", figure, "within 10%", two.megabytes < 1.1 * small.megabytes)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
    finish()
