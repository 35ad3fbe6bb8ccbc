#!/usr/bin/env python3
"""Installs what is needed into .venv, then runs a game or a task.

usage: python3 run.py [qubic | foxgeese | qubic-cli | foxgeese-cli] [ARGUMENTS]
       python3 run.py test | lint | bundle | bundle-windows | docs | train | translate
       python3 run.py wine [ARGUMENTS FOR A WINDOWS PYTHON]
       python3 run.py packages   (names the Debian packages that are missing, and installs nothing)
"""

import ctypes
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BIN = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
# Each task's extra in pyproject.toml, and its commands.
TASKS = {
    "test": ("test", ["pytest -n auto"]),
    "lint": ("lint", ["ruff check", "ruff format --check", "mypy", "lint-imports"]),
    "bundle": ("bundle", ["python packaging/bundle.py"]),
    "bundle-windows": ("wine", ["python packaging/under_wine.py bundle"]),
    "wine": ("wine", ["python packaging/under_wine.py python"]),
    "docs": ("docs", ["python docs/api.py"]),
    "train": ("train", ["python -m training.guide"]),
    "translate": ("", ["python packaging/translate.py"]),
}
GAMES = ["qubic", "foxgeese", "qubic-cli", "foxgeese-cli"]
FLAGS = ["--seed", "--host", "--join", "--relay", "--profile"]
# The system libraries that Qt needs on Linux, and their Debian packages.
LIBRARIES = """EGL.so.1:libegl1 GL.so.1:libgl1 X11.so.6:libx11-6 xkbcommon.so.0:libxkbcommon0
dbus-1.so.3:libdbus-1-3 fontconfig.so.1:libfontconfig1 glib-2.0.so.0:libglib2.0-0
xkbcommon-x11.so.0:libxkbcommon-x11-0 X11-xcb.so.1:libx11-xcb1 xcb-cursor.so.0:libxcb-cursor0
xcb-icccm.so.4:libxcb-icccm4 xcb-keysyms.so.1:libxcb-keysyms1 xcb-image.so.0:libxcb-image0
xcb-render-util.so.0:libxcb-render-util0 xcb-shape.so.0:libxcb-shape0 xcb-randr.so.0:libxcb-randr0
xcb-util.so.1:libxcb-util1 xcb-xkb.so.1:libxcb-xkb1
gssapi_krb5.so.2:libgssapi-krb5-2"""
# The programs that a task needs on Linux, and their Debian packages.
WINE = "wine:wine wineserver:wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32"
PROGRAMS = {"bundle": "objdump:binutils", "bundle-windows": f"{WINE} makensis:nsis", "wine": WINE}


def missing_packages(command: str) -> list[str]:
    """List the Debian packages that a command needs and this Linux system lacks."""
    missing = [] if find_spec("ensurepip") else ["python3-venv"]
    if command.endswith("-cli") or command in ("lint", "train", "translate"):
        return missing
    libraries = LIBRARIES.split()
    if command == "bundle" and sys.base_prefix == "/usr":  # Debian packages this part separately.
        python = f"python{sys.version_info.major}.{sys.version_info.minor}"
        libraries.append(f"{python}.so.1.0:lib{python}")
    for library, package in (entry.split(":") for entry in libraries):
        try:
            ctypes.CDLL(f"lib{library}")
        except OSError:
            missing.append(package)
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.append("fonts-dejavu-core")
    for program, package in (entry.split(":") for entry in PROGRAMS.get(command, "").split()):
        if not shutil.which(program):
            missing.append(package)
    return missing


def offer_to_install(packages: list[str]) -> None:
    """Name missing system packages, and install them as root or if the user agrees."""
    print("These system packages are needed (Debian's names):", *packages, file=sys.stderr)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not shutil.which("apt-get") or (sudo and not sys.stdin.isatty()):
        print("Install them with your package manager if this fails.", file=sys.stderr)
    elif not sudo or input("Install them now? [Y/n] ").strip().lower() in ("", "y", "yes"):
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False, stdout=sys.stderr)
        subprocess.run([*apt, "install", "-y", *packages], check=True, stdout=sys.stderr)


def run_quietly(*command: str | Path) -> None:
    """Show a command's complaints only if it fails, and so not its traceback after Ctrl+C."""
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, check=False)
    if done.returncode:
        sys.stderr.buffer.write(done.stderr)
    done.check_returncode()


def install_once(name: str, wanted: bytes, *requirements: str) -> None:
    """Run pip, unless the stamp of this name shows that what is wanted is installed."""
    stamp = BIN.parent / f"installed-{name}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing the {name} into .venv. This happens once.", file=sys.stderr)
        if not shutil.which("pip", path=BIN):
            run_quietly(sys.executable, "-m", "venv", BIN.parent)
        pip = [str(BIN / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        run_quietly(*pip, *requirements)
        stamp.write_bytes(wanted)


def install(extra: str) -> None:
    """Bring .venv up to date with pyproject.toml, and the compiled searches with their source."""
    import tomllib  # An older Python lacks it, and must get as far as being told so.

    project = (ROOT / "pyproject.toml").read_bytes()
    types = sorted(ROOT.glob("core/**/*.pxd"))
    sources = [*types, *(path.with_suffix(".py") for path in types)]
    install_once("games", project + b"".join(map(Path.read_bytes, sources)), "-e", ".")
    if extra:  # Asking pip for ".[extra]" would compile the searches again.
        extras = tomllib.loads(project.decode())["project"]["optional-dependencies"]
        install_once(f"{extra} tools", project, *extras[extra])


def main(arguments: list[str]) -> int:
    """Run the command that the arguments name. A file or flag alone goes to Qubic."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed.")
    if arguments == ["packages"]:
        print(*missing_packages("bundle"))
        return 0
    command = arguments.pop(0) if arguments and arguments[0] in [*TASKS, *GAMES] else ""
    if not command and arguments and arguments[0] not in FLAGS and not Path(arguments[0]).is_file():
        print(__doc__)
        return 0 if arguments[0] in ("-h", "--help") else 2
    extra, lines = TASKS.get(command, ("", [command or "qubic"]))
    if sys.platform == "linux" and (packages := missing_packages(command)):
        offer_to_install(packages)
    install(extra)
    for program, *options in map(str.split, lines):
        line = [str(BIN / program), *options, *arguments]
        if command not in TASKS and os.name == "posix":
            os.execv(line[0], line)  # So that signals reach the game itself.
        if status := subprocess.call(line, cwd=ROOT if command in TASKS else None):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
