"""Right and wrong answers to the puzzle in a window."""

from core.engine import Budget, Puzzle
from core.engine.qubic import QUBIC
from tests.support.driver import wait


def wrong_move(app):
    game, puzzle = app.game, app.controllers.modes.current.attempt.puzzle
    judged = (
        (move, game.analyst.judge(puzzle, puzzle.position, move, Budget(2)))
        for move in puzzle.position.moves()
    )
    return next(move for move, attempt in judged if attempt.line and not attempt.right)


def solve(app):
    while not app.card.startswith("Solved"):
        app.play(app.game.analyst.hint(app.scene.state.position, Budget(1)).move)
        wait(lambda: app.scene.state.playable or app.card.startswith("Solved"))


SAMPLE = Puzzle(
    QUBIC.parse_position("X..O...OO...X....X....O..X......................................"),
    3,
    "forcing",
)
"""The one that the player of the sample data has met."""
