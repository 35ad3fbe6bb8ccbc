"""The window that both games share. A game passes its `GameApp` to `run_app`."""

from core.shell._board_view import BoardView
from core.shell._description import GameApp, LessonStep, RulesPage, ViewSpec
from core.shell._main import run_app
from core.shell._theme import Colors, current_colors

__all__ = [
    "BoardView",
    "Colors",
    "GameApp",
    "LessonStep",
    "RulesPage",
    "ViewSpec",
    "current_colors",
    "run_app",
]
