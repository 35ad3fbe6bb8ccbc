"""The list of games."""

import re
from importlib import import_module

from core.engine._errors import NotationError
from core.engine._game import Game
from core.engine._text import excerpt, tr

# Each is a package here that holds its description under the same name in capitals. They are
# imported on demand, because they in turn import this package.
_KEYS = ("qubic", "foxgeese")


def all_games() -> tuple[Game, ...]:
    """List every game."""
    return tuple(getattr(import_module(f"core.engine.{key}"), key.upper()) for key in _KEYS)


def find_game(name: str) -> Game:
    """Find a game by its key or its name, however it is spaced or capitalised."""
    for game in all_games():
        if _squeezed(name) in (game.key, _squeezed(game.name)):
            return game
    raise NotationError(tr('"{name}" is not a game that this app plays.', name=excerpt(name)))


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower().replace("&", "and"))
