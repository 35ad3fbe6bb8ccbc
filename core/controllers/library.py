"""My Games and Put Aside."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands
from core.controllers.importing import import_file
from core.controllers.saving import Saver
from core.engine import GameError, parse_game, tr
from core.engine.source import fingerprint
from core.library.games import Filter
from core.library.keeping import LibraryEntry
from core.model.game_list import GameList
from core.model.match import Match
from core.model.standing import Standing
from core.views.dialogs import messages, paths
from core.views.dialogs.frame import run
from core.views.dialogs.my_games import MyGames
from core.views.game_app import GameApp
from core.views.menus import Section


class LibraryController(QObject):
    """Opens the list of games, and does what is asked for in it."""

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        match: Match,
        games: GameList,
        saver: Saver,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(commands)
        self._app, self._match, self._games = app, match, games
        self._saver, self._dialog_parent = saver, dialog_parent
        section = Section.LIBRARY
        my_games = commands.add(
            section, "my_games", tr("My &Games…"), self.browse, "Ctrl+Shift+O", image="library"
        )
        commands.menus.add_button(Section.FILES, my_games, named=False)
        self._put_aside = commands.add(
            section, "put_aside", tr("Put &Aside in My Games"), saver.put_aside
        )
        for signal in match.changed, match.kept:
            signal.connect(self._enable)

    def browse(self) -> None:
        """Show the library, and open the game that the player chooses."""
        games = self._games
        games.show(Filter())
        dialog = MyGames(self._dialog_parent, self._app, games)
        dialog.filtered.connect(games.show)
        dialog.delete_wanted.connect(lambda: self._check(dialog, games.delete(dialog.selected)))
        dialog.undo_wanted.connect(lambda: self._check(dialog, games.undo_delete()))
        dialog.import_wanted.connect(lambda: self._ask_to_import(dialog))
        dialog.export_wanted.connect(lambda: self._export(dialog, games.texts(dialog.selected)))
        dialog.export_all_wanted.connect(lambda: self._export(dialog, games.all_texts()))
        if run(dialog) and dialog.selected:
            self.open(dialog.selected[0])

    def import_from(self, path: Path) -> None:
        """Import a file, and show the library."""
        import_file(self._dialog_parent, self._games, path)
        self.browse()

    def open(self, key: str) -> None:
        """Open a game of the library, if the player agrees to leave the one in progress."""
        if not self._saver.may_discard():
            return
        texts = self._games.texts([key])  # Only now, for the prompt may have changed it.
        try:
            if texts is None:
                raise GameError(self._games.library.trouble)
            if not texts:
                raise GameError(tr("It has been deleted from My Games."))
            tree = parse_game(texts[0], self._app.game, limit=None).tree
        except GameError as error:
            messages.warn(self._dialog_parent, tr("That game could not be opened."), str(error))
            return
        entry = LibraryEntry(key, fingerprint(texts[0]))
        assisted = not (tree.finished or self._games.is_unaided(key))
        self._match.load(tree, Standing(assisted=assisted, entry=entry))

    def _ask_to_import(self, dialog: QWidget) -> None:
        folder = self._saver.suggestion(self._app.game.key).parent
        if path := paths.ask_to_open(dialog, tr("Import Games"), folder):
            import_file(dialog, self._games, path)

    def _export(self, dialog: QWidget, texts: list[str] | None) -> None:
        self._check(dialog, texts is not None)
        game = self._app.game
        name = tr("Game") if len(texts or ()) == 1 else tr("My Games")
        suggestion = self._saver.suggestion(game.key).with_stem(name)
        if texts and (path := paths.ask_to_write(dialog, tr("Export"), game.title, suggestion)):
            self._saver.write(path, "\n".join(texts).encode("utf-8"))

    def _check(self, dialog: QWidget, has_worked: bool) -> None:
        if not has_worked:
            what = tr("My Games cannot be used just now.")
            messages.warn(dialog, what, self._games.library.trouble)

    def _enable(self) -> None:
        match = self._match
        is_kept = match.standing.entry is not None and not match.modified
        self._put_aside.setEnabled(not match.blank and not is_kept)
