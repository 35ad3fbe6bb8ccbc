from random import Random

import numpy as np

from core.engine import bits
from core.engine.foxgeese import FOXGEESE, SQUARES, FoxGeesePosition, file_and_rank
from core.engine.foxgeese.table import best_moves, solve, table
from tests.support import plain, rows
from tests.support.foxgeese import placement

parse, name = FOXGEESE.parse_position, FOXGEESE.name_move


def test_the_reference_counts_and_the_start():
    flocks, scores = table()
    legal = flocks[:, None] >> np.array(SQUARES, dtype=np.uint64) & 1 == 0
    assert (scores[:, legal].size, (scores[:, legal] > 0).sum()) == (2_013_760, 133_501)
    for fox in SQUARES[-4:]:
        assert solve(FoxGeesePosition(fox))[:2] == ("geese", 43)
        assert len(best_moves(FoxGeesePosition(fox))) == 7
    assert solve(FoxGeesePosition(fox_to_move=True))[:2] == ("geese", 44)


def test_every_reference_value():
    for text, side, plies, best in rows("foxgeese-values.tsv"):
        assert solve(parse(text))[:2] == (side, int(plies))
        assert set(map(name, best_moves(parse(text)))) == set(best.split(",")) - {"-", ""}


def test_the_table_matches_a_plain_search():
    rng = Random(0)
    for position in (placement(rng, SQUARES[16:]) for _ in range(200)):
        geese = map(file_and_rank, bits(position.geese))
        expected = plain.foxgeese_value(file_and_rank(position.fox), geese, position.fox_to_move)
        assert solve(position)[:2] == expected
