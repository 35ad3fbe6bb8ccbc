"""Any position becomes a puzzle that can really be solved, or is refused for a true cause."""

from collections import Counter
from random import Random

import pytest

from core.engine import Budget, load_puzzles
from core.engine.analysis.puzzles import pose, solution
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.rules.puzzle import Posed, Refusal
from tests.support import TESTS


def seeded_positions(game, count, longest):
    rng = Random(27)
    for _ in range(count):
        position = game.start
        for _ in range(rng.randrange(longest)):
            onward = [position.play(move) for move in position.moves()]
            position = rng.choice([each for each in onward if not each.outcome] or [position])
        yield position


def listed(name):
    rows = (TESTS / "data" / name).read_text(encoding="utf-8").splitlines()
    return [QUBIC.parse_position(row.split("\t")[0]) for row in rows if row[0] != "#"]


def assert_plays_out(game, posed):
    """Judge as a window does, with an engine that knows nothing of the check."""
    game, (puzzle, move) = game.with_memory(), posed
    position, right = puzzle.position, 0
    while True:
        attempt = game.analyst.judge(puzzle, position, move, Budget(2))
        assert attempt.right, (str(puzzle.position), str(position))
        position, right = position.play(move), right + 1
        if not position.outcome and right == game.theme_of(puzzle).moves:
            return
        position = position if position.outcome else position.play(attempt.line[0])
        if position.outcome:
            assert position.outcome.winner == puzzle.position.turn
            return
        move = solution(game, puzzle, position, 1, Budget(30)).line[0]


@pytest.mark.parametrize(("game", "longest"), [(QUBIC, 14), (QUBIC, 64), (FOXGEESE, 30)])
def test_a_seeded_position_is_playable_or_truly_refused(game, longest):
    kinds, solver = Counter(), game.with_memory()
    for position in seeded_positions(game, 60, longest):
        result = pose(solver, position, Budget(30))
        kinds[result.puzzle.theme if isinstance(result, Posed) else result] += 1
        if isinstance(result, Posed):
            assert_plays_out(game, result)
        elif result is Refusal.LOST:
            assert solver.analyst.solve(position, Budget(30)).winner == game.opponent(position.turn)
    assert kinds[Refusal.LOST]
    assert sum(isinstance(kind, str) for kind in kinds) >= 2


def test_a_win_that_starts_with_quiet_moves_is_played_to_its_end():
    results = [
        pose(QUBIC, position, Budget(30)) for position in listed("qubic-quiet-wins.tsv")[:20]
    ]
    assert Refusal.LOST not in results
    posed = [result for result in results if isinstance(result, Posed)]
    assert {bool(puzzle.plies) for puzzle, _ in posed if puzzle.theme == "quiet"} == {False, True}
    for each in posed:
        assert_plays_out(QUBIC, each)


def test_a_shipped_chain_or_way_through_is_posed_as_it_was_made(game):
    solver = game.with_memory()
    for puzzle in load_puzzles(game):
        if puzzle.theme in ("forcing", "break-through", "hold-the-line"):
            result = pose(solver, puzzle.position, Budget(30))
            if result is Refusal.TOO_EASY:  # A few chains can wait for a move.
                start = puzzle.position
                assert all(
                    solver.analyst.judge(puzzle, start, m, Budget(2)).right for m in start.moves()
                )
            else:
                assert result.puzzle == puzzle


@pytest.mark.parametrize(
    ("game", "position", "refusal"),
    [
        (QUBIC, "XXXXOOO" + "." * 57, Refusal.FINISHED),
        (QUBIC, "XXX.X..OX.O..O.O" + "." * 48, Refusal.LOST),
        (QUBIC, "XXX.X..OX.O..O.O" + "." * 46 + "O.", Refusal.TOO_EASY),
        (QUBIC, "." * 64, Refusal.UNPROVED),
    ],
)
def test_a_position_with_nothing_to_find_is_refused(game, position, refusal):
    assert pose(game, game.parse_position(position), Budget(30)) is refusal


def test_a_fox_that_cannot_go_wrong_is_refused():
    def wins_anyhow(position):
        after = (position.play(move) for move in position.moves())
        return all(FOXGEESE.analyst.solve(p, Budget()).winner == position.turn for p in after)

    position = next(filter(wins_anyhow, seeded_positions(FOXGEESE, 60, 30)))
    assert pose(FOXGEESE, position, Budget(30)) is Refusal.TOO_EASY


def test_a_search_that_outlasts_its_time_proves_nothing():
    for position in listed("qubic-heavy.tsv"):
        assert pose(QUBIC, position, Budget(0)) is Refusal.UNPROVED
