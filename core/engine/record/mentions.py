"""Finds the cells and moves that a text names."""

from __future__ import annotations

import re
from typing import NamedTuple

from core.engine.rules.game import Game
from core.engine.rules.position import Move


class Mention(NamedTuple):
    """A stretch of text, and the move that it names. A lone cell is a move with no origin."""

    start: int
    end: int
    move: Move


def mentions(game: Game, text: str) -> list[Mention]:
    """List the names in a text, in order."""
    cells = {name: cell for cell, name in game.cell_names.items()}
    lowered = text.lower()
    if not any(name in lowered for name in cells):
        return []
    name = "|".join(map(re.escape, cells))
    has_origins = any(move.origin is not None for move in game.start.moves())
    origin = f"(?:(?P<origin>{name})-?)?" if has_origins else ""
    found = []
    for match in re.finditer(rf"(?<!\w){origin}(?P<target>{name})(?![\w%])", text, re.IGNORECASE):
        start = match.groupdict().get("origin") or ""
        move = Move(cells[match["target"].lower()], cells.get(start.lower()))
        found.append(Mention(*match.span(), move))
    return found
