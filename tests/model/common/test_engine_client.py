import os
import sys

import psutil
import pytest
from PySide6.QtCore import QObject

from core.engine import tasks
from core.engine.qubic import QUBIC
from core.model.common.engine_client import EngineClient
from tests.support import tasks as samples
from tests.support.driver import pause, wait


@pytest.fixture
def engine(qapp):
    parent = QObject()
    yield (engine := EngineClient(QUBIC, parent))
    engine.close()


def test_a_replaced_job_delivers_nothing_more(engine):
    got = []
    engine.submit("a", samples.count, receive=got.append, seconds=60)
    wait(lambda: got)
    engine.submit("a", samples.echo, "second", receive=got.append)
    got.clear()
    wait(lambda: got)
    assert got == ["second"]


def test_a_background_job_gives_way_and_starts_again(engine):
    got = []
    engine.submit("a", samples.count, receive=got.append, seconds=60, background=True, streams=True)
    wait(lambda: got)
    engine.submit("b", samples.echo, "urgent", receive=got.append)
    got.clear()
    wait(lambda: len(got) > 1)
    assert got[:2] == ["urgent", 0]


def test_a_result_is_not_delivered_again_if_its_job_gives_way_as_it_ends(engine):
    got = []

    def interrupt(value):
        got.append(value)
        engine.submit("b", samples.echo, "urgent", receive=got.append)

    engine.submit("a", samples.echo, "once", receive=interrupt, background=True)
    wait(lambda: len(got) > 2 or (len(got) == 2 and engine.is_idle))
    assert got == ["once", "urgent"]


@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_dead_or_hung_worker_is_replaced(engine, fault):
    got = []
    engine.submit("a", samples.echo, 1, receive=got.append)
    wait(lambda: got and engine.is_idle)
    getattr(worker := psutil.Process(engine.process_id), fault)()
    engine.grace_ms = 2000
    engine.submit("a", samples.echo, 2, receive=got.append, seconds=0.1)
    wait(lambda: got == [1, 2])
    assert not worker.is_running()


def test_a_task_that_keeps_failing_is_reported_and_blocks_nothing(engine):
    got = []
    engine.failed.connect(got.append)
    engine.submit("a", tasks.hint, "not a position", receive=got.append)
    engine.submit("b", samples.echo, "fine", receive=got.append)
    wait(lambda: len(got) == 2)
    assert ("AttributeError" in got[0], got[1], engine.is_stuck("a")) == (True, "fine", True)


def test_a_worker_that_cannot_start_is_reported_and_can_be_retried(engine, monkeypatch):
    got = []
    engine.failed.connect(got.append)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", os.devnull + "-missing")
        engine.submit("a", samples.echo, "at last", receive=got.append)
        wait(lambda: got)
    engine.retry()
    wait(lambda: "at last" in got)


def test_a_slow_start_is_not_taken_for_a_hang(engine):
    got = []
    engine.grace_ms = 300
    engine.submit("a", samples.echo, 1, receive=got.append, seconds=0.1)
    wait(lambda: engine.process_id)
    (worker := psutil.Process(engine.process_id)).suspend()
    pause(900)
    worker.resume()
    wait(lambda: got)
    assert engine.process_id == worker.pid


def test_a_spare_job_gives_way_to_the_longest_background_one(engine):
    got = []
    engine.submit("a", samples.count, receive=got.append, seconds=60, spare=True)
    wait(lambda: got)
    engine.submit("b", samples.echo, "wanted", receive=got.append, seconds=99, background=True)
    got.clear()
    wait(lambda: got)
    assert got[0] == "wanted"


def test_the_worker_never_loads_qt(engine):
    got = []
    engine.submit("a", tasks.warm_up, receive=got.append)
    engine.submit("b", samples.modules, receive=got.append)
    wait(lambda: len(got) == 2)
    assert ("numpy" in got[1], "PySide6" in got[1]) == (True, False)
