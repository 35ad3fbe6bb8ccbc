"""Gathers the licences of everything that the bundle carries."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

_INTRODUCTION = """This app includes the software below, each part under its own licence.

Qt, PySide6 and Shiboken are used unchanged under the GNU Lesser General Public License, version 3
(https://www.gnu.org/licenses/lgpl-3.0.html). They are separate shared libraries, which you may
replace. Their source is at https://download.qt.io/official_releases/, and the third-party code in
Qt is listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""

_PACKAGES = (
    "PySide6-Essentials",
    "shiboken6",
    "numpy",
    "charset-normalizer",
    "msgspec",
    "openskill",
    "pyinstaller",
)


def notices(libraries: list[str]) -> str:
    """Write the notices, given where each bundled library came from."""
    python = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ]
    parts = {f"Python {platform.python_version()}": python}
    for name in _PACKAGES:
        package = distribution(name)
        files = (file for file in package.files or () if ".dist-info" in file.parts[0])
        parts[f"{name} {package.version}"] = [
            Path(str(package.locate_file(file)))
            for file in files
            if "licen" in str(file).lower() and "Commercial" not in file.name
        ]
    for name in _system_packages(libraries):
        parts[name] = [Path("/usr/share/doc", name, "copyright")]
    for name in "LGPL-3", "GPL-3", "LGPL-2.1":
        if (path := Path("/usr/share/common-licenses", name)).exists():
            parts[name] = [path]
    sections = [_INTRODUCTION]
    for title, paths in parts.items():
        texts = (path.read_text("utf-8", "replace") for path in paths if path.is_file())
        sections.append("\n".join([f"{'=' * 79}\n{title}\n{'=' * 79}", *texts]))
    return "\n\n".join(sections) + "\n"


def _system_packages(libraries: list[str]) -> list[str]:
    if not shutil.which("dpkg"):
        return []
    names = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    found = subprocess.run(
        ["dpkg", "--search", *names], capture_output=True, text=True, check=False
    )
    return sorted({line.split(":")[0] for line in found.stdout.splitlines()})
