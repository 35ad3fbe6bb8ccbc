"""Turns the choices in the Share dialog into a file, a text or a preview."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, islice

from PySide6.QtGui import QImage

from core.engine import tr
from core.engine.record.plain import plain_copy
from core.model.common.scene import BoardState
from core.model.share.sharing import Choices, Kind, Sharing, Subject
from core.model.share.worksheets import MOST_TASKS, PuzzleList
from core.model.training.course import Summary
from core.storage.by_message import text_to_share
from core.views.common.art import png
from core.views.game_ui import GameUi
from core.views.share import page, paper, picture
from core.views.share.commentary import Commentary
from core.views.share.paper import Printout
from core.views.share.printed_game import move_lines, printed_game
from core.views.share.sheets import summary_sheet, worksheet
from core.views.share.strips import stacked

ENDINGS = {Kind.PAGE: "html", Kind.PICTURE: "png", Kind.PAPER: "pdf", Kind.TEXT: "txt"}
_PREVIEWED_LINES = 12
_PREVIEW_RATIO = 1.5


def game_file(ui: GameUi, subject: Subject, choices: Choices) -> bytes:
    """Write a game or a position as any kind of file."""
    if choices.kind is Kind.PICTURE:
        return png(picture.picture(ui, subject, choices))
    if choices.kind is Kind.TEXT:
        return text(subject, choices).encode("utf-8", "replace")
    commentary = _commentary(ui, subject, choices)
    if choices.kind is Kind.PAGE:
        return page.web_page(commentary, flipped=subject.flipped).encode("utf-8", "replace")
    return paper.pdf(printed_game(commentary, flipped=subject.flipped), choices.paper)


def text(subject: Subject, choices: Choices) -> str:
    """Write the game, or the position, so that it can be pasted back."""
    if subject.tree and not choices.position_only:
        return text_to_share(subject.tree if choices.tags else plain_copy(subject.tree))
    assert subject.board
    return str(subject.board.position)


def file_of(ui: GameUi, sharing: Sharing) -> bytes:
    """Write what is chosen."""
    if sharing.choices.kind is Kind.PAPER:
        return paper.pdf(printout(ui, sharing), sharing.choices.paper)
    return game_file(ui, sharing.subject, sharing.choices)


def printout(ui: GameUi, sharing: Sharing) -> Printout:
    """Lay out what is chosen for paper."""
    subject, choices = sharing.subject, sharing.choices
    source = choices.source
    if not source:
        return printed_game(_commentary(ui, subject, choices), flipped=subject.flipped)
    if isinstance(source, Summary):
        return summary_sheet(ui, source)
    title = str(source.title)
    if isinstance(source, PuzzleList) and source.parts > 1:
        title = tr("{title}, part {number}", title=title, number=choices.part)
    return worksheet(ui, title, sharing.tasks(), 1 + (choices.part - 1) * MOST_TASKS)


def previews(ui: GameUi, sharing: Sharing) -> Sequence[Callable[[], QImage]]:
    """Return what draws each page of a page, a picture or a printout, or raise `GameError`."""
    subject, choices = sharing.subject, sharing.choices
    if choices.kind is Kind.PICTURE:
        return [partial(picture.picture, ui, subject, choices)]
    if choices.kind is Kind.PAGE:
        page.check_length(commentary := _commentary(ui, subject, choices))
        return [partial(_top_of_page, commentary, flipped=subject.flipped)]
    size = paper.paper_size(choices.paper)
    sheets = printout(ui, sharing).sheets(size)
    return [partial(paper.sheet_image, sheet, size, _PREVIEW_RATIO) for sheet in sheets]


def _commentary(ui: GameUi, subject: Subject, choices: Choices) -> Commentary:
    assert subject.tree
    return Commentary(ui, subject.tree, subject.review if choices.remarks else None)


def _top_of_page(commentary: Commentary, *, flipped: bool) -> QImage:
    """Sketch a web page, since the app has no browser in it."""
    end, width = commentary.end, picture.WIDTH * 0.9
    state = BoardState.of(end.position, end.move)
    lines = chain.from_iterable(move_lines(commentary, p, width) for p in commentary.passages())
    strips = [picture.players(commentary), picture.board(commentary.ui, state, flipped=flipped)]
    return picture.framed_image(stacked([*strips, *islice(lines, _PREVIEWED_LINES)]))
