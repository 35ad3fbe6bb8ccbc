"""Qubic's engine, compiled and interpreted: `python -m benchmarks.engine [PART …]`."""

import json
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks import positions
from tests.support import forms, rows

TIME_FORCING = """
import sys, time
from core.engine.qubic import QUBIC
from core.engine.qubic.search.forcing import ForcingSearch
search = ForcingSearch()
positions = [QUBIC.parse_position(line) for line in sys.stdin]
start = time.perf_counter()
wins = sum(bool(search.verdict(position).winner) for position in positions)
print(wins, (time.perf_counter() - start) / len(positions) * 1000)
"""
TIME_CALLS = """
import sys, time
from random import Random
from core.engine import Budget
from core.engine.qubic import QUBIC
game = QUBIC.with_memory()
coach, master = game.analyst, game.strategy("master")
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
    for name, root in trees.items():
        known = [pair for pair in solve_openings(root, 0.05) if pair[1] != "?"]
        right = sum(
            (answer["winner"] or max("XO", key=answer["estimate"].get)) == winner
            for answer, winner in known
        )
        proved = sum(bool(answer["winner"]) for answer, _ in known)
        print(f"Favoured, {name}: {right} of {len(known)}, of which {proved} proved")


def forcing(trees):
    """Time the forcing search."""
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
        cells = (f"{name} {float(mean):.4f} ms" for name, (_, mean) in found.items())
        print(f"Forcing, {title}:", ", ".join(cells))


def deadlines(trees):
    """Find the longest that each search takes on the heavy positions, when given 0.5 s."""
    given = "\n".join(row[0] for row in rows("qubic-heavy.tsv"))
    for name, root in trees.items():
        print(f"Given 0.5 s, {name}:", forms.run(root, TIME_CALLS, given=given)[0])


PARTS = {part.__name__: part for part in (forcing, deadlines, estimates, openings)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as plain:
        trees = {"compiled": forms.ROOT, "interpreted": forms.interpreted_copy(Path(plain))}
        for name in sys.argv[1:] or PARTS:
            PARTS[name](trees)
