"""Going through the moves, and changing them: steps, undo, variations and notes."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, Qt

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.engine import Phrase, tr
from core.engine.record.node import Node
from core.model.play.match_state import EditKind
from core.storage import by_message
from core.views.common import messages
from core.views.common.menus import Section, pop_up
from core.views.common.words import MARK_TITLES

_ALL_THE_WAY = 1_000_000
_EDITS = {EditKind.PROMOTE: Phrase("Promote Variation"), EditKind.DELETE: Phrase("Delete Moves")}


class NavigationController(Controller):
    """Steps through whatever the current mode counts in, and finds the way back to the game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        keys = StandardKey
        self._add("first", tr("First Position"), keys.MoveToStartOfDocument, -_ALL_THE_WAY)
        self._add("back", tr("Step Back"), keys.Back, -1)
        self._add("forward", tr("Step Forward"), keys.Forward, 1)
        self._add("last", tr("Last Position"), keys.MoveToEndOfDocument, _ALL_THE_WAY)
        self.actions.add(
            Section.BUTTONS, "leave", tr("Back to the Game"), self._escape, keys.Cancel
        )
        self.views.moves.stepped.connect(self._step)

    def _add(self, name: str, text: str, key: StandardKey, distance: int) -> None:
        def has_room() -> bool:
            shown, last = self.modes.current.steps()
            return shown > 0 if distance < 0 else shown < last

        step = partial(self._step, distance)
        action = self.actions.add(
            Section.BUTTONS, name, text, step, key, image=name, enabled=has_room
        )
        # The list of moves has the same steps on its arrow keys.
        self.views.moves_panel.add_button(action).setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _step(self, distance: int) -> None:
        mode = self.modes.current
        mode.show_step(mode.steps().shown + distance)

    def _escape(self) -> None:
        """Leave the innermost of a selection, a hint, a mode, Explore, a review, looking back."""
        match, scene, coach = self.match, self.session.scene, self.session.coach
        if scene.selection is not None:
            scene.set_selection(None)
        elif coach.hint_step:
            coach.drop_hint()
        elif not self.modes.in_game:
            self.modes.leave()
        elif match.analysing:
            match.set_analysing(False)
        elif self.session.reviewer.line and not self.session.reviewer.retrying:
            self.session.reviewer.leave()
        elif match.browsing:
            match.show(match.current)
        elif match.tree.finished and not match.is_over:
            match.play_from(match.tree.root.end())
        self.views.focus()


class UndoController(Controller):
    """Names what the two commands would do, and does it. Against a friend, Undo only asks."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = self.session.history
        add = partial(self.actions.add, Section.UNDO)
        keys = StandardKey
        add("undo", self._undo_text, self._undo, keys.Undo, image="undo", enabled=self._can_undo)
        add("redo", self._redo_text, self._redo, keys.Redo, enabled=self._can_redo)

    def _undo(self) -> None:
        if self.match.is_shared:
            self.session.friend.offer("takeback")
        elif not self._history.undoes_what_was_sent or self._may_undo_what_was_sent():
            self.session.referee.hold_computers()
            self._history.undo()

    def _may_undo_what_was_sent(self) -> bool:
        what = tr("Take back what your friend may have seen?")
        more = tr("If you then play differently, your friend is asked to accept the change.")
        return messages.confirm(self.window, what, more, tr("&Take Back"), is_safe=False)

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
        #: {edit} is "Promote Variation" or "Delete Moves".
        return tr("&Undo {edit}", edit=_EDITS[edit.kind]) if edit else tr("&Undo")

    def _redo_text(self) -> str:
        edit = self._history.edit_to_redo
        return tr("&Redo {edit}", edit=_EDITS[edit.kind]) if edit else tr("&Redo")


class VariationsController(Controller):
    """Play from Here, and the commands for the variation being looked at."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, self._table = self.match, self.views.moves.table
        add = partial(self.actions.add, Section.VARIATIONS)
        add(
            "play_from",
            tr("Play from &Here"),
            lambda: match.play_from(match.shown),
            "Ctrl+Return",
            enabled=self._may_play_from_here,
        )
        add_switch = partial(add, enabled=self._has_alternative)
        add_switch("previous_line", tr("P&revious Variation"), lambda: self._switch(-1), "Alt+Up")
        add_switch("next_line", tr("&Next Variation"), lambda: self._switch(1), "Alt+Down")
        add(
            "promote",
            tr("&Promote Variation"),
            lambda: match.promote(match.shown),
            "Ctrl+Up",
            enabled=self._may_promote,
        )
        add(
            "delete_line",
            tr("&Delete from Here"),
            self._delete_line,
            "Ctrl+Del",
            enabled=self._may_delete,
        )
        self.actions.add(
            Section.TAKEN_BACK,
            "undone",
            tr("Show Moves &Taken Back"),
            self._switch_undone,
            "Ctrl+Shift+L",
            checked=lambda: self._table.shows_undone,
        )
        text = tr("Comments and Variations")
        more = self.actions.add(Section.BUTTONS, "more", text, self._show_more, image="more")
        self._more = self.views.moves_panel.add_button(more)
        self.views.moves.picked.connect(match.show)
        self.views.moves.customContextMenuRequested.connect(self._pop_up)

    def _may_change(self) -> bool:
        return self.modes.in_game and not self.match.is_shared

    def _may_play_from_here(self) -> bool:
        is_elsewhere = self.match.browsing or self.match.analysing
        is_free = self._may_change() and not self.match.is_by_message
        return is_free and is_elsewhere and not self.match.shown.outcome

    def _may_promote(self) -> bool:
        """In a game by message, a variation would bring moves that the friend has not made."""
        is_free = self._may_change() and not by_message.is_by_message(self.match.tree)
        return is_free and self.match.shown.branch_point() is not None

    def _may_delete(self) -> bool:
        """In a game by message, a variation would take the place of the game's own moves."""
        node = self.match.shown
        is_free = node.branch_point() or not by_message.is_by_message(self.match.tree)
        return self._may_change() and bool(is_free and node.parent)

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
        self.session.status.flash(tr("The moves are deleted. Undo brings them back."), briefly=True)

    def _switch_undone(self) -> None:
        self._table.set_shows_undone(not self._table.shows_undone)
        if not self._table.shows_undone and any(node.undone for node in self.match.shown.path()):
            self.match.show(self.match.current)

    def _show_more(self) -> None:
        pop_up(self.actions.menus.menu_of(Section.VARIATIONS), self._more)

    def _pop_up(self, point: QPoint) -> None:
        menu = self.actions.menus.menu_of(Section.VARIATIONS)
        menu.popup(self.views.moves.viewport().mapToGlobal(point))


class NotesController(Controller):
    """Comment and Mark, for the move being looked at."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, modes = self.match, self.modes
        self.actions.add(
            Section.NOTES,
            "comment",
            tr("&Comment", "write about a move"),
            self._write,
            "Ctrl+M",
            enabled=lambda: modes.in_game,
        )
        texts = {"": tr("None", "no mark on a move")}
        for mark, title in MARK_TITLES.items():
            texts[mark] = tr("{title} ({mark})", title=title, mark=mark)
        self.actions.add_choices(
            Section.NOTES,
            "marks",
            texts,
            lambda mark: match.set_mark(match.shown, mark),
            chosen=lambda: match.shown.mark,
            submenu=tr("&Mark", "menu: give a move ! or ?"),
            enabled=lambda: modes.in_game and match.shown.move,
        )
        self.views.comment.when_built(lambda panel: panel.edited.connect(match.set_comment))

    def _write(self) -> None:
        self.show_side_panel()
        self.views.comment.widget.start_writing()
