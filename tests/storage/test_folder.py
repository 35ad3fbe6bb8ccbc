"""The data folder is where the manual says, on each platform."""

import sys

import platformdirs
import pytest
from platformdirs import windows

from core.storage.folder import data_folder

NAME = "qubic-foxgeese"
linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's paths")


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@linux
@pytest.mark.parametrize("chosen", [None, "", " ", "relative/folder"])
def test_on_linux_it_is_in_the_home_folder(home, monkeypatch, chosen):
    monkeypatch.delenv("XDG_DATA_HOME")
    if chosen is not None:
        monkeypatch.setenv("XDG_DATA_HOME", chosen)
    assert data_folder() == home / ".local/share" / NAME


@linux
def test_on_linux_a_variable_moves_it(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "my data"))
    assert (data_folder(), list(home.iterdir())) == (home / "my data" / NAME, [])


def test_on_macos_no_variable_moves_it(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "my data"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == home / "Library/Application Support" / NAME


def test_on_windows_it_is_directly_in_the_local_app_data(home, monkeypatch):
    known_folders = {"CSIDL_LOCAL_APPDATA": str(home / "Local")}
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(platformdirs, "PlatformDirs", windows.Windows)
    monkeypatch.setattr(windows, "get_win_folder", known_folders.get)
    assert data_folder() == home / "Local" / NAME


@pytest.mark.skipif(sys.platform == "darwin", reason="no variable moves the data folder there")
def test_the_tests_have_a_folder_of_their_own(tmp_path):
    assert data_folder() == tmp_path / "share" / NAME
