"""Games between two windows through a bad network, and the protocol under a fuzzer.

usage: python -m benchmarks.friends [games COUNT | fuzz LIBFUZZER-OPTIONS]
Fuzzing needs `pip install atheris`.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

GAMES_A_SERIES = 5


def play(count: int) -> None:
    """Play series of rematches, directly and by relay. A difference between the ends raises."""
    from tests.support.series import play_series

    seen = Counter()
    for seed in range(count // GAMES_A_SERIES):
        with tempfile.TemporaryDirectory() as home:
            key, by_relay = ("qubic", "foxgeese")[seed % 2], seed % 8 >= 4
            seen += play_series(key, Path(home), GAMES_A_SERIES, seed, by_relay=by_relay)
        print(dict(seen), flush=True)


def fuzz(options: list[str]) -> None:
    """Feed both ends of a link, and a game, with mutations of real messages."""
    import atheris

    with atheris.instrument_imports(include=["core"]):
        from tests.support.hostile import CONVERSATIONS, OPENINGS, survive, survive_as_stranger

    def feed(data: bytes) -> None:
        survive(data)
        survive_as_stranger(data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, conversation in enumerate(CONVERSATIONS + OPENINGS):
            Path(corpus, str(number)).write_bytes(conversation)
        atheris.Setup([sys.argv[0], *options, corpus], feed)
        atheris.Fuzz()


if __name__ == "__main__":
    if sys.argv[1:2] == ["fuzz"]:
        fuzz(sys.argv[2:])
    else:
        play(int(sys.argv[2]) if sys.argv[2:] else 200)
