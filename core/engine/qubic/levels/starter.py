"""Hardly ever sees a line that crosses the planes."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.95, foresight=0, randomness=20).choose
