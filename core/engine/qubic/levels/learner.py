"""Sees most lines, but never a fork."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.345, foresight=0, randomness=20).choose
