"""Does going first matter in Arcs?

takujo simulate arcs --seats normal,normal,normal --games 600 --seed 2 --out arcs.csv
python going_first.py arcs.csv
"""

import csv
import sys
from collections import defaultdict
from statistics import fmean, stdev


def with_margin(values: list[float], style: str) -> str:
    """The mean and its 95% interval, which needs some dozens of games to be trusted."""
    margin = 1.96 * stdev(values) / len(values) ** 0.5
    return f"{fmean(values):{style}} ±{margin:{style.lstrip('+')}}"


def main(path: str) -> None:
    wins: dict[int, list[float]] = defaultdict(list)
    leads: dict[int, list[float]] = defaultdict(list)
    with open(path, encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        for row in csv.DictReader(file):
            if row["failed_bot"]:
                continue
            bots = [key.removeprefix("bot_") for key in row if key.startswith("bot_")]
            average = fmean(int(row[f"score_{bot}"]) for bot in bots)
            for bot in bots:
                turn = (int(row[f"seat_{bot}"]) - int(row["first_seat"])) % len(bots) + 1
                wins[turn].append(float(row[f"win_{bot}"]))
                leads[turn].append(int(row[f"score_{bot}"]) - average)
    print(f"{len(wins[1])} games. If the order did not matter, each would win {1 / len(wins):.1%}.")
    print("Turn  Wins           Power over the table's mean")
    if len(wins[1]) < 30:
        print("With fewer than 30 games, these margins are too narrow.", file=sys.stderr)
    for turn in sorted(wins):
        print(f"{turn:4}  {with_margin(wins[turn], '.1%'):13}  {with_margin(leads[turn], '+.2f')}")


if __name__ == "__main__":
    main(sys.argv[1])
