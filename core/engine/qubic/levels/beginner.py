"""Overlooks half of the lines that cross the planes."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.57, foresight=0, randomness=22).choose
