"""Games without a screen: rules, records, files, levels and analysis. Nothing here imports Qt.

>>> from core.engine import Record, find_game
>>> game = find_game("qubic")
>>> record = Record.new(game).play(game.parse_move("111"))
>>> record.position.turn
'O'
"""

from core.engine.analysis.puzzles import generate_puzzles, load_puzzles, puzzle_of_the_day
from core.engine.analysis.review import GradedMove, Review, review_game
from core.engine.analysis.self_play import play_game, play_match
from core.engine.errors import (
    GameError,
    GameFileError,
    IllegalMoveError,
    IllegalPositionError,
    NotationError,
)
from core.engine.games import all_games, find_game
from core.engine.record.grades import Grade
from core.engine.record.notation.reader import Reading, parse_game, read_game
from core.engine.record.notation.writer import FORMAT_VERSION, format_game
from core.engine.record.record import Record
from core.engine.rules.analyst import Analyst, Assessment, Hint, Threat, ThreatKind, Verdict
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.game import HUMAN, MOVE_SECONDS, Game, Level, Strategy
from core.engine.rules.position import DRAW, Move, Outcome, Position, bits
from core.engine.rules.puzzle import Attempt, Puzzle, PuzzleTheme
from core.engine.text import Phrase, set_translator, tr

__all__ = [
    "DRAW",
    "FORMAT_VERSION",
    "HUMAN",
    "MOVE_SECONDS",
    "Analyst",
    "Assessment",
    "Attempt",
    "Budget",
    "BudgetExhaustedError",
    "Game",
    "GameError",
    "GameFileError",
    "Grade",
    "GradedMove",
    "Hint",
    "IllegalMoveError",
    "IllegalPositionError",
    "Level",
    "Move",
    "NotationError",
    "Outcome",
    "Phrase",
    "Position",
    "Puzzle",
    "PuzzleTheme",
    "Reading",
    "Record",
    "Review",
    "Strategy",
    "Threat",
    "ThreatKind",
    "Verdict",
    "all_games",
    "bits",
    "find_game",
    "format_game",
    "generate_puzzles",
    "load_puzzles",
    "parse_game",
    "play_game",
    "play_match",
    "puzzle_of_the_day",
    "read_game",
    "review_game",
    "set_translator",
    "tr",
]
