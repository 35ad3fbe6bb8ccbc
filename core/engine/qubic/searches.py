"""The modules that the game's description names, imported so that mypy checks each of them.

The description gives only their names, since a window must not load them and numpy with them.
"""

from core.engine.qubic import analyst, puzzles
from core.engine.qubic.levels import (
    beginner,
    casual,
    expert,
    intermediate,
    learner,
    master,
    newcomer,
    novice,
    starter,
    steady,
)
from core.engine.qubic.position import QubicPosition
from core.engine.rules.analyst import Analyst
from core.engine.rules.game import Searcher, Strategy
from core.engine.rules.puzzle import PuzzleMaker

ANALYST: Analyst[QubicPosition] = analyst
PUZZLE_MAKER: PuzzleMaker[tuple[int, int]] = puzzles
LEVELS: tuple[Strategy[QubicPosition], ...] = (
    starter,
    newcomer,
    beginner,
    learner,
    novice,
    casual,
    steady,
    intermediate,
    expert,
    master,
)
PROVERS: tuple[Searcher[QubicPosition], ...] = (master,)
