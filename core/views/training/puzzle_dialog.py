"""The dialog that saves a position as a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from core.engine import GameError, Puzzle, tr
from core.engine.record.puzzle_set import LONGEST_LINE, LONGEST_NAME
from core.engine.rules.puzzle import Posed, Refusal
from core.model.common.scene import BoardState, Scene
from core.model.training.puzzle_check import PuzzleCheck
from core.views.common.dialogs import framed, run
from core.views.common.labels import announce, label
from core.views.common.status_line import StatusLine
from core.views.common.theme import restyle, scaled
from core.views.common.words import task_title
from core.views.game_ui import GameUi

_BOARD, _WORDS = 320, 300


class _Finding(QFrame):
    """Says what the solver has made of a position, and draws the first move on the board."""

    def __init__(self, ui: GameUi, check: PuzzleCheck, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._game, self._check, self._scene = ui.game, check, scene
        self._turn = label(str(ui.turn_texts[check.positions[0].turn]), role="small", muted=True)
        self._turn.setHidden(check.positions[0].outcome is not None)
        self._title = label(tr("Checking the position…"), role="lead")
        self._text, self._proof = label(role="large"), label(muted=True)
        self._waiting = QProgressBar(maximum=0, textVisible=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        column.setSpacing(4)
        for part in self._turn, self._title, self._waiting, self._text:
            column.addWidget(part)
        column.addStretch()
        column.addWidget(self._proof)
        check.finished.connect(self._show)

    def _show(self) -> None:
        (result,) = self._check.results
        if isinstance(result, Refusal):
            title, text = tr("This cannot be a puzzle"), str(result.value)
        else:
            title = task_title(self._game, result.puzzle)
            text = str(self._game.theme_of(result.puzzle).goal)
            move = self._game.name_move(result.move)
            self._proof.setText(
                tr("✓ The solver confirms a solution that begins with {move}.", move=move)
            )
            self._scene.show(replace(self._scene.state, hint=result.move))
        self._waiting.hide()
        self._title.setText(title)
        restyle(self._title, "tone", "bad" if isinstance(result, Refusal) else "good")
        self._text.setText(text)
        announce(self, f"{title}\n{text}\n{self._proof.text()}")


class _Fields(QWidget):
    """The teacher's note, and the set that the puzzle goes into."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.note, self.sets, name = QLineEdit(), QComboBox(), QLineEdit()
        self.note.setMaxLength(LONGEST_LINE)
        self.note.setPlaceholderText(tr("A title, a task or a hint"))
        name.setMaxLength(LONGEST_NAME)
        name.setPlaceholderText(tr("Name a new set"))
        self.sets.setLineEdit(name)
        self.sets.setCompleter(None)  # type: ignore[arg-type]  # Or "Week 1" becomes "Week 10".
        self.sets.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.sets.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.sets.addItems(names)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for title, field in (
            (tr("&Your note, shown with the puzzle"), self.note),
            (tr("S&et: choose one, or type a new name"), self.sets),
        ):
            column.addSpacing(6)
            column.addWidget(caption := label(title))
            column.addWidget(field)
            caption.setBuddy(field)


def _side_by_side(ui: GameUi, check: PuzzleCheck, fields: _Fields) -> QWidget:
    body = QWidget()
    scene = Scene(ui.game, body)
    scene.show(BoardState.of(check.positions[0]))
    board = ui.views[-1].create(scene)
    board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    board.setAccessibleName(tr("The position to be saved"))
    board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    board.setMinimumSize(scaled(_BOARD), scaled(_BOARD))
    fields.setMinimumWidth(scaled(_WORDS))
    column = QVBoxLayout()
    column.addWidget(_Finding(ui, check, scene), 1)
    column.addWidget(fields)
    row = QHBoxLayout(body)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(20)
    row.addWidget(board, 1)
    row.addLayout(column, 1)
    return body


def ask_for_puzzle(
    parent: QWidget,
    ui: GameUi,
    check: PuzzleCheck,
    names: Sequence[str],
    keep: Callable[[QWidget, str, Puzzle, str], bool],
) -> None:
    """Show one position's check, and offer the sets of some `names`, the first at once.

    It stays open until `keep` takes the dialog, a set's name, the puzzle and the teacher's line,
    and says yes with no `GameError`.
    """
    fields, status, title = _Fields(names), StatusLine(), tr("Save as a Puzzle")

    def confirm() -> bool:
        (posed,) = check.results
        assert isinstance(posed, Posed)
        try:
            return keep(dialog, fields.sets.currentText(), posed.puzzle, fields.note.text())
        except GameError as error:
            status.say(str(error), is_bad=True)
            return False

    def follow_check() -> None:
        for part in save, fields:
            part.setEnabled(isinstance(check.results[0], Posed))

    parts = label(title, role="title"), _side_by_side(ui, check, fields), status
    dialog = framed(parent, title, *parts, confirm=tr("&Save"), may_accept=confirm)
    (buttons,) = dialog.findChildren(QDialogButtonBox)
    save = buttons.button(QDialogButtonBox.StandardButton.Ok)
    save.setDefault(True)
    save.setEnabled(False)
    check.finished.connect(follow_check)
    fields.note.setFocus()
    run(dialog)
