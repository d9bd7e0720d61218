"""Learns solo Robo Rescue by masked PPO, with Stable-Baselines3. It needs takujo[ppo].

python masked_ppo.py --steps 200000
"""

import argparse

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import takujo.envs  # noqa: F401

GAME, ENVIRONMENTS, STEPS_A_GAME = "takujo/RoboRescue-v0", 8, 60
FIRST_TEST_SEED = 10**6


def learn(steps: int, seed: int = 0) -> MaskablePPO:
    """The learner finds the environment's `action_masks` by itself."""
    games = make_vec_env(GAME, ENVIRONMENTS, seed, env_kwargs={"render_mode": None})
    # Observations are unscaled counts. A round takes ten steps, and hardly affects the next.
    scaled = VecNormalize(games, gamma=0.9)
    model = MaskablePPO(
        "MlpPolicy", scaled, gamma=0.9, n_steps=2 * STEPS_A_GAME, batch_size=240, seed=seed
    )
    return model.learn(steps)


def score(model: MaskablePPO | None, seed: int) -> float:
    """The total of one game. With no model, the moves are random."""
    env = gymnasium.make(GAME)
    env.action_space.seed(seed)
    observation, info = env.reset(seed=seed)
    total, is_over = 0.0, False
    while not is_over:
        if model:
            scaled = model.get_vec_normalize_env().normalize_obs(observation)
            action, _ = model.predict(scaled, action_masks=info["action_mask"], deterministic=True)
        else:
            action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        total, is_over = total + reward, terminated or truncated
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000, help="to learn from")
    parser.add_argument("--games", type=int, default=200, help="to test on")
    given = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.
    for name, model in (("random", None), ("learned", learn(given.steps))):
        totals = [score(model, FIRST_TEST_SEED + game) for game in range(given.games)]
        margin = 1.96 * np.std(totals) / len(totals) ** 0.5
        print(f"{name}: {np.mean(totals):.1f} ±{margin:.1f} points")


if __name__ == "__main__":
    main()
