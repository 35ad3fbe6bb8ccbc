"""Starting another game: a new one, a rematch, or one from a position that is set up."""

from __future__ import annotations

from collections.abc import Callable

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.controllers.modes import Mode
from core.engine import HUMAN, GameError, Position, tr
from core.engine.rules.results import score_for_rematch
from core.engine.rules.time_control import time_control_in
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice
from core.model.play.match_state import MatchState
from core.model.play.new_game import choices_to_go_on
from core.storage import by_message
from core.views.common.menus import Section
from core.views.common.words import player_title
from core.views.game_ui import GameUi, is_usual_start


class SetUpMode(Mode):
    """Each click turns a cell from empty to one side, to the other, and back to empty."""

    def __init__(
        self, ui: GameUi, position: Position, use: Callable[[Position, bool], None]
    ) -> None:
        """`use` receives the finished position, and whether it is to be explored, not played."""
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
        clear = Choice(tr("Clear", "button: empty the board"), self._clear)
        try:
            position = self._game.arrange(self._pieces, self._turn)
            if position.outcome:
                raise GameError(
                    tr("The game would be over. {reason}", reason=position.outcome.reason)
                )
        except GameError as error:
            choices = Choice(tr("Play from here"), None), Choice(tr("Explore"), None), clear
            return Card(tr("Not playable yet"), str(error), choices, tone="bad")
        offered = [
            Choice(tr("Play from here"), lambda: self._use(position, False), primary=True),
            Choice(tr("Explore"), lambda: self._use(position, True)),
            clear,
        ]
        if self._game.arrange(self._pieces, self._game.opponent(position.turn)) != position:
            offered.append(Choice(tr("Switch turn"), self._switch))
        return Card(
            tr("Ready", "the position can be played"),
            str(self._ui.turn_texts[position.turn]),
            tuple(offered),
            tone="good",
        )

    def position_for_puzzle(self) -> Position | None:
        """Offer the pieces, once they are a position."""
        try:
            return self._game.arrange(self._pieces, self._turn)
        except GameError:
            return None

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


class NewGameController(Controller):
    """New and Set Up a Position."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add, key = self.actions.add, StandardKey.New
        add(Section.FILES, "new", tr("&New…"), self._ask, key, image="new")
        add(Section.STARTS, "set_up", tr("&Set Up a Position"), self._set_up, "Ctrl+Shift+N")

    def _ask(self) -> None:
        from core.views.play.new_game import ask_for_game

        defaults, settings = self.session.defaults, self.session.settings
        if self.saver.may_discard() and (
            chosen := ask_for_game(self.window, self.views.ui, defaults)
        ):
            tree = defaults.new_tree(*chosen)
            settings.start.set(str(chosen.start))
            settings.clock.set(str(chosen.control or ""))
            defaults.remember_choices(chosen.choices)
            defaults.remember_names(tree)
            self.match.load(tree)

    def _set_up(self) -> None:
        self.modes.enter(SetUpMode(self.views.ui, self.match.shown.position, self._use_position))

    def _use_position(self, position: Position, analyse: bool) -> None:
        if self.saver.may_discard():
            level = self.session.defaults.opponent()
            seats = {position.turn: HUMAN, self.game.opponent(position.turn): level}
            tree = self.session.defaults.new_tree(seats, position)
            self.match.load(tree, MatchState(assisted=True), saved=False)
            if analyse:
                self.match.set_analysing(True)


class RematchController(Controller):
    """A rematch swaps the sides, and Play Again does not. The start, clock and names go along."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.actions.add(
            Section.ENDING,
            "rematch",
            tr("Re&match"),
            self._start,
            enabled=lambda: self.match.tree.finished and self.session.friend.can_hear,
        )
        self.actions.add(
            Section.BUTTONS,
            "again",
            tr("Play Again"),
            self._play_again,
            enabled=lambda: self.match.tree.finished and not self.match.state.pairing,
        )

    def swap_sides(self) -> None:
        """Start again with the sides exchanged, finished or not."""
        match, root = self.match, self.match.tree.root
        only_the_opening_move = sum(1 for _ in root.walk()) <= 2 and not root.annotated
        if only_the_opening_move or self.saver.may_discard():
            self._begin(match.seats, keep_score=False)
            self.session.defaults.remember_choices(match.seats)

    def _start(self) -> None:
        """Begin the rematch, or offer it to a friend."""
        if self.match.state.pairing:
            self.session.friend.offer("rematch")
        elif self.saver.may_discard():
            seats, chosen = self.match.tree.seats, self.match.state.next_seats
            choices = self.session.defaults.choices_for(seats)
            is_same = all(chosen[side] in (seats[side], choices[side]) for side in chosen)
            self._begin({**choices, **chosen}, keep_score=is_same)

    def _play_again(self) -> None:
        if self.saver.may_discard():
            defaults, tree = self.session.defaults, self.match.tree
            choices, start = choices_to_go_on(self.match, defaults), tree.root.position
            defaults.remember_choices(choices)
            new = defaults.new_tree(choices, start, control=time_control_in(tree.tags))
            self.match.load(new, MatchState(assisted=not is_usual_start(self.views.ui, start)))

    def _name_now(self, side: str) -> str:
        """Name a player for the next game. With no names, the scores would be confused."""
        tree = self.match.tree
        if tree.game_id:
            return tree.name(side)
        profile = self.session.data.household.player_in(tree, side)
        return profile.name if profile else tree.name(side) or player_title(self.match, side)

    def _begin(self, choices: dict[str, str], *, keep_score: bool) -> None:
        match, game, tree = self.match, self.match.game, self.match.tree
        swapped = {game.opponent(side): choice for side, choice in choices.items()}
        names = None  # Against the computer, a game is always the profile's own.
        if set(choices.values()) == {HUMAN}:
            names = {game.opponent(side): self._name_now(side) for side in game.sides}
        start = tree.root.position
        score = score_for_rematch(game, match.state.score, tree.record().result)
        state = MatchState(
            assisted=not is_usual_start(self.views.ui, start), score=score if keep_score else {}
        )
        new = self.session.defaults.new_tree(swapped, start, names, time_control_in(tree.tags))
        if tree.game_id and names:
            known_as = self.session.data.library.read(lambda db: by_message.id_of_rematch(db, tree))
            by_message.mark(new, by_message.friend_side(tree), known_as or "")
        match.load(new, state)
