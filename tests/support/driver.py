"""Uses a real window as a player would: with clicks, keys and answers to its dialogs."""

import time
from importlib import import_module

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMessageBox

from core.engine import parse_game
from core.shell._shell import Shell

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
        if button.isVisible() and button.text().replace("&", "") == text
    )
    QTest.mouseClick(button, LEFT)


class Driver:
    def __init__(self, game, folder, path=None, seed=1):
        self.key = getattr(game, "key", game)
        self.app = import_module(f"{self.key}_qt.app").APP
        self.game = self.app.game
        self.answers, self.surprises, self.messages = [], [], []
        self.fallback = None
        self._poll = QTimer(interval=3)
        self._poll.timeout.connect(self._answer)
        self._poll.start()
        self.shell = Shell(self.app, folder, seed)
        self.session, self.window = self.shell.session, self.shell.window
        self.model, self.scene, self.do = self.session.model, self.session.scene, self.window.do
        self.session.opponent.reply_ms = 0
        self.shell.start(path)
        QTest.qWaitForWindowExposed(self.window)
        self.focus()
        self.shell._settle()

    def dispose(self, keep_game=True):
        self._poll.stop()
        if self.shell:
            self.shell.shut_down(keep_game=keep_game)
            self.window.deleteLater()
            self.shell.deleteLater()
            self.shell = None
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def moves(self):
        return [self.game.name_move(move) for move in self.model.record.moves]

    @property
    def banner(self):
        return f"{self.window.banner.title.text()} | {self.window.banner.text.text()}"

    @property
    def card(self):
        card = self.window.card
        return f"{card.title.text()} | {card.text.text()}"

    @property
    def notices(self):
        return " | ".join(self.window.notices.texts)

    def load(self, text):
        self.model.load(parse_game(text, self.game).record)

    def cell(self, name):
        return next(cell for cell, known in self.game.cell_names.items() if known == name)

    def point(self, cell, view=None):
        cell = self.cell(cell) if isinstance(cell, str) else cell
        return (view or self.window.view).cell_rect(cell).center().toPoint()

    def click(self, *cells, view=None):
        for cell in cells:
            QTest.mouseClick(view or self.window.view, LEFT, pos=self.point(cell, view))

    def play(self, move):
        move = self.game.parse_move(move) if isinstance(move, str) else move
        self.click(*(cell for cell in (move.origin, move.target) if cell is not None))

    def focus(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            QTest.qWaitForWindowActive(self.window)
        self.window.focus_board()

    def keys(self, *keys):
        self.focus()
        for key in keys:
            send = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
            send(self.window.focusWidget(), key)

    def command(self, action, *answers):
        """Press an action's shortcut, and answer the dialogs that it brings up."""
        self.answers += answers
        self.focus()
        if action.shortcut().isEmpty():
            action.trigger()
        else:
            QTest.keySequence(self.window.focusWidget(), action.shortcut())

    def press(self, text, *answers):
        self.answers += answers
        press(self.window, text)

    def wait_for_turn(self):
        model = self.model
        wait(
            lambda: model.record.position.turn in model.record.humans or model.record.result != "*"
        )

    def _answer(self):
        """Answer with a button's text, a path to type, or a function of the dialog."""
        dialog = QApplication.activeModalWidget()
        if not dialog or not self.shell or dialog.parent() is not self.window:
            return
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
            if dialog.isVisible():
                dialog.reject()
