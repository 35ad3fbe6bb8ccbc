"""Its geese see three moves ahead; its fox further."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(
    Geese(foresight=3.2, randomness=1), Fox(foresight=8, randomness=0.5, planned_plies=5, guile=2)
).choose
