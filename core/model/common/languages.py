"""The app's languages, and which of them a player gets."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QLocale

from core.engine import GameError
from core.engine.source import read_bytes
from core.storage.profile_file import json_values

AS_THE_SYSTEM = "system"
ENGLISH = "en"
TRANSLATIONS = {
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
"""Each language's code, as in the names of its files, and its own name."""
LANGUAGES = {ENGLISH: "English", **TRANSLATIONS}


def language_of(locale: QLocale) -> str | None:
    """Return our language that is spoken and written as a locale's is, in whatever region."""
    for code in LANGUAGES:
        ours = QLocale(code)
        if (ours.language(), ours.script()) == (locale.language(), locale.script()):
            return code
    return None


def first_language(tags: Iterable[str]) -> str:
    """Return the first language in a user's list that we have, or else English."""
    # Qt ends a list for Traditional Chinese with a bare "zh", which it reads as Simplified.
    found = (language_of(QLocale(tag)) for tag in tags if tag != "zh")
    return next(filter(None, found), ENGLISH)


def language_for(choice: str) -> str:
    """Return the language that a value of the setting stands for."""
    return choice if choice in LANGUAGES else first_language(QLocale.system().uiLanguages())


def locale_for(language: str) -> QLocale:
    """Return how to write dates and numbers: in a language, as the system's region does.

    The system's own locale may take the names of months from another language.
    """
    ours = QLocale(language)
    return QLocale(ours.language(), ours.script(), QLocale.system().territory())


def stored_language(folder: Path) -> str:
    """Look at the setting before the settings are opened, which words any trouble with them."""
    try:
        values = json_values(read_bytes(folder / "settings.json")) or {}
    except GameError:
        values = {}
    return language_for(str(values.get("language")))
