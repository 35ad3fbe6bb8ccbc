from collections import Counter
from random import Random

import pytest

from core.engine import IllegalPositionError, Move, bits
from core.engine.qubic import LINES, QUBIC, QubicPosition, lines_through
from core.engine.qubic.board import Board
from core.engine.qubic.search.arrays import LINE_BITBOARDS, SYMMETRIES, canonical
from tests.support import DRAWN, plain, random_game


def test_the_lines_are_those_of_the_cube():
    assert len(LINES) == len(plain.LINES) == 76
    assert {frozenset(bits(int(line))) for line in LINE_BITBOARDS} == plain.LINES
    assert Counter(len(lines_through(cell)) for cell in range(64)) == {7: 16, 4: 48}


@pytest.mark.parametrize("side", ["X", "O"])
def test_each_line_wins(side):
    for line in plain.LINES:
        spare = [cell for cell in (1, 2, 7, 11, 23, 24, 45, 59) if cell not in line]
        own, position = list(line), QubicPosition()
        while own:
            assert position.outcome is None
            position = position.play(Move((own if position.turn == side else spare).pop()))
        assert (position.outcome.winner, set(position.outcome.cells)) == (side, line)


def test_notation_and_the_draw():
    assert QUBIC.parse_move("234") == Move(16 + 8 + 3)
    assert QUBIC.parse_position(DRAWN).outcome.winner == "draw"


@pytest.mark.parametrize("start", ["XX", "O", "XXXX.OOO.O"])
def test_impossible_positions(start):
    with pytest.raises(IllegalPositionError):
        QUBIC.parse_position(start.ljust(64, "."))


def test_all_images_of_a_position_share_a_key():
    assert len(set(SYMMETRIES)) == 192
    own, rival = random_game(QUBIC, Random(0), 8).position.bitboards
    images = [
        [sum(1 << to[cell] for cell in bits(side)) for side in (own, rival)] for to in SYMMETRIES
    ]
    assert len({canonical(*image)[0] for image in images}) == 1


def test_line_counts_kept_move_by_move_match_a_recount():
    record, board = random_game(QUBIC, Random(5)), Board.of(0, 0)
    for move, position in zip(record.moves[:-1], record.positions[1:], strict=False):
        board = board.after(move.target)
        assert board == Board.of(*position.bitboards)
        assert board.passed() == Board.of(board.rival, board.own)
