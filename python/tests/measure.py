"""Prints the figures for docs/figures.md. It needs `pip install gym-snake-game`.

An argument is a command that prints a peer's steps a second, which is then run in turn with ours.
"""

import copy
import pickle
import random
import shlex
import subprocess
import sys
import time
from itertools import cycle
from statistics import median

import gymnasium
import numpy as np
from gym_snake_game.environment import SnakeEnv as Peer

import smart_snake  # noqa: F401

WAYS = cycle(random.Random(1).choices(range(4), k=100_003))
TRIES = 9
SIZES = ["10x10", "20x20", "64x64", "256x256"]


def timed(count, work):
    """Gives a try, which returns how many a second `work` does if it does `count`."""

    def rate():
        began = time.perf_counter()
        work()
        return count / (time.perf_counter() - began)

    return rate


def single(env, steps):
    def play():
        env.reset()
        for _ in range(steps):
            _, _, terminated, truncated, _ = env.step(next(WAYS))
            if terminated or truncated:
                env.reset()

    return timed(steps, play)


def batch(level, is_careful=False, games=256, threads=1, **options):
    """The actions are chosen beforehand: any of the four, or if careful any within the mask."""
    envs = gymnasium.make_vec("SmartSnake-v0", games, level=level, threads=threads, **options)
    _, info = envs.reset(seed=1)
    start, rng, actions = copy.copy(envs), np.random.default_rng(1), []
    for _ in range(1_000_000 // games):
        allowed = info["action_mask"] if is_careful else 1
        actions.append((rng.random((games, 4)) * allowed).argmax(1))
        info = envs.step(actions[-1])[-1]

    def play():
        envs = copy.copy(start)
        for ways in actions:
            envs.step(ways)

    return timed(len(actions) * games, play)


def long_snakes():
    """Each of 256 snakes of 1,000 cells runs along its own rows of a board that wraps."""
    rows = [">" * 99 + "v", "v" + "<" * 99] * 4 + [">" * 99 + "v", "H" + "<" * 99]
    level = "wrap: yes\n" + "\n".join(rows + ["." * 100] * 90)
    envs = gymnasium.make_vec("SmartSnake-v0", 256, level=level, threads=1, view=11)
    sweep = [2] + [1] * 99 + [2] + [3] * 99
    actions = np.repeat(np.array(sweep * 20)[:, None], 256, 1)

    def play():
        envs.reset(seed=1)
        for ways in actions:
            info = envs.step(ways)[-1]
        assert info["length"].min() >= 1000

    return timed(actions.size, play)


def copies(duplicate, count):
    env = gymnasium.make("SmartSnake-v0", level="10x10")
    env.reset(seed=1)
    for _ in range(200):
        env.step(env.expert_action())

    def work():
        for _ in range(count):
            duplicate(env)

    return timed(count, work)


tries = {
    "one environment": single(gymnasium.make("SmartSnake-v0", level="10x10"), 100_000),
    "gym-snake-game": single(Peer(width=10, height=10), 10_000),
    **{f"whole {size}, careful": batch(size, True) for size in SIZES[:2]},
    **{f"view {size}, careful": batch(size, True, view=11) for size in SIZES},
    **{f"view {size}, any move": batch(size, view=11) for size in SIZES},
    "view, long snakes": long_snakes(),
    "view 20x20, careful, 2,048 games": batch("20x20", True, 2048, view=11),
    "the same on all cores": batch("20x20", True, 2048, None, view=11),
    "view 20x20, careful, 8,192 games": batch("20x20", True, 8192, view=11),
    "that on all cores": batch("20x20", True, 8192, None, view=11),
    "copy": copies(copy.copy, 20_000),
    "deepcopy": copies(copy.deepcopy, 20_000),
    "fork": copies(lambda env: env.fork(), 20_000),
    "pickle and unpickle": copies(lambda env: pickle.loads(pickle.dumps(env)), 500),
}
if len(sys.argv) > 1:
    tries["the peer"] = lambda: float(subprocess.check_output(shlex.split(sys.argv[1])))
rounds = [[rate() for rate in tries.values()] for _ in range(TRIES)]
for name, rates in zip(tries, zip(*rounds, strict=True), strict=True):
    print(f"{name}: median {median(rates):,.0f} a second, most {max(rates):,.0f}")
