"""Builds `dist/`: the bundle and, where the tools are at hand, a .deb or a Windows installer."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from core import __version__
from core.engine import all_games
from core.engine.compiled import is_compiled
from core.shell.launchers import launcher_files
from core.views.art import drawing
from resources.packaging.notices import notices

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parents[1] / "build", HERE.parents[1] / "dist"
NAME = "qubic-foxgeese"
NOTICES = "THIRD-PARTY-NOTICES.txt"
MOST_MIB_ON_LINUX = 185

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
_CONTROL = """Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Qubic and Fox and Geese developers
Installed-Size: {kib}
Depends: libc6 (>= {libc}), libegl1, libgl1, libxcb1, fontconfig-config
Recommends: libwayland-client0, libwayland-cursor0
Section: games
Priority: optional
Description: Qubic and Fox and Geese
 Two classic board games, with perfect play and a coach that explains it.
"""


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
        info = _VERSION_INFO.format(numbers=numbers, name=game.name, version=__version__)
        (WORK / f"{game.key}-version.txt").write_text(info, encoding="utf-8")


def size(folder: Path) -> int:
    """Add up the bytes in a folder, not following links."""
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def make_deb(bundle: Path) -> None:
    """Package the bundle under /opt, with its commands and launchers under /usr."""
    root = WORK / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(bundle, root / "opt" / NAME, symlinks=True)
    (root / "usr/bin").mkdir(parents=True)
    for command in (game.key + suffix for game in all_games() for suffix in ("", "-cli")):
        (root / "usr/bin" / command).symlink_to(f"/opt/{NAME}/{command}")
    files = {f"usr/share/{at}": text for at, text in launcher_files(lambda g: [g.key]).items()}
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    files["DEBIAN/control"] = _CONTROL.format(
        name=NAME,
        version=__version__,
        architecture=architecture,
        kib=size(root) // 1024,
        libc=platform.libc_ver()[1],
    )
    for place, text in files.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).write_text(text, encoding="utf-8")
    package = DIST / f"{NAME}_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-z1", "--build", root, package], check=True)


def main() -> None:
    """Build everything that this platform can."""
    if not is_compiled():
        sys.exit("error: A bundle needs the compiled searches. See docs/installing.md.")
    prepare()
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, HERE / "bundle.spec"], check=True
    )
    text = notices((WORK / "libraries.txt").read_text(encoding="utf-8").splitlines())
    if platform.system() == "Darwin":
        for game in all_games():
            app = DIST / f"{game.name}.app"
            shutil.rmtree(DIST / f"{game.key}-files")
            (app / "Contents/Resources" / NOTICES).write_text(text, encoding="utf-8")
            subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)
        return
    bundle = DIST / NAME
    (bundle / NOTICES).write_text(text, encoding="utf-8")
    if platform.system() == "Linux":
        python = [*bundle.glob("_internal/libpython*"), *bundle.rglob("lib-dynload/*.so")]
        python += bundle.glob("_internal/core/**/*.so")
        subprocess.run(["strip", "--strip-unneeded", *python], check=True)
        if size(bundle) > MOST_MIB_ON_LINUX << 20:
            sys.exit(f"error: The bundle has grown to {size(bundle) >> 20} MiB.")
        if shutil.which("dpkg-deb"):
            make_deb(bundle)
    elif compiler := shutil.which("iscc"):
        subprocess.run([compiler, f"/DVersion={__version__}", HERE / "installer.iss"], check=True)
    else:
        print("Inno Setup's iscc is not on the PATH, so there is no installer.")
    print(f"{bundle}: {size(bundle) / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
