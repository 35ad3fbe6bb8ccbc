"""The answers of Fox and Geese to the coach, all exact: see `core.engine.Analyst`."""

from collections.abc import Iterator
from random import Random

from core.engine.analysis import Assessment, Hint, Threat, ThreatKind, Verdict
from core.engine.budget import Budget
from core.engine.foxgeese import table
from core.engine.foxgeese.board import file_and_rank, flood, has_clear_run
from core.engine.foxgeese.levels import perfect
from core.engine.foxgeese.position import FOX, GEESE, FoxGeesePosition
from core.engine.position import Move, bits, own_moves, require_unfinished
from core.engine.puzzle import Attempt, Puzzle
from core.engine.text import Phrase


def solve(position: FoxGeesePosition, budget: Budget) -> Verdict:
    """Look up a position."""
    return table.solve(position)


def assess(position: FoxGeesePosition, budget: Budget) -> Assessment:
    """Look up a position for a review."""
    return Assessment(table.solve(position))


def verdicts(position: FoxGeesePosition, budget: Budget) -> Iterator[dict[Move, Verdict]]:
    """Yield the exact verdict of every move."""
    yield {move: table.solve(position.after(move)).preceded_by(move) for move in position.moves()}


def hint(position: FoxGeesePosition, budget: Budget) -> Hint:
    """Suggest a move and say why."""
    require_unfinished(position)
    winner, plies, line = table.solve(position)
    moves = own_moves(plies or 0)
    winning = table.winning_moves(position)
    if winner == GEESE and position.fox_to_move:
        reason = Phrase("Perfect geese win from here. This is a best guess at making them slip.")
        return Hint(perfect.choose(position, Random(0), budget), reason, False)
    if winner != position.turn:
        reason = Phrase("The fox can get through whatever you do. This holds out longest.")
    elif plies == 1:
        reason = Phrase("It wins at once.")
    elif winner == FOX and len(winning) == 1:
        reason = Phrase("It is the only way through, and wins in {moves}.", moves=moves)
    elif winner == FOX:
        reason = Phrase("It is the fastest way through, and wins in {moves}.", moves=moves)
    elif len(winning) == 1:
        reason = Phrase("It is the only move that keeps the fox in.")
    else:
        reason = Phrase("It keeps the fox in, and traps it in {moves} at most.", moves=moves)
    return Hint(line[0], reason, True)


def threats(position: FoxGeesePosition) -> tuple[Threat, ...]:
    """List where the fox could walk if the geese stood still, as far as the gaps in their line.

    A gap is a square no higher than the goose nearest to its file, with a clear run to the bottom.
    """
    if position.outcome:
        return ()
    geese = [file_and_rank(goose) for goose in bits(position.geese)]

    def is_gap(square: int) -> bool:
        file, rank = file_and_rank(square)
        line_rank = min((abs(at - file), level) for at, level in geese)[1]
        return rank <= line_rank and has_clear_run(square, position.geese)

    reach = flood(position.fox, position.geese) ^ 1 << position.fox
    stops = sum(1 << square for square in bits(reach) if is_gap(square))
    near = flood(position.fox, position.geese | stops)
    gaps = [gap for gap in bits(stops) if flood(gap, position.geese | stops) & near]
    return tuple(
        [Threat(ThreatKind.REACH, FOX, square) for square in bits(near ^ 1 << position.fox)]
        + [Threat(ThreatKind.GAP, FOX, square) for square in gaps]
    )


def judge(puzzle: Puzzle, position: FoxGeesePosition, move: Move, budget: Budget) -> Attempt:
    """Accept any move that still wins."""
    after = position.play(move)
    winner, plies, line = table.solve(after)
    moves = own_moves(plies or 0)
    if winner == position.turn == GEESE:
        # The fox's sternest test is the one most likely to draw a slip.
        test = (perfect.choose(after, Random(0), budget),) if line else ()
        return Attempt(True, Phrase("Right. The line holds."), test)
    if winner == position.turn:
        return Attempt(True, Phrase("Right. The geese cannot stop you."), line)
    if winner == FOX:
        return Attempt(False, Phrase("That lets the fox win in {moves}.", moves=moves), line)
    return Attempt(False, Phrase("That lets the geese close the line."), line)
