"""Gathers the licences of everything that the bundle carries."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from places import ROOT

_INTRODUCTION = """This app includes the software below, each part under its own licence.

Qt, PySide6 and Shiboken are used unchanged under the GNU Lesser General Public License, version 3
(https://www.gnu.org/licenses/lgpl-3.0.html). They are separate shared libraries, which you may
replace. Their source is at https://download.qt.io/official_releases/, and the third-party code in
Qt is listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""

_LICENCES = Path(__file__).with_name("licences")  # Qt's wheels come without these texts.


def notices(libraries: list[str]) -> str:
    """Write the notices, given where each bundled library came from."""
    python = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ]
    parts = {f"Python {platform.python_version()}": python}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name in sorted({*_dependencies(project["dependencies"]), "pyinstaller"}, key=str.lower):
        package = distribution(name)
        parts[f"{package.name} {package.version}"] = _licence_files(package)
    for name in _system_packages(libraries):
        parts[name] = [Path("/usr/share/doc", name, "copyright")]
    for path in sorted(_LICENCES.iterdir()):
        parts[path.stem] = [path]
    sections = [_INTRODUCTION]
    for title, paths in parts.items():
        texts = (path.read_text("utf-8", "replace") for path in paths if path.is_file())
        sections.append("\n".join([f"{'=' * 79}\n{title}\n{'=' * 79}", *texts]))
    return "\n\n".join(sections) + "\n"


def _dependencies(requirements: list[str]) -> set[str]:
    """Name the packages that some requirements bring onto this system, directly or not."""
    names: set[str] = set()
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            names |= {package.name, *_dependencies(package.requires or [])}
    return names


def _licence_files(package: Distribution) -> list[Path]:
    files = (file for file in package.files or () if ".dist-info" in file.parts[0])
    return [
        Path(str(package.locate_file(file)))
        for file in files
        if "licen" in str(file).lower() and "Commercial" not in file.name
    ]


def _system_packages(libraries: list[str]) -> list[str]:
    if not shutil.which("dpkg"):
        return []
    names = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    found = subprocess.run(
        ["dpkg", "--search", *names], capture_output=True, text=True, check=False
    )
    return sorted({line.split(":")[0] for line in found.stdout.splitlines()})
