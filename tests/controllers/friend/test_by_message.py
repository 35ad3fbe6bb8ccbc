from random import Random

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from core.engine import parse_game
from tests.support import random_game
from tests.support.driver import paste, press, wait

EARLIER = """[Game "Qubic"]
[Format "1"]
[X "human"]
[O "human"]
[Result "*"]
[XName "Ann"]
[OName "Ben"]
[Date "2026.12.25"]
[GameId "g0123456789ab"]
[GameKey "0123456789abcdef0123456789abcdef"]

1. 111
"""
"""A game, and a message, of the release that knew no sides."""


def as_side(number, own="Ann", friend="Ben"):
    def answer(dialog):
        dialog.findChild(QComboBox).setCurrentIndex(number)
        for field, name in zip(dialog.findChildren(QLineEdit), (own, friend), strict=True):
            field.clear()
            QTest.keyClicks(field, name)
        press(dialog, "OK")

    return answer


def sent(app):
    app.press("Copy again" if "When" in app.card else "Copy to send")
    return QGuiApplication.clipboard().text()


def quoted(text):
    return "".join(f"> {line}\r\n" for line in text.replace('"', "”").splitlines())


def records(app):
    return [parse_game(text).record.moves for text in app.library]


def restart(friends, app, name):
    assert app.window.close()
    app.dispose()
    return friends.launch("qubic", name)


@pytest.fixture
def ann(friends):
    """She has played 111 as X, and has yet to send it."""
    ann = friends.launch("qubic", "ann")
    ann.command(ann.do.by_message, as_side(0))
    ann.play("111")
    return ann


@pytest.fixture
def ben(friends, ann):
    """He has pasted her message, and answered 222."""
    ben = friends.launch("qubic", "ben")
    paste(ben, sent(ann))
    ben.play("222")
    return ben


def test_a_whole_game_is_one_entry_in_each_library(friends, game):
    apps = friends.launch(game, "ann"), friends.launch(game, "ben")
    apps[0].command(apps[0].do.by_message, as_side(0))
    record = random_game(game, Random(3))
    for ply, move in enumerate(record.moves):
        mover, other = apps[ply % 2], apps[1 - ply % 2]
        mover.play(move)
        assert "Now send it" in mover.banner
        text = sent(mover)
        if ply % 3 == 2:
            other.command(other.do.new, "Play")
        paste(other, text)
        assert (other.scene.state.last_move, len(other.library)) == (move, 1)
        assert "Now send it" not in mover.banner + other.banner
    assert records(apps[0]) == records(apps[1]) == [record.moves]
    assert ["You win" in app.card for app in apps] == [s == record.result for s in game.sides]


def test_each_step_is_said_and_outlasts_a_restart(friends):
    ann = friends.launch("qubic", "ann")
    ann.command(ann.do.by_message, as_side(0))
    ann = restart(friends, ann, "ann")
    assert (ann.banner.split(" | ")[0], ann.players) == ("Your turn, as X", ["Ann", "Ben"])
    assert not ann.do.copy_message.isEnabled()
    ann.play("111")
    for title in "Now send it", "Waiting for Ben…":
        ann = restart(friends, ann, "ann")
        ann.click("222")
        assert (ann.banner.split(" | ")[0], ann.moves) == (title, ["111"])
        text = sent(ann)
    ann.command(ann.do.copy_game)
    for copied in text, QGuiApplication.clipboard().text():
        assert "PlayedHere" not in copied
        assert "Sent" not in copied


def test_the_side_is_saved_with_the_game(ann, tmp_path):
    ann.command(ann.do.save, path := tmp_path / "ours.qubic")
    ann.command(ann.do.new, "Play")
    ann.command(ann.do.open, path)
    ann.click("222")
    assert (ann.banner.startswith("Now send it"), ann.moves) == (True, ["111"])


def test_whoever_plays_second_sends_the_empty_board(friends):
    ann, ben = friends.launch("qubic", "ann"), friends.launch("foxgeese", "ben")
    ann.command(ann.do.by_message, as_side(1))
    paste(ben, sent(ann))
    assert (ben.banner.startswith("Your turn, as X"), ben.players) == (True, ["Ben", "Ann"])
    ann = restart(friends, ann, "ann")
    paste(ann, "144")
    assert (ann.moves, ann.banner.startswith("Your turn, as O")) == (["144"], True)


def test_an_answer_is_found_after_a_restart_and_in_a_quoted_mail(friends, ann, ben):
    ann.match.set_comment(ann.match.current, "my plan")
    assert "my plan" not in sent(ann)
    ann = restart(friends, ann, "ann")
    paste(ann, f"Hello!\r\n{quoted(sent(ben))}\r\nSent from my phone")
    assert (ann.written, len(ann.library)) == ("1. 111 {my plan} 222", 1)
    assert ann.banner == "Your turn, as X | The answer is 1. O 222."


def test_an_own_or_old_message_changes_nothing(ann, ben):
    own = sent(ann)
    paste(ann, own)
    assert (ann.banner.startswith("Waiting"), "nothing new" in ann.notices) == (True, True)
    paste(ann, answer := sent(ben))
    for old in own, answer, "222", f"222\n{quoted(own)}", f"Try 333!\n{answer}":
        paste(ann, old)
        assert (ann.written, "nothing new" in ann.notices) == ("1. 111 222", True)


@pytest.mark.parametrize(
    "reply",
    ["144", "144.", "1... 144", "My move is 144", "1. 111 144", "144\n\n{quoted}", "{own}144"],
)
def test_a_bare_reply_is_played(ann, reply):
    own = sent(ann)
    paste(ann, reply.format(own=own, quoted=quoted(own)))
    assert (ann.moves, ann.players, len(ann.library)) == (["111", "144"], ["Ann", "Ben"], 1)
    assert ann.banner == "Your turn, as X | The answer is 1. O 144."


def test_a_reply_may_write_out_the_whole_game(ann):
    paste(ann, "222")
    ann.play("333")
    paste(ann, "1. 111 222 2. 333 444")
    assert (len(ann.moves), ann.players) == (4, ["Ann", "Ben"])


def test_a_bare_reply_finds_the_other_game(friends):
    ann = friends.launch("foxgeese", "ann")
    ann.command(ann.do.by_message, as_side(0))
    ann.play("h1-g2")
    ann.controller.show_game(parse_game("111").tree.game)
    paste(ann, "My move is e8-d7")
    assert (ann.key, ann.moves) == ("foxgeese", ["h1-g2", "e8-d7"])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [("111", "Cell 111 is taken"), ("155", "from 1 to 4"), ("144 or 233", "both 144 and 233")],
)
def test_a_bad_reply_is_refused_with_its_cause(ann, reply, cause):
    before = ann.match.text
    paste(ann, reply, "OK")
    assert (cause in ann.messages[-1], ann.match.text) == (True, before)


def test_a_reply_out_of_turn_is_refused(ann):
    paste(ann, "222")
    paste(ann, "333", "OK")
    assert ("It is your turn" in ann.messages[-1], ann.moves) == (True, ["111", "222"])


def test_a_bare_move_asks_while_another_game_waits(ann):
    ann.command(ann.do.new, "Play")
    paste(ann, "144", "Cancel")
    assert (ann.moves, "Ben waits after 1. X 111" in ann.messages[-1]) == ([], True)
    paste(ann, "111", "Begin a New Game")
    assert (ann.moves, ann.match.is_by_message) == (["111"], False)
    paste(ann, "144", "Play It Against Ben", "Don't Save")
    assert (ann.moves, ann.players, len(ann.library)) == (["111", "144"], ["Ann", "Ben"], 1)


def test_two_games_that_wait_for_the_same_friend_are_told_apart(ann):
    ann.command(ann.do.by_message, as_side(0))
    ann.play("222")
    ann.command(ann.do.new, "Play")
    paste(ann, "144", "Game 2")
    assert "Game 2: Your game with Ben waits after 1. X 111" in ann.messages[-1]
    assert ann.moves == ["111", "144"]


def test_other_games_are_pasted_as_ever(ann, launch):
    paste(ann, "111 222 333 444")
    assert (len(ann.moves), ann.match.is_by_message, len(ann.library)) == (4, False, 1)
    alone = launch("qubic")
    paste(alone, "144")
    assert alone.moves == ["144"]


@pytest.mark.parametrize(
    ("answer", "written"),
    [
        ("Cancel", "1. 111"),
        ("Keep as a Variation", "1. 111 (1. 111 1... 222 2. 333 444)"),
        ("Use the Message", "1. 111 222 2. 333 444"),
    ],
)
def test_a_message_that_moves_for_you_asks(ann, ben, answer, written):
    paste(ann, sent(ben).replace("111 222", "111 222 333 444"), answer)
    assert "makes a move for you" in ann.messages[-1]
    assert "1. O 222, 2. X 333, 2. O 444" in ann.messages[-1]
    assert (ann.written, ann.match.people) == (written, ["X"])


def test_moves_that_are_typed_into_the_message_count(ann):
    own = sent(ann)
    paste(ann, own.replace("1. 111", "1. 111 222 333"), "Cancel")
    assert "makes a move for you" in ann.messages[-1]
    paste(ann, own.replace("1. 111", "1. 111 222"))
    assert ann.moves == ["111", "222"]


def test_a_changed_move_asks_and_loses_nothing(ann, ben):
    paste(ann, sent(ben))
    ben.command(ben.do.undo, "Take Back")
    ben.play("333")
    paste(ann, sent(ben), "Use the Message")
    assert "Your game has: 1. O 222.\nThe message has: 1. O 333." in ann.messages[-1]
    assert ann.written == "1. 111 333 (1... 222)"


def test_an_unsent_move_is_taken_back_at_once(ann, ben):
    ben.command(ben.do.undo)
    assert (ben.moves, ben.banner.startswith("Your turn")) == (["111"], True)
    ben.command(ben.do.redo)
    paste(ann, sent(ben))
    ann.command(ann.do.undo, "Cancel")
    ann.command(ann.do.undo, "Take Back")
    assert ann.moves == []
    ann.command(ann.do.redo)
    assert ann.moves == ["111", "222"]


def test_looking_round_never_moves_for_the_friend(ann):
    ann.command(ann.do.back)
    ann.click("444")
    assert (ann.written, ann.do.play_from.isEnabled()) == ("1. 111", False)
    ann.command(ann.do.last)
    assert not ann.do.delete_line.isEnabled()
    ann.command(ann.do.explore)
    ann.play("222")
    assert (ann.do.play_from.isEnabled(), ann.do.promote.isEnabled()) == (False, False)
    ann.command(ann.do.undo)
    ann.press("Done")
    ann.command(ann.do.redo)
    assert ann.record.moves == ann.match.tree.record().moves
    assert (ann.moves, ann.do.levels.isEnabled()) == (["111"], False)


def test_exploring_an_empty_board_does_not_make_the_game(friends):
    ann = friends.launch("qubic", "ann")
    ann.command(ann.do.by_message, as_side(1))
    ann.command(ann.do.explore)
    ann.play("222")
    ann.press("Done")
    assert ann.moves == []


def test_a_resignation_is_your_own_and_is_sent(ann, ben):
    ben.command(ben.do.resign, "Resign")
    assert ben.banner.startswith("X wins | Now send it")
    paste(ann, sent(ben))
    assert (ann.banner, ann.moves) == ("X wins | Ben resigned.", ["111", "222"])
    paste(ann, "333", "OK")
    assert "already over" in ann.messages[-1]


def test_a_draw_or_your_resignation_needs_your_word(ann, ben):
    ben.command(ben.do.draw, "Agree")
    draw = sent(ben)
    paste(ann, draw.replace('"draw"', '"O"').replace("agreement", "resignation"), "Cancel")
    assert ("a loss for X" in ann.messages[-1], ann.moves) == (True, ["111"])
    paste(ann, draw, "Use the Message")
    assert ann.banner == "Draw | The game ended by agreement."


def test_a_rematch_swaps_the_sides(ann):
    first = ann.match.tree.game_id
    ann.command(ann.do.resign, "Resign")
    ann.command(ann.do.rematch)
    assert (ann.match.people, ann.players) == (["O"], ["Ben", "Ann"])
    assert ann.banner.startswith("Now send it")
    assert ann.match.tree.game_id != first


def test_two_people_can_finish_at_one_computer(ann):
    ann.seat("O", "Finish at This Computer…", "Finish Here")
    ann.play("222")
    assert (ann.moves, ann.card) == (["111", "222"], "")
    assert ["GameId" in text for text in ann.library] == [False]


def test_a_wrong_side_can_be_put_right(ann):
    ann.seat("O", "Side and Names…", as_side(1, "Ben", "Ann"))
    ann.play("222")
    assert (ann.moves, ann.players) == (["111", "222"], ["Ann", "Ben"])


def test_a_game_at_one_computer_goes_on_by_message(launch):
    app = launch("qubic", '[XName "Ann"] [OName "Ben"] 111 222')
    app.command(app.do.by_message, "OK")
    assert (app.match.people, app.banner.startswith("Now send it")) == (["O"], True)


@pytest.mark.parametrize(
    ("step", "side"),
    [
        (lambda app: app.press("I play O"), "O"),
        (lambda app: app.play("222"), "O"),
        (lambda app: paste(app, "222"), "X"),
        (lambda app: paste(app, EARLIER.replace("111", "111 222")), "X"),
        (lambda app: paste(app, f"222\n\n{quoted(EARLIER)}"), "X"),
    ],
)
def test_a_game_from_an_earlier_release_learns_its_side(launch, step, side):
    app = launch("qubic", EARLIER)
    assert app.card.startswith("Which side is yours?")
    step(app)
    assert (app.match.people, app.players, len(app.library)) == ([side], ["Ann", "Ben"], 1)


def test_an_earlier_release_sends_back_the_words_as_a_title(ann):
    words, _, _ = sent(ann).partition("[Game ")
    title = f'[Title "{" ".join(words.split())}"]'
    paste(ann, f'[Format "1"]\n[GameId "{ann.match.tree.game_id}"]\n{title}\n\n1. 111 222\n')
    assert (ann.moves, "Title" in ann.match.text) == (["111", "222"], False)


def test_two_games_with_the_same_moves_are_kept_apart(ann, ben):
    ann.command(ann.do.by_message, as_side(0))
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
    assert (host.moves, records(host)) == (["111", "222", "333", "444"], records(guest))


@pytest.mark.parametrize("words", ["Later!\nBen Smith, 214 Oak Road", "Room 214"])
@pytest.mark.parametrize("quotes", [False, True])
def test_a_number_that_may_be_no_move_is_asked_about(ann, words, quotes):
    text = f"{words}\n\n{quoted(sent(ann))}" if quotes else words
    paste(ann, text, "Cancel")
    assert (ann.messages[-1].startswith("Is 214 your friend's move?"), ann.moves) == (True, ["111"])
    paste(ann, text, "Play It")
    assert ann.moves == ["111", "214"]


def test_a_time_is_no_part_of_a_reply_and_words_without_one_are_explained(ann):
    paste(ann, "I resign", "OK")
    assert "paste just that. Write it as three digits" in ann.messages[-1]
    paste(ann, "222 10:15")
    assert ann.moves == ["111", "222"]


def test_a_reply_may_go_from_one_square_to_another_in_words(launch):
    app = launch("foxgeese")
    app.command(app.do.by_message, as_side(0))
    app.play("b1-c2")
    paste(app, "e8 to d7")
    assert app.moves == ["b1-c2", "e8-d7"]


def test_an_answer_goes_to_the_live_game_and_not_to_an_ending_that_was_taken_back(ann, ben):
    ben.play("222")
    ben.command(ben.do.resign, "Resign")
    for _ in range(2):
        ben.command(ben.do.undo)
    assert ben.moves == ["111"]
    ben.command(ben.do.new, "Play")
    paste(ben, sent(ann))
    assert (ben.moves, ben.match.tree.finished) == (["111"], False)


def test_two_who_both_begin_a_rematch_begin_the_same_game(ann, ben):
    ben.command(ben.do.resign, "Resign")
    paste(ann, sent(ben))
    for app in ann, ben:
        app.command(app.do.rematch)
    ben.play("222")
    invitation, move = sent(ann), sent(ben)
    paste(ben, invitation)
    paste(ann, move)
    assert ann.moves == ben.moves == ["222"]


def test_two_who_both_go_on_by_message_go_on_with_the_same_game(friends):
    ends = friends.meet("qubic", "111")
    friends.proxy.cut()
    for app in ends:
        app.command(app.do.by_message, "Leave")
    assert ends[0].match.tree.game_id == ends[1].match.tree.game_id != ""


@pytest.mark.parametrize(("name", "card"), [("Ann", "By message"), ("Ben", "Which side is yours?")])
def test_a_saved_files_side_holds_only_for_its_player(friends, ann, tmp_path, name, card):
    sent(ann)
    (path := tmp_path / "game.qubic").write_text(ann.match.text, "utf-8")
    app = friends.launch("qubic", "elsewhere")
    app.household.change(app.data.profile, name=name)
    app.controllers.files.open(path)
    assert app.card.startswith(card)


def test_a_friend_who_was_not_named_plays_under_their_profiles_name(friends):
    ann, ben = friends.launch("qubic", "ann"), friends.launch("qubic", "ben")
    ben.household.change(ben.data.profile, name="Benny")
    ann.command(ann.do.by_message, as_side(0, "Ann", ""))
    ann.play("111")
    paste(ben, sent(ann))
    ben.play("222")
    paste(ann, sent(ben))
    assert ann.players == ben.players == ["Ann", "Benny"]
