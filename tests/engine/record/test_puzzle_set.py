"""The file of a teacher's set."""

from random import Random

import pytest

from core.engine import GameError, load_puzzles
from core.engine.qubic import QUBIC
from core.engine.record.puzzle_set import Entry, PuzzleSet, clean_line, format_set, parse_set
from tests.support import TESTS

NOTES = ["Zoë’s favourite: look “twice”.", "Where is the danger?", ""]


def sample(game):
    return (TESTS / "samples" / "puzzle-set-1" / f"set.{game.key}").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_sample_reads_the_same_however_it_is_saved(game, encoding, line_end):
    read = parse_set(sample(game).replace("\n", line_end).encode(encoding), QUBIC)
    assert (read.game, read.name, list(read.lines.values())) == (game, "Week 1", NOTES)
    assert read.lines == parse_set(sample(game), QUBIC).lines


def test_any_name_and_line_come_back_as_they_were(game):
    parts = [*"\"\\[]{}“”«»'<>&%;#*|狐é", "111", "b1-c2", " ", "Fox to move", '[Game "Qubic"]']
    rng, puzzles = Random(1), load_puzzles(game)[:4]
    puzzles[0] = puzzles[0]._replace(position=game.start)
    for _ in range(200):
        name, *lines = (clean_line("".join(rng.choices(parts, k=4))) or "a" for _ in range(5))
        read = parse_set(format_set(game, PuzzleSet(name, tuple(map(Entry, puzzles, lines)))), game)
        assert (read.name, list(read.lines.values())) == (name, lines)
        assert list(read.lines) == [puzzle.position for puzzle in puzzles]


def test_a_typed_set_needs_one_name_and_takes_a_comment_for_its_note(game):
    first, second = (puzzle.position for puzzle in load_puzzles(game)[:2])
    text = f'[puzzleset "Mine"]\n[Position "{first}"]\n{{Look}}\n\n[Position "{second}"]\n'
    read = parse_set(text + f'\n[Position "{first}"]', QUBIC)
    assert (read.game, read.lines) == (game, {first: "Look", second: ""})


@pytest.mark.parametrize("text", ["", "1. 111 {PuzzleSet}", '[PuzzleSet "Played on"]\n1. 111 222'])
def test_a_game_is_not_a_set(text):
    assert parse_set(text, QUBIC) is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: (text + "\n") * 34, "at most 100 puzzles"),
        (lambda text: text + " " * 1_000_000, "over 1 MB"),
        (lambda text: text.replace("Week 1", "w" * 61), "at most 60 characters"),
        (lambda text: text.replace("Week 1", " "), "needs a name"),
        (lambda text: text.replace("danger", "d" * 200), "Line 7.*at most 200 characters"),
        (lambda text: text.replace("Week 1", "Week 2", 1), "Line 7.*Another set"),
        (lambda text: text.replace('Format "1"', 'Format "9"'), "newer version"),
        (lambda text: text[: text.rindex("[Position")], "no position"),
        (lambda text: text[:-20], "Line 16"),
        (lambda text: text + "\n1. 444", "has moves"),
    ],
)
def test_a_bad_set_is_refused_with_the_cause(change, cause):
    with pytest.raises(GameError, match=cause):
        parse_set(change(sample(QUBIC)), QUBIC)


def test_a_large_file_of_games_is_no_set_for_naming_one_in_a_comment(game):
    text = f'[Game "{game.name}"] {{From my PuzzleSet. {"x " * 600_000}}}'
    assert parse_set(text.encode(), game) is None
