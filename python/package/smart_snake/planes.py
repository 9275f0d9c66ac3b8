"""What a snake sees and does."""

from enum import IntEnum
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

Observation = NDArray[np.integer[Any]]
Mask = NDArray[np.int8]


class Action(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


SKIP = 4
"""The fifth action, with `skips=True`. It is no `Action`, which are the four ways."""


class Plane(IntEnum):
    """An observation is indexed [plane, y, x]. A cell is 1 where the thing is, and else 0."""

    WALL = 0
    BODY = 1
    """The steps until the snake has left the cell: 1 at the tail, and its length at the head."""
    HEAD = 2
    FOOD = 3
    BLOCK = 4
    PORTAL = 5
    """The digit of its pair."""
    KEY = 6
    GATE = 7


class Piece(IntEnum):
    """The further planes of a level that has any of these. Ice that has broken is wall."""

    BURROW = 8
    MOUSE = 9
    """A mouse is in the food's plane too."""
    PLATE = 10
    BRIDGE = 11
    ICE = 12


PIXELS = 16
FLOOR = (191, 227, 127)
COLOURS: dict[int, tuple[int, int, int]] = {
    Plane.WALL: (46, 122, 50),
    Plane.BLOCK: (150, 90, 40),
    Plane.PORTAL: (130, 60, 200),
    Plane.KEY: (250, 200, 30),
    Plane.GATE: (170, 130, 20),
    Piece.BURROW: (60, 35, 20),
    Piece.PLATE: (224, 72, 155),
    Piece.BRIDGE: (217, 160, 91),
    Piece.ICE: (196, 236, 250),
    Plane.FOOD: (225, 40, 30),
    Piece.MOUSE: (140, 135, 130),
    Plane.BODY: (50, 100, 235),
    Plane.HEAD: (15, 30, 110),
}


def blank(shape: tuple[int, int, int], room: int) -> Observation:
    """Empty planes for a map that has `room` cells that aren't wall."""
    return np.zeros(shape, np.uint8 if room <= 255 else np.int32)


def space(shape: tuple[int, int, int], room: int) -> Space[Observation]:
    high = blank(shape, room) + 1
    high[Plane.BODY], high[Plane.PORTAL] = room, 9
    return Box(np.zeros_like(high), high, dtype=high.dtype.type)


def picture(planes: Observation) -> NDArray[np.uint8]:
    cells = np.full((*planes.shape[1:], 3), FLOOR, np.float64)
    for plane, colour in COLOURS.items():
        if plane < len(planes):
            cells[planes[plane] > 0] = colour
    # The body pales toward the tail, which shows how it is coiled.
    body = planes[Plane.BODY]
    cells += (255 - cells) * np.where(body > 0, 0.6 - 0.6 * (body / body.max()), 0)[..., None]
    return cells.astype(np.uint8).repeat(PIXELS, 0).repeat(PIXELS, 1)
