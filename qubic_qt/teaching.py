"""Qubic's rules and lesson."""

from __future__ import annotations

from dataclasses import replace

from core.engine import Phrase, Position, Threat, ThreatKind
from core.engine.qubic import QUBIC, O, X
from core.model import Picture
from core.shell import LessonStep, RulesPage


def _position(xs: str, os: str) -> Position:
    pieces = {_cell(name): side for side, names in ((X, xs), (O, os)) for name in names.split()}
    return QUBIC.arrange(pieces, X)


def _cell(name: str) -> int:
    return QUBIC.parse_move(name).target


def rules() -> tuple[RulesPage, ...]:
    """List the pages of the rules."""
    fork = Picture.of(_position("111 112 124 134", "222 323 431 342"))
    return (
        RulesPage(
            Phrase("The aim"),
            Phrase(
                "Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 "
                "on top.\n\nX moves first. Take turns to claim an empty cell. The first to hold "
                "four cells in a straight line wins. A full cube with no line is a draw.\n\n"
                "A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4."
            ),
            Picture.of(_position("221 222 223 224", "111 333 414")),
        ),
        RulesPage(
            Phrase("Lines"),
            Phrase(
                "There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other "
                "36 lines take one cell from every plane: straight down, slanting along a row or "
                "column, or from corner to corner.\n\nThe 8 corners and the 8 central cells lie "
                "on 7 lines each, and the rest on 4. Point at a cell to see its lines."
            ),
            Picture.of(_position("111 222 333 444", "114 232 421")),
        ),
        RulesPage(
            Phrase("Threats"),
            Phrase(
                "Three in an open line is a threat, which must be blocked. Two threats at once "
                "are a fork, and win. Here X forks on the diamond.\n\nMost games are won by a "
                "chain of threats that ends in a fork. With perfect play, the first player wins."
            ),
            replace(fork, threats=(Threat(ThreatKind.FORK, X, _cell("114")),)),
        ),
    )


def lesson() -> tuple[LessonStep, ...]:
    """List the steps of the lesson."""
    return (
        LessonStep(
            Phrase("Lines in a plane"),
            Phrase("Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2."),
            _position("211 222 244", "114 323 431"),
            ("233",),
            Phrase("Each plane has ten lines, just like a flat board."),
        ),
        LessonStep(
            Phrase("Straight down"),
            Phrase("The same row and column in all four planes is a line too. Finish it."),
            _position("123 223 423", "111 234 342"),
            ("323",),
            Phrase("Sixteen lines run straight down through the planes."),
        ),
        LessonStep(
            Phrase("Slanting across the planes"),
            Phrase("This line stays in row 2 and moves one column with each plane. Finish it."),
            _position("121 222 424", "144 213 331"),
            ("323",),
            Phrase("Sixteen lines slant like this. They are the easiest to overlook."),
        ),
        LessonStep(
            Phrase("Corner to corner"),
            Phrase("Now O threatens a line from one corner of the cube to the opposite. Block it."),
            _position("111 242 424", "114 223 441"),
            ("332",),
            Phrase("Four lines join opposite corners. Point at any cell to see all its lines."),
        ),
        LessonStep(
            Phrase("The fork"),
            Phrase("Find the cell that makes three in two lines at once. Then finish the game."),
            _position("111 112 214 314", "222 343 431 132"),
            ("114", "113", "414"),
            Phrase("O could block only one of the two threats."),
        ),
        LessonStep(
            Phrase("A chain of threats"),
            Phrase(
                "There is no fork yet. Make three in the top row of plane 1, on the cell that also "
                "starts a second line. O must block, and then you can fork."
            ),
            _position("111 112 214 424 434", "222 343 132 324 233"),
            ("114", "113", "414", "314", "444"),
            Phrase("Each threat left O no choice. Most games of Qubic are won this way."),
        ),
    )
