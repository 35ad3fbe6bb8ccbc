from random import Random

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from core.storage import by_message
from tests.support import random_game
from tests.support.driver import wait


def name_them(dialog):
    for field, name in zip(dialog.findChildren(QLineEdit), ("Ann", "Ben"), strict=True):
        field.setText(name)
    dialog.accept()


def sent(app):
    app.press("Copy to send")
    return QGuiApplication.clipboard().text()


def paste(app, text, *answers):
    QGuiApplication.clipboard().setText(text)
    app.command(app.do.paste, *answers)


@pytest.fixture
def begun(friends):
    """Ann has sent 111, and Ben has answered 222."""
    ann, ben = friends.launch("qubic", "ann"), friends.launch("qubic", "ben")
    ann.command(ann.do.by_message, name_them)
    ann.play("111")
    paste(ben, sent(ann))
    ben.play("222")
    return ann, ben


def test_a_whole_game_is_one_entry_in_each_library(friends, game):
    apps = friends.launch(game, "ann"), friends.launch(game, "ben")
    apps[0].command(apps[0].do.by_message, name_them)
    record = random_game(game, Random(3))
    for ply, move in enumerate(record.moves):
        mover, other = apps[ply % 2], apps[1 - ply % 2]
        mover.play(move)
        text = sent(mover)
        if ply % 3 == 2:
            other.command(other.do.new, "Play")
        paste(other, text)
        assert (other.scene.state.last_move, len(other.library)) == (move, 1)
    assert apps[0].library == apps[1].library == [apps[0].match.text]
    assert apps[0].record.result == record.result


def test_an_answer_is_found_after_a_restart_and_in_a_quoted_mail(friends, begun):
    ann, ben = begun
    ann.match.set_comment(ann.match.current, "my plan")
    assert "my plan" not in sent(ann)
    assert ann.window.close()
    ann = friends.launch("qubic", "ann")
    quoted = "".join(f"> {line}\r\n" for line in sent(ben).replace('"', "”").splitlines())
    paste(ann, quoted)
    assert (ann.written, len(ann.library)) == ("1. 111 {my plan} 222", 1)
    assert ann.banner == "Ann to move, as X | The answer is 1. O 222."


def test_an_old_or_conflicting_message_loses_nothing(begun):
    ann, ben = begun
    own = sent(ann)
    paste(ann, answer := sent(ben))
    for old in own, answer:
        paste(ann, old)
        assert (ann.written, "nothing new" in ann.notices) == ("1. 111 222", True)
    paste(ann, answer.replace("111 222", "111 333"))
    assert (ann.written, "does not follow" in ann.notices) == ("1. 111 222 (1... 333)", True)
    paste(ann, answer.replace("111 222", "111 222 444 141"))
    assert (len(ann.moves), "2 new moves" in ann.notices) == (4, True)


def test_a_resignation_travels_too(begun):
    ann, ben = begun
    ben.command(ben.do.resign, "Ben resigns")
    paste(ann, sent(ben))
    assert (ann.banner, ann.library) == ("X wins | Ben resigned.", ben.library)


def test_two_games_with_the_same_moves_are_kept_apart(begun):
    ann, ben = begun
    ann.command(ann.do.by_message, name_them)
    ann.play("111")
    paste(ann, sent(ben))
    assert [text.split("\n\n")[1] for text in ann.library] == ["1. 111 222\n", "1. 111\n"]


def test_plain_copy_and_paste_goes_on_with_a_game_that_was_put_aside(launch):
    app = launch("qubic", '[XName "Ann"] [OName "Ben"] 111 {mine}')
    app.session.persister.keep_for_later()
    app.command(app.do.new, "Play")
    paste(app, '[XName "Cy"] [OName "Di"] 111 222')
    assert (app.written, app.match.state.entry) == ("1. 111 222", None)
    paste(app, '[XName "Ann"] [OName "Ben"] 111 222', "Don't Save")
    assert (app.written, app.library) == ("1. 111 {mine} 222", [app.match.text])


def test_a_game_that_lost_its_connection_goes_on_by_message(friends):
    host, guest = friends.meet("qubic", "111 222")
    friends.proxy.cut()
    wait(lambda: "Not connected" in host.card and "Not connected" in guest.card)
    host.command(host.do.by_message, "Leave")
    host.play("333")
    paste(guest, sent(host), "Leave")
    guest.play("444")
    paste(host, sent(guest))
    assert (host.moves, host.library) == (["111", "222", "333", "444"], guest.library)


def test_a_signature_after_the_game_is_passed_over(begun):
    ann, ben = begun
    paste(ann, f"Hello!\r\n\r\n{sent(ben)}\r\n\r\nSent from my phone\r\n")
    assert ann.moves == ben.moves


def test_a_stray_click_gives_way_to_the_real_answer(begun):
    ann, ben = begun
    ann.click("343")
    stray = ann.moves
    paste(ann, sent(ben))
    assert ann.moves == stray != ben.moves
    ann.press("Use their moves")
    assert (ann.moves, "343" in ann.written) == (ben.moves, True)


def test_a_rematch_is_by_message_too(begun):
    ann, _ = begun
    first = by_message.game_id(ann.match.tree)
    ann.command(ann.do.resign, "Ann resigns")
    ann.command(ann.do.rematch)
    assert ann.card.startswith("By message")
    assert by_message.game_id(ann.match.tree) != first
