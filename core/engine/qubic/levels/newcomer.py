"""Sees rows and columns, and now and then another line."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.78, foresight=0, randomness=22).choose
