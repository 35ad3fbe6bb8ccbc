"""Its geese stay together; its fox takes an open gap."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(
    Geese(foresight=0, randomness=2.6), Fox(foresight=2, randomness=4, planned_plies=1)
).choose
