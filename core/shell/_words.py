"""The engine's values in the player's language."""

from __future__ import annotations

from core.engine import DRAW, HUMAN, Game, Grade, Phrase, Puzzle, Record, Verdict, tr

GRADES = {
    Grade.BEST: Phrase("Best move"),
    Grade.SLOWER_WIN: Phrase("Slower win"),
    Grade.FASTER_LOSS: Phrase("Faster loss"),
    Grade.MISSED_WIN: Phrase("Missed win"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
    Grade.UNKNOWN: Phrase("Nothing proved"),
}
GRADE_MARKS = {
    Grade.BEST: "✓",
    Grade.SLOWER_WIN: "?!",
    Grade.MISSED_WIN: "?",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}


def seat_title(game: Game, seat: str) -> str:
    """Name who sits in a seat."""
    return tr("Human") if seat == HUMAN else str(game.level(seat).title)


def move_title(record: Record, ply: int) -> str:
    """Name the move that leads to a ply, with its number and side."""
    return tr(
        "{number}. {side} {move}",
        number=record.move_number(ply - 1),
        side=record.game.side_titles[record.positions[ply - 1].turn],
        move=record.game.name_move(record.moves[ply - 1]),
    )


def verdict_text(game: Game, verdict: Verdict) -> str:
    """Say what is proved, counting the winner's own moves."""
    if verdict.winner is None:
        return tr("Nothing is proved.")
    if verdict.winner == DRAW:
        return tr("A proved draw.")
    side = game.side_titles[verdict.winner]
    if not verdict.plies:
        return tr("A proved win for {side}.", side=side)
    return tr("A win in {moves} for {side}.", side=side, moves=(verdict.plies + 1) // 2)


def puzzle_title(game: Game, puzzle: Puzzle) -> str:
    """Name a puzzle's theme and, where it is solved by winning, its length."""
    theme = next(theme for theme in game.puzzle_themes if theme.name == puzzle.theme)
    if theme.moves:
        return str(theme.title)
    return tr("{theme} in {moves}", theme=theme.title, moves=(puzzle.plies + 1) // 2)
