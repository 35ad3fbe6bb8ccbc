"""Uses a window at random, and checks after each step that all its parts agree."""

import traceback
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QImage
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
)

from core.engine import parse_game, read_game
from core.engine.record.notation.writer import format_tree
from core.model.common.scene import Scene
from tests.support import after
from tests.support.driver import LEFT, pause
from tests.support.ledger import Ledger
from tests.support.trees import outline

_INPUT_HANDLERS = "keyPressEvent", "mousePressEvent", "mouseReleaseEvent", "eventFilter"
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


def contents(tree):
    """Every move, comment and mark of a game, each with the moves that lead to it."""
    found, paths = set(), {None: ()}
    for node in tree.root.walk():
        path = paths[node] = (*paths[node.parent], node.move)
        if node.move:
            found.add((path, "move", ""))
        if node.mark:
            found.add((path, "mark", ""))
        found.update((path, "comment", text) for text in node.comments)
    return found


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


class Monkey:
    def __init__(self, driver, folder, seed):
        self.driver, self.folder, self.rng = driver, folder, Random(seed)
        self.seen, self.ledger = Counter(), Ledger()
        self._tester = QAbstractItemModelTester(
            driver.views.moves.table, QAbstractItemModelTester.FailureReportingMode.Fatal
        )
        self._tree, self._had = driver.match.tree, contents(driver.match.tree)
        self._may_go = lambda item: False
        self._discarded = self._came_finished = False
        self._file = None
        self._fresh_scene = Scene(driver.game)
        self._fresh_views = [spec.create(self._fresh_scene) for spec in driver.views.ui.views]
        driver.session.settings.animations.set(False)
        driver.fallback = self._answer
        QApplication.clipboard().clear()  # It may hold the other game.
        driver.controller.current.open_window = lambda *_: None  # It would outlive the test.
        self._heard = driver.match.state
        driver.match.changed.connect(self._hear)

    def step(self):
        driver, rng, do = self.driver, self.rng, self.driver.do
        rare = [do.new, do.open, do.save, do.copy_game, do.paste, do.review, do.show_win]
        rare += [do.set_up, do.learn, do.daily, do.threats, do.hint, do.pause]
        rare += [do.step, do.play, do.play, do.again, do.my_games, do.puzzles, do.practice]
        rare += [do.resign, do.resign, do.rematch, do.by_message, do.finish_here]
        lines = [do.explore, do.play_from, do.promote, do.undone, do.next_line, do.first]
        common = [do.undo, do.back, do.forward, do.last, do.last, do.leave, do.leave]
        weights = {
            self._move: 30,
            self._click: 8,
            self._button: 4,
            self._pick: 5,
            self._comment: 3,
            self._mark: 2,
            self._delete: 1,
            self._redo: 3,
            lambda: driver.seat_anyone(rng): 1,
            lambda: driver.keys(rng.choice(_KEYS)): 6,
            lambda: driver.keys(rng.choice(_KEYS), to=driver.views.moves): 3,
            lambda: driver.keys(rng.choice("1234abch,")): 3,
            lambda: driver.command(rng.choice(common)): 16,
            lambda: driver.command(rng.choice(lines)): 6,
            lambda: driver.command(rng.choice(rare)): 4,
            lambda: driver.command(rng.choice([do.new, do.open, do.save])): 1,
            lambda: driver.command(rng.choice(do.levels.actions())): 2,
            lambda: pause(rng.choice((0, 1, 3, 10, 30))): 19,
        }
        self.seen["steps"] += 1
        self.seen["steps while thinking"] += driver.session.referee.thinking
        self.seen["steps with variations"] += any(
            row.depth for row in driver.views.moves.table.rows
        )
        self._may_go, self._discarded = lambda item: False, False
        rng.choices(list(weights), list(weights.values()))[0]()
        self.check()

    def check(self):
        driver, match = self.driver, self.driver.match
        record, table = driver.record, driver.views.moves.table
        assert after(record.start, record.moves) == record.position
        for node in match.current, match.shown:
            assert match.tree.holds(node)
        assert not any(node.undone for node in match.current.path())
        # Only the match changes the match: its text would be stale, or its state unannounced.
        assert match.text == format_tree(match.tree)
        assert match.state == replace(self._heard, spent=match.state.spent)
        self._check_nothing_is_lost()
        self.ledger.check(driver)
        self._check_the_list()
        self._check_the_commands()
        if driver.view.isVisible():
            self._check_what_is_drawn()
        for side, card in driver.views.players.cards.items():
            assert (card.picture == "robot") == (match.seats[side] != "human")
        assert sum(action.isChecked() for action in driver.do.levels.actions()) == 1
        assert driver.window.isWindowModified() == match.modified
        if driver.session.status.in_game:
            state, shown = driver.scene.state, match.shown
            assert (state.position, state.pieces) == (shown.position, shown.position.pieces())
            assert set(state.verdicts) <= set(shown.position.moves())
            assert driver.do.undo.isEnabled() == driver.session.history.can_undo
            waits = match.current.outcome or match.player_to_move.is_person or match.analysing
            assert driver.session.referee.thinking != bool(waits) or driver.session.referee.paused
            selected = list(map(table.node_at, driver.views.moves.selectedIndexes()))
            assert selected == ([shown] if shown.move or shown.words else [])
            if not driver.views.comment.widget.editor.hasFocus():
                assert driver.views.comment.widget.editor.toPlainText() == shown.words
                assert driver.views.comment.isHidden() == (not shown.words)
        if match.tree.root.children or match.tree.root.words:
            (path,) = driver.data.folder.path.glob(f"autosave/*.{driver.key}")
            assert outline(read_game(path).tree)[-1] == outline(match.tree)[-1]

    def _hear(self, change):
        self._heard = self.driver.match.state
        self._check_nothing_is_lost()
        if change.move:
            self._count_move(change.move)

    def _check_nothing_is_lost(self):
        """No move, comment or mark is gone, unless the player deleted or discarded it."""
        match = self.driver.match
        has = contents(match.tree)
        if match.tree is self._tree:
            assert [item for item in self._had - has if not self._may_go(item)] == []
        elif self._had and not self._discarded:
            assert self._is_safe_to_drop(self._tree)
        if match.tree is not self._tree:
            self._came_finished = match.tree.finished
        self._tree, self._had = match.tree, has
        self._file = match.state.path

    def _is_safe_to_drop(self, tree):
        """A game may go unasked if it is in its file or the library, or was only pasted."""
        copies = [parse_game(text).tree for text in self.driver.library]
        copies += [read_game(self._file).tree] if self._file else []
        if any(self._had <= contents(copy) for copy in copies):
            return True
        return not tree.root.annotated and (self._came_finished or len(self._had) == 1)

    def _check_the_commands(self):
        """No change has come without the commands being asked again."""
        actions = self.driver.controllers.actions

        def states():
            return [
                (action.text(), action.isEnabled(), action.isVisible(), action.isChecked())
                for action in actions.findChildren(QAction)
            ]

        before = states()
        actions.refresh()
        assert states() == before

    def _check_the_list(self):
        table, tree = self.driver.views.moves.table, self.driver.match.tree
        listed = [node for row in table.rows for node in (row.first, row.second) if node]
        main = [n for row in table.rows if not row.depth for n in (row.first, row.second) if n]
        assert [node.move for node in main if node.move] == list(tree.record().moves)
        assert len(listed) == len(set(listed))
        assert set(listed) <= set(tree.root.walk())
        for node in tree.root.walk():
            hidden = any(step.undone for step in node.path()) and not (node.words or node.mark)
            assert node in listed or hidden or not node.move

    def _check_what_is_drawn(self):
        """Each view's pixels are those of a view that has only ever been told this picture."""
        scene, fresh = self.driver.scene, self._fresh_scene
        fresh.state, fresh.indicated = scene.state, scene.indicated
        fresh.hover, fresh.cursor, fresh.selection = scene.hover, scene.cursor, scene.selection
        # Lay out and paint whatever has asked for it, and let nothing else happen.
        for kind in *[QEvent.Type.LayoutRequest] * 4, QEvent.Type.UpdateRequest:
            QApplication.sendPostedEvents(None, kind)
        screen = self.driver.window.screen().grabWindow(self.driver.window.winId()).toImage()
        for view, twin in zip(self.driver.boards, self._fresh_views, strict=True):
            twin.resize(view.size())
            inside = view.rect().adjusted(6, 6, -6, -6)  # Without the frame that shows the focus.
            drawn = screen.copy(inside.translated(view.mapTo(view.window(), QPoint())))
            expected = twin.grab(inside).toImage()
            # Edges are smoothed a little differently at another place in a window.
            assert np.abs(pixels(drawn) - pixels(expected)).max() < 8
        self.seen["pictures compared"] += 1

    def _count_move(self, node):
        """A move comes from input or, in the line being played, from the level whose turn it is."""
        match = self.driver.match
        if any(frame.name in _INPUT_HANDLERS for frame in traceback.extract_stack()):
            self.seen["human moves"] += 1
        else:
            self.seen["computer moves"] += 1
            assert node is match.current
            assert not match.players[node.parent.position.turn].is_person
            assert not match.analysing
        self.seen["games finished"] += node.outcome is not None

    def _comment(self):
        driver = self.driver
        if driver.do.comment.isEnabled():
            self._allow_loss_of("comment")
            driver.command(driver.do.comment)
            text = self.rng.choice(["good", "}", "[%current]", "Review: best", " (why?)"])
            driver.keys(text, Qt.Key.Key_Escape, to=driver.views.comment.widget.editor)
            self.seen["comments"] += 1

    def _mark(self):
        self._allow_loss_of("mark")
        self.rng.choice(self.driver.do.marks.actions()).trigger()

    def _allow_loss_of(self, kind):
        path = tuple(node.move for node in self.driver.match.shown.path())
        self._may_go = lambda item: item[:2] == (path, kind)

    def _delete(self):
        path = tuple(node.move for node in self.driver.match.shown.path())
        self._may_go = lambda item: item[0][: len(path)] == path
        self.driver.command(self.driver.do.delete_line)

    def _redo(self):
        deletes = "Delete" in self.driver.do.redo.text()
        self._may_go = lambda item: deletes
        self.driver.command(self.driver.do.redo)

    def _move(self):
        position = self.driver.scene.state.position
        if position and self.driver.view.isVisible() and (moves := position.moves()):
            move = self.rng.choice(moves)
            if self.rng.random() < 0.8:
                self.driver.play(move)
            else:
                self.driver.keys(self.driver.game.name_move(move), Qt.Key.Key_Return)

    def _click(self):
        view = self.rng.choice(self.driver.boards)
        at = QPoint(self.rng.randrange(view.width()), self.rng.randrange(view.height()))
        QTest.mouseClick(view, LEFT, pos=at)

    def _pick(self):
        rows = self.driver.views.moves.table.rows
        if rows and self.driver.views.moves.isVisible():
            row = self.rng.choice(rows)
            self.driver.pick(self.rng.choice([node for node in (row.first, row.second) if node]))

    def _button(self, parent=None):
        views = self.driver.views
        parents = [parent] if parent else [views.card, views.banner, views.notices, views.gallery]
        buttons = [b for p in parents for b in p.findChildren(QAbstractButton) if b.isVisible()]
        if buttons:
            button = self.rng.choice(buttons)
            self._discarded |= button.text() == "&Don't Save"
            QTest.mouseClick(button, LEFT)
            if menu := QApplication.activePopupWidget():
                menu.close()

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
