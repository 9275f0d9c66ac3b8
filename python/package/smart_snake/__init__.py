"""Snake for Gymnasium. Importing this registers "SmartSnake-v0"."""

from . import loading  # noqa: F401
from ._native import VERSION
from .bot import play_as_bot
from .environments import SnakeEnv, SnakeVectorEnv
from .planes import SKIP, Action, Piece, Plane
from .view import View

__version__ = VERSION
__all__ = ["SKIP", "Action", "Piece", "Plane", "SnakeEnv", "SnakeVectorEnv", "View", "play_as_bot"]
