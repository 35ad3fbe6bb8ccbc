from random import Random

import pytest

from core.engine import (
    Assessment,
    Budget,
    Grade,
    Move,
    Record,
    Review,
    Verdict,
    parse_game,
    play_game,
    review_game,
)
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.table import solve
from core.engine.qubic import QUBIC
from tests.support import random_game
from tests.support.qubic import forcing_win

OTHER = Move(9)


def known(winner=None, plies=None, forcing=False, escape=None):
    return Assessment(Verdict(winner, plies, (OTHER,) if winner else ()), forcing, escape)


@pytest.mark.parametrize(
    ("before", "after", "grade", "better"),
    [
        (known("X", 5), known("X", 4), "best", None),
        (known("X", 5), known("X", 6), "slower win", OTHER),
        (known("X", 5), known("X"), "slower win", OTHER),
        (known("X", 5), known(), "missed win", OTHER),
        (known("X"), known("draw"), "missed win", OTHER),
        (known("X"), known(), "unknown", OTHER),
        (known("X"), known("O"), "blunder", OTHER),
        (known(escape=OTHER), known("O", 3, True), "blunder", OTHER),
        (known("O", 4), known("O", 3, True), "best", None),
        (known("O", 8), known("O", 3, True), "faster loss", OTHER),
        (known("draw"), known("O"), "mistake", OTHER),
        (known(), known("O"), "unknown", None),
        (known(), known("X"), "best", None),
    ],
)
def test_grades(before, after, grade, better):
    (graded,) = Review.of(Record.new(QUBIC).play(Move(0)), [before, after]).proved
    assert (graded.ply, graded.grade, graded.better) == (1, grade, better)


@pytest.mark.parametrize("seed", range(6))
def test_fox_and_geese_blunders_are_exactly_the_moves_that_change_the_winner(seed):
    record = random_game(FOXGEESE, Random(seed))
    review = review_game(record)
    winners = [solve(position).winner for position in record.positions]
    flips = [ply for ply in range(1, len(winners)) if winners[ply] != winners[ply - 1]]
    assert [move.ply for move in review.moves if move.grade is Grade.BLUNDER] == flips
    assert (review.turning_point and review.turning_point.ply) == (flips[-1] if flips else None)


@pytest.mark.parametrize("seed", range(3))
def test_qubic_blunders_agree_with_the_forcing_search(seed):
    record = play_game(Record.new(QUBIC, {"X": "novice", "O": "novice"}), Random(seed))
    review = Review.of(
        record, [QUBIC.analyst.assess(p, Budget(steps=2000)) for p in record.positions]
    )
    for graded, position in zip(review.proved, record.positions, strict=False):
        safe = [move for move in position.moves() if not forcing_win(position.play(move)).winner]
        winner = review.verdicts[graded.ply - 1].winner
        if safe and graded.move not in safe:
            was_lost = winner == QUBIC.opponent(position.turn)
            assert graded.grade is (Grade.FASTER_LOSS if was_lost else Grade.BLUNDER)
            assert graded.better in safe
        elif graded.grade is Grade.BLUNDER:
            assert winner == position.turn


def estimated(x, guess=OTHER):
    return Assessment(Verdict(), estimate={"X": x, "O": 1 - x, "draw": 0}, guess=guess)


@pytest.mark.parametrize(
    ("before", "after", "grade", "better"),
    [
        (estimated(0.6), estimated(0.5), "best", None),
        (estimated(0.6), estimated(0.3), "mistake", OTHER),
        (estimated(0.6, Move(0)), estimated(0.3), "mistake", None),
        (estimated(0.6), known("O"), "blunder", OTHER),
        (known("X"), estimated(0.9), "best", None),
        (known("X"), estimated(0.4), "blunder", OTHER),
        (known("O"), estimated(0.9), "best", None),
    ],
)
def test_estimated_grades(before, after, grade, better):
    review = Review.of(Record.new(QUBIC).play(Move(0)), [before, after])
    assert (review.proved[0].grade, review.moves[0][2:]) == ("unknown", (grade, better))


def test_an_estimated_turning_point_comes_before_a_fault_in_a_hopeless_position():
    record = parse_game("111 222 333 444").record
    hopeless = estimated(0.95)._replace(escape=OTHER)
    end = known("X", 3, True)
    review = Review.of(record, [estimated(0.5), estimated(0.5), estimated(0.9), hopeless, end])
    assert (review.proved_turning_point.ply, review.turning_point.ply) == (4, 2)
    even = estimated(0.5)._replace(escape=OTHER)
    review = Review.of(record, [estimated(0.5), estimated(0.2), estimated(0.5), even, end])
    assert review.turning_point.ply == 4
