"""The planes, shapes, sight and openings of the course, and the pupil who plays by them."""

from itertools import combinations
from random import Random

import pytest

from core.engine import Move, Record, play_game, play_match
from core.engine.qubic import QUBIC, QubicPosition
from core.engine.qubic.board import Board
from core.engine.qubic.cube import symmetries
from core.engine.qubic.method.lead_in import taught_win
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.planes import PLANES
from core.engine.qubic.method.shapes import SHAPES
from core.engine.qubic.method.sight import best_chain, chains
from core.engine.qubic.search.arrays import canonical
from tests.support import plain
from training.openings import is_proved


def wins_by_threats(own, rival, lines, moves):
    """Search for a chain on some lines, from the rules alone."""

    def gaps(pieces, others, count, among):
        open_lines = (line for line in among if len(line & pieces) == count and not line & others)
        return {cell for line in open_lines for cell in line - pieces}

    if gaps(own, rival, 3, lines):
        return True
    must_block = gaps(rival, own, 3, plain.LINES)
    for cell in gaps(own, rival, 2, lines) if moves > 1 else ():
        blocks = gaps(own | {cell}, rival, 3, plain.LINES)
        is_inside = blocks == gaps(own | {cell}, rival, 3, lines)
        blocked = own | {cell}, rival | {min(blocks)}
        if must_block <= {cell} and is_inside and wins_by_threats(*blocked, lines, moves - 1):
            return True
    return False


def lines_of(plane):
    return [line for line in plain.LINES if line <= set(plane.cells)]


def game_positions(seeds):
    start = Record.new(QUBIC, {"X": "learner", "O": "learner"})
    return [at for seed in seeds for at in play_game(start, Random(seed)).positions[:-1]]


def test_there_are_18_planes_and_each_lies_flat_as_a_board_of_ten_lines():
    flat = {line for line in plain.LINES if max(line) < 16}
    assert len({frozenset(plane.cells) for plane in PLANES}) == 18
    for plane in PLANES:
        assert {frozenset(map(plane.cells.index, line)) for line in lines_of(plane)} == flat


def test_the_11_shapes_are_exactly_the_three_pieces_that_win_a_plane():
    lines = lines_of(PLANES[0])
    threes = [at for at in combinations(range(16), 3) if not any(set(at) < n for n in lines)]
    winning = {at for at in threes if wins_by_threats(set(at), set(), lines, 7)}
    placements = [places for shape in SHAPES for places in shape.placements()]
    assert (len(SHAPES), sum(len(shape.looks()) for shape in SHAPES)) == (11, 34)
    assert (len(placements), set(placements)) == (256, winning)
    for places in placements:
        assert len(best_chain(Board.of(sum(1 << cell for cell in places), 0)).cells) == 11


def test_sight_is_just_chains_of_three_and_chains_in_a_plane():
    seen_in_planes = 0
    for position in game_positions(range(4)):
        pieces, board = position.pieces(), Board.of(*position.bitboards)
        own = {cell for cell in pieces if pieces[cell] == position.turn}
        rival = pieces.keys() - own
        expected = {None} if wins_by_threats(own, rival, plain.LINES, 3) else set()
        if not board.threes:
            expected |= {at for at in PLANES if wins_by_threats(own, rival, lines_of(at), 7)}
        assert {chain.plane for chain in chains(board)} == expected
        seen_in_planes += bool(expected - {None})
    assert seen_in_planes > 3


def test_every_win_that_is_taught_is_forced_to_the_end():
    lengths = set()
    for position in game_positions(range(8)):
        side, line = position.turn, taught_win(Board.of(*position.bitboards))
        for cell in line:
            if position.turn != side:
                assert cell in dict(plain.threes(position, side))
                assert not plain.threes(position, position.turn)
            position = position.play(Move(cell))
        assert not line or position.outcome.winner == side
        lengths.add(len(line))
    assert lengths >= {1, 3, 5, 7, 9, 11}


def test_there_are_few_openings_and_each_is_known_in_every_turn():
    openings = repertoire().openings
    assert len({canonical(*each.position.bitboards)[0] for each in openings}) == len(openings) <= 30
    for opening in openings:
        turned = opening.turned(Random(str(opening)).choice(symmetries()))
        assert turned.cells[-1] in QUBIC.strategy("pupil").cells(turned.position)


@pytest.mark.parametrize("opening", repertoire().openings, ids=str)
def test_each_opening_is_a_proved_win(opening):
    assert is_proved(opening)


def test_the_pupil_begins_on_a_rich_cell():
    cells = QUBIC.strategy("pupil").cells(QubicPosition())
    assert [sum(cell in line for line in plain.LINES) for cell in cells] == [7] * 16


def test_the_pupil_beats_the_expert_as_x():
    records = play_match(QUBIC, ("pupil", "expert"), 60, Random(1))
    assert [record.result for record in records][::2].count("X") >= 25
