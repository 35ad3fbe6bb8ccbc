import sys

import pytest

from tests.support.series import play_series


@pytest.mark.skipif(sys.platform == "win32", reason="its windows are forked")
def test_both_hold_the_same_games_after_cuts_and_kills(game, tmp_path):
    seen = play_series(game.key, tmp_path, count=3, seed=1)
    assert seen["changes"] > 3
