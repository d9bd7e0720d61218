"""`takujo events` as users run it, on one core: its speed, and its memory as the games grow."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from _report import finish, report, use_one_core

TAKUJO = [sys.executable, "-m", "takujo"]
FORMATS = ["csv", "jsonl"]
DIFFERENT_GAMES = 200
"""Playing is far slower than reading, so the records are copies of so many games. A few would
fit in the caches, and be read faster than real ones."""


def tabulate(records: Path, out: Path) -> tuple[float, float, float]:
    """The seconds on the clock and of the processor, and the peak megabytes."""
    start = perf_counter()
    command = [*TAKUJO, "events", str(records), "--out", str(out), "--jobs", "1"]
    _pid, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(folder: Path, games: int, played: Path | None, suffixes: list[str]) -> None:
    if played is None:
        played = folder / "played"
        flags = f"--seats normal,normal,normal --leaders all --seed 1 --games {DIFFERENT_GAMES}"
        command = [*TAKUJO, "simulate", "arcs", *flags.split(), "--records", str(played)]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    records, copies = sorted(played.glob("*.takujo")), folder / "copies"
    copies.mkdir()
    for number in range(games):
        (copies / f"{number}.takujo").write_bytes(records[number % len(records)].read_bytes())
    use_one_core()
    few = tabulate(records[0], folder / "few.csv")[2]
    for out in (folder / f"events.{suffix}" for suffix in suffixes):
        seconds, busy, megabytes = tabulate(copies, out)
        figure = (
            f"{games / busy:.1f} a second of processor time, {games / seconds:.1f} by the clock"
        )
        report(f"{games} Arcs games to {out.suffix}", figure, "20", games / busy >= 20)
        figure = f"{megabytes:.0f} MB, and {few:.0f} MB for one game"
        report("peak memory", figure, "under 200 MB", megabytes < 200)
        report("the table", f"{out.stat().st_size / games / 1000:.0f} KB a game")
        out.unlink()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--records", type=Path, help="a folder of games to copy, and play none")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(Path(scratch), given.games, given.records, given.formats)
    finish()
