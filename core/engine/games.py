"""The list of games."""

import copyreg
import re

from core.engine.errors import NotationError
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.rules.game import Game
from core.engine.text import excerpt, tr


def all_games() -> tuple[Game, ...]:
    """List every game."""
    return QUBIC, FOXGEESE


def find_game(name: str) -> Game:
    """Find a game by its key or its name, however it is spaced or capitalised."""
    for game in all_games():
        if _squeezed(name) in (game.key, _squeezed(game.name)):
            return game
    raise NotationError(tr('"{name}" is not a game that this app plays.', name=excerpt(name)))


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower().replace("&", "and"))


# Another process has its own copy of each game, so only the key travels, and no memory.
copyreg.pickle(Game, lambda game: (find_game, (game.key,)))
