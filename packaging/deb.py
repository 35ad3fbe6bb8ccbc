"""Makes a Debian package from the Linux bundle."""

import platform
import shutil
import subprocess
from pathlib import Path

from core import __version__
from core.app.launchers import launcher_files
from core.engine import all_games
from places import DIST, NAME, WORK, size

_CONTROL = """Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Qubic and Fox and Geese developers
Installed-Size: {kib}
Depends: libc6 (>= {libc}), libegl1, libgl1, libxcb1, fontconfig-config
Recommends: libwayland-client0, libwayland-cursor0, libcups2, fonts-wqy-microhei | fonts-noto-cjk
Section: games
Priority: optional
Description: Qubic and Fox and Geese
 Two classic board games, with perfect play and a coach that explains it.
"""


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
