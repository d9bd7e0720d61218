"""Whether the chances to win come true, in new games between the trainer's quick bots."""

import argparse
import sys
from functools import partial
from pathlib import Path

import numpy as np
from _report import finish, report

sys.path.insert(0, str(Path(__file__).parents[1]))

from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.chances.win_evaluator import judgement_of
from takujo.arcs.model.setups import FEWEST_PLAYERS, MOST_PLAYERS
from takujo.arena.batches import in_processes
from training.win_chance.examples import judged_states
from training.win_chance.games import play_game

_LARGEST_MISS = 0.05
_NEWTON_STEPS = 25


class Forecasts:
    """What was foreseen after each turn of one game, by the player on turn."""

    def __init__(self, players: int, number: int) -> None:
        network = shipped_network()
        match = play_game([network] * players, f"calibration {players} {number}").match
        chances, power, chapters = [], [], []
        for _, state in judged_states(match):
            chances.append(judgement_of(network, [state], (state.seat_on_turn,)).chances[0])
            power.append([board.power for board in state.boards])
            chapters.append(state.chapter)
        self.chances, self.power, self.chapters = map(np.array, (chances, power, chapters))
        self.wins = np.tile(match.result.shares, (len(chances), 1))


def by_power_alone(power: np.ndarray, chapters: np.ndarray, wins: np.ndarray) -> np.ndarray:
    """The best chances of the form softmax(k * Power), with a k for each chapter. They are fitted
    to these very games, which can only flatter them."""
    chances = np.zeros(wins.shape)
    for chapter in set(chapters):
        rows, k = chapters == chapter, 0.0
        for _ in range(_NEWTON_STEPS):
            odds = np.exp(k * power[rows])
            chances[rows] = now = odds / odds.sum(1, keepdims=True)
            spread = power[rows] - (now * power[rows]).sum(1, keepdims=True)
            k += (wins[rows] * spread).sum() / ((now * spread**2).sum() + 1)
    return chances


def report_on(players: int, games: list[Forecasts]) -> None:
    chances, power, chapters, wins = (
        np.concatenate([getattr(game, name) for game in games])
        for name in ("chances", "power", "chapters", "wins")
    )
    tenths = np.minimum(chances * 10, 9).astype(int)
    misses = [(wins - chances)[tenths == tenth].mean() for tenth in sorted(set(tenths.flat))]
    figure = " ".join(f"{100 * miss:+.1f}" for miss in misses)
    what = f"{players} players, {len(games)} games"
    is_met = max(map(abs, misses)) <= _LARGEST_MISS
    report(f"{what}: wins less chances, by tenths", figure, "within 5 points", is_met)
    ours, plain = (
        np.square(each - wins).sum(1).mean()
        for each in (chances, by_power_alone(power, chapters, wins))
    )
    figure = f"{ours:.3f}; {plain:.3f} by Power and chapter alone"
    report(f"{what}: Brier score", figure, "a tenth lower", ours <= 0.9 * plain)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000, help="for each player count")
    counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    parser.add_argument("--players", type=int, nargs="+", choices=counts, default=counts)
    given = parser.parse_args()
    games = range(given.games)
    for players in given.players:
        report_on(players, [*in_processes(partial(Forecasts, players), games, processes=2)])
    finish()


if __name__ == "__main__":
    main()
