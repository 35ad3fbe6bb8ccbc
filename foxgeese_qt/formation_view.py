"""The map of the formations, beside the board."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent

from core.engine import tr
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.formations import FORMATIONS, Stand, stand_on
from core.engine.rules.idea import Idea
from core.engine.text import listed, sentences
from core.model.common.scene import Scene
from core.views.coach.idea_panel import IdeaView
from core.views.common.theme import scaled
from foxgeese_qt.formation_tile import draw_step, draw_tile, tile_height

# Laid out so that every step leads to a neighbour.
_MAP = (
    "wall  gate  mouse -",
    "ladle hook  swan  comet",
    "stair cup   spoon stars",
    "ramp  crab  kite  arrow",
    "-     snake -     -",
)
_PLACES = {key: (x, y) for y, row in enumerate(_MAP) for x, key in enumerate(row.split())}
_TILE_WIDTH = 48
_GAP = 15
_LOWEST_WINDOW_FOR_THE_MAP = 660


class FormationView(IdeaView):
    """Lights the formation and its next steps: on the whole map or, short of room, on their own."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.shows_map = self._is_roomy = False
        scene.changed.connect(self._describe)
        self._describe()

    def caption(self, idea: Idea) -> str:
        """Name a formation. A trap has no picture."""
        return tr("{title}, and what comes next", title=idea.title) if stand_on(idea.cells) else ""

    def set_roomy(self, is_roomy: bool) -> None:
        """Show the whole map, if the window is high enough too."""
        self._is_roomy = is_roomy
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        """Follow the height of the window."""
        self.window().installEventFilter(self)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Fit a window that has changed its size, or that of its text."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the tiles, and then the arrows between them."""
        if not (lit := self._lit()):
            return
        following = [lit.after(step) for step in lit.steps]
        stands = {each.key: Stand(each) for each in FORMATIONS if self.shows_map}
        stands |= {stand.formation.key: stand for stand in (lit, *following)}  # As on the board.
        rects = self._map_rects() if self.shows_map else self._row_rects(lit, following)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, stand in stands.items():
                draw_tile(
                    painter, rects[key], stand, is_lit=stand == lit, is_next=stand in following
                )
            for stand in stands.values() if self.shows_map else [lit]:
                for index, step in enumerate(stand.steps):
                    start, end = rects[stand.formation.key], rects[stand.after(step).formation.key]
                    draw_step(painter, start, end, is_lit=stand == lit, is_answer=index > 0)

    def _lit(self) -> Stand | None:
        idea = self.scene.state.idea
        return stand_on(idea.cells) if idea else None

    def _fit(self) -> None:
        is_high = self.window().height() >= scaled(_LOWEST_WINDOW_FOR_THE_MAP)
        self.shows_map = self._is_roomy and is_high
        rows = len(_MAP) if self.shows_map else 1
        height = rows * (tile_height(scaled(_TILE_WIDTH)) + scaled(_GAP)) - scaled(_GAP)
        self.setFixedHeight(round(height) + 4)
        self.update()

    def _map_rects(self) -> dict[str, QRectF]:
        return {key: self._rect(*place, columns=4) for key, place in _PLACES.items()}

    def _row_rects(self, lit: Stand, following: list[Stand]) -> dict[str, QRectF]:
        """Put the usual step after the formation, and any answer before it."""
        row = *following[1:], lit, following[0]
        return {each.formation.key: self._rect(x, 0, len(row)) for x, each in enumerate(row)}

    def _rect(self, column: int, row: int, columns: int) -> QRectF:
        width = scaled(_TILE_WIDTH)
        height, pitch = tile_height(width), min(self.width() / columns, width * 1.7)
        rect = QRectF(0, 0, width, height)
        x = self.width() / 2 + (column - (columns - 1) / 2) * pitch
        rect.moveCenter(QPointF(x, 2 + height / 2 + row * (height + scaled(_GAP))))
        return rect

    def _describe(self) -> None:
        lit = self._lit()
        self.setAccessibleDescription(_description(lit) if lit else "")


def _description(stand: Stand) -> str:
    names = FOXGEESE.cell_names
    usual, *others = (stand.after(step).formation.title for step in stand.steps)
    #: {name} and {made} are the bare names of formations, such as Wall.
    text = tr(
        "The {name} has geese on {squares}. Its usual step makes the {made}.",
        name=stand.formation.title,
        squares=listed(names[goose] for goose in stand.geese),
        made=usual,
    )
    if not stand.alarms:
        return text
    alarms = listed(names[square] for square in stand.alarms)
    answer = tr(
        "With the fox on an alarm square ({alarms}), make the {made}.",
        alarms=alarms,
        made=others[0],
    )
    return sentences(text, answer)
