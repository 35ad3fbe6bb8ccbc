"""Going through the moves, and changing them: steps, undo, variations and notes."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint

from core.controllers.actions import Button, StandardKey
from core.controllers.controller import Context, Controller
from core.engine import Phrase, tr
from core.engine.record.node import Node
from core.model.play.match_state import EditKind
from core.views.common.menus import Section
from core.views.common.words import MARK_TITLES

_ALL_THE_WAY = 1_000_000
_EDITS = {EditKind.PROMOTE: Phrase("Promote Line"), EditKind.DELETE: Phrase("Delete Line")}


class NavigationController(Controller):
    """Steps through whatever the current mode counts in, and finds the way back to the game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        keys = StandardKey
        self._add("first", tr("&First Position"), keys.MoveToStartOfDocument, -_ALL_THE_WAY)
        self._add("back", tr("Step &Back"), keys.Back, -1)
        self._add("forward", tr("Step F&orward"), keys.Forward, 1)
        self._add("last", tr("&Last Position"), keys.MoveToEndOfDocument, _ALL_THE_WAY)
        self.actions.add(Section.STEPS, "leave", tr("Back to the &Game"), self._escape, keys.Cancel)
        self.views.moves.stepped.connect(self._step)

    def _add(self, name: str, text: str, key: StandardKey, distance: int) -> None:
        def has_room() -> bool:
            shown, last = self.modes.current.steps()
            return shown > 0 if distance < 0 else shown < last

        step = partial(self._step, distance)
        self.actions.add(Section.STEPS, name, text, step, key, image=name, enabled=has_room)

    def _step(self, distance: int) -> None:
        mode = self.modes.current
        mode.show_step(mode.steps().shown + distance)

    def _escape(self) -> None:
        """Leave the innermost of a selection, a hint, a mode, analysis, looking back, a retry."""
        match, scene, coach = self.match, self.session.scene, self.session.coach
        if scene.selection is not None:
            scene.set_selection(None)
        elif coach.hint_step:
            coach.drop_hint()
        elif not self.modes.in_game:
            self.modes.leave()
        elif match.analysing:
            match.set_analysing(False)
        elif match.browsing:
            match.show(match.current)
        elif match.tree.finished and not match.is_over:
            match.play_from(match.tree.root.end())
        self.views.board.focus()


class UndoController(Controller):
    """Names what the two commands would do, and does it. Against a friend, Undo only asks."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = self.session.history
        add = partial(self.actions.add, Section.UNDO, button=Button.ICON)
        keys = StandardKey
        add("undo", self._undo_text, self._undo, keys.Undo, image="undo", enabled=self._can_undo)
        add("redo", self._redo_text, self._redo, keys.Redo, image="redo", enabled=self._can_redo)

    def _undo(self) -> None:
        if self.match.is_shared:
            self.session.friend.offer("takeback")
        else:
            self.session.referee.hold_computers()
            self._history.undo()

    def _redo(self) -> None:
        self.session.referee.hold_computers()
        self._history.redo()

    def _can_undo(self) -> bool:
        is_heard = not self.session.friend.holds_up_play
        return self.modes.in_game and is_heard and self._history.can_undo

    def _can_redo(self) -> bool:
        return self.modes.in_game and not self.match.is_shared and self._history.can_redo

    def _undo_text(self) -> str:
        if self.match.is_shared:
            return tr("Ask to Ta&ke Back")
        edit = self._history.edit_to_undo
        return tr("&Undo {edit}", edit=_EDITS[edit.kind]) if edit else tr("&Undo")

    def _redo_text(self) -> str:
        edit = self._history.edit_to_redo
        return tr("&Redo {edit}", edit=_EDITS[edit.kind]) if edit else tr("&Redo")


class LinesController(Controller):
    """Analyse, Play from Here, and the commands for the line being looked at."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, self._table = self.match, self.views.moves.table
        self.actions.add(
            Section.PLAY,
            "analyse",
            tr("&Analyse"),
            lambda: match.set_analysing(not match.analysing),
            "Ctrl+Shift+A",
            image="analyse",
            enabled=self._may_change,
            checked=lambda: match.analysing,
        )
        add = partial(self.actions.add, Section.LINES)
        add(
            "play_from",
            tr("Play from &Here"),
            lambda: match.play_from(match.shown),
            "Ctrl+Return",
            enabled=self._may_play_from_here,
        )
        add_switch = partial(add, enabled=self._has_alternative)
        add_switch("previous_line", tr("P&revious Alternative"), lambda: self._switch(-1), "Alt+Up")
        add_switch("next_line", tr("&Next Alternative"), lambda: self._switch(1), "Alt+Down")
        add(
            "promote",
            tr("&Promote Line"),
            lambda: match.promote(match.shown),
            "Ctrl+Up",
            enabled=lambda: self._may_change() and match.shown.branch_point(),
        )
        add(
            "delete_line",
            tr("&Delete Line from Here"),
            self._delete_line,
            "Ctrl+Del",
            enabled=lambda: self._may_change() and match.shown.parent,
        )
        self.actions.add(
            Section.TAKEN_BACK,
            "undone",
            tr("Show Lines &Taken Back"),
            self._switch_undone,
            "Ctrl+Shift+L",
            checked=lambda: self._table.shows_undone,
        )
        self.views.moves.picked.connect(match.show)
        self.views.moves.customContextMenuRequested.connect(self._pop_up)

    def _may_change(self) -> bool:
        return self.modes.in_game and not self.match.is_shared

    def _may_play_from_here(self) -> bool:
        is_elsewhere = self.match.browsing or self.match.analysing
        return self._may_change() and is_elsewhere and not self.match.shown.outcome

    def _alternatives(self) -> list[Node]:
        """List the move being looked at and those that were tried in its place."""
        parent = self.match.shown.parent
        return self._table.choices_at(parent) if parent else []

    def _has_alternative(self) -> bool:
        nodes = self._alternatives()
        return self.modes.in_game and len(nodes) > 1 and self.match.shown in nodes

    def _switch(self, distance: int) -> None:
        nodes = self._alternatives()
        self.match.show(nodes[(nodes.index(self.match.shown) + distance) % len(nodes)])

    def _delete_line(self) -> None:
        self.match.delete(self.match.shown)
        self.session.status.flash(tr("The line is deleted. Undo brings it back."), briefly=True)

    def _switch_undone(self) -> None:
        self._table.set_shows_undone(not self._table.shows_undone)
        if not self._table.shows_undone and any(node.undone for node in self.match.shown.path()):
            self.match.show(self.match.current)

    def _pop_up(self, point: QPoint) -> None:
        menu = self.actions.menus.menu_of(Section.LINES)
        menu.popup(self.views.moves.viewport().mapToGlobal(point))


class NotesController(Controller):
    """Comment and Mark, for the move being looked at."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, modes = self.match, self.modes
        self.actions.add(
            Section.NOTES,
            "comment",
            tr("&Comment"),
            self._write,
            "Ctrl+M",
            image="comment",
            enabled=lambda: modes.in_game,
        )
        texts = {"": tr("None")}
        for mark, title in MARK_TITLES.items():
            texts[mark] = tr("{title} ({mark})", title=title, mark=mark)
        self.actions.add_choices(
            Section.NOTES,
            "marks",
            tr("&Mark"),
            texts,
            lambda mark: match.set_mark(match.shown, mark),
            chosen=lambda: match.shown.mark,
            enabled=lambda: modes.in_game and match.shown.move,
        )
        self.views.comment.edited.connect(match.set_comment)

    def _write(self) -> None:
        self.window.side.show()
        self.views.comment.start_writing()
