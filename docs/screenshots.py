"""Retakes the pictures in the docs: `python -m docs.screenshots`. It needs no display."""

import os
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QApplication

from benchmarks.people import PEOPLE
from core.app.open_game import ui_of
from core.engine import HUMAN, Record, load_puzzles, play_game
from core.engine.analysis.puzzles import Answer
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from core.engine.record.tree import GameTree
from core.engine.rules.time_control import PRESETS
from core.model.friend import meeting
from core.model.share.sharing import A4
from core.model.share.worksheets import puzzle_task
from core.protocol.invitation import Address, Place
from core.views.share.paper import paper_size, sheet_image
from core.views.share.sheets import summary_sheet, worksheet
from core.views.share.strips import moved, together
from tests.support.driver import Driver, lay_out, pause, press, wait

IMAGES = Path(__file__).parent / "images"
LOST_GAME = """[X "human"] [O "expert"]
141 111 441 144 444 414 114 223 411 133 122 313 212 324 234 433 222 333 233
443 113 423 413 323 123 343"""
STUDIED_GAME = """[X "human"] [XName "Zoë"] [O "expert"]
111 444 222 333 (233?! 333! 323 (322 344) 343)
141!? {A second corner of the top plane. Would a centre cell have been better?}
(414 {Also a corner.} 223) 232 114 (411 121) 123"""


def opened(key: str, moves: str | None, theme: str = "light") -> Driver:
    """Open a window on a game, with nothing stored."""
    app = Driver(key, Path(tempfile.mkdtemp(dir=os.environ["XDG_DATA_HOME"])))
    app.window.resize(1120, 780)
    app.session.settings.theme.set(theme)
    wait(lambda: app.controller.theme.is_settled)
    lay_out()
    if moves:
        app.load(moves)
    return app


def shoot(app: Driver, name: str) -> None:
    """Save a picture of a window, and close it."""
    pause(400)
    app.window.grab().save(str(IMAGES / f"{name}.png"))
    app.dispose()


def some_games(game):
    """Yield finished games in which a level stands in for the player."""
    for day, (side, rival) in enumerate(product(game.sides, game.levels[3:6]), 10):
        seats = {side: "intermediate", game.opponent(side): rival.name}
        record = play_game(Record.new(game, seats), Random(day)).seated({side: HUMAN})
        yield replace(record, tags={"Date": f"2026.12.{day}"})


def play_a_career(app: Driver) -> None:
    """Have a simulated person, who improves, play matched games."""
    rng = Random(1)
    for name in ["casual adult"] * 12 + ["sees forks"] * 12:
        app.match.load(app.session.defaults.tree())
        while not app.match.current.outcome:
            app.play(PEOPLE[app.game]["X"][name](app.match.current.position, rng))
            app.wait_for_turn()


def offer_a_draw(host: Driver, guest: Driver) -> None:
    """Let two windows meet on loopback and play, until the guest offers a draw."""
    terms = meeting.Terms("Zoë", "X", host.game.start, PRESETS[2])
    meeting.invite(host.session.friend, host.game, terms, Place(Address("127.0.0.1", 0)))
    joiner = meeting.Joiner(guest.session.friend, guest.game, "Ben", lambda: True, guest.window)
    joiner.join(host.match.state.pairing.invitation)
    for app, move in zip([host, guest] * 4, LOST_GAME.split()[4:], strict=False):
        wait(lambda app=app: app.match.is_shared and app.scene.state.playable)
        app.match.spend(11)
        app.play(move)
    guest.do.draw.trigger()
    wait(lambda: "offers" in host.banner)


def shoot_worksheets() -> None:
    """Put two printed pages side by side."""
    ui, size = ui_of(QUBIC), paper_size(A4)
    tasks = [puzzle_task(QUBIC, puzzle, "", Answer()) for puzzle in load_puzzles(QUBIC)[:6]]
    geese = ui_of(FOXGEESE)
    printouts = worksheet(ui, "Week 1", tasks), summary_sheet(geese, geese.course().summary)
    first, second = (each.sheets(size)[0] for each in printouts)
    both = together(first, moved(second, size.width()))
    image = sheet_image(both, QSizeF(2 * size.width(), size.height()), 0.75)
    image.save(str(IMAGES / "worksheets.png"))


def main() -> None:
    """Take every picture."""
    shoot_worksheets()

    def shoot_picture(dialog) -> None:
        press(dialog, "Picture")
        press(dialog, "Number the moves")
        lay_out()
        dialog.grab().save(str(IMAGES / "share.png"))

    app = opened("qubic", STUDIED_GAME)
    app.command(app.do.share, shoot_picture)
    app.dispose()

    app = opened("qubic", LOST_GAME, "dark")
    app.press("Review the game")
    wait(lambda: app.session.reviewer.review)
    shoot(app, "review")

    app = opened("qubic", '[X "human"] [O "beginner"] 141 111 222 144 333 232')
    app.scene.set_hover(app.cell("444"))
    shoot(app, "play")

    app = opened("qubic", STUDIED_GAME)
    app.pick("111 444 222 333 141")
    shoot(app, "variations")

    app = opened("qubic", LOST_GAME)
    app.match.show_ply(17)
    app.do.show_win.trigger()
    wait(lambda: app.scene.state.ghosts)
    app.do.last.trigger()
    shoot(app, "win")

    app = opened("qubic", STUDIED_GAME)
    app.session.games.add([GameTree(record) for record in some_games(app.game)])
    app.do.my_games.trigger()
    shoot(app, "my-games")

    app = opened("qubic", None)
    for lesson in app.views.ui.course().lessons.values():
        app.session.progress.mark_finished(lesson.name)
        if lesson.name == "shape swing":
            break
    app.do.learn.trigger()
    shoot(app, "learn")

    for key, lesson, step, name in (
        ("qubic", "The Sail", 5, "shape"),
        ("foxgeese", "Alarm squares", 1, "formations"),
    ):
        app = opened(key, None)
        app.do.learn.trigger()
        app.tile(lesson)
        app.controllers.modes.current.show_step(step)
        shoot(app, name)

    app = opened("qubic", None)
    app.do.puzzles.trigger()
    app.press("Next puzzle")
    app.press("Give up")
    wait(lambda: app.scene.state.ghosts)
    shoot(app, "puzzle")

    app = opened("qubic", None)
    play_a_career(app)
    app.command(app.do.results, lambda dialog: dialog.grab().save(str(IMAGES / "results.png")))
    app.dispose()

    app = opened("qubic", '[O "beginner"] 111 343 112 431 214 132 314 422 114 113')
    app.session.settings.level.set("beginner")
    app.click("414")
    pause(1200)
    shoot(app, "result")

    app = opened("qubic", "344 132 442 332")
    app.do.explore.trigger()
    pause(3000)
    shoot(app, "explorer")

    app, guest = opened("qubic", None), opened("qubic", None)
    offer_a_draw(app, guest)
    shoot(app, "friend")
    guest.dispose()

    moves = "h1g2 e8d7 f1e2 d7e6 d1c2 e6d5 b1a2 d5e4 a2b3 e4f3"
    app = opened("foxgeese", f'[Fox "perfect"] [TimeControl "300+3"] {moves}')
    app.full_hint()
    app.click("c2")
    shoot(app, "foxgeese")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "XDG_DATA_HOME": folder}
        application = QApplication(["screenshots", "-style", "Fusion"])
        main()
