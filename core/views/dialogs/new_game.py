"""The choice of players, start and clock."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QWidget

from core.engine import HUMAN, Position, Record, tr
from core.engine.time_control import TimeControl
from core.model.usual_game import MATCH, UsualGame
from core.views.dialogs.frame import framed, run
from core.views.dialogs.game_choices import ClockChoice, StartChoice
from core.views.dialogs.names import name_field
from core.views.game_app import GameApp
from core.views.labels import label
from core.views.seat_chooser import SeatChooser


class NewGame(NamedTuple):
    """What `UsualGame.new_tree` takes."""

    choices: dict[str, str]
    start: Position
    names: dict[str, str]
    control: TimeControl | None


def ask_for_game(parent: QWidget, app: GameApp, usual: UsualGame) -> NewGame | None:
    """Return the new game that the player chooses, starting from their last choice."""
    players, start = _PlayerChoice(app, usual), StartChoice(app, usual.start())
    clock = ClockChoice(usual.time_control())
    swap = QPushButton(tr("S&wap sides"))
    swap.setAutoDefault(False)
    swap.clicked.connect(players.swap)
    heading = QWidget()
    row = QHBoxLayout(heading)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(label(tr("Who plays?"), scale=1.3), 1)
    row.addWidget(swap)
    dialog = framed(parent, tr("New Game"), heading, players, start, clock, confirm=tr("&Play"))
    players.boxes[app.game.sides[0]].setFocus()
    if not run(dialog):
        return None
    return NewGame(players.seats, start.position, players.names, clock.control)


class _PlayerChoice(SeatChooser):
    """Under a person stands a field for their name, and under a level a line about it."""

    def __init__(self, app: GameApp, usual: UsualGame) -> None:
        super().__init__(app.game, app.paint_piece, HUMAN, MATCH)
        self._game, self._usual = app.game, usual
        self._fields = {side: name_field(app.game, side) for side in app.game.sides}
        self._about = {side: label(muted=True, wrap=False) for side in app.game.sides}
        self._details = {side: QStackedWidget() for side in app.game.sides}
        width = max(
            self.fontMetrics().horizontalAdvance(str(n.description)) for n in app.game.levels
        )
        for side, details in self._details.items():
            details.addWidget(self._fields[side])
            details.addWidget(self._about[side])
            details.setMinimumWidth(width + 8)
            details.setFixedHeight(self._fields[side].sizeHint().height() + 6)
            self.add_under(side, details)
        first, second = app.game.sides
        self.setTabOrder(self.boxes[first], self._fields[first])
        self.setTabOrder(self._fields[first], self.boxes[second])
        self.set_seats(usual.choices())
        self._follow_seats()
        for box in self.boxes.values():
            box.currentIndexChanged.connect(self._follow_seats)

    @property
    def names(self) -> dict[str, str]:
        """The names of the people."""
        return {side: self._fields[side].text() for side in self._people()}

    def swap(self) -> None:
        """Exchange the sides, names and all."""
        other = self._game.opponent
        names = {other(side): field.text() for side, field in self._fields.items()}
        self.set_seats({other(side): seat for side, seat in self.seats.items()})
        for side, field in self._fields.items():
            field.setText(names[side])
            field.setModified(True)

    def _people(self) -> list[str]:
        return Record.new(self._game, self.seats).humans

    def _describe(self, side: str) -> str:
        level = self._game.level(self._usual.seats_for(self.seats)[side])
        if self.seats[side] == MATCH:
            return tr("Follows your results. This time: {level}.", level=level.title)
        return str(level.description)

    def _follow_seats(self) -> None:
        usual_names = self._usual.names(self.seats)
        for side, field in self._fields.items():
            if not field.isModified():
                field.setText(usual_names.get(side, ""))
            if side in self._people():
                self._details[side].setCurrentWidget(field)
            else:
                self._about[side].setText(self._describe(side))
                self._details[side].setCurrentWidget(self._about[side])
