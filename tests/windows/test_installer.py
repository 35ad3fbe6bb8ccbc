"""Installing, upgrading and uninstalling."""

import subprocess
import winreg

import pytest
import win32con

from core import __version__
from core.engine import find_game
from places import DIST, NAME, WORK
from tests.windows.system import (
    DATA,
    ENTRY,
    HOME,
    INSTALLER,
    START_MENU,
    TITLE,
    Window,
    end_games,
    open_by_type,
    saved_game,
    setting,
    uninstall,
    until,
)

pytestmark = pytest.mark.usefixtures("not_installed")
REFUSED = 2


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def registry(root, key):
    """List a key, its values, and all below it."""
    with winreg.OpenKey(root, key) as opened:
        values = range(winreg.QueryInfoKey(opened)[1])
        found = {f"{key} {winreg.EnumValue(opened, number)}" for number in values}
    return found.union({key}, *(registry(root, rf"{key}\{name}") for name in subkeys(root, key)))


def subkeys(root, key):
    with winreg.OpenKey(root, key) as opened:
        return [winreg.EnumKey(opened, number) for number in range(winreg.QueryInfoKey(opened)[0])]


def ours(lines):
    return {line for line in lines if "qubic" in line.lower() or "foxgeese" in line.lower()}


def test_clicking_through_installs_for_one_user_and_uninstalling_leaves_only_games():
    menu = files(START_MENU)
    subprocess.Popen([INSTALLER])
    wizard = Window(f"{TITLE} Setup")
    until(lambda: wizard.shows("for you alone"))
    wizard.photograph("installer")
    wizard.press(win32con.VK_RETURN)
    until(lambda: wizard.shows("Ready to play"))
    wizard.photograph("installer-finished")
    wizard.press(win32con.VK_RETURN)

    window = Window(" v ")
    until(window.process.children)
    window.enter("111")
    saved_game(find_game("qubic"), 2)
    assert files(HOME) == files(DIST / NAME) | {"uninstall.exe"}
    assert files(START_MENU) - menu == {"Qubic.lnk", "Fox and Geese.lnk"}
    assert ours(registry(winreg.HKEY_CURRENT_USER, "Software"))
    for key in r"Software\Classes", ENTRY.removesuffix(f"\\{NAME}"):
        assert ours(subkeys(winreg.HKEY_LOCAL_MACHINE, key)) == set()
    assert b'requestedExecutionLevel level="asInvoker"' in INSTALLER.read_bytes()

    end_games()
    games = contents(DATA)
    subprocess.Popen(setting(ENTRY, "UninstallString"))
    wizard = Window(f"{TITLE} Uninstall")
    until(lambda: wizard.shows("are kept"))
    wizard.photograph("uninstaller")
    wizard.press(win32con.VK_RETURN)
    until(lambda: wizard.shows("completed successfully"))
    wizard.press(win32con.VK_RETURN)
    until(lambda: not wizard.process.is_running())
    assert (HOME.exists(), files(START_MENU), contents(DATA)) == (False, menu, games)
    assert ours(registry(winreg.HKEY_CURRENT_USER, "Software")) == set()


def test_an_upgrade_replaces_the_earlier_version_where_it_is(tmp_path):
    home = tmp_path / "mes jeux é"
    subprocess.run(f'"{WORK / f"{NAME}-0.9.0-setup.exe"}" /S /D={home}', check=True)
    assert setting(ENTRY, "DisplayVersion") == "0.9.0"
    assert (home / "_internal/dropped/old.dll").exists()
    (mine := home / "mine.qubic").write_text("111")

    subprocess.run([INSTALLER, "/S"], check=True)
    assert (setting(ENTRY, "DisplayVersion"), HOME.exists()) == (__version__, False)
    assert files(home) == files(DIST / NAME) | {"uninstall.exe", mine.name}

    open_by_type(mine)
    Window(mine.name)
    whole = files(home)
    assert subprocess.call([INSTALLER, "/S"]) == REFUSED  # A game is open.
    assert subprocess.call(f'"{home / "uninstall.exe"}" /S _?={home}') == REFUSED
    assert files(home) == whole

    end_games()
    uninstall()
    assert files(home) == {mine.name}


def test_uninstalling_removes_a_shortcut_that_was_made_in_another_language(qapp, speak):
    menu = files(START_MENU)
    subprocess.run([INSTALLER, "/S"], check=True)
    speak("ru")
    (START_MENU / "Fox and Geese.lnk").rename(START_MENU / f"{find_game('foxgeese').title}.lnk")
    assert "Fox and Geese.lnk" not in files(START_MENU)
    uninstall()
    assert files(START_MENU) == menu
