"""Makes the Windows installer from a bundle, with NSIS on either Windows or Linux."""

import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from core import __version__
from core.engine import all_games
from core.model.common.processes import app_id
from places import NAME, size
from windows.words import language_macros

SCRIPT = Path(__file__).resolve().with_name("installer.nsi")


def find_makensis() -> str | None:
    """Look for NSIS on the PATH, and where its own installer puts it."""
    defaults = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=defaults)


def make_installer(bundle: Path, work: Path, output: Path, version: str = __version__) -> Path:
    """Write the installer into the folder `output`. The folder `work` holds its pictures."""
    contents = work / "contents.nsh"
    contents.write_text(
        "\n".join([*_contents(bundle), *language_macros(version), ""]), encoding="utf-8"
    )
    installer = output / f"{NAME}-{version}-setup.exe"
    values = {
        "VERSION": version,
        "KIB": size(bundle) // 1024,
        "CONTENTS": contents,
        "ICON": work / "qubic.ico",
        "SIDE": work / "side.bmp",
        "OUTPUT": installer,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run([find_makensis() or "makensis", *options, *definitions, SCRIPT], check=True)
    return installer


def _contents(bundle: Path) -> list[str]:
    """Name every game, file and folder, so that the uninstaller needs no wildcard."""
    games = [
        f'!insertmacro ${{ACTION}} {game.key} "$({game.key}Name)" {app_id(game)}'
        for game in all_games()
    ]
    install, remove = [], []
    for path in sorted(bundle.rglob("*")):
        place = PureWindowsPath("$INSTDIR", path.relative_to(bundle))
        if path.is_dir():
            install.append(f'CreateDirectory "{place}"')
            remove.append(f'RMDir "{place}"')
        else:
            install.append(f'File "/oname={place}" "{path}"')
            remove.append(f'Delete "{place}"')
    lines = ["!macro EachGame ACTION", *games, "!macroend"]
    lines += ["!macro InstallFiles", *install, "!macroend"]
    lines += ["!macro RemoveFiles", *reversed(remove), "!macroend"]
    return lines
