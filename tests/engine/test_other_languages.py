import pickle
import re
from random import Random

import pytest

from core.engine import Phrase, Record, find_game, set_translator, tr
from core.engine.errors import UnreadableFileError
from core.engine.record.mentions import mentions
from core.engine.record.notation.message import (
    doubtful_line,
    format_message,
    moves_in,
    read_pasted,
    reply_in,
)
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.source import read_bytes
from core.engine.text import as_sentence, listed, sentences
from tests.engine.record.test_message import random_tree

QUBIC, FOXGEESE = find_game("qubic"), find_game("foxgeese")


def unspaced(text, _context):
    """Like Chinese: no spaces, and full-width punctuation."""
    text = re.sub(r"(\{\w+\})|[A-Za-z']+", lambda word: word[1] or "字", text)
    return text.translate(str.maketrans(".,:!", "。，：！", " "))


def cyrillic(text, _context):
    text = re.sub(r"(\{\w+\})|[A-Za-z']+", lambda word: word[1] or "слово", text)
    return f"«{text}»".replace(":", "\N{NO-BREAK SPACE}:")


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    set_translator()


def test_a_context_tells_two_meanings_apart_even_from_another_process():
    phrase = pickle.dumps(Phrase("Draw", "a result"))
    assert tr("Draw", "a result") == "Draw"
    set_translator(lambda text, context: {"a result": "Remis", None: "Zeichnen"}[context])
    assert (str(pickle.loads(phrase)), tr("Draw")) == ("Remis", "Zeichnen")


def test_a_language_joins_sentences_and_lists_in_its_own_way():
    def joined():
        return sentences("A", "", as_sentence("B"), "{C}"), listed(["a", "", "b", "c"])

    assert joined() == ("A B. {C}", "a, b, c")
    set_translator(unspaced)
    assert joined() == ("AB。{C}", "a，b，c")
    assert sentences("") == listed([]) == ""


def test_the_systems_reason_is_translated(tmp_path):
    set_translator(cyrillic)
    with pytest.raises(UnreadableFileError) as error:
        read_bytes(tmp_path / "missing")
    assert not re.search("[a-z]", str(error.value))


@pytest.mark.parametrize("language", [unspaced, cyrillic])
@pytest.mark.parametrize("game", [QUBIC, FOXGEESE], ids=["qubic", "foxgeese"])
def test_a_message_is_read_in_any_other_language_and_a_file_is_the_same(game, language):
    rng = Random(1)
    for _ in range(40):
        tree = random_tree(game, rng)
        english, file = format_message(tree), format_tree(tree)
        set_translator(language)
        foreign = format_message(tree)
        assert foreign != english
        assert format_tree(tree) == file
        messages = [read_pasted(english, game)]
        set_translator()
        messages += [read_pasted(text, game) for text in (foreign, foreign.replace("\n", " "))]
        for message in messages:
            assert format_message(message.tree) == english
            assert moves_in(game, message.words) == []


@pytest.mark.parametrize(
    ("game", "reply", "move"),
    [
        (QUBIC, "Mein Zug: 222", "222"),
        (QUBIC, "Ich spiele 222.", "222"),
        (QUBIC, "мой ход 222", "222"),
        (QUBIC, "Je joue 222 !", "222"),
        (QUBIC, "¡Juego 222!", "222"),
        (QUBIC, "我走 222", "222"),
        (QUBIC, "我走222。", "222"),
        (QUBIC, "我下在２２２了", "222"),
        (FOXGEESE, "juego b1 a c2", "b1-c2"),
        (FOXGEESE, "Ich ziehe von b1 nach c2", "b1-c2"),
        (FOXGEESE, "je joue de b1 à c2", "b1-c2"),
        (FOXGEESE, "хожу с b1 на \N{CYRILLIC SMALL LETTER ES}2", "b1-c2"),
        (FOXGEESE, "我从b1走到c2。", "b1-c2"),
        (FOXGEESE, "我走b1-c2", "b1-c2"),
    ],
)
def test_a_reply_is_understood_in_each_language(game, reply, move):
    tree = GameTree(Record.new(game))
    tree.tags["GameId"] = "g123144233411"
    above_the_message = f"{reply}\n\n" + re.sub("(?m)^", "> ", format_message(tree))
    for text in reply, above_the_message:
        words = read_pasted(text, game).words
        found = reply_in(tree.record(), words)
        assert game.name_move(found) == move
        assert doubtful_line(game, words, found) == ""


@pytest.mark.parametrize("line", ["Ich wohne in Haus 222", "я живу в доме 222", "我住在222号"])
def test_a_house_number_is_doubted_in_each_language(line):
    words = read_pasted(line, QUBIC).words
    assert doubtful_line(QUBIC, words, QUBIC.parse_move("222")) == line


def test_a_cell_is_found_between_chinese_words():
    text = "在222处，不是1111或ход333"
    assert [text[start:end] for start, end, _ in mentions(QUBIC, text)] == ["222"]
