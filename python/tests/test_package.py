"""The installed package, against Gymnasium's checks and against the program itself."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from smart_snake import Action, Plane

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


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SMART_SNAKE_HOME", str(tmp_path))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", ["10x10", "20x20", "wormhole", "Garden Gate", "first-bite"])
def test_it_passes_gymnasiums_checks(level):
    check_env(make(level))


def test_the_planes_and_the_text_show_the_board():
    env = make("puzzle: yes\n***1****\n*XHKG  *\n1 #**$ *\n********", render_mode="ansi")
    planes, info = env.reset()

    def cells(plane):
        return {(x, y): planes[plane, y, x] for y, x in np.argwhere(planes[plane])}

    assert [cells(plane) for plane in Plane][1:] == [
        {(1, 1): 1, (2, 1): 2},
        {(2, 1): 1},
        {(5, 2): 1},
        {(2, 2): 1},
        {(3, 0): 1, (0, 2): 1},
        {(3, 1): 1},
        {(4, 1): 1},
    ]
    assert info["action_mask"].tolist() == [0, 1, 0, 0]
    # Back into the neck goes straight on, and takes the key.
    planes, reward, *_ = env.step(Action.LEFT)
    assert (cells(Plane.KEY), cells(Plane.GATE), reward) == ({}, {}, 0)
    assert env.render() == "***1****\n* XH   *\n1 #**$ *\n********\n"


def test_a_long_snakes_order_is_exact_and_the_picture_shows_it():
    env = make("18x16", render_mode="rgb_array")
    env.reset(seed=1)
    assert play_out(env, env.expert_action)["outcome"] == "won"
    planes = env.step(0)[0]
    assert planes in env.observation_space
    assert sorted(planes[Plane.BODY][planes[Plane.BODY] > 0]) == list(range(1, 289))
    picture = env.render()
    assert picture.shape == (18 * 16, 20 * 16, 3)
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) > 100


def test_a_crash_terminates_and_a_stall_truncates(tmp_path):
    env = make("******\n*XH  *\n*   $*\n******")
    env.reset()
    assert env.step(Action.UP)[1:4] == (-1, True, False)
    assert env.step(Action.UP)[4]["cause"] == "wall"
    env.reset()
    circle = [Action.DOWN, Action.LEFT, Action.UP, Action.RIGHT] * 20
    assert [env.step(way)[2:4] for way in circle] == [(False, False)] * 79 + [(False, True)]
    env.save_replay(tmp_path / "game.json")
    assert "stalled after 80 steps" in program("replay", "--verify", tmp_path / "game.json")


@pytest.mark.parametrize(
    "level, options",
    [("8x8", {}), ("garden-gate", {}), ("hook", {}), ("9x9", {"blocks": 3, "foods": 2})],
)
def test_a_seed_and_the_expert_give_the_programs_own_games(level, options, tmp_path):
    flags = [f"--{name}={value}" for name, value in options.items()]
    program("bench", level, "--games=2", "--record", tmp_path / "theirs", *flags)
    env = make(level, **options)
    first, second = sorted((tmp_path / "theirs").iterdir())
    for theirs in [json.loads(file.read_text()) for file in [first, second]]:
        env.reset(seed=theirs["seed"])
        play_out(env, lambda: (env.expert_action(), env.expert_action())[1])
        env.save_replay(tmp_path / "ours.json")
        ours = json.loads((tmp_path / "ours.json").read_text())
        assert ours | {"name": None} == theirs | {"name": None}


def test_the_native_batch_is_gymnasiums_own_batch_of_single_games():
    batches = [
        gymnasium.make_vec("SmartSnake-v0", 5, mode, level="4x4")
        for mode in ["vector_entry_point", "sync"]
    ]

    def compare(method, *arguments, **named):
        ours, theirs = [getattr(envs, method)(*arguments, **named) for envs in batches]
        assert data_equivalence(ours[:-1], theirs[:-1])
        assert all(np.array_equal(value, theirs[-1][key]) for key, value in ours[-1].items())
        return ours

    compare("reset", seed=3)
    ends = sum(
        compare("step", ways)[2] for ways in np.random.default_rng(0).integers(4, size=(99, 5))
    )
    assert ends.min() > 3
    compare("reset", seed=[5, None, 7, 7, 9])
    ours = batches[0].reset(options={"reset_mask": np.arange(5) < 2})[0]
    assert np.array_equal(ours, batches[1].reset(options={"reset_mask": np.arange(5) < 2})[0])


def test_a_batch_lets_other_threads_run():
    envs = gymnasium.make_vec("SmartSnake-v0", 64, level="30x30")
    envs.reset(seed=0)
    actions, begun, steps = envs.expert_action(), threading.Event(), []

    def step():
        begun.set()
        while len(steps) < 2000 and not is_seen:
            steps.append(envs._games.step_all(actions))

    # With no forced switches, this thread runs again only if the other lets go.
    is_seen, usual = False, sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=step)
    thread.start()
    begun.wait()
    is_seen = True
    thread.join()
    sys.setswitchinterval(usual)
    assert len(steps) < 2000


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"level": "clasic"}, 'did you mean "classic"'),
        ({"level": "****\n*H?*\n****"}, "line 2, column 3"),
        ({"level": "999x9"}, "256"),
        ({"level": "absent.txt"}, "can't read absent.txt"),
        ({"level": 7}, "level must be"),
        ({"level": "3x3", "blocks": 99}, "blocks"),
        ({"level": "9x9", "foods": -1}, "foods must be"),
    ],
)
def test_a_bad_level_gets_the_usual_message(options, cause):
    with pytest.raises(ValueError, match=cause):
        make(**options)


@pytest.mark.parametrize("action", [4, -1, 2**70, 1.0, "U", None, [0, 1]])
def test_a_bad_action_is_refused_and_moves_nothing(action):
    env, envs = make("6x6", render_mode="ansi"), gymnasium.make_vec("SmartSnake-v0", 2)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    before, (planes, _) = env.render(), envs.reset()
    with pytest.raises(ValueError, match="is no action"):
        env.step(action)
    with pytest.raises(ValueError):
        envs.step([1, action])
    assert env.render() == before
    assert np.array_equal(envs.reset(options={"reset_mask": [False, False]})[0], planes)


def test_a_replay_replaces_no_other_kind_of_file(tmp_path):
    env, notes = make("6x6"), tmp_path / "notes.json"
    notes.write_text("mine")
    env.reset()
    with pytest.raises(OSError, match="not a replay"):
        env.save_replay(notes)
    assert notes.read_text() == "mine"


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
smart_snake.play_as_bot(policy)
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
def test_a_bot_sees_what_the_environment_shows(level, tmp_path):
    if "\n" in level:
        (tmp_path / "level.txt").write_text(level)
        level = tmp_path / "level.txt"
    (tmp_path / "bot.py").write_text(BOT)
    bot = f"'{sys.executable}' '{tmp_path / 'bot.py'}' '{tmp_path / 'seen'}'"
    games = ["--games=3", "--threads=1", "--bot-time=60000", "--record", tmp_path / "games"]
    program("bench", level, "--bot", bot, *games)
    env, shown = make(level), b""
    for file in sorted((tmp_path / "games").iterdir()):
        replay = json.loads(file.read_text())
        planes, info = env.reset(seed=replay["seed"])
        for move in replay["moves"]:
            shown += planes.tobytes() + info["action_mask"].tobytes()
            planes, *_, info = env.step("URDL".index(move))
    assert shown and shown == (tmp_path / "seen").read_bytes()


def test_the_example_trains_and_then_plays_as_a_bot(tmp_path):
    example = [sys.executable, ROOT / "examples/train.py", tmp_path / "snake.npz"]
    subprocess.run([*example, "--updates=3000"], check=True)
    bot = " ".join(f"'{word}'" for word in [*example, "--play"])
    report = json.loads(program("bench", "10x10", "--bot", bot, "--bot-time=60000", "--json"))
    assert report["forfeits"] == 0 and report["mean_length"] > 15
