"""A teacher's sets of puzzles, and which of their puzzles are solved."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from core.engine import Game, Puzzle
from core.engine.record.puzzle_set import Entry, PuzzleSet

_ONE_PUZZLE = "game = ? AND name = ? AND position = ?"


def read(connection: Connection, game: Game) -> tuple[list[PuzzleSet], set[tuple[str, Puzzle]]]:
    """Return the sets, and each solved puzzle with its set's name. A damaged row is left out."""
    query = """SELECT name, solved, plies, position, theme, line FROM set_puzzles
        WHERE game = ? ORDER BY number, rowid"""
    themes = {theme.name for theme in game.puzzle_themes}
    entries: dict[str, list[Entry]] = {}
    solved = set()
    for name, is_solved, plies, position, theme, line in connection.execute(query, [game.key]):
        with suppress(TypeError, ValueError):
            puzzle = Puzzle(game.parse_position(str(position)), int(plies), theme)
            if theme in themes and not puzzle.position.outcome:
                entries.setdefault(str(name), []).append(Entry(puzzle, str(line)))
                solved |= {(str(name), puzzle)} if is_solved else set()
    return [PuzzleSet(name, tuple(found)) for name, found in entries.items()], solved


def add(connection: Connection, game: Game, name: str, entries: Iterable[Entry]) -> None:
    """Put puzzles last in a set. One that it has keeps its place, and takes the new line."""
    query = """INSERT INTO set_puzzles
        VALUES (?, ?, (SELECT coalesce(max(number), 0) + 1 FROM set_puzzles), 0, ?, ?, ?, ?)
        ON CONFLICT (game, name, position) DO UPDATE SET line = excluded.line"""
    for (position, plies, theme), line in entries:
        connection.execute(query, [game.key, name, plies, str(position), theme, line])


def mark_solved(connection: Connection, game: Game, name: str, puzzle: Puzzle) -> None:
    """Note that a puzzle of a set has been solved."""
    query = f"UPDATE set_puzzles SET solved = 1 WHERE {_ONE_PUZZLE}"
    connection.execute(query, [game.key, name, str(puzzle.position)])


def rename(connection: Connection, game: Game, name: str, new_name: str) -> None:
    """Give a set a name that no other has."""
    query = "UPDATE OR IGNORE set_puzzles SET name = ? WHERE game = ? AND name = ?"
    connection.execute(query, [new_name, game.key, name])


def remove(connection: Connection, game: Game, name: str, entries: Iterable[Entry]) -> None:
    """Take puzzles out of a set, which goes with its last."""
    rows = [(game.key, name, str(entry.puzzle.position)) for entry in entries]
    connection.executemany(f"DELETE FROM set_puzzles WHERE {_ONE_PUZZLE}", rows)
