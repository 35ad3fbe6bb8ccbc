"""Fox and Geese in words: see `core.engine.rules.explainer.Explainer`."""

from __future__ import annotations

from collections.abc import Sequence

from core.engine.foxgeese.board import AROUND, SIZE, SQUARE_NAMES
from core.engine.foxgeese.formations import account
from core.engine.foxgeese.gaps import way_through, without_waiting
from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.foxgeese.story import story
from core.engine.foxgeese.traps import trap_in
from core.engine.rules.analyst import Threat, ThreatKind, Verdict
from core.engine.rules.explainer import Explainer, Played, Reason, Region, Step
from core.engine.rules.position import Move, own_moves
from core.engine.rules.puzzle import Puzzle
from core.engine.text import sentences, tr


class FoxGeeseExplainer(Explainer[FoxGeesePosition]):
    """Speaks of the geese's formations, and of the fox's traps and its way to a gap."""

    def proved_win(self, side: str, moves: int | None) -> str:
        """Speak of the fox or of the geese."""
        if moves is None:
            is_fox = side == FOX
            return tr("The fox can force a win.") if is_fox else tr("The geese can force a win.")
        if not moves:
            return tr("The fox won.") if side == FOX else tr("The geese won.")
        if side == FOX:
            return tr(
                "The fox can force a win within %n move.",
                "The fox can force a win within %n moves.",
                moves,
            )
        return tr(
            "The geese can force a win within %n move.",
            "The geese can force a win within %n moves.",
            moves,
        )

    def missed(self, position: FoxGeesePosition, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe the fox's way through, or the move that kept it in."""
        move = _name(win.line[0])
        if win.plies == 1 and to_mover:
            return Reason(tr("You could have won at once with {move}.", move=move))
        if win.plies == 1 and position.fox_to_move:
            return Reason(tr("The fox could have won at once with {move}.", move=move))
        if win.plies == 1:
            return Reason(tr("The geese could have won at once with {move}.", move=move))
        if not position.fox_to_move:
            text = tr("{move} would have kept the fox in.", move=move)
            return _with_formation(Reason(text), position, win.line[0])
        if marks := _way(position, win.line):
            text = _missed_way(position, move, marks[0].cell, to_mover=to_mover)
        elif to_mover:
            text = tr("You had a sure win, starting with {move}.", move=move)
        else:
            text = tr("The fox had a sure win, starting with {move}.", move=move)
        return _with_trap(Reason(text, marks), position, win.line)

    def allowed(self, after: FoxGeesePosition, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe the gap that the geese have opened, or how they close the one that was there."""
        if after.outcome:
            return Reason(str(after.outcome.reason))
        if not after.fox_to_move and win.plies == 1:
            return Reason(
                tr("The geese can now trap the fox with {move}.", move=_name(win.line[0]))
            )
        if not after.fox_to_move:
            text = tr("The geese can now keep the fox in with {move}.", move=_name(win.line[0]))
            return _with_formation(Reason(text), after, win.line[0])
        moves = own_moves(win.plies or 0)
        if marks := _way(after, win.line):
            fault = _gap_left(after, marks[0].cell, to_mover=to_mover)
            sequel = tr(
                "The fox can start with {move}, and win within %n move.",
                "The fox can start with {move}, and win within %n moves.",
                moves,
                move=_name(win.line[0]),
            )
            return _with_trap(Reason(sentences(fault, sequel), marks), after, win.line)
        text = tr(
            "The fox can now wait until the geese are stuck, and win within %n move.",
            "The fox can now wait until the geese are stuck, and win within %n moves.",
            moves,
        )
        return _with_trap(Reason(text), after, win.line)

    def tell(self, position: FoxGeesePosition, line: Sequence[Move], winner: str | None) -> Step:
        """Tell how the fox gets through, or how the geese close in."""
        after, move = position.after(line[0]), _name(line[0])
        if outcome := after.outcome:
            #: {ending} is a whole sentence.
            text = tr("{move}. {ending}", move=move, ending=outcome.reason)
            return Step(tr("The end"), Reason(text))
        if winner == FOX and (marks := _way(position, line)):
            title, reason = _tell_breakthrough(position, line, marks)
            is_still_to_come = position.fox_to_move and len(marks[0].line) > 1
            return Step(title, _with_trap(reason, position, line) if is_still_to_come else reason)
        if position.fox_to_move and len(position.moves()) == 1:
            return Step(tr("Only move"), Reason(tr("{move} is the fox's only move.", move=move)))
        if winner == FOX:
            text = tr("{move}. The geese will run out of moves.", move=move)
            return Step(tr("Waiting", "a kind of move"), Reason(text))
        if position.fox_to_move:
            text = tr("The fox tries {move}, but there is no way through.", move=move)
            return Step(tr("A try"), Reason(text))
        if AROUND[position.fox] >> line[0].target & 1:
            square = SQUARE_NAMES[line[0].target]
            title = tr("Block", "noun: a kind of move")
            text = tr("{move} takes {square} away from the fox.", move=move, square=square)
        else:
            title, text = tr("Moving up"), tr("{move} keeps the fox in.", move=move)
        return Step(title, _with_formation(Reason(text), position, line[0]))

    def region(self, position: FoxGeesePosition, move: Move) -> Region:
        """Give the goose to move, or whether the fox goes down or up."""
        origin = move.origin or 0
        if not position.fox_to_move:
            text = tr("Move the goose on {square}.", square=SQUARE_NAMES[origin])
            targets = (step.target for step in position.moves() if step.origin == origin)
            return Region(text, (origin, *targets))
        rank = move.target // SIZE
        cells = tuple(step.target for step in position.moves() if step.target // SIZE == rank)
        return Region(
            tr("Go down the board.") if move.target < origin else tr("Go up the board."), cells
        )

    def puzzle(self, position: FoxGeesePosition, before: Verdict, after: Verdict) -> Puzzle | None:
        """Ask for the way through that was missed, or for the line to be held."""
        if position.fox_to_move:
            return Puzzle(position, before.plies or 0, "break-through")
        return Puzzle(position, after.plies or 0, "hold-the-line")

    def story(self, record: Played[FoxGeesePosition], reader: str | None) -> str:
        """Tell of the fox's way past the geese, of its trap, or of geese with no move."""
        return story(record, reader)


def _with_formation(reason: Reason, position: FoxGeesePosition, move: Move) -> Reason:
    """Go on to name the formation that a move makes."""
    if told := account(position, move):
        return Reason(sentences(reason.text, told[0]), reason.marks, told[1])
    return reason


def _with_trap(reason: Reason, position: FoxGeesePosition, line: Sequence[Move]) -> Reason:
    """Go on to name the trap in a line that the fox wins."""
    if trap := trap_in(position, line):
        return Reason(sentences(reason.text, trap.gist), reason.marks, trap.idea)
    return reason


def _tell_breakthrough(
    position: FoxGeesePosition, line: Sequence[Move], marks: tuple[Threat, ...]
) -> Step:
    words = {"move": _name(line[0]), "square": SQUARE_NAMES[marks[0].cell]}
    steps_to_gap = len(way_through(position, line)) - 1
    if not steps_to_gap and position.fox_to_move:
        return Step(
            tr("Run", "noun: a kind of move"), Reason(tr("The fox runs on with {move}.", **words))
        )
    if not steps_to_gap:
        return Step(tr("Too late"), Reason(tr("{move} is no use: the fox is through.", **words)))
    if position.fox_to_move and steps_to_gap == 1:
        return Step(
            tr("Through", "the fox is through"),
            Reason(tr("With {move}, the fox slips into the gap.", **words)),
        )
    ahead = _way(position.after(line[0]), line[1:])
    is_shut = position.after(line[0]).geese >> marks[0].cell & 1
    if position.fox_to_move:
        text = tr("With {move}, the fox heads for the gap at {square}.", **words)
        if is_shut:
            text = tr(
                "With {move}, the fox heads for a gap that opens when the goose on {square} moves.",
                **words,
            )
        return Step(tr("Closing in"), Reason(text, ahead))
    text = tr("The geese try {move}, but the fox will reach the gap at {square}.", **words)
    if is_shut:
        text = tr(
            "The geese try {move}, but the fox will reach a gap that opens when the goose on "
            "{square} moves.",
            **words,
        )
    return Step(tr("A try"), Reason(text, ahead))


def _way(position: FoxGeesePosition, line: Sequence[Move]) -> tuple[Threat, ...]:
    """Mark the gap that the fox takes in a line, and its path there, less any steps to and fro."""
    path = without_waiting(way_through(position, line))
    return (Threat(ThreatKind.GAP, FOX, path[-1], tuple(path)),) if path else ()


def _missed_way(position: FoxGeesePosition, move: str, gap: int, *, to_mover: bool) -> str:
    words = {"move": move, "square": SQUARE_NAMES[gap]}
    if not position.geese >> gap & 1:
        yours = tr("You had a way through with {move}, to the gap at {square}.", **words)
        its = tr("The fox had a way through with {move}, to the gap at {square}.", **words)
    else:
        yours = tr(
            "You had a way through with {move}, to a gap that opens when the goose on {square} "
            "moves.",
            **words,
        )
        its = tr(
            "The fox had a way through with {move}, to a gap that opens when the goose on "
            "{square} moves.",
            **words,
        )
    return yours if to_mover else its


def _gap_left(after: FoxGeesePosition, gap: int, *, to_mover: bool) -> str:
    words = {"square": SQUARE_NAMES[gap]}
    if gap == after.fox:
        yours = tr("You let the fox through at {square}.", **words)
        theirs = tr("The geese let the fox through at {square}.", **words)
    elif gap in after.pieces():
        yours = tr("You let the fox force a gap at the goose on {square}.", **words)
        theirs = tr("The geese let the fox force a gap at the goose on {square}.", **words)
    else:
        yours = tr("You left a gap at {square}.", **words)
        theirs = tr("The geese left a gap at {square}.", **words)
    return yours if to_mover else theirs


def _name(move: Move) -> str:
    return f"{SQUARE_NAMES[move.origin or 0]}-{SQUARE_NAMES[move.target]}"
