"""How well and how fast the Arcs bots play. An argument caps the games of each match-up."""

import sys
from random import Random
from statistics import fmean
from time import process_time

from _report import finish, report, report_peak_memory, use_one_core

from takujo import arcs
from takujo.arcs.bots import consider
from takujo.arena.simulation import Simulation
from takujo.arena.statistics import Tally

SEED = 2027
"""Nothing was tuned on this seed."""
MOST_GAMES = int(sys.argv[1]) if sys.argv[1:] else 200


def played(bots: list[str], games: int) -> tuple[Tally, list[float]]:
    """The results, and each game's seconds of processor time."""
    simulation = Simulation(arcs.GAME, arcs.Options(len(bots)), bots, SEED)
    tally, seconds = Tally(bots), []
    for number in range(min(games, MOST_GAMES)):
        start = process_time()
        tally.add(simulation.play(number))
        seconds.append(process_time() - start)
    return tally, seconds


def report_time(what: str, seconds: list[float], most: int) -> None:
    figure = f"{fmean(seconds):.1f} s, the slowest of {len(seconds)} {max(seconds):.1f} s"
    report(what, figure, f"{most} s", fmean(seconds) <= most)


def report_wins(what: str, tally: Tally, least: float = 0, most: float = 1) -> None:
    seat = tally.seats[0]
    figure = "{:.1%} ({:.0%} to {:.0%})".format(seat.win_rate, *seat.win_interval)
    power = " to ".join(f"{each.mean_score:.1f}" for each in tally.seats)
    figure += f" of {tally.games} games, mean Power {power}"
    target = f"{least:.0%}" if least else f"at most {most:.0%}"
    report(what, figure, target, least <= seat.win_rate <= most)


def easy_between_random_and_normal() -> None:
    report_wins("easy beats random", played(["easy", "random"], 200)[0], least=0.85)
    report_wins("easy beats normal", played(["easy", "normal"], 200)[0], most=0.3)


def three_normal() -> None:
    tally, seconds = played(["normal"] * 3, 30)
    report_time("a game of three normal bots", seconds, 5)
    power = fmean(seat.mean_score for seat in tally.seats)
    report("their mean Power", f"{power:.1f}", "20 or more", power >= 20)


def normal_against_random() -> None:
    report_wins("normal beats two random", played(["normal", "random", "random"], 100)[0], 0.95)


def hard_against_normal() -> None:
    tally, seconds = played(["hard", "normal"], 200)
    report_wins("hard beats normal", tally, 0.6)
    report_time("a game of hard and normal", seconds, 20)


def slowest_decision() -> None:
    for level in ("normal", "hard"):
        for players in (2, 3, 4):
            slowest = 0.0
            for number in range(min(2, MOST_GAMES)):
                match, rng = arcs.new_match(players, seed=SEED + number), Random(number)
                while decision := match.decision():
                    start = process_time()
                    verdict = consider(match.view(decision.seat), decision, rng, level)
                    slowest = max(slowest, process_time() - start)
                    match.play(verdict.move)
            what = f"slowest decision of {level}, {players} players"
            report(what, f"{slowest:.2f} s", "2 s", slowest <= 2)


if __name__ == "__main__":
    use_one_core()
    easy_between_random_and_normal()
    three_normal()
    normal_against_random()
    slowest_decision()
    hard_against_normal()
    report_peak_memory(300)
    finish()
