"""The thinking process, and the messages that it trades with a window over its standard streams.

It runs one task at a time and never imports Qt. It ends as soon as its input closes, which the
system sees to however the window's process dies.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.game import Game

WORKER_FLAG = "--serve-window"
"""Makes a bundled command act as the thinking process."""

_LENGTH_BYTES = 4


class Request(NamedTuple):
    """Asks for a task to be run. With no task, it cancels the request of that number."""

    number: int
    task: Callable[..., Iterator[Any]] | None = None
    arguments: tuple[Any, ...] = ()
    """The game, and then the task's own."""
    seconds: float = 0


class Reply(NamedTuple):
    """One result of a request or, if `last`, its end, with a traceback if it failed."""

    number: int
    value: Any
    last: bool = False


def pack(message: Request | Reply) -> bytes:
    """Encode a message."""
    body = pickle.dumps(message)
    return len(body).to_bytes(_LENGTH_BYTES) + body


def unpack(stream: bytearray) -> Iterator[Any]:
    """Take each whole message off the front of the bytes received so far."""
    while len(stream) >= (end := _LENGTH_BYTES + int.from_bytes(stream[:_LENGTH_BYTES])):
        body = stream[_LENGTH_BYTES:end]
        del stream[:end]
        yield pickle.loads(body)


def serve() -> None:
    """Answer requests until the input closes."""
    from queue import SimpleQueue  # The window imports this module too, and needs no queue.

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    if hasattr(os, "nice"):
        os.nice(5)
    import_module("numpy")  # On Windows, loading it hangs while another thread reads the input.
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[Request] = SimpleQueue()
    cancelled = -1
    with_memory: dict[Game, Game] = {}  # All that lasts from one task to the next.

    def listen() -> None:
        nonlocal cancelled
        stream = bytearray()
        try:
            while chunk := os.read(0, 1 << 16):
                stream += chunk
                for request in unpack(stream):
                    if request.task:
                        requests.put(request)
                    else:
                        cancelled = request.number
        finally:
            os._exit(0)

    def replies(request: Request) -> Iterator[Reply]:
        budget = Budget(request.seconds, cancelled=lambda: cancelled >= request.number)
        failure = None
        try:
            assert request.task
            game, *arguments = request.arguments
            if game not in with_memory:
                with_memory[game] = game.with_memory()
            for value in request.task(budget, with_memory[game], *arguments):
                yield Reply(request.number, value)
        except BudgetExhaustedError:
            pass
        except Exception:
            failure = traceback.format_exc()
        yield Reply(request.number, failure, last=True)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        for reply in replies(requests.get()):
            try:
                output.write(pack(reply))
                output.flush()
            except OSError:  # The window has died, and `listen` has not heard yet.
                os._exit(0)
