"""Random game trees, and a tree as plain values that can be compared."""

from core.engine import Grade, Record
from core.engine.record.node import MARKS
from core.engine.record.tree import GameTree


def random_tree(game, rng, size, texts=("a comment",)):
    """Grow lines from random places, then stop, take back and annotate some."""
    tree = GameTree(Record.new(game))
    nodes = [tree.root]
    while len(nodes) < size:
        node = rng.choice(nodes)
        for _ in range(rng.randint(1, 8)):
            untried = [move for move in node.position.moves() if not node.child(move)]
            if not untried or len(nodes) == size:
                break
            nodes.append(child := node.add(rng.choice(untried)))
            if not node.next:
                node.continue_with(child)
            node = child
    for node in rng.sample(nodes, size // 3):
        node.comments.append(rng.choice(texts))
    for node in rng.sample(nodes[1:], size // 4):
        node.mark = rng.choice(MARKS)
    for node in rng.sample(nodes[1:], size // 5):
        node.grade = rng.choice(list(Grade))
        node.better = rng.choice([None, *node.parent.position.moves()])
    for node in rng.sample(nodes, (size + rng.randrange(8)) // 8):
        node.stop()
        if node.variations and rng.random() < 0.5:
            rng.choice(node.variations).undone = True
    in_sight = [node for node in nodes if not any(step.undone for step in node.path())]
    tree.current = rng.choice([tree.root.end(), rng.choice(in_sight)])
    return tree


def outline(tree):
    """All that a tree holds."""

    def of(node):
        notes = node.comments, node.mark, node.grade, node.better, node.ending, node.extras
        flags = node.undone, node is tree.current
        return node.move, notes, flags, node.next and of(node.next), list(map(of, node.variations))

    return tree.game, tree.root.position, tree.seats, tree.tags, of(tree.root)
