"""The choice of players, start and clock."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QStackedWidget, QWidget

from core.engine import HUMAN, Position, Record, tr
from core.engine.rules.time_control import PRESETS, TimeControl, parse_time_control
from core.model.play.new_game import MATCH, NewGameDefaults
from core.views.common.dialogs import framed, run
from core.views.common.labels import label
from core.views.game_ui import GameUi
from core.views.play.players import SeatChooser, name_field


class ClockChoice(QComboBox):
    """No clock, or one of the presets."""

    def __init__(self, defaults: TimeControl | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Clock"))
        self.addItem(tr("No clock"), "")
        for preset in PRESETS:
            title = tr(
                "{minutes} min each, plus {seconds} s a move",
                minutes=preset.seconds // 60,
                seconds=preset.increment,
            )
            self.addItem(title, str(preset))
        self.setCurrentIndex(max(0, self.findData(str(defaults or ""))))

    @property
    def control(self) -> TimeControl | None:
        """The time control chosen."""
        return parse_time_control(self.currentData())


class StartChoice(QWidget):
    """The start, and who moves first where the pieces do not settle that."""

    def __init__(self, ui: GameUi, defaults: Position) -> None:
        super().__init__()
        self._game = game = ui.game
        self._starts, self._first = QComboBox(), QComboBox()
        self._starts.setAccessibleName(tr("Start"))
        self._first.setAccessibleName(tr("First move"))
        for title, position in ui.starts:
            self._starts.addItem(str(title), position)
            if position.pieces() == defaults.pieces():
                self._starts.setCurrentIndex(self._starts.count() - 1)
        for side in game.sides:
            if game.arrange(game.start.pieces(), side).turn == side:
                self._first.addItem(tr("First move: {side}", side=game.side_titles[side]), side)
        self._first.setCurrentIndex(max(0, self._first.findData(defaults.turn)))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        if ui.starts:
            row.addWidget(self._starts)
        row.addWidget(self._first if self._first.count() > 1 else self._fixed_order())

    @property
    def position(self) -> Position:
        """The position chosen."""
        start: Position = self._starts.currentData() or self._game.start
        if self._first.count() == 1:
            return start
        return self._game.arrange(start.pieces(), self._first.currentData())

    def _fixed_order(self) -> QWidget:
        side = self._game.side_titles[self._game.sides[0]]
        return label(tr("The first move goes to {side}.", side=side), muted=True)


class NewGame(NamedTuple):
    """What `NewGameDefaults.new_tree` takes."""

    choices: dict[str, str]
    start: Position
    names: dict[str, str]
    control: TimeControl | None


def ask_for_game(parent: QWidget, ui: GameUi, defaults: NewGameDefaults) -> NewGame | None:
    """Return the new game that the player chooses, starting from their last choice."""
    players, start = _PlayerChoice(ui, defaults), StartChoice(ui, defaults.start())
    clock = ClockChoice(defaults.time_control())
    swap = QPushButton(tr("S&wap sides"))
    swap.setAutoDefault(False)
    swap.clicked.connect(players.swap)
    heading = QWidget()
    row = QHBoxLayout(heading)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(label(tr("Who plays?"), scale=1.3), 1)
    row.addWidget(swap)
    dialog = framed(parent, tr("New Game"), heading, players, start, clock, confirm=tr("&Play"))
    players.boxes[ui.game.sides[0]].setFocus()
    if not run(dialog):
        return None
    return NewGame(players.seats, start.position, players.names, clock.control)


class _PlayerChoice(SeatChooser):
    """Under a person stands a field for their name, and under a level a line about it."""

    def __init__(self, ui: GameUi, defaults: NewGameDefaults) -> None:
        super().__init__(ui.game, ui.paint_piece, HUMAN, MATCH)
        self._game, self._defaults = ui.game, defaults
        self._fields = {side: name_field(ui.game, side) for side in ui.game.sides}
        self._about = {side: label(muted=True, wrap=False) for side in ui.game.sides}
        self._details = {side: QStackedWidget() for side in ui.game.sides}
        width = max(
            self.fontMetrics().horizontalAdvance(str(n.description)) for n in ui.game.levels
        )
        for side, details in self._details.items():
            details.addWidget(self._fields[side])
            details.addWidget(self._about[side])
            details.setMinimumWidth(width + 8)
            details.setFixedHeight(self._fields[side].sizeHint().height() + 6)
            self.add_under(side, details)
        first, second = ui.game.sides
        self.setTabOrder(self.boxes[first], self._fields[first])
        self.setTabOrder(self._fields[first], self.boxes[second])
        self.set_seats(defaults.choices())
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
        level = self._game.level(self._defaults.seats_for(self.seats)[side])
        if self.seats[side] == MATCH:
            return tr("Follows your results. This time: {level}.", level=level.title)
        return str(level.description)

    def _follow_seats(self) -> None:
        usual_names = self._defaults.names(self.seats)
        for side, field in self._fields.items():
            if not field.isModified():
                field.setText(usual_names.get(side, ""))
            if side in self._people():
                self._details[side].setCurrentWidget(field)
            else:
                self._about[side].setText(self._describe(side))
                self._details[side].setCurrentWidget(self._about[side])
