"""Animations, and the system's wish for fewer of them."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_QT_KNOWS = hasattr(Qt, "MotionPreference")  # Qt 6.12 and later
_WINDOWS_ANIMATIONS = 0x1042  # SPI_GETCLIENTAREAANIMATION


class Motion(QVariantAnimation):
    """Runs from 0 to 1, and repaints a widget as it goes."""

    def __init__(self, widget: QWidget, milliseconds: int, easing: QEasingCurve.Type) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(easing)
        self.valueChanged.connect(lambda: widget.update())

    @property
    def progress(self) -> float:
        """How far it has come, which is all the way unless it is running."""
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0


def prefers_stillness() -> bool:
    """Say whether the system asks for reduced motion."""
    hints = QGuiApplication.styleHints()
    if _QT_KNOWS:
        return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    if sys.platform == "win32":
        import ctypes

        is_on = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_WINDOWS_ANIMATIONS, 0, ctypes.byref(is_on), 0)
        return not is_on.value
    return False


def on_preference_change(slot: Callable[[], object]) -> None:
    """Call a `QObject`'s method whenever Qt hears that `prefers_stillness` has changed."""
    hints = QGuiApplication.styleHints()
    if _QT_KNOWS:
        hints.accessibility().motionPreferenceChanged.connect(slot)
