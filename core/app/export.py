"""The `export` command's drawing. It needs the window's painters, but no display."""

from __future__ import annotations

import os
import sys

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from core.app.application import install_language
from core.app.open_game import ui_of
from core.engine import GameError, Review, set_translator
from core.engine.record.tree import GameTree
from core.model.common.languages import stored_language
from core.model.common.scene import BoardState
from core.model.share.sharing import Choices, Subject, usual_paper
from core.storage.folder import data_folder
from core.views.share.commentary import Commentary, remark_on
from core.views.share.documents import ENDINGS, game_file
from core.views.share.page import check_length


def render(
    tree: GameTree, review: Review | None, ending: str, *, numbers: bool, paper: str | None
) -> bytes:
    """Write a game as the Share dialog would. A picture is of the position being played."""
    if sys.platform == "linux":  # Elsewhere Qt needs no display, and offscreen has no fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([tree.game.key, "-style", "Fusion"])
    if ending != "html" and not QFontDatabase.families():
        raise GameError("No font is installed, so no names or numbers could be drawn.")
    ui, node = ui_of(tree.game), tree.current
    if ending == "html":
        check_length(Commentary(ui, tree))  # A command's errors are in English.
    install_language(application, stored_language(data_folder()))
    board = BoardState.of(node.position, node.move)
    if review and node.move and not node.branch_point():
        board = remark_on(review, node).state
    kind = next(kind for kind in ENDINGS if ENDINGS[kind] == ending)
    choices = Choices(kind, paper or usual_paper(), marks=bool(review), numbers=numbers)
    data = game_file(ui, Subject(board, tree, node, review), choices)
    set_translator()
    return data
