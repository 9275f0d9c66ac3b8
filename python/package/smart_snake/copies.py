"""Quick copies of what an environment holds beside its games."""

import copy
from typing import Any, TypeVar

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete

T = TypeVar("T")

# A generator can't be made without a seed, and this spares working one up for each copy.
ANY_SEED = np.random.SeedSequence(0)


def shallow(thing: T) -> T:
    """As `copy.copy` makes it by default, in a fifth of the time."""
    other = object.__new__(type(thing))
    other.__dict__.update(thing.__dict__)
    return other


def deep(thing: Any, memo: dict[int, Any]) -> Any:
    """As `copy.deepcopy` makes it, except that a space shares its bounds, which never change."""
    if isinstance(thing, np.random.Generator):
        bits = type(thing.bit_generator)(ANY_SEED)
        bits.state = thing.bit_generator.state
        return np.random.Generator(bits)
    if isinstance(thing, Box | Discrete | MultiDiscrete):
        other = shallow(thing)
        other._np_random = thing._np_random and deep(thing._np_random, memo)
        return other
    return copy.deepcopy(thing, memo)
