import json
import os
import signal
import subprocess
import sys

import pytest

from core import __version__
from core.cli import qubic_main, verbs
from core.engine import format_game, parse_game
from tests.support import DRAWN, TESTS, rows
from tests.support.interrupts import ENDED_BY_CTRL_C, interrupt_at

FORK = "XX.....X...X....O.....O....O.........O".ljust(64, ".")


def command(key, *arguments):
    script = (
        f"import sys; from core.cli import {key}_main as main; status = main();"
        "assert 'PySide6' not in sys.modules; sys.exit(status)"
    )
    return [sys.executable, "-c", script, *map(str, arguments)]


def run(key, *arguments, given=b"", status=0):
    given = given.encode() if isinstance(given, str) else given
    done = subprocess.run(
        command(key, *arguments), input=given, capture_output=True, cwd=TESTS.parent
    )
    assert b"Traceback" not in done.stderr
    assert done.returncode == status
    return done.stdout.decode().splitlines(), done.stderr.decode()


def test_help_and_version(game):
    assert run(game.key, "--version")[0] == [f"{game.key}-cli {__version__}"]
    assert any("review" in line for line in run(game.key, "--help")[0])


@pytest.mark.parametrize(
    "arguments", ["", "move", "move --level wizard", "solve --time nan", "match a b --games 0"]
)
def test_bad_arguments(game, arguments):
    assert "error:" in run(game.key, *arguments.split(), status=2)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_is_answered_and_the_rest_goes_on(game, encoding):
    given = f"{game.start}\r\nnonsense\r\n\r\n{game.start}".encode(encoding)
    arguments = "move", "--level", game.levels[0].name, "--seed", 1
    first, error, last = lines = run(game.key, *arguments, given=given, status=1)[0]
    assert error.startswith("error: ")
    assert {game.parse_move(first), game.parse_move(last)} <= set(game.start.moves())
    assert run(game.key, *arguments, given=given, status=1)[0] == lines


def test_each_line_is_answered_before_the_next_is_sent(game):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": TESTS.parent}
    with subprocess.Popen(command(game.key, "solve"), **pipes) as process:
        for _ in range(2):
            print(game.start, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["winner"] == game.sides[0]


@pytest.mark.parametrize("arguments", ["--help", "levels", "puzzles --json"])
def test_a_closed_pipe_is_no_error_to_print(monkeypatch, arguments):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    line = command("qubic", *arguments.split())
    done = subprocess.run(line, stdout=writer, stderr=subprocess.PIPE, cwd=TESTS.parent)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(("module", "status"), [("core.engine", ENDED_BY_CTRL_C), ("numpy", 130)])
def test_ctrl_c_during_start_up_is_quiet(game, module, status):
    python, flag, script, verb = command(game.key, "solve")
    line = [python, flag, interrupt_at(module) + script, verb]
    done = subprocess.run(line, input=str(game.start), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")


def test_ctrl_c_in_a_verb_is_reported_and_the_callers_handler_comes_back(monkeypatch, capsys):
    monkeypatch.setattr(verbs, "levels", lambda *_: signal.raise_signal(signal.SIGINT))
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    status = qubic_main(["levels"])
    assert signal.signal(signal.SIGINT, earlier) is signal.default_int_handler
    assert (status, capsys.readouterr().err) == (130, "\nerror: interrupted\n")


def test_solve():
    empty = "." * 64
    lines = run("qubic", "solve", "--forcing", "shortest", given=f"{FORK}\n{empty}")[0]
    win, none = map(json.loads, lines)
    assert (win["winner"], win["plies"], win["line"][0]) == ("X", 3, "114")
    assert none == {"winner": None, "plies": None, "line": []}
    lines = run("qubic", "solve", "--no-book", "--time", 0.05, given=f"{empty}\n{DRAWN}")[0]
    unknown, drawn = map(json.loads, lines)
    assert (unknown["winner"], drawn["winner"], "estimate" in drawn) == (None, "draw", False)
    assert list(unknown["estimate"]) == ["X", "O", "draw"]
    assert sum(unknown["estimate"].values()) == pytest.approx(1)


def test_review_estimates_exactly_the_grades_that_it_cannot_prove(tmp_path):
    (path := tmp_path / "a game").write_text("222 111 333 133")
    graded = [json.loads(line) for line in run("qubic", "review", path, "--json")[0]]
    assert (graded[0]["grade"], graded[-1]["grade"]) == ("best", "unknown")
    for row in graded:
        estimates = ["best", "mistake", "blunder"] if row["grade"] == "unknown" else [None]
        assert row.get("estimated_grade") in estimates


def test_show_and_review(tmp_path):
    (path := tmp_path / "a game").write_text(moves := "b1a2 e8d7 a2b3 d7c6 b3a4 c6d5")
    assert run("foxgeese", "show", path)[0] == format_game(parse_game(moves).record).splitlines()
    graded = [json.loads(line) for line in run("foxgeese", "review", path, "--json")[0]]
    assert graded[0].pop("reason").startswith("b1-a2 keeps the fox in.")
    assert [graded[0].pop(key) for key in ("lost", "first_danger")] == [False, False]
    assert (graded[1]["lost"], graded[0].pop("idea")) == (True, None)
    assert graded[0] == {"ply": 1, "move": "b1-a2", "grade": "best", "better": None}
    assert sum("turning point" in line for line in run("foxgeese", "review", path)[0]) == 1
    assert "use foxgeese-cli" in run("qubic", "show", path, status=1)[1]
    assert "No such file" in run("qubic", "show", tmp_path / "gone", status=1)[1]


def test_match_scores_by_side():
    lines, progress = run("foxgeese", "match", "perfect", "random", "--games", 3, "--seed", 1)
    assert lines == [
        "perfect as geese, random as fox: 2 won, 0 drawn, 0 lost",
        "perfect as fox, random as geese: 1 won, 0 drawn, 0 lost",
        "perfect 3 - 0 random (100.0%)",
    ]
    assert "3/3" in progress


def test_a_reviews_reason_names_the_line_at_stake(tmp_path):
    (path := tmp_path / "a game").write_text("111 343 112 431 113 132 114")
    graded = [json.loads(line) for line in run("qubic", "review", path, "--json")[0]]
    assert all(row["reason"] for row in graded)
    assert graded[5]["reason"].startswith("O left X's row 111 112 113 114 open at 114.")


def test_levels_are_listed_weakest_first_with_a_rating_for_each_side(game):
    listed = [json.loads(line) for line in run(game.key, "levels", "--json")[0]]
    assert [row["name"] for row in listed] == [level.name for level in game.levels]
    for side in game.sides:
        ratings = [row["ratings"][side] for row in listed]
        assert ratings == sorted(ratings)
    text = "\n".join(run(game.key, "levels")[0])
    assert all(level.name in text for level in game.levels)


def test_puzzles(game):
    puzzles = [json.loads(line) for line in run(game.key, "puzzles", "--json")[0]]
    assert {puzzle["theme"] for puzzle in puzzles} == {theme.name for theme in game.puzzle_themes}
    assert list(puzzles[0]) == ["position", "plies", "theme"]


def test_proof_build_then_verify(tmp_path):
    start, book = ("--position", rows("qubic-quiet-wins.tsv")[0][0]), tmp_path / "small.book"
    run("qubic", "proof", "build", "--output", book, *start)
    assert list(tmp_path.iterdir()) == [book]
    assert run("qubic", "proof", "verify", book, *start)[0][0].startswith("Verified")
    assert "no move" in run("qubic", "proof", "verify", book, status=1)[1]
