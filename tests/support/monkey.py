"""Uses a window at random, and checks after each step that all its parts agree."""

from collections import Counter
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLineEdit, QMessageBox

from core.engine import HUMAN, read_game
from tests.support import after
from tests.support.driver import LEFT, pause

_KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in (
        "Up",
        "Down",
        "Left",
        "Right",
        "PageUp",
        "PageDown",
        "Return",
        "Escape",
        "Backspace",
    )
]


class Monkey:
    def __init__(self, driver, folder, seed):
        self.driver, self.folder, self.rng = driver, folder, Random(seed)
        self.seen = Counter()
        self._computer_moving = False
        opponent = driver.session.opponent
        play = opponent._play

        def watched_play():
            self._computer_moving = True
            play()
            self._computer_moving = False

        opponent._wait.timeout.disconnect()
        opponent._wait.timeout.connect(watched_play)
        opponent._play = watched_play
        driver.fallback = self._answer
        driver.shell.files.start = lambda *_: None  # A second window would outlive the test.
        driver.model.played.connect(self._check_mover)

    def step(self):
        driver, rng, do = self.driver, self.rng, self.driver.do
        rare = [do.new, do.open, do.save, do.copy_game, do.paste, do.review, do.show_win]
        rare += [
            do.set_up,
            do.learn,
            do.daily,
            do.threats,
            do.verdicts,
            do.hint,
            do.pause,
            do.step,
            do.other_line,
        ]
        common = [do.undo, do.redo, do.back, do.forward, do.last, do.last, do.leave, do.leave]
        weights = {
            self._move: 30,
            self._click: 8,
            self._button: 4,
            self._history: 2,
            lambda: driver.keys(rng.choice(_KEYS)): 8,
            lambda: driver.keys(rng.choice("1234abch,")): 3,
            lambda: driver.command(rng.choice(common)): 18,
            lambda: driver.command(rng.choice(rare)): 4,
            lambda: driver.command(rng.choice([do.new, do.open, do.save])): 2,
            lambda: driver.command(rng.choice(do.levels.actions())): 2,
            lambda: pause(rng.choice((0, 1, 3, 10, 30))): 19,
        }
        self.seen["steps"] += 1
        self.seen["steps while thinking"] += driver.session.opponent.thinking
        rng.choices(list(weights), list(weights.values()))[0]()
        self.check()

    def check(self):
        driver, model, window = self.driver, self.driver.model, self.driver.window
        record, table = model.record, window.history.moves
        assert after(record.start, record.moves) == record.position
        places = [table.index(r, c) for r in range(table.rowCount()) for c in range(2)]
        assert [at.data().split()[0] for at in places if at.data()] == driver.moves
        assert [table.ply_at(at) for at in window.history.selectedIndexes()] == [model.ply][
            : model.ply
        ]
        assert window.seats.seats == record.seats
        assert sum(action.isChecked() for action in driver.do.levels.actions()) == 1
        assert window.isWindowModified() == model.modified
        assert all(view._shown == driver.scene.picture for view in window.views)
        if driver.shell.stage.activity is driver.shell.stage.play:
            picture = driver.scene.picture
            assert (picture.position, picture.pieces) == (model.shown, model.shown.pieces())
            assert set(picture.verdicts) <= set(model.shown.moves())
            assert driver.do.undo.isEnabled() == model.can_undo
            computer = not record.position.outcome and record.seats[record.position.turn] != HUMAN
            assert driver.session.opponent.thinking == computer or driver.session.opponent.paused
        if record.moves:
            (path,) = driver.session.folder.path.glob(f"autosave/*.{driver.key}")
            assert read_game(path).record.moves == record.moves

    def _check_mover(self):
        """A human's move comes only from input, and a computer's never does."""
        record = self.driver.model.record
        human = record.seats[record.positions[-2].turn] == HUMAN
        self.seen["human moves" if human else "computer moves"] += 1
        self.seen["games finished"] += record.result != "*"
        assert self._computer_moving != human

    def _move(self):
        position = self.driver.scene.picture.position
        if position and (moves := position.moves()):
            move = self.rng.choice(moves)
            if self.rng.random() < 0.8:
                self.driver.play(move)
            else:
                self.driver.keys(self.driver.game.name_move(move), Qt.Key.Key_Return)

    def _click(self):
        view = self.rng.choice(self.driver.window.views)
        at = QPoint(self.rng.randrange(view.width()), self.rng.randrange(view.height()))
        QTest.mouseClick(view, LEFT, pos=at)

    def _history(self):
        history = self.driver.window.history
        index = history.moves.index_of(self.rng.randint(0, len(self.driver.moves)))
        if history.isVisible():
            QTest.mouseClick(history.viewport(), LEFT, pos=history.visualRect(index).center())

    def _button(self, parent=None):
        window = self.driver.window
        parents = [parent] if parent else [window.card, window.banner, window.notices]
        buttons = [b for p in parents for b in p.findChildren(QAbstractButton) if b.isVisible()]
        if buttons:
            QTest.mouseClick(self.rng.choice(buttons), LEFT)

    def _answer(self, dialog):
        self.seen["dialogs"] += 1
        if isinstance(dialog, QMessageBox):
            self._button(dialog)
            return
        if isinstance(dialog, QFileDialog):
            path = self.folder / f"{self.rng.randrange(4)}.{self.driver.key}"
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen and not path.exists():
                return
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        else:
            for box in dialog.findChildren(QComboBox):
                box.setCurrentIndex(max(0, self.rng.randrange(-2, box.count())))
        if self.rng.random() < 0.85:
            dialog.accept()
