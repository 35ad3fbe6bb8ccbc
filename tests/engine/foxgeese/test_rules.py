from collections import Counter

import pytest

from core.engine.foxgeese import FOXGEESE

parse = FOXGEESE.parse_position


@pytest.mark.parametrize("turn", ["geese", "fox"])
@pytest.mark.parametrize(
    ("pieces", "side", "reason"),
    [
        ("b1 a2,c2,e2,g2", "fox", "bottom"),
        ("a8 b7,c8,e8,g8", "geese", "trapped"),
        ("d3 a8,c8,e8,g8", "fox", "no move"),
        ("g8 a8,c8,e8,h7", "fox", "no move"),
    ],
)
def test_the_first_ending_that_holds_counts_whoever_is_to_move(pieces, side, reason, turn):
    outcome = parse(f"{pieces} {turn}").outcome
    assert (outcome.winner, reason in str(outcome.reason)) == (side, True)


def test_move_paths_and_reachable_positions():
    assert str(FOXGEESE.start) == "e8 b1,d1,f1,h1 geese"
    layer, paths, reachable = {FOXGEESE.start: 1}, [], 0
    while layer:
        reachable += len(layer)
        following = Counter()
        for position, ways in layer.items():
            for move in position.moves():
                following[position.after(move)] += ways
        paths.append(following.total())
        layer = following
    assert paths[:10] == [7, 14, 86, 344, 2088, 6264, 38177, 141230, 857856, 2648704]
    assert reachable == 892_509
