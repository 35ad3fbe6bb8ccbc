"""Writing files, and the one gate before a game is given up."""

from __future__ import annotations

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.engine import tr
from core.engine.errors import system_reason
from core.engine.record.notation.reader import holds_several_games
from core.engine.source import MAX_BYTES, fingerprint
from core.engine.text import sentences
from core.model.common.data_folder import file_fingerprint
from core.model.session import GameSession
from core.storage.atomic import write_atomically
from core.views.common import messages
from core.views.common.words import how_friend_learns, leaving_question
from core.views.library import file_dialogs

_PLIES_TO_BEGIN = 3


class Saver:
    """Whatever fails, the game in progress stays as it was."""

    def __init__(self, session: GameSession, dialog_parent: QWidget) -> None:
        self._match, self._persister, self._games = session.match, session.persister, session.games
        self._recent, self._status, self._friend = session.recent, session.status, session.friend
        self._data, self._dialog_parent = session.data, dialog_parent

    def would_lose_anything(self) -> bool:
        """Whether the game holds anything that is neither in its file nor in the library."""
        self._persister.catch_up()
        return bool(self._what_would_be_lost(self._persister.is_in_library()))

    def may_discard(self) -> bool:
        """Ask if anything would be lost with the game. A failed save counts as Cancel."""
        self._persister.catch_up()  # A write that failed before may work now.
        pairing = self._match.state.pairing
        if self._match.is_shared and pairing and pairing.has_met:
            return self._may_leave_friend()
        why = self._what_would_be_lost(self._persister.is_in_library())
        if not why:
            return True
        stays = self._has_really_begun()
        if stays and self._match.modified:
            why = tr("Either way it stays in My Games, where you can go on with it.")
        elif stays:
            why = sentences(why, tr("Either way it stays in My Games."))
        answer = messages.ask_to_save(self._dialog_parent, why)
        if answer == messages.CANCEL or (answer == messages.SAVE and not self.save()):
            return False
        is_safe = not stays or self._persister.keep_for_later() or answer == messages.SAVE
        return is_safe or self._may_lose()

    def hand_over(self) -> bool:
        """Leave a begun game between two profiles in both libraries, and say if that was done."""
        match = self._match
        is_here = not (match.state.pairing or match.tree.game_id or match.state.path)
        is_shared = is_here and self._data.partners_in(match.tree)
        return bool(is_shared) and self._has_really_begun() and self._persister.keep_for_later()

    def save(self) -> bool:
        """Ask where to save the game, and say whether it was saved."""
        match, game, parent = self._match, self._match.game, self._dialog_parent
        if len(match.text.encode("utf-8", "replace")) > MAX_BYTES:
            why = tr("It is over 1 MB, so it could not be opened again. Shorten its comments.")
            messages.warn(parent, tr("This game is too large to save."), why)
            return False
        suggestion = self.suggestion(game.key)
        path = file_dialogs.ask_to_write(
            parent, tr("Save Game"), game.title, suggestion, self._may_replace
        )
        data = match.text.encode("utf-8", "replace")
        if not path or not self.write(path, data):
            return False
        match.mark_saved(path, fingerprint(data))
        self._recent.add(path)
        return True

    def write(self, path: Path, data: bytes) -> bool:
        """Write a file, or say why that failed."""
        try:
            write_atomically(path, data)
        except OSError as error:
            what = tr("“{name}” could not be saved.", name=path.name)
            why = tr(
                "{reason}. Your game is still here, and no file was changed.",
                reason=system_reason(error),
            )
            messages.warn(self._dialog_parent, what, why)
            return False
        self._status.flash(tr("Saved as {name}.", name=path.name), briefly=True)
        return True

    def suggestion(self, extension: str) -> Path:
        """Suggest a file: the game's own, or a new one beside the most recent."""
        folder = (
            next((path.parent for path in self._recent.paths), None) or file_dialogs.documents()
        )
        path = self._match.state.path or folder / f"{self._match.game.title} {date.today()}"
        return path.with_suffix(f".{extension}")

    def _may_leave_friend(self) -> bool:
        what = leaving_question(self._match.state.pairing)
        more = tr("Another game ends this one for you both. Its moves are kept in My Games.")
        more += how_friend_learns(self._friend)
        if not messages.confirm(self._dialog_parent, what, more, tr("&Leave"), is_safe=False):
            return False
        return self._match.blank or self._persister.keep_for_later() or self._may_lose()

    def _may_lose(self) -> bool:
        what = tr("The game could not be put in My Games.")
        why = tr("{reason} If you go on, it is lost.", reason=self._games.library.trouble)
        return messages.confirm(self._dialog_parent, what, why, tr("&Go On"), is_safe=False)

    def _has_really_begun(self) -> bool:
        """Whether the game is unfinished, and more than a try at the first moves."""
        root = self._match.tree.root
        has_moves = any(node.ply >= _PLIES_TO_BEGIN for node in root.walk())
        is_begun = has_moves or root.annotated or bool(self._match.state.entry)
        return is_begun and not self._match.tree.finished

    def _what_would_be_lost(self, is_kept: bool) -> str:
        match, state = self._match, self._match.state
        # A finished game that was only pasted, to be looked at, is not the player's work.
        is_foreign = match.tree.finished and not (state.path or state.entry)
        if is_foreign and not match.tree.root.annotated:
            return ""
        if is_kept:
            lags = state.path and match.modified and match.tree.finished
            return tr("Either way, My Games has it with all your changes.") if lags else ""
        if match.modified and match.tree.finished and state.entry:
            return tr("It could not be put in My Games, so otherwise it is lost.")
        if match.modified and match.tree.finished:
            return tr("If you don't, your changes to it will be lost.")
        if match.modified:
            return tr("It has hardly begun, so it does not go into My Games.")
        if state.path and not self._file_is_as_left(state.path):
            return tr("“{name}” has been changed or deleted since.", name=state.path.name)
        is_elsewhere = not match.tree.finished and self._games.has_ended(match.tree.key)
        if state.entry and not (
            state.path or is_elsewhere or self._games.was_deleted(state.entry.key)
        ):
            return tr("My Games no longer has it as it stands.")
        return ""

    def _file_is_as_left(self, path: Path) -> bool:
        """Whether the game's file is as it was opened or saved. Format 1 autosaves don't say."""
        known = self._match.state.file_fingerprint or fingerprint(self._match.text)
        return file_fingerprint(path) == known

    def _may_replace(self, path: Path) -> bool:
        parent = self._dialog_parent
        if holds_several_games(path):
            what = tr("“{name}” holds several games.", name=path.name)
            why = tr("Saving one game there would lose them. Choose another name.")
            messages.warn(parent, what, why)
            return False
        if path != self._match.state.path:
            return file_dialogs.ask_to_replace(parent, path)
        what = tr("“{name}” has been changed since you opened or saved it.", name=path.name)
        return self._file_is_as_left(path) or file_dialogs.ask_to_replace(parent, path, what)
