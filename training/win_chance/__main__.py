"""Train the network for each seat's chance to win. To resume, give the same command again."""

import argparse
import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec import json

from takujo.arena import cluster
from takujo.arena.batches import in_processes
from takujo.core.errors import TakujoError
from takujo.files import write_text
from training.win_chance.rounds import Player, Run, Training


def main() -> None:
    usual = Run()
    parser = argparse.ArgumentParser(prog="python -m training.win_chance", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the games and the networks")
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--lots", type=int, default=usual.lots, help="of games, in each round")
    parser.add_argument("--games", type=int, default=usual.games_a_lot, help="in each lot")
    parser.add_argument(
        "--earlier", default="", metavar="FILE", help="another run's games.jsonl.xz"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes that play")
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="play on this Dask scheduler instead"
    )
    given = parser.parse_args()
    if given.games < 2 or given.games % 2 or given.lots < 2 or given.jobs < 1:
        parser.error("It takes an even number of games, at least 2 lots and at least 1 job.")
    if given.earlier and not Path(given.earlier).is_file():
        parser.error(f"There is no file {given.earlier}.")
    run = Run(given.seed, given.lots, given.games, given.lots // 2, given.earlier)
    given.folder.mkdir(parents=True, exist_ok=True)
    if (saved := given.folder / "run.json").exists() and saved.read_bytes() != json.encode(run):
        parser.error(f"{given.folder} holds a run with other settings. Name another folder.")
    write_text(saved, json.encode(run).decode())
    try:
        _train(run, given.folder, given.rounds, given.jobs, given.scheduler)
    except TakujoError as error:
        parser.error(str(error))


def _train(run: Run, folder: Path, rounds: int, jobs: int, address: str | None) -> None:
    # Imported here, so that the processes that only play need not load JAX.
    from training.win_chance.fitting import Settings, fitted

    with ExitStack() as stack:
        player: Player = partial(in_processes, processes=jobs)
        if address:
            player = stack.enter_context(cluster.connected(address)).in_order
        training = Training(run, folder, player, partial(fitted, settings=Settings()))
        for number, match in enumerate(training.rounds(rounds), start=1):
            print(
                f"Round {number}: the new network won {match.wins} of {match.games} games, with a "
                f"lead of {match.lead:+.2f} Power. It is {'kept' if match.is_won else 'dropped'}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
