"""A whole game: its players, its tags, and every line that was tried."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping

from core.engine.record.node import Node
from core.engine.record.record import Record
from core.engine.rules.game import HUMAN
from core.engine.source import fingerprint

KEY_TAG = "GameKey"
"""Tells a game from any other with the same moves. All its endings share it."""
ID_TAG = "GameId"
"""Marks a game as played by message, and tells it from every other."""


class GameTree:
    """The main line is the game as played. A `Record` is one path through the tree."""

    def __init__(self, record: Record) -> None:
        self.game = record.game
        self.seats = dict(record.seats)
        self.tags = dict(record.tags)
        self.root = Node(record.start)
        self.current = self.add_line(record)
        """The node being played."""
        self.make_main(self.current)

    @property
    def finished(self) -> bool:
        """Whether the main line has a result."""
        return self.root.end().outcome is not None

    @property
    def key(self) -> str:
        """The value of `KEY_TAG`, which a game gets when it ends or goes into the library."""
        return self.tags.get(KEY_TAG, "")

    @property
    def game_id(self) -> str:
        """The value of `ID_TAG`, however that is spelt."""
        found = (text for tag, text in self.tags.items() if tag.lower() == ID_TAG.lower())
        return next(found, "").lower()

    @property
    def ending_id(self) -> str:
        """Tells this ending, and the moves that led to it, from any other. Empty if it has none."""
        end = self.root.end()
        return self.line_id(end) if end.outcome else ""

    def line_id(self, end: Node) -> str:
        """Tell the line that leads to a node, and any ending there, from all others."""
        moves = [self.game.name_move(node.move) for node in end.path() if node.move]
        return fingerprint(" ".join([str(self.root.position), *moves, *(end.ending or ())]))

    @property
    def date(self) -> str:
        """The value of the `Date` tag, however that is spelt."""
        return next((text for tag, text in self.tags.items() if tag.lower() == "date"), "")

    def record(self, end: Node | None = None) -> Record:
        """Return the path to a node or, by default, the main line."""
        path = (end or self.root.end()).path()
        comments = [(node.ply, text) for node in path for text in node.record_comments(self.game)]
        return Record(
            game=self.game,
            seats=dict(self.seats),
            positions=tuple(node.position for node in path),
            moves=tuple(node.move for node in path if node.move),
            comments=tuple(comments),
            tags=dict(self.tags),
            ending=None if path[-1].next else path[-1].ending,
        )

    def add_line(self, record: Record) -> Node:
        """Add a record's moves and comments, as a variation where it differs. Return its end."""
        node, branched = self.root, False
        for move in record.moves:
            is_new = node.child(move) is None
            child = node.add(move)
            if branched:
                node.continue_with(child)
            node, branched = child, is_new
        node.ending = record.ending or node.ending
        self.add_comments(node, record.comments)
        return node

    def add_comments(self, end: Node, comments: Iterable[tuple[int, str]]) -> None:
        """Put a record's comments on the path to a node, unless they are there already."""
        path = end.path()
        known = [set(node.record_comments(self.game)) for node in path]
        for ply, text in comments:
            node = path[min(ply, end.ply)]
            if text not in known[node.ply]:
                node.add_record_comment(self.game, text)

    def make_main(self, node: Node) -> None:
        """Make the main line pass through a node."""
        for step in node.path():
            if step.parent:
                step.parent.continue_with(step)

    def reveal(self, node: Node) -> None:
        """Bring the path to a node into sight, joining it to each variation that it extends."""
        for step in node.path():
            step.bring_back()
            parent = step.parent
            if parent and not parent.next and not parent.outcome and parent.branch_point():
                parent.continue_with(step)

    def take_up(self, node: Node) -> None:
        """Make ready to play on from a node. In an unfinished game, that makes it the main line."""
        finished = self.finished
        self.reveal(node)
        if not finished and node.branch_point():
            self.make_main(node)
            node.stop()  # What was tried from here has not been played.

    def find(self, wanted: Node) -> Node:
        """Follow the moves that lead to a node, which may have been cut off, as far as they go."""
        node = self.root
        for step in wanted.path()[1:]:
            if not (child := node.child(step.move)):
                break
            node = child
        return node

    def holds(self, node: Node) -> bool:
        """Whether a node belongs to this tree and has not been cut off."""
        start, *steps = node.path()
        return start is self.root and all(s.parent and s in s.parent.children for s in steps)

    def move_number(self, index: int) -> int:
        """Number the move that `index` others precede. The two moves of a turn share a number."""
        return (index + self.game.sides.index(self.root.position.turn)) // 2 + 1

    def reseat(self, seats: Mapping[str, str]) -> None:
        """Change who plays. A person who only changes sides takes their name along."""
        before = self.record().humans
        self.seats |= seats
        after = self.record().humans
        if len(before) == len(after) == 1 and before != after:
            self.set_name(after[0], self.tags.pop(self.name_tag(before[0]), ""))

    def name(self, side: str) -> str:
        """Return the name of the person who plays a side, or nothing."""
        return self.tags.get(self.name_tag(side), "") if self.seats[side] == HUMAN else ""

    def set_name(self, side: str, name: str) -> None:
        """Name the person who plays a side. An empty name takes it away."""
        if name := " ".join("".join(c if c >= " " else " " for c in name).split()):
            self.tags[self.name_tag(side)] = name
        else:
            self.tags.pop(self.name_tag(side), None)

    def set_date(self, day: datetime.date) -> None:
        """Say when the game was played."""
        tag = next((tag for tag in self.tags if tag.lower() == "date"), "Date")
        self.tags[tag] = f"{day:%Y.%m.%d}"

    def name_tag(self, side: str) -> str:
        """Return the tag for a side's name, spelt as this game has it."""
        usual = f"{side.capitalize()}Name"
        return next((tag for tag in self.tags if tag.lower() == usual.lower()), usual)
