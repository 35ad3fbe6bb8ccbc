"""The solver and the coach: `python -m benchmarks.solver [DICTIONARY]`."""

import resource
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks import positions
from core.engine import Budget
from core.engine.qubic import QUBIC
from tests.support import rows
from tests.support.qubic import solve

LONG_SEARCH_SECONDS = 180
HARD = QUBIC.parse_position(".X".ljust(64, "."))  # Its proof takes over a million tries.


def timed(work, *arguments, **options):
    """Return what a call gives, and how long it takes."""
    start = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - start


def cancellation(seconds):
    """Return how long a search takes to come back once it is cancelled."""
    timer = threading.Timer(seconds, lambda: asked.append(time.perf_counter()))
    asked = []
    timer.start()
    assert solve(HARD, Budget(cancelled=lambda: bool(asked)), use_book=False).winner is None
    return time.perf_counter() - asked[0]


if __name__ == "__main__":
    quiet = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")]
    results = [timed(solve, position, Budget(2), use_book=False) for position in quiet]
    proved = sum(v.winner == p.turn for (v, _), p in zip(results, quiet, strict=True))
    print(f"Quiet wins: {proved} of {len(quiet)}, slowest {max(t for _, t in results):.2f} s")

    for path in sys.argv[1:]:
        entries = [position for position, _ in positions.patashnik(Path(path))]
        sample = Counter(
            solve(p, Budget(2), use_book=False).winner for p in Random(0).sample(entries, 200)
        )
        everything = Counter(solve(p, Budget(0.05), use_book=False).winner for p in entries)
        print(f"Patashnik: 200 at 2 s {dict(sample)}; all at 0.05 s {dict(everything)}")

    times = [
        timed(next, QUBIC.analyst.evaluate_moves(p, Budget(20)))[1]
        for p in positions.from_games(300)
    ]
    print(f"First verdicts: median {median(times):.3f} s, 95% {quantiles(times, n=20)[-1]:.3f} s")

    print(f"Cancelling within 2 s: {max(cancellation(n / 10) for n in range(1, 21)) * 1000:.0f} ms")
    print(f"Cancelling after a long search: {cancellation(LONG_SEARCH_SECONDS) * 1000:.0f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB")
