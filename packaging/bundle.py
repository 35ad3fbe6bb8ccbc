"""Builds `dist/`: the bundle and, where the tools are at hand, a .deb or a Windows installer.

The recipes run as scripts, and import each other by their bare names. This folder must have no
`__init__.py`, or it would hide the `packaging` library from pip, pytest and PyInstaller.
"""

import platform
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter

from core import __version__
from core.engine import all_games
from core.engine.compiled import is_compiled
from core.views.common.art import drawing
from deb import make_deb
from notices import notices
from places import DIST, NAME, WORK, size
from windows.installer import find_makensis, make_installer

RECIPE = Path(__file__).resolve().with_name("bundle.spec")
NOTICES = "THIRD-PARTY-NOTICES.txt"
MOST_MIB_ON_LINUX = 200

_VERSION_INFO = """VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("FileDescription", "{name}"), StringStruct("ProductName", "{name}"),
            StringStruct("FileVersion", "{version}"), StringStruct("ProductVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [1033, 1200])]),
    ],
)"""


def prepare() -> None:
    """Write each game's icon and version resource for PyInstaller to embed."""
    WORK.mkdir(exist_ok=True)
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    for game in all_games():
        image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            drawing(f"{game.key}-icon").render(painter)
        image.save(str(WORK / f"{game.key}.png"))
        with Image.open(WORK / f"{game.key}.png") as picture:
            picture.save(WORK / f"{game.key}.ico")  # Qt would write only one size.
        info = _VERSION_INFO.format(numbers=numbers, name=game.name, version=__version__)
        (WORK / f"{game.key}-version.txt").write_text(info, encoding="utf-8")


def draw_side_picture() -> None:
    """Draw both icons for the side of the installer's last page, at twice its size."""
    side = Image.new("RGB", (328, 628), "#e0e4fb")
    for row, game in enumerate(all_games()):
        with Image.open(WORK / f"{game.key}.png") as picture:
            icon = picture.resize((200, 200))
        side.paste(icon, (64, 90 + 248 * row), icon)
    side.save(WORK / "side.bmp")


def finish_apps(notices_text: str) -> None:
    """Put the notices into each macOS app, and sign it again."""
    for game in all_games():
        app = DIST / f"{game.name}.app"
        shutil.rmtree(DIST / f"{game.key}-files")
        (app / "Contents/Resources" / NOTICES).write_text(notices_text, encoding="utf-8")
        subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)


def slim(bundle: Path) -> None:
    """Strip the Linux bundle's symbols, and stop if it is still too large."""
    python = [*bundle.glob("_internal/libpython*"), *bundle.rglob("lib-dynload/*.so")]
    for package in "core", "cryptography", "nacl":
        python += bundle.glob(f"_internal/{package}/**/*.so")
    subprocess.run(["strip", "--strip-unneeded", *python], check=True)
    if size(bundle) > MOST_MIB_ON_LINUX << 20:
        sys.exit(f"error: The bundle has grown to {size(bundle) >> 20} MiB.")


def package(bundle: Path) -> None:
    """Make this platform's installer, or say what that needs."""
    if platform.system() == "Windows" and find_makensis():
        print(make_installer(bundle, WORK, DIST))
    elif platform.system() == "Windows":
        print("NSIS was not found, so there is no installer.")
    elif shutil.which("dpkg-deb"):
        make_deb(bundle)


def main() -> None:
    """Build everything that this platform can."""
    parser = ArgumentParser(prog="run.py bundle", description=__doc__)
    parser.add_argument("--no-installer", action="store_true", help="build only the bundle")
    given = parser.parse_args()
    if not is_compiled():
        sys.exit("error: A bundle needs the compiled searches. See docs/installing.md.")
    prepare()
    draw_side_picture()
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, RECIPE], check=True)
    text = notices((WORK / "libraries.txt").read_text(encoding="utf-8").splitlines())
    if platform.system() == "Darwin":
        finish_apps(text)
        return
    bundle = DIST / NAME
    (bundle / NOTICES).write_text(text, encoding="utf-8")
    if platform.system() == "Linux":
        slim(bundle)
    print(f"{bundle}: {size(bundle) / 2**20:.0f} MiB")
    if not given.no_installer:
        package(bundle)


if __name__ == "__main__":
    main()
