"""Puts the window into the player's language, if there is a file for it."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from core.engine import set_translator
from resources import resource_path

_CONTEXT = ""  # What lupdate gives to the texts of a function that is no method.


def install_translations(application: QCoreApplication) -> None:
    """Send every string through Qt. Its own words stay in English unless ours are translated."""
    ours, qts = QTranslator(application), QTranslator(application)
    if ours.load(QLocale(), "app", "_", str(resource_path("translations"))):
        application.installTranslator(ours)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qts.load(QLocale(), "qtbase", "_", qt_folder):
            application.installTranslator(qts)
    # The file itself is asked about a count, since Qt's fallback would be the English singular.
    set_translator(
        lambda text: QCoreApplication.translate(_CONTEXT, text),
        lambda text, plural, n: ours.translate(_CONTEXT, text, plural, n) or "",
    )
