"""The rules, the key to the marks, the shortcuts and About."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLabel, QTabWidget, QWidget

from core import __version__
from core.engine import Game, Verdict, tr
from core.engine.analysis.wording import proof_texts
from core.engine.compiled import interpreted_notice
from core.model.common.scene import Scene
from core.views.common.art import app_icon, square_icon
from core.views.common.dialogs import framed, run, table, text_model
from core.views.common.labels import CellText, label
from core.views.common.menus import plain_name
from core.views.common.theme import scaled
from core.views.game_ui import GameUi

_ICON = 24


def rules(window: QWidget, ui: GameUi) -> None:
    """Show the rules, each beside a picture drawn by the real board."""
    tabs = QTabWidget()
    for title, text, state in ui.rules():
        page = QWidget()
        scene = Scene(ui.game, page)
        scene.show(state)
        view = ui.views[-1].create(scene)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setAccessibleName(tr("Picture: {title}", title=title))
        row = QHBoxLayout(page)
        row.setSpacing(20)
        row.addWidget(view, 3)
        row.addWidget(words := CellText(ui.game), 2)
        words.setText(str(text))
        words.indicated.connect(scene.set_indicated)
        tabs.addTab(page, str(title))
    dialog = framed(window, tr("Rules of {game}", game=ui.game.title), tabs)
    dialog.resize(scaled(700), scaled(500))
    run(dialog)


def shortcuts(window: QWidget, ui: GameUi, actions: Iterable[QAction]) -> None:
    """List the board's keys and every command that has a shortcut."""
    rows = [(str(effect), str(keys)) for keys, effect in ui.keys]
    rows += (
        (plain_name(action), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        for action in actions
        if not action.shortcut().isEmpty()
    )
    title = tr("Keyboard Shortcuts")
    dialog = framed(
        window,
        title,
        table(title, text_model((tr("Command"), tr("Keys", "on the keyboard")), rows)),
    )
    dialog.resize(scaled(500), scaled(500))
    run(dialog)


def about(window: QWidget, ui: GameUi) -> None:
    """Name the app, its version and what it is built with."""
    emblem = QLabel()
    emblem.setPixmap(app_icon(ui.game.key).pixmap(96))
    lines = [
        emblem,
        label(f"{ui.game.title} {__version__}", role="title"),
        label(tr("Perfect play, and a coach that explains it. No win is claimed without a proof.")),
        label(
            tr(
                "Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the "
                "GNU LGPL, version 3.",
                version=qVersion(),
            ),
            muted=True,
        ),
    ]
    if notice := interpreted_notice():
        lines.append(label(notice, muted=True))
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        line.setMinimumWidth(360)
    run(framed(window, tr("About {game}", game=ui.game.title), *lines))


def key(window: QWidget, ui: GameUi) -> None:
    """List the board's marks, each drawn as it is there, and then the signs."""
    rows = [(str(mark.name), str(mark.meaning)) for mark in ui.marks] + _signs(ui.game)
    model = text_model((tr("Mark", "a sign on the board"), tr("Meaning")), rows)
    for row, mark in enumerate(ui.marks):
        model.item(row).setIcon(square_icon(_ICON, mark.paint))
    title = tr("Key to the Marks")
    listing = table(title, model)
    listing.setIconSize(QSize(_ICON, _ICON))
    listing.setTextElideMode(Qt.TextElideMode.ElideNone)
    listing.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
    listing.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    dialog = framed(window, title, listing)
    dialog.resize(scaled(660), scaled(500))
    run(dialog)


def _signs(game: Game) -> list[tuple[str, str]]:
    side, other = game.sides
    return [
        (
            proof_texts(game, Verdict(side, 9), side)[0],
            tr(
                "This move is proved to win, in that many of your moves at most. "
                "A small cell has only a green tick."
            ),
        ),
        (
            proof_texts(game, Verdict(other, 8), side)[0],
            tr("This move is proved to lose, in that many of your opponent's moves at most."),
        ),
        (
            tr("Draw", "the result of a game"),
            tr("This move is proved to draw, if both sides play their best."),
        ),
        (
            tr("{number}%", number=60),
            tr(
                "A number in a dashed frame is the coach's guess at your chances after this "
                "move. It is no proof."
            ),
        ),
    ]
