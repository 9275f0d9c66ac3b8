"""Copies, pickles and forks."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from helpers import make, make_vec, play_out, program

from smart_snake import Plane

COPIES = [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
ENVIRONMENTS = [
    lambda: make("6x6", blocks=1),
    lambda: make("winter-mouse-hole"),
    lambda: make("garden-gate", view=9, skips=True),
    lambda: make_vec(4, "5x5", wrap=True),
    lambda: make_vec(4, ["5x5", "castle-doorkeeper", "7x4"], view=7, max_episode_steps=70),
]


@pytest.mark.parametrize("duplicate", COPIES)
@pytest.mark.parametrize("new", ENVIRONMENTS)
@pytest.mark.parametrize("steps", [0, 15, 90])
def test_a_copy_is_independent_and_has_the_same_foods_coming(duplicate, new, steps):
    env = duplicate(new())
    env.reset(seed=4)
    for _ in range(steps):
        env.step(env.expert_action())
    other = duplicate(env)
    played = [(action := env.expert_action(), env.step(action)) for _ in range(100)]
    for action, result in played:
        again = other.step(action)
        assert data_equivalence(again[:-1], result[:-1], exact=True)
        assert np.array_equal(again[-1]["action_mask"], result[-1]["action_mask"])
    assert np.array_equal(other.reset()[0], env.reset()[0])


@pytest.mark.parametrize("duplicate", COPIES[1:])
def test_a_deep_copy_has_its_own_generators_and_its_own_of_what_a_user_adds(duplicate):
    env = make("6x6")
    env.reset(seed=1)
    env.action_space.seed(1)
    env.visits = [1]
    other = duplicate(duplicate(env))
    other.visits.append(2)

    def draws(env):
        return [(env.np_random.random(), env.action_space.sample()) for _ in range(20)]

    assert draws(other) == draws(env) and env.visits == [1]


def test_a_fork_has_the_position_and_other_foods_to_come(tmp_path):
    env = make("8x8", render_mode="ansi")
    env.reset(seed=0)

    def next_food(game):
        while not (result := game.step(game.expert_action()))[1]:
            pass
        return result[0][Plane.FOOD].argmax()

    assert env.fork().render() == env.render()
    real = next_food(copy.copy(env))
    assert len({next_food(env.fork()) for _ in range(20)}) > 10
    assert next_food(env.fork(0)) == next_food(env.fork(0)) != real == next_food(env)
    fork = env.fork()
    assert play_out(fork, fork.expert_action)["outcome"] == "won"
    fork.save_replay(tmp_path / "game.json")
    assert "won" in program("replay", "--verify", tmp_path / "game.json")


def test_the_games_of_a_forked_batch_differ_from_each_other():
    envs = make_vec(8, "8x8")
    envs.reset(seed=[1] * 8)
    fork = envs.fork(1)
    while not (result := fork.step(fork.expert_action()))[1].any():
        pass
    assert len({planes.tobytes() for planes in result[0]}) > 4


def test_another_releases_pickle_is_refused():
    state = make("6x6").__getstate__()
    state["_games"] = state["_games"][:4] + b"9" + state["_games"][5:]
    with pytest.raises(ValueError, match=r"smart_snake 9\.\d.* pickled this game"):
        make("6x6").__setstate__(state)
