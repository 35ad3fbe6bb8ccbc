"""A game with only what people have put in it."""

from __future__ import annotations

from copy import copy

from core.engine.record.node import Node
from core.engine.record.tree import KEY_TAG, GameTree


def plain_copy(tree: GameTree) -> GameTree:
    """Copy a game without its grades, clock times, key and the moves that were only taken back."""
    plain = copy(tree)
    plain.tags = {tag: text for tag, text in tree.tags.items() if tag != KEY_TAG}
    plain.root = Node(tree.root.position)
    waiting = [(tree.root, plain.root)]
    while waiting:
        node, twin = waiting.pop()
        twin.comments, twin.mark = list(node.comments), node.mark
        for child in node.children:
            if child.is_discarded:
                continue
            waiting.append((child, added := Node(child.position, child.move, twin)))
            if child is node.next:
                twin.next = added
            else:
                twin.variations.append(added)
    plain.current = plain.root.end()
    plain.current.ending = tree.root.end().ending
    return plain
