"""Trains a snake by Q-learning, with NumPy alone, and then plays it as a bot on any board.

python3 train.py snake.npz
smart-snake 14x14 --autopilot --bot "python3 train.py snake.npz --play"
"""

import argparse

import gymnasium
import numpy as np
from numpy.typing import NDArray

from smart_snake import View, play_as_bot
from smart_snake.planes import Mask, Observation

Floats = NDArray[np.float32]
LEVELS = ["8x8", "10x10", "12x9", "13x16", "18x18"]
GAMES, SIDE, HIDDEN, DISCOUNT = 256, 11, 128, 0.97
rng = np.random.default_rng(0)


def views(planes: Observation) -> Floats:
    """What lies round the head, turned to face each of the four ways: [game, way, feature]."""
    games = len(planes)
    # A cell is the more solid, the longer it takes to come free.
    solid = np.sqrt(np.minimum(planes[:, View.BODY] / np.float32(20) + planes[:, View.WALL], 1))
    y, x = np.array(np.divmod(planes[:, View.WAY].reshape(games, -1).argmax(1), SIDE)) - SIDE // 2
    food = np.stack([-y, x, y, -x], 1)
    turned = [(np.rot90(solid, way, (1, 2)), np.roll(food, -way, 1)) for way in range(4)]
    parts = [[seen.reshape(games, -1), food > 0, np.tanh(food / 3)] for seen, food in turned]
    return np.stack([np.concatenate(part, 1, dtype=np.float32) for part in parts], 1)


def layers(weights: list[Floats], seen: Floats) -> tuple[Floats, Floats, Floats]:
    """Two hidden layers, and the worth of going each way."""
    first = np.maximum(seen.reshape(-1, seen.shape[-1]) @ weights[0], 0)
    second = np.maximum(first @ weights[1], 0)
    return first, second, (second @ weights[2]).reshape(seen.shape[:-1])


def train(updates: int) -> list[Floats]:
    envs = gymnasium.make_vec("SmartSnake-v0", GAMES, level=LEVELS, view=SIDE)
    planes, info = envs.reset(seed=0)
    seen, games, was_over, lengths = views(planes), np.arange(GAMES), np.zeros(GAMES, bool), []
    shapes = [(seen.shape[2], HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, 1)]
    weights = [rng.standard_normal(shape, np.float32) / shape[0] ** 0.5 for shape in shapes]
    squares = [np.ones_like(weight) for weight in weights]
    worth = np.where(info["action_mask"], layers(weights, seen)[2], -99)
    for update, left in enumerate(np.linspace(1, 0, updates).tolist(), 1):
        ways = (worth + 0.03 * left * rng.gumbel(size=worth.shape)).argmax(1)
        planes, rewards, has_ended, has_stalled, info = envs.step(ways)
        chosen, seen = seen[games, ways], views(planes)
        worth = np.where(info["action_mask"], layers(weights, seen)[2], -99)
        target = np.where(has_ended, 5 * rewards, rewards + DISCOUNT * worth.max(1))
        first, second, guess = layers(weights, chosen)
        # The step after a game's end only starts the next, and teaches nothing.
        error = ((guess - target) * ~was_over).astype(np.float32)[:, None]
        to_second = error @ weights[2].T * (second > 0)
        to_first = to_second @ weights[1].T * (first > 0)
        slopes = [chosen.T @ to_first, first.T @ to_second, second.T @ error]
        for weight, square, slope in zip(weights, squares, slopes, strict=True):  # RMSprop
            square += 0.01 * (slope**2 - square)
            weight -= 5e-4 * left * slope / np.sqrt(square + 1e-6)
        was_over = has_ended | has_stalled
        lengths += list(info["length"][was_over])
        if update % 2000 == 0:
            print(f"{update * GAMES:,} steps: mean length {np.mean(lengths[-1000:]):.1f}")
    return weights


parser = argparse.ArgumentParser()
parser.add_argument("file", help="the weights, such as snake.npz")
parser.add_argument("--play", action="store_true", help="be a bot, with those weights")
parser.add_argument("--updates", type=int, default=40_000)
arguments = parser.parse_args()
if arguments.play:
    net = list(np.load(arguments.file).values())

    def policy(planes: Observation, mask: Mask) -> int:
        return int(np.where(mask, layers(net, views(planes[None]))[2], -99).argmax())

    play_as_bot(policy, view=SIDE)
else:
    np.savez(arguments.file, *train(arguments.updates))
