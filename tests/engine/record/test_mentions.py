import pytest

from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.record.mentions import mentions


@pytest.mark.parametrize(
    ("game", "text", "names"),
    [
        (QUBIC, "7. X 333, (114) but not 1111, 511, 111% or a111", ["333", "114"]),
        (FOXGEESE, "B1-c2 or h1g2, the gap at e4; not a1 or e44", ["B1-c2", "h1g2", "e4"]),
    ],
)
def test_the_names_in_a_text_are_found(game, text, names):
    assert [text[start:end] for start, end, _ in mentions(game, text)] == names
