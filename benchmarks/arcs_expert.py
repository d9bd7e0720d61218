"""How well and how fast the Arcs bot `expert` plays, against `hard`. It takes some hours.

To use several cores, start it once for each match, with `--only`.
"""

import argparse
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

from _report import finish, report, report_peak_memory
from msgspec import Struct, json

from takujo import arcs, bot_move
from takujo.arena.simulation import GameResult, Simulation
from takujo.arena.statistics import Tally

SEED = 2031
"""Nothing was tuned on this seed."""
MATCHES = {
    "two": (arcs.Options(2), 0.7),
    "three": (arcs.Options(3), 0.45),
    "four": (arcs.Options(4), 0.35),
    "leaders": (arcs.Options(3, leaders="all"), 0.45),
}


class Played(Struct, frozen=True):
    """The scores and the shares of the win are `expert`'s first."""

    scores: tuple[int, ...]
    shares: tuple[float, ...]
    thinking: float
    slowest: float


def play(options: arcs.Options, number: int) -> Played:
    simulation = Simulation(arcs.GAME, options, _bots(options), SEED)
    seats, seconds = simulation.seats_in(number), []
    match = arcs.new_match(
        options.players, leaders=options.leaders, seed=simulation.seed_of(number)
    )
    while decision := match.decision():
        bot, start = simulation.bots[seats.index(decision.seat)], process_time()
        move = bot_move(match, bot)
        seconds += [process_time() - start] * (bot == "expert")
        match.play(move)
    scores, shares = (
        [by[seat] for seat in seats] for by in (match.result.scores, match.result.shares)
    )
    return Played(tuple(scores), tuple(shares), round(sum(seconds), 2), round(max(seconds), 2))


def played(name: str, count: int, file: Path) -> list[Played]:
    """The games that the file has, and as many more as it takes to reach the count."""
    with file.open("ab", buffering=0) as lines:
        games = json.Decoder(Played).decode_lines(file.read_bytes())
        for number in range(len(games), count):
            games.append(play(MATCHES[name][0], number))
            lines.write(json.encode(games[-1]) + b"\n")
    return games


def _bots(options: arcs.Options) -> list[str]:
    return ["expert", *["hard"] * (options.players - 1)]


def report_on(name: str, games: list[Played]) -> None:
    options, target = MATCHES[name]
    tally = Tally(_bots(options))
    for game in games:
        tally.add(GameResult(game.scores, game.shares, decisions=0))
    expert = tally.seats[0]
    figure = "{:.1%} ({:.0%} to {:.0%})".format(expert.win_rate, *expert.win_interval)
    power = ", ".join(f"{seat.mean_score:.1f}" for seat in tally.seats)
    figure += f" of {len(games)} games, mean Power {power}"
    report(f"{name}: expert wins", figure, f"{target:.0%}", expert.win_rate >= target)
    thinking, slowest = [game.thinking for game in games], max(game.slowest for game in games)
    figure = f"{fmean(thinking):.1f} s, at most {max(thinking):.1f} s"
    report(f"{name}: its thinking in a game", figure, "20 s", fmean(thinking) <= 20)
    report(f"{name}: its slowest decision", f"{slowest:.2f} s", "3 s", slowest <= 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MATCHES, default=MATCHES)
    parser.add_argument("--games", type=int, default=200, help="of each match")
    parser.add_argument("--progress", type=Path, help="a folder from which a stopped run resumes")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = given.progress or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in given.only:
            report_on(name, played(name, given.games, folder / f"{name}.jsonl"))
    report_peak_memory(400)
    finish()


if __name__ == "__main__":
    main()
