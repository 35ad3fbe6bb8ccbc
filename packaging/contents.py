"""Which files a bundle carries."""

import re
from pathlib import Path

# Parts of Qt that the app never loads.
_UNUSED = re.compile(
    r"opengl32sw|lib(ssl|crypto)-.*\.dll"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|styles|tls|wayland-graphics)"
    r"|plugins/imageformats/(lib)?q(?!svg)"
    r"|plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)"
    r"|qgtk3|virtualkeyboard"
)
# Windows 10 and later have these, and use their own whatever a program brings.
_OF_WINDOWS = re.compile(r"(ucrtbase|bcryptprimitives|api-ms-win-.*)\.dll", re.IGNORECASE)
_QT_TRANSLATION = re.compile(r"PySide6/(Qt/)?translations/(?P<name>.+)\.qm")
_SOURCE_SUFFIXES = ".py", ".pyc", ".ts"


def own_files(folder: Path) -> list[Path]:
    """List the files in a folder that the app reads."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in _SOURCE_SUFFIXES
    ]


def own_languages(resources: Path) -> set[str]:
    """Return the codes of the languages that the app is translated into."""
    return {path.stem.removeprefix("app_") for path in resources.glob("translations/app_*.qm")}


def is_wanted(place: str, languages: set[str]) -> bool:
    """Say whether to keep a file that PyInstaller found, given its place in the bundle."""
    place = place.replace("\\", "/")
    if translation := _QT_TRANSLATION.fullmatch(place):
        module, _, locale = translation["name"].partition("_")
        return module == "qtbase" and locale in languages
    return not _UNUSED.search(place) and not _OF_WINDOWS.fullmatch(place)
