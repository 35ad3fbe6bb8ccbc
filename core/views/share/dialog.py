"""The Share dialog."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import GameError, Phrase, tr
from core.model.share.sharing import PAPERS, Kind, Sharing, Source
from core.model.share.worksheets import MOST_TASKS, PuzzleList
from core.model.training.course import Lesson
from core.views.common.labels import label
from core.views.common.theme import scaled
from core.views.game_ui import GameUi
from core.views.share import documents
from core.views.share.preview import Preview

_TITLES = {
    Kind.PAGE: Phrase("&Web Page"),
    Kind.PICTURE: Phrase("P&icture"),
    Kind.PAPER: Phrase("P&aper"),
    Kind.TEXT: Phrase("&Text"),
}
_ABOUT = {
    Kind.PAGE: Phrase("One file that steps through the game in any browser, even on a phone."),
    Kind.PICTURE: Phrase("The position on show, for a chat or a slide."),
    Kind.PAPER: Phrase(
        "Print it, or save it as a PDF. A worksheet's answers are on its last page."
    ),
    Kind.TEXT: Phrase("Anyone with this app can paste it in."),
}
_SIDE_WIDTH = 250


class ShareDialog(QDialog):
    """Shows a `Sharing`: the kinds as tabs, their choices, and a preview."""

    chosen = Signal(str, object)
    """The player wants the field of `Choices` with this name to have this value."""
    save_wanted = Signal()
    copy_wanted = Signal()
    print_wanted = Signal()

    def __init__(self, parent: QWidget, ui: GameUi, sharing: Sharing) -> None:
        super().__init__(parent)
        self._ui, self._sharing = ui, sharing
        self.setWindowTitle(tr("Share"))
        self.preview, self._about = Preview(), label(muted=True)
        self._unfinished = label(
            tr("The coach's sentences come once the game is over or reviewed."), muted=True
        )
        self._switches = {
            "remarks": QCheckBox(tr("Coach's s&entences")),
            "numbers": QCheckBox(tr("&Number the moves")),
            "marks": QCheckBox(tr("Coach's &marks")),
            "position_only": QCheckBox(tr("&Only the position")),
            "tags": QCheckBox(tr("&Grades and clock times")),
        }
        for name, box in self._switches.items():
            box.clicked.connect(lambda is_on, name=name: self.chosen.emit(name, is_on))
        self._sources: list[Source | None] = [None] if sharing.subject.tree else []
        self._sources += sharing.sources
        self.source = self._list(tr("What to print"), [_title(each) for each in self._sources])
        self.source.activated.connect(lambda at: self.chosen.emit("source", self._sources[at]))
        self.part = self._list(tr("Which puzzles"), [])
        self.part.activated.connect(lambda at: self.chosen.emit("part", at + 1))
        self.paper = self._list(tr("Size of paper"), [tr("A4"), tr("US Letter")])
        self.paper.activated.connect(lambda at: self.chosen.emit("paper", PAPERS[at]))
        self._lay_out(self._kind_tabs(), self._buttons())
        self.resize(scaled(700), scaled(520))
        sharing.changed.connect(self._follow)
        self._follow()

    def _list(self, name: str, titles: list[str]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMaxVisibleItems(14)
        box.addItems(titles)
        return box

    def _kind_tabs(self) -> QHBoxLayout:
        row, group = QHBoxLayout(), QButtonGroup(self)
        for kind in self._sharing.subject.kinds:
            tab = QToolButton(self)
            tab.setObjectName("tab")
            tab.setText(str(_TITLES[kind]))
            tab.setCheckable(True)
            tab.setChecked(kind is self._sharing.choices.kind)
            tab.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Or a hidden part would pass it on.
            tab.clicked.connect(lambda _, kind=kind: self.chosen.emit("kind", kind))
            if tab.isChecked():
                tab.setFocus()
            group.addButton(tab)
            row.addWidget(tab)
        row.addStretch()
        return row

    def _buttons(self) -> QHBoxLayout:
        """Keep ours out of the box, which would reorder them as they come and go."""
        row, box = QHBoxLayout(), QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        row.addStretch(1)
        box.rejected.connect(self.reject)
        self._copy, self._print = QPushButton(tr("&Copy")), QPushButton(tr("&Print…"))
        self._save = QPushButton(tr("&Save…"))
        for button, signal in (
            (self._copy, self.copy_wanted),
            (self._print, self.print_wanted),
            (self._save, self.save_wanted),
        ):
            row.addWidget(button)
            button.clicked.connect(signal)
        row.addWidget(box)
        return row

    def _lay_out(self, tabs: QHBoxLayout, buttons: QHBoxLayout) -> None:
        side = QVBoxLayout()
        side.setSpacing(10)
        for part in self._about, self.source, self.part, self.paper, self._unfinished:
            side.addWidget(part)
        for box in self._switches.values():
            side.addWidget(box, alignment=Qt.AlignmentFlag.AlignLeft)
        side.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(20, 10, 20, 16)
        grid.setSpacing(14)
        grid.addLayout(tabs, 0, 0, 1, 2)
        grid.addLayout(side, 1, 0)
        grid.addWidget(self.preview, 1, 1)
        grid.addLayout(buttons, 2, 0, 1, 2)
        grid.setColumnMinimumWidth(0, scaled(_SIDE_WIDTH))
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)

    def _follow(self) -> None:
        kind = self._sharing.choices.kind
        self._about.setText(str(_ABOUT[kind]))
        self._show_switches()
        self._show_lists()
        is_ready = self._show_preview()
        self._copy.setVisible(kind in (Kind.PICTURE, Kind.TEXT))
        self._print.setVisible(kind is Kind.PAPER)
        for button in self._print, self._save:
            button.setEnabled(is_ready)
        self._main_button().setDefault(True)

    def _main_button(self) -> QPushButton:
        buttons = {Kind.TEXT: self._copy, Kind.PAPER: self._print}
        return buttons.get(self._sharing.choices.kind, self._save)

    def _show_switches(self) -> None:
        sharing = self._sharing
        choices, has_game = sharing.choices, bool(sharing.subject.tree)
        is_picture, is_text = choices.kind is Kind.PICTURE, choices.kind is Kind.TEXT
        shown = {
            "remarks": sharing.is_whole_game and sharing.may_have_remarks,
            "numbers": is_picture and has_game,
            "marks": is_picture,
            "position_only": is_text and has_game,
            "tags": is_text and has_game and not choices.position_only,
        }
        for name, box in self._switches.items():
            box.setChecked(getattr(choices, name))
            box.setVisible(shown[name])
        self._unfinished.setVisible(sharing.is_whole_game and not sharing.may_have_remarks)

    def _show_lists(self) -> None:
        choices = self._sharing.choices
        is_paper, source = choices.kind is Kind.PAPER, choices.source
        parts = _parts(source) if isinstance(source, PuzzleList) else []
        if parts != [self.part.itemText(at) for at in range(self.part.count())]:
            self.part.clear()
            self.part.addItems(parts)
        self.source.setCurrentIndex(self._sources.index(source))
        self.part.setCurrentIndex(choices.part - 1)
        self.paper.setCurrentIndex(PAPERS.index(choices.paper))
        self.source.setVisible(is_paper)
        self.part.setVisible(is_paper and len(parts) > 1)
        self.paper.setVisible(is_paper)

    def _show_preview(self) -> bool:
        """Say whether there is something to save."""
        sharing = self._sharing
        if sharing.progress is not None:
            message = tr("Reviewing…") if sharing.is_whole_game else tr("Solving…")
            self.preview.show_message(message, sharing.progress)
            return False
        if sharing.choices.kind is Kind.TEXT:
            self.preview.show_text(documents.text(sharing.subject, sharing.choices))
            return True
        try:
            self.preview.show_pages(documents.previews(self._ui, sharing))
        except GameError as error:
            self.preview.show_message(str(error))
            return False
        return True


def _title(source: Source | None) -> str:
    if isinstance(source, Lesson):
        return tr("Lesson: {title}", title=source.title)
    if isinstance(source, PuzzleList):
        return tr("Puzzles: {title}", title=source.title)
    return str(source.title) if source else tr("This game")


def _parts(puzzles: PuzzleList) -> list[str]:
    count = len(puzzles.entries)
    return [
        tr("Puzzles {first} to {last}", first=start + 1, last=min(start + MOST_TASKS, count))
        for start in range(0, count, MOST_TASKS)
    ]
