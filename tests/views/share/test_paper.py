"""What is printed: games, worksheets and summaries."""

import re
from random import Random

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from core.app.open_game import ui_of
from core.engine import Budget, Record, load_puzzles, parse_game
from core.engine.analysis.puzzles import Answer, answer
from core.engine.record.tree import GameTree
from core.model.share.sharing import PAPERS
from core.model.share.worksheets import MOST_TASKS, lesson_tasks, puzzle_task
from core.views.share.commentary import Commentary
from core.views.share.paper import paper_size, pdf, sheet_image
from core.views.share.printed_game import printed_game
from core.views.share.sheets import summary_sheet, worksheet
from tests.support import after, random_game
from tests.support.sharing import pdf_pages
from tests.support.trees import random_tree

pytestmark = pytest.mark.usefixtures("qapp")


def grey_pages(printout, paper):
    size = paper_size(paper)
    images = (sheet_image(sheet, size, 1) for sheet in printout.sheets(size))
    return [image.convertToFormat(QImage.Format.Format_Grayscale8) for image in images]


def has_clear_margins(image):
    inside = image.rect().adjusted(40, 40, -40, -40)
    edges = (
        image.copy(0, 0, image.width(), inside.top()),
        image.copy(0, inside.bottom(), image.width(), 40),
        image.copy(0, 0, inside.left(), image.height()),
        image.copy(inside.right(), 0, 40, image.height()),
    )
    rows = (bytes(e.constScanLine(y))[: e.width()] for e in edges for y in range(e.height()))
    return all(min(row) == 255 for row in rows)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_shapes_and_the_formations_each_take_one_page(game, paper):
    ui = ui_of(game)
    printout = summary_sheet(ui, ui.course().summary)
    (text,) = pdf_pages(pdf(printout, paper))
    names = [fact["name"] for fact in game.method().facts if "name" in fact]
    assert len(names) == {"qubic": 11, "foxgeese": 16}[game.key]
    assert [name for name in names if name.removeprefix("The ") not in text] == []
    assert has_clear_margins(*grey_pages(printout, paper))


def test_every_lesson_makes_a_worksheet_whose_answers_its_tutor_accepts(game):
    ui = ui_of(game)
    for lesson in ui.course().lessons.values():
        steps = lesson.steps(Random(1))
        tasks = lesson_tasks(game, steps)
        for step, task in zip(steps, tasks, strict=True):
            right = step.tutor.cue(Record.new(game, start=step.position)).right
            assert right == ((*task.answer.line[:1], *task.answer.others) if task.answer else ())
        sheets = worksheet(ui, "", tasks).pages(room := QSizeF(700, 930))
        assert len(sheets) == -(-len(steps) // 6) + 1
        assert max(sheet.height for sheet in sheets) <= room.height(), lesson.name


@pytest.mark.parametrize("paper", PAPERS)
def test_the_longest_worksheet_keeps_within_its_pages_and_uses_little_ink(game, paper):
    puzzle, moves = load_puzzles(game)[-1], random_game(game, Random(2)).moves
    task = puzzle_task(game, puzzle, "<b>Wide WWW words. " * 12, Answer(moves * 3, moves * 3))
    pages = grey_pages(worksheet(ui_of(game), "A long title " * 6, [task] * MOST_TASKS), paper)
    assert len(pages) == MOST_TASKS // 6 + 1
    assert all(map(has_clear_margins, pages))
    dots = bytes(pages[0].constBits())
    assert sum(dots) / len(dots) > 0.85 * 255


def test_an_answer_solves_its_puzzle_and_a_false_puzzle_has_none(game):
    game, puzzles = game.with_memory(), load_puzzles(game)
    for theme in game.puzzle_themes:
        puzzle = next(each for each in puzzles if each.theme == theme.name)
        line, others = answer(game, puzzle, Budget(30))
        end = after(puzzle.position, line)
        if theme.moves:
            assert len(line) == 2 * theme.moves - 1
        else:
            assert end.outcome.winner == puzzle.position.turn
        for move in line[0], *others[:2]:
            assert game.analyst.judge(puzzle, puzzle.position, move, Budget(10)).right
    lost = {"qubic": "111 444 112 343 124 432 134 233 114", "foxgeese": "h1-g2"}[game.key]
    position = parse_game(lost, game).record.position
    false = puzzles[0]._replace(position=position, theme=game.puzzle_themes[0].name)
    assert answer(game, false, Budget(30)) == Answer()
    sheet = worksheet(ui_of(game), "", [puzzle_task(game, false, "", Answer())])
    assert "No solution could be proved." in pdf_pages(pdf(sheet, "a4"))[-1]


def test_a_comment_longer_than_a_page_is_printed_whole(game):
    tree = GameTree(random_game(game, Random(0), 4))
    tree.root.next.comments = [" ".join(f"w{number}" for number in range(2500))]
    printout = printed_game(Commentary(ui_of(game), tree))
    pages = pdf_pages(pdf(printout, "letter"))
    assert len(pages) > 2
    assert re.findall(r"w(\d+)", " ".join(pages)) == list(map(str, range(2500)))
    assert all(map(has_clear_margins, grey_pages(printout, "letter")))


@pytest.mark.parametrize("seed", range(20))
def test_passages_hold_every_move_in_sight_once_and_after_its_parent(game, seed):
    tree = random_tree(game, Random(seed), 40)
    passages = list(Commentary(ui_of(game), tree).passages())
    told = [tree.root, *(node for passage in passages for node in passage.nodes)]
    in_sight = [node for node in tree.root.walk() if not any(at.is_discarded for at in node.path())]
    assert sorted(map(id, told)) == sorted(map(id, in_sight))
    assert all(told.index(node.parent) < told.index(node) for node in told[1:])
    assert not any(node.words for passage in passages for node in passage.nodes[:-1])
    main = [node for passage in passages if not passage.depth for node in passage.nodes]
    assert main == tree.root.end().path()[1:]
