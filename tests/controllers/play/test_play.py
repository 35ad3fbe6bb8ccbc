from itertools import product
from random import Random

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from core.engine import Budget, format_game
from tests.support import DRAWN, random_game
from tests.support.driver import lay_out, press, wait

THINKING = '[X "human"] [O "master"] 112'


def seated(*seats):
    def answer(dialog):
        for box, seat in zip(
            [box for box in dialog.findChildren(QComboBox) if not box.isEditable()],
            seats,
            strict=False,
        ):
            box.setCurrentIndex(
                max(box.findData(seat), box.findText(seat, Qt.MatchFlag.MatchContains))
            )
        press(dialog, "Play")

    return answer


def test_a_whole_game_at_first_launch_then_undo_to_the_start(launch, game):
    app, rng = launch(game), Random(0)
    assert app.banner.startswith("Your turn")
    while app.record.result == "*":
        app.play(rng.choice(app.record.position.moves()))
        app.wait_for_turn()
    ended = app.record
    assert " win" in app.banner
    assert str(ended.position.outcome.reason) in app.banner
    assert game.explainer.story(ended, game.sides[0]) in app.card
    app.click(*game.cell_names)
    assert (app.record, app.scene.selection) == (ended, None)
    while app.do.undo.isEnabled():
        app.command(app.do.undo)
        assert app.banner.startswith("Your turn")
    assert app.moves == []
    while app.do.redo.isEnabled():
        app.command(app.do.redo)
    assert app.record == ended


def test_new_lets_the_player_go_second_and_remembers_it(launch, game):
    app, level = launch(game), game.levels[0].name
    app.command(app.do.new, seated(level, "human"))
    wait(lambda: len(app.moves) == 1)
    app.dispose(keep_game=False)
    assert list(launch(game).record.seats.values()) == [level, "human"]


def test_a_level_takes_over_in_mid_game(launch):
    app = launch("qubic", THINKING)
    assert "Level 10 is thinking" in app.banner
    app.command(next(action for action in app.do.levels.actions() if action.data() == "novice"))
    assert app.do.levels.checkedAction().data() == "novice"
    assert "Level 5 is thinking" in app.banner
    app.wait_for_turn()
    assert (len(app.moves), app.record.seats["O"]) == (2, "novice")


def test_a_seat_is_changed_beside_the_board(launch, game):
    app = launch(game)
    app.seat(game.sides[0], "Automatic level")
    wait(lambda: len(app.moves) >= 1)
    assert app.record.humans == []


@pytest.mark.parametrize("interruption", ["undo", "new", "open", "clicks"])
def test_nothing_done_during_thinking_yields_a_late_move(launch, tmp_path, interruption):
    app = launch("qubic", THINKING)
    (path := tmp_path / "other.qubic").write_text("222")
    engine = app.session.engine
    wait(lambda: engine._running and engine._running.owner is app.match.players["O"])
    if interruption == "clicks":
        app.click("444", "333")
        app.keys("144", Qt.Key.Key_Return)
        assert app.moves == ["112"]
    else:
        answers = {"undo": [], "new": [seated("human", "human")], "open": [path]}
        app.command(getattr(app.do, interruption), *answers[interruption])
    wait(lambda: app.session.engine.is_idle and not app.session.referee.thinking)
    app.wait_until_idle()
    assert len(app.moves) == {"undo": 0, "new": 0, "open": 1, "clicks": 2}[interruption]


def test_no_move_is_made_behind_a_dialog_that_may_drop_the_game(launch):
    app, seen = launch("qubic", '[O "novice"] 111'), []

    def dawdle(dialog):
        app.wait_until_idle()
        seen.append((app.moves, app.session.referee.thinking))

    app.command(app.do.new, dawdle)
    assert seen == [(["111"], False)]
    wait(lambda: len(app.moves) == 2)


def test_closing_during_thinking_leaves_no_process(launch):
    app = launch("qubic", THINKING)
    wait(lambda: app.session.engine.process_id)
    worker = psutil.Process(app.session.engine.process_id)
    assert app.window.close()
    lay_out()
    assert (worker.is_running(), app.session.engine.process_id, app.moves) == (False, 0, ["112"])


def test_two_computers_can_be_paused_stepped_and_sped_up(launch, game):
    app, level = launch(game), game.levels[0].name
    app.command(app.do.new, seated(level, level))
    app.press("Pause")
    assert app.banner.startswith("Paused")
    for plies in 1, 2:
        app.press("One move")
        wait(lambda: app.banner.startswith("Paused"))
        assert len(app.moves) == plies
    app.press("Speed: Normal")
    assert app.session.settings.pace_ms.value == 150
    app.press("Resume")
    wait(lambda: len(app.moves) > 4)
    app.command(app.do.undo)
    assert app.banner.startswith("Paused")


def test_the_history_shows_a_position_in_every_view_and_keeps_the_game(launch, game):
    record = random_game(game, Random(0), 5)
    app = launch(game, format_game(record))
    before = [view.grab().toImage() for view in app.boards]
    app.pick(app.match.line[2])
    assert app.scene.state.position == record.positions[2]
    assert all(view.grab().toImage() not in before for view in app.boards)
    assert app.record == record
    app.press("Play from here")
    assert (len(app.moves), app.do.redo.isEnabled()) == (2, True)


def test_a_draw_is_announced(launch):
    app = launch("qubic", f'[Position "{DRAWN[:-2]}.X"]')
    app.click("443")
    assert app.banner.startswith("Draw | The cube is full")


@pytest.mark.parametrize("key", ["qubic", "foxgeese"])
def test_facing_an_unbeatable_level_brings_a_warning_and_an_offer(launch, key):
    app = launch(key)
    best, first = app.game.levels[-1].name, app.game.sides[0]
    app.command(app.do.new, seated(best, "human"))
    assert "cannot be beaten" in app.notices
    app.wait_for_turn()
    assert "has found a sure win" in app.banner
    app.session.settings.announce_proofs.set(False)
    assert "sure win" not in app.banner
    app.press(f"Play {app.game.side_titles[first]} yourself")
    assert (app.record.humans, app.moves, app.notices) == ([first], [], "")


@pytest.mark.parametrize(("first", "turn"), [("Geese", "geese"), ("Fox", "fox")])
def test_new_offers_the_foxs_square_and_who_moves_first_and_remembers_both(launch, first, turn):
    app = launch("foxgeese")
    assert app.record.start.turn == "geese"
    app.command(app.do.new, seated("human", "human", "a8", first))
    assert str(app.record.start) == f"a8 b1,d1,f1,h1 {turn}"
    app.command(app.do.new, "Play")
    assert str(app.record.start) == f"a8 b1,d1,f1,h1 {turn}"


def test_every_start_that_new_offers_is_won_by_the_geese_as_the_warning_says(launch):
    app = launch("foxgeese")
    for (_, start), side in product(app.views.ui.starts, app.game.sides):
        position = app.game.arrange(start.pieces(), side)
        assert app.game.analyst.solve(position, Budget()).winner == "geese"
    app.command(app.do.new, seated("perfect", "human", "e8", "Fox"))
    assert "cannot be beaten" in app.notices
    app.play("e8d7")
    app.wait_for_turn()
    assert (app.listed[0], "cannot be beaten" in app.notices) == ("1 … e8-d7", True)


@pytest.mark.parametrize("switch", ["play_from", "promote", None])
def test_the_warning_goes_in_a_line_where_the_level_took_over_a_lost_game(launch, switch):
    lost = "b1a2 e8d7 a2b3 d7c6 b3a4 c6d5 a4b5 d5c4"
    app = launch("foxgeese", f'[Geese "perfect"] {{[%current]}} h1g2 ({lost})')
    app.wait_for_turn()
    assert "cannot be beaten" in app.notices
    app.pick(lost)
    if switch:
        app.command(getattr(app.do, switch))
        app.wait_for_turn()
    assert (app.notices, "sure win" in app.banner) == ("", False)


def test_the_warning_goes_when_undo_makes_it_untrue(launch):
    app = launch("foxgeese", '[Geese "perfect"] b1a2 e8f7 a2b3 f7e6 b3c4 e6f5 h1g2 f5g6')
    wait(lambda: "cannot be beaten" in app.notices)
    app.command(app.do.undo)
    assert (app.notices, "sure win" in app.banner) == ("", False)
