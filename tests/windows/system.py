"""Drives Windows as a player would: its shell, its windows and its keyboard."""

import os
import subprocess
import time
import winreg
from contextlib import suppress
from pathlib import Path

import psutil
import win32api
import win32con
import win32gui
import win32process
from PIL import ImageGrab
from win32com.shell import shell, shellcon

from core import __version__
from core.engine import GameError, read_game
from places import DIST, NAME, WORK

TITLE = "Qubic and Fox and Geese"
LOCAL = Path(shell.SHGetFolderPath(0, shellcon.CSIDL_LOCAL_APPDATA, 0, 0))
START_MENU = Path(shell.SHGetFolderPath(0, shellcon.CSIDL_PROGRAMS, 0, 0))
HOME, DATA = LOCAL / "Programs" / TITLE, LOCAL / NAME
INSTALLER = DIST / f"{NAME}-{__version__}-setup.exe"
SCREENSHOTS = Path(os.environ.get("SCREENSHOTS", WORK / "screenshots"))
ENTRY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out, with {list(windows().values())} open"
        time.sleep(0.1)
    return result


def setting(key, name=""):
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)[0]
    return None


def uninstall():
    """Do as Settings does. The uninstaller hands over to a copy of itself, so wait for that."""
    subprocess.run(setting(ENTRY, "QuietUninstallString"), check=True)
    until(lambda: not setting(ENTRY, "DisplayName"))


def program_of(pid):
    """Return a process's file, which psutil cannot find under Wine."""
    with suppress(win32api.error):
        rights = win32con.PROCESS_QUERY_INFORMATION | win32con.PROCESS_VM_READ
        return Path(win32process.GetModuleFileNameEx(win32api.OpenProcess(rights, False, pid), 0))
    return Path()


def game_processes():
    names = "qubic.exe", "qubic-cli.exe", "foxgeese.exe", "foxgeese-cli.exe"
    return [process for process in psutil.process_iter() if program_of(process.pid).name in names]


def open_by_type(path):
    """Double-click a file. Wine, unlike Windows, does not merge the user's types into the root."""
    classes, root = r"Software\Classes", win32con.HKEY_CLASSES_ROOT
    keys = path.suffix, setting(rf"{classes}\{path.suffix}")
    try:
        for key in keys:
            copy = win32api.RegCreateKey(root, key)
            win32api.RegCopyTree(win32con.HKEY_CURRENT_USER, rf"{classes}\{key}", copy)
        os.startfile(path)
    finally:
        for key in keys:
            win32api.RegDeleteTree(root, key)


def end_games():
    for process in game_processes():
        with suppress(psutil.NoSuchProcess):
            process.kill()
    until(lambda: not game_processes())


def saved_game(game, plies, data=DATA):
    """Wait until the autosave has that many moves, and return its record."""

    def record():
        for path in data.glob(f"autosave/*.{game.key}"):
            with suppress(GameError):  # It is being replaced.
                return read_game(path).record
        return None

    return until(lambda: (found := record()) and len(found.moves) == plies and found)


def windows():
    handles = []
    win32gui.EnumWindows(lambda handle, _: handles.append(handle), None)
    return {h: win32gui.GetWindowText(h) for h in handles if win32gui.IsWindowVisible(h)}


class Window:
    """The first window to appear with some words in its title."""

    def __init__(self, words, pid=None):
        def find():
            for handle, title in windows().items():
                if words in title and pid in (None, self._pid(handle)):
                    return handle
            return None

        self.handle = until(find)
        self.process = psutil.Process(self._pid(self.handle))

    @staticmethod
    def _pid(handle):
        return win32process.GetWindowThreadProcessId(handle)[1]

    def focus(self):
        def has_the_keyboard():
            with suppress(win32gui.error):
                win32gui.SetForegroundWindow(self.handle)
            time.sleep(0.3)
            return win32gui.GetForegroundWindow() == self.handle

        until(has_the_keyboard)

    def press(self, *keys):
        """Hold some keys down together."""
        for key in keys:
            win32api.keybd_event(key, win32api.MapVirtualKey(key, 0))
        for key in reversed(keys):
            win32api.keybd_event(key, win32api.MapVirtualKey(key, 0), win32con.KEYEVENTF_KEYUP)

    def enter(self, text):
        self.focus()
        for character in f"{text}\r":
            self.press(win32api.VkKeyScan(character) & 0xFF)

    def close(self):
        win32gui.PostMessage(self.handle, win32con.WM_SYSCOMMAND, win32con.SC_CLOSE, 0)

    def shows(self, words):
        """Say whether one of a native dialog's visible controls has those words."""
        controls = []
        win32gui.EnumChildWindows(self.handle, lambda handle, _: controls.append(handle), None)
        shown = filter(win32gui.IsWindowVisible, controls)
        return any(words in win32gui.GetWindowText(handle) for handle in shown)

    def photograph(self, name):
        self.focus()
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        picture = ImageGrab.grab(win32gui.GetWindowRect(self.handle))
        picture.save(SCREENSHOTS / f"{name}.png")
        assert len(picture.getcolors(1 << 24)) > 50, "the window is blank"
