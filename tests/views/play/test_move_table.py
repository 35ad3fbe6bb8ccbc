from random import Random

import pytest
from PySide6.QtCore import Qt

from core.engine import parse_game
from core.model.play.history import History
from core.views.play.move_table import MoveTable
from tests.support.models import match_of
from tests.support.trees import random_tree


@pytest.mark.parametrize("seed", range(3))
def test_the_table_keeps_qts_rules_through_every_kind_of_change(qtmodeltester, game, seed):
    rng = Random(seed)
    match = match_of(random_tree(game, rng, 30))
    table, history = MoveTable(match), History(match)
    qtmodeltester.check(table)
    for _ in range(60):
        node = rng.choice(list(match.tree.root.walk()))
        match.show(node)
        changes = [history.undo, history.redo, lambda n=node: match.promote(n)]
        changes += [lambda n=node: match.delete(n), lambda n=node: match.set_comment(n, "x")]
        changes += [lambda m=move: match.play_shown(m) for move in node.position.moves()[:3]]
        rng.choice(changes)()
        assert table.rows == MoveTable(match).rows
    table.set_shows_undone(True)
    assert all(table.index_of(node).isValid() for node in match.tree.root.walk() if node.move)


def test_a_move_inserts_one_row_or_none_and_never_resets(qapp):
    match = match_of(parse_game("111 222 (333) 141").tree)
    table, heard = MoveTable(match), []
    table.rowsInserted.connect(lambda _, first, last: heard.append((first, last)))
    table.rowsRemoved.connect(lambda: heard.append("removed"))
    table.modelReset.connect(lambda: heard.append("reset"))
    for name in "444", "414":
        match.play(match.game.parse_move(name))
    assert heard == [(3, 3)]


def test_a_screen_reader_hears_where_a_move_stands_and_its_notes(qapp):
    match = match_of(parse_game("111 222 (333?! {bold} {[%grade blunder]})").tree)
    table = MoveTable(match)
    spoken = table.index(1, 2).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "1. O 333, Doubtful move, Review: Blunder, variation, level 1, bold"
