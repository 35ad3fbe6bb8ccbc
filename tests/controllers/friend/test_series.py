import sys

import pytest

from tests.support.series import play_series


@pytest.mark.skipif(sys.platform == "win32", reason="its windows are forked")
@pytest.mark.parametrize(("key", "by_relay"), [("qubic", True), ("foxgeese", False)])
def test_both_hold_the_same_games_after_cuts_alterations_and_kills(key, by_relay, tmp_path):
    seen = play_series(key, tmp_path, count=3, seed=1, by_relay=by_relay)
    assert seen["changes"] > 3
