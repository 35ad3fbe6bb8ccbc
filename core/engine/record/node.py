"""One position of a game, with the move that led to it, its notes, and the lines that follow."""

from __future__ import annotations

from collections.abc import Iterator

from core.engine.record.grades import Grade, grade_comment, parse_grade_comment
from core.engine.rules.game import Game
from core.engine.rules.position import Move, Outcome, Position
from core.engine.rules.results import Ending

MARKS = "!", "?", "!!", "??", "!?", "?!"
"""What a player can mark a move with, in the order of PGN's `$1` to `$6`."""


class Node:
    """A line goes on from node to `next`. Every other move tried here begins a variation.

    A line may stop at a node that has variations, as it does after a move is taken back.
    """

    def __init__(
        self, position: Position, move: Move | None = None, parent: Node | None = None
    ) -> None:
        self.position, self.move, self.parent = position, move, parent
        self.ply: int = parent.ply + 1 if parent else 0
        self.next: Node | None = None
        self.variations: list[Node] = []
        self.undone = False
        """Whether this begins a variation that was only taken back."""
        self.comments: list[str] = []
        """The player's own words."""
        self.mark = ""
        self.grade: Grade | None = None
        self.better: Move | None = None
        self.estimated_grade: Grade | None = None
        """What a review made of the move where it could prove no grade."""
        self.words_after_grade = 0
        """How many of the comments followed the grade's own, in a record or a format 1 file."""
        self.ending: Ending | None = None
        """How the game was cut short here, which holds while the line goes no further."""
        self.clock: float | None = None
        """The seconds that the move left its side, in a timed game."""
        self.extras: list[str] = []
        """Each `[%name value]` that this release does not know, kept for one that does."""

    @property
    def children(self) -> list[Node]:
        """The next move, and then the first move of each variation."""
        return [self.next, *self.variations] if self.next else list(self.variations)

    @property
    def outcome(self) -> Outcome | None:
        """How the line has ended here, on the board or otherwise."""
        if self.ending and not self.next:
            return self.ending.outcome
        return self.position.outcome

    @property
    def words(self) -> str:
        """The player's comments as one text."""
        return "\n\n".join(self.comments).strip()

    @property
    def annotated(self) -> bool:
        """Whether it or what follows has comments, marks or variations not merely taken back."""
        return any(
            node.words or node.mark or any(not line.undone for line in node.variations)
            for node in self.walk()
        )

    @property
    def is_discarded(self) -> bool:
        """Whether it begins a line that was taken back, and that the player has not worked on."""
        return self.undone and not self.annotated

    def record_comments(self, game: Game) -> list[str]:
        """List the comments as a `Record` has them, with the grade as one."""
        texts = list(self.comments)
        if self.grade:
            place = max(0, len(texts) - self.words_after_grade)
            texts.insert(place, grade_comment(game, self.grade, self.better))
        return texts

    def add_record_comment(self, game: Game, text: str) -> None:
        """Undo `record_comments` for one comment."""
        if self.move and not self.grade and (graded := parse_grade_comment(game, text)):
            self.grade, self.better = graded
            self.words_after_grade = 0
        else:
            self.comments.append(text)
            self.words_after_grade += 1

    def path(self) -> list[Node]:
        """List the nodes from the start to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def end(self) -> Node:
        """Follow this line to its last node."""
        node = self
        while node.next:
            node = node.next
        return node

    def walk(self) -> Iterator[Node]:
        """Yield this node and all that follow from it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def branch_point(self) -> Node | None:
        """Return the first move of the variation that holds this node; the main line has none."""
        node = self
        while node.parent and node.parent.next is node:
            node = node.parent
        return node if node.parent else None

    def child(self, move: Move | None) -> Node | None:
        """Find the node that a move leads to, if it has been tried."""
        for child in self.children:
            if child.move == move:
                return child
        return None

    def add(self, move: Move) -> Node:
        """Find a move or add it as a variation, or raise `IllegalMoveError`."""
        child = self.child(move)
        if child is None:
            child = Node(self.position.play(move), move, self)
            self.variations.append(child)
        return child

    def continue_with(self, child: Node) -> None:
        """Make a child the next move. The old continuation becomes the first variation."""
        if child is not self.next:
            self.variations.remove(child)
            self.stop()
            self.next, child.undone = child, False

    def stop(self) -> None:
        """End the line here, keeping the rest of it as the first variation."""
        if self.next:
            self.variations.insert(0, self.next)
            self.next = None

    def remove(self, child: Node) -> None:
        """Cut off a child. If it was the next move, the first variation in sight replaces it.

        A variation that was played out does not, for that would give the line a result.
        """
        if child is self.next:
            self.next = None
            heirs = [node for node in self.variations if not (node.undone or node.end().outcome)]
            if heirs:
                self.continue_with(heirs[0])
        else:
            self.variations.remove(child)

    def take_back(self, in_favour_of: Node | None = None) -> None:
        """Put the last move of a line out of sight, joined to those taken back just before it.

        A move that it had displaced, and that is still in sight, becomes the next one again.
        """
        assert self.parent
        if self.variations and self.variations[0].undone:
            self.continue_with(self.variations[0])
        if self.parent.next is self:
            self.parent.stop()
        self.undone, rival = True, in_favour_of
        if rival and rival in self.parent.variations and not (self.parent.next or rival.undone):
            self.parent.continue_with(rival)

    def bring_back(self) -> None:
        """Bring a move that was taken back into sight, and none of those after it."""
        if self.undone and self.next:
            self.next.undone = True
            self.stop()
        self.undone = False

    def absorb(self, other: Node) -> None:
        """Add the notes and lines of another node for the same position, which is then spent."""
        own = f"\n\n{self.words}"  # A comment that has since been written on is not added again.
        self.comments += [text for text in other.comments if f"\n\n{text}" not in own]
        self.extras += [text for text in other.extras if text not in self.extras]
        self.mark, self.ending = self.mark or other.mark, self.ending or other.ending
        self.clock = other.clock if self.clock is None else self.clock
        if not self.grade:
            self.grade, self.better = other.grade, other.better
        self.estimated_grade = None if self.grade else self.estimated_grade or other.estimated_grade
        for child in other.children:
            if known := self.child(child.move):
                known.absorb(child)
            else:
                child.parent = self
                self.variations.append(child)


class Fork:
    """The lines that leave a node, as they stand now."""

    def __init__(self, node: Node) -> None:
        self._node, self._next, self._variations = node, node.next, list(node.variations)
        self._undone = [line for line in node.variations if line.undone]

    def restore(self) -> None:
        """Put them back. Those that have been added since become variations."""
        node, children = self._node, self._node.children
        node.next, node.variations = self._next, list(self._variations)
        for child in node.children:
            child.undone = child in self._undone
        for child in children:
            if not (known := node.child(child.move)):
                node.variations.append(child)
            elif known is not child:
                known.absorb(child)
