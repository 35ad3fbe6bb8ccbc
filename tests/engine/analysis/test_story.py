"""The story of an ending, against plain checks of the moves."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.engine import Record
from core.engine.foxgeese import FOX, FOXGEESE, GEESE
from core.engine.qubic import LINES, QUBIC
from core.engine.rules.results import CAUSES, Ending
from tests.support import random_game


def played(game, moves, start=None):
    record = Record.new(game, start=start and game.parse_position(start))
    for move in moves.split():
        record = record.play(game.parse_move(move))
    return record


def seeded_game(game, levels, seed):
    rng, record = Random(seed), Record.new(game)
    strategies = {side: game.strategy(rng.choice(levels)) for side in game.sides}
    while not record.position.outcome:
        record = record.play(strategies[record.position.turn].choose(record.position, rng))
    return record


def from_ply(record, ply):
    return replace(record, positions=record.positions[ply:], moves=record.moves[ply:])


def story(record, reader=None):
    return record.game.explainer.story(record, reader)


def winning_cells(position, side):
    pieces = position.pieces()
    threes = [line for line in LINES if [pieces.get(cell) for cell in line].count(side) == 3]
    return {cell for line in threes for cell in line if cell not in pieces}


def test_only_an_ending_on_the_board_has_a_story(game):
    unfinished = random_game(game, Random(1)).truncated(4)
    assert story(Record.new(game)) == story(unfinished) == ""
    for cause in CAUSES:
        assert story(replace(unfinished, ending=Ending(game.sides[0], cause))) == ""


def test_every_start_has_a_story_for_every_reader(game):
    for seed in range(15):
        record = random_game(game, Random(seed))
        for ply in range(len(record.positions)):
            assert "you" not in story(from_ply(record, ply)).lower()
            for reader in (*game.sides, None):
                assert re.fullmatch(r"[A-Z][^{%]+\.", story(from_ply(record, ply), reader))


@pytest.mark.parametrize(
    ("moves", "reader", "text"),
    [
        ("111 211 112 222 113 243 114", "O", "X had three in a line, and 114 was left open."),
        ("111 211 112 222 113 243 114", "X", "You had three in a line, and 114 was left open."),
        (
            "111 211 112 212 344 213 113 421 114",
            "O",
            "You had three in a line too, but X finished first, at 114.",
        ),
        (
            "112 211 113 223 121 342 131 434 111 114 141",
            "X",
            "You made 2 threats at once with 111, and O could block only one.",
        ),
    ],
)
def test_qubic_stories(moves, reader, text):
    assert story(played(QUBIC, moves), reader) == text


def check_qubic(record):
    """Check the onlooker's story, and return its kind."""
    text, winner = story(record), record.result
    loser, last = QUBIC.opponent(winner), QUBIC.name_move(record.moves[-1])
    threats = winning_cells(record.positions[-3], winner)
    if winning_cells(record.positions[-3], loser):
        assert text == f"Both had three in a line, and {winner} finished first, at {last}."
        return "race"
    if len(threats) == 1:
        assert text == f"{winner} had three in a line, and {last} was left open."
        return "open"
    count = int(re.search(r"\d+", text)[0])
    assert text.startswith(winner)
    if "ways to win" in text:
        assert count == len(threats)
        return "ways"
    assert QUBIC.name_move(record.moves[-3]) in text
    assert not winning_cells(record.positions[-4], winner)
    if "at once" in text:
        assert count == len(threats)
        return "fork"
    for back in range(1, count):
        block = record.moves[-2 - 2 * back].target
        assert winning_cells(record.positions[-3 - 2 * back], winner) == {block}
    return "chain"


def test_qubic_stories_are_true():
    kinds = Counter()
    for seed in range(200):
        record = seeded_game(QUBIC, ["starter", "novice", "casual", "steady"], seed)
        if record.result in QUBIC.sides:
            kinds[check_qubic(record)] += 1
            kinds[check_qubic(from_ply(record, len(record.moves) - 2))] += 1
    assert kinds.keys() == {"race", "open", "ways", "fork", "chain"}


@pytest.mark.parametrize(
    ("start", "moves", "reader", "text"),
    [
        ("a8 a6,d1,f1,h1 geese", "a6-b7", GEESE, "Your geese trapped the fox on a8 at move 1."),
        ("a8 a6,d1,f1,h1 geese", "a6-b7", FOX, "The geese trapped your fox on a8 at move 1."),
        (
            "e4 a8,c8,e8,h7 geese",
            "h7-g8",
            GEESE,
            "After move 1 your geese were stuck, and the fox was still free.",
        ),
        (
            "e4 b3,f3,h3,a6 fox",
            "e4-d3 a6-b7 d3-e2 b7-c8 e2-d1",
            FOX,
            "Your fox slipped past the geese at move 1, through d3.",
        ),
        ("e2 b3,f3,h3,a6 fox", "e2-d1", None, "The fox reached the bottom row at move 1, on d1."),
    ],
)
def test_fox_stories(start, moves, reader, text):
    assert story(played(FOXGEESE, moves, start), reader) == text


def check_fox(record):
    """Check the onlooker's story of a game from the usual start, and return its kind."""
    text, end = story(record), record.position
    number = int(re.search(r"move (\d+)", text)[1])
    if "slipped" not in text:
        assert number == (len(record.moves) + 1) // 2
        kind = "trapped" if record.result == GEESE else "reached" if end.fox < 8 else "stuck"
        assert kind in text
        assert kind == "stuck" or f"on {FOXGEESE.cell_names[end.fox]}" in text
        return kind
    turn = record.positions[2 * number - 1 : 2 * number + 1]
    there = next(at for at in turn if text.endswith(f" {FOXGEESE.cell_names[at.fox]}."))
    assert any(cell // 8 >= there.fox // 8 for cell in there.pieces() if cell != there.fox)
    ranks = [position.fox // 8 for position in record.positions[2 * number :: 2]]
    assert ranks == list(range(ranks[0], -1, -1))
    return "slipped"


def test_fox_stories_are_true():
    game, levels = FOXGEESE.with_memory(), ["random", "newcomer", "learner", "progressive"]
    kinds = Counter(check_fox(seeded_game(game, levels, seed)) for seed in range(200))
    assert kinds.keys() >= {"trapped", "reached", "slipped"}
