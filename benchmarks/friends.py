"""Games between two windows through a bad network, and the message reader under a fuzzer.

usage: python -m benchmarks.friends [games COUNT | fuzz LIBFUZZER-OPTIONS]
Fuzzing needs `pip install atheris`.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

GAMES_A_SERIES = 5


def play(count: int) -> None:
    """Play both games in turn, in series of rematches. A difference between the ends raises."""
    from tests.support.series import play_series

    seen = Counter()
    for seed in range(count // GAMES_A_SERIES):
        with tempfile.TemporaryDirectory() as home:
            seen += play_series(("qubic", "foxgeese")[seed % 2], Path(home), GAMES_A_SERIES, seed)
        print(dict(seen), flush=True)


def fuzz(options: list[str]) -> None:
    """Feed the reader, and a game behind it, with mutations of real messages."""
    import atheris

    with atheris.instrument_imports(include=["core"]):
        from tests.support.hostile import CONVERSATIONS, survive

    with tempfile.TemporaryDirectory() as corpus:
        for number, conversation in enumerate(CONVERSATIONS):
            Path(corpus, str(number)).write_bytes(conversation)
        atheris.Setup([sys.argv[0], *options, corpus], survive)
        atheris.Fuzz()


if __name__ == "__main__":
    if sys.argv[1:2] == ["fuzz"]:
        fuzz(sys.argv[2:])
    else:
        play(int(sys.argv[2]) if sys.argv[2:] else 200)
