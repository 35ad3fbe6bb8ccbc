"""Starting another game: a new one, a rematch, or one from a position that is set up."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions, StandardKey
from core.controllers.library.saving import Saver
from core.controllers.modes import Mode, ModeSwitch
from core.engine import HUMAN, GameError, Position, tr
from core.engine.rules.results import score_for_rematch
from core.engine.rules.time_control import time_control_in
from core.model.common.scene import BoardState
from core.model.common.settings import Settings
from core.model.common.status import Card, Choice
from core.model.friend.session import FriendSession
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.model.play.new_game import NewGameDefaults
from core.storage import by_message
from core.views.common.menus import Section
from core.views.game_ui import GameUi, is_usual_start
from core.views.play.new_game import ask_for_game


class SetUpMode(Mode):
    """Each click turns a cell from empty to one side, to the other, and back to empty."""

    def __init__(
        self, ui: GameUi, position: Position, use: Callable[[Position, bool], None]
    ) -> None:
        """`use` receives the finished position, and whether it is to be analysed, not played."""
        super().__init__()
        self._ui, self._game, self._use = ui, ui.game, use
        self._pieces, self._turn = position.pieces(), position.turn

    def board_state(self) -> BoardState:
        """Show the pieces, legal or not."""
        return BoardState(pieces=dict(self._pieces))

    def banner(self) -> Card:
        """Say how it works."""
        first, second = (self._game.side_titles[side] for side in self._game.sides)
        text = tr(
            "Each click changes a cell: {first}, {second}, empty.", first=first, second=second
        )
        return Card(tr("Set up a position"), text, (self.way_out(),))

    def card(self) -> Card:
        """Offer to use the position, or say why it cannot be."""
        clear = Choice(tr("Clear"), self._clear)
        try:
            position = self._game.arrange(self._pieces, self._turn)
            if position.outcome:
                raise GameError(
                    tr("The game would be over. {reason}", reason=position.outcome.reason)
                )
        except GameError as error:
            choices = Choice(tr("Play"), None), Choice(tr("Analyse"), None), clear
            return Card(tr("Not playable yet"), str(error), choices, tone="bad")
        offered = [
            Choice(tr("Play"), lambda: self._use(position, False), primary=True),
            Choice(tr("Analyse"), lambda: self._use(position, True)),
            clear,
        ]
        if self._game.arrange(self._pieces, self._game.opponent(position.turn)) != position:
            offered.append(Choice(tr("Switch turn"), self._switch))
        return Card(
            tr("Ready"), str(self._ui.turn_texts[position.turn]), tuple(offered), tone="good"
        )

    def edit(self, cell: int) -> None:
        """Change what stands on a cell."""
        first, second = self._game.sides
        side = self._pieces.pop(cell, None)
        if side != second and cell in self._game.cell_names:
            self._pieces[cell] = second if side else first
        self.changed.emit()

    def _clear(self) -> None:
        self._pieces.clear()
        self.changed.emit()

    def _switch(self) -> None:
        self._turn = self._game.opponent(self._turn)
        self.changed.emit()


class NewGameController(QObject):
    """New and Set Up a Position."""

    def __init__(
        self,
        actions: Actions,
        ui: GameUi,
        modes: ModeSwitch,
        match: Match,
        defaults: NewGameDefaults,
        settings: Settings,
        saver: Saver,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(actions)
        self._ui, self._modes, self._match = ui, modes, match
        self._defaults, self._settings = defaults, settings
        self._saver, self._dialog_parent = saver, dialog_parent
        new = actions.add(Section.FILES, "new", tr("&New…"), self.ask, StandardKey.New, image="new")
        actions.menus.add_button(Section.FILES, new)
        text = tr("&Set Up a Position")
        actions.add(Section.SET_UP, "set_up", text, self._set_up, "Ctrl+Shift+N")

    def ask(self) -> None:
        """Let the player choose a new game."""
        if self._saver.may_discard() and (
            chosen := ask_for_game(self._dialog_parent, self._ui, self._defaults)
        ):
            tree = self._defaults.new_tree(*chosen)
            self._settings.start.set(str(chosen.start))
            self._settings.clock.set(str(chosen.control or ""))
            self._defaults.remember_choices(chosen.choices)
            self._defaults.remember_names(tree)
            self._match.load(tree)

    def _set_up(self) -> None:
        self._modes.enter(SetUpMode(self._ui, self._match.shown.position, self._use_position))

    def _use_position(self, position: Position, analyse: bool) -> None:
        if self._saver.may_discard():
            level = self._defaults.opponent()
            seats = {position.turn: HUMAN, self._ui.game.opponent(position.turn): level}
            tree = self._defaults.new_tree(seats, position)
            self._match.load(tree, MatchState(assisted=True), saved=False)
            if analyse:
                self._match.set_analysing(True)
                self._settings.verdicts.set(True)


class RematchController(QObject):
    """The sides are swapped. The start, the clock, the names and the score go along."""

    def __init__(
        self,
        actions: Actions,
        ui: GameUi,
        match: Match,
        friend: FriendSession,
        defaults: NewGameDefaults,
        saver: Saver,
    ) -> None:
        super().__init__(actions)
        self._ui, self._match, self._friend = ui, match, friend
        self._defaults, self._saver = defaults, saver
        self._rematch = actions.add(Section.ENDING, "rematch", tr("R&ematch"), self.start)
        for signal in match.lines_changed, friend.changed:
            signal.connect(self._enable)

    def start(self) -> None:
        """Begin the rematch, or offer it to a friend."""
        if self._match.state.pairing:
            self._friend.offer("rematch")
        elif self._saver.may_discard():
            seats, chosen = self._match.tree.seats, self._match.state.next_seats
            choices = self._defaults.choices_for(seats)
            is_same = all(chosen[side] in (seats[side], choices[side]) for side in chosen)
            self._begin(choices | chosen, keep_score=is_same)

    def swap_sides(self) -> None:
        """Start again with the sides exchanged, finished or not."""
        match, root = self._match, self._match.tree.root
        only_the_opening_move = sum(1 for _ in root.walk()) <= 2 and not root.annotated
        if only_the_opening_move or self._saver.may_discard():
            self._begin(match.seats, keep_score=False)
            self._defaults.remember_choices(match.seats)

    def _begin(self, choices: dict[str, str], *, keep_score: bool) -> None:
        match, game, tree = self._match, self._match.game, self._match.tree
        swapped = {game.opponent(side): choice for side, choice in choices.items()}
        names = {game.opponent(side): tree.name(side) for side in game.sides}
        start = tree.root.position
        state = MatchState(assisted=not is_usual_start(self._ui, start))
        if keep_score:
            state.score = score_for_rematch(game, match.state.score, tree.record().result)
        new = self._defaults.new_tree(swapped, start, names, time_control_in(tree.tags))
        if by_message.game_id(tree):
            by_message.mark(new)
        match.load(new, state)

    def _enable(self) -> None:
        match = self._match
        is_heard = self._friend.is_connected or not match.state.pairing
        self._rematch.setEnabled(match.tree.finished and is_heard)
