"""Learns solo Robo Rescue by policy gradient, with NumPy alone. Run: python learn_robo.py

One small network scores every legal action, from the card that it plays and the area it goes to.
"""

import gymnasium
import numpy as np

import takujo.envs  # noqa: F401

UPDATES, GAMES_AN_UPDATE, TEST_GAMES = 100, 8, 500
HIDDEN, LEARNING_RATE = 64, 0.01
ROUNDS, STEPS_A_ROUND = 6, 10

env = gymnasium.make("takujo/RoboRescue-v0")
rng = np.random.default_rng(0)


def describe(observation: np.ndarray) -> np.ndarray:
    """A row of features for each of the 20 actions: draw, 3 takes, 8 places and 8 scraps."""
    seen = env.unwrapped.unpack(observation)
    hand, lab = seen["0.hand"], seen["0.lab"]
    cards = np.vstack([np.zeros(10), seen["0.display"], np.tile(hand.repeat(4, axis=0), (2, 1))])
    areas = np.vstack([np.zeros((4, 17)), np.tile(lab, (4, 1))])
    same_color = (cards[:, :4] * areas[:, :4]).sum(axis=1)
    shared_values = (cards[:, 4:8] * areas[:, 8:12]).sum(axis=1)
    kinds = np.eye(5)[[0, 1, 1, 1] + [2, 2, 3, 3] * 2 + [4] * 8]
    points = np.column_stack([cards[:, 4:8].sum(axis=1), shared_values, areas[:, 16]]) / 5
    best_two = np.tile(np.sort(lab[:, 16])[2:] / 10, (20, 1))
    turn = np.full(20, seen["0.turn"] / 2)
    return np.column_stack([kinds, points, same_color, areas[:, 14:16], best_two, turn])


def play(weights: np.ndarray, seed: int, explore: bool = False) -> tuple[list, list]:
    """The rewards of one game, and for each step the gradient of its action's log-probability.

    The last row of the weights is the output layer. Gumbel noise samples from the softmax.
    """
    observation, info = env.reset(seed=seed)
    rewards, gradients, terminated = [], [], False
    while not terminated:
        legal = np.flatnonzero(info["action_mask"])
        features = describe(observation)[legal]
        hidden = np.tanh(features @ weights[:-1])
        scores = hidden @ weights[-1]
        choice = np.argmax(scores + explore * rng.gumbel(size=len(legal)))
        odds = np.exp(scores - scores.max())
        push = np.eye(len(legal))[choice] - odds / odds.sum()
        inward = np.outer(push, weights[-1]) * (1 - hidden**2)
        gradients.append(np.vstack([features.T @ inward, push @ hidden]))
        observation, reward, terminated, _, info = env.step(legal[choice])
        rewards.append(reward)
    return rewards, gradients


def learn(updates: int = UPDATES) -> np.ndarray:
    inputs = describe(env.reset(seed=0)[0]).shape[1]
    weights, mean_square, totals = rng.normal(0, 0.1, (inputs + 1, HIDDEN)), 0.0, []
    for update in range(1, updates + 1):
        # The games of an update share one deal, so that luck cancels out of the comparison.
        games = [play(weights, TEST_GAMES + update, explore=True) for _ in range(GAMES_AN_UPDATE)]
        rewards, gradients = map(np.array, zip(*games, strict=True))
        rounds = rewards.reshape(-1, ROUNDS, STEPS_A_ROUND).sum(axis=2)
        advantages = (rounds - rounds.mean(axis=0)).repeat(STEPS_A_ROUND, axis=1)
        gradient = np.tensordot(advantages, gradients)
        mean_square = 0.9 * mean_square + 0.1 * gradient**2
        weights = weights + LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-8)
        totals.append(rounds.sum(axis=1).mean())
        if update % 20 == 0:
            print(f"after {update * GAMES_AN_UPDATE} games: {np.mean(totals[-20:]):.0f} points")
    return weights


def show(name: str, totals: list[float]) -> None:
    print(f"{name}: {np.mean(totals):.1f} ± {np.std(totals) / len(totals) ** 0.5:.1f} points")


if __name__ == "__main__":
    learned = learn()
    blank, new_deals = np.zeros_like(learned), range(TEST_GAMES)
    show("random", [sum(play(blank, seed, explore=True)[0]) for seed in new_deals])
    show("learned", [sum(play(learned, seed)[0]) for seed in new_deals])
