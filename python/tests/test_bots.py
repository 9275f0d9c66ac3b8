"""Policies that play in the program."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from helpers import ROOT, make, program

BOT = """
import sys, numpy, smart_snake
random, log = numpy.random.default_rng(0), open(sys.argv[1], "wb", buffering=0)
seen = [b""]
def policy(planes, mask):
    print("this is no move")
    seen.append(planes.tobytes() + mask.tobytes())
    # A replay leaves out the steps that a block stopped.
    if seen[-1] != seen[-2]:
        log.write(seen[-1])
    return (random.random(4) * mask).argmax()
smart_snake.play_as_bot(policy, view=int(sys.argv[2]) or None)
"""


@pytest.mark.parametrize(
    "level",
    [
        "wrap: yes\n..1..*..*\nXHK.#G..*\n.....*..*\n.....*.1*",
        "5x4",
        "wormhole",
        "......\nXH.PB.\n.IM.I.\n.B.$.O",
    ],
)
@pytest.mark.parametrize("view", [None, 7])
def test_a_bot_sees_what_the_environment_shows(level, view, tmp_path):
    if "\n" in level:
        (tmp_path / "level.txt").write_text(level)
        level = tmp_path / "level.txt"
    (tmp_path / "bot.py").write_text(BOT)
    bot = f"'{sys.executable}' '{tmp_path / 'bot.py'}' '{tmp_path / 'seen'}' {view or 0}"
    games = ["--games=3", "--threads=1", "--bot-time=60000", "--record", tmp_path / "games"]
    program("bench", level, "--bot", bot, *games)
    env, shown = make(level, view=view), [b""]
    for file in sorted((tmp_path / "games").iterdir()):
        replay = json.loads(file.read_text())
        planes, info = env.reset(seed=replay["seed"])
        for move in replay["moves"]:
            shown.append(planes.tobytes() + info["action_mask"].tobytes())
            planes, *_, info = env.step("URDL".index(move))
    changes = b"".join(new for old, new in pairwise(shown) if new != old)
    assert changes and changes == (tmp_path / "seen").read_bytes()


def test_a_bot_is_waited_for_while_it_loads_and_may_skip(tmp_path):
    script = "import time, smart_snake\ntime.sleep(6)\n"
    script += "smart_snake.play_as_bot(lambda planes, mask: 4 * mask[4], skips=True)"
    (tmp_path / "bot.py").write_text(script)
    bot = f"'{sys.executable}' '{tmp_path / 'bot.py'}'"
    flags = ["--games=2", "--threads=1", "--bot-time=500", "--skips", "--json"]
    report = json.loads(program("bench", "4x4", "--bot", bot, *flags))
    assert (report["forfeits"], report["mean_skips"]) == (0, 160)


def test_the_example_trains_and_then_plays_on_a_size_that_it_never_saw(tmp_path):
    example = [sys.executable, ROOT / "examples/train.py", tmp_path / "snake.npz"]
    subprocess.run([*example, "--updates=3000"], check=True)
    bot = " ".join(f"'{word}'" for word in [*example, "--play"])
    report = json.loads(program("bench", "14x14", "--bot", bot, "--bot-time=60000", "--json"))
    assert report["forfeits"] == 0 and report["mean_length"] > 15
