"""A game as one web page, which needs no network."""

from __future__ import annotations

import json
from functools import partial
from html import escape
from string import Template

from PySide6.QtCore import QLocale

from core.engine import GameError, tr
from core.engine.record.node import Node
from core.views.common.theme import THEMES, drawing_for
from core.views.common.words import move_title
from core.views.share.commentary import Commentary, Passage
from core.views.share.diagrams import Diagrams
from core.views.share.layers import Layers
from resources import resource_path

MOST_MOVES = 1000
_DEEPEST_INDENT = 4


def check_length(commentary: Commentary) -> None:
    """Raise `GameError` if a game has too many moves to draw each."""
    if sum(len(passage.nodes) for passage in commentary.passages()) > MOST_MOVES:
        raise GameError(
            tr(
                "A web page can hold %n move, and this game's variations have more.",
                "A web page can hold %n moves, and this game's variations have more.",
                MOST_MOVES,
            )
        )


def web_page(commentary: Commentary, *, flipped: bool = False) -> str:
    """Write the page. With no scripts, as in a mail's preview, it shows the end and all words."""
    check_length(commentary)
    passages = list(commentary.passages())
    nodes = [commentary.tree.root, *(node for passage in passages for node in passage.nodes)]
    numbers = {node: number for number, node in enumerate(nodes)}
    diagrams = Diagrams.for_screen(commentary.ui, flipped=flipped)
    layers = Layers(diagrams.size)
    with drawing_for("light"):
        board = layers.record(diagrams.paint_board)
        shapes = {
            node: layers.record(partial(diagrams.paint_pieces, state=commentary.board(node)))
            for node in nodes
        }
    steps = [_step(commentary, node, numbers) | {"shapes": shapes[node]} for node in nodes]
    words = {
        "language": QLocale().bcp47Name(),
        "title": commentary.title,
        "occasion": commentary.occasion,
        "standing": commentary.standing(commentary.end),
        "story": commentary.story(),
        "board": tr("Board"),
        "moves": tr("Moves"),
        "first": tr("The start"),
        "back": tr("Previous move"),
        "forward": tr("Next move"),
        "last": tr("The end"),
    }
    return Template(_resource("share", "page.html")).substitute(
        {name: escape(text) for name, text in words.items()},
        style=Template(_resource("share", "page.css")).substitute(THEMES["light"]._asdict()),
        script=_resource("share", "page.js"),
        width=diagrams.size.width(),
        height=diagrams.size.height(),
        definitions=layers.definitions(),
        empty_board=_uses(board),
        pieces=_uses(shapes[commentary.end]),
        text=_comment(nodes[0]) + "\n".join(_passage(commentary, p, numbers) for p in passages),
        steps=json.dumps(steps, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        **{f"{name}_icon": _resource("icons", f"{name}.svg") for name in _BUTTONS},
    )


_BUTTONS = "first", "back", "forward", "last"


def _step(commentary: Commentary, node: Node, numbers: dict[Node, int]) -> dict[str, object]:
    """Give the script the words of a position, and the ways from it."""
    title, remark = move_title(commentary.tree, node) + node.mark, commentary.remarks.get(node)
    ways = node.parent.children if node.parent else [node]
    return {
        "title": tr("{move}: {grade}", move=title, grade=remark.title) if remark else title,
        "standing": f"{commentary.standing(node)}\n{commentary.cause(node)}".strip(),
        "comment": node.words,
        "remark": remark.text if remark else "",
        "isFault": bool(remark and remark.is_fault and not remark.is_estimate),
        "isEstimate": bool(remark and remark.is_estimate),
        "back": numbers[node.parent or node],
        "forward": next((numbers[way] for way in node.children if way in numbers), numbers[node]),
        "endsLine": not node.next,
        "rivals": [numbers[way] for way in ways if way in numbers],
    }


def _passage(commentary: Commentary, passage: Passage, numbers: dict[Node, int]) -> str:
    nodes, depth = passage
    moves = " ".join(
        f'<button data-step="{numbers[node]}">'
        f"{escape(commentary.move(node, numbered=node is nodes[0]))}</button>"
        for node in nodes
    )
    text = f"<p>{moves}</p>{_comment(nodes[-1])}"
    if (remark := commentary.remarks.get(nodes[-1])) and remark.is_fault:
        kind = "estimate" if remark.is_estimate else "fault"
        text += f'<p class="remark {kind}"><b>{escape(remark.title)}</b>\n{escape(remark.text)}</p>'
    if depth:
        return f'<div class="variation" style="--depth:{min(depth, _DEEPEST_INDENT)}">{text}</div>'
    return text


def _comment(node: Node) -> str:
    return f'<p class="comment">{escape(node.words)}</p>' if node.words else ""


def _uses(shapes: list[int]) -> str:
    return "".join(f'<use href="#s{number}"/>' for number in shapes)


def _resource(*names: str) -> str:
    return resource_path(*names).read_text(encoding="utf-8").strip()
