"""Slips only where the way through is long."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(
    Geese(foresight=5.5, randomness=1), Fox(foresight=12, randomness=0.5, planned_plies=5, guile=3)
).choose
