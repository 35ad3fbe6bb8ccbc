import pytest
from PySide6.QtWidgets import QComboBox

from core.engine import parse_game
from core.model.play.clock import Clock
from tests.support.driver import lay_out, wait

TIMED = '[TimeControl "60+2"]'


@pytest.fixture
def spend(monkeypatch):
    """Stops the time, but for what a test lets pass."""
    now = [0.0]
    monkeypatch.setattr(Clock, "now", staticmethod(lambda: now[0]))

    def let_pass(app, seconds, step=0.5):
        for _ in range(int(seconds / step)):
            now[0] += step
            app.session.clock._advance()

    return let_pass


def test_there_is_no_clock_until_one_is_chosen_and_then_it_is_remembered(launch, game):
    def choose(dialog):
        dialog.findChildren(QComboBox)[-1].setCurrentIndex(3)
        dialog.accept()

    app = launch(game)
    assert app.clocks == []
    app.command(app.do.new, choose)
    assert app.clocks == ["5:00", "5:00"]
    app.window.close()
    assert launch(game).match.tree.tags["TimeControl"] == "300+3"


def test_each_side_pays_for_its_own_turns_and_gains_the_increment(launch, spend):
    app = launch("qubic", TIMED)
    for seconds, move in (30, "111"), (7.5, "222"), (4, "333"):
        spend(app, seconds)
        app.click(move)
    assert app.clocks == ["1:00", "0:54"]
    assert app.written == "1. 111 {[%clk 0:01:02]} 222 {[%clk 0:00:54.5]} 2. 333 {[%clk 0:01:00]}"
    spend(app, 45)
    assert app.clocks == ["1:00", "0:09.5"]
    app.command(app.do.undo)
    assert app.clocks == ["1:02", "0:54"]


def test_a_loss_on_time_is_shown_kept_rated_and_reviewed(launch, spend):
    app = launch("qubic", f'{TIMED} [O "novice"] 111 211 112 212 113 343')
    spend(app, 60)
    assert (app.banner, app.clocks[0]) == ("O wins | You ran out of time.", "0:00.0")
    assert parse_game(*app.library).tree.record().ending == ("O", "time forfeit")
    assert [rated.score for rated in app.session.ratings.history("X")] == [0]
    app.press("Review the game")
    wait(lambda: app.session.reviewer.review)
    app.command(app.do.first)
    assert "X could have forced a win when the game ended." in app.card


def test_clocks_stop_for_a_pause_a_dialog_a_puzzle_analysis_and_sleep(launch, spend):
    app = launch("qubic", f"{TIMED} 111")
    app.command(app.do.rules, lambda _: spend(app, 9))
    for action, undo in (app.do.puzzles, app.do.leave), (app.do.explore, app.do.leave):
        app.command(action)
        spend(app, 9)
        app.command(undo)
    app.command(app.do.pause)
    spend(app, 9)
    app.click("222")
    app.press("Resume")
    spend(app, 3600, step=3600)
    spend(app, 1)
    assert (app.clocks, app.moves) == (["1:00", "0:59"], ["111"])


@pytest.mark.parametrize(("is_killed", "face"), [(False, "0:52"), (True, "0:55")])
def test_clocks_stop_while_the_app_is_closed(launch, spend, is_killed, face):
    app = launch("qubic", f"{TIMED} 111")
    spend(app, 8)
    if is_killed:
        app.session.autosave.close(keep=True)
    app.controller.shut_down()
    spend(app, 1000)
    assert launch("qubic").clocks == ["1:00", face]


def test_a_retry_is_not_timed(launch, spend):
    app = launch("qubic", f"{TIMED} 111 211 112 212 113 213 114")
    app.pick("111 211")
    app.click("444")
    spend(app, 100)
    lay_out()
    assert (app.session.clock.running, "clk" in app.written) == (None, False)


@pytest.mark.parametrize("text", [f"{TIMED} 111 222", '[X "novice"] [O "novice"] 111 222'])
def test_a_paused_game_is_still_paused_after_a_restart(launch, text):
    app = launch("qubic", text)
    app.command(app.do.pause)
    moves = app.moves
    app.dispose()
    app = launch("qubic")
    assert (app.banner[:6], app.session.clock.running, app.moves) == ("Paused", None, moves)
    assert not app.session.referee.thinking
    app.command(app.do.pause)
    app.dispose()
    assert not launch("qubic").session.referee.paused
