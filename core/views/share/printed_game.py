"""A game on paper: its moves and comments, with a diagram wherever it turned."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF

from core.engine.record.node import Node
from core.model.common.scene import BoardState
from core.views.common.theme import PAPER
from core.views.common.words import move_title
from core.views.share.commentary import Commentary, Passage
from core.views.share.diagrams import Diagrams
from core.views.share.paper import Printout, heading
from core.views.share.strips import Run, Strip, moved, paginated, paragraph, stacked, together

_MOST_DIAGRAMS = 6
_INDENT, _DEEPEST_INDENT = 20, 4
_GAP = 14
_NO_BREAK = "\N{NO-BREAK SPACE}"


def printed_game(commentary: Commentary, *, flipped: bool = False) -> Printout:
    """Lay out a game."""
    diagrams = Diagrams.for_paper(commentary.ui, flipped=flipped)

    def pages(room: QSizeF) -> list[Strip]:
        return paginated(_Layout(commentary, diagrams, room.width()).strips(), room.height())

    return Printout(commentary.title, pages)


def turning_points(commentary: Commentary) -> list[Node]:
    """Pick moves for diagrams: those that decided, those that a player marked, and other faults."""
    remarks, line = commentary.remarks, commentary.end.path()
    decisive = [node for node in remarks if remarks[node].is_turning_point]
    marked = [node for node in line if node.mark]
    faults = [node for node in remarks if remarks[node].is_fault and not remarks[node].is_estimate]
    return list(dict.fromkeys([*decisive, *marked, *faults]))[:_MOST_DIAGRAMS]


def move_lines(commentary: Commentary, passage: Passage, width: float) -> list[Strip]:
    """Write a passage's moves and its comment."""
    nodes, depth = passage
    indent = min(depth, _DEEPEST_INDENT) * _INDENT
    moves = (commentary.move(node, numbered=node is nodes[0]) for node in nodes)
    text = "  ".join(move.replace(" ", _NO_BREAK) for move in moves)
    strips = paragraph([Run(text, bold=not depth)], width - indent)
    strips += paragraph([Run(nodes[-1].words)], width - indent)
    return [*(moved(strip, indent) for strip in strips), Strip(_GAP / 3)]


class _Layout:
    def __init__(self, commentary: Commentary, diagrams: Diagrams, width: float) -> None:
        self._commentary, self._diagrams, self._width = commentary, diagrams, width

    def strips(self) -> Iterator[Strip]:
        commentary, width = self._commentary, self._width
        root, end, drawn = commentary.tree.root, commentary.end, turning_points(commentary)
        yield heading(commentary.title, commentary.occasion, width)
        if root.position != commentary.tree.game.start and root is not end:
            yield self._figure(root, [Run(commentary.standing(root))], commentary.board(root))
        yield from paragraph([Run(root.words)], width)
        for passage in commentary.passages():
            node = passage.nodes[-1]
            lines = move_lines(commentary, passage, width)
            if node in drawn:  # It stays on the page of the line before it.
                figure = self._figure(node, self._remark(node, "\n"), commentary.board(node))
                lines[-2:] = [stacked([*lines[-2:], figure])]
            elif remark := paragraph(self._remark(node, " · "), width, 12):
                lines += *remark, Strip(_GAP / 2)
            yield from lines
        words = [Run(commentary.standing(end) + "\n", bold=True), Run(commentary.story())]
        yield self._figure(end, words, BoardState.of(end.position, end.move))

    def _remark(self, node: Node, separator: str) -> list[Run]:
        remark = self._commentary.remarks.get(node)
        if not remark or not remark.is_fault:
            return []
        style = Run("", italic=remark.is_estimate, color=PAPER.muted)
        title = style._replace(text=remark.title + separator, bold=True)
        return [title, style._replace(text=remark.text)]

    def _figure(self, node: Node, words: list[Run], state: BoardState) -> Strip:
        """Put a diagram beside the words about it."""
        size = QSizeF(*self._commentary.ui.diagram_size)
        size *= min(1, self._width * 0.66 / size.width())
        room = QRectF(0, 0, size.width(), size.height())
        diagram = Strip(room.height(), lambda painter: self._diagrams.paint(painter, room, state))
        title = Run(move_title(self._commentary.tree, node) + node.mark + "\n", bold=True)
        text = paragraph([title, *words], self._width - room.width() - _GAP, 12)
        figure = together(diagram, moved(stacked(text), room.width() + _GAP, _GAP))
        return stacked([figure, Strip(_GAP)])
