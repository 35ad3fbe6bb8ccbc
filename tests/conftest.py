import os
import sys

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale

from tests.support.relay import Relay

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ |= {
    "LC_ALL": "C.UTF-8",
    "LANGUAGE": "",
}  # For the processes that tests start.
QLocale.setDefault(QLocale.c())
if sys.platform == "win32":  # Offscreen, Qt finds no fonts there by itself.
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--desktop", action="store_true", help="also test dist/ under an X server")
    parser.addoption("--windows", action="store_true", help="also test the installer under Wine")


def pytest_ignore_collect(collection_path, config):
    name = collection_path.name
    return (name in ("desktop", "windows") and not config.getoption(f"--{name}")) or None


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    for variable in "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(variable, str(tmp_path / "share"))


@pytest.fixture(params=["qubic", "foxgeese"])
def game(request):
    from core.engine import find_game

    return find_game(request.param)


@pytest.fixture
def _quick_start(monkeypatch):
    """Spares a window its wait for the first frame, and a worker until it has a job for one."""
    from core.app.open_game import OpenGame
    from core.model.common.engine_client import EngineClient

    monkeypatch.setattr(OpenGame, "settle_ms", 0)
    monkeypatch.setattr(EngineClient, "start", lambda _: None)


@pytest.fixture
def launch(qtbot, tmp_path, _quick_start):
    """Opens real windows on one data folder, and checks that no dialog was a surprise."""
    from tests.support.driver import Driver

    drivers = []

    def start(game, text=None, **options):
        drivers.append(driver := Driver(game, tmp_path / "data", **options))
        if text is not None:
            driver.load(text)
        return driver

    yield start
    for driver in drivers:
        driver.dispose()
    assert [(driver.surprises, driver.answers) for driver in drivers] == [([], [])] * len(drivers)


@pytest.fixture
def start(qapp, tmp_path):
    """Starts sessions on the same data folder as `launch`, with no window."""
    from tests.support.models import Headless

    started = []

    def start_one(game, text=None, **options):
        started.append(app := Headless(game, tmp_path / "data", **options))
        if text is not None:
            app.load(text)
        return app

    yield start_one
    for app in started:
        app.dispose()


@pytest.fixture
def speak(qapp):
    """Installs a language, until the test ends."""
    from core.app.application import install_language
    from core.engine import set_translator

    yield lambda language: install_language(qapp, language)
    install_language(qapp, "en")
    QLocale.setDefault(QLocale.c())
    set_translator()


@pytest.fixture
def relay():
    yield (relay := Relay())
    relay.kill()
