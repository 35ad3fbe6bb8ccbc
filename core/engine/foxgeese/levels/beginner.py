"""Its geese keep a loose line; its fox heads down."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(Geese(foresight=0, randomness=4.5), Fox(foresight=0, randomness=2)).choose
