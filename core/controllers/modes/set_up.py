"""Setting up a position by clicking."""

from __future__ import annotations

from collections.abc import Callable

from core.controllers.modes.mode import Mode
from core.engine import GameError, Position, tr
from core.model.cards import Card, Choice
from core.model.scene import Picture
from core.views.game_app import GameApp


class SetUpMode(Mode):
    """Each click turns a cell from empty to one side, to the other, and back to empty."""

    def __init__(
        self, app: GameApp, position: Position, use: Callable[[Position, bool], None]
    ) -> None:
        """`use` receives the finished position, and whether it is to be analysed, not played."""
        super().__init__()
        self._app, self._game, self._use = app, app.game, use
        self._pieces, self._turn = position.pieces(), position.turn

    def picture(self) -> Picture:
        """Show the pieces, legal or not."""
        return Picture(pieces=dict(self._pieces))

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
            tr("Ready"), str(self._app.turn_texts[position.turn]), tuple(offered), tone="good"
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
