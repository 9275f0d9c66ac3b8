"""What the tests share."""

import subprocess
from pathlib import Path

import gymnasium

import smart_snake  # noqa: F401

ROOT = Path(__file__).parents[2]


def make(level, **options):
    return gymnasium.make("SmartSnake-v0", level=level, **options)


def program(*arguments):
    command = ["cargo", "run", "-q", "--", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def play_out(env, choose):
    while True:
        *_, terminated, truncated, info = env.step(choose())
        if terminated or truncated:
            return info


def make_vec(count, level, mode="vector_entry_point", **options):
    return gymnasium.make_vec("SmartSnake-v0", count, mode, level=level, **options)
