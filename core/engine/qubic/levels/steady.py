"""Sees half of the forks, and some short chains."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.045, foresight=0.52, randomness=12).choose
