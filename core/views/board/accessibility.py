"""What screen readers are told: each cell by name and content, and each move and result."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from core.engine import Move, Phrase, ThreatKind, tr
from core.engine.analysis.wording import evaluation_text
from core.engine.rules.analyst import Evaluation
from core.engine.text import as_sentence, listed, sentences
from core.model.common.notices import Notice, Notices
from core.model.common.scene import Scene, cells_to_block
from core.model.common.status import StatusModel
from core.views.board.board_view import BoardView
from core.views.common.labels import announce

_REST_MS = 100  # Moving the buttons in every frame of a turning board would slow it by a tenth.
_THREATS = {
    ThreatKind.WIN: Phrase("winning cell"),
    ThreatKind.FORK: Phrase("fork"),
    ThreatKind.THREAT: Phrase("threat"),
    ThreatKind.PAIR: Phrase("pair"),
    ThreatKind.GAP: Phrase("gap"),
}


def describe_cell(scene: Scene, cell: int) -> str:
    """Name a cell, what stands on it, and every mark that a sighted player sees there."""
    game, state = scene.game, scene.state
    side = state.pieces.get(cell)
    parts = [game.cell_names[cell], str(game.side_titles[side]) if side else tr("empty")]
    move = Move(cell, scene.selection)
    if cell == scene.selection:
        parts.append(tr("selected"))
    elif scene.selection is not None and state.position and move in state.position.moves():
        parts.append(tr("legal move"))
    if state.hint and state.hint.target == cell:
        parts.append(tr("hint"))
    if cell in state.region:
        parts.append(tr("in the hint's region"))
    if cell in cells_to_block(state) and not side:
        parts.append(tr("must be blocked"))
    parts += dict.fromkeys(
        #: Read aloud. {threat} is such as "fork" or "gap".
        tr("{threat} for {side}", threat=_THREATS[threat.kind], side=game.side_titles[threat.side])
        for threat in state.threats
        if threat.cell == cell
    )
    if move in state.verdicts:
        evaluation = Evaluation(state.verdicts[move], state.estimates.get(move))
        parts.append(evaluation_text(game, evaluation))
    return listed(parts)


class Announcer(QObject):
    """Tells a screen reader what has changed: the move, then the banner, then the card."""

    def __init__(self, page: QWidget, scene: Scene, status: StatusModel, notices: Notices) -> None:
        """It is silent while its `page` is hidden."""
        super().__init__(page)
        self._page, self._scene, self._status = page, scene, status
        self._spoken: list[str] = []
        status.changed.connect(self._speak)
        notices.posted.connect(self._read_out)
        self._speak()
        for notice in notices.open:
            self._read_out(notice)

    def _read_out(self, notice: Notice) -> None:
        self._say(notice.text)

    def _say(self, text: str) -> None:
        if not self._page.isHidden():
            announce(self._page.window(), text)

    def _speak(self) -> None:
        game, state = self._scene.game, self._scene.state
        parts = []
        if state.position and state.last_move and self._status.panel:
            side = game.side_titles[game.opponent(state.position.turn)]
            parts.append(tr("{side}: {move}", side=side, move=game.name_move(state.last_move)))
        for card in self._status.banner, self._status.card:
            if card:
                parts += card.caption, card.title, card.text
        news = [part for part in parts if part and part not in self._spoken]
        if news:
            ended = (as_sentence(part) if part[-1].isalnum() else part for part in news)
            self._say(sentences(*ended))
        self._spoken = [] if self._page.isHidden() else parts


class _CellButton(QAbstractButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw nothing: the view has drawn the cell."""


class CellButtons(QObject):
    """Lays an unseen button over each cell of a view, since every screen reader knows buttons."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._buttons = {cell: _CellButton(view) for cell in view.scene.game.cell_names}
        for cell, button in self._buttons.items():
            button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setUpdatesEnabled(False)
            button.clicked.connect(lambda _=False, cell=cell: view.activated.emit(cell))
            button.show()
        view.scene.changed.connect(self._describe)
        view.activated.connect(self._describe)
        rest = QTimer(self, singleShot=True, interval=_REST_MS)
        rest.timeout.connect(self._place)
        view.cells_moved.connect(rest.start)
        view.installEventFilter(self)
        self._describe()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep the buttons on their cells when the view is resized, or dragged."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.MouseButtonRelease):
            self._place()
        return False

    def _place(self) -> None:
        for cell, button in self._buttons.items():
            button.setGeometry(self._view.cell_rect(cell).toRect())

    def _describe(self) -> None:
        for cell, button in self._buttons.items():
            button.setAccessibleName(describe_cell(self._view.scene, cell))
