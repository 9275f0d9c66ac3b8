"""Prints the figures for docs/figures.md. It needs `pip install gym-snake-game`."""

import random
import time
from itertools import cycle
from statistics import median

import gymnasium
import numpy as np
from gym_snake_game.environment import SnakeEnv as Peer

import smart_snake  # noqa: F401

WAYS = cycle(random.Random(1).choices(range(4), k=100_003))


def ours(steps):
    env = gymnasium.make("SmartSnake-v0", level="10x10")
    _, info = env.reset(seed=1)
    for _ in range(steps):
        while not info["action_mask"][action := next(WAYS)]:
            pass
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()


def peer(steps):
    """It has no mask, so its moves are any of the four."""
    env = Peer(width=10, height=10)
    env.reset()
    for _ in range(steps):
        _, _, terminated, truncated, _ = env.step(next(WAYS))
        if terminated or truncated:
            env.reset()


def batch(steps):
    envs = gymnasium.make_vec("SmartSnake-v0", 256, level="10x10")
    _, info = envs.reset(seed=1)
    rng = np.random.default_rng(1)
    for _ in range(steps // 256):
        *_, info = envs.step((rng.random((256, 4), np.float32) * info["action_mask"]).argmax(1))


def rate(play, steps):
    began = time.perf_counter()
    play(steps)
    return steps / (time.perf_counter() - began)


plays = {ours: 200_000, peer: 20_000, batch: 5_120_000}
tries = [[rate(*play) for play in plays.items()] for _ in range(5)]
for play, rates in zip(plays, zip(*tries, strict=True), strict=True):
    print(f"{play.__name__}: median {median(rates):,.0f} steps a second, least {min(rates):,.0f}")
