"""The choice of players and start."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QWidget

from core.engine import Record, tr
from core.model._session import Session
from core.shell._description import GameApp
from core.shell._dialogs.frame import framed, run
from core.shell._widgets.labels import label
from core.shell._widgets.seats import SeatChooser
from core.shell._window import MainWindow


def ask_for_game(window: MainWindow, app: GameApp, session: Session) -> Record | None:
    """Return the new game that the player chooses, starting from their last choice."""
    game = app.game
    seats = SeatChooser(game, window.piece_icon, described=True)
    seats.present(session.usual_seats())
    swap = QPushButton(tr("S&wap sides"))
    swap.setAutoDefault(False)
    swap.clicked.connect(
        lambda: seats.present({s: seats.seats[game.opponent(s)] for s in game.sides})
    )
    options = QWidget()
    row = QHBoxLayout(options)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(swap)
    row.addStretch()
    starts = QComboBox(options)
    starts.setAccessibleName(tr("Start"))
    starts.setVisible(bool(app.starts))
    for title, position in app.starts:
        starts.addItem(str(title))
        if position == session.usual_start():
            starts.setCurrentIndex(starts.count() - 1)
    row.addWidget(starts)

    heading = label(tr("Who plays?"), scale=1.3)
    order = label(
        tr("The first move goes to {side}.", side=game.side_titles[game.sides[0]]), muted=True
    )
    if not run(framed(window, tr("New Game"), heading, order, seats, options, confirm=tr("&Play"))):
        return None
    return Record.new(
        game, seats.seats, app.starts[starts.currentIndex()][1] if app.starts else None
    )
