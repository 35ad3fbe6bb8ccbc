"""Reading time against size, and fuzzing: `python -m benchmarks.reader [fuzz LIBFUZZER_FLAGS]`.

Fuzzing needs `pip install atheris`.
"""

import sys
import time
from contextlib import suppress

from core.engine import GameFileError, format_game, parse_game
from tests.support import TESTS

SHAPES = {
    "spaces": " ",
    "blank lines": "\r",
    "comments": "{a}",
    "tags": '[A "b"]',
    "open brackets": "[",
    "open tags": '[A "',
    "loose tags": "[A b]",
    "quotes": '[A "“x”] ',
    "digits": "1,",
    "moves": "111 ",
    "parentheses": "(1 ",
    "squares": "a1 ",
    "dots": ".",
    "results": "* ",
    "title": "word ",
    "title lines": "word\n",
    "semicolons": "; ",
    "remarks": "; ab\n",
    "quotes of mail": "> \n",
    "fences": "```\n",
    "table rows": "1\t111\t222\n",
    "cells": "X.",
    "listed squares": "a1,",
    "sides": "X: ",
    "marks": "! ",
    "variations": "(111)",
}


def check(data):
    """Any bytes must give our error, or a game that is read back whole after saving."""
    try:
        record = parse_game(data).record
    except GameFileError:
        return
    assert parse_game(format_game(record).encode()).record == record


def seconds(text):
    """Time one reading."""
    start = time.perf_counter()
    with suppress(GameFileError):
        parse_game(text)
    return time.perf_counter() - start


if __name__ == "__main__":
    if sys.argv[1:2] == ["fuzz"]:
        import atheris

        atheris.instrument_all()
        seeds = ",".join(map(str, TESTS.glob("samples/*/game.*")))
        atheris.Setup([sys.argv[0], f"-seed_inputs={seeds}", *sys.argv[2:]], check)
        atheris.Fuzz()
    for name, unit in SHAPES.items():
        for start, end in ("", ""), ('[Game "Qubic"] [A ', "]"), ("(1", '\n[Game "Qubic"]'):
            small, large = (
                seconds(start + unit * (size // len(unit)) + end) for size in (99_000, 990_000)
            )
            print(
                f"{name:14} {start[:5]:5} 0.1 MB {small:.3f} s, 1 MB {large:.3f} s",
                flush=True,
            )
