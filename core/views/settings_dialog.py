"""The Settings dialog."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLayout, QPushButton, QWidget

from core.engine import Phrase, tr
from core.model.common.languages import AS_THE_SYSTEM, ENGLISH, LANGUAGES, language_for, language_of
from core.model.common.settings import TEXT_SIZES, Setting, SharedSettings
from core.views.common.dialogs import form, framed
from core.views.common.labels import label
from core.views.common.theme import SYSTEM

_THEMES = {
    SYSTEM: Phrase("As the system"),
    "light": Phrase("Light"),
    "dark": Phrase("Dark"),
    "contrast": Phrase("High contrast"),
}


class SettingsDialog(QObject):
    """Each choice takes effect at once, but the language. That would interrupt play."""

    chosen = Signal(object, object)
    """The player wants this `Setting` to have this value."""
    backup_wanted = Signal()
    restore_wanted = Signal()

    def __init__(self, parent: QWidget, settings: SharedSettings) -> None:
        super().__init__()
        sizes = {size: tr("{number}%", number=size) for size in TEXT_SIZES}
        about = tr(
            "One file holds every profile's games, ratings, lessons and puzzles. Restoring it "
            "adds to what is here, and overwrites nothing."
        )
        languages = {AS_THE_SYSTEM: tr("As the system"), **LANGUAGES}
        self._language, self._language_note = settings.language, label(role="small", muted=True)
        self.dialog = framed(
            parent,
            tr("Settings"),
            form(
                (tr("&Theme"), self._list(settings.theme, _THEMES)),
                (tr("Te&xt size"), self._list(settings.text_size, sizes)),
                (tr("&Language"), self._list(settings.language, languages)),
            ),
            self._language_note,
            self._switch(settings.sounds, tr("&Sounds")),
            self._switch(settings.animations, tr("&Animations")),
            self._switch(settings.announce_proofs, tr("Say when the computer is sure to &win")),
            label(tr("Backup"), role="lead"),
            words := label(about, muted=True),
            self._backup_buttons(),
        )
        words.setProperty("wide", True)
        self.setParent(self.dialog)
        settings.language.changed.connect(self._show_language_note)
        self._show_language_note()
        if layout := self.dialog.layout():  # Its text can change size while it is open.
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _show_language_note(self) -> None:
        chosen, lines = language_for(self._language.value), []
        if chosen != (language_of(QLocale()) or ENGLISH):
            lines.append(tr("The language changes the next time you start the app."))
        if chosen != ENGLISH:
            note = tr(
                "This language is model-translated (by AI). To correct it, edit {file} in the "
                "app's source.",
                file=f"translations/app_{chosen}.ts",
            )
            lines.append(note)
        self._language_note.setText("\n".join(lines))
        self._language_note.setVisible(bool(lines))

    def _list(self, setting: Setting[Any], titles: Mapping[Any, object]) -> QComboBox:
        box = QComboBox()
        for value, title in titles.items():
            box.addItem(str(title), value)
        box.setCurrentIndex(max(0, box.findData(setting.value)))
        box.currentIndexChanged.connect(lambda: self.chosen.emit(setting, box.currentData()))
        return box

    def _switch(self, setting: Setting[bool], title: str) -> QCheckBox:
        box = QCheckBox(title)
        box.setChecked(setting.value)
        box.toggled.connect(lambda is_on: self.chosen.emit(setting, is_on))
        return box

    def _backup_buttons(self) -> QWidget:
        row = QHBoxLayout(holder := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        for title, signal in (
            (tr("&Back Up…"), self.backup_wanted),
            (tr("&Restore…"), self.restore_wanted),
        ):
            button = QPushButton(title)
            button.setAutoDefault(False)
            button.clicked.connect(signal)
            row.addWidget(button)
        row.addStretch()
        return holder
