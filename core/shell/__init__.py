"""The window that both games share. A game passes its `GameApp` to `run_app`."""

from core.shell.main import run_app
from core.views.board_view import BoardView
from core.views.game_app import GameApp, Lesson, LessonStep, Mark, RulesPage, ViewSpec
from core.views.theme import Colors, current_colors

__all__ = [
    "BoardView",
    "Colors",
    "GameApp",
    "Lesson",
    "LessonStep",
    "Mark",
    "RulesPage",
    "ViewSpec",
    "current_colors",
    "run_app",
]
