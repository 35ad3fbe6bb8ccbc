"""Settings, and backing everything up."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.engine import GameError, tr
from core.views.common import messages
from core.views.common.dialogs import run, wait_for
from core.views.common.menus import Section
from core.views.library import file_dialogs

if TYPE_CHECKING:
    from core.storage.backup import Summary


class SettingsController(Controller):
    """Its dialog and the archives are imported only when they are wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._household, self._has_restored = self.session.data.household, False
        keys = "Ctrl+,", StandardKey.Preferences
        action = self.actions.add(Section.SETTINGS, "settings", tr("Se&ttings…"), self._show, *keys)
        action.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _show(self) -> None:
        from core.views.settings_dialog import SettingsDialog

        view, self._has_restored = SettingsDialog(self.window, self.session.settings), False
        view.chosen.connect(lambda setting, value: setting.set(value))
        view.backup_wanted.connect(lambda: self._back_up(view.dialog))
        view.restore_wanted.connect(lambda: self._restore(view.dialog))
        run(view.dialog)
        if self._has_restored:
            self._household.refresh()
            self._household.take_in_settings()
            own = self.session.data.profile  # On a new computer, it is now as the backup had it.
            self.switch.use_profile(self._household.first_to_play(None) if own.removed else own)

    def _back_up(self, dialog: QWidget) -> None:
        from core.storage.backup import back_up

        #: A file's name. Keep ".zip".
        name = tr("Qubic and Fox and Geese {date}.zip", date=date.today())
        suggestion = file_dialogs.documents() / name
        path = file_dialogs.ask_to_write(dialog, tr("Back Up"), tr("Backup"), suggestion)
        if path and (
            done := self._work(dialog, back_up, path, tr("The backup could not be made."))
        ):
            what = tr("Everything is in “{name}”.", name=path.name)
            messages.inform(dialog, what, _listed(done))

    def _restore(self, dialog: QWidget) -> None:
        from core.storage.backup import restore

        kinds = tr("Backups ({patterns})", patterns="*.zip")
        path = file_dialogs.ask_to_open(dialog, tr("Restore"), file_dialogs.documents(), kinds)
        if not path:
            return
        failure = tr("“{name}” could not be restored.", name=path.name)
        if done := self._work(dialog, restore, path, failure):
            self._has_restored |= done.changed
            what = (
                tr("The backup is restored.")
                if done.changed
                else tr("Everything in it was here already.")
            )
            messages.inform(dialog, what, _listed(done))

    def _work(
        self, dialog: QWidget, work: Callable[[Path, Path], Summary], path: Path, failure: str
    ) -> Summary | None:
        """Work on a thread, while the window goes on painting and a friend's game goes on."""
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(work, self._household.folder.path, path)
            wait_for(dialog, tr("One moment…"), future.done)
        try:
            return future.result()
        except GameError as error:
            messages.warn(dialog, failure, str(error))
            return None


def _listed(done: Summary) -> str:
    """Say what was saved or added."""
    counts = (
        (done.profiles, tr("%n profile", "%n profiles", done.profiles)),
        (done.games, tr("%n game in My Games", "%n games in My Games", done.games)),
        (done.unfinished, tr("%n game in progress", "%n games in progress", done.unfinished)),
    )
    return "\n".join([*(text for count, text in counts if count), *done.notices])
