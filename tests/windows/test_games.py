"""The installed games."""

import json
import os
import subprocess
from random import Random

import pytest
import win32con
import win32gui
from PySide6.QtGui import QImage

from core.engine import read_game
from core.storage import ratings
from core.storage.database import FILE_NAME, transaction
from tests.support import random_game
from tests.support.bundles import check_contents
from tests.support.sharing import FAULTS, GAMES, pdf_pages
from tests.windows.system import (
    DATA,
    HOME,
    START_MENU,
    Window,
    end_games,
    game_processes,
    open_by_type,
    program_of,
    saved_game,
    until,
    windows,
)

pytestmark = pytest.mark.usefixtures("installed")
LOGGING_OFF = -0x80000000  # ENDSESSION_LOGOFF


def start(game):
    os.startfile(START_MENU / f"{game.name}.lnk")
    return Window(game.name)


def play_on(game, window, record):
    """Make a move, and wait for the computer's."""
    window.enter(game.name_move(record.position.moves()[0]))
    later = saved_game(game, len(record.moves) + 2)
    assert later.moves[:-1] == (*record.moves, record.position.moves()[0])
    return later


def test_a_game_from_the_start_menu_survives_a_kill_and_a_logout(game):
    window = start(game)
    until(window.process.children)
    window.enter(game.name_move(game.start.moves()[0]))
    record = saved_game(game, 2)
    window.photograph(game.key)
    window.process.kill()
    until(lambda: not game_processes())  # The worker leaves by itself.

    window = start(game)
    record = play_on(game, window, record)
    # Windows asks, then tells, and then may end the process at any moment.
    assert win32gui.SendMessage(window.handle, win32con.WM_QUERYENDSESSION, 0, LOGGING_OFF)
    assert len([title for title in windows().values() if game.name in title]) == 1  # No question.
    win32gui.SendMessage(window.handle, win32con.WM_ENDSESSION, 1, LOGGING_OFF)
    end_games()

    play_on(game, start(game), record)


def test_a_file_opens_by_its_type_and_is_saved(game, tmp_path):
    path = tmp_path / "mes parties é" / f"партия 棋 ü.{game.key}"
    path.parent.mkdir()
    path.write_text(f'[Game "{game.name}"] [{game.sides[0]} "{game.levels[-1].name}"]')
    open_by_type(path)
    window = Window(path.name)
    assert program_of(window.process.pid) == HOME / f"{game.key}.exe"
    record = play_on(game, window, saved_game(game, 1))
    window.photograph(f"{game.key}-file")
    window.press(win32con.VK_CONTROL, ord("S"))
    Window("Save Game").enter("")
    until(lambda: "*" not in win32gui.GetWindowText(window.handle))
    window.close()
    until(lambda: not game_processes())
    assert read_game(path).record.moves == record.moves
    assert list(DATA.glob("autosave/*")) == []


def test_a_finished_game_is_rated():
    (DATA / "autosave").mkdir(parents=True)
    (DATA / "autosave/game-1.qubic").write_text(
        '[Game "Qubic"] [O "novice"] 111 343 112 431 113 132'
    )

    def rated():
        with transaction(DATA / FILE_NAME, writing=False, wait=10) as connection:
            return ratings.history(connection, "qubic")

    os.startfile(START_MENU / "Qubic.lnk")
    window = Window("Qubic")
    until(window.process.children)
    window.enter("114")
    assert until(rated)[0].score == 1
    window.photograph("win")


def test_two_windows_host_and_join(game, relay, tmp_path):
    """One game is played directly, and the other through a relay."""
    place = ["--relay", str(relay.place.address)] if game.key == "qubic" else ["127.0.0.1:0"]
    homes, moves = [tmp_path / "ann", tmp_path / "ben"], random_game(game, Random(3), 4).moves

    def launch(home, *arguments):
        variables = os.environ | {"WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home)}
        command = [HOME / f"{game.key}.exe", *arguments]
        return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True)

    host = launch(homes[0], "--host", *place)
    guest = launch(homes[1], "--join", host.stdout.readline().strip())
    saved_game(game, 0, homes[1] / DATA.name)
    for ply, move in enumerate(moves):
        Window(" v ", (host, guest)[ply % 2].pid).enter(game.name_move(move))
        for home in homes:
            assert saved_game(game, ply + 1, home / DATA.name).moves == moves[: ply + 1]


def test_the_text_commands_have_the_compiled_searches_and_several_cores(tmp_path):
    given = "\n".join(marks.ljust(64, ".") for marks in (".X", ".X.O.......X.......O"))
    command = [HOME / "qubic-cli.exe", "solve", "--time", "0.01"]
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=True)
    proved, estimated = map(json.loads, done.stdout.splitlines())
    assert (proved["winner"], len(estimated["estimate"]), done.stderr) == ("X", 3, "")

    position = ".X.X.............OX........X....................O......O....O..."
    command[1:] = ["proof", "build", "--position", position, "--output", tmp_path / "book"]
    assert subprocess.check_output(command, timeout=120).startswith(b"Wrote")


def test_export_writes_each_kind(game, tmp_path):
    (saved := tmp_path / "game.txt").write_text(GAMES[game.key], encoding="utf-8")
    for name in "é.html", "é.pdf", "é.png":
        subprocess.run([HOME / f"{game.key}-cli.exe", "export", saved, tmp_path / name], check=True)
    assert f"{FAULTS[game.key]}: Blunder" in (tmp_path / "é.html").read_text(encoding="utf-8")
    assert "Another way" in pdf_pages(tmp_path / "é.pdf")[0]
    assert QImage(str(tmp_path / "é.png")).width() == 1100


def test_notices_and_translations():
    check_contents(HOME)
