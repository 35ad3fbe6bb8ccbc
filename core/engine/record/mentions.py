"""Finds the cells and moves that a text names."""

from __future__ import annotations

import re
from typing import NamedTuple

from core.engine.rules.game import Game
from core.engine.rules.position import Move

WORD_CHARACTER = r"[^\W\u4e00-\u9fff]"
"""Matches what would make a name part of a longer word. Chinese sets no space round one."""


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
    pattern = f"(?<!{WORD_CHARACTER}){origin}(?P<target>{name})(?!{WORD_CHARACTER}|%)"
    for match in re.finditer(pattern, text, re.IGNORECASE):
        start = match.groupdict().get("origin") or ""
        move = Move(cells[match["target"].lower()], cells.get(start.lower()))
        found.append(Mention(*match.span(), move))
    return found
