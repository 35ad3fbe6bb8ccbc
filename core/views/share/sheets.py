"""Pages for a class: worksheets, and a course's summary."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from core.engine import Game, tr
from core.model.common.scene import BoardState
from core.model.share.worksheets import Task
from core.model.training.course import Figure, Summary
from core.views.board.markers import pen
from core.views.common.theme import PAPER
from core.views.game_ui import GameUi
from core.views.share.diagrams import Diagrams
from core.views.share.paper import Printout, heading
from core.views.share.strips import Run, Strip, fitted, moved, paragraph, stacked, together

_TASKS_A_PAGE = 6
_SUMMARY_COLUMNS = 4
_GAP = 12
_TEXT = 12
_ANSWER_ROOM = 24
_LONGEST_ANSWER = 45  # In plies.
_MOST_OTHERS = 12

PaintBoard = Callable[[QPainter, QRectF, BoardState], None]


def worksheet(ui: GameUi, title: str, tasks: Sequence[Task], first: int = 1) -> Printout:
    """Lay out six tasks to a page, numbered from `first`, and then a page of answers."""
    diagrams = Diagrams.for_paper(ui)
    width, height = ui.diagram_size
    columns = 1 if width > 2 * height else 2

    def pages(room: QSizeF) -> list[Strip]:
        top = heading(title, str(ui.game.title), room.width())
        rows = _TASKS_A_PAGE // columns
        cell = QSizeF(room.width() / columns, (room.height() - top.height) / rows)
        cells = [_task(ui, diagrams, n, task, cell) for n, task in enumerate(tasks, first)]
        result = [
            stacked([top, _grid(cells[start : start + _TASKS_A_PAGE], columns, cell)])
            for start in range(0, len(cells), _TASKS_A_PAGE)
        ]
        answers = {n: task for n, task in enumerate(tasks, first) if task.answer}
        return [*result, _answers(ui.game, title, answers, room)] if answers else result

    return Printout(title, pages)


def summary_sheet(ui: GameUi, summary: Summary) -> Printout:
    """Lay out a summary on one page."""
    diagrams, figures = Diagrams.for_paper(ui), summary.figures()

    def pages(room: QSizeF) -> list[Strip]:
        top = heading(str(summary.title), str(summary.text), room.width())
        rows = math.ceil(len(figures) / _SUMMARY_COLUMNS)
        cell = QSizeF(room.width() / _SUMMARY_COLUMNS, (room.height() - top.height) / rows)
        cells = [_named(diagrams.paint_idea, figure, cell) for figure in figures]
        return [stacked([top, _grid(cells, _SUMMARY_COLUMNS, cell)])]

    return Printout(str(summary.title), pages)


def _grid(cells: Sequence[Strip], columns: int, cell: QSizeF) -> Strip:
    placed = (
        moved(strip, index % columns * cell.width(), index // columns * cell.height())
        for index, strip in enumerate(cells)
    )
    return together(*placed)


def _board(paint: PaintBoard, state: BoardState, width: float, height: float) -> Strip:
    return Strip(height, lambda painter: paint(painter, QRectF(0, 0, width, height), state))


def _words(title: str, text: str, width: float, size: int, centred: bool = False) -> list[Strip]:
    runs = Run(f"{title}\n", bold=True), Run(text.replace("\n\n", "\n"))
    return paragraph(runs, width, size, centred=centred)


def _named(paint: PaintBoard, figure: Figure, cell: QSizeF) -> Strip:
    """Put a figure's name and text under it."""
    width = cell.width() - _GAP
    side = min(width, cell.height() * 0.72)
    words = partial(_words, figure.title, figure.text, width, centred=True)
    text = fitted(words, _TEXT - 1, cell.height() - side - _GAP)
    return stacked([_board(paint, figure.state, width, side), Strip(2), text])


def _task(ui: GameUi, diagrams: Diagrams, number: int, task: Task, cell: QSizeF) -> Strip:
    """Put the words beside a diagram, or over it if the cell is not wide."""
    (title, text, state), height = task.figure, cell.height() - _GAP
    if task.answer and state.position:
        title = f"{title} · {ui.turn_texts[state.position.turn]}"
    is_wide = cell.width() > 2 * cell.height()
    width = (cell.width() * 0.34 if is_wide else cell.width()) - 2 * _GAP
    blank = _blank(width) if task.answer else Strip(0)
    room = (height if is_wide else height * 0.42) - blank.height
    title = tr("{number}. {title}", number=number, title=title)
    words = fitted(partial(_words, title, text, width), _TEXT, room)
    if is_wide:
        board = _board(diagrams.paint, state, cell.width() - width - _GAP, height)
        return together(stacked([Strip(_GAP / 2), words, blank]), moved(board, width + _GAP))
    side = min(width, height - words.height - blank.height)
    return stacked([words, _board(diagrams.paint, state, side, side), blank])


def _blank(width: float) -> Strip:
    """Rule a line to write an answer on."""

    def paint(painter: QPainter) -> None:
        painter.setPen(pen(PAPER.rule, 0.6))
        painter.drawLine(0, _ANSWER_ROOM, round(width), _ANSWER_ROOM)

    return Strip(_ANSWER_ROOM, paint)


def _answers(game: Game, title: str, answers: dict[int, Task], room: QSizeF) -> Strip:
    note = tr("The moves to find are bold. The others are the replies. Another way may work too.")
    top = heading(tr("Answers: {title}", title=title), note, room.width())

    def lay_out(size: int) -> list[Strip]:
        strips, indent = list[Strip](), size * 3
        for number, task in answers.items():
            label = stacked(paragraph([Run(f"{number}.")], indent, size))
            text = stacked(paragraph(_answer(game, task), room.width() - indent, size))
            strips += together(label, moved(text, indent)), Strip(size * 0.6)
        return strips

    return stacked([top, fitted(lay_out, _TEXT + 1, room.height() - top.height)])


def _answer(game: Game, task: Task) -> list[Run]:
    answer = task.answer
    if not answer or not answer.line:
        return [Run(tr("No solution could be proved."), italic=True)]
    shown = enumerate(answer.line[:_LONGEST_ANSWER])
    runs = [Run(f"{game.name_move(move)}  ", bold=ply % 2 == 0) for ply, move in shown]
    if len(answer.line) > _LONGEST_ANSWER:
        runs.append(Run("…"))
    if task.idea:
        runs.append(Run(f" {task.idea.title}", italic=True))
    if answer.others:
        names = [game.name_move(move) for move in answer.others[:_MOST_OTHERS]]
        names += ["…"] if len(answer.others) > _MOST_OTHERS else []
        others = tr("Also right as the first move: {moves}", moves="  ".join(names))
        runs.append(Run(f"\n{others}", color=PAPER.muted))
    return runs
