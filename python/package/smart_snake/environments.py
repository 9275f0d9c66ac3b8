"""One game, and a batch of them, as Gymnasium's environments."""

import os
import warnings
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Games
from .planes import Action, Mask, Observation, picture, space

Info = dict[str, Any]
Path = str | os.PathLike[str]
Frame = str | NDArray[np.uint8]

RENDER_MODES = ["ansi", "rgb_array"]
MOST_GAMES = 1 << 20


def whole(name: str, value: object, least: int, most: int = 2**64 - 1) -> int:
    if not isinstance(value, int | np.integer) or not least <= int(value) <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


class Base:
    """What one game and a batch have in common."""

    render_mode: str | None

    def _open(
        self,
        count: int,
        level: Path,
        blocks: int,
        foods: int | None,
        wrap: bool,
        render_mode: str | None,
    ) -> None:
        if not isinstance(level, str | os.PathLike):
            raise ValueError(f"level must be a name, a size, a path or a map, not {level!r}")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self._games = Games(
            os.fspath(level),
            whole("num_envs", count, 1, MOST_GAMES),
            whole("blocks", blocks, 0),
            None if foods is None else whole("foods", foods, 1),
            bool(wrap),
        )
        self._has_begun = False
        self.render_mode = render_mode
        for warning in self._games.warnings:
            warnings.warn(warning, stacklevel=3)

    def _begun(self) -> Games:
        if not self._has_begun:
            raise ResetNeeded("call reset() first")
        return self._games

    def _restart(self, index: int, seed: int | None, generator: np.random.Generator) -> None:
        if seed is None and not self._has_begun:
            seed = int(generator.integers(2**53))
        self._games.reset(index, seed)

    def _frames(self) -> Sequence[Frame]:
        if self.render_mode == "ansi":
            return self._begun().texts()
        return [picture(planes) for planes in self._begun().observe()]


class SnakeEnv(Base, gymnasium.Env[Observation, SupportsIndex]):
    """One game. A meal is worth 1 and a crash -1; a stall truncates."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(
        self,
        level: Path = "10x10",
        blocks: int = 0,
        foods: int | None = None,
        wrap: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._open(1, level, blocks, foods, wrap, render_mode)
        self.observation_space = space(self._games.shape, self._games.room)
        self.action_space = Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        seed = None if seed is None else whole("seed", seed, 0)
        super().reset(seed=seed)
        self._restart(0, seed, self.np_random)
        self._has_begun = True
        return self._games.look()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        return self._begun().step(action)

    def action_masks(self) -> Mask:
        """The same as `info["action_mask"]`, under the name that sb3-contrib looks for."""
        mask: Mask = self._begun().masks()[0]
        return mask

    def expert_action(self) -> int:
        """The autopilot's move, whoever has steered so far."""
        return int(self._begun().expert_actions()[0])

    def save_replay(self, path: Path) -> None:
        """Writes the game so far, for `smart-snake replay`."""
        self._begun().save_replay(path, 0)

    def render(self) -> Any:
        return self._frames()[0] if self.render_mode else None


class SnakeVectorEnv(Base, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games at once. The step after a game's end starts the next, and ignores its action."""

    metadata = SnakeEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: Path = "10x10",
        blocks: int = 0,
        foods: int | None = None,
        wrap: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._open(num_envs, level, blocks, foods, wrap, render_mode)
        self.num_envs = num_envs
        self.single_observation_space = space(self._games.shape, self._games.room)
        self.single_action_space = Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed stands for a run that counts up from it. `reset_mask` picks games to reset."""
        count = self.num_envs
        if isinstance(seed, Sequence | np.ndarray):
            given: list[int | None] = list(seed)
        elif seed is None:
            given = [None] * count
        else:
            super().reset(seed=whole("seed", seed, 0))
            given = [int(seed) + index for index in range(count)]
        seeds = [None if it is None else whole("seed", it, 0) for it in given]
        chosen = np.asarray((options or {}).get("reset_mask", [True] * count), np.bool_)
        if len(seeds) != count or chosen.shape != (count,):
            raise ValueError(f"a list of seeds or a reset_mask needs {count} items")
        for index in np.flatnonzero(chosen):
            self._restart(int(index), seeds[index], self.np_random)
        self._has_begun = True
        return self._games.observe(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        games, array = self._begun(), np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            given = f"{array.dtype} of shape {array.shape}"
            raise ValueError(f"the actions must be {self.num_envs} whole numbers, not {given}")
        rewards, terminated, truncated = games.step_all(array.astype(np.int64))
        return games.observe(), rewards, terminated, truncated, self._info()

    def action_masks(self) -> Mask:
        return self._begun().masks()

    def expert_action(self) -> NDArray[np.int64]:
        """The autopilot's move in each game."""
        return self._begun().expert_actions()

    def save_replay(self, path: Path, index: int = 0) -> None:
        self._begun().save_replay(path, whole("index", index, 0, self.num_envs - 1))

    def render(self) -> Any:
        return tuple(self._frames()) if self.render_mode else None

    def _info(self) -> Info:
        # Gymnasium pairs each entry with one that says which games have it.
        return {
            "action_mask": self._games.masks(),
            "length": self._games.lengths(),
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "_length": np.ones(self.num_envs, np.bool_),
        }
