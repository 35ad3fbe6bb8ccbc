"""Qubic's rules."""

from __future__ import annotations

from dataclasses import replace

from core.engine import Phrase, Position, Threat, ThreatKind
from core.engine.qubic import QUBIC, O, X
from core.model.common.scene import BoardState
from core.views.game_ui import RulesPage


def position_with(xs: str, os: str) -> Position:
    """Set out the cells of X and of O, by name."""
    pieces = {_cell(name): side for side, names in ((X, xs), (O, os)) for name in names.split()}
    return QUBIC.arrange(pieces, X)


def _cell(name: str) -> int:
    return QUBIC.parse_move(name).target


def rules() -> tuple[RulesPage, ...]:
    """List the pages of the rules."""
    fork = BoardState.of(position_with("111 112 124 134", "222 323 431 342"))
    return (
        RulesPage(
            Phrase("The aim"),
            Phrase(
                "Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 "
                "on top.\n\nX moves first. Take turns to pick an empty cell. The first to get "
                "four cells in a straight line wins. A full cube with no line is a draw.\n\n"
                "A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4."
            ),
            BoardState.of(position_with("221 222 223 224", "111 333 414")),
        ),
        RulesPage(
            Phrase("Lines"),
            Phrase(
                "There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other "
                "36 lines take one cell from every plane: straight down, slanting along a row or "
                "column, or from corner to corner.\n\nThe 8 corners and the 8 middle cells lie "
                "on 7 lines each, and the rest on 4. Point at a cell to see its lines."
            ),
            BoardState.of(position_with("111 222 333 444", "114 232 421")),
        ),
        RulesPage(
            Phrase("Threats"),
            Phrase(
                "Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two "
                "threats at once are a fork, and only one can be blocked. Here X can fork at "
                "114.\n\nMost games are won by a chain of threats, one after another, that ends "
                "in a fork. With perfect play, the first player wins."
            ),
            replace(fork, threats=(Threat(ThreatKind.FORK, X, _cell("114")),)),
        ),
    )
