"""A proof and an estimate are told in different words."""

import pytest

from core.engine import DRAW, Verdict
from core.engine.analysis.wording import evaluation_text, value_text
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.rules.analyst import Evaluation


@pytest.mark.parametrize(
    ("game", "verdict", "sentence", "value"),
    [
        (QUBIC, Verdict("X", 1), "X can force a win within 1 move.", "Wins in 1"),
        (QUBIC, Verdict("O", 4), "O can force a win within 2 moves.", "Loses in 2"),
        (QUBIC, Verdict("X", 5), "X can force a win within 3 moves.", "Wins within 3"),
        (QUBIC, Verdict("O", 22), "O can force a win within 11 moves.", "Loses within 11"),
        (QUBIC, Verdict("X"), "X can force a win.", "Wins"),
        (QUBIC, Verdict(DRAW), "With best play, it is a draw.", "Draw"),
        (QUBIC, Verdict(DRAW, 0), "It is a draw.", "Draw"),
        (QUBIC, Verdict(), "No sure win has been found.", ""),
        (
            FOXGEESE,
            Verdict("geese", 33),
            "The geese can force a win within 17 moves.",
            "Wins in 17",
        ),
        (FOXGEESE, Verdict("fox", 0), "The fox won.", "Loses"),
    ],
)
def test_what_is_proved(game, verdict, sentence, value):
    assert evaluation_text(game, Evaluation(verdict)) == sentence
    assert value_text(game, Evaluation(verdict), game.sides[0]) == value


def test_an_estimate_reads_like_one():
    even = Evaluation(estimate={"X": 0.26, DRAW: 0.6, "O": 0.14})
    assert value_text(QUBIC, even, "X") == "about 56%"
    assert evaluation_text(QUBIC, even) == (
        "Probably even: X wins about 26% of such games, and O about 14%."
    )
    assert evaluation_text(QUBIC, Evaluation(estimate={"X": 0, DRAW: 0, "O": 1})) == (
        "O seems ahead, and wins about 99% of such games. X wins about 1%."
    )
