"""Its geese close a near gap; its fox plans ahead."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(
    Geese(foresight=2, randomness=1), Fox(foresight=5, randomness=0.5, planned_plies=5, guile=1)
).choose
