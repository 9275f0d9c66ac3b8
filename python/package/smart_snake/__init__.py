"""Snake for Gymnasium. Importing this registers "SmartSnake-v0"."""

import gymnasium

from .bot import play_as_bot
from .environments import SnakeEnv, SnakeVectorEnv
from .planes import Action, Piece, Plane

__all__ = ["Action", "Piece", "Plane", "SnakeEnv", "SnakeVectorEnv", "play_as_bot"]

# With no wrapper round it, `env.expert_action()` can be called directly.
gymnasium.register(
    "SmartSnake-v0",
    entry_point="smart_snake:SnakeEnv",
    vector_entry_point="smart_snake:SnakeVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)
