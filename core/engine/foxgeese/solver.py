"""The exact solution of Fox and Geese. The first call builds the table."""

from core.engine.foxgeese.table import best_moves, solve

__all__ = ["best_moves", "solve"]
