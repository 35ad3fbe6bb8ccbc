"""The light, dark and high-contrast themes, the size of text, and how they are put on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QDir, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from core.model.common.settings import SharedSettings
from resources import resource_path


class Colors(NamedTuple):
    """A theme. Each colour is a name that `QColor` reads."""

    window: str
    surface: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    """A wash of the accent, for what is selected."""
    good: str
    bad: str
    first: str
    """Marks the side that starts."""
    second: str
    grid: str
    cell: str
    """With the next three, colours Qubic's planes."""
    shaded_cell: str
    rule: str
    rim: str


THEMES = {
    "light": Colors(
        window="#eef0f5",
        surface="#ffffff",
        border="#d5d9e3",
        text="#1b2030",
        muted="#596178",
        accent="#4353d6",
        on_accent="#ffffff",
        tint="#e1e5fc",
        good="#12784a",
        bad="#c0303a",
        first="#1c6fd1",
        second="#d9600a",
        grid="#b4bbcd",
        cell="#ffffff",
        shaded_cell="#e4e9fa",
        rule="#7885cc",
        rim="#b9c4fb",
    ),
    "dark": Colors(
        window="#14171f",
        surface="#202531",
        border="#343b4d",
        text="#e9ecf4",
        muted="#a0a8bd",
        accent="#93a0ff",
        on_accent="#11142a",
        tint="#323a63",
        good="#5bd69b",
        bad="#ff8a8f",
        first="#5db4ff",
        second="#ffad52",
        grid="#4a536b",
        cell="#363f5c",
        shaded_cell="#252b40",
        rule="#7b88c4",
        rim="#4b568c",
    ),
    "contrast": Colors(
        window="#000000",
        surface="#000000",
        border="#ffffff",
        text="#ffffff",
        muted="#ffffff",
        accent="#ffff00",
        on_accent="#000000",
        tint="#3d3d00",
        good="#00ff7f",
        bad="#ff8080",
        first="#00e5ff",
        second="#ffb000",
        grid="#ffffff",
        cell="#000000",
        shaded_cell="#1c1c1c",
        rule="#ffffff",
        rim="#000000",
    ),
}
SYSTEM = "system"
PAPER = THEMES["light"]._replace(
    window="#ffffff",
    text="#000000",
    muted="#333333",
    accent="#222222",
    good="#0c5c38",
    first="#0d3b78",
    second="#8f3500",
    shaded_cell="#ededed",
    rule="#444444",
)
"""For printing. It needs little ink, and reads as well in black and white."""


def current_colors() -> Colors:
    """Return the theme in use. Like the palette, it belongs to the application."""
    name = _application().property("theme") or "light"
    return PAPER if name == "paper" else THEMES[name]


@contextmanager
def drawing_for(name: Literal["light", "paper"]) -> Iterator[None]:
    """Draw what leaves the app alike for everyone, whatever the window's theme and size."""
    application = _application()
    before = {key: application.property(key) for key in ("theme", "scale")}
    application.setProperty("theme", name)
    application.setProperty("scale", 1)
    try:
        yield
    finally:
        for key, value in before.items():
            application.setProperty(key, value)


_SCALES = (2300, 1300, 1.7), (1750, 950, 1.4), (1400, 830, 1.25), (1000, 620, 1.1), (0, 0, 1.0)
"""The least width and height of a window, and how much its text then grows."""
_SMALLEST_ROOM = QSize(520, 300)  # The least that a window needs, at a scale of 1.
_THINNEST_SCALED = 3  # Borders stay as thin as they are.


def scaled(length: float) -> int:
    """Let a length grow with the text."""
    return round(length * float(_application().property("scale") or 1))


class Theme(QObject):
    """Keeps the application in the chosen theme or the system's, with text to suit the window."""

    changed = Signal()

    def __init__(self, settings: SharedSettings, room: QSize, parent: QObject) -> None:
        """A theme that is not one of `THEMES` follows the system. `room` is the window's size."""
        super().__init__(parent)
        self._settings, self._room, self._sheet = settings, room, ""
        QDir.setSearchPaths("icons", [str(resource_path("icons"))])  # For the style sheet.
        self._resizing = QTimer(self, singleShot=True, interval=80)
        self._resizing.timeout.connect(self._apply)
        settings.theme.changed.connect(self._apply)
        settings.text_size.changed.connect(self._apply)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)
        _application().paletteChanged.connect(self._apply, Qt.ConnectionType.QueuedConnection)
        if hasattr(QApplication.styleHints(), "accessibility"):  # Qt 6.10 and later
            hints = QApplication.styleHints().accessibility()
            hints.contrastPreferenceChanged.connect(self._apply)
        self._apply()

    @property
    def is_settled(self) -> bool:
        """Whether the text has the size that suits the window."""
        return not self._resizing.isActive()

    def fit(self, room: QSize) -> None:
        """Follow the size of the window, once that has come to rest."""
        before, self._room = self._scale(), room
        if self._scale() != before:
            self._resizing.start()

    def _scale(self) -> float:
        width, height = self._room.toTuple()
        usual = next(scale for wide, high, scale in _SCALES if width >= wide and height >= high)
        most = min(width / _SMALLEST_ROOM.width(), height / _SMALLEST_ROOM.height())
        return min(usual * self._settings.text_size.value / 100, max(1, round(most, 1)))

    def _apply(self) -> None:
        choice, scale = self._settings.theme.value, self._scale()
        name = choice if choice in THEMES else _system_theme()
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        font.setPointSizeF(font.pointSizeF() * scale)
        application = _application()
        application.setProperty("theme", name)
        application.setProperty("scale", scale)
        sheet = _style_sheet(THEMES[name], font.pointSizeF())
        if sheet != self._sheet:
            self._sheet = sheet
            QApplication.setPalette(_palette(THEMES[name]))
            QApplication.setFont(font)
            application.setStyleSheet(sheet)
            self.changed.emit()


def _style_sheet(colors: Colors, points: float) -> str:
    """Fill in the colours. Lengths grow with the text, and `rem` is its size, as in CSS."""

    def grown(length: re.Match[str]) -> str:
        pixels = int(length[1])
        return f"{scaled(pixels) if pixels >= _THINNEST_SCALED else pixels}px"

    template = Template(resource_path("style.qss").read_text(encoding="utf-8"))
    sheet = re.sub(r"(\d+)px", grown, template.substitute(colors._asdict()))
    return re.sub(r"([\d.]+)rem", lambda size: f"{float(size[1]) * points:.1f}pt", sheet)


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def _system_theme() -> str:
    hints = QApplication.styleHints()
    if hasattr(hints, "accessibility") and hints.accessibility().contrastPreference().value:
        return "contrast"
    if hints.colorScheme() != Qt.ColorScheme.Unknown:
        return "dark" if hints.colorScheme() == Qt.ColorScheme.Dark else "light"
    # Bare X11 reports no scheme. `_palette` leaves this one role as the system set it.
    return "dark" if QApplication.palette().midlight().color().lightness() < 128 else "light"


def _palette(colors: Colors) -> QPalette:
    role = QPalette.ColorRole
    texts = role.WindowText, role.Text, role.ButtonText, role.ToolTipText
    palette = QApplication.palette()
    for color, roles in (
        (colors.window, (role.Window, role.AlternateBase)),
        (colors.surface, (role.Base, role.Button, role.ToolTipBase, role.Light)),
        (colors.border, (role.Mid, role.Dark)),
        (colors.text, texts),
        (colors.muted, (role.PlaceholderText,)),
        (colors.accent, (role.Highlight, role.Link, role.Accent)),
        (colors.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(colors.text, 0.4))
    return palette


def faded(color: str, opacity: float) -> QColor:
    """Return a colour made translucent."""
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
