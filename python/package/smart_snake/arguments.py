"""Checks on what the environments are given."""

import os
import warnings
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

Path = str | os.PathLike[str]
Levels = Path | Sequence[Path]

WIDEST_VIEW = 255
FIXED_ARGUMENTS = ["blocks", "foods", "wrap", "view", "skips", "max_episode_steps", "render_mode"]


def whole(name: str, value: object, least: int, most: int = 2**64 - 1) -> int:
    if not isinstance(value, int | np.integer) or not least <= int(value) <= most:
        limit = "2**64 - 1" if most == 2**64 - 1 else most
        raise ValueError(f"{name} must be a whole number from {least} to {limit}, not {value!r}")
    return int(value)


def whole_or_none(name: str, value: object, least: int) -> int | None:
    return None if value is None else whole(name, value, least)


def view_side(view: object) -> int | None:
    if view is None:
        return None
    side = whole("view", view, 3, WIDEST_VIEW)
    if side % 2 == 0:
        raise ValueError(f"view must be odd, to have the head in its middle, not {side}")
    return side


def level_list(level: object, has_view: bool) -> list[str]:
    levels: list[Any] = list(level) if isinstance(level, list | tuple | np.ndarray) else [level]
    if not levels or not all(isinstance(it, str | os.PathLike) for it in levels):
        kinds = "a name, a size, a path, a map or a list of them"
        raise ValueError(f"level must be {kinds}, not {level!r}")
    if len(levels) > 1 and not has_view:
        raise ValueError("a list of levels needs a view, such as view=11, to give one shape")
    return [os.fspath(it) for it in levels]


def check_options(options: dict[str, Any], known: Collection[str]) -> None:
    """One that is unknown may be meant for a wrapper, so it is only warned of."""
    for name in options:
        if name in FIXED_ARGUMENTS:
            raise ValueError(f"reset() can't change {name}: make another environment")
        if name not in known:
            warnings.warn(f"reset() has no option {name!r}, only {list(known)}", stacklevel=4)
