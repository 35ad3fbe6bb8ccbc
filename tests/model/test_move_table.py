from functools import partial
from random import Random

import pytest
from PySide6.QtCore import Qt

from core.engine import parse_game
from core.model.play.history import History
from core.model.play.match import Match
from core.model.play.players import Person
from core.views.play.move_table import MoveTable
from tests.support.trees import outline, random_tree


def match_of(tree):
    return Match(tree, lambda seat, name: Person(name))


@pytest.mark.parametrize("seed", range(3))
def test_the_table_keeps_qts_rules_through_every_kind_of_change(qtmodeltester, game, seed):
    rng = Random(seed)
    match = match_of(random_tree(game, rng, 30))
    table, history = MoveTable(match), History(match)
    qtmodeltester.check(table)
    for _ in range(60):
        node = rng.choice(list(match.tree.root.walk()))
        match.show(node)
        changes = [history.undo, history.redo, lambda n=node: history.promote(n)]
        changes += [lambda n=node: history.delete(n), lambda n=node: match.set_comment(n, "x")]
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


@pytest.mark.parametrize("seed", range(20))
def test_any_run_of_promoting_and_deleting_is_undone_exactly(qapp, game, seed):
    rng = Random(seed)
    match = match_of(random_tree(game, rng, 40))
    match.play_from(match.current)
    history, states = History(match), []
    for _ in range(6):
        nodes = [node for node in match.tree.root.walk() if node.branch_point()]
        if nodes:
            states.append(repr(outline(match.tree)))
            rng.choice([history.promote, history.delete])(rng.choice(nodes))
    for state in reversed(states):
        history.undo()
        assert repr(outline(match.tree)) == state


@pytest.mark.parametrize("seed", range(60))
def test_no_run_of_changes_detaches_play_or_spoils_the_file(qapp, game, seed):
    rng = Random(seed)
    match = match_of(random_tree(game, rng, 6))
    match.play_from(match.current)
    history = History(match)
    for _ in range(60):
        node = rng.choice(list(match.tree.root.walk()))
        changes = [history.undo, history.undo, history.redo, partial(match.show, node)]
        changes += [partial(act, match.shown) for act in (history.promote, history.delete)]
        changes += [
            partial(match.play_from, node),
            partial(match.set_analysing, rng.random() < 0.4),
        ]
        changes += [partial(match.play_shown, move) for move in match.shown.position.moves()[:2]]
        if not match.current.outcome and not match.analysing:
            changes += [partial(match.play, move) for move in match.current.position.moves()[:2]]
        rng.choice(changes)()
        assert (match.tree.holds(match.current), match.tree.holds(match.shown)) == (True, True)
        assert match.tree.finished or not match.current.branch_point()
        assert outline(parse_game(match.text).tree) == outline(match.tree)
