import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from core.engine import Budget, Record, ThreatKind, load_puzzles, play_game
from core.engine.qubic import QUBIC, QubicPosition
from core.engine.qubic import puzzles as maker
from core.engine.qubic.book.verify import wins_by_force
from core.engine.qubic.search.arrays import canonical
from tests.support import after, plain
from tests.support.qubic import forcing_win, solve

PUZZLES = load_puzzles(QUBIC)


def positions(seed):
    return play_game(
        Record.new(QUBIC, {"X": "novice", "O": "intermediate"}), Random(seed)
    ).positions[:-1]


FORCING = "forcing", "shape"


def safe_moves(position):
    return [move for move in position.moves() if not forcing_win(position.play(move)).winner]


@pytest.mark.parametrize("seed", range(3))
def test_hints_say_only_what_is_true(seed):
    for position in positions(seed):
        move, reason, proved, *_ = QUBIC.analyst.hint(position, Budget(0.05))
        reason, played, win = str(reason), position.play(move), forcing_win(position, shortest=True)
        assert proved == ("guess" not in reason)
        assert ("It wins" in reason) == bool(played.outcome)
        if found := re.search(r"wins within (\d+)", reason):
            assert win.plies <= 2 * int(found[1]) - 1
        if "two threats" in reason:
            assert win.plies == 3
        if "only move" in reason:
            assert safe_moves(position) == [move]
        if re.search("(keeps a|to a) sure win|sure to win|No one reply", reason):
            assert solve(played, Budget(30)).winner == position.turn
        assert move in safe_moves(position) or not safe_moves(position)


@pytest.mark.parametrize("seed", range(2))
def test_verdicts_agree_with_the_solver(seed):
    for position in positions(seed)[4::3]:
        found = islice(QUBIC.analyst.evaluate_moves(position, Budget(steps=60_000)), 30)
        first, *deeper = ({m: e.verdict for m, e in each.moves.items()} for each in found)
        assert list(first) == position.moves()
        for move, verdict in (deeper[-1] if deeper else first).items():
            punishment = forcing_win(position.play(move), shortest=True)
            if punishment.winner:
                assert first[move][:2] == (punishment.winner, punishment.plies + 1)
            elif verdict.winner:
                assert solve(position.play(move), Budget(30)).winner == verdict.winner


def test_threats_are_the_open_threes_and_the_forks():
    kinds = Counter()
    for position in (position for seed in range(4) for position in positions(seed)):
        pieces, expected = position.pieces(), set()
        for side in "XO":
            for cell in set(range(64)) - set(pieces):
                held = [
                    [pieces[at] for at in line & set(pieces)]
                    for line in plain.LINES
                    if cell in line
                ]
                if [side] * 3 in held:
                    expected.add((ThreatKind.WIN, side, cell))
                if held.count([side] * 2) > 1:
                    expected.add((ThreatKind.FORK, side, cell))
        assert {threat[:3] for threat in QUBIC.analyst.threats(position)} == expected
        kinds.update(kind for kind, *_ in expected)
    assert len(kinds) == 2


def test_the_puzzles_are_many_and_distinct():
    assert len({canonical(*p.position.bitboards)[0] for p in PUZZLES}) == len(PUZZLES) >= 300
    assert {(p.plies + 1) // 2 for p in PUZZLES if p.theme == "forcing"} >= set(range(2, 12))


def test_a_seed_repeats_the_making_of_puzzles():
    made, again = (list(islice(maker.generate(Random(1)), 12)) for _ in range(2))
    assert made == again
    for position, plies, theme in made:
        assert forcing_win(position, shortest=True).plies == (plies if theme in FORCING else None)


@pytest.mark.parametrize("theme", [theme.name for theme in QUBIC.puzzle_themes])
def test_every_puzzle_is_proved_again(theme):
    puzzles = [puzzle for puzzle in PUZZLES if puzzle.theme == theme]
    assert len(puzzles) >= 40
    for puzzle in puzzles:
        position, win = puzzle.position, forcing_win(puzzle.position, shortest=True)
        if theme in FORCING:
            assert win.plies == puzzle.plies
            assert wins_by_force(*position.bitboards, [move.target for move in win.line])
            answer = win.line[0]
        elif theme == "defence":
            (answer,) = safe_moves(position)
        else:
            answer = next(m for m in safe_moves(position) if not safe_moves(position.play(m)))
        assert bool(win.winner) == (theme in FORCING)
        assert QUBIC.analyst.judge(puzzle, position, answer, Budget(5)).right


def test_a_wrong_defence_is_refuted_to_the_end():
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.theme == "defence")
    position: QubicPosition = puzzle.position
    for move in set(position.moves()) - set(safe_moves(position)):
        right, _, line = QUBIC.analyst.judge(puzzle, position, move, Budget(5))
        assert not right
        assert after(position.play(move), line).outcome.winner == QUBIC.opponent(position.turn)


def test_judging_a_quiet_move_keeps_to_its_budget():
    where = "............O........OX...X........OX.X..X......O..O........O..X"
    (puzzle,) = (each for each in PUZZLES if str(each.position) == where)
    attempt = QUBIC.analyst.judge(
        puzzle, puzzle.position, QUBIC.parse_move("144"), Budget(steps=20_000)
    )
    assert attempt.line
