"""Hints and reviews in the course's words, and at the scale of what a player can see."""

import re

import pytest

from core.engine import Budget, Review, load_puzzles, parse_game
from core.engine.analysis.puzzles import puzzles_from
from core.engine.analysis.reasons import explain
from core.engine.qubic import QUBIC
from core.engine.qubic.method.openings import repertoire
from core.engine.rules.puzzle import Puzzle
from qubic_qt.teaching import position_with
from tests.support.qubic import forcing_win

OVERLOOKED = parse_game(
    "133 222 134 332 124 232 144 114 122 111 123 121 132 131 141 112 113 442"
).record


def hint_for(position):
    return QUBIC.analyst.hint(position, Budget(steps=300_000))


@pytest.fixture(scope="module")
def review():
    analyst = QUBIC.analyst
    found = [analyst.assess(at, Budget(steps=30_000)) for at in OVERLOOKED.positions]
    return Review.of(OVERLOOKED, found)


def test_a_fault_too_deep_to_see_gets_the_rule_that_it_broke(review):
    text, _, idea = explain(review, review.turning_point.ply)
    assert (review.turning_point.ply, idea.lesson) == (3, "rich-cells")
    assert text.startswith("134 lies on only four lines. 111 is a rich cell")


def test_the_first_danger_that_could_be_seen_is_named_and_has_a_true_defence(review):
    ply, _, _, better = review.first_danger
    text, _, idea = explain(review, ply)
    assert (ply, [QUBIC.cell_names[cell] for cell in idea.cells]) == (7, ["222", "232", "332"])
    assert text.startswith("O is ready to win with the Sail in the wall of column 2.")
    assert not forcing_win(OVERLOOKED.positions[6].play(better)).winner


def test_that_danger_becomes_a_puzzle_in_which_a_mere_threat_is_wrong():
    found = dict(puzzles_from(QUBIC, OVERLOOKED, "X", Budget()))
    puzzle = Puzzle(OVERLOOKED.positions[6], 11, "defence")
    attempt = QUBIC.analyst.judge(puzzle, puzzle.position, found[puzzle], Budget())
    assert (attempt.right, str(attempt.reason)[:21]) == (False, "That only puts it off")


def test_a_hint_prefers_the_shape_and_names_its_plane():
    hint = hint_for(position_with("111 114 441", "123 212 343"))
    assert "the Sail in the slanting plane 111 114 441 444" in str(hint.reason)
    assert (hint.idea.lesson, hint.move.target in hint.idea.area) == ("shape sail", True)


def test_a_hint_gives_the_opening_to_remember():
    opening = repertoire().openings[0]
    hint = hint_for(opening.position)
    assert hint.move.target in repertoire().cells(opening.position)
    assert (hint.proved, hint.idea.lesson) == (True, "second-moves")


def test_a_quiet_win_says_truly_what_it_threatens_and_how_many_replies_stop_that():
    position = position_with("111 114", "222 333")
    hint = hint_for(position)
    after = position.play(hint.move)
    stops = [move for move in after.moves() if not forcing_win(after.play(move)).winner]
    assert re.match(rf"It gets the \w+ in .* ready\. .* {len(stops)} replies", str(hint.reason))


def test_a_quiet_win_that_nothing_stops_says_what_is_left_after_a_reply():
    told = 0
    for position in [at for at, _, theme in load_puzzles(QUBIC) if theme == "quiet"][:6]:
        hint = hint_for(position)
        if found := re.search(r"from (\d+)\. If .* from (\d+)\. No one", str(hint.reason)):
            after = position.play(hint.move)
            assert all(forcing_win(after.play(move)).winner for move in after.moves())
            reply, start = map(QUBIC.parse_move, found.groups())
            assert start in after.play(reply).moves()
            told += hint.idea.lesson == "two-at-once"
    assert told > 1


@pytest.mark.parametrize(
    "moves", ["243 413 242 433 143 133 343", "232 412 332 414 233 432 144 333 323 111 322"]
)
def test_a_three_that_a_block_makes_is_no_danger_if_it_can_be_blocked_in_turn(moves):
    record = parse_game(moves).record
    danger = QUBIC.explainer.danger(record.positions[-2], record.moves[-1], to_mover=True)
    assert not danger or danger.win.plies > 1


def test_a_hint_that_says_to_spoil_a_shape_does_so():
    position = parse_game("444 414 114 441 411 141 111").record.position
    hint = hint_for(position)
    is_spoilt = not QUBIC.explainer.danger(position, hint.move, to_mover=True)
    assert ("Spoil it" in str(hint.nudge)) == is_spoilt
