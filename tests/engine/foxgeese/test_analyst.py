from random import Random

import pytest

from core.engine import (
    Budget,
    Record,
    ThreatKind,
    generate_puzzles,
    load_puzzles,
    parse_game,
    play_game,
)
from core.engine.analysis.reasons import explain
from core.engine.analysis.review import review_game
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.formations import method_move, stand_of
from core.engine.foxgeese.method import method_positions
from core.engine.foxgeese.table import best_moves, winner, winning_moves
from core.engine.record.grades import Grade
from tests.support import after, random_game

parse = FOXGEESE.parse_position


def test_hints_say_only_what_is_true():
    for seed in range(8):
        for position in random_game(FOXGEESE, Random(seed)).positions[:-1]:
            move, reason, proved, *_ = FOXGEESE.analyst.hint(position, Budget())
            winning = [m for m in position.moves() if winner(position.play(m)) == position.turn]
            assert move in (winning or best_moves(position)) if proved else "guess" in str(reason)
            assert "fastest" not in str(reason) or move in best_moves(position)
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
    assert set(generate_puzzles(FOXGEESE)) == set(puzzles)
    assert len({puzzle.position for puzzle in puzzles}) >= 100
    for puzzle in puzzles:
        position = puzzle.position
        attempts = {
            m: FOXGEESE.analyst.judge(puzzle, position, m, Budget()) for m in position.moves()
        }
        accepted = [move for move in attempts if attempts[move].right]
        assert accepted == winning_moves(position)
        assert (
            method_move(position) in accepted if puzzle.theme == "formation" else not accepted[1:]
        )
        for move, (right, _, line) in attempts.items():
            assert right or after(position.play(move), line).outcome.winner != position.turn


def test_on_the_map_a_hint_gives_the_methods_step_and_draws_the_formation():
    analyst = FOXGEESE.analyst
    for position in list(method_positions())[::5]:
        hint = analyst.hint(position, Budget())
        if "at once" not in str(hint.reason):
            assert hint.move == method_move(position)
            assert set(hint.idea.cells) == position.pieces().keys() - {position.fox}
            assert str(stand_of(position.play(hint.move)).formation.title) in str(hint.reason)


def test_a_review_marks_down_no_step_of_the_method():
    for seed in range(4):
        start = Record.new(FOXGEESE, {"geese": "pupil", "fox": "beginner"})
        review = review_game(play_game(start, Random(seed)))
        for ply, _, grade, _ in review.moves[::2]:
            assert grade is Grade.BEST or review.verdicts[ply - 1].plies == 1


def test_a_fault_is_told_by_the_formation_or_the_trap_that_was_missed():
    review = review_game(parse_game("h1g2 e8d7 f1e2 d7c6 d1c2 c6d5 c2b3 d5e4 b3c4 e4d5").record)
    geese, fox = explain(review, 9), explain(review, 10)
    assert "b1-c2 would have kept the fox in. After the Gate comes the Hook." in geese.text
    assert (str(geese.idea.title), geese.idea.lesson) == ("The Hook", "march")
    assert FOXGEESE.name_move(review.moves[8].better) == "b1-c2"
    assert (str(fox.idea.title), fox.idea.lesson) == ("The Way Round", "way-round")
