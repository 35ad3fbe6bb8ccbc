"""Fills the Wine prefix: a Windows Python, the project's packages, and its source, compiled."""

import hashlib
import json
import runpy
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

from places import ROOT
from windows import wine

HERE = Path(__file__).resolve().parent
COMPILER = "x86_64-w64-mingw32-gcc"
PYTHON_VERSION = "3.11"  # 3.12 calls propsys.VariantToString, which Wine 8 lacks.
_SITE = wine.PYTHON / "Lib" / "site-packages"
_SETTINGS_CLASS = (
    r"HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId"
    r"\Windows.UI.ViewManagement.UISettings"
)
_STAND_INS = HERE / "uisettings.c", HERE / "bcryptprimitives.c"
_NEVER_BUNDLED = "openssl", "tk", "ucrt", "vcomp14"
_NOT_SOURCE = shutil.ignore_patterns(".*", "build", "dist", "__pycache__", "*.egg-info", "*.so")


def set_up() -> None:
    """Bring the prefix up to date with the checkout. Wine must be running."""
    recipe = [Path(__file__), *_STAND_INS, HERE / "wine-constraints.txt"]
    wanted = b"".join(path.read_bytes() for path in [*recipe, ROOT / "pyproject.toml"])
    stamp = wine.PYTHON / "installed"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing a Windows Python into {wine.HOME}.", file=sys.stderr)
        _install_python()
        _install_packages()
        _complete_wine()
        stamp.write_bytes(wanted)
    _copy_source()
    _compile_searches()


def _install_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("error: micromamba must be on the PATH, to fetch conda-forge's Windows Python.")
    shutil.rmtree(wine.PYTHON, ignore_errors=True)
    command = ["micromamba", "create", "--yes", "--log-level=error", "--platform=win-64"]
    command += ["--override-channels", "--channel=conda-forge", "--always-copy"]
    command += [f"--root-prefix={wine.HOME / 'conda'}", f"--prefix={wine.PYTHON}"]
    subprocess.run([*command, f"python={PYTHON_VERSION}"], check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(wine.PYTHON / "lib", ignore_errors=True)  # Under Wine it would hide Lib.
    _gather_licences()


def _gather_licences() -> None:
    """Write a LICENSE.txt that covers Python and its libraries, as python.org's build has."""
    texts = []
    for record in sorted(wine.PYTHON.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        has_library = any(name.endswith(".dll") for name in package["files"])
        if has_library and package["name"] not in _NEVER_BUNDLED:
            texts.append(f"--- {package['name']} {package['version']} ({package['license']}) ---")
            for path in sorted(Path(package["link"]["source"]).glob("info/licenses/*")):
                if path.suffix not in (".DOCX", ".RTF"):
                    texts.append(path.read_text("utf-8", "replace"))
    (wine.PYTHON / "LICENSE.txt").write_text("\n\n".join(texts), encoding="utf-8")


def _install_packages() -> None:
    """Use uv, since pip would choose the dependencies that Linux needs."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--target={_SITE}"]
    command += ["--python-platform=windows", f"--python-version={PYTHON_VERSION}"]
    command += ["--only-binary=:all:", "--link-mode=copy", "--extra=test", "--extra=bundle"]
    command += ["--requirement=pyproject.toml", f"--constraint={HERE / 'wine-constraints.txt'}"]
    subprocess.run(command, check=True, cwd=ROOT)
    (_SITE / "source.pth").write_text("C:\\source\n", encoding="utf-8")


def _complete_wine() -> None:
    """Add what the libraries expect of Windows: its version, two of its DLLs, and some fonts."""
    wine.run("winecfg", "-v", "win10")
    for source in _STAND_INS:
        library = wine.DRIVE / "windows" / "system32" / f"{source.stem}.dll"
        subprocess.run([COMPILER, "-shared", source, "-o", library], check=True)
    wine.run("reg", "add", _SETTINGS_CLASS, "/v", "DllPath", "/d", "uisettings.dll", "/f")
    for font in Path("/usr/share/fonts").rglob("DejaVuSans*.ttf"):
        shutil.copy(font, wine.DRIVE / "windows" / "Fonts")


def _copy_source() -> None:
    """Replace the copy, but keep what the last build left in it."""
    for old in wine.SOURCE.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name not in ("build", "dist"):
            shutil.rmtree(old)
    shutil.copytree(ROOT, wine.SOURCE, ignore=_NOT_SOURCE, dirs_exist_ok=True)


def _compile_searches() -> None:
    """Compile setup.py's extensions into the copy, reusing any whose C code is unchanged."""
    with chdir(ROOT):
        recipe = runpy.run_path("setup.py")
    library = wine.PYTHON / f"python{PYTHON_VERSION.replace('.', '')}.dll"
    options = [*recipe["X86_OPTIONS"], *recipe["MINGW_OPTIONS"], f"-I{wine.PYTHON / 'include'}"]
    for extension in recipe["extensions"]:
        code = ROOT / extension.sources[0]
        digest = hashlib.sha256(code.read_bytes() + " ".join(options).encode()).hexdigest()
        compiled = wine.PYTHON / f"compiled-{digest}"
        if not compiled.exists():
            command = [COMPILER, "-shared", *options, code, library, "-o", f"{compiled}.pyd"]
            subprocess.run(command, check=True)
            compiled.with_suffix(".pyd").rename(compiled)
        shutil.copy(compiled, wine.SOURCE / f"{extension.name.replace('.', '/')}.pyd")
