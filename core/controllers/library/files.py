"""Opening, copying and pasting games: the File menu and the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions, StandardKey
from core.controllers.library.saving import Saver
from core.engine import Game, GameError, Reading, all_games, parse_game, read_game, tr
from core.engine.record.notation.reader import holds_several_games
from core.engine.record.tree import GameTree
from core.model.common import processes
from core.model.common.data_folder import file_fingerprint
from core.model.common.scene import Scene
from core.model.common.settings import RecentFiles
from core.model.common.status import Choice, Notices, StatusModel
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.views.common import messages
from core.views.common.menus import Section
from core.views.library import file_dialogs


class Opener(QObject):
    """Replaces the game in progress only with one that was read, and if the player agrees."""

    import_wanted = Signal(object)
    """The player wants the games at this `Path` in the library."""

    def __init__(
        self,
        match: Match,
        saver: Saver,
        recent: RecentFiles,
        notices: Notices,
        take_answer: Callable[[GameTree], bool],
        dialog_parent: QWidget,
    ) -> None:
        """`take_answer` may find that a text goes on with a known game, and deal with it."""
        super().__init__(dialog_parent)
        self._take_answer = take_answer
        self._game, self._match, self._saver, self._recent = match.game, match, saver, recent
        self._notices, self._dialog_parent = notices, dialog_parent
        self._read_from = ""

    def ask(self) -> None:
        """Let the player choose a file."""
        folder = self._saver.suggestion(self._game.key).parent
        if self._saver.may_discard() and (
            path := file_dialogs.ask_to_open(self._dialog_parent, tr("Open Game"), folder)
        ):
            self.open(path, agreed=True)

    def open(self, source: Path | str, *, agreed: bool = False) -> None:
        """Open a file or read some text. `agreed` says that the game in progress may go."""
        path = source.absolute() if isinstance(source, Path) else None
        reading = self._read(path or source)
        if not reading:
            return
        game = reading.tree.game
        if game is not self._game and path:
            self.open_window(game, path)
        elif game is not self._game:
            text = tr("That is a game of {game}. Paste it there.", game=game.title)
            play = Choice(tr("Play {game}", game=game.title), partial(self.open_window, game))
            self._notices.post(text, play)
        elif not path and self._take_answer(reading.tree):
            for notice in reading.notices:
                self._notices.post(notice)
        elif agreed or self._saver.may_discard():
            if path and path == self._match.state.path:
                reading = self._read(path)  # The prompt may have saved the game to this very file.
            if reading:
                self._load(reading, path)

    def open_window(self, game: Game, path: Path | None = None) -> None:
        """Open a game in a window of its own."""
        if not processes.open_window(game, path):
            what = tr("{game} could not be started.", game=game.title)
            messages.warn(self._dialog_parent, what, "")

    def _load(self, reading: Reading, path: Path | None) -> None:
        root = reading.tree.root
        # A file does not say how its game came to be, so only a fresh one counts as unaided.
        begun = bool(root.children) or root.position != self._game.start
        state = MatchState(
            path, assisted=begun and not reading.tree.finished, file_fingerprint=self._read_from
        )
        self._match.load(reading.tree, state, saved=path is not None)
        if path:
            self._recent.add(path)
        for notice in reading.notices:
            self._notices.post(notice)

    def _read(self, source: Path | str) -> Reading | None:
        # Taken first, so that a change to the file in between is noticed rather than missed.
        self._read_from = file_fingerprint(source) if isinstance(source, Path) else ""
        try:
            if isinstance(source, Path):
                return read_game(source, self._game)
            return parse_game(source, self._game, pasted=True)
        except GameError as error:
            if isinstance(source, Path) and holds_several_games(source):
                self._offer_import(source)
                return None
            what = tr("The text could not be read as a game.")
            if isinstance(source, Path):
                what = tr("“{name}” could not be opened.", name=source.name)
            messages.warn(self._dialog_parent, what, str(error))
            return None

    def _offer_import(self, path: Path) -> None:
        what = tr("“{name}” holds several games.", name=path.name)
        question = tr("Do you want to import them into My Games?")
        if messages.confirm(self._dialog_parent, what, question, tr("&Import"), is_safe=True):
            self.import_wanted.emit(path)


class FileController(QObject):
    """Open, Save, Export, the other game, and Exit."""

    def __init__(
        self,
        actions: Actions,
        opener: Opener,
        saver: Saver,
        recent: RecentFiles,
        scene: Scene,
        board: QWidget,
    ) -> None:
        super().__init__(actions)
        self._opener, self._saver, self._recent = opener, saver, recent
        self._scene, self._board = scene, board
        add, section = actions.add, Section.FILES
        open_ = add(section, "open", tr("&Open…"), opener.ask, StandardKey.Open, image="open")
        self._recent_menu = actions.menus.add_submenu(section, tr("Open &Recent"))
        self._recent_menu.setObjectName("recent")
        self._recent_menu.aboutToShow.connect(self._list_recent)
        save = add(section, "save", tr("&Save…"), saver.save, StandardKey.Save, image="save")
        for action in open_, save:
            actions.menus.add_button(section, action, named=False)
        add(section, "export", tr("Export &Picture…"), self._export, "Ctrl+Shift+E")
        for game in all_games():
            if game is not scene.game:
                text = tr("Play {game}", game=game.title)
                add(Section.OTHER_GAMES, game.key, text, partial(opener.open_window, game))
        close = board.window().close
        exit_ = add(Section.EXIT, "quit", tr("E&xit"), close, StandardKey.Quit, "Ctrl+Q")
        exit_.setMenuRole(QAction.MenuRole.QuitRole)

    def open_soon(self, source: Path | str) -> None:
        """Open what was dropped, but later: its source need not wait for the save prompt."""
        QTimer.singleShot(0, self, partial(self._opener.open, source))

    def _export(self) -> None:
        suggestion, window = self._saver.suggestion("png"), self._board.window()
        if path := file_dialogs.ask_to_write(
            window, tr("Export Picture"), tr("Picture"), suggestion
        ):
            self._scene.set_hover(None)
            self._scene.set_cursor(None)
            buffer = QBuffer()
            self._board.grab().save(buffer, "PNG")
            self._saver.write(path, bytes(buffer.data().data()))

    def _list_recent(self) -> None:
        menu = self._recent_menu
        menu.clear()
        for path in self._recent.paths:
            room = 50 * menu.fontMetrics().averageCharWidth()
            folder = menu.fontMetrics().elidedText(
                str(path.parent), Qt.TextElideMode.ElideLeft, room
            )
            text = " ".join(f"{path.name} — {folder}".replace("&", "&&").split())
            menu.addAction(text, partial(self._opener.open, path))
        if not menu.actions():
            menu.addAction(tr("No recent games")).setEnabled(False)


class ClipboardController(QObject):
    """A game is copied whole, with every line and note."""

    def __init__(
        self, actions: Actions, opener: Opener, match: Match, scene: Scene, status: StatusModel
    ) -> None:
        super().__init__(actions)
        self._scene, self._status = scene, status
        add, section = actions.add, Section.CLIPBOARD
        add(
            section, "copy_game", tr("&Copy Game"), lambda: self._copy(match.text), StandardKey.Copy
        )
        self._copy_position = add(
            section,
            "copy_position",
            tr("Copy P&osition"),
            lambda: self._copy(str(scene.state.position)),
            "Ctrl+Shift+C",
        )
        self.paste = add(
            section,
            "paste",
            tr("&Paste Game or Position"),
            lambda: opener.open(QGuiApplication.clipboard().text()),
            StandardKey.Paste,
        )
        scene.changed.connect(self._enable)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._status.flash(tr("Copied."), briefly=True)

    def _enable(self) -> None:
        self._copy_position.setEnabled(self._scene.state.position is not None)
