import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine import GameFileError, Record, all_games, format_game, parse_game, read_game
from tests.support import random_game

HEAD = '[Game "Qubic"]\n[Format "1"]\n[X "human"]\n[O "expert"]\n[Result "*"]\n'
TAGGED = HEAD + '[Event "Café"]\n\n1. 111 222 {déjà vu} 2. 141 234\n'
GEESE = (
    '[Game "Fox and Geese"]\n[Format "1"]\n[Geese "perfect"]\n[Fox "human"]\n[Result "*"]\n\n'
    "1. h1-g2 e8-d7 2. f1-e2\n"
)
WON = "111 211 112 212 113 213 114"


def rewritten(data):
    reading = parse_game(data)
    assert reading.notices == ()
    return format_game(reading.record)


@pytest.mark.parametrize("text", [TAGGED, GEESE])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(text, end, encoding):
    tree, notices = parse_game(text.replace("\n", end).encode(encoding))
    record = tree.record()
    assumed = encoding == "cp1252" and not text.isascii()
    assert (format_game(record), ["Windows-1252" in n for n in notices]) == (text, [True] * assumed)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('[Game "Qubic"]', "\n  [Game Qubic]"),
        ('"Qubic"', "“QUBIC”"),
        ('[O "expert"]', "[o\t‘Expert’ ]"),
        ('[O "expert"]', "[O expert]"),
        ("]\n[", "] ["),
        ("1. 111 222", "1.111\xa0222"),
        ("1. 111 222", "111,222;"),
        ("1. 111 222", "1) 111\n2) 222"),
        ("1. 111 222", "1. 111 1... 222"),
        ("1. 111 222", "1\t111\t222"),
        ("2. 141 234", "141\n234 *"),
        ("141 234", "1,4,1, 2,3,4"),
        ("141 234", "1-4-1 2–3–4"),
        ("141 234", "(1, 4, 1) (2, 3, 4)"),
        ("234", "２３４."),
    ],
)
def test_ways_of_writing_qubic(old, new):
    assert rewritten(TAGGED.replace(old, new)) == TAGGED


@pytest.mark.parametrize("move", ["h1g2", "H1–G2", "h1 - g2", "h1—g2,"])
def test_ways_of_writing_fox_and_geese(move):
    assert rewritten(GEESE.replace("h1-g2", move).replace(" and ", " & ")) == GEESE


@pytest.mark.parametrize("ending", ["", " X", " 1-0", "\nx wins", " *"])
def test_a_bare_list_with_a_result(ending):
    tree, notices = parse_game(WON + ending)
    record = tree.record()
    assert (record.result, record.humans, notices) == ("X", ["X", "O"], ())


def test_a_bare_position(game):
    position = random_game(game, Random(1), 5).position
    assert parse_game(f" {position}\n".upper()).record == Record.new(game, start=position)


@pytest.mark.parametrize(
    ("text", "line", "quoted", "reason"),
    [
        (HEAD + "111 222\n111", 7, "111", "taken"),
        (HEAD + "111 225", 6, "225", "from 1 to 4"),
        (HEAD + "1. 111 22", 6, "22", "whole move"),
        (HEAD + "1. 111 2", 6, "2", "number"),
        (HEAD + "1. 111 222 2.", 6, "2.", "cut short"),
        (HEAD + "1. 111 2. 222 333 3. 444", 6, "2.", "out of step"),
        (HEAD + "1. 111 222 3. 333 444", 6, "3.", "out of step"),
        (HEAD + "111222", 6, "111222", "run together"),
        (HEAD + "1-1-1-2-2-2", 6, "1-1-1-2-2-2", "run together"),
        (HEAD + "1 1 1 1", 6, "1", "number"),
        (HEAD + "111 {so", 6, "{so", "never closed"),
        (HEAD + WON + "\n214", 7, "214", "over"),
        (HEAD + "111 * 222", 6, "222", "follows the result"),
        (HEAD + "111\n" + HEAD, 7, "Qubic", "for Import"),
        (HEAD + '[O "novice"]', 6, "novice", "twice"),
        (HEAD + '[Position "XX"]', 6, "XX", "64 cells"),
        (HEAD + "b1-c2", 6, "b1-c2", "move of Fox and Geese"),
        ('O "expert"]\n[Game "Qubic"]', 1, "expert", "not a move"),
        ("Friday: 1. 111 222\n" + HEAD, 1, "Friday", "not a move"),
        ("111 222 {oops\n" + HEAD, 1, "oops", "never closed"),
        (HEAD + "[Event open\n111 222 ]", 6, "[Event open", "cut short"),
        (b"[O\x96) \r\xff\xffSm \n1]\n\n1. 111 222 {} ", 1, "[O", "cut short"),
        (HEAD[:-4], 5, "[Result", "cut short"),
        (HEAD.replace('"1"', '"3"') + "new ] syntax {", 2, "3", "newer"),
        (HEAD.replace("Qubic", "Chess"), 1, "Chess", "not a game"),
        ("h1-g2 g2-h3", 1, "g2-h3", "fox's turn"),
        ("h1-g2 e8-d7\ng2-h1", 2, "g2-h1", "only up"),
    ],
)
def test_errors_name_the_line_the_text_and_the_reason(text, line, quoted, reason):
    with pytest.raises(GameFileError) as caught:
        parse_game(text)
    error = caught.value
    assert (error.line, quoted in error.text, reason in error.reason) == (line, True, True)


def test_doubts_become_notices():
    tree, notices = parse_game(HEAD.replace("expert", "wizard").replace("*", "O") + "111")
    record = tree.record()
    assert (record.seats["O"], record.tags, record.result) == ("human", {"OName": "wizard"}, "*")
    assert ["wizard" in notices[0], "cut short" in notices[1]] == [True, True]


def test_what_is_not_a_game_file_is_refused(tmp_path):
    contents = {"1 MB": b" " * 1_100_000, "binary": b"\x89PNG\r\n\x1a\n\0\0", "no game": b"\n"}
    with pytest.raises(GameFileError, match="which game"):
        parse_game('[Format "1"]')
    paths = {"folder": tmp_path, "No such file": tmp_path / "gone"}
    for reason, data in contents.items():
        paths[reason] = tmp_path / f"{reason}.qubic"
        paths[reason].write_bytes(data)
    if hasattr(os, "mkfifo"):
        os.mkfifo(paths.setdefault("device or a pipe", tmp_path / "pipe"))
    for reason, path in paths.items():
        with pytest.raises(GameFileError, match=reason):
            read_game(path)


_words = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp"))).map(str.strip)


@given(st.sampled_from(all_games()), st.integers(), st.integers(0, 9), _words, _words)
def test_round_trip(game, seed, skipped, comment, value):
    played = random_game(game, rng := Random(seed))
    skipped = min(skipped, len(played.moves))
    record = Record.new(
        game, {game.sides[0]: rng.choice(game.levels).name}, played.positions[skipped]
    )
    for move in played.moves[skipped:]:
        record = record.play(move)
    comments = rng.randint(0, len(record.moves)), comment
    record = replace(record, comments=(comments,), tags={"Note": value})
    reading = parse_game(format_game(record).encode())
    assert reading.record == record
    # Any text is kept, with a word of warning if it looks like play.
    warning = 'The tag "Note" holds a position or moves, which were kept, not played.'
    assert reading.notices in ((), (warning,))


@given(st.binary(), st.integers(0, len(TAGGED)), st.integers(0, 9))
def test_any_bytes_give_a_game_that_saves_whole_or_our_error(noise, at, cut):
    for data in noise, TAGGED.encode()[:at] + noise + TAGGED.encode()[at + cut :]:
        with suppress(GameFileError):
            record = parse_game(data).record
            text = format_game(record)
            break
    else:
        return
    assert parse_game(text).record == record


def test_a_cut_file_never_gives_other_moves():
    record = random_game(all_games()[0], Random(4))
    text = format_game(record)
    for length in range(text.index("\n\n"), len(text)):
        with suppress(GameFileError):
            tree, notices = parse_game(text[:length])
            cut = tree.record()
            assert cut.moves == record.moves[: len(cut.moves)]
            assert notices or cut.moves == record.moves


@pytest.mark.parametrize("name", ["Līga", "xBī", "Øystein ×", "😀", "Дима", "李"])
def test_utf_8_is_never_taken_for_another_encoding(name):
    assert parse_game(f'[XName "{name}"] 111'.encode()).record.tags == {"XName": name}


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ('[X human]\n[XName "山田、太郎"]\n111'.encode("shift-jis"), 2, "another encoding"),
        ("[X human]\n111 {Zoë}\n222 {".encode() + b"\x81}", 3, "a stray byte"),
        (b"111\n222 \xff 333", 2, "not UTF-8"),
        (b"111\n222\x00 333", 2, "control character, U.0000"),
        (TAGGED.encode("utf-16-le"), None, "no byte-order mark"),
        (TAGGED.encode("utf-16")[:-1], None, "cut short"),
        (Random(0).randbytes(500), None, "binary"),
    ],
)
def test_bytes_that_cannot_be_read_are_refused_for_the_true_cause(data, line, cause):
    with pytest.raises(GameFileError, match=cause) as caught:
        parse_game(data)
    assert (caught.value.line, "binary" in str(caught.value)) == (line, cause == "binary")
