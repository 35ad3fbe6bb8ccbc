"""Qubic in words: see `core.engine.rules.explainer.Explainer`."""

from __future__ import annotations

from collections.abc import Sequence

from core.engine.qubic.board import Board
from core.engine.qubic.cube import (
    CELL_NAMES,
    LINE_MASKS,
    LINES,
    SHAPES,
    THROUGH,
    Shape,
    coordinates,
)
from core.engine.qubic.method import advice
from core.engine.qubic.method.ideas import COUNTING, LONG_CHAIN, RICH, Sighting, sighting_along
from core.engine.qubic.method.planes import FLOORS
from core.engine.qubic.method.sight import best_chain, first_chain
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.story import story
from core.engine.rules.analyst import Threat, ThreatKind, Verdict
from core.engine.rules.explainer import Danger, Explainer, Played, Reason, Region, Step
from core.engine.rules.position import Move, bits, own_moves
from core.engine.rules.puzzle import Puzzle
from core.engine.text import Phrase, sentences, tr

_SHAPE_NAMES = {
    Shape.ROW: Phrase("row", "a kind of line"),
    Shape.COLUMN: Phrase("column", "a kind of line"),
    Shape.DIAGONAL: Phrase("diagonal", "a kind of line"),
    Shape.PILLAR: Phrase("upright line", "a kind of line"),
    Shape.CORNERS: Phrase("corner-to-corner line", "a kind of line"),
    Shape.SLANT: Phrase("slanting line", "a kind of line"),
}
_OTHER = {X: O, O: X}


class QubicExplainer(Explainer[QubicPosition]):
    """Speaks of threats, blocks, forks and chains, and names every cell of each line."""

    def ignored_block(self, position: QubicPosition, move: Move) -> Move | None:
        """Return a block, if the opponent has three and the move neither blocks nor wins."""
        board = Board.of(*position.bitboards)
        if not board.rival_threes or (board.threes | board.rival_threes) & THROUGH[move.target]:
            return None
        return Move(next(bits(board.cells_on(board.rival_threes))))

    def missed(self, position: QubicPosition, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe a three, a fork, a chain or a quiet win."""
        marks, seen = _first_blow(position, win), _seen(position, win.line)
        words = _words(marks, win) | {"side": position.turn}
        if not marks:
            yours = Phrase("You had a sure win, starting at {cell}.", **words)
            theirs = Phrase("{side} had a sure win, starting at {cell}.", **words)
        elif marks[0].kind is ThreatKind.WIN:
            yours = Phrase("You could have won at {cell}, on the {line}.", **words)
            theirs = Phrase("{side} could have won at {cell}, on the {line}.", **words)
        elif marks[0].kind is ThreatKind.FORK:
            yours = Phrase("You had a fork at {cell}, on the {line} and the {other}.", **words)
            theirs = Phrase("{side} had a fork at {cell}, on the {line} and the {other}.", **words)
        else:
            words["chain"] = seen.name if seen else LONG_CHAIN
            #: {chain} is always a verb's object: "a fork", "the Sail in plane 2".
            yours = Phrase(
                "You had {chain}, to win in %n move from {cell} on the {line}.",
                "You had {chain}, to win in %n moves from {cell} on the {line}.",
                own_moves(win.plies or 0),
                **words,
            )
            theirs = Phrase(
                "{side} had {chain}, to win in %n move from {cell} on the {line}.",
                "{side} had {chain}, to win in %n moves from {cell} on the {line}.",
                own_moves(win.plies or 0),
                **words,
            )
        text = str(yours if to_mover else theirs)
        return Reason(text, marks, seen.idea if seen and marks else None)

    def allowed(self, after: QubicPosition, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe a three, a fork, a chain or a quiet win."""
        marks = _first_blow(after, win) if win.line else ()
        if not marks:
            text = tr("{side} can now force a win, but it is too deep to see.", side=after.turn)
            return Reason(text)
        seen = _seen(after, win.line)
        words = _words(marks, win) | {"rival": _OTHER[after.turn], "side": after.turn}
        if marks[0].kind is ThreatKind.WIN and to_mover:
            text = tr("You left {side}'s {line} open at {cell}.", **words)
        elif marks[0].kind is ThreatKind.WIN:
            #: {rival} and {side} are X and O. {rival} has failed to block.
            text = tr("{rival} left {side}'s {line} open at {cell}.", **words)
        elif marks[0].kind is ThreatKind.FORK and to_mover:
            text = tr("You let {side} fork at {cell}, on the {line} and the {other}.", **words)
        elif marks[0].kind is ThreatKind.FORK:
            text = tr("{rival} let {side} fork at {cell}, on the {line} and the {other}.", **words)
        else:
            text = tr(
                "{side} now has {chain}, and wins in %n move from {cell} on the {line}.",
                "{side} now has {chain}, and wins in %n moves from {cell} on the {line}.",
                own_moves(win.plies or 0),
                chain=seen.name if seen else LONG_CHAIN,
                **words,
            )
        return Reason(text, marks, seen.idea if seen else None)

    def plain_win(self, position: QubicPosition) -> Verdict | None:
        """Return the shortest chain of three moves, or within a plane."""
        chain = None if position.outcome else best_chain(Board.of(*position.bitboards))
        return chain and Verdict(position.turn, len(chain.cells), tuple(map(Move, chain.cells)))

    def danger(
        self, position: QubicPosition, move: Move, *, to_mover: bool = False
    ) -> Danger | None:
        """Name the chain that the opponent has, or has ready, after a move."""
        board = Board.of(*position.bitboards)
        seen = None if position.play(move).outcome else advice.danger_left(board, move.target)
        if not seen:
            return None
        rival, cell = _OTHER[position.turn], CELL_NAMES[move.target]
        words = {"rival": position.turn, "side": rival, "chain": seen.name, "cell": cell}
        text = tr("{rival} left {side} {chain}, which wins.", **words)
        if to_mover:
            text = tr("You left {side} {chain}, which wins.", **words)
        if board.threatens(move.target) and not first_chain(board.after(move.target)):
            text = tr("Once {cell} is blocked, {side} is ready to win with {chain}.", **words)
            if not board.rival_threes and first_chain(board.passed()):
                text = tr(
                    "{side} is ready to win with {chain}. The threat at {cell} only puts that off.",
                    **words,
                )
        return Danger(Reason(text, idea=seen.idea), Verdict(rival, len(seen.chain.cells)))

    def guard(self, position: QubicPosition) -> Move | None:
        """Return the one that counts most."""
        return next(map(Move, advice.guards(Board.of(*position.bitboards))), None)

    def principle(self, position: QubicPosition, move: Move, better: Move) -> Reason:
        """Speak of the openings, of saving threats, of the rich cells, or of counting."""
        found = advice.comparison(position, move.target, better.target)
        return Reason(str(found[0]), idea=found[1]) if found else Reason()

    def purpose(self, position: QubicPosition, move: Move) -> Reason:
        """Name the line that a move completes, blocks, makes three on, or takes from a pair."""
        side, rival = position.turn, _OTHER[position.turn]
        board, cell = Board.of(*position.bitboards), move.target
        if marks := _marks(ThreatKind.WIN, side, cell, board.threes):
            return Reason(tr("It completes the {line}.", line=_name(marks[0])), marks[:1])
        if marks := _marks(ThreatKind.WIN, rival, cell, board.rival_threes):
            return Reason(tr("It blocks the {line}.", line=_name(marks[0])), marks[:1])
        if marks := _blow(board, side, cell):
            return Reason(tr("It makes three on the {line}.", line=_name(marks[0])), marks)
        if marks := _marks(ThreatKind.THREAT, rival, cell, board.rival_twos):
            text = tr("It spoils {side}'s pair on the {line}.", side=rival, line=_name(marks[0]))
            return Reason(text, marks[:1])
        pairs = _marks(ThreatKind.PAIR, side, cell, board.ones)
        if pairs:
            return Reason(tr("It makes a pair on the {line}.", line=_name(pairs[0])), pairs[:1])
        return Reason()

    def tell(self, position: QubicPosition, line: Sequence[Move], winner: str | None) -> Step:
        """Tell a win, a fork, a threat, a forced block or a quiet move."""
        side, rival = position.turn, _OTHER[position.turn]
        board, cell = Board.of(*position.bitboards), line[0].target
        words = {"side": side, "rival": rival, "cell": CELL_NAMES[cell]}
        if completed := _marks(ThreatKind.WIN, side, cell, board.threes):
            text = tr("{side} completes the {line}.", line=_name(completed[0]), **words)
            return Step(tr("Four in a line"), Reason(text))
        after = board.after(cell)
        blocked = _marks(ThreatKind.WIN, rival, cell, board.rival_threes)
        if still_open := open_threes(after, rival):
            #: {left} is the cell at which the other side can still win.
            text = tr("{side} plays {cell}, but {left} stays open.", left=_at(still_open), **words)
            return Step(tr("Too late"), Reason(text, still_open))
        threats = open_threes(after.passed(), side)
        if threats and board.threatens(cell):
            step = _tell_threats(threats, words, is_block=bool(blocked))
            return _with_chain(step, side, _seen(position, line) if winner == side else None)
        if blocked:
            text = tr("{side} must block the {line} at {cell}.", line=_name(blocked[0]), **words)
            return Step(tr("Must block"), Reason(text, threats))
        title, text = (
            tr("Free move", "a move that is not forced"),
            tr("{side} plays {cell}.", **words),
        )
        if winner == side:
            title = tr("Getting ready")
            text = tr("{side} plays {cell}, which is no threat yet, but still wins.", **words)
        if merit := advice.merit(position, cell):
            is_everyday = merit.idea in (RICH, COUNTING)  # Too common to be drawn at each move.
            return Step(
                title, Reason(sentences(text, merit.text), (), None if is_everyday else merit.idea)
            )
        return Step(title, Reason(sentences(text, self.purpose(position, line[0]).text)))

    def region(self, position: QubicPosition, move: Move) -> Region:
        """Give the plane of the chain that a move starts, gets ready or spoils, or its floor."""
        board, cell = Board.of(*position.bitboards), move.target
        plane = FLOORS[coordinates(cell)[0]]
        if not board.urgent():
            chain = best_chain(board) or best_chain(board.passed())
            chain = chain or best_chain(board.after(cell).passed())
            plane = chain.plane if chain and chain.plane and cell in chain.plane.cells else plane
        #: {in_plane} has its preposition: "in plane 3", "in the wall of row 2".
        return Region(tr("Look {in_plane}.", in_plane=plane.within), plane.cells)

    def puzzle(self, position: QubicPosition, before: Verdict, after: Verdict) -> Puzzle | None:
        """Ask for the forcing win that was missed, or a defence to the one that was allowed."""
        if before.winner == position.turn and before.plies:
            return Puzzle(position, before.plies, "forcing")
        if after.winner == _OTHER[position.turn] and after.plies:
            return Puzzle(position, after.plies, "defence")
        return None

    def story(self, record: Played[QubicPosition], reader: str | None) -> str:
        """Tell of a chain, a fork, a line left open or a full cube."""
        return story(record, reader)


def open_threes(board: Board, side: str) -> tuple[Threat, ...]:
    """List the lines that `side`, which is to move on a board, can complete."""
    return tuple(
        Threat(ThreatKind.WIN, side, next(bits(LINE_MASKS[index] & board.empty)), LINES[index])
        for index in bits(board.threes)
    )


def _tell_threats(threats: tuple[Threat, ...], words: dict[str, str], *, is_block: bool) -> Step:
    block = tr("{side} must block at {cell}.", **words) if is_block else ""
    others = [threat for threat in threats if threat.cell != threats[0].cell]
    if others:
        title = tr("Fork")
        text = tr(
            "With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.",
            one=_at(threats),
            other=_at(others),
            **words,
        )
    else:
        title = tr("Threat")
        text = tr(
            "With {cell}, {side} has three on the {line}. {rival} must block at {block}.",
            line=_name(threats[0]),
            block=_at(threats),
            **words,
        )
    return Step(title, Reason(sentences(block, text), threats))


def _seen(position: QubicPosition, line: Sequence[Move]) -> Sighting | None:
    return sighting_along(Board.of(*position.bitboards), [move.target for move in line])


def _with_chain(step: Step, side: str, seen: Sighting | None) -> Step:
    """Begin with the plane and the shape, if the threat is part of one."""
    if not seen:
        return step
    text = step.reason.text
    if seen.chain.plane:
        text = sentences(tr("{side} has {chain}.", side=side, chain=seen.name), text)
    return step._replace(reason=Reason(text, step.reason.marks, seen.idea))


def _first_blow(position: QubicPosition, win: Verdict) -> tuple[Threat, ...]:
    """Mark how a forcing win of the side to move begins. A quiet win has no marks."""
    board, side = Board.of(*position.bitboards), position.turn
    cells = [move.target for move in win.line]
    if completed := _marks(ThreatKind.WIN, side, cells[0], board.threes):
        return completed[:1]
    if win.plies is None or not _is_chain(board, cells):
        return ()
    return _blow(board, side, cells[0])


def _is_chain(board: Board, cells: list[int]) -> bool:
    for index, cell in enumerate(cells[:-1]):
        if index % 2 == 0 and not board.threatens(cell):
            return False
        board = board.after(cell)
    return True


def _blow(board: Board, side: str, cell: int) -> tuple[Threat, ...]:
    """Mark the threat or the fork that a move makes."""
    is_fork = (board.twos & THROUGH[cell]).bit_count() > 1
    return _marks(ThreatKind.FORK if is_fork else ThreatKind.THREAT, side, cell, board.twos)[:2]


def _marks(kind: ThreatKind, side: str, cell: int, lines: int) -> tuple[Threat, ...]:
    """Mark those of a set of lines that pass through a cell."""
    return tuple(Threat(kind, side, cell, LINES[index]) for index in bits(lines & THROUGH[cell]))


def _words(marks: tuple[Threat, ...], win: Verdict) -> dict[str, object]:
    words: dict[str, object] = dict(zip(("line", "other"), map(_name, marks), strict=False))
    return words | {"cell": CELL_NAMES[win.line[0].target]}


def _name(mark: Threat) -> str:
    cells = " ".join(CELL_NAMES[cell] for cell in mark.line)
    #: Fills {line} and {other}, as in "row 111 112 113 114". Where the kind of line would have to
    #: be declined, write "{cells} ({shape})", and put "the line" in each sentence.
    return tr("{shape} {cells}", shape=_SHAPE_NAMES[SHAPES[mark.line]], cells=cells)


def _at(marks: Sequence[Threat]) -> str:
    return CELL_NAMES[marks[0].cell]
