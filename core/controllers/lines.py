"""Variations: making them, going between them, and putting them in order."""

from __future__ import annotations

from PySide6.QtCore import QObject, QPoint

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.engine.node import Node
from core.model.cards import Captions
from core.model.history import History
from core.model.match import Match
from core.views.menus import Section
from core.views.panels.move_list import MoveList


class LinesController(QObject):
    """Analyse, Play from Here, and the commands for the line being looked at."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        history: History,
        captions: Captions,
        move_list: MoveList,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._history = modes, match, history
        self._captions, self._list, self._table = captions, move_list, move_list.table
        self._menu = commands.menus.menu_of(Section.LINES)
        add, toggle = commands.add, commands.add_toggle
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
        self._captions.flash(tr("The line is deleted. Undo brings it back."), briefly=True)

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
