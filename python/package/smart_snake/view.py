"""What a snake sees from its head."""

from enum import IntEnum

import numpy as np
from gymnasium.spaces import Box, Space

from .planes import Observation, Piece, Plane

LONGEST_WAIT = 255


class View(IntEnum):
    """A view is indexed [plane, y, x], with the head in the middle and up at the top."""

    WALL = 0
    """1 on a wall, a block, a closed gate or broken ice, and past an edge that doesn't wrap."""
    BODY = 1
    """As `Plane.BODY`, up to 255."""
    PIECE = 2
    """The `Plane` or `Piece` of whatever else is there, from `Plane.BLOCK` on, and else 0."""
    FOOD = 3
    WAY = 4
    """A single 1: on the nearest food or key, or on the cell of the view that is closest to it.

    With neither left it shows the burrow.
    """


def view_space(side: int) -> Space[Observation]:
    high = np.ones((len(View), side, side), np.uint8)
    high[View.BODY], high[View.PIECE] = LONGEST_WAIT, max(Piece)
    return Box(np.zeros_like(high), high, dtype=np.uint8)


def view_of(planes: Observation, side: int, wraps: bool) -> Observation:
    """Cuts the view from a whole board's planes, as a bot must."""
    reach, size = side // 2, np.array(planes.shape[1:])
    (head,) = np.argwhere(planes[Plane.HEAD])
    whole = np.zeros((len(View), *size), np.uint8)
    whole[View.WALL] = planes[[Plane.WALL, Plane.BLOCK, Plane.GATE]].any(0)
    whole[View.BODY] = np.minimum(planes[Plane.BODY], LONGEST_WAIT)
    whole[View.FOOD] = planes[Plane.FOOD]
    # A mouse hides what it sits on.
    for piece in sorted(range(Plane.BLOCK, len(planes)), key=lambda it: it == Piece.MOUSE):
        whole[View.PIECE][planes[piece] > 0] = piece
    rows, columns = head[:, None] + np.arange(-reach, reach + 1)
    view: Observation = whole[:, rows % size[0]][:, :, columns % size[1]]
    if not wraps:
        is_outside = (rows % size[0] != rows)[:, None] | (columns % size[1] != columns)
        view[:, is_outside], view[View.WALL, is_outside] = 0, 1

    aims = np.argwhere(planes[[Plane.FOOD, Plane.KEY]].any(0))
    offsets = (aims if len(aims) else np.argwhere(whole[View.PIECE] == Piece.BURROW)) - head
    if wraps:
        offsets -= np.sign(offsets) * size * (2 * abs(offsets) > size)
    if len(offsets):
        nearest = min(offsets.tolist(), key=lambda it: (abs(it[0]) + abs(it[1]), it))
        y, x = np.clip(nearest, -reach, reach) + reach
        view[View.WAY, y, x] = 1
    return view
