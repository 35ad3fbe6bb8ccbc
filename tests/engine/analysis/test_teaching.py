"""Whatever the coach names or marks must be on the board, by the plain rules and solvers."""

import re
from collections import Counter
from functools import cache
from random import Random

from core.engine import (
    Budget,
    Grade,
    Record,
    Review,
    ThreatKind,
    load_puzzles,
    parse_game,
    play_game,
)
from core.engine.analysis.puzzles import puzzles_from, solution
from core.engine.analysis.reasons import explain
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.record.mentions import mentions
from tests.support import after, plain
from tests.support.qubic import forcing_win

GAMES = 16
_LINE = r"(row|column|diagonal|upright|slanting|corner-to-corner)(?: line)? (\d{3}(?: \d{3}){3})"
_CHANGES = {
    "row": ["c"],
    "column": ["r"],
    "diagonal": ["rc"],
    "upright": ["p"],
    "slanting": ["pr", "pc"],
    "corner-to-corner": ["prc"],
}


def report_of(record):
    assessments = [record.game.analyst.assess(at, Budget(steps=1500)) for at in record.positions]
    return Review.of(record, assessments)


@cache
def seeded_report(game, seed):
    rng = Random(seed)
    seats = {side: rng.choice(game.levels[:7]).name for side in game.sides}
    return report_of(play_game(Record.new(game, seats), rng))


def cell(name):
    return QUBIC.parse_move(name).target


def lines_in(text):
    """Read the lines that a text names, and check that each has the shape that it is called."""
    lines = []
    for shape, names in re.findall(_LINE, text):
        first, second, *_ = names.split()
        changes = "".join(axis for axis, a, b in zip("prc", first, second, strict=True) if a != b)
        assert changes in _CHANGES[shape], text
        lines.append(frozenset(map(cell, names.split())))
    assert set(lines) <= plain.LINES
    return lines


def check_qubic_sentence(text, before, now):
    """Return the kind of claim that a sentence makes, having checked it."""
    lines, claims = lines_in(text), {}
    for position, side, pattern, kind, find in (
        (now, now.turn, r"left .*open at (\d{3})", "open", plain.threes),
        (now, now.turn, r"let . fork at (\d{3})", "let fork", plain.forks),
        (before, before.turn, r"could have won at (\d{3})", "could win", plain.threes),
        (before, before.turn, r"had a fork at (\d{3})", "had fork", plain.forks),
        (before, now.turn, r"must block the .* at (\d{3})", "block", plain.threes),
        (now, before.turn, r"has three .* block at (\d{3})", "threat", plain.threes),
    ):
        if found := re.search(pattern, text):
            assert {(cell(found[1]), line) for line in lines} <= set(find(position, side)), text
            claims[kind] = len(lines)
    for position, pattern in (now, r"now has .*, and wins in"), (before, r"had .*, to win in"):
        if found := re.search(pattern + r" (\d+).* from (\d{3})", text):
            shortest = forcing_win(position, shortest=True)
            assert shortest.winner == position.turn
            assert shortest.plies <= 2 * int(found[1]) - 1
            assert (cell(found[2]), *lines) in plain.open_lines(position, position.turn, 2)
            claims["chain"] = 1
    if found := re.search(r"threatens both (\d{3}) and (\d{3})", text):
        assert set(map(cell, found.groups())) <= dict(plain.threes(now, before.turn)).keys()
        claims["fork"] = 1
    if found := re.search(r"(\d{3}) would have stopped that", text):
        assert not forcing_win(before.play(QUBIC.parse_move(found[1]))).winner
        claims["prevented"] = 1
    return [kind for kind, count in claims.items() if count]


def test_qubics_sentences_are_true_and_every_fault_has_one():
    seen = Counter()
    for report in (seeded_report(QUBIC, seed) for seed in range(GAMES)):
        positions = report.record.positions
        for ply, move, grade, _ in report.moves:
            (text, marks, _), before, now = explain(report, ply), *positions[ply - 1 : ply + 1]
            for sentence in text.splitlines():
                seen.update(check_qubic_sentence(sentence, before, now))
            if grade.is_fault:
                assert text
                assert {frozenset(mark.line) for mark in marks} == set(lines_in(text))
            to_block = dict(plain.threes(before, now.turn))
            if to_block and move.target not in to_block and not now.outcome:
                assert grade is Grade.BLUNDER
                assert any(m.kind is ThreatKind.WIN and m.cell in to_block for m in marks)
    kinds = "open", "let fork", "could win", "had fork", "block", "threat", "chain", "fork"
    assert set(seen) == {*kinds, "prevented"}


def check_gaps(text, position):
    geese = {FOXGEESE.cell_names[at] for at, side in position.pieces().items() if side == "geese"}
    assert set(re.findall(r"goose on (\w\d)", text)) <= geese
    for gap in re.findall(r"gap at (\w\d)", text):
        assert gap not in geese, text
        assert gap[1] != "1", text


def test_a_way_through_is_told_with_empty_gaps_and_takes_one_at_most():
    told = 0
    for report in (seeded_report(FOXGEESE, seed) for seed in range(GAMES)):
        for start in report.record.positions[:-1]:
            winner, _, line = FOXGEESE.analyst.solve(start, Budget())
            position = start
            titles = []
            for index, move in enumerate(line if winner == "fox" else ()):
                title, reason = FOXGEESE.explainer.tell(position, line[index:], winner)
                position = position.play(move)
                check_gaps(reason.text, position)
                titles.append(title)
            assert titles.count("Through") <= 1
            told += "Through" in titles
    assert told > 20


def test_the_sentences_of_fox_and_geese_are_true():
    seen = Counter()
    for report in (seeded_report(FOXGEESE, seed) for seed in range(GAMES)):
        positions = report.record.positions
        for ply in (graded.ply for graded in report.moves if graded.grade.is_fault):
            (text, marks, _), before, now = explain(report, ply), *positions[ply - 1 : ply + 1]
            for position, pattern, winner in (
                (before, r"(\S+) would have kept the fox in", "geese"),
                (before, r"had a way through with (\S+),", "fox"),
                (now, r"The fox can start with (\S+),", "fox"),
                (now, r"now keep the fox in with (\S+)\.", "geese"),
            ):
                if found := re.search(pattern, text):
                    line = [FOXGEESE.parse_move(found[1])]
                    assert plain.winner_of(after(position, line)) == winner, text
                    seen[pattern] += 1
            gaps = re.findall(r"(?:gap at|through at|goose on) (\w\d)", text)
            assert gaps == [FOXGEESE.cell_names[mark.cell] for mark in marks]
            check_gaps(text, now)
            for mark in marks:
                assert mark.line[0] in (before.fox, now.fox)
                steps = {abs(a - b) for a, b in zip(mark.line, mark.line[1:], strict=False)}
                assert steps <= {7, 9}
    assert len(seen) == 4


def test_a_game_that_went_from_won_to_lost_has_a_turning_point(game):
    turned = 0
    for report in (seeded_report(game, seed) for seed in range(GAMES)):
        winners = [verdict.winner for verdict in report.verdicts]
        if winners[-1] in game.sides and game.opponent(winners[-1]) in winners:
            turn, turned = report.turning_point, turned + 1
            assert turn.grade.is_fault
            assert report.record.positions[turn.ply - 1].turn != winners[-1]
    assert turned > 3


def test_in_a_lost_position_only_ignoring_three_is_a_blunder():
    moves = "111 414 112 114 122 144 123 444 124 121 222 332 333 441 233 223"
    record = parse_game(moves).record
    report = Review.of(
        record, [QUBIC.analyst.assess(at, Budget(steps=20_000)) for at in record.positions]
    )
    assert (report.was_lost(11), report.moves[10].grade.is_fault) == (True, False)
    assert (report.was_lost(15), report.moves[14].grade) == (True, Grade.BLUNDER)
    assert "open at 223" in explain(report, 15).text
    assert report.turning_point.ply == 13  # O had just let X have a win.


def test_a_hints_idea_names_no_cell_and_its_region_holds_the_move(game):
    for position in seeded_report(game, 0).record.positions[:-1]:
        hint = game.analyst.hint(position, Budget(steps=500))
        assert mentions(game, str(hint.nudge)) == []
        assert hint.move.target in game.explainer.region(position, hint.move).cells


def test_solutions_can_be_played_and_end_in_a_win(game):
    themes = {theme.name: theme for theme in game.puzzle_themes}
    for puzzle in load_puzzles(game)[::12]:
        moves = themes[puzzle.theme].moves
        line = solution(game, puzzle, puzzle.position, moves, Budget(30)).line
        end = after(puzzle.position, line)
        if moves and not end.outcome:
            assert len(line) == 2 * moves - 1
        else:
            assert end.outcome.winner == puzzle.position.turn


def test_puzzles_are_made_of_the_sides_own_faults(game):
    made = 0
    for record in (seeded_report(game, seed).record for seed in range(3)):
        loser = game.opponent(record.result)
        for puzzle, move in puzzles_from(game, record, loser, Budget(60)):
            made += 1
            assert record.moves[record.positions.index(puzzle.position)] == move
            assert puzzle.position.turn == loser
            assert not game.analyst.judge(puzzle, puzzle.position, move, Budget(1)).right
    assert made
