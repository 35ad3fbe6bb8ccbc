"""Undo and redo, on a match alone."""

from functools import partial
from random import Random

import pytest

from core.engine import parse_game
from core.model.play.history import History
from tests.support.models import match_of
from tests.support.trees import outline, random_tree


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
            rng.choice([match.promote, match.delete])(rng.choice(nodes))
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
        changes += [partial(act, match.shown) for act in (match.promote, match.delete)]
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
