from random import Random

import pytest

from core.engine import Budget, Record, bits, parse_game, play_game, play_match
from core.engine.qubic import QUBIC
from core.engine.qubic.board import Board
from core.engine.qubic.search.chains import ChainSearch
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.quick_games import QuickGames
from tests.support import random_game, rows
from tests.support.qubic import forcing_win, solve

TRIES = 200


def choice(level, moves, seed=0):
    position = QUBIC.start
    for name in moves.split():
        position = position.play(QUBIC.parse_move(name))
    return QUBIC.name_move(QUBIC.strategy(level).choose(position, Random(seed)))


@pytest.mark.parametrize("level", [level.name for level in QUBIC.levels])
def test_a_win_comes_before_a_block(level):
    assert choice(level, "111 211 112 212 113") == "114"
    assert choice(level, "111 211 112 212 113 213") == "114"


def test_novice_misses_the_fork_that_intermediate_makes_and_stops():
    fork = "111 343 112 431 214 132 314"
    assert {choice("novice", fork, seed) for seed in range(10)} - {"114", "113", "414"}
    assert {choice("intermediate", fork, seed) for seed in range(10)} <= {"114", "113", "414"}
    assert {choice("intermediate", fork + " 422", seed) for seed in range(10)} == {"114"}


def test_expert_plays_a_shortest_win_and_allows_none():
    for text, moves, *_ in rows("qubic-forcing.tsv")[:150]:
        position = QUBIC.parse_position(text)
        played = position.play(QUBIC.strategy("expert").choose(position, Random(0)))
        if int(moves) > 1:
            left = max(len(forcing_win(played.play(m), shortest=True).line) for m in played.moves())
            assert left == 2 * int(moves) - 3
        elif forcing_win(played).winner:
            assert all(forcing_win(position.play(move)).winner for move in position.moves())


@pytest.mark.parametrize("levels", [("intermediate", "novice"), ("expert", "intermediate")])
def test_each_level_beats_the_one_below(levels):
    games = list(play_match(QUBIC, levels, 200, Random(1)))
    assert sum(record.seats.get(record.result) == levels[0] for record in games) >= 130


def test_master_going_first_always_wins_and_varies():
    games = [
        play_game(Record.new(QUBIC, {"X": "master", "O": rival}), Random(seed), seconds=1e-9)
        for rival in ("novice", "intermediate")
        for seed in range(10)
    ] + [play_game(Record.new(QUBIC, {"X": "master", "O": "expert"}), Random(s)) for s in range(30)]
    assert {record.result for record in games} == {"X"}
    assert len({record.moves[0] for record in games}) > 8


def test_a_lost_master_delays_the_forced_win_longest():
    lost = 0
    for seed in range(25):
        position = random_game(QUBIC, Random(seed), 13).position
        if position.outcome or forcing_win(position).winner:
            continue
        lengths = {
            m: len(forcing_win(position.play(m), shortest=True).line) for m in position.moves()
        }
        if all(lengths.values()):
            lost += 1
            assert lengths[QUBIC.strategy("master").choose(position, Random(0))] == max(
                lengths.values()
            )
    assert lost


def share_choosing(level, moves, wanted):
    position, wanted = parse_game(moves).record.position, set(map(QUBIC.parse_move, wanted.split()))
    strategy = QUBIC.strategy(level)
    chosen = (strategy.choose(position, Random(seed)) for seed in range(TRIES))
    return sum(move in wanted for move in chosen) / TRIES


@pytest.mark.parametrize("level", ["starter", "newcomer", "beginner"])
def test_a_weak_level_never_misses_a_row_but_overlooks_harder_lines(level):
    row = share_choosing(level, "121 343 122 431 123", "124")
    diagonal = share_choosing(level, "211 343 222 431 244", "233")
    slant = share_choosing(level, "121 343 222 431 424", "323")
    assert 1 == row > diagonal > slant


def test_a_level_sees_only_so_far_down_a_chain():
    fork = "111 343 112 431 214 132 314 422", "114"
    assert 0.3 < share_choosing("steady", *fork) < 0.95
    assert share_choosing("steady", *fork) > share_choosing("learner", *fork)


def test_quick_games_overrule_merit_and_end_with_any_budget():
    quiet = (QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv"))
    position = next(each for each in quiet if forcing_win(each.play(each.moves()[0])).winner)
    board = Board.of(*position.bitboards)
    safe = ForcingSearch().defences(board, Budget())
    losing = next(cell for cell in bits(board.empty) if cell not in safe)
    winning = solve(position, Budget()).line[0].target
    games, merits = QuickGames(shipped_guide(), ChainSearch(), Random(0)), {losing: 9, winning: 1}
    assert games.ranked(board, merits, Budget(steps=-1)) == [losing, winning]
    assert games.ranked(board, merits, Budget(steps=200_000)) == [winning, losing]


def test_a_seed_repeats_masters_defence():
    def game():
        position, rng, moves = QUBIC.start, Random(3), []
        levels = {"X": QUBIC.strategy("expert"), "O": QUBIC.strategy("master")}
        while not position.outcome:
            budget = Budget(steps=100_000 if position.turn == "O" else 10**9)
            moves.append(levels[position.turn].choose(position, rng, budget))
            position = position.play(moves[-1])
        return moves

    assert game() == game()
