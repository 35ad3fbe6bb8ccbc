# PyInstaller's recipe. bundle.py runs it, after drawing the icons into the work folder.
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)  # For the recipes beside this one.

from contents import is_wanted, own_files, own_languages
from core import __version__
from core.engine import all_games
from core.model.common.processes import app_id
from core.storage.schema import MIGRATIONS
from places import NAME, ROOT, WORK

HERE = Path(SPECPATH)
LINUX, WINDOWS = sys.platform == "linux", sys.platform == "win32"
LANGUAGES = own_languages(ROOT / "resources")
DATA = [*own_files(ROOT / "resources"), *own_files(MIGRATIONS)]

# OpenSkill is compiled by mypyc, which hides its imports and its runtime from PyInstaller.
OPENSKILL = [
    *collect_submodules("openskill"),
    *(file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name),
    *("copy", "statistics", "uuid"),
]
MINIAUDIO = ["_cffi_backend"]  # Its compiled half imports this.

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    runtime_hooks=[str(HERE / "first_hook.py")],
    hiddenimports=OPENSKILL
    + MINIAUDIO
    + [
        module
        for package in ("core", "qubic_qt", "foxgeese_qt")
        for module in collect_submodules(package, lambda name: not name.endswith("__main__"))
    ],
    datas=[(str(path), str(path.parent.relative_to(ROOT))) for path in DATA],
    excludes=[
        *("ssl", "_hashlib", "tkinter", "readline", "unittest", "pydoc"),
        *("cffi", "setuptools"),  # They only build extensions.
        "fsrs.optimizer",  # It would bring in PyTorch, wherever that is installed.
        *("win32evtlog", "win32evtlogutil"),  # logging would bring in the tests' pywin32.
        *("numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy.f2py"),
    ],
)


def kept(entries):
    return [entry for entry in entries if is_wanted(entry[0], LANGUAGES)]


binaries, datas = kept(analysis.binaries), kept(analysis.datas)
if LINUX:  # Drop the libraries that only the dropped parts need.
    from PyInstaller.depend.bindepend import get_imports

    roots = [
        source
        for name, source, kind in binaries
        if kind == "EXTENSION" or "plugins/" in name or name.startswith("libpython")
    ]
    # Printing goes through the system's own CUPS, and whatever that needs.
    own = [source for source in roots if "plugins/printsupport" not in source]
    needed = {Path(name).name for source in own for name, _ in get_imports(source)}
    binaries = [e for e in binaries if e[1] in roots or Path(e[0]).name in needed]
    datas = [e for e in datas if e[2] != "SYMLINK" or Path(e[0]).name in needed]
(WORK / "libraries.txt").write_text("\n".join(source for _, source, _ in binaries), "utf-8")

archive = PYZ(analysis.pure)


def executable(game, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=f"{game.key}-cli" if console else game.key,
        console=console,
        icon=str(WORK / f"{game.key}.ico") if WINDOWS else None,
        version=str(WORK / f"{game.key}-version.txt") if WINDOWS else None,
    )


games = all_games()
windows = {game: executable(game, False) for game in games}
consoles = [executable(game, True) for game in games]
if sys.platform != "darwin":
    COLLECT(*windows.values(), *consoles, binaries, datas, name=NAME)
else:
    # Each app holds all four commands, so that it can start the worker of either game.
    for game in games:
        others = [windows[other] for other in games if other is not game]
        document = f"{app_id(game)}.game".replace("_", "-")
        BUNDLE(
            COLLECT(*consoles, *others, windows[game], binaries, datas, name=f"{game.key}-files"),
            name=f"{game.name}.app",
            icon=str(WORK / f"{game.key}.png"),
            bundle_identifier=app_id(game).replace("_", "-"),
            version=__version__,
            info_plist={
                "CFBundleExecutable": game.key,
                "CFBundleVersion": __version__,
                "CFBundleDevelopmentRegion": "en",
                "CFBundleLocalizations": ["en", *sorted(c.replace("_CN", "-Hans") for c in LANGUAGES)],
                "LSBackgroundOnly": False,
                "NSHighResolutionCapable": True,
                "LSApplicationCategoryType": "public.app-category.board-games",
                "CFBundleDocumentTypes": [
                    {
                        "CFBundleTypeName": f"{game.name} game",
                        "CFBundleTypeRole": "Editor",
                        "LSHandlerRank": "Owner",
                        "LSItemContentTypes": [document],
                    }
                ],
                "UTExportedTypeDeclarations": [
                    {
                        "UTTypeIdentifier": document,
                        "UTTypeDescription": f"{game.name} game",
                        "UTTypeConformsTo": ["public.plain-text"],
                        "UTTypeTagSpecification": {"public.filename-extension": [game.key]},
                    }
                ],
            },
        )
