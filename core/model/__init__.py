"""The state behind a window, on QtCore alone: the game in progress and what its views show."""

from core.model._game_model import GameModel
from core.model._scene import Ghost, Picture, Scene

__all__ = ["GameModel", "Ghost", "Picture", "Scene"]
