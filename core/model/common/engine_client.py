"""The window's end of the pipe to the thinking process."""

from __future__ import annotations

import math
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from core.engine import MOVE_SECONDS, Game, tasks
from core.engine.worker import Reply, Request, pack, unpack
from core.model.common.processes import start_worker, worker_process

T = TypeVar("T")

_ATTEMPTS = 3
_WARM_UP = 0  # The number of the request that a new worker gets first.


@dataclass(eq=False)
class _Job:
    owner: object
    request: Request
    receive: Callable[[Any], None]
    background: bool
    spare: bool
    streams: bool
    failures: int = 0

    @property
    def rank(self) -> float:
        """Lower goes first. Short background jobs beat long ones, which could starve them."""
        if self.spare:
            return math.inf
        return self.request.seconds if self.background else 0


class EngineClient(QObject):
    """Runs tasks in a worker process, one at a time, and restarts it if it dies or hangs.

    Each job has an owner, and an owner has one job at most. Once a job is cancelled or replaced,
    nothing more of it is delivered, so a late answer cannot arrive.
    """

    failed = Signal(str)
    """A job has failed repeatedly, for the reason given, and now waits for `retry`."""
    stuck_changed = Signal()
    """`is_stuck` has changed for some owner."""

    grace_ms = 6000
    """How long past its time a silent worker is taken to have hung."""
    start_ms = 60_000
    """How long a worker may take to start. A job's time begins only after that."""

    def __init__(self, game: Game, parent: QObject, data_folder: Path | None = None) -> None:
        super().__init__(parent)
        self._game, self._data_folder = game, data_folder
        self._started = False
        self._allowed_ms = 0
        self._process: QProcess | None = None
        self._stream = bytearray()
        self._jobs: list[_Job] = []
        self._running: _Job | None = None  # The job whose results are wanted.
        self._number = 0
        self._occupied = False
        self._closed = False
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._recover)

    @property
    def process_id(self) -> int:
        """The worker's process id, or 0 while there is none."""
        return self._process.processId() if self._process else 0

    @property
    def is_idle(self) -> bool:
        """Whether no job is running or waiting."""
        return not (self._occupied or self._jobs)

    def start(self) -> None:
        """Have a worker ready before the first job needs it."""
        if not self._process and not self._closed:
            self._start()

    def submit(
        self,
        owner: object,
        task: Callable[..., Iterator[T]],
        *arguments: object,
        receive: Callable[[T], None],
        seconds: float = MOVE_SECONDS,
        background: bool = False,
        spare: bool = False,
        streams: bool = False,
    ) -> None:
        """Run `task(budget, game, *arguments)` in place of the owner's last job.

        A `background` job gives way to any other, and starts again afterwards. A `spare` one
        gives way to those too. Only a job that `streams` starts again once it has had a result.
        """
        self.cancel(owner)
        request = Request(0, task, (self._game, *arguments), seconds)
        job = _Job(owner, request, receive, background, spare, streams)
        self._jobs.append(job)
        if self._running and job.rank < self._running.rank:
            self._interrupt()
        self._dispatch()

    def cancel(self, owner: object) -> None:
        """Drop the owner's job, if it has one."""
        self._jobs = [job for job in self._jobs if job.owner != owner]
        if self._running and self._running.owner == owner:
            self._interrupt()

    def is_stuck(self, owner: object) -> bool:
        """Whether the owner's job waits for `retry`."""
        return any(job.owner == owner and job.failures >= _ATTEMPTS for job in self._jobs)

    def retry(self) -> None:
        """Give the failed jobs a new start."""
        for job in self._jobs:
            job.failures = 0
        self._dispatch()
        self.stuck_changed.emit()

    def close(self) -> None:
        """End the worker for good."""
        self._closed = True
        self._jobs.clear()
        self._stop()

    def _dispatch(self) -> None:
        ready = [job for job in self._jobs if job.failures < _ATTEMPTS]
        if self._occupied or self._closed or not ready:
            return
        job = min(ready, key=lambda job: job.rank)
        self._running, self._occupied = job, True
        self._number += 1
        self._allow(int(job.request.seconds * 1000) + self.grace_ms)
        process = self._process or self._start()
        if process.state() != QProcess.ProcessState.NotRunning:
            process.write(pack(job.request._replace(number=self._number)))

    def _interrupt(self) -> None:
        self._running = None
        self._allow(self.grace_ms)
        if self._process and self._process.isOpen():
            self._process.write(pack(Request(self._number)))

    def _allow(self, ms: int) -> None:
        self._allowed_ms = ms
        if self._started:
            self._watchdog.start(ms)

    def _start(self) -> QProcess:
        self._process = process = worker_process(self._game, self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        # A failure to start can be reported from inside `start`, so act on it only afterwards.
        process.stateChanged.connect(self._notice_end)
        self._watchdog.start(self.start_ms)
        start_worker(process)
        if process.state() != QProcess.ProcessState.NotRunning:
            process.write(pack(Request(_WARM_UP, tasks.warm_up, (self._game, self._data_folder))))
        return process

    def _notice_end(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            self._watchdog.start(0)

    def _stop(self) -> None:
        self._started = False
        self._running, self._occupied = None, False
        self._watchdog.stop()
        self._stream.clear()
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _read(self) -> None:
        if not self._process:
            return
        self._stream += self._process.readAllStandardOutput().data()
        try:
            for reply in unpack(self._stream):
                if reply.number == _WARM_UP:
                    self._begin(reply)
                elif reply.number == self._number:
                    self._deliver(reply)
        except pickle.UnpicklingError:
            self._recover()

    def _begin(self, reply: Reply) -> None:
        if reply.value:
            self._recover(reply.value)
        elif reply.last:
            self._started = True
            self._watchdog.stop()
            if self._occupied:
                self._watchdog.start(self._allowed_ms)

    def _deliver(self, reply: Reply) -> None:
        job = self._running
        if not reply.last:
            if job:
                if not job.streams:
                    self._drop(job)
                job.receive(reply.value)
        elif reply.value:
            self._recover(reply.value)
        else:
            self._drop(job)
            self._running, self._occupied = None, False
            self._watchdog.stop()
            self._dispatch()

    def _drop(self, job: _Job | None) -> None:
        self._jobs = [other for other in self._jobs if other is not job]

    def _recover(self, reason: str = "The thinking process ended or stopped answering.") -> None:
        job = self._running
        self._stop()
        if job:
            job.failures += 1
            if job.failures == _ATTEMPTS:
                self.failed.emit(reason)
                self.stuck_changed.emit()
        self._dispatch()
