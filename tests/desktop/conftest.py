"""A private X server with a window manager, and the bundle moved away from the checkout."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.support import TESTS


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display, home):
        self.environment = {"DISPLAY": display, "HOME": str(home)}
        self.data = home / ".local/share/qubic-foxgeese"

    def start(self, *command, **variables):
        return running(
            *command, env=self.environment | variables, cwd="/", stdout=subprocess.PIPE, text=True
        )

    def xdotool(self, *arguments):
        command = [shutil.which("xdotool"), *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True
        ).stdout.strip()

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.05)
        return result

    def focus(self, title):
        """Wait until a window with such a title has the keyboard."""
        self.until(lambda: title in self.xdotool("getactivewindow", "getwindowname"))
        time.sleep(0.2)

    def enter(self, text):
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", "qubic|foxgeese").split()


@contextmanager
def new_desktop(home):
    quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", **quiet) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", home)
        with running(
            "openbox", "--startup", "echo up", env=os.environ | desktop.environment, **quiet
        ) as manager:
            assert "up\n" in manager.stdout
            yield desktop
            assert manager.poll() is None, "the window manager has died"


@pytest.fixture
def desktop(tmp_path):
    with new_desktop(tmp_path) as desktop:
        yield desktop


@pytest.fixture
def friends_desktop(tmp_path_factory):
    with new_desktop(tmp_path_factory.mktemp("friend")) as desktop:
        yield desktop


@pytest.fixture
def wayland(desktop, tmp_path_factory):
    """Start weston in a window of the X server, from which it takes its keys."""
    folder = tmp_path_factory.mktemp("run")
    variables = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "wayland-test"}
    options = "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config"
    size = "--width=1200", "--height=800"
    with desktop.start(shutil.which("weston"), *options, *size, "-Swayland-test", **variables):
        desktop.until((folder / "wayland-test").exists)
        desktop.focus("Weston")
        yield variables | {"HOME": desktop.environment["HOME"]}


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    moved = tmp_path_factory.mktemp("elsewhere") / "my games é"
    shutil.copytree(TESTS.parent / "dist" / "qubic-foxgeese", moved, symlinks=True)
    yield moved
    left = [p for p in psutil.process_iter(["exe"]) if str(moved) in (p.info["exe"] or "")]
    shutil.rmtree(moved)
    assert left == []
