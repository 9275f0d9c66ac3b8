"""Quick copies of what an environment holds beside its games."""

import copy
from typing import Any, NamedTuple, TypeVar

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete

T = TypeVar("T")

UNCHANGING = {type(None), bool, int, str}
SPACES = {Box, Discrete, MultiDiscrete}


class DormantGenerator(NamedTuple):
    """All of a generator. Making one takes as long as ten steps, and few copies need theirs."""

    kind: type[np.random.BitGenerator]
    state: Any

    def wake(self) -> np.random.Generator:
        bits = self.kind()
        bits.state = self.state
        return np.random.Generator(bits)


Generator = np.random.Generator | DormantGenerator | None


def dormant(generator: Generator) -> DormantGenerator | None:
    if isinstance(generator, np.random.Generator):
        return DormantGenerator(type(generator.bit_generator), generator.bit_generator.state)
    return generator


def shallow(thing: T) -> T:
    """As `copy.copy` makes it by default, in a fifth of the time."""
    other = object.__new__(type(thing))
    other.__dict__.update(thing.__dict__)
    return other


def deep(thing: Any, memo: dict[int, Any]) -> Any:
    """As `copy.deepcopy` makes it, except that a space shares its bounds, which never change."""
    if type(thing) in UNCHANGING:
        return thing
    if type(thing) in SPACES:
        other = shallow(thing)
        if generator := dormant(thing._np_random):
            other._np_random = generator.wake()
        return other
    return copy.deepcopy(thing, memo)
