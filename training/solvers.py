"""Simulated solvers of puzzles, who differ only in how much they see."""

from functools import cache
from random import Random
from typing import Any, NamedTuple, Protocol

import numpy as np

from core.engine import Attempt, Budget, Game, Move, Phrase, Position, Puzzle
from core.engine.analysis.ratings import level_rating
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.lookahead import Lookahead
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.qubic import QUBIC, QubicPosition
from core.engine.qubic.board import Board
from core.engine.qubic.cube import THROUGH
from core.engine.qubic.quick_levels import Fallible, lines_seen
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.rules.position import bits, own_moves

_SEES_TWO_MOVES = 600  # The rating of a solver who does, on half of its tries.
_DOUBLING = 500  # So many points higher, it sees twice as far.
_UNEVENNESS = 0.4  # The deviation of the logarithm of that, from try to try.
_HABIT = "beginner"  # A level that never looks ahead.
_SECOND_THOUGHTS = 8
_SPARE_MOVES = 3  # A solver gives up once it has taken so many more than the puzzle needs.


class Fate(NamedTuple):
    """Who wins by force after a move, and what it takes to see that."""

    winner: str
    moves: int
    """The winner's, up to the completed line, or to just past the gap or the trap."""
    lines: int = 0
    """The set of Qubic's lines on which the winner threatens."""


class Sight(NamedTuple):
    """What a solver can see during one try."""

    moves: float
    lines: int

    def shows(self, fate: Fate) -> bool:
        """Say whether a win is near enough, and uses no line that is overlooked."""
        return fate.moves <= self.moves and not fate.lines & ~self.lines


class Eyes(Protocol):
    """What there is to see in one game."""

    def fate(self, position: Any, move: Move) -> Fate | None:
        """Find what a move leads to by force."""

    def guesses(self, position: Any, sight: Sight) -> list[Move]:
        """List the moves that the task itself suggests, if it does."""

    def needs_proof(self, position: Any, move: Move) -> bool:
        """Say whether the judge would have to search at length for a win after a move."""


class Solvers:
    """Solvers of every rating. They share what has been worked out, so make one for each puzzle."""

    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._game, self._puzzle = game.with_memory(), puzzle
        self._habit, self._eyes = game.strategy(_HABIT), _EYES[game.key]()
        self._fate, self._wins = cache(self._eyes.fate), cache(self._find_wins)
        themes = game.puzzle_themes
        self._wanted = next(theme.moves for theme in themes if theme.name == puzzle.theme)
        self._judge = cache(self._ask_judge)

    def solves(self, rating: float, rng: Random) -> bool:
        """Let a solver try once, against the app's judge and its replies."""
        far = 2 * 2 ** ((rating - _SEES_TWO_MOVES) / _DOUBLING) * rng.lognormvariate(0, _UNEVENNESS)
        sight = Sight(far, lines_seen(_blindness(rating), rng))
        (position, plies, _), wanted = self._puzzle, self._wanted
        for number in range(1, (wanted or own_moves(plies) + _SPARE_MOVES) + 1):
            move = self._choose(position, sight, rng)
            right, _, line = self._judge(position, move)
            position = position.play(move)
            if not right or position.outcome or number == wanted:
                return right
            position = position.play(line[0])
            if position.outcome:
                return True
        return False

    def _choose(self, position: Position, sight: Sight, rng: Random) -> Move:
        """Take the nearest win in sight. Or else guess or follow habit, but shun a seen loss."""
        for fate, move in self._wins(position):
            if sight.shows(fate):
                return move

        def looks_safe(move: Move) -> bool:
            fate = self._fate(position, move)
            return not (fate and fate.winner != position.turn and sight.shows(fate))

        if guesses := [*filter(looks_safe, self._eyes.guesses(position, sight))]:
            return rng.choice(guesses)
        for _ in range(_SECOND_THOUGHTS):
            if looks_safe(move := self._habit.choose(position, rng, Budget())):
                return move
        return rng.choice([*filter(looks_safe, position.moves())] or [move])

    def _find_wins(self, position: Position) -> list[tuple[Fate, Move]]:
        fates = ((self._fate(position, move), move) for move in position.moves())
        wins = [(fate, move) for fate, move in fates if fate and fate.winner == position.turn]
        return sorted(wins, key=lambda win: win[0].moves)

    def _ask_judge(self, position: Position, move: Move) -> Attempt:
        """Judge as the app does, but refuse a lucky move that only a proof could show to win."""
        if not self._wanted and self._eyes.needs_proof(position, move):
            return Attempt(False, Phrase(""))
        return self._game.analyst.judge(self._puzzle, position, move, Budget())


@cache
def _blindness(rating: float) -> float:
    """Overlook lines as often as Qubic's levels of that rating do."""
    levels = [level for level in QUBIC.levels if isinstance(level.strategy, Fallible)]
    ratings = [level_rating(QUBIC, level.name, QUBIC.sides[0]) or 0 for level in levels]
    values = [level.strategy.blindness for level in levels if isinstance(level.strategy, Fallible)]
    return float(np.interp(rating, ratings, values, right=0))


class _QubicEyes:
    def __init__(self) -> None:
        self._forcing = forcing = ForcingSearch()
        self._has_chain = cache(lambda board: bool(forcing.any_win(board, Budget())))

    def fate(self, position: QubicPosition, move: Move) -> Fate | None:
        """Find the shortest chain of threats. A quiet win is looked for only if there is none."""
        forcing, board, cell = self._forcing, Board.of(*position.bitboards), move.target
        if board.threes & THROUGH[cell]:
            return _chain(position.turn, board, [cell])
        after = board.after(cell)
        if line := forcing.shortest_win(after, Budget()):
            return _chain(QUBIC.opponent(position.turn), after, line)
        may_win = after.empty and (after.rival_threes or not self._has_chain(board))
        if may_win and not forcing.defences(after, Budget()):
            return _chain(position.turn, board, [cell, *forcing.longest_defeat(after, Budget())])
        return None

    def guesses(self, position: QubicPosition, sight: Sight) -> list[Move]:
        """Try any threat in sight, when asked for a chain of them."""
        board = Board.of(*position.bitboards)
        cells = board.cells_on(board.twos & sight.lines) if self._has_chain(board) else 0
        return [Move(cell) for cell in bits(cells)]

    def needs_proof(self, position: QubicPosition, move: Move) -> bool:
        """Say whether a move leaves neither side a win by threats."""
        after = position.play(move)
        board = Board.of(*after.bitboards)
        if after.outcome or self._has_chain(board):
            return False
        return bool(self._forcing.defences(board, Budget()))


def _chain(winner: str, board: Board, cells: list[int]) -> Fate:
    lines = board.threes & THROUGH[cells[0]]
    for number, cell in enumerate(cells[:-1]):
        board = board.after(cell)
        lines |= 0 if number % 2 else board.rival_threes
    return Fate(winner, own_moves(len(cells)), lines)


class _FoxGeeseEyes:
    def __init__(self) -> None:
        self._lookahead = Lookahead()

    def fate(self, position: FoxGeesePosition, move: Move) -> Fate:
        """Count the fox's moves until it is through or trapped, as the levels do."""
        winner, moves = self._lookahead.fate(position.after(move))
        return Fate(winner, moves + 1)

    def guesses(self, position: FoxGeesePosition, sight: Sight) -> list[Move]:
        """Leave it to habit."""
        return []

    def needs_proof(self, position: FoxGeesePosition, move: Move) -> bool:
        """Say no, for every position is solved."""
        return False


_EYES: dict[str, type[Eyes]] = {QUBIC.key: _QubicEyes, FOXGEESE.key: _FoxGeeseEyes}
