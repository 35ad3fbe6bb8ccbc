"""The state behind a window, on QtCore alone. Each model announces its changes with signals."""

from core.model.game_model import GameModel
from core.model.scene import Ghost, Picture, Scene

__all__ = ["GameModel", "Ghost", "Picture", "Scene"]
