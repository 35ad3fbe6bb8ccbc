"""The answers of Fox and Geese to the coach, all exact: see `core.engine.Analyst`."""

from collections.abc import Iterator
from random import Random

from core.engine.foxgeese import table
from core.engine.foxgeese.board import flood
from core.engine.foxgeese.formations import account, course_move, method_move, stand_of
from core.engine.foxgeese.gaps import is_gap
from core.engine.foxgeese.levels import Perfect
from core.engine.foxgeese.lookahead import Lookahead
from core.engine.foxgeese.position import FOX, GEESE, FoxGeesePosition
from core.engine.foxgeese.traps import trap_in
from core.engine.rules.analyst import (
    Assessment,
    Evaluation,
    Hint,
    MoveEvaluations,
    Threat,
    ThreatKind,
    Verdict,
)
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits, own_moves, require_unfinished
from core.engine.rules.puzzle import Attempt, Posed, Puzzle, Refusal
from core.engine.text import Phrase, both


class FoxGeeseAnalyst:
    """Answers from the table."""

    def __init__(self, lookahead: Lookahead) -> None:
        self._perfect = Perfect(lookahead)

    def solve(self, position: FoxGeesePosition, budget: Budget) -> Verdict:
        """Look up a position."""
        return table.solve(position)

    def assess(self, position: FoxGeesePosition, budget: Budget) -> Assessment:
        """Look up a position for a review, which so takes the course's move for the best."""
        return Assessment(_taught(position))

    def evaluate_moves(
        self, position: FoxGeesePosition, budget: Budget
    ) -> Iterator[MoveEvaluations]:
        """Yield the exact verdict of every move."""
        moves = {
            move: Evaluation(table.solve(position.after(move)).preceded_by(move))
            for move in position.moves()
        }
        yield MoveEvaluations(Evaluation(table.solve(position)), moves)

    def hint(self, position: FoxGeesePosition, budget: Budget) -> Hint:
        """Suggest a move, with the idea behind it and the reason for it."""
        require_unfinished(position)
        verdict = _taught(position)
        winner, plies, line = verdict
        if winner == GEESE and position.fox_to_move:
            nudge = Phrase("There is no way through yet. Go where the geese may go wrong.")
            reason = Phrase("The geese can force a win. This is a guess at how to trick them.")
            return Hint(self._perfect.choose(position, Random(0), budget), reason, False, nudge)
        if winner != position.turn:
            nudge = Phrase("The fox cannot be kept in any more. Hope that it misses its way.")
            reason = Phrase("The fox can force a win. This move gives it the longest way to find.")
            return Hint(line[0], reason, True, nudge)
        if plies == 1:
            nudge = Phrase("You can win in one move. Find it.")
            return Hint(line[0], Phrase("It wins at once."), True, nudge)
        return _fox_hint(position, verdict) if winner == FOX else _geese_hint(position, verdict)

    def threats(self, position: FoxGeesePosition) -> tuple[Threat, ...]:
        """List the gaps in the line of geese that the fox could walk to, if they stood still."""
        if position.outcome:
            return ()
        reach = flood(position.fox, position.geese) ^ 1 << position.fox
        stops = sum(1 << square for square in bits(reach) if is_gap(square, position.geese))
        near = flood(position.fox, position.geese | stops)
        gaps = [gap for gap in bits(stops) if flood(gap, position.geese | stops) & near]
        return tuple(Threat(ThreatKind.GAP, FOX, square) for square in gaps)

    def judge(
        self, puzzle: Puzzle, position: FoxGeesePosition, move: Move, budget: Budget
    ) -> Attempt:
        """Accept any move that still wins."""
        after = position.play(move)
        winner, plies, line = table.solve(after)
        moves = own_moves(plies or 0)
        if winner == position.turn == GEESE:
            # The fox's sternest test is the one most likely to draw a slip.
            test = (self._perfect.choose(after, Random(0), budget),) if line else ()
            reason, told = Phrase("Right. The fox is kept in."), account(position, move)
            return Attempt(True, both(reason, told[0]) if told else reason, test)
        if winner == position.turn:
            return Attempt(
                True, Phrase("Right. You can win from here, whatever the geese do."), line
            )
        if winner == FOX:
            return Attempt(
                False,
                Phrase(
                    "That lets the fox win within %n move.",
                    "That lets the fox win within %n moves.",
                    moves,
                ),
                line,
            )
        return Attempt(False, Phrase("That lets the geese keep you in."), line)

    def pose(self, position: FoxGeesePosition, budget: Budget) -> Posed | Refusal:
        """Ask the side that wins for its way through, or to hold the line."""
        winner, plies, line = _taught(position)
        if winner != position.turn:
            return Refusal.LOST
        winning = table.winning_moves(position)
        slips = [position.after(move) for move in position.moves() if move not in winning]
        if not slips:
            return Refusal.TOO_EASY
        if position.fox_to_move:
            return Posed(Puzzle(position, plies or 0, "break-through"), line[0])
        longest = max(table.solve(slip).plies or 0 for slip in slips)
        return Posed(Puzzle(position, longest, "hold-the-line"), line[0])


def _taught(position: FoxGeesePosition) -> Verdict:
    """Solve a position. Winning geese start with the course's move, unless they can win at once."""
    fastest = table.solve(position)
    if fastest.winner != position.turn or fastest.plies == 1:
        return fastest
    wins = table.winning_moves(position)
    wins.sort(key=lambda move: -table.score(position.after(move)))
    move = course_move(position, wins)
    return table.solve(position.after(move)).preceded_by(move) if move else fastest


def _fox_hint(position: FoxGeesePosition, win: Verdict) -> Hint:
    moves = own_moves(win.plies or 0)
    if len(table.winning_moves(position)) == 1:
        reason = Phrase(
            "It is the only way to win, and takes no more than %n move.",
            "It is the only way to win, and takes no more than %n moves.",
            moves,
        )
    else:
        reason = Phrase(
            "It is the fastest way to win, and takes no more than %n move.",
            "It is the fastest way to win, and takes no more than %n moves.",
            moves,
        )
    trap = trap_in(position, win.line)
    if not trap:
        nudge = Phrase("There is a way through. Look for the gap that no goose can close in time.")
        return Hint(win.line[0], reason, True, nudge)
    nudge = Phrase("There is a way through. Think of this trap: {trap}.", trap=trap.title)
    return Hint(win.line[0], both(reason, trap.gist), True, nudge, trap.idea)


def _geese_hint(position: FoxGeesePosition, win: Verdict) -> Hint:
    move = win.line[0]
    if len(table.winning_moves(position)) == 1:
        nudge = Phrase("Only one move keeps the fox in. Find its way, and shut it.")
        reason = Phrase("It is the only move that keeps the fox in.")
    else:
        nudge = Phrase("The fox is still shut in. Bring a goose up, and leave no gap behind it.")
        reason = Phrase(
            "It keeps the fox in. You can trap it within %n move.",
            "It keeps the fox in. You can trap it within %n moves.",
            own_moves(win.plies or 0),
        )
    told, stand = account(position, move), stand_of(position)
    if not told:
        return Hint(move, reason, True, nudge)
    text, idea = told
    if stand and move == method_move(position):
        #: {name} is a formation's bare name, such as Wall.
        nudge = Phrase(
            "Your geese stand in the {name}. What comes next?", name=stand.formation.title
        )
        idea = stand.idea._replace(lesson=idea.lesson)
    else:
        nudge = Phrase("One step makes a formation: {name}.", name=idea.title)
    return Hint(move, both(text, reason), True, nudge, idea)
