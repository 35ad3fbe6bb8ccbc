"""Uses a real window as a player would: with clicks, keys and answers to its dialogs."""

import time

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
)

from core.app.window_controller import WindowController
from core.engine import find_game
from tests.support.models import SessionReader

LEFT = Qt.MouseButton.LeftButton


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        pause(2)


def press(parent, text):
    (button,) = (
        button
        for button in parent.findChildren(QAbstractButton)
        if button.isVisible() and button.text().replace("&", "").replace("\n", " ") == text
    )
    QTest.mouseClick(button, LEFT)


def words(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def join(dialog):
    press(dialog, "Join")
    wait(dialog.isHidden)


def paste(app, text, *answers):
    QApplication.clipboard().setText(str(text))
    app.command(app.do.paste, *answers)


def lay_out():
    """Let every widget take the size and place that it has asked for."""
    for _ in range(8):  # A request climbs one layout in each round.
        QApplication.processEvents()


class NamedActions:
    """A game's commands and groups of choices, by name."""

    def __init__(self, actions):
        self._actions = actions

    def __getattr__(self, name):
        found = self._actions.findChild(QAction, name) or self._actions.findChild(
            QActionGroup, name
        )
        assert found, name
        return found


class Driver(SessionReader):
    """Its parts, such as `session`, `match` and `views`, are those of the game on show."""

    def __init__(self, game, folder, path=None, seed=1, newcomer=False, profile=None):
        self.answers, self.surprises, self.messages = [], [], []
        self.fallback, self._answering = None, []
        self._poll = QTimer(interval=3)
        self._poll.timeout.connect(self._answer)
        self._poll.start()
        self.controller = WindowController(
            find_game(getattr(game, "key", game)), folder, seed, profile
        )
        self.window, self.household = self.controller.window, self.controller.household
        self._is_disposed = False
        self.session.referee.reply_ms = 0
        self.session.settings.sounds.value = False
        settled = []
        self.controller.current.settled.connect(lambda: settled.append(True))
        self.controller.start(path)
        if not newcomer:
            self.session.notices.withdraw("welcome")
        QTest.qWaitForWindowExposed(self.window)
        self.focus()
        wait(lambda: settled)
        lay_out()

    data = property(lambda self: self.controller.data)
    session = property(lambda self: self.controller.current.session)
    views = property(lambda self: self.controller.current.views)
    controllers = property(lambda self: self.controller.current.controllers)
    key = property(lambda self: self.game.key)
    scene = property(lambda self: self.session.scene)
    boards = property(lambda self: list(self.views.board.views.values()))
    do = property(lambda self: NamedActions(self.controllers.actions))

    def dispose(self, keep_game=True):
        self._poll.stop()
        if not self._is_disposed:
            self._is_disposed = True
            self.controller.shut_down(() if keep_game else self.controller.games.values())
            self.window.deleteLater()
            self.controller.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def listed(self):
        """The rows of the move list, with a ">" for each level of variation."""
        table = self.views.moves.table
        return [
            ">" * row.depth + " ".join(table.index(number, c).data() or "…" for c in range(3))
            for number, row in enumerate(table.rows)
        ]

    @property
    def view(self):
        return self.views.board.main_view

    @property
    def banner(self):
        return f"{self.views.banner.title.text()} | {self.views.banner.text.text()}"

    @property
    def card(self):
        if not self.views.card.isVisible():
            return ""
        card = self.views.card.widget
        return f"{card.title.text()} | {card.text.text()}"

    @property
    def caption(self):
        return self.views.card.widget.caption.text()

    @property
    def players(self):
        """The names on the players' cards."""
        return [card.name.text() for card in self.views.players.cards.values()]

    @property
    def clocks(self):
        return [
            card.clock.text()
            for card in self.views.players.cards.values()
            if card.clock.isVisible()
        ]

    @property
    def score(self):
        return [
            card.score.text()
            for card in self.views.players.cards.values()
            if card.score.isVisible()
        ]

    @property
    def hint(self):
        return self.views.hint.widget.text.text() if self.views.hint.isVisible() else ""

    def node(self, moves=""):
        """Find the node that some moves lead to."""
        node = self.match.tree.root
        for name in moves.split():
            node = node.child(self.game.parse_move(name))
        return node

    def pick(self, node):
        """Click a move in the list."""
        moves = self.views.moves
        index = moves.table.index_of(self.node(node) if isinstance(node, str) else node)
        assert index.isValid()
        moves.scrollTo(index)
        QTest.mouseClick(moves.viewport(), LEFT, pos=moves.visualRect(index).center())

    def cell(self, name):
        return next(cell for cell, known in self.game.cell_names.items() if known == name)

    def point(self, cell, view=None):
        cell = self.cell(cell) if isinstance(cell, str) else cell
        return (view or self.view).cell_rect(cell).center().toPoint()

    def click(self, *cells, view=None):
        for cell in cells:
            QTest.mouseClick(view or self.view, LEFT, pos=self.point(cell, view))

    def play(self, move):
        move = self.game.parse_move(move) if isinstance(move, str) else move
        self.click(*(cell for cell in (move.origin, move.target) if cell is not None))

    def focus(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            QTest.qWaitForWindowActive(self.window)

    def keys(self, *keys, to=None):
        """Type on the board, or in another widget."""
        self.focus()
        to.setFocus() if to else self.views.board.focus()
        for key in keys:
            send = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
            send(self.window.focusWidget(), key)

    def command(self, action, *answers):
        """Press an action's shortcut, and answer the dialogs that it brings up."""
        self.answers += answers
        self.focus()
        self.views.focus()
        if action.shortcut().isEmpty():
            action.trigger()
        else:
            QTest.keySequence(self.window.focusWidget(), action.shortcut())

    def press(self, text, *answers):
        self.answers += answers
        press(self.window, text)

    def choose(self, text, *answers):
        """Click an item of the menu that is open."""
        self.answers += answers
        menu = QApplication.activePopupWidget()
        (action,) = (each for each in menu.actions() if each.text().replace("&", "") == text)
        submenu = action.menu()
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if submenu:
            wait(submenu.isVisible)

    def seat(self, side, text, *answers):
        """Press a player's card, and choose from its menu."""
        self.focus()
        lay_out()
        QTest.mouseClick(self.views.players.cards[side], LEFT)
        self.choose(text, *answers)

    def seat_anyone(self, rng):
        self.focus()
        lay_out()
        card = rng.choice(list(self.views.players.cards.values()))
        if card.isVisible() and card.isEnabled():
            card.click()  # A mouse click lets events through, and a computer may end the game.
            texts = [action.text() for action in QApplication.activePopupWidget().actions()]
            self.choose(rng.choice([text for text in texts if text][:5]).replace("&", ""))

    def tile(self, title):
        """Click a tile of the Learn or Puzzles page."""
        lay_out()
        page = self.views.gallery.widget
        tiles = {
            tile.title: row for row, tile in enumerate(page.rows.tiles) if hasattr(tile, "act")
        }
        row = tiles[title]
        page.tiles.scrollTo(index := page.rows.index(row))
        QTest.mouseClick(page.tiles.viewport(), LEFT, pos=page.tiles.visualRect(index).center())

    def full_hint(self):
        """Ask until a hint names its move."""
        for _ in range(3):
            self.command(self.do.hint) if self.key == "qubic" else self.do.hint.trigger()
        wait(lambda: self.scene.state.hint)

    def wait_until_idle(self):
        """Wait until the worker has answered all that the last events asked of it."""
        lay_out()
        wait(lambda: self.session.engine.is_idle)

    def wait_for_turn(self):
        wait(lambda: self.match.player_to_move.is_person or self.match.current.outcome)

    def _answer(self):
        """Answer with a button's text, a path to type, or a function of the dialog."""
        dialog = QApplication.activeModalWidget()
        if not dialog or self._is_disposed or dialog in self._answering:
            return
        if self.window not in (dialog.parent(), dialog.parent().parent()):
            return
        if isinstance(dialog, QProgressDialog):
            return
        self._answering.append(dialog)
        inner = QTimer(interval=3)  # A timer does not fire again from within its own slot.
        inner.timeout.connect(self._answer)
        inner.start()
        if isinstance(dialog, QMessageBox):
            assert dialog.textFormat() == Qt.TextFormat.PlainText
            self.messages.append(dialog.text())
        try:
            answer = self.answers.pop(0) if self.answers else self.fallback
            if isinstance(answer, str):
                press(dialog, answer)
            elif callable(answer):
                answer(dialog)
            elif answer and isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                dialog.accept()
            else:
                self.surprises.append((answer, dialog.windowTitle(), self.messages[-1:]))
        finally:
            inner.stop()
            self._answering.remove(dialog)
            if dialog.isVisible():
                dialog.reject()
