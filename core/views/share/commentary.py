"""A game in words, for a reader who was not there. Pages, pictures and paper all say the same."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from core.engine import DRAW, HUMAN, Position, Review, tr
from core.engine.analysis.reasons import explain
from core.engine.record.node import Node
from core.engine.record.tree import GameTree
from core.engine.rules.position import Outcome
from core.engine.text import excerpt
from core.model.common.scene import BoardState
from core.views.common.words import cause_text, grade_title, level_title, turn_text
from core.views.game_ui import GameUi

_LONGEST_NAME = 60


class Remark(NamedTuple):
    """What the coach says of a move."""

    title: str
    text: str
    state: BoardState
    """The board after it, with the reason and any better move drawn."""
    is_fault: bool
    is_estimate: bool
    is_turning_point: bool


class Passage(NamedTuple):
    """Moves that are written one after another. Whatever is said of the last comes next."""

    nodes: list[Node]
    depth: int
    """How many variations deep it lies."""


class Commentary:
    """Names the players and the moves and, given a review of the main line, the coach's view."""

    def __init__(self, ui: GameUi, tree: GameTree, review: Review | None = None) -> None:
        self.ui, self.tree, self._game = ui, tree, tree.game
        self.end = tree.root.end()
        self.remarks: dict[Node, Remark] = {}
        if review and review.record.moves == tree.record().moves:  # A friend may have moved since.
            self.remarks = {node: remark_on(review, node) for node in self.end.path()[1:]}

    def name(self, side: str) -> str:
        """Name a side's person or level. A reader is never "you"."""
        seat = self.tree.seats[side]
        if seat != HUMAN:
            return level_title(self._game, seat)
        nameless = tr("Player {number}", number=self._game.sides.index(side) + 1)
        return excerpt(self.tree.name(side), _LONGEST_NAME) or nameless

    @property
    def title(self) -> str:
        """Both players, each with their side."""
        first, second = (
            #: A player's name, and the side that they play.
            tr(
                "{name} ({side})",
                name=_isolated(self.name(side)),
                side=self._game.side_titles[side],
            )
            for side in self._game.sides
        )
        #: Two players, as the title of their game.
        return tr("{first} – {second}", first=first, second=second)

    @property
    def occasion(self) -> str:
        """The game, and the day on which it was played."""
        day = QDate.fromString(self.tree.date, "yyyy.MM.dd")
        if not day.isValid():
            return str(self._game.title)
        return f"{self._game.title} · {QLocale().toString(day, QLocale.FormatType.LongFormat)}"

    def standing(self, node: Node) -> str:
        """Say whose turn it is, or how a line has ended."""
        return standing(self.ui, node.position, node.outcome)

    def cause(self, node: Node) -> str:
        """Say what has ended a line, where the board does not show that."""
        if not (node.outcome and node.ending):
            return ""
        return cause_text(self._game, node, node.outcome, self.name)

    def story(self) -> str:
        """Tell how the game ended, if it has."""
        if not (outcome := self.end.outcome):
            return ""
        told = self._game.explainer.story(self.tree.record(), None) if self.remarks else ""
        return told or cause_text(self._game, self.end, outcome, self.name)

    def move(self, node: Node, *, numbered: bool = True) -> str:
        """Write a move with its mark. The second of a turn can do without its number."""
        assert node.move
        name = self._game.name_move(node.move) + node.mark
        number = self.tree.move_number(node.ply - 1)
        if node.position.turn == self._game.sides[1]:
            return f"{number}. {name}"
        return f"{number}… {name}" if numbered else name

    def board(self, node: Node) -> BoardState:
        """Show a position, with the coach's marks if it follows a fault."""
        remark = self.remarks.get(node)
        if remark and remark.is_fault:
            return remark.state
        return BoardState.of(node.position, node.move)

    def passages(self) -> Iterator[Passage]:
        """Go through the moves in reading order. Each variation follows the move it replaces."""
        root = self.tree.root
        if root.next:
            yield from self._line(root.next, root.variations, 0)
        else:
            yield from self._variations(root.variations, 1)

    def _line(self, first: Node, rivals: list[Node], depth: int) -> Iterator[Passage]:
        nodes: list[Node] = []
        node = first
        while True:
            nodes.append(node)
            rivals = rivals if node.next else [*rivals, *node.variations]
            remark = self.remarks.get(node)
            is_discussed = node.words or node.mark or (remark and remark.is_fault)
            if is_discussed or not node.next or any(not rival.is_discarded for rival in rivals):
                yield Passage(nodes, depth)
                yield from self._variations(rivals, depth + 1)
                nodes = []
            if not node.next:
                return
            node, rivals = node.next, node.variations

    def _variations(self, heads: list[Node], depth: int) -> Iterator[Passage]:
        for head in heads:
            if not head.is_discarded:
                yield from self._line(head, [], depth)


def standing(ui: GameUi, position: Position, outcome: Outcome | None) -> str:
    """Name the side to move, or the winner."""
    if not outcome:
        return str(ui.turn_texts[position.turn])
    return tr("A draw") if outcome.winner == DRAW else str(ui.win_texts[outcome.winner])


def _isolated(name: str) -> str:
    """Keep a name that is written from right to left from reordering the words around it."""
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def remark_on(review: Review, node: Node) -> Remark:
    """Give the coach's view of a move of the reviewed line."""
    graded, is_estimate = review.moves[node.ply - 1], node.ply in review.estimated
    text, marks, idea = explain(review, node.ply)
    is_danger = graded == review.first_danger
    turn = turn_text(review, graded)
    state = BoardState.of(node.position, node.move)
    return Remark(
        str(grade_title(review, graded)),
        f"{turn}\n{text}" if turn else text,
        replace(state, hint=graded.better, threats=marks, idea=idea),
        is_fault=graded.grade.is_fault or is_danger or bool(turn),
        is_estimate=is_estimate and not is_danger,
        is_turning_point=bool(turn) or is_danger,
    )
