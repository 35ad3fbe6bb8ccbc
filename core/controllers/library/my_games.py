"""My Games: browsing it, opening a game, importing and exporting."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from core.controllers.controller import Context, Controller
from core.controllers.modes import PageMode
from core.controllers.training.training import PuzzleController
from core.engine import GameError, parse_game, tr
from core.engine.source import fingerprint
from core.model.common.status import Page
from core.model.play.match_state import MatchState
from core.storage.keeping import LibraryEntry
from core.views.common import messages
from core.views.common.menus import Section
from core.views.library import file_dialogs

if TYPE_CHECKING:
    from core.views.library.my_games import MyGames


class LibraryController(Controller):
    """Shows the list of games, and does what is asked for in it."""

    def __init__(self, context: Context, puzzles: PuzzleController) -> None:
        super().__init__(context)
        self._puzzles = puzzles
        self.add_page(Page.GAMES, "my_games", tr("My Games"), self.browse, "Ctrl+Shift+O")
        text = tr("Your Results")
        self.actions.add(Section.BUTTONS, "results", text, self._show_results, "Ctrl+Shift+R")
        self.views.my_games.when_built(self._wire)

    def browse(self) -> None:
        """Show the library as it is now."""
        self.session.ratings.refresh()
        self.session.games.show(self.session.games.filter)
        self.modes.enter(PageMode(self.session, Page.GAMES, tr("My Games")))

    def import_from(self, path: Path) -> None:
        """Import a file, and show the library. A set of puzzles goes to its own page."""
        from core.controllers.library.importing import import_file

        if not self._puzzles.set_files.take(path):
            import_file(self.window, self.session.games, path)
            self.browse()

    def open(self, key: str) -> None:
        """Open a game of the library, if the player agrees to leave the one in progress."""
        if not self.saver.may_discard():
            return
        texts = self.session.games.texts([key])  # Only now, for the prompt may have changed it.
        try:
            if texts is None:
                raise GameError(self.session.games.library.trouble)
            if not texts:
                raise GameError(tr("It has been deleted from My Games."))
            tree = parse_game(texts[0], self.game, limit=None).tree
        except GameError as error:
            messages.warn(self.window, tr("That game could not be opened."), str(error))
            return
        entry = LibraryEntry(key, fingerprint(texts[0]))
        assisted = not (tree.finished or self.session.games.is_unaided(key))
        self.match.load(tree, MatchState(assisted=assisted, entry=entry))

    def _wire(self, page: MyGames) -> None:
        games = self.session.games
        page.filtered.connect(games.show)
        page.open_wanted.connect(lambda: self.open(page.selected[0]))
        page.results_wanted.connect(self._show_results)
        page.delete_wanted.connect(lambda: self._check(games.delete(page.selected)))
        page.undo_wanted.connect(lambda: self._check(games.undo_delete()))
        page.import_wanted.connect(self._ask_to_import)
        page.export_wanted.connect(lambda: self._export(games.texts(page.selected)))
        page.export_all_wanted.connect(lambda: self._export(games.all_texts()))

    def _show_results(self) -> None:
        from core.views.training.results import show_results

        progress, ratings = self.session.progress, self.session.ratings
        progress.refresh()
        ratings.refresh()
        if key := show_results(self.window, self.game, progress, ratings):
            self.open(key)

    def _ask_to_import(self) -> None:
        folder = self.saver.suggestion(self.game.key).parent
        if path := file_dialogs.ask_to_open(self.window, tr("Import Games"), folder):
            self.import_from(path)

    def _export(self, texts: list[str] | None) -> None:
        self._check(texts is not None)
        game = self.game
        name = tr("Game", "a file's name") if len(texts or ()) == 1 else tr("My Games")
        suggestion = self.saver.suggestion(game.key).with_stem(name)
        if texts and (
            path := file_dialogs.ask_to_write(
                self.window, tr("Export", "a dialog's title"), game.title, suggestion
            )
        ):
            self.saver.write(path, "\n".join(texts).encode("utf-8"))

    def _check(self, has_worked: bool) -> None:
        if not has_worked:
            what = tr("My Games cannot be used just now.")
            messages.warn(self.window, what, self.session.games.library.trouble)
