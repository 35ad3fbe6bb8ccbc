"""The forcing search beside two plainer ones: `python -m benchmarks.forcing [DICTIONARY]`."""

import signal
import sys
import time
from pathlib import Path
from random import Random

from benchmarks import forcing_baselines, positions
from core.engine import Budget
from core.engine.qubic.board import Board
from core.engine.qubic.search.forcing import ForcingSearch

TEXTBOOK_LIMIT = 0.25
SEARCH = ForcingSearch()


def ours(own, rival):
    """Search as `solve --forcing any` does."""
    return bool(SEARCH.any_win(Board.of(own, rival), Budget()))


def textbook(own, rival):
    """Run the textbook search, which can take hours, under a limit. None means it was cut off."""
    signal.setitimer(signal.ITIMER_REAL, TEXTBOOK_LIMIT)
    try:
        return forcing_baselines.textbook(own, rival)
    except KeyboardInterrupt:
        return None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def measure(title, boards):
    """Time each search, and check that they agree."""
    print(f"{title}: {len(boards)} positions")
    expected = [ours(*board) for board in boards]
    for search, step in (
        (ours, 1),
        (forcing_baselines.remembering, 1),
        (textbook, len(boards) // 500),
    ):
        start = time.perf_counter()
        found = [search(*board) for board in boards[::step]]
        mean = (time.perf_counter() - start) / len(found) * 1000
        assert all(a in (b, None) for a, b in zip(found, expected[::step], strict=True))
        print(
            f"  {search.__name__:12} {mean:8.3f} ms over {len(found)}, {found.count(None)} cut off"
        )


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    measure("Our games", [position.bitboards for position in positions.from_games(5000)])
    for path in sys.argv[1:]:
        played = [position.play(move) for position, move in positions.patashnik(Path(path))]
        boards = [
            position.play(reply).bitboards for position in played for reply in position.moves()
        ]
        Random(0).shuffle(boards)
        measure("Patashnik's, after his move and one reply", boards)
