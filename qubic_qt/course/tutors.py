"""The tutors of Qubic's lessons. They judge a move by the course's own sight."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from core.engine import Move, Phrase, Position, Record, bits
from core.engine.qubic import QUBIC, QubicPosition
from core.engine.qubic.board import Board
from core.engine.qubic.method import advice
from core.engine.qubic.method.ideas import sighting
from core.engine.qubic.method.lead_in import blocked_threats, taught_win
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.pupil import by_count, count
from core.engine.qubic.method.sight import best_chain, first_chain
from core.engine.rules.idea import Idea
from core.model.training.tutor import Cue, Help, Tutor

_LEEWAY = 3  # How much less than the best a cell may count in a whole game.


def board_of(position: Position) -> Board:
    """See a position from the side to move."""
    assert isinstance(position, QubicPosition)
    return Board.of(*position.bitboards)


class Chaser(Tutor):
    """Has the player win by a chain. Any that can be seen will do."""

    def __init__(self, task: Phrase, idea: Idea | None, help: Help = Help.NONE) -> None:
        self._task, self._idea, self._help = task, idea, help

    def cue(self, played: Record) -> Cue:
        """Give the task, and then say what each block has left."""
        if played.position.outcome:
            return Cue(Phrase("Four in a line. Each threat left no choice."), idea=self._idea)
        board = board_of(played.position)
        text = _after_a_block(board, played.moves[-1]) if played.moves else self._task
        return Cue(text, _winning_moves(board), self._idea, self._help)

    def reply(self, played: Record) -> Move | None:
        """Block."""
        return None if played.position.outcome else Move(board_of(played.position).urgent()[0])

    def objection(self, played: Record, move: Move) -> Phrase:
        """Say why the chain would end."""
        board, cell = board_of(played.position), QUBIC.name_move(move)
        if board.threes:
            return Phrase("{cell} does not finish your line.", cell=cell)
        if board.rival_threes and move.target not in board.urgent():
            return Phrase("{cell} does not block the three against you.", cell=cell)
        if not board.threatens(move.target):
            return Phrase("{cell} is no threat, so it gives away a free move.", cell=cell)
        return Phrase("{cell} is a threat, but after the block no chain is in sight.", cell=cell)


class Preparer(Chaser):
    """Has the player get two chains ready with one move. It spoils one, and the other wins."""

    def cue(self, played: Record) -> Cue:
        """Ask for the quiet move, and then for the chain that is left."""
        if not played.moves:
            return Cue(self._task, _moves(unstoppable(board_of(played.position))), help=self._help)
        cue = super().cue(played)
        left = sighting(board_of(played.positions[2]))
        assert left
        if len(played.moves) == 2:
            cell = QUBIC.name_move(played.moves[-1])
            text = Phrase("O tries {cell}, but you still have {kind}.", cell=cell, kind=left.kind)
            cue = cue._replace(text=text)
        return cue._replace(idea=left.idea)

    def reply(self, played: Record) -> Move | None:
        """Take the first cell of a chain, and after that block."""
        if len(played.moves) > 1:
            return super().reply(played)
        ready = best_chain(board_of(played.position).passed())
        return ready and Move(ready.cells[0])

    def objection(self, played: Record, move: Move) -> Phrase:
        """Say that one reply would be enough."""
        if played.moves:
            return super().objection(played, move)
        return Phrase(
            "After {cell}, one reply can leave you with no chain in sight.",
            cell=QUBIC.name_move(move),
        )


class Guard(Tutor):
    """Has the player spoil the chain that the other side has ready."""

    def __init__(self, task: Phrase, help: Help = Help.NONE) -> None:
        self._task, self._help = task, help

    def cue(self, played: Record) -> Cue:
        """Accept any move that leaves no chain in sight."""
        board = board_of(played.start)
        danger = sighting(board.passed())
        assert danger
        if played.moves and board.threatens(played.moves[0].target):
            return Cue(Phrase("That threat works too. Most only put the danger off."))
        if played.moves:
            #: {danger} is a verb's object, such as "the Sail in plane 2".
            return Cue(Phrase("That spoils {danger}.", danger=danger.name), idea=danger.idea)
        return Cue(self._task, _moves(advice.safe_cells(board)), danger.idea, self._help)

    def objection(self, played: Record, move: Move) -> Phrase:
        """Say that the chain is still there."""
        return _left_in_danger(board_of(played.position), move)


class Counter(Tutor):
    """Has the player find the cell that counts most."""

    def cue(self, played: Record) -> Cue:
        """Ask, and then give the count."""
        board = board_of(played.start)
        best = by_count(board)[0]
        total = count(board, best[0])
        if played.moves:
            return Cue(Phrase("Its lines count {total}, and no cell's count more.", total=total))
        task = Phrase(
            "Find the cell that counts most.\n\n"
            "An open line is 2, a line with one of yours is 3, and a pair against you is 6."
        )
        return Cue(task, _moves(best), tip=Phrase("Point at a cell to see its lines."))

    def objection(self, played: Record, move: Move) -> Phrase:
        """Give both counts."""
        board = board_of(played.position)
        return _counts_less(board, move, by_count(board)[0][0])


class Sparring(Tutor):
    """Plays a whole game as a level, and says at each move which of the course's rules applies."""

    def __init__(self, level: str, seed: float) -> None:
        self._strategy, self._seed = QUBIC.strategy(level), seed

    def cue(self, played: Record) -> Cue:
        """Go through the rules in order. By the last, a cell need not count the very most."""
        position = played.position
        assert isinstance(position, QubicPosition)
        if position.outcome:
            return Cue(Phrase("{story}", story=QUBIC.explainer.story(played, played.start.turn)))
        board = board_of(position)
        if seen := sighting(board):
            text = Phrase("Rule 1: you have {kind}. Win with it.", kind=seen.kind)
            return Cue(text, _winning_moves(board), seen.idea, Help.IDEA)
        if blocks := board.urgent():
            return Cue(Phrase("Rule 2: there is a three against you. Block it."), _moves(blocks))
        if cells := repertoire().cells(position):
            return Cue(Phrase("Rule 3: you know this opening. Play its move."), _moves(cells))
        safe = _moves(advice.safe_cells(board))
        if safe and (danger := sighting(board.passed())):
            text = Phrase("Rule 4: your opponent has {kind} ready. Spoil it.", kind=danger.kind)
            return Cue(text, safe, danger.idea, Help.IDEA)
        if not safe:
            text = Phrase("No move spoils every chain. Play on: it may not be seen.")
            return Cue(text, tuple(position.moves()))
        enough = count(board, safe[0].target) - _LEEWAY
        quiet = (move for move in safe[1:] if not board.threatens(move.target))
        good = safe[0], *(move for move in quiet if count(board, move.target) >= enough)
        return Cue(Phrase("Rule 5: nothing is urgent. Take a cell that counts a lot."), good)

    def reply(self, played: Record) -> Move | None:
        """Move as the level does."""
        position = played.position
        rng = Random(f"{self._seed} {position}")
        return None if position.outcome else self._strategy.choose(position, rng)

    def objection(self, played: Record, move: Move) -> Phrase | None:
        """Say that a chain is left or, if nothing is urgent, how little the cell counts."""
        position = played.position
        assert isinstance(position, QubicPosition)
        board = board_of(position)
        if first_chain(board) or board.urgent() or repertoire().cells(position):
            return None
        if not advice.is_safe(board, move.target):
            return _left_in_danger(board, move)
        return _counts_less(board, move, next(advice.safe_cells(board)))


@lru_cache(maxsize=8)
def unstoppable(board: Board) -> list[int]:
    """List the quiet moves after which every reply leaves a chain in sight."""
    found = []
    for cell in bits(board.empty):
        after = board.after(cell)
        if not board.threatens(cell) and (ready := first_chain(after.passed())):
            replies = *ready.cells, *bits(after.empty)  # The likeliest to spoil it come first.
            if all(first_chain(after.after(reply)) for reply in replies):
                found.append(cell)
    return found


def _moves(cells: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(Move, dict.fromkeys(cells)))


def _winning_moves(board: Board) -> tuple[Move, ...]:
    """List the quickest win's first move, and each other threat that leaves a chain in sight."""
    if board.threes:
        return _moves(board.urgent())
    others = (cell for cell, _, blocked in blocked_threats(board) if first_chain(blocked))
    return _moves([taught_win(board)[0], *others])


def _after_a_block(board: Board, block: Move) -> Phrase:
    cell = QUBIC.name_move(block)
    if board.threes:
        return Phrase("{cell} blocks only one of your threats. Finish the other.", cell=cell)
    if board.rival_threes:
        return Phrase("The block at {cell} makes three. Block that with a threat.", cell=cell)
    if board.forks():
        return Phrase(
            "The block at {cell} was forced. Now two of your pairs cross: fork.", cell=cell
        )
    return Phrase(
        "The block at {cell} was forced. Make three again, and a new pair with it.", cell=cell
    )


def _left_in_danger(board: Board, move: Move) -> Phrase:
    cell = QUBIC.name_move(move)
    if board.threatens(move.target):
        return Phrase("{cell} is a threat, but it only puts the danger off.", cell=cell)
    return Phrase("After {cell}, your opponent still has a chain that wins.", cell=cell)


def _counts_less(board: Board, move: Move, best: int) -> Phrase:
    cell = QUBIC.name_move(move)
    if board.threatens(move.target):
        return Phrase("{cell} spends a threat. Save those for a chain.", cell=cell)
    less, more = count(board, move.target), count(board, best)
    #: {less} and {more} are the points that a cell's lines are worth.
    return Phrase(
        "{cell} counts {less}. The best cell counts {more}.", cell=cell, less=less, more=more
    )
