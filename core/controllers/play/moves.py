"""Going through the moves, and changing them: steps, undo, variations and notes."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal

from core.controllers.actions import Actions, StandardKey, check
from core.controllers.modes import ModeSwitch
from core.engine import tr
from core.engine.record.node import Node
from core.model.coach.coach import Coach
from core.model.common.scene import Scene
from core.model.common.status import StatusModel
from core.model.friend.session import FriendSession
from core.model.play.history import History
from core.model.play.match import Match
from core.model.play.referee import Referee
from core.views.common.menus import Section
from core.views.common.words import MARK_TITLES
from core.views.play.comment import CommentPanel
from core.views.play.move_list import MoveList


class NavigationController(QObject):
    """Steps through whatever the current mode counts in, and finds the way back to the game."""

    escaped = Signal()
    """The keyboard should go back to the board."""

    def __init__(
        self, actions: Actions, modes: ModeSwitch, match: Match, scene: Scene, coach: Coach
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._scene, self._coach = modes, match, scene, coach
        first = actions.add(
            Section.STEPS,
            "first",
            tr("&First Position"),
            lambda: modes.current.show_step(0),
            StandardKey.MoveToStartOfDocument,
            image="first",
        )
        back = actions.add(
            Section.STEPS,
            "back",
            tr("Step &Back"),
            lambda: self.step(-1),
            StandardKey.Back,
            image="back",
        )
        forward = actions.add(
            Section.STEPS,
            "forward",
            tr("Step F&orward"),
            lambda: self.step(1),
            StandardKey.Forward,
            image="forward",
        )
        last = actions.add(
            Section.STEPS,
            "last",
            tr("&Last Position"),
            lambda: modes.current.show_step(modes.current.steps().last),
            StandardKey.MoveToEndOfDocument,
            image="last",
        )
        actions.add(
            Section.STEPS, "leave", tr("Back to the &Game"), self._escape, StandardKey.Cancel
        )
        self.buttons = first, back, forward, last
        modes.changed.connect(self._enable)
        match.loaded.connect(modes.leave)

    def step(self, distance: int) -> None:
        """Go forward by some steps or, if that is negative, back."""
        mode = self._modes.current
        mode.show_step(mode.steps().shown + distance)

    def _enable(self) -> None:
        first, back, forward, last = self.buttons
        steps = self._modes.current.steps()
        for action in first, back:
            action.setEnabled(steps.shown > 0)
        for action in forward, last:
            action.setEnabled(steps.shown < steps.last)

    def _escape(self) -> None:
        """Leave the innermost of a selection, a hint, a mode, analysis, looking back, a retry."""
        match = self._match
        if self._scene.selection is not None:
            self._scene.set_selection(None)
        elif self._coach.hint_step:
            self._coach.drop_hint()
        elif not self._modes.in_game:
            self._modes.leave()
        elif match.analysing or match.browsing:
            match.set_analysing(False)
            match.show(match.current)
        elif match.tree.finished and match.current is not match.tree.root.end():
            match.play_from(match.tree.root.end())
        self.escaped.emit()


class UndoController(QObject):
    """Names what the two commands would do, and does it. Against a friend, Undo only asks."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        history: History,
        referee: Referee,
        friend: FriendSession,
    ) -> None:
        super().__init__(actions)
        self._modes, self._history, self._referee = modes, history, referee
        self._match, self._friend = match, friend
        self._undo = actions.add(
            Section.UNDO,
            "undo",
            tr("&Undo"),
            self._take_back,
            StandardKey.Undo,
            image="undo",
        )
        self._redo = actions.add(
            Section.UNDO,
            "redo",
            tr("&Redo"),
            lambda: self._run(history.redo),
            StandardKey.Redo,
            image="redo",
        )
        for action in self._undo, self._redo:
            actions.menus.add_button(Section.UNDO, action, named=False)
        history.changed.connect(self._enable)
        modes.switched.connect(self._enable)
        friend.changed.connect(self._enable)

    def _take_back(self) -> None:
        if self._match.is_shared:
            self._friend.offer("takeback")
        else:
            self._run(self._history.undo)

    def _run(self, step: Callable[[], None]) -> None:
        self._referee.hold_computers()
        step()

    def _enable(self) -> None:
        history, in_game = self._history, self._modes.in_game
        if self._match.is_shared:
            self._undo.setText(tr("Ask to Ta&ke Back"))
            self._undo.setEnabled(in_game and self._friend.is_connected and history.can_undo)
            self._redo.setEnabled(False)
            return
        undone, redone = history.undo_title, history.redo_title
        self._undo.setText(tr("&Undo {edit}", edit=undone) if undone else tr("&Undo"))
        self._redo.setText(tr("&Redo {edit}", edit=redone) if redone else tr("&Redo"))
        self._undo.setEnabled(in_game and history.can_undo)
        self._redo.setEnabled(in_game and history.can_redo)


class LinesController(QObject):
    """Analyse, Play from Here, and the commands for the line being looked at."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        history: History,
        status: StatusModel,
        move_list: MoveList,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._history = modes, match, history
        self._status, self._list, self._table = status, move_list, move_list.table
        self._menu = actions.menus.menu_of(Section.LINES)
        add, toggle = actions.add, actions.add_toggle
        self.analyse = toggle(
            Section.PLAY,
            "analyse",
            tr("&Analyse"),
            match.set_analysing,
            "Ctrl+Shift+A",
            image="analyse",
        )
        self._play_from = add(
            Section.LINES,
            "play_from",
            tr("Play from &Here"),
            lambda: match.play_from(match.shown),
            "Ctrl+Return",
        )
        self._previous = add(
            Section.LINES,
            "previous_line",
            tr("P&revious Alternative"),
            lambda: self._switch(-1),
            "Alt+Up",
        )
        self._next = add(
            Section.LINES, "next_line", tr("&Next Alternative"), lambda: self._switch(1), "Alt+Down"
        )
        self._promote = add(
            Section.LINES,
            "promote",
            tr("&Promote Line"),
            lambda: history.promote(match.shown),
            "Ctrl+Up",
        )
        self._delete = add(
            Section.LINES,
            "delete_line",
            tr("&Delete Line from Here"),
            self._delete_line,
            "Ctrl+Del",
        )
        self._undone = toggle(
            Section.TAKEN_BACK,
            "undone",
            tr("Show Lines &Taken Back"),
            self._list_undone,
            "Ctrl+Shift+L",
        )
        move_list.picked.connect(match.show)
        move_list.customContextMenuRequested.connect(self._pop_up)
        modes.changed.connect(self._enable)
        self._table.updated.connect(self._enable)

    def _alternatives(self) -> list[Node]:
        """List the move being looked at and those that were tried in its place."""
        parent = self._match.shown.parent
        return self._table.choices_at(parent) if parent else []

    def _switch(self, distance: int) -> None:
        nodes = self._alternatives()
        self._match.show(nodes[(nodes.index(self._match.shown) + distance) % len(nodes)])

    def _delete_line(self) -> None:
        self._history.delete(self._match.shown)
        self._status.flash(tr("The line is deleted. Undo brings it back."), briefly=True)

    def _list_undone(self, shown: bool) -> None:
        self._table.set_shows_undone(shown)
        if not shown and any(node.undone for node in self._match.shown.path()):
            self._match.show(self._match.current)

    def _pop_up(self, point: QPoint) -> None:
        self._menu.popup(self._list.viewport().mapToGlobal(point))

    def _enable(self) -> None:
        match, node, in_game = self._match, self._match.shown, self._modes.in_game
        elsewhere = match.browsing or match.analysing
        alternatives = self._alternatives()
        may_change = in_game and not match.is_shared
        self.analyse.setEnabled(may_change)
        self.analyse.setChecked(match.analysing)
        self._play_from.setEnabled(may_change and elsewhere and not node.outcome)
        for action in self._previous, self._next:
            action.setEnabled(in_game and len(alternatives) > 1 and node in alternatives)
        self._promote.setEnabled(may_change and node.branch_point() is not None)
        self._delete.setEnabled(may_change and node.parent is not None)
        self._undone.setChecked(self._table.shows_undone)


class NotesController(QObject):
    """Comment and Mark, for the move being looked at."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        status: StatusModel,
        panel: CommentPanel,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match = modes, match
        self.comment = actions.add(
            Section.NOTES,
            "comment",
            tr("&Comment"),
            status.side_wanted.emit,
            "Ctrl+M",
            image="comment",
        )
        self.comment.triggered.connect(panel.start_writing)
        panel.edited.connect(match.set_comment)
        texts = {"": tr("None")}
        for mark, title in MARK_TITLES.items():
            texts[mark] = tr("{title} ({mark})", title=title, mark=mark)
        self._menu = actions.menus.add_submenu(Section.NOTES, tr("&Mark"))
        self._marks = actions.add_choices(
            self._menu, "marks", texts, lambda mark: match.set_mark(match.shown, mark)
        )
        modes.changed.connect(self._enable)
        match.notes_changed.connect(self._enable)

    def _enable(self) -> None:
        node, in_game = self._match.shown, self._modes.in_game
        self.comment.setEnabled(in_game)
        for part in self._menu, self._marks:
            part.setEnabled(in_game and node.move is not None)
        check(self._marks, node.mark)
