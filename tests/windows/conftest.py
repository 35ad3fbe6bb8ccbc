"""These tests change the user's Start menu, registry and games, so they run only under Wine."""

import os
import shutil
import subprocess
import winreg

import pytest

from tests.windows.system import DATA, ENTRY, HOME, INSTALLER, end_games, setting, uninstall


def pytest_collection_modifyitems():
    try:
        winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"Software\Wine").Close()
    except FileNotFoundError:
        pytest.exit("These tests would delete your games. Run .ci/windows on Linux.", 2)


@pytest.fixture(autouse=True)
def _own_data_folder(monkeypatch):
    """Use the real folder, emptied, and real windows. Nothing may be left running."""
    for variable in "QT_QPA_PLATFORM", "QT_QPA_FONTDIR":
        monkeypatch.delenv(variable)
    monkeypatch.setenv("PATH", os.path.expandvars(r"%WINDIR%\system32"))  # None of Python's DLLs.
    shutil.rmtree(DATA, ignore_errors=True)
    yield
    end_games()
    assert not (DATA / "errors.log").exists(), (DATA / "errors.log").read_text(encoding="utf-8")


def remove_any_install():
    """A failed run can leave one in a folder that is gone, so mend it before uninstalling."""
    if setting(ENTRY, "InstallLocation"):
        subprocess.run([INSTALLER, "/S"], check=True)
        uninstall()
    shutil.rmtree(HOME, ignore_errors=True)


@pytest.fixture(scope="module")
def installed():
    remove_any_install()
    subprocess.run([INSTALLER, "/S"], check=True)
    yield
    uninstall()


@pytest.fixture
def not_installed():
    remove_any_install()
