"""Reading time against size, and fuzzing: `python -m benchmarks.reader [fuzz LIBFUZZER_FLAGS]`.

Fuzzing needs `pip install atheris`.
"""

import json
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from core.engine import GameFileError, parse_game
from core.engine.record.notation.writer import format_tree
from tests.support import TESTS
from tests.support.trees import outline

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
    "open comments": '{\n[A "b"]\n',
    "bullets": "- 111\n",
    "signature": "Love, Mum\n",
    "games": "1. 111\n\n",
    "drawn rows": ". G . F\n",
    "turns": "X to move ",
}


def check(data):
    """Any bytes must give our error, or a game that is read back whole after saving."""
    try:
        tree = parse_game(data).tree
    except GameFileError:
        return
    assert outline(parse_game(format_tree(tree).encode()).tree) == outline(tree)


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
        corpus = Path(tempfile.mkdtemp())
        typed = (TESTS / "data" / "typed-files.jsonl").read_text(encoding="utf-8").splitlines()
        for number, line in enumerate(typed):
            (corpus / str(number)).write_text(json.loads(line)["text"], encoding="utf-8")
        for path in TESTS.glob("samples/*/game.*"):
            shutil.copy(path, corpus / f"{path.parent.name}{path.suffix}")
        atheris.Setup([sys.argv[0], *sys.argv[2:], str(corpus)], check)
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
