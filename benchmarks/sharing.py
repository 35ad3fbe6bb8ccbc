"""The size of a web page, beside a picture for each position: python -m benchmarks.sharing"""

import os
import statistics
import time
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from core.app.open_game import ui_of
from core.engine import all_games, play_match, review_game
from core.engine.record.tree import GameTree
from core.views.common.art import painted, png
from core.views.share.commentary import Commentary
from core.views.share.diagrams import Diagrams
from core.views.share.page import web_page

GAMES = 20


def size_as_pictures(commentary):
    """Add up the PNGs that a page of pictures would hold, at a phone's two dots to a pixel."""
    diagrams, total = Diagrams.for_screen(commentary.ui), 0
    room = QRectF(0, 0, diagrams.size.width(), diagrams.size.height())
    for state in map(commentary.board, commentary.end.path()):
        picture = painted(diagrams.size, 2, lambda to, state=state: diagrams.paint(to, room, state))
        total += len(png(picture.toImage()))
    return total


def main():
    """Write pages of reviewed games between two middling levels."""
    for game in all_games():
        rows = []
        for record in play_match(game, ("steady", "learner"), GAMES, Random(0), 1):
            commentary = Commentary(ui_of(game), GameTree(record), review_game(record))
            start = time.perf_counter()
            size = len(web_page(commentary).encode())
            seconds = time.perf_counter() - start
            rows.append(
                (len(record.moves), size / 1000, seconds, size_as_pictures(commentary) / 1000)
            )
        names = "plies", "page, KB", "seconds to write", "pictures, KB"
        for name, values in zip(names, zip(*rows, strict=True), strict=True):
            print(
                f"{game.key} {name}: median {statistics.median(values):.2f}, most {max(values):.2f}"
            )


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    main()
