"""The view from the head, against one that is cut from the whole board."""

import numpy as np
import pytest
from helpers import make, make_vec

from smart_snake import Piece, Plane, View
from smart_snake.view import view_of


def test_it_shows_what_is_near_and_the_way_to_what_is_not():
    view, _ = make("..#.....\nXXH1....\n.M*....$\n.....1.O", view=3).reset()
    assert view.dtype == np.uint8
    assert view[View.WALL].tolist() == [[0, 1, 0], [0, 0, 0], [0, 1, 0]]
    assert view[View.BODY].tolist() == [[0, 0, 0], [2, 3, 0], [0, 0, 0]]
    pieces = [[0, Plane.BLOCK, 0], [0, 0, Plane.PORTAL], [Piece.MOUSE, 0, 0]]
    assert view[View.PIECE].tolist() == pieces
    assert view[View.FOOD].tolist() == view[View.WAY].tolist() == [[0, 0, 0], [0, 0, 0], [1, 0, 0]]
    view, _ = make("........\nXH......\n........\n.......$", view=5).reset()
    assert view[View.WALL, 0].all() and not view[View.FOOD].any()
    assert np.argwhere(view[View.WAY]).tolist() == [[4, 4]]


@pytest.mark.parametrize("side", [3, 11, 19])
@pytest.mark.parametrize(
    "level, options",
    [
        ("6x5", {"foods": 3}),
        ("4x6", {"wrap": True, "foods": 2}),
        ("9x9", {"blocks": 4}),
        ("garden-gate", {}),
        ("castle-doorkeeper", {}),
        ("winter-mouse-hole", {}),
        ("night-orbits", {}),
    ],
)
def test_it_is_a_part_of_the_whole_board(level, options, side):
    whole, near = make(level, **options), make(level, view=side, **options)
    for seed in range(2):
        (planes, _), (view, _) = whole.reset(seed=seed), near.reset(seed=seed)
        for _ in range(300):
            assert np.array_equal(view, view_of(planes, side, "wrap" in options))
            action = whole.expert_action()
            planes, view = whole.step(action)[0], near.step(action)[0]
        assert view in near.observation_space


def test_a_long_snake_is_right_after_more_steps_than_its_clock_counts():
    level = "wrap: yes\n" + "X" * 100 + "H" + "." * 49 + "\n" + ("." * 150 + "\n") * 59 + "$"
    near = make(level, view=11)
    near.reset()
    for _ in range(65_400):
        near.step(1)
    expected = near.step(1)[0][View.BODY]
    assert expected[5].tolist() == [96, 97, 98, 99, 100, 101, 0, 0, 0, 0, 0]
    assert all(np.array_equal(near.step(1)[0][View.BODY], expected) for _ in range(300))


def test_each_game_draws_its_level_from_the_list():
    levels = ["5x5", "hook", "30x20"]
    envs = make_vec(60, levels, view=7, render_mode="ansi")
    views, info = envs.reset(seed=0)
    assert views.shape == (60, len(View), 7, 7) and set(info["level"]) == {0, 1, 2}
    for seed, (place, text) in enumerate(zip(info["level"], envs.render(), strict=True)):
        alone = make(levels[place], render_mode="ansi")
        alone.reset(seed=seed)
        assert alone.render() == text
    assert not np.array_equal(envs.reset()[1]["level"], info["level"])
