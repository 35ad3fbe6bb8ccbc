"""Opening a game from a file or from text."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.controllers.saving import Saver
from core.engine import Game, GameError, Reading, parse_game, read_game, tr
from core.engine.notation.reader import holds_several_games
from core.engine.tree import GameTree
from core.model import processes
from core.model.cards import Choice, Notices
from core.model.match import Match
from core.model.recent_files import RecentFiles
from core.model.standing import Standing
from core.model.storage.disk import file_fingerprint
from core.views.dialogs import messages, paths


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
            path := paths.ask_to_open(self._dialog_parent, tr("Open Game"), folder)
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
            if path and path == self._match.standing.path:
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
        standing = Standing(
            path, assisted=begun and not reading.tree.finished, file_fingerprint=self._read_from
        )
        self._match.load(reading.tree, standing, saved=path is not None)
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
