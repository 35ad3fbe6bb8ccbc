import gc
import subprocess
import sys
import threading
from types import SimpleNamespace

import miniaudio
import numpy as np
import pytest
from PySide6.QtCore import QPoint

from core.engine.rules.results import AGREEMENT, RESIGNATION, Ending
from core.model.play.events import GameEvent
from core.views.board import board_area
from core.views.play import sounds, speaker
from tests.support import TESTS
from tests.support.driver import lay_out, wait

MOVE, THREAT, LOW_TIME, END, WIN, FIRST_WIN = GameEvent
ALMOST = "111 211 112 212 113 213"
AGAINST_A_LEVEL = f'[O "starter"] {ALMOST}'


def listen(app):
    heard = []
    app.session.events.happened.connect(heard.append)
    return heard


def test_a_threat_sounds_only_while_threats_are_marked(launch):
    app = launch("qubic", "111 211 112")
    heard = listen(app)
    app.click("212", "113")
    app.wait_until_idle()
    app.click("114")
    app.command(app.do.threats)
    app.click("444", "213")
    wait(lambda: heard[-1] == THREAT)
    assert heard == [MOVE] * 5 + [THREAT]


def test_opening_a_finished_game_is_no_event(launch):
    app = launch("qubic")
    heard = listen(app)
    app.load(f"{ALMOST} 114")
    lay_out()
    assert (heard, app.views.confetti.isVisible()) == ([], False)


def test_only_the_first_unaided_win_against_a_level_is_hailed(launch):
    app = launch("qubic", AGAINST_A_LEVEL)
    heard = listen(app)
    app.full_hint()
    app.click("114")
    lay_out()
    assert (heard[-1], app.caption) == (WIN, "")
    for event, title in (FIRST_WIN, "★ Your first win against Level 1 as X"), (WIN, ""):
        app.load(AGAINST_A_LEVEL)
        app.click("114")
        lay_out()
        assert (heard[-2:], app.caption) == ([MOVE, event], title)


@pytest.mark.parametrize("ending", [Ending("O", RESIGNATION), Ending("draw", AGREEMENT)])
def test_a_first_win_that_is_taken_back_is_not_hailed_again(launch, ending):
    app = launch("qubic", AGAINST_A_LEVEL)
    app.click("114")
    app.command(app.do.undo)
    app.match.seat({"O": "human"})
    app.match.conclude(ending)
    assert (app.views.card.isVisible(), app.caption) == (True, "")


def test_a_loss_gets_no_confetti(launch):
    app = launch("qubic", AGAINST_A_LEVEL)
    heard = listen(app)
    app.command(app.do.resign, "Resign")
    wait(lambda: heard)
    assert (heard, app.views.confetti.isVisible()) == ([END], False)


def test_confetti_lets_clicks_through_and_ends(launch):
    app = launch("qubic", ALMOST)
    app.click("114")
    lay_out()
    assert app.views.confetti.isVisible()
    assert app.window.childAt(app.view.mapTo(app.window, QPoint(5, 5))) is app.view
    wait(app.views.confetti.isHidden)


@pytest.mark.parametrize("asker", ["system", "player"])
def test_with_reduced_motion_nothing_moves(launch, monkeypatch, asker):
    monkeypatch.setattr(board_area, "prefers_stillness", lambda: asker == "system")
    app = launch("qubic", ALMOST)
    if asker == "player":
        app.session.settings.animations.set(False)
    app.click("114")
    lay_out()
    assert (app.view.arrival, app.view.triumph, app.views.confetti.isVisible()) == (1, 1, False)


def test_low_time_sounds_once_for_each_person(launch):
    app = launch("qubic", '[TimeControl "9+5"] 111')
    heard = listen(app)
    app.click("222", "333", "444")
    app.match.spend(9)
    app.session.clock.changed.emit()
    assert [event for event in heard if event != MOVE] == [LOW_TIME]


@pytest.mark.parametrize("then", ["mute", "wait", "quit"])
def test_a_stalled_device_holds_nothing_up_and_leaves_no_backlog(launch, monkeypatch, then):
    played, free, now = [], threading.Event(), [0]
    monkeypatch.setattr(sounds, "play", lambda event: (played.append(event), free.wait()))
    monkeypatch.setattr(speaker, "time", SimpleNamespace(monotonic=lambda: now[0]))
    app = launch("qubic", "111 211 112 212")
    app.session.settings.sounds.set(True)
    app.click("113")
    wait(lambda: played)
    app.click("213", "114")
    lay_out()
    if then == "mute":
        app.session.settings.sounds.set(False)
    elif then == "wait":
        now[0] += 2
    else:
        app.dispose()
    free.set()
    wait(lambda: then == "quit" or app.controller.speaker._waiting.empty())
    app.controller.speaker.close()  # This waits for the thread.
    assert played == [MOVE]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it would really play.")
def test_with_no_device_there_is_silence(tmp_path, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/nothing")
    program = """
from core.views.play import sounds
sounds.Path.exists = lambda _: False
sounds.time.sleep = None
sounds.play(sounds.GameEvent.WIN)"""
    done = subprocess.run([sys.executable, "-c", program], cwd=TESTS.parent, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_device_that_fails_to_open_is_released_by_the_thread_that_tried(monkeypatch):
    released_by, library = [], SimpleNamespace(**vars(miniaudio.lib))
    library.ma_context_init = lambda *_: library.MA_SUCCESS
    library.ma_device_init = lambda *_: library.MA_NO_DEVICE
    library.ma_context_uninit = lambda _: released_by.append(threading.current_thread())
    monkeypatch.setattr(miniaudio, "lib", library)
    thread = threading.Thread(target=sounds.play, args=[GameEvent.MOVE])
    thread.start()
    thread.join()
    gc.collect()
    assert released_by == [thread]


def test_the_sounds_are_short_quiet_distinct_and_free_of_clicks():
    for event in GameEvent:
        wave = np.frombuffer(sounds.samples(event), np.int16) / 32768
        assert len(wave) / sounds.RATE < 1.3
        assert 0.05 < abs(wave).max() < 0.35
        assert max(abs(wave[0]), abs(wave[-1]), abs(np.diff(wave)).max()) < 0.05
    assert len(set(map(sounds.samples, GameEvent))) == len(GameEvent)
