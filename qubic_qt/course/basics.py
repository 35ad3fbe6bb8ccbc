"""Qubic's first lessons: the rules, the lines, the rich cells and forks."""

from __future__ import annotations

from random import Random

from core.engine import Phrase
from core.engine.qubic import QUBIC
from core.engine.qubic.method.ideas import RICH, RICH_CELLS
from core.model.training.tutor import Ask, Dialogue, Help, LessonStep, Reading, one_move
from qubic_qt.course import drills
from qubic_qt.teaching import position_with


def _cells(beginning: str) -> str:
    return " ".join(name for name in QUBIC.cell_names.values() if name.startswith(beginning))


def first_steps(rng: Random) -> tuple[LessonStep, ...]:
    """List the steps of the first lesson."""
    return (
        LessonStep(
            Phrase("The aim"),
            position_with("221 222 223 224", "111 333 414"),
            Reading(
                Phrase(
                    "Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first "
                    "to get four in a straight line wins, as X has here."
                ),
                tip=Phrase("Both pictures show the same cube, cut into four planes."),
            ),
        ),
        one_move(
            Phrase("Making a move"),
            Phrase("To move, take any empty cell. Try it."),
            QUBIC.start,
            _cells(""),
            Phrase("Your X is in both pictures. Pieces never move, and are never taken."),
            tip=Phrase("Click it in either picture."),
        ),
        one_move(
            Phrase("The planes"),
            Phrase("The planes are numbered 1 to 4, from the top. Take any cell in plane 3."),
            QUBIC.start,
            _cells("3"),
            Phrase("That is plane 3. The name of each of its cells begins with a 3."),
        ),
        one_move(
            Phrase("The names of cells"),
            Phrase(
                "A cell's name is its plane, row and column. Rows are numbered down the side, and "
                "columns along the top. Take plane 2, row 3, column 4."
            ),
            QUBIC.start,
            "234",
            Phrase(
                "That is 234. Point at a name in any text, such as 411, and its cell lights up."
            ),
        ),
        one_move(
            Phrase("Winning", "heading: how to win"),
            Phrase("You have three in a row. Make it four."),
            position_with("321 322 324", "111 243 414"),
            "323",
            Phrase("Four in a line: you have won."),
        ),
        one_move(
            Phrase("Blocking"),
            Phrase(
                "Now O has three in a line, and will win next turn. Take the fourth cell first."
            ),
            position_with("111 344 423", "212 222 242"),
            "232",
            Phrase("Blocked. Before every move, look for three in a line: yours, and then theirs."),
        ),
    )


def lines(rng: Random) -> tuple[LessonStep, ...]:
    """Show each way that a line can run."""
    return (
        one_move(
            Phrase("Lines in a plane"),
            Phrase("Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2."),
            position_with("211 222 244", "114 323 431"),
            "233",
            Phrase("Each plane has ten lines, just like a flat board."),
        ),
        one_move(
            Phrase("Straight down"),
            Phrase("The same row and column in all four planes is a line too. Finish it."),
            position_with("123 223 423", "111 234 342"),
            "323",
            Phrase("Sixteen lines run straight down through the planes."),
        ),
        one_move(
            Phrase("Slanting across the planes"),
            Phrase("This line stays in row 2 and moves one column with each plane. Finish it."),
            position_with("121 222 424", "144 213 331"),
            "323",
            Phrase("Sixteen lines slant like this. They are the easiest to miss."),
        ),
        one_move(
            Phrase("Corner to corner"),
            Phrase("Now O threatens a line from one corner of the cube to the far one. Block it."),
            position_with("111 242 424", "114 223 441"),
            "332",
            Phrase("Four lines join opposite corners. Point at any cell to see all its lines."),
        ),
    )


def forks(rng: Random) -> tuple[LessonStep, ...]:
    """Show a fork, a chain that leads to one, and how to stop one."""
    return (
        LessonStep(
            Phrase("The fork"),
            position_with("111 112 214 314", "222 343 431 132"),
            Dialogue(
                Ask(Phrase("A fork makes three in two lines at once. Find it."), "114", "113"),
                Ask(Phrase("O has blocked the row at 113. Finish your other line."), "414"),
                praise=Phrase("O could block only one of the two threats."),
            ),
        ),
        LessonStep(
            Phrase("A chain of threats"),
            position_with("111 112 214 424 434", "222 343 132 324 233"),
            Dialogue(
                Ask(
                    Phrase(
                        "There is no fork yet. Make three in the top row of plane 1, on the cell "
                        "that also makes a pair with 214."
                    ),
                    "114",
                    "113",
                ),
                Ask(
                    Phrase(
                        "O had to block at 113. Your new pair, 114 and 214, crosses your pair in "
                        "plane 4. Fork where their lines meet."
                    ),
                    "414",
                    "314",
                ),
                Ask(Phrase("O has blocked one threat, at 314. Finish the other."), "444"),
                praise=Phrase("Each threat left O no choice. Most games are won this way."),
            ),
        ),
        one_move(
            Phrase("Stopping a fork"),
            Phrase("Now O has two pairs whose lines cross. Take the cell where they meet."),
            position_with("222 343 431 132", "111 112 214 314"),
            "114",
            Phrase("That spoils both lines. Once a fork is made, it is too late to stop it."),
        ),
    )


def rich_cells(rng: Random) -> tuple[LessonStep, ...]:
    """Show the cells that lie on seven lines, and have them found again unlit."""
    middle = [cell for cell in RICH_CELLS if QUBIC.cell_names[cell][0] in "23"]
    position = position_with("111 444", "114 223")
    free = [cell for cell in RICH_CELLS if cell not in position.pieces()]
    return (
        LessonStep(
            RICH.title,
            QUBIC.start,
            Reading(
                Phrase(
                    "The 8 corners and the 8 middle cells each lie on seven lines. Every other "
                    "cell lies on only four.\n\nThese 16 are the rich "
                    "cells. Take them first."
                ),
                RICH,
                tip=Phrase("Point at a cell to see its lines."),
            ),
        ),
        LessonStep(
            Phrase("The middle"),
            QUBIC.start,
            Dialogue(
                Ask(
                    Phrase("Take one of the rich cells in the middle of the cube."), _names(middle)
                ),
                praise=Phrase("In planes 2 and 3, the four middle cells are the rich ones."),
                idea=RICH,
                help=Help.IDEA,
            ),
        ),
        LessonStep(
            Phrase("With the lights off"),
            position,
            Dialogue(
                Ask(Phrase("Both sides have taken two rich cells. Take another."), _names(free)),
                praise=Phrase("Good players take little else for their first four moves."),
                idea=RICH,
            ),
        ),
    )


def counting(rng: Random) -> tuple[LessonStep, ...]:
    """Give the rule for a quiet move, and drill it."""
    text = Phrase(
        "When nothing is urgent, count the lines through a cell, and take the best.\n\n"
        "2: it is empty, or has one O\n3: it has one X\n6: it has two Os\n0: it has both\n\n"
        "Do not make three yet. Save your threats for a chain."
    )
    first = LessonStep(Phrase("Counting lines"), position_with("111 441", "114 223"), Reading(text))
    return first, *drills.counting(rng)


def _names(cells: list[int]) -> str:
    return " ".join(QUBIC.cell_names[cell] for cell in cells)
