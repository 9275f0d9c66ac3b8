"""The installed package, against Gymnasium's checks and against the program itself."""

import json
import re
from importlib.metadata import version

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from helpers import ROOT, make, play_out, program

import smart_snake
from smart_snake import SKIP, Action, Plane


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", ["10x10", "20x20", "wormhole", "Garden Gate", "first-bite"])
@pytest.mark.parametrize("options", [{}, {"view": 11, "skips": True}])
def test_it_passes_gymnasiums_checks(level, options):
    check_env(make(level, **options))


def test_the_package_the_program_and_the_changelog_name_one_release():
    release = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert smart_snake.__version__ == version("smart-snake") == release
    assert program("--version").split() == ["smart-snake", release]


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
    [
        ("8x8", {}),
        ("garden-gate", {}),
        ("hook", {}),
        ("9x9", {"blocks": 3, "foods": 2}),
        ("6x5", {"wrap": True, "foods": 3}),
    ],
)
def test_a_seed_and_the_expert_give_the_programs_own_games(level, options, tmp_path):
    flags = [f"--{name}={value}".removesuffix("=True") for name, value in options.items()]
    program("bench", level, "--games=2", "--record", tmp_path / "theirs", *flags)
    env = make(level, **options)
    first, second = sorted((tmp_path / "theirs").iterdir())
    for theirs in [json.loads(file.read_text()) for file in [first, second]]:
        env.reset(seed=theirs["seed"])
        play_out(env, lambda: (env.expert_action(), env.expert_action())[1])
        env.save_replay(tmp_path / "ours.json")
        ours = json.loads((tmp_path / "ours.json").read_text())
        assert ours | {"name": None} == theirs | {"name": None}


def test_with_skips_the_expert_grows_as_long_as_the_programs_autopilot(tmp_path):
    rooms = "***********\n*XH  *    *\n*         *\n*    *    *\n*    *    *\n***********"
    (tmp_path / "rooms.txt").write_text(rooms)
    program("bench", tmp_path / "rooms.txt", "--games=3", "--skips", "--record", tmp_path / "games")
    env, skips = make(rooms, skips=True), 0
    for file in (tmp_path / "games").iterdir():
        theirs = json.loads(file.read_text())
        assert env.reset(seed=theirs["seed"])[1]["action_mask"][SKIP] == 1
        assert play_out(env, env.expert_action)["cause"] is None
        env.save_replay(tmp_path / "ours.json")
        ours = json.loads((tmp_path / "ours.json").read_text())
        assert ours["moves"].rstrip("S") == theirs["moves"].rstrip("S")
        skips += theirs["moves"].rstrip("S").count("S")
    assert skips > 0 and env.action_space.n == 5 and len(Action) == 4
    assert make("hook", skips=True).reset()[1]["action_mask"][SKIP] == 0


def test_reset_takes_another_level_that_fits_and_refuses_what_it_cannot_obey():
    env, walled = make("4x2", render_mode="ansi"), "******\n*XH $*\n**   *\n******\n"
    env.reset(options={"level": walled})
    env.reset()
    for options, cause in [
        ({"level": "5x5"}, "doesn't fit"),
        ({"level": "clasic"}, "did you mean"),
        ({"foods": 3}, "can't change foods"),
    ]:
        with pytest.raises(ValueError, match=cause):
            env.reset(options=options)
    assert env.render() == walled
    with pytest.warns(UserWarning, match="no option 'levle'"):
        env.reset(options={"levle": "4x2"})


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"level": "clasic"}, 'did you mean "classic"'),
        ({"level": "****\n*H?*\n****"}, "line 2, column 3"),
        ({"level": "999x9"}, "256"),
        ({"level": "absent.txt"}, "can't read absent.txt"),
        ({"level": 7}, "level must be"),
        ({"level": [], "view": 5}, "level must be"),
        ({"level": ["6x6", "8x8"]}, "needs a view"),
        ({"level": ["6x6", "clasic"], "view": 5}, r"level\[1\]: there is no level"),
        ({"level": "6x6", "view": 10}, "must be odd"),
        ({"level": "6x6", "view": 1001}, "from 3 to 255"),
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


def manual(heading):
    """The Python under one of the manual's headings."""
    text = (ROOT / "docs/python.md").read_text("utf-8").split(f"\n## {heading}\n")[1]
    return "".join(re.findall(r"```python\n(.*?)```", text.split("\n## ")[0], re.S))


def test_the_manuals_search_sees_a_crash_and_a_meal():
    env, names = make("*******\n*XH$  *\n*     *\n*     *\n*******"), {}
    env.reset(seed=1)
    env.action_space.seed(1)
    exec(manual("Copies, for a search"), names)
    assert names["worth"](env, Action.UP) == -1 and names["worth"](env, Action.RIGHT) > 0


def test_the_manuals_recipes_for_stable_baselines3_learn():
    pytest.importorskip("stable_baselines3", reason="it brings gigabytes, so install it to try")
    names = {}
    exec(manual("Stable-Baselines3"), names)
    assert np.mean([game["r"] for game in names["model"].ep_info_buffer]) > 3
