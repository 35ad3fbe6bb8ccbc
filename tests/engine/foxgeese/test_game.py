from collections import Counter
from random import Random

import numpy as np
import pytest

from core.engine import Budget, Record, ThreatKind, bits, generate_puzzles, load_puzzles, play_game
from core.engine.foxgeese import FOXGEESE, SQUARES, FoxGeesePosition, file_and_rank
from core.engine.foxgeese.table import best_moves, solve, table, winner
from tests.support import after, plain, random_game, rows

parse, name = FOXGEESE.parse_position, FOXGEESE.name_move


def placement(rng, squares=SQUARES):
    geese = rng.sample(squares, 4)
    fox = rng.choice([square for square in SQUARES if square not in geese])
    return FoxGeesePosition(fox, sum(1 << goose for goose in geese), rng.random() < 0.5)


@pytest.mark.parametrize("turn", ["geese", "fox"])
@pytest.mark.parametrize(
    ("pieces", "side", "reason"),
    [
        ("b1 a2,c2,e2,g2", "fox", "bottom"),
        ("a8 b7,c8,e8,g8", "geese", "trapped"),
        ("d3 a8,c8,e8,g8", "fox", "no move"),
        ("g8 a8,c8,e8,h7", "fox", "no move"),
    ],
)
def test_the_first_ending_that_holds_counts_whoever_is_to_move(pieces, side, reason, turn):
    outcome = parse(f"{pieces} {turn}").outcome
    assert (outcome.winner, reason in str(outcome.reason)) == (side, True)


def test_move_paths_and_reachable_positions():
    assert str(FOXGEESE.start) == "e8 b1,d1,f1,h1 geese"
    layer, paths, reachable = {FOXGEESE.start: 1}, [], 0
    while layer:
        reachable += len(layer)
        following = Counter()
        for position, ways in layer.items():
            for move in position.moves():
                following[position.after(move)] += ways
        paths.append(following.total())
        layer = following
    assert paths[:10] == [7, 14, 86, 344, 2088, 6264, 38177, 141230, 857856, 2648704]
    assert reachable == 892_509


def test_the_reference_counts_and_the_start():
    flocks, scores = table()
    legal = flocks[:, None] >> np.array(SQUARES, dtype=np.uint64) & 1 == 0
    assert (scores[:, legal].size, (scores[:, legal] > 0).sum()) == (2_013_760, 133_501)
    for fox in SQUARES[-4:]:
        assert solve(FoxGeesePosition(fox))[:2] == ("geese", 43)
        assert len(best_moves(FoxGeesePosition(fox))) == 7
    assert solve(FoxGeesePosition(fox_to_move=True))[:2] == ("geese", 44)


def test_every_reference_value():
    for text, side, plies, best in rows("foxgeese-values.tsv"):
        assert solve(parse(text))[:2] == (side, int(plies))
        assert set(map(name, best_moves(parse(text)))) == set(best.split(",")) - {"-", ""}


def test_the_table_matches_a_plain_search():
    rng = Random(0)
    for position in (placement(rng, SQUARES[16:]) for _ in range(200)):
        geese = map(file_and_rank, bits(position.geese))
        expected = plain.foxgeese_value(file_and_rank(position.fox), geese, position.fox_to_move)
        assert solve(position)[:2] == expected


def test_perfect_geese_never_lose_whatever_the_fox_or_their_own_dice_do():
    layer, endings = {FoxGeesePosition(fox) for fox in SQUARES[-4:]}, set()
    while layer:
        endings |= {position.outcome.winner for position in layer if position.outcome}
        for position in layer:
            if not position.fox_to_move and not position.outcome:
                assert FOXGEESE.level("perfect").choose(position, Random(0)) in best_moves(position)
        layer = {p.after(m) for p in layer for m in (p.moves() if p.fox_to_move else best_moves(p))}
    assert endings == {"geese"}


def test_progressive_geese_follow_their_rule():
    choose = FOXGEESE.level("progressive").choose
    for text, move in [
        ("e8 b1,d1,f1,h1", "b1-a2"),
        ("e8 a2,c2,e2,g2", "a2-b3"),
        ("c2 a2,d1,f1,h1", "f1-e2"),
        ("b7 a8,c6,e8,g8", "c6-d7"),
        ("d7 a8,c6,e8,g8", "c6-b7"),
    ]:
        assert name(choose(parse(f"{text} geese"), Random(0))) == move


@pytest.mark.parametrize(
    ("fox", "games", "least", "most"),
    [("random", 1000, 0.32, 0.38), ("progressive", 30, 0.9, 1), ("perfect", 30, 0.9, 1)],
)
def test_foxes_against_progressive_geese(fox, games, least, most):
    start = Record.new(FOXGEESE, {"geese": "progressive", "fox": fox})
    wins = sum(play_game(start, Random(seed)).result == "fox" for seed in range(games))
    assert least <= wins / games <= most


def test_every_level_handles_any_placement():
    rng = Random(1)
    for position in (placement(rng) for _ in range(200)):
        for level in FOXGEESE.levels * (not position.outcome):
            assert level.choose(position, rng) in position.moves()


def test_hints_say_only_what_is_true():
    for seed in range(8):
        for position in random_game(FOXGEESE, Random(seed)).positions[:-1]:
            move, reason, proved = FOXGEESE.analyst.hint(position, Budget())
            winning = [m for m in position.moves() if winner(position.play(m)) == position.turn]
            assert move in best_moves(position) if proved else "guess" in str(reason)
            assert "only" not in str(reason) or winning == [move]


@pytest.mark.parametrize(
    ("text", "gaps"),
    [("d5 a2,c2,e2,g2", set()), ("d5 a2,c2,e2,h3", {"g2"}), ("d5 c2,e2,g2,h3", {"a2"})],
)
def test_gaps(text, gaps):
    threats = FOXGEESE.analyst.threats(parse(f"{text} fox"))
    cells = {
        kind: {FOXGEESE.cell_names[t.cell] for t in threats if t.kind is kind}
        for kind in ThreatKind
    }
    assert cells[ThreatKind.GAP] == gaps
    assert "d3" in cells[ThreatKind.REACH]
    assert not any(cell.endswith("1") for cell in cells[ThreatKind.REACH])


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
