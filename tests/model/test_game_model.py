from random import Random

import pytest

from core.model import GameModel
from tests.support import random_game


@pytest.mark.parametrize(
    ("seats", "plies", "stops"),
    [
        ((False, True), 6, [4, 2, 0]),
        ((False, True), 5, [4, 2, 0]),
        ((True, False), 5, [3, 1]),
        ((True, False), 6, [5, 3, 1]),
        ((False, False), 3, [2, 1, 0]),
        ((True, True), 3, [2, 1, 0]),
    ],
)
def test_undo_and_redo_stop_where_a_human_has_the_turn(game, seats, plies, stops):
    levels = {
        side: game.levels[0].name for side, seat in zip(game.sides, seats, strict=True) if seat
    }
    model = GameModel(record := random_game(game, Random(0), plies, levels))
    for can, act, expected in (
        (lambda: model.can_undo, model.undo, stops),
        (lambda: model.can_redo, model.redo, [*stops[-2::-1], plies]),
    ):
        reached = []
        while can():
            act()
            reached.append(len(model.record.moves))
        assert reached == expected
    assert (model.record, model.modified, model.assisted) == (record, False, True)


def test_a_new_move_forgets_what_was_undone(game):
    model = GameModel(random_game(game, Random(0), 4))
    model.undo()
    model.play(model.record.position.moves()[0])
    assert not model.can_redo


def test_browsing_stays_put_while_the_game_goes_on(game):
    model = GameModel(record := random_game(game, Random(0), 4))
    model.browse(1)
    model.play(record.position.moves()[0])
    assert (model.shown, len(model.record.moves)) == (record.positions[1], 5)
