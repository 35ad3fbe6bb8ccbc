"""Positions from standard input, and progress on standard error."""

import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from types import TracebackType
from typing import Self, cast

from core.engine import DRAW, Game, GameError, Position, Verdict
from core.engine.rules.analyst import Estimate
from core.engine.source import encoding_notices, unicode_of

_BAR_WIDTH = 24
_NOT_ASCII = bytes(range(128, 256))


def answer_each(game: Game, answer: Callable[[Position], str]) -> int:
    """Answer each line of standard input at once, and return the exit status."""
    status = 0
    for line in _input_lines():
        if not line.strip():
            continue
        try:
            reply = answer(game.parse_position(line.strip().strip('"“”')))
        except GameError as error:
            reply, status = f"error: {error}", 1
        print(reply, flush=True)
    return status


def _input_lines() -> Iterator[str]:
    """Yield lines as they arrive, in the encoding of what arrives first and with any line ends."""
    chunks = iter(cast(io.BufferedIOBase, sys.stdin.buffer).read1, b"")
    first = next(chunks, b"")
    _, encoding = unicode_of(first.rstrip(_NOT_ASCII))  # It may end in the middle of a character.
    pending = ""
    for notice in encoding_notices(encoding):
        print(f"notice: {notice}", file=sys.stderr)
    for text in codecs.iterdecode(chain([first], chunks), encoding, "replace"):
        *lines, pending = re.split(r"[\r\n]", pending + text.lstrip("\ufeff"))
        yield from lines
    yield pending


def verdict_json(game: Game, verdict: Verdict, estimate: Estimate | None = None) -> str:
    """Write a verdict as one line of JSON."""
    line = [game.name_move(move) for move in verdict.line]
    row: dict[str, object] = {"winner": verdict.winner, "plies": verdict.plies, "line": line}
    if estimate:
        chances = {side: round(estimate[side], 4) for side in game.sides}
        row["estimate"] = chances | {DRAW: max(0.0, round(1 - sum(chances.values()), 4))}
    return json.dumps(row)


class Progress:
    """A bar that redraws itself on a terminal, and prints at each tenth anywhere else."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total = label, max(total, 1)
        self._terminal = sys.stderr.isatty()
        self._shown = -1

    def __call__(self, done: int) -> None:
        """Report how much is done."""
        done = min(done, self._total)
        mark = done * (1000 if self._terminal else 10) // self._total
        if mark != self._shown:
            self._shown = mark
            bar = "#" * (done * _BAR_WIDTH // self._total)
            text = f"{self._label} [{bar:.<{_BAR_WIDTH}}] {done}/{self._total}"
            print(text, end="\r" if self._terminal else "\n", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        self(0)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if kind is None:
            self(self._total)
        if self._terminal:
            print(file=sys.stderr)
