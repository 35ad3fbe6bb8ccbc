from core.engine import format_game, read_game
from tests.support import TESTS

SAMPLES = TESTS / "samples" / "format-1"


def test_format_1_games_open_whole(game):
    path = SAMPLES / f"game.{game.key}"
    tree, notices = read_game(path)
    record = tree.record()
    assert (format_game(record), notices) == (path.read_text(encoding="utf-8"), ())
    assert (bool(record.comments), bool(record.tags), len(record.moves)) == (True, True, 3)
