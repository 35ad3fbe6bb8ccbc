"""Qubic's engine: `python -m benchmarks.engine [--baseline CHECKOUT] [PART …]`.

The baseline is the same engine interpreted, or else another checkout that has been compiled.
"""

import json
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from statistics import median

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
TIME_TRIES = """
import sys, time
from core.engine import Budget
from core.engine.qubic import QUBIC
from core.engine.qubic.search.solver import Solver
solvers = [Solver(QUBIC.parse_position(line)) for line in sys.stdin]
tries, start = 0, time.process_time()
while solvers:
    solver = solvers.pop()
    solver.run(Budget(0.5))
    tries += solver.two_sided.effort.tries
print(round(tries / (time.process_time() - start)))
"""
TIME_REVIEWS = """
import sys, time
from core.engine import Budget, parse_game, review_game
from core.engine.qubic import QUBIC
QUBIC.analyst.solve(QUBIC.start, Budget())
for line in sys.stdin:
    record, start = parse_game(line).record, time.perf_counter()
    review = review_game(record)
    print(time.perf_counter() - start, sum(not verdict.winner for verdict in review.verdicts))
"""
PLAY_SECOND = """
from random import Random
from core.engine import Record, play_game
from core.engine.qubic import QUBIC
start = Record.new(QUBIC, {"X": "expert", "O": "master"})
print(*(play_game(start, Random(f"match {seed}")).result for seed in range(200)))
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


def tries(trees):
    """Count the tries in a second of one core, over half a second on each opening."""
    given = "\n".join(row[0] for row in rows("qubic-openings.tsv"))
    for name, root in trees.items():
        print(f"Tries a second, {name}:", forms.run(root, TIME_TRIES, given=given)[0].strip())


def reviews(trees):
    """Time the reviews of 20 games of about 30 plies. No grade is shown before a review ends."""
    given = "\n".join(positions.games_of(range(29, 32), 20))
    for name, root in trees.items():
        found = [row.split() for row in forms.run(root, TIME_REVIEWS, given=given)[0].splitlines()]
        times, unproved = [float(row[0]) for row in found], sum(int(row[1]) for row in found)
        print(
            f"Review, {name}: median {median(times):.2f} s, mean {sum(times) / len(times):.2f} s, "
            f"longest {max(times):.2f} s; {unproved} positions left unproved"
        )


def second(trees):
    """Play 200 games of master as O against expert. A draw is half a point."""
    for name, root in trees.items():
        results = forms.run(root, PLAY_SECOND)[0].split()
        won, drawn, lost = map(results.count, ("O", "draw", "X"))
        print(f"Master as O, {name}: {won}-{drawn}-{lost}, {(won + drawn / 2) / len(results):.1%}")


PARTS = {
    part.__name__: part
    for part in (forcing, deadlines, estimates, tries, reviews, openings, second)
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--baseline", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as plain:
        baseline = options.baseline or forms.interpreted_copy(Path(plain))
        trees = {
            "compiled": forms.ROOT,
            "baseline" if options.baseline else "interpreted": baseline,
        }
        for name in options.parts or PARTS:
            PARTS[name](trees)
