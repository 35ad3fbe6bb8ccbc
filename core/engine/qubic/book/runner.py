"""Runs the jobs of a long search on every core, with a journal from which it can be resumed."""

import json
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.pool import Pool
from pathlib import Path
from typing import Any, TextIO

Progress = Callable[[int], None]


class Runner:
    """Gives each job's result, and works out only those that are not in the journal."""

    def __init__(self, pool: Pool, done: dict[str, Any], log: TextIO, progress: Progress) -> None:
        self._pool, self._done, self._log, self._progress = pool, done, log, progress

    def each(self, stage: str, work: Callable[[int], Any], keys: Sequence[int]) -> list[Any]:
        """List what `work` gives for each key, which JSON must be able to hold."""
        new = [key for key in keys if f"{stage} {key}" not in self._done]
        for key, result in self._pool.imap_unordered(partial(_keyed, work), new):
            self._done[name := f"{stage} {key}"] = result
            print("\n" + json.dumps([name, result]), end="", file=self._log, flush=True)
            self._progress(len(self._done))
        return [self._done[f"{stage} {key}"] for key in keys]


@contextmanager
def running(journal: Path, jobs: int, progress: Progress) -> Iterator[Runner]:
    """Start some processes. `progress` counts the jobs that are done."""
    done = {}
    with suppress(FileNotFoundError), journal.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, TypeError):  # An interruption can leave half a line.
                name, result = json.loads(line)
                done[name] = result
    with journal.open("a", encoding="ascii") as log, new_pool(jobs) as pool:
        yield Runner(pool, done, log, progress)


def new_pool(jobs: int) -> Pool:
    """Start processes that leave Ctrl+C to this one."""
    ignore_interrupts = signal.SIGINT, signal.SIG_IGN
    return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts)


def _keyed(work: Callable[[int], Any], key: int) -> tuple[int, Any]:
    return key, work(key)
