"""Helpers that the tests and the benchmarks share."""

from pathlib import Path

from core.engine import Record

TESTS = Path(__file__).parents[1]
DRAWN = "XXXOXXOXOXXXOOXOOOXXXOXXOOXOOXOXOOOXXXXOOOOXXOXOOOOXOOXOXOOXXXOX"


def rows(name):
    lines = (TESTS / "data" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def random_game(game, rng, plies=1000, seats=None):
    record = Record.new(game, seats)
    while len(record.moves) < plies and (moves := record.position.moves()):
        record = record.play(rng.choice(moves))
    return record


def after(position, line):
    for move in line:
        position = position.play(move)
    return position
