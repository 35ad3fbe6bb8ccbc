"""Opening, saving, copying and pasting games: the File menu and the clipboard."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.controllers.friend.by_message import MessageController
from core.controllers.friend.joining import JoinController
from core.controllers.library.my_games import LibraryController
from core.controllers.training.training import PuzzleController
from core.engine import GameError, Reading, parse_game, read_game, tr
from core.engine.record.notation.reader import holds_several_games
from core.model.common.data_folder import file_fingerprint
from core.model.play.match_state import MatchState
from core.storage import by_message
from core.views.common import messages
from core.views.common.labels import literal
from core.views.common.menus import Section
from core.views.common.words import how_to_reply
from core.views.library import file_dialogs

if TYPE_CHECKING:
    from core.controllers.library.sharing import ShareController


class FileController(Controller):
    """Replaces the game in progress only with one that was read, and if the player agrees."""

    def __init__(
        self,
        context: Context,
        library: LibraryController,
        joining: JoinController,
        post: MessageController,
        puzzles: PuzzleController,
    ) -> None:
        super().__init__(context)
        self._library, self._joining, self._post = library, joining, post
        self._context, self._read_from = context, ""
        self._puzzles = puzzles
        add, keys = partial(self.actions.add, Section.FILES), StandardKey
        add("open", tr("&Open…"), self._ask, keys.Open)
        self._recent_menu = self.actions.menus.add_submenu(Section.FILES, tr("Open &Recent"))
        self._recent_menu.setObjectName("recent")
        self._recent_menu.aboutToShow.connect(self._list_recent)
        add("save", tr("&Save…"), self.saver.save, keys.Save)
        self.actions.add(Section.EXCHANGE, "paste", tr("&Paste"), self._paste, keys.Paste)
        close = self.window.close
        quit_ = self.actions.add(Section.EXIT, "quit", tr("E&xit"), close, keys.Quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)
        add = partial(self.actions.add, Section.EXCHANGE)
        add("share", tr("S&hare…"), lambda: self._sharing.open(to_print=False), "Ctrl+Shift+E")
        add("print", tr("Pr&int…"), lambda: self._sharing.open(to_print=True), "Ctrl+P")
        add, scene = partial(self.actions.add, Section.BUTTONS), self.session.scene
        add("copy_game", tr("Copy Game"), self._copy_game, keys.Copy)
        add(
            "copy_position",
            tr("Copy Position"),
            lambda: self._copy(str(scene.state.position)),
            "Ctrl+Shift+C",
            enabled=lambda: self._has_board() and scene.state.position,
        )

    def open(self, source: Path | str, *, agreed: bool = False) -> None:
        """Open a file or read some text. `agreed` says that the game in progress may go."""
        if isinstance(source, str) and (
            self._joining.take_invitation(source) or self._post.take(source)
        ):
            return
        if self._puzzles.set_files.take(source):
            return
        path = source.absolute() if isinstance(source, Path) else None
        reading = self._read(path or source)
        if not reading:
            return
        if reading.tree.game is not self.game:
            self.switch.open_in(reading.tree.game, path or source)
        elif agreed or self.saver.may_discard():
            if path and path == self.match.state.path:
                reading = self._read(path)  # The prompt may have saved the game to this very file.
            if reading:
                self._load(reading, path)

    def _ask(self) -> None:
        folder = self.saver.suggestion(self.game.key).parent
        if self.saver.may_discard() and (
            path := file_dialogs.ask_to_open(self.window, tr("Open Game"), folder)
        ):
            self.open(path, agreed=True)

    def _has_board(self) -> bool:
        return self.modes.current.panel() is not None

    @cached_property
    def _sharing(self) -> ShareController:
        from core.controllers.library.sharing import ShareController

        return ShareController(self._context)

    def _paste(self) -> None:
        self.open(QGuiApplication.clipboard().text())

    def _copy_game(self) -> None:
        from core.engine.record.plain import plain_copy

        self._copy(by_message.text_to_share(plain_copy(self.match.tree)))

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.session.status.flash(tr("Copied."), briefly=True)

    def _load(self, reading: Reading, path: Path | None) -> None:
        root, side = reading.tree.root, by_message.own_side(reading.tree)
        if side and not self.session.data.is_own(reading.tree, side):
            by_message.forget_side(reading.tree)  # It is the friend's file.
        # A file does not say how its game came to be, so only a fresh one counts as unaided.
        begun = bool(root.children) or root.position != self.game.start
        state = MatchState(
            path, assisted=begun and not reading.tree.finished, file_fingerprint=self._read_from
        )
        self.match.load(reading.tree, state, saved=path is not None)
        if path:
            self.session.recent.add(path)
        for notice in reading.notices:
            self.session.notices.post(notice)

    def _read(self, source: Path | str) -> Reading | None:
        # Taken first, so that a change to the file in between is noticed rather than missed.
        self._read_from = file_fingerprint(source) if isinstance(source, Path) else ""
        try:
            if isinstance(source, Path):
                return read_game(source, self.game)
            return parse_game(source, self.game, pasted=True)
        except GameError as error:
            if isinstance(source, Path) and holds_several_games(source):
                self._offer_import(source)
                return None
            what, why, details = tr("The text could not be read as a game."), str(error), ""
            if isinstance(source, Path):
                what = tr("“{name}” could not be opened.", name=source.name)
            elif by_message.awaits_answer(self.match.tree):
                what = tr("No move and no game could be read in that text.")
                why, details = how_to_reply(self.game), str(error)
            messages.warn(self.window, what, why, details)
            return None

    def _offer_import(self, path: Path) -> None:
        what = tr("“{name}” holds several games.", name=path.name)
        question = tr("Do you want to import them into My Games?")
        if messages.confirm(self.window, what, question, tr("&Import"), is_safe=True):
            self._library.import_from(path)

    def _list_recent(self) -> None:
        menu = self._recent_menu
        menu.clear()
        for path in self.session.recent.paths:
            room = 50 * menu.fontMetrics().averageCharWidth()
            folder = menu.fontMetrics().elidedText(
                str(path.parent), Qt.TextElideMode.ElideLeft, room
            )
            menu.addAction(literal(f"{path.name} — {folder}"), partial(self.open, path))
        if not menu.actions():
            menu.addAction(tr("No recent games")).setEnabled(False)
