"""Positions to measure on: our own, from a seed, and Patashnik's, from a file."""

import re
from pathlib import Path
from random import Random

from core.engine import Move, Record, play_game
from core.engine.qubic import QUBIC, QubicPosition


def from_games(count: int, seed: int = 0) -> list[QubicPosition]:
    """Take the unfinished positions of games between `intermediate` and `expert`."""
    found, rng = [], Random(seed)
    while len(found) < count:
        seats = dict(zip("XO", rng.sample(["intermediate", "expert"], 2), strict=True))
        found += play_game(Record.new(QUBIC, seats), rng).positions[4:-1]
    return found[:count]


def games_of(lengths: range, count: int) -> list[str]:
    """Write the moves of games between `steady`, `intermediate` and `expert`, of some lengths."""
    found, rng = [], Random(0)
    while len(found) < count:
        seats = dict(zip("XO", rng.sample(["steady", "intermediate", "expert"], 2), strict=True))
        moves = play_game(Record.new(QUBIC, seats), rng).moves
        if len(moves) in lengths:
            found.append(" ".join(map(QUBIC.name_move, moves)))
    return found


def patashnik(path: Path) -> list[tuple[QubicPosition, Move]]:
    """Read Oren Patashnik's dictionary, which is an outside check and no part of this project."""
    entries = []
    for marks, move in re.findall(r"^([xo\d]*) (\d+)$", path.read_text(), re.MULTILINE):
        text = re.sub(r"\d+", lambda run: "." * int(run[0]), marks).ljust(64, ".")
        entries.append((QUBIC.parse_position(text), Move(int(move))))
    return entries
