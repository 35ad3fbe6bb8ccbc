"""Its geese straggle, and its fox wanders."""

from core.engine.foxgeese.levels.fallible import Fox, Geese, Style

choose = Style(Geese(foresight=0, randomness=9), Fox(foresight=0, randomness=8)).choose
