"""The modules that the game's description names, imported so that mypy checks each of them.

The description gives only their names, since a window must not load them and numpy with them.
"""

from core.engine.foxgeese import analyst, puzzles
from core.engine.foxgeese.levels import (
    beginner,
    expert,
    learner,
    newcomer,
    perfect,
    progressive,
    random_mover,
    skilled,
    steady,
)
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.rules.analyst import Analyst
from core.engine.rules.game import Prover, Strategy
from core.engine.rules.puzzle import PuzzleMaker

ANALYST: Analyst[FoxGeesePosition] = analyst
PUZZLE_MAKER: PuzzleMaker[int] = puzzles
LEVELS: tuple[Strategy[FoxGeesePosition], ...] = (
    random_mover,
    newcomer,
    beginner,
    learner,
    progressive,
    steady,
    skilled,
    expert,
    perfect,
)
PROVERS: tuple[Prover[FoxGeesePosition], ...] = (perfect,)
