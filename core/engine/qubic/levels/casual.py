"""Seldom overlooks a line, and sometimes sees a fork."""

from core.engine.qubic.levels.fallible import Style

choose = Style(blindness=0.11, foresight=0.2, randomness=12).choose
