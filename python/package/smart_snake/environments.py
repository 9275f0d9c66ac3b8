"""One game, and a batch of them, as Gymnasium's environments."""

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Games
from .arguments import Levels, Path, check_options, level_list, view_side, whole, whole_or_none
from .copies import DormantGenerator, Generator, deep, dormant, shallow
from .planes import Mask, Observation, picture, space
from .view import view_space

Info = dict[str, Any]
Frame = str | NDArray[np.uint8]
Self = TypeVar("Self", bound="Base")

RENDER_MODES = ["ansi", "rgb_array"]
MOST_GAMES = 1 << 20


class Base:
    """What one game and a batch have in common."""

    render_mode: str | None
    np_random: np.random.Generator
    _games: Games
    _generator: Generator = None

    @property
    def _np_random(self) -> np.random.Generator | None:
        """Where Gymnasium keeps `np_random`."""
        if isinstance(self._generator, DormantGenerator):
            self._generator = self._generator.wake()
        return self._generator

    @_np_random.setter
    def _np_random(self, generator: np.random.Generator | None) -> None:
        self._generator = generator

    def fork(self: Self, seed: int | None = None) -> Self:
        """A copy of the position in which other foods are to come, so that a search through it
        can't foretell the real ones. Without a seed each fork has its own."""
        seed = int(self.np_random.integers(2**53)) if seed is None else whole("seed", seed, 0)
        other = self.__copy__()
        other._begun().change_foods_to_come(seed)
        return other

    def __copy__(self: Self) -> Self:
        other = shallow(self)
        other._games = self._games.copy()
        return other

    def __deepcopy__(self: Self, memo: dict[int, Any]) -> Self:
        other = memo[id(self)] = self.__copy__()
        other._generator = dormant(self._generator)
        for name in self.__dict__.keys() - {"_games", "_generator", "spec", "metadata"}:
            other.__dict__[name] = deep(self.__dict__[name], memo)
        return other

    def __getstate__(self) -> dict[str, Any]:
        packed = {"_games": self._games.to_bytes(), "_generator": dormant(self._generator)}
        return self.__dict__ | packed

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _games=Games.from_bytes(state["_games"]))

    def _open(
        self,
        count: int,
        *,
        level: Levels,
        blocks: int,
        foods: int | None,
        wrap: bool,
        render_mode: str | None,
        view: int | None,
        skips: bool,
        max_episode_steps: int | None = None,
        threads: int | None = 1,
    ) -> tuple[Space[Observation], Space[Any]]:
        """Returns one game's observation space and action space."""
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        side = view_side(view)
        self.render_mode, self._has_view, self._has_begun = render_mode, side is not None, False
        self._games = games = Games(
            level_list(level, self._has_view),
            whole("num_envs", count, 1, MOST_GAMES),
            blocks=whole("blocks", blocks, 0),
            foods=whole_or_none("foods", foods, 1),
            wrap=bool(wrap),
            view=side,
            skips=bool(skips),
            most_steps=whole_or_none("max_episode_steps", max_episode_steps, 1),
            threads=whole_or_none("threads", threads, 1),
        )
        seen = space(games.shape, games.room) if side is None else view_space(side)
        return seen, Discrete(games.action_count)

    def _begun(self) -> Games:
        if not self._has_begun:
            raise ResetNeeded("call reset() first")
        return self._games

    def _restart(self, seeds: dict[int, int | None], options: Info, *known: str) -> None:
        """Starts the games whose indexes have a seed, or None to follow from their last."""
        check_options(options, ["level", *known])
        levels = level_list(options["level"], self._has_view) if "level" in options else None
        for index, seed in seeds.items():
            if seed is None and not self._has_begun:
                seeds[index] = int(self.np_random.integers(2**53))
        self._games.reset(list(seeds.items()), levels)
        self._has_begun = True

    def _frames(self) -> Sequence[Frame]:
        if self.render_mode == "ansi":
            return self._begun().texts()
        return [picture(planes) for planes in self._begun().boards()]


class SnakeEnv(Base, gymnasium.Env[Observation, SupportsIndex]):
    """One game. A meal is worth 1 and a crash -1; a stall truncates."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(
        self,
        level: Levels = "10x10",
        blocks: int = 0,
        foods: int | None = None,
        wrap: bool = False,
        render_mode: str | None = None,
        *,
        view: int | None = None,
        skips: bool = False,
    ) -> None:
        self.observation_space, self.action_space = self._open(
            1,
            level=level,
            blocks=blocks,
            foods=foods,
            wrap=wrap,
            render_mode=render_mode,
            view=view,
            skips=skips,
        )

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """The option `level` is for this game and those after it."""
        seed = whole_or_none("seed", seed, 0)
        self._restart({0: seed}, options or {})
        super().reset(seed=seed)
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
    """Many games at once, which play as a `SyncVectorEnv` of single ones would."""

    metadata = SnakeEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: Levels = "10x10",
        blocks: int = 0,
        foods: int | None = None,
        wrap: bool = False,
        render_mode: str | None = None,
        *,
        view: int | None = None,
        skips: bool = False,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = None,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space, self.single_action_space = self._open(
            num_envs,
            level=level,
            blocks=blocks,
            foods=foods,
            wrap=wrap,
            render_mode=render_mode,
            view=view,
            skips=skips,
            # To `gymnasium.make`, -1 is no limit.
            max_episode_steps=None if max_episode_steps == -1 else max_episode_steps,
            threads=threads,
        )
        self.num_envs = num_envs
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed stands for a run that counts up from it. The option `reset_mask` picks the
        games to reset, and `level` gives them another from now on."""
        count, options = self.num_envs, options or {}
        if isinstance(seed, Sequence | np.ndarray):
            given: list[int | None] = list(seed)
        elif seed is None:
            given = [None] * count
        else:
            given = [whole("seed", seed, 0) + index for index in range(count)]
        seeds = [whole_or_none("seed", it, 0) for it in given]
        chosen = np.asarray(options.get("reset_mask", [True] * count), np.bool_)
        if len(seeds) != count or chosen.shape != (count,):
            raise ValueError(f"a list of seeds or a reset_mask needs {count} items")
        indexes: list[int] = np.flatnonzero(chosen).tolist()
        self._restart({index: seeds[index] for index in indexes}, options, "reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        return self._games.look_at_all()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        games, array, mode = self._begun(), np.asarray(actions), self.autoreset_mode
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            given = f"{array.dtype} of shape {array.shape}"
            raise ValueError(f"the actions must be {self.num_envs} whole numbers, not {given}")
        if mode is AutoresetMode.DISABLED and (index := games.first_finished()) is not None:
            raise ResetNeeded(f"game {index} has ended: reset it, with the option reset_mask")
        seen, rewards, terminated, truncated, info = games.step_all(np.asarray(array, np.int64))
        if mode is AutoresetMode.SAME_STEP and (is_over := terminated | truncated).any():
            final = as_final(seen, info, is_over)
            seen, info = games.restart_finished()
            info |= final
        return seen, rewards, terminated, truncated, info

    def action_masks(self) -> Mask:
        return self._begun().masks()

    def expert_action(self) -> NDArray[np.int64]:
        """The autopilot's move in each game."""
        return self._begun().expert_actions()

    def save_replay(self, path: Path, index: int = 0) -> None:
        self._begun().save_replay(path, whole("index", index, 0, self.num_envs - 1))

    def render(self) -> Any:
        return tuple(self._frames()) if self.render_mode else None


def as_final(seen: Observation, info: Info, is_over: NDArray[np.bool_]) -> Info:
    """The entries that keep the last of games which start afresh on the step that ends them."""
    observations = np.full(len(seen), None, object)
    for index in np.flatnonzero(is_over):
        observations[index] = seen[index].copy()
    return {
        "final_obs": observations,
        "_final_obs": is_over,
        "final_info": {key: it & is_over if key[0] == "_" else it for key, it in info.items()},
        "_final_info": is_over.copy(),
    }


# With no wrapper round it, `env.expert_action()` can be called directly.
gymnasium.register(
    "SmartSnake-v0",
    entry_point="smart_snake:SnakeEnv",
    vector_entry_point="smart_snake:SnakeVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)
