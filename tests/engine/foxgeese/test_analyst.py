from random import Random

import pytest

from core.engine import Budget, ThreatKind, generate_puzzles, load_puzzles
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.table import best_moves, winner
from tests.support import after, random_game

parse = FOXGEESE.parse_position


def test_hints_say_only_what_is_true():
    for seed in range(8):
        for position in random_game(FOXGEESE, Random(seed)).positions[:-1]:
            move, reason, proved, _ = FOXGEESE.analyst.hint(position, Budget())
            winning = [m for m in position.moves() if winner(position.play(m)) == position.turn]
            assert move in best_moves(position) if proved else "guess" in str(reason)
            assert "only" not in str(reason) or winning == [move]


@pytest.mark.parametrize(
    ("text", "gaps"),
    [("d5 a2,c2,e2,g2", set()), ("d5 a2,c2,e2,h3", {"g2"}), ("d5 c2,e2,g2,h3", {"a2"})],
)
def test_gaps(text, gaps):
    threats = FOXGEESE.analyst.threats(parse(f"{text} fox"))
    marked = {(threat.kind, FOXGEESE.cell_names[threat.cell]) for threat in threats}
    assert marked == {(ThreatKind.GAP, gap) for gap in gaps}


def test_every_puzzle_is_made_and_proved_again():
    puzzles = load_puzzles(FOXGEESE)
    assert generate_puzzles(FOXGEESE) == puzzles
    assert len({puzzle.position for puzzle in puzzles}) >= 100
    for puzzle in puzzles:
        position = puzzle.position
        attempts = {
            m: FOXGEESE.analyst.judge(puzzle, position, m, Budget()) for m in position.moves()
        }
        assert [move for move in attempts if attempts[move].right] == best_moves(position)
        for move, (right, _, line) in attempts.items():
            assert right or after(position.play(move), line).outcome.winner != position.turn
