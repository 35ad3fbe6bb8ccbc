"""Opening, saving and sharing games, and the one gate before a game is given up."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from core.engine import Game, GameError, Reading, format_game, parse_game, read_game, tr
from core.model import _processes, _settings
from core.model._disk import write_atomically
from core.model._session import Session
from core.shell._card import Choice
from core.shell._dialogs import messages, paths
from core.shell._window import MainWindow

_RECENT_FILES = 8


class FileController(QObject):
    """The File menu and the clipboard. Whatever fails, the game in progress stays as it was."""

    def __init__(self, session: Session, window: MainWindow) -> None:
        super().__init__(window)
        self._game, self._model, self._settings = session.game, session.model, session.settings
        self._scene, self._opponent, self._window = session.scene, session.opponent, window
        do = window.do
        do.open.triggered.connect(self._open)
        do.save.triggered.connect(self.save)
        do.export.triggered.connect(self._export)
        do.copy_game.triggered.connect(lambda: self._copy(format_game(self._model.record)))
        do.copy_position.triggered.connect(lambda: self._copy(str(self._scene.picture.position)))
        do.paste.triggered.connect(lambda: self.take(QGuiApplication.clipboard().text()))
        do.quit.triggered.connect(window.close)
        for game, action in do.other_games.items():
            action.triggered.connect(lambda _=False, game=game: self.start(game))
        # Later, so that the program that was dragged from need not wait for the save prompt.
        window.dropped.connect(
            lambda source: QTimer.singleShot(0, self, partial(self.take, source))
        )
        window.recent.aboutToShow.connect(self._list_recent)
        self._model.changed.connect(self._show_title)

    def may_discard(self) -> bool:
        """Ask about an unfinished game with unsaved changes. A failed save counts as Cancel."""
        if not self._model.modified or self._model.record.position.outcome:
            return True
        answer = messages.ask_to_save(self._window)
        return answer == messages.DISCARD or (answer == messages.SAVE and self.save())

    def save(self) -> bool:
        """Ask where to save the game, and say whether it was saved."""
        path = paths.ask_to_write(
            self._window,
            tr("Save Game"),
            self._game.title,
            self._name(self._game.key),
            self._model.path,
        )
        if not path or not self._write(path, format_game(self._model.record).encode("utf-8")):
            return False
        self._model.mark_saved(path)
        self._remember(path)
        return True

    def take(self, source: Path | str, may_discard: Callable[[], bool] | None = None) -> None:
        """Open a file, or read a game or position from text, if the player agrees."""
        path = source.absolute() if isinstance(source, Path) else None
        reading = self._read(path or source)
        if not reading:
            return
        game = reading.record.game
        if game is not self._game and path:
            self.start(game, path)
        elif game is not self._game:
            text = tr("That is a game of {game}. Paste it there.", game=game.title)
            self._window.notices.post(
                text, Choice(tr("Play {game}", game=game.title), partial(self.start, game))
            )
        elif (may_discard or self.may_discard)():
            # The prompt may have saved the game in progress to this very file.
            if path and not (reading := self._read(path)):
                return
            record = reading.record
            # A file does not say how its game came to be, so only a fresh one counts as unaided.
            begun = bool(record.moves) or record.start != game.start
            self._model.load(record, path, saved=path is not None, assisted=begun)
            if reading.notices and not record.humans:
                self._opponent.set_paused(True)  # The unknown "levels" may be people's names.
            if path:
                self._remember(path)
            for notice in reading.notices:
                self._window.notices.post(notice)

    def start(self, game: Game, path: Path | None = None) -> None:
        """Open a game in a window of its own."""
        if not _processes.open_window(game, path):
            messages.warn(self._window, tr("{game} could not be started.", game=game.title), "")

    def _open(self) -> None:
        if self.may_discard() and (path := paths.ask_to_open(self._window, self._name("").parent)):
            self.take(path, may_discard=lambda: True)

    def _read(self, source: Path | str) -> Reading | None:
        try:
            if isinstance(source, Path):
                return read_game(source, self._game)
            return parse_game(source, self._game)
        except GameError as error:
            what = tr("The text could not be read as a game.")
            if isinstance(source, Path):
                what = tr("“{name}” could not be opened.", name=source.name)
            messages.warn(self._window, what, str(error))
            return None

    def _write(self, path: Path, data: bytes) -> bool:
        try:
            write_atomically(path, data)
        except OSError as error:
            cause = tr(
                "{reason}. Your game is still here, and no file was changed.", reason=error.strerror
            )
            messages.warn(self._window, tr("“{name}” could not be saved.", name=path.name), cause)
            return False
        self._window.banner.flash(tr("Saved as {name}.", name=path.name), briefly=True)
        return True

    def _export(self) -> None:
        if path := paths.ask_to_write(
            self._window, tr("Export Picture"), tr("Picture"), self._name("png")
        ):
            self._scene.set_hover(None)
            self._scene.set_cursor(None)
            buffer = QBuffer()
            self._window.board.grab().save(buffer, "PNG")
            self._write(path, bytes(buffer.data().data()))

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._window.banner.flash(tr("Copied."), briefly=True)

    def _name(self, extension: str) -> Path:
        """Suggest a file: the game's own, or a new one beside the most recent."""
        folder = next((path.parent for path in self._recent()), None) or paths.documents()
        path = self._model.path or folder / tr("Untitled")
        return path.with_suffix(extension and f".{extension}")

    def _recent(self) -> list[Path]:
        return [
            Path(name) for name in self._settings.get(_settings.RECENT) if isinstance(name, str)
        ]

    def _remember(self, path: Path) -> None:
        self._settings.update(
            _settings.RECENT,
            lambda names: [str(path), *(name for name in names if name != str(path))][
                :_RECENT_FILES
            ],
        )

    def _list_recent(self) -> None:
        menu = self._window.recent
        menu.clear()
        for path in self._recent():
            room = 50 * menu.fontMetrics().averageCharWidth()
            folder = menu.fontMetrics().elidedText(
                str(path.parent), Qt.TextElideMode.ElideLeft, room
            )
            text = " ".join(f"{path.name} — {folder}".replace("&", "&&").split())
            menu.addAction(text, partial(self.take, path))
        if not menu.actions():
            menu.addAction(tr("No recent games")).setEnabled(False)

    def _show_title(self) -> None:
        name = self._model.path.name if self._model.path else tr("Untitled")
        name = name.replace("[*]", "[*][*]")
        self._window.setWindowTitle(tr("{name}[*] — {game}", name=name, game=self._game.title))
        self._window.setWindowModified(self._model.modified)
