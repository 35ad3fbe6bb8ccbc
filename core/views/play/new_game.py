"""The choice of players, start and clock."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QWidget,
)

from core.engine import HUMAN, Game, Position, tr
from core.engine.rules.time_control import PRESETS, TimeControl, parse_time_control
from core.engine.text import excerpt
from core.model.play.new_game import MATCH, NewGameDefaults
from core.views.common.dialogs import framed, run
from core.views.common.labels import PieceLabel, label
from core.views.common.words import level_title, seat_title
from core.views.game_ui import GameUi
from core.views.play.names import NameBox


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
        self._starts.setAccessibleName(tr("Start", "the position before any move"))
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
            self.setFocusProxy(self._starts)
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
    row.addWidget(label(tr("Who plays?"), role="title"), 1)
    row.addWidget(swap)
    dialog = framed(parent, tr("New Game"), heading, players, start, clock, confirm=tr("&Play"))
    players.boxes[ui.game.sides[0]].setFocus()
    if not run(dialog):
        return None
    return NewGame(players.seats, start.position, players.names, clock.control)


class _PlayerChoice(QWidget):
    """A list for each side. Under it stands a line about the player or, for two people, a name."""

    def __init__(self, ui: GameUi, defaults: NewGameDefaults) -> None:
        super().__init__()
        self._game = game = ui.game
        self._defaults = defaults
        self.boxes, self._names = dict[str, QComboBox](), dict[str, NameBox]()
        self._about = {side: label(muted=True, wrap=False) for side in game.sides}
        two_names = defaults.names(dict.fromkeys(game.sides, HUMAN))
        widths = (self.fontMetrics().horizontalAdvance(str(n.description)) for n in game.levels)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        grid.setColumnMinimumWidth(2, max(widths) + 8)
        for row, (side, seat) in zip((0, 2), defaults.choices().items(), strict=True):
            self.boxes[side] = box = _seat_box(game, side, seat)
            self._names[side] = name = NameBox(game, side, defaults.known_names)
            name.setEditText(two_names[side])
            grid.addWidget(PieceLabel(ui.paint_piece, 22, side), row, 0)
            grid.addWidget(label(str(game.side_titles[side]), role="strong", wrap=False), row, 1)
            grid.addWidget(box, row, 2)
            grid.addWidget(name, row + 1, 2)
            grid.addWidget(self._about[side], row + 1, 2)
            grid.setRowMinimumHeight(row + 1, name.sizeHint().height() + 6)
            box.currentIndexChanged.connect(self._follow_seats)
        self._follow_seats()

    @property
    def seats(self) -> dict[str, str]:
        """The seats on show."""
        return {side: box.currentData() for side, box in self.boxes.items()}

    @property
    def names(self) -> dict[str, str]:
        """The names of the people."""
        if self._is_between_people():
            return {side: name.currentText() for side, name in self._names.items()}
        return self._defaults.names(self._defaults.seats_for(self.seats))

    def swap(self) -> None:
        """Exchange the sides, names and all."""
        seats = self.seats
        names = {side: name.currentText() for side, name in self._names.items()}
        for side, box in self.boxes.items():
            box.setCurrentIndex(box.findData(seats[self._game.opponent(side)]))
            self._names[side].setEditText(names[self._game.opponent(side)])

    def _is_between_people(self) -> bool:
        return set(self.seats.values()) == {HUMAN}

    def _describe(self, side: str) -> str:
        seat = self._defaults.seats_for(self.seats)[side]
        if seat == HUMAN:
            return excerpt(self._defaults.own_name, 40) or tr("You")
        if self.seats[side] == MATCH:
            level = seat_title(self._game, seat)
            return tr("Follows your results. This time: {level}.", level=level)
        return str(self._game.level(seat).description)

    def _follow_seats(self) -> None:
        for side, about in self._about.items():
            about.setText(self._describe(side))
            about.setHidden(self._is_between_people())
            self._names[side].setVisible(self._is_between_people())


def _seat_box(game: Game, side: str, seat: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(tr("Player for {side}", side=game.side_titles[side]))
    box.addItem(tr("A person"), HUMAN)
    box.addItem(tr("Computer: automatic level"), MATCH)
    for level in game.levels:
        box.addItem(tr("Computer: {level}", level=level_title(game, level.name)), level.name)
    box.setMaxVisibleItems(box.count())
    box.setCurrentIndex(box.findData(seat))
    return box
