"""The answers of Fox and Geese to the coach, all exact: see `core.engine.Analyst`."""

from collections.abc import Iterator
from random import Random

from core.engine.foxgeese import table
from core.engine.foxgeese.board import flood
from core.engine.foxgeese.gaps import is_gap
from core.engine.foxgeese.levels import Perfect
from core.engine.foxgeese.lookahead import Lookahead
from core.engine.foxgeese.position import FOX, GEESE, FoxGeesePosition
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
from core.engine.rules.puzzle import Attempt, Puzzle
from core.engine.text import Phrase


class FoxGeeseAnalyst:
    """Answers from the table."""

    def __init__(self, lookahead: Lookahead) -> None:
        self._perfect = Perfect(lookahead)

    def solve(self, position: FoxGeesePosition, budget: Budget) -> Verdict:
        """Look up a position."""
        return table.solve(position)

    def assess(self, position: FoxGeesePosition, budget: Budget) -> Assessment:
        """Look up a position for a review."""
        return Assessment(table.solve(position))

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
        winner, plies, line = table.solve(position)
        moves = own_moves(plies or 0)
        is_only_move = len(table.winning_moves(position)) == 1
        if winner == GEESE and position.fox_to_move:
            nudge = Phrase("There is no way through yet. Go where the geese may go wrong.")
            reason = Phrase("The geese can force a win. This is a guess at how to trick them.")
            return Hint(self._perfect.choose(position, Random(0), budget), reason, False, nudge)
        if winner != position.turn:
            nudge = Phrase(
                "The line cannot be closed any more. Hold the fox up as long as you can."
            )
            reason = Phrase("The fox can force a win. This move holds out longest.")
        elif plies == 1:
            nudge, reason = Phrase("You can win in one move. Find it."), Phrase("It wins at once.")
        elif winner == FOX:
            nudge = Phrase(
                "There is a way through. Look for the gap that no goose can close in time."
            )
            reason = Phrase(
                "It is the fastest way to win, and takes no more than %n move.",
                "It is the fastest way to win, and takes no more than %n moves.",
                moves,
            )
            if is_only_move:
                reason = Phrase(
                    "It is the only way to win, and takes no more than %n move.",
                    "It is the only way to win, and takes no more than %n moves.",
                    moves,
                )
        elif is_only_move:
            nudge = Phrase("Only one move holds the line. Find the fox's way, and shut it.")
            reason = Phrase("It is the only move that keeps the fox in.")
        else:
            nudge = Phrase("The line is holding. Bring a goose up without leaving a gap behind it.")
            reason = Phrase(
                "It keeps the fox in. You can trap it within %n move.",
                "It keeps the fox in. You can trap it within %n moves.",
                moves,
            )
        return Hint(line[0], reason, True, nudge)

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
            return Attempt(True, Phrase("Right. The line holds."), test)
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
        return Attempt(False, Phrase("That lets the geese close the line."), line)
