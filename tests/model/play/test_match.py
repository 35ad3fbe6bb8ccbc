"""How a match tells of its changes."""

from dataclasses import FrozenInstanceError

import pytest

from core.engine import parse_game, read_game
from core.model.play.match_state import MatchChange
from tests.support.models import match_of

NEARLY_WON = '[O "novice"] 111 343 112 431 113 132'


def test_a_result_is_stored_and_rated_before_anyone_hears_of_it(start):
    app, seen = start("qubic", NEARLY_WON), []

    def look(change):
        if change.ended:
            (path,) = app.data.folder.path.glob("autosave/*.qubic")
            rated = app.session.ratings.history("X")
            seen.append((read_game(path).record.result, len(app.library), len(rated)))

    app.match.changed.connect(look)
    app.play("114")
    assert seen == [("X", 1, 1)]


def test_each_command_is_one_change_that_says_what_it_did(qapp):
    match, heard = match_of(parse_game("111 222").tree), []
    match.changed.connect(heard.append)
    match.play(match.game.parse_move("333"))
    match.set_comment(match.current, "bold")
    match.show_ply(0)
    match.load(parse_game("444").tree)
    node = heard[0].move
    assert (match.game.name_move(node.move), heard) == (
        "333",
        [
            MatchChange(lines=True, move=node),
            MatchChange(notes=(node,)),
            MatchChange(),
            MatchChange(loaded=True, lines=True, players=True),
        ],
    )


def test_a_change_made_by_a_listener_reaches_everyone_after_the_one_that_led_to_it(qapp):
    match, heard = match_of(parse_game("111").tree), []
    match.changed.connect(lambda change: change.move and match.set_mark(change.move, "!"))
    match.changed.connect(lambda change: heard.append("move" if change.move else "mark"))
    match.settled.connect(lambda: heard.append("settled"))
    match.play(match.game.parse_move("222"))
    assert heard == ["move", "mark", "settled"]


def test_a_failure_to_store_hides_no_change_and_blocks_no_later_one(qapp):
    match, heard = match_of(parse_game("111").tree), []
    match.changed.connect(heard.append)
    match.store = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        match.play(match.game.parse_move("222"))
    match.show_ply(0)
    assert (len(heard), match.is_changing) == (2, False)


def test_the_state_cannot_be_assigned(qapp):
    with pytest.raises(FrozenInstanceError):
        match_of(parse_game("111").tree).state.assisted = True
