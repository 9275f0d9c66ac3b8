"""Plays a policy in the game, by turning the bot protocol's lines into observations."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any, SupportsIndex

import numpy as np

from .arguments import view_side
from .planes import SKIP, Action, Mask, Observation, Piece, Plane, blank
from .view import view_of

Message = dict[str, Any]

FIXED_PIECES = {Piece.BURROW: "O", Piece.PLATE: "P", Piece.BRIDGE: "B", Piece.ICE: "I"}
STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def play_as_bot(
    policy: Callable[[Observation, Mask], SupportsIndex],
    *,
    view: int | None = None,
    skips: bool = False,
) -> None:
    """Answers the game with `policy(observation, action_mask)` until it closes.

    `view` and `skips` are as the policy's environment had them.
    What the policy prints goes to standard error, where it can't be taken for a move.
    """
    side = view_side(view)
    print("keep", flush=True)
    scenery: Observation | None = None
    for message in map(json.loads, sys.stdin):
        if message["type"] == "start":
            start, scenery = message, None
        elif message["type"] == "step":
            if scenery is None:
                scenery = draw_map(start["rows"], bool(message["mice"]))
            planes = observe(scenery, message, start["you"])
            allowed = mask(planes, start, message["snakes"][start["you"]])
            if skips:
                allowed = np.append(allowed, np.int8(start["skips"]))
            seen = planes if side is None else view_of(planes, side, start["wrap"])
            with redirect_stdout(sys.stderr):
                action = policy(seen, allowed).__index__()
            print("SKIP" if action == SKIP else Action(action).name, flush=True)


def draw_map(rows: list[str], has_mice: bool) -> Observation:
    tiles = np.array([list(row) for row in rows])
    has_pieces = has_mice or np.isin(tiles, list(FIXED_PIECES.values())).any()
    count = len(Plane) + len(Piece) if has_pieces else len(Plane)
    planes = blank((count, len(rows), len(rows[0])), int((tiles != "*").sum()))
    planes[Plane.WALL], planes[Plane.BLOCK] = tiles == "*", tiles == "#"
    planes[Plane.PORTAL] = np.where(np.char.isdigit(tiles), tiles, "0").astype(int)
    if has_pieces:
        for piece, symbol in FIXED_PIECES.items():
            planes[piece] = tiles == symbol
    return planes


def observe(scenery: Observation, step: Message, you: int) -> Observation:
    """In a round every snake is in the body's plane, and only the bot's own has a head."""
    planes = scenery.copy()
    for snake in step["snakes"]:
        for left, (x, y) in enumerate(reversed(snake), 1):
            planes[Plane.BODY, y, x] = left
    things = [step["snakes"][you][:1], step["foods"], step["keys"], step["gates"]]
    for plane, cells in zip([Plane.HEAD, Plane.FOOD, Plane.KEY, Plane.GATE], things, strict=True):
        for x, y in cells:
            planes[plane, y, x] = 1
    for x, y in step["mice"]:
        planes[Piece.MOUSE, y, x] = 1
    for x, y in step["broken"]:
        planes[Piece.ICE, y, x], planes[Plane.WALL, y, x] = 0, 1
    return planes


def mask(planes: Observation, start: Message, snake: list[list[int]]) -> Mask:
    solid = planes[[Plane.WALL, Plane.BLOCK, Plane.PORTAL, Plane.GATE]].any(0)
    solid |= planes[Plane.BODY] > 1
    if len(planes) > len(Plane):
        weights = planes[[Plane.BODY, Piece.MOUSE]].any(0)
        if not planes[Piece.PLATE][weights].any():
            solid |= planes[Piece.BRIDGE] > 0
    height, width = solid.shape
    exits = {way: to for cell, way, to in start["links"] if cell == snake[0]}

    def is_open(way: str) -> bool:
        x, y = exits[way] if way in exits else np.add(snake[0], STEPS[way])
        x, y = (x % width, y % height) if start["wrap"] else (x, y)
        return 0 <= x < width and 0 <= y < height and not solid[y, x] and [x, y] not in snake[1:2]

    ways = np.array([is_open(way) for way in STEPS], np.int8)
    return ways if ways.any() else np.ones_like(ways)
