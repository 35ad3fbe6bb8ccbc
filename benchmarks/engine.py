"""Qubic's engine beside release 1.0's: `python -m benchmarks.engine [PART …]`, in a git clone."""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from benchmarks import positions
from core.engine import DRAW
from core.engine.qubic import QUBIC
from tests.support import forms, rows

RELEASE = "845e025"
HARD_OPENINGS = 25
TIME_FORCING = """
import sys, time
from core.engine.qubic import QUBIC
from core.engine.qubic.solver import forcing_win
positions = [QUBIC.parse_position(line) for line in sys.stdin]
start = time.perf_counter()
wins = sum(bool(forcing_win(position).winner) for position in positions)
print(wins, (time.perf_counter() - start) / len(positions) * 1000)
"""
TIME_CALLS = """
import sys, time
from random import Random
from core.engine import Budget
from core.engine.qubic import QUBIC
coach, master = QUBIC.analyst, QUBIC.level("master")
calls = {
    "master": lambda position, budget: master.choose(position, Random(0), budget),
    "hint": coach.hint,
    "assess": coach.assess,
    "verdicts": lambda position, budget: list(coach.evaluate_moves(position, budget)),
}
positions = [QUBIC.parse_position(line) for line in sys.stdin]
for name, call in calls.items():
    call(QUBIC.parse_position("X.O....X".ljust(64, ".")), Budget(0.1))
    times = []
    for position in positions:
        start = time.perf_counter()
        call(position, Budget(0.5))
        times.append(time.perf_counter() - start)
    print(f"{name} {max(times):.2f} s", end="; ")
"""


@contextmanager
def command(root, *arguments):
    """Give a function that asks a running `qubic-cli` about a position."""
    with (
        tempfile.TemporaryDirectory() as data,
        forms.start(root, forms.CLI, *arguments, XDG_DATA_HOME=data) as process,
    ):

        def ask(position):
            print(position, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield ask


def solve_openings(root, seconds):
    """Pair the answer for each opening with its known winner."""
    with command(root, "solve", "--no-book", "--time", seconds) as ask:
        return [(json.loads(ask(text)), winner) for text, winner, *_ in rows("qubic-openings.tsv")]


def openings(trees):
    """Count the openings proved in 2 s each, without the book or the table."""
    for name, root in trees.items():
        answers = [(answer["winner"], known) for answer, known in solve_openings(root, 2)]
        proved = [(winner, known) for winner, known in answers if winner]
        wrong = sum(known not in (winner, "?") for winner, known in proved)
        print(f"Openings, {name}: {len(proved)} of {len(answers)} proved, {wrong} wrongly")


def estimates(trees):
    """Count the known openings whose winner the answer favours after 0.05 s."""
    for name in "compiled", "interpreted":
        known = [pair for pair in solve_openings(trees[name], 0.05) if pair[1] != "?"]
        right = sum(
            (answer["winner"] or max("XO", key=answer["estimate"].get)) == winner
            for answer, winner in known
        )
        proved = sum(bool(answer["winner"]) for answer, _ in known)
        print(f"Favoured, {name}: {right} of {len(known)}, of which {proved} proved")


def forcing(trees):
    """Time `forcing_win`."""
    sets = {
        "games": positions.from_games(5000),
        "reference": [row[0] for row in rows("qubic-forcing.tsv")] * 5,
        "heavy": [row[0] for row in rows("qubic-heavy.tsv")],
    }
    for title, texts in sets.items():
        given = "\n".join(map(str, texts))
        found = {
            n: forms.run(root, TIME_FORCING, given=given)[0].split() for n, root in trees.items()
        }
        assert len({wins for wins, _ in found.values()}) == 1
        times = {name: float(mean) for name, (_, mean) in found.items()}
        cells = (f"{name} {ms:.4f} ms ({times['1.0'] / ms:.1f}x)" for name, ms in times.items())
        print(f"Forcing, {title}:", ", ".join(cells))


def deadlines(trees):
    """Find the longest that each search takes on the heavy positions, when given 0.5 s."""
    given = "\n".join(row[0] for row in rows("qubic-heavy.tsv"))
    for name, root in trees.items():
        print(f"Given 0.5 s, {name}:", forms.run(root, TIME_CALLS, given=given)[0])


def play(trees, rival, start, side, seed):
    """Play master against a level of the release. Return the points won, and the longest move."""
    with (
        command(trees["compiled"], "move", "--level", "master", "--seed", seed) as ours,
        command(trees["1.0"], "move", "--level", rival, "--seed", seed) as theirs,
    ):
        position, longest = start, 0
        ours(QUBIC.start)  # Starting the process is not a move's time.
        while not position.outcome:
            began, is_ours = time.perf_counter(), position.turn == side
            position = position.play(QUBIC.parse_move((ours if is_ours else theirs)(position)))
            longest = max(longest, is_ours * (time.perf_counter() - began))
    winner = position.outcome.winner
    return 0.5 if winner == DRAW else float(winner == side), longest


def match(title, trees, rival, games):
    """Play games, two at a time, and print the score."""
    with ThreadPoolExecutor(2) as pool:
        points, times = zip(*pool.map(lambda game: play(trees, rival, *game), games), strict=True)
    tally = Counter(points)
    print(
        f"{title}: +{tally[1]} ={tally[0.5]} -{tally[0]}, {sum(points) / len(points):.1%}; "
        f"longest move {max(times):.2f} s"
    )


def expert(trees):
    """Play master second against the release's expert."""
    match("As O against expert", trees, "expert", [(QUBIC.start, "O", seed) for seed in range(100)])


def master(trees):
    """Play the release's master on both sides of the first openings that it cannot prove."""
    hard = [QUBIC.parse_position(row[0]) for row in rows("qubic-openings.tsv") if row[3] == "no"]
    early = [position for position in hard if len(position.pieces()) <= 5][:HARD_OPENINGS]
    match("Against master", trees, "master", [(start, s, 0) for start in early for s in "XO"])


PARTS = {part.__name__: part for part in (forcing, deadlines, estimates, openings, expert, master)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as plain:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=forms.ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        trees = {
            "1.0": old,
            "compiled": forms.ROOT,
            "interpreted": forms.interpreted_copy(Path(plain)),
        }
        for name in sys.argv[1:] or PARTS:
            PARTS[name](trees)
