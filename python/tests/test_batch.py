"""The native batch, against Gymnasium's own batch of single games."""

import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from helpers import make_vec


def assert_same_info(ours, theirs):
    """An entry says nothing of the games that its mask leaves out."""
    assert ours.keys() == theirs.keys()
    for key in [key for key in ours if key[0] != "_"]:
        has = ours["_" + key]
        assert np.array_equal(has, theirs["_" + key]), key
        if key == "final_info":
            assert_same_info(ours[key], theirs[key])
        else:
            assert data_equivalence(list(ours[key][has]), list(theirs[key][has])), key


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "level, options",
    [("4x4", {}), (["4x4", "hook", "6x3"], {"view": 5, "skips": True, "max_episode_steps": 6})],
)
def test_it_plays_as_a_batch_of_single_games_does(level, options, mode):
    batches = [
        make_vec(5, level, autoreset_mode=mode, **options),
        make_vec(5, level, "sync", vector_kwargs={"autoreset_mode": mode}, **options),
    ]
    assert batches[0].metadata["autoreset_mode"] == batches[0].autoreset_mode == mode

    def compare(call):
        ours, theirs = map(call, batches)
        assert data_equivalence(ours[:-1], theirs[:-1])
        assert_same_info(ours[-1], theirs[-1])
        return ours

    def reset(chosen, **options):
        seen = [envs.reset(options={"reset_mask": chosen, **options})[0] for envs in batches]
        assert np.array_equal(*seen)

    compare(lambda envs: envs.reset(seed=3))
    ends, cuts = 0, 0
    ways = np.random.default_rng(0).integers(batches[0].single_action_space.n, size=(200, 5))
    for step, actions in enumerate(ways):
        _, _, terminated, truncated, _ = compare(lambda envs: envs.step(actions))  # noqa: B023
        ends, cuts = ends + terminated, cuts + truncated
        if mode == AutoresetMode.DISABLED and (terminated | truncated).any():
            with pytest.raises(ResetNeeded):
                batches[0].step(actions)
            reset(terminated | truncated)
        if step == 100:
            reset(np.arange(5) < 2, level="******\n*XH  *\n*    *\n*    *\n**   *\n******")
    assert ends.min() > 3 and (cuts.min() > 3) == bool(options)
    compare(lambda envs: envs.reset(seed=[5, None, 7, 7, 9]))


def test_more_threads_give_the_same_games():
    batches = [make_vec(3100, ["5x5", "4x6"], view=5, threads=threads) for threads in [1, 3]]
    assert data_equivalence(*[envs.reset(seed=1) for envs in batches], exact=True)
    for ways in np.random.default_rng(0).integers(4, size=(20, 3100)):
        one, several = [envs.step(ways) for envs in batches]
        assert data_equivalence(one[:-1], several[:-1], exact=True)
    assert np.array_equal(*[envs.expert_action() for envs in batches])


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
