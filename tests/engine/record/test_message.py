import re
import textwrap
from dataclasses import replace
from random import Random

import pytest

from core.engine import GameError, Record, find_game, parse_game
from core.engine.record.notation.message import (
    format_message,
    moves_in,
    read_pasted,
    reply_in,
)
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.rules.results import AGREEMENT, RESIGNATION, Ending
from tests.support import random_game

NAMES = ["", "Ann", "Mary Jo Ann", 'B "123" [x] {y}', "e8-d7 \\ *", "“Zoë” 🦊", "O", "a>b; c"]


def quoted(text):
    return textwrap.indent(text, "> ", lambda _: True)


def wrapped(text):
    lines = (textwrap.fill(line, 30, break_on_hyphens=False) for line in text.splitlines())
    return "\n".join(lines)


JOURNEYS = [
    str,
    quoted,
    wrapped,
    lambda text: quoted(quoted(wrapped(text))).replace("\n", "\r\n"),
    lambda text: f"Hi Ben,\n\n{text}\nLove, Mum\n-- \n123 High Street",
    lambda text: f"[21:03, 25/12/2026] Ann: {text}Call +44 113 411 2234",
    lambda text: " ".join(text.split()),
    lambda text: " ".join(quoted(text).split()),
    lambda text: text.replace("\n", ""),
    lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    lambda text: text.replace('"', "”"),
    lambda text: text.replace("*\n", "") if " played " in text else text,
    lambda text: f"```\n{text}```",
]


def random_tree(game, rng):
    record = random_game(game, rng, rng.choice([0, 1, 2, 7, 20, 1000]))
    if len(record.moves) > 3 and rng.random() < 0.2:
        record = replace(record, positions=record.positions[3:], moves=record.moves[3:])
    if record.result == "*" and rng.random() < 0.3:
        endings = [Ending(side, RESIGNATION) for side in game.sides] + [Ending("draw", AGREEMENT)]
        record = replace(record, ending=rng.choice(endings))
    tree = GameTree(replace(record, tags={"GameId": "g123144233411", "Date": "2026.12.25"}))
    for side in game.sides:
        tree.set_name(side, rng.choice(NAMES))
    return tree


def find_message(text):
    return read_pasted(text, find_game("qubic"))


def message_of(moves):
    return format_message(parse_game(f'[GameId "g1"] {moves}').tree)


@pytest.mark.parametrize("seed", range(40))
def test_a_message_reads_back_after_any_journey(game, seed):
    tree = random_tree(game, Random(seed))
    text = format_message(tree)
    assert parse_game(text, pasted=True).record == tree.record()  # As any game is read.
    for journey in JOURNEYS:
        message = find_message(journey(text))
        assert message.tree.record() == tree.record()
        assert moves_in(game, message.words) == []


@pytest.mark.parametrize("seed", range(20))
def test_a_reply_is_found_above_or_below_the_message(game, seed):
    rng = Random(seed)
    record = random_game(game, rng, rng.randrange(7))
    text = format_message(GameTree(replace(record, tags={"GameId": "g1"})))
    move = rng.choice(record.position.moves())
    reply = f"My move is {game.name_move(move)}."
    for journey in JOURNEYS[:4] + JOURNEYS[6:9]:
        for whole in f"{reply}\n\nAnn wrote:\n{journey(text)}", f"{journey(text)}\n{reply}":
            message = find_message(whole)
            assert (message.tree.record().moves, reply_in(record, message.words)) == (
                record.moves,
                move,
            )


def test_a_file_with_a_mark_is_a_message_too(game):
    tree = random_tree(game, Random(5))
    assert find_message(quoted(format_tree(tree))).tree.record() == tree.record()


def test_the_newest_message_of_a_thread_counts():
    old, new = message_of("111"), message_of("111 222")
    for thread in new + quoted(old), quoted(old) + new, new + old, old + new:
        message = find_message(thread)
        assert len(message.tree.record().moves) == 2
        assert moves_in(message.tree.game, message.words) == []


def test_a_message_that_is_cut_short_is_refused():
    with pytest.raises(GameError, match="cut short"):
        find_message(message_of("111 222 333").partition(" 222 2.")[0])


def test_what_a_message_looks_like():
    tree = parse_game('[GameId "g1"] [GeeseName "Ann"] [Event "x"] h1-g2! {mine} (b1-a2)').tree
    words, board, how, paragraph = format_message(tree).split("\n\n")
    assert words == "Fox and Geese: Geese played h1-g2.\nYour turn, as Fox."
    assert [len(row) for row in board.splitlines()] == [9] * 9
    assert "reply with just your move" in how
    assert paragraph == (
        '[Game "Fox and Geese"] [Format "1"] [GeeseName "Ann"]\n[GameId "g1"] 1. h1-g2 *\n'
    )


@pytest.mark.parametrize(
    "text",
    [
        "144",
        "144.",
        " 2. 144!\r\n",
        "1... 1,4,4",
        "1 4 4",
        "My move is 144",
        "111 was clever, so 144",
        "100 thanks! 144",
        "144\n> Qubic: X played 233.",
        "144\nMum, 0113 411 2234, https://example.org/233",
    ],
)
def test_a_bare_reply(text):
    record = parse_game("111").record
    assert record.game.name_move(reply_in(record, find_message(text).words)) == "144"


@pytest.mark.parametrize(
    ("text", "cause"), [("144 or 233?", "both 144 and 233"), ("155", "from 1 to 4")]
)
def test_a_reply_that_is_not_one_move(text, cause):
    with pytest.raises(GameError, match=re.escape(cause)):
        reply_in(Record.new(find_game("qubic")), find_message(text).words)
