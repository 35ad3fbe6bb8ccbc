"""A program written against release 1.0, with public names only. It must never need an edit."""

import sys
from dataclasses import replace
from importlib import import_module
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.engine import (
    Budget,
    Level,
    Phrase,
    Record,
    find_game,
    format_game,
    parse_game,
    play_game,
    review_game,
)
from core.model import GameModel, Picture, Scene
from core.shell import BoardView, ViewSpec, current_colors, run_app
from core.shell.markers import draw_text
from qubic_qt.app import APP

SIDE = 24


def choose(position, rng, budget):
    """This module is a level too."""
    return position.moves()[0]


def names(record):
    return " ".join(map(record.game.name_move, record.moves))


def use_the_engine():
    record, notices = parse_game('[XName "Ann"] [Date "2026.01.02"] 111 {mine} 343 112 431 214')
    print(names(record), record.comments, dict(record.tags), record.humans, notices)
    print(format_game(record.truncated(2).seated({"O": "expert"})))
    record = parse_game("111 343 112 431 214 132 314 422").record
    move, reason, proved = record.game.analyst.hint(record.position, Budget(5))
    print(record.game.name_move(move), reason, proved)

    geese = find_game("Fox and Geese")
    name, _, _, module, unbeatable_as = geese.levels[-1]
    print(name, unbeatable_as, callable(import_module(module).choose))
    print(import_module(geese.analyst_module).solve(geese.start, Budget()).plies)
    mine = Level("first", Phrase("First"), Phrase("Takes the first move."), __name__)
    game = replace(geese, levels=(*geese.levels, mine))
    played = play_game(Record.new(game, {"geese": "first", "fox": "first"}), Random(0))
    print(played.result, len(played.moves))
    short = played.truncated(4)
    print(review_game(short).annotate(short).comments)


def use_the_model():
    record = parse_game('[O "novice"] 111 {one} 222 141 333').record
    game, model, heard = record.game, GameModel(record), []
    for name in "changed", "browsed", "replaced", "played", "branched":
        getattr(model, name).connect(lambda name=name: heard.append(name))
    for step in (
        model.undo,
        model.redo,
        lambda: model.browse(1),
        lambda: model.play(game.parse_move("444")),
        lambda: model.branch(2),
        lambda: model.play(game.parse_move("414")),
        lambda: model.switch_to(model.other_line),
        lambda: model.set_comments(((0, "start"), (2, "two"))),
        lambda: model.seat({"O": "human"}),
        lambda: model.mark_saved("somewhere"),
        model.undo,
        lambda: model.load(record, saved=False),
        model.mark_assisted,
    ):
        heard.clear()
        step()
        flags = "modified", "assisted", "browsing", "can_undo", "can_redo"
        print(names(model.record), model.record.comments, model.ply, model.path, heard)
        print("  ", [flag for flag in flags if getattr(model, flag)], end=" ")
        print(model.other_line and names(model.other_line))


class GridView(BoardView):
    """All 64 cells as one square."""

    def cell_at(self, point):
        column, row = int(point.x() // SIDE), int(point.y() // SIDE)
        return row * 8 + column if 0 <= column < 8 and 0 <= row < 8 else None

    def cell_rect(self, cell):
        return QRectF(cell % 8 * SIDE, cell // 8 * SIDE, SIDE, SIDE)

    def step(self, cell, key):
        return (cell + 1) % 64 if key == Qt.Key.Key_Right else None

    def paint_board(self, painter):
        painter.fillRect(self.rect(), QColor(current_colors().surface))

    def paint_pieces(self, painter):
        for cell, side in self.scene.picture.pieces.items():
            painter.fillRect(self.cell_rect(cell), QColor("red"))
            draw_text(painter, self.cell_rect(cell).center(), 9 * self.arrival, side, "black")


def use_a_view_alone():
    scene = Scene(APP.game)
    view = GridView(scene)
    view.activated.connect(scene.set_selection)
    scene.show(Picture.of(parse_game("111").record.position, playable=True))
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPointF(30, 5).toPoint())
    print(view.grab().toImage().pixelColor(2, 2).name(), scene.selection, scene.hover, scene.cursor)


def use_the_window():
    def create(scene):
        view = GridView(scene)
        QTimer.singleShot(0, lambda: play(view))
        return view

    def play(view):
        use_the_model()
        use_a_view_alone()
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.cell_rect(9).center().toPoint())
        print(view.scene.picture.pieces, view.isVisible())
        QApplication.exit(0)

    return run_app(replace(APP, views=(*APP.views, ViewSpec("grid", Phrase("Grid"), create))), [])


if __name__ == "__main__":
    use_the_engine()
    sys.exit(use_the_window())
