"""Brings `translations/` up to date with the source, and compiles it into `resources/`."""

import subprocess
from pathlib import Path

import PySide6

from core.model.common.languages import TRANSLATIONS
from places import ROOT

SOURCES = "core", "qubic_qt", "foxgeese_qt", "packaging"


def linguist(tool: str, *arguments: str | Path) -> None:
    """Run one of Qt Linguist's tools. They come with PySide, even where its scripts do not."""
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, *arguments], cwd=ROOT, check=True)


def extract(*catalogs: Path, locations: str = "none") -> None:
    """Give some `.ts` files the strings that the source has now, and no others."""
    reading = "-extensions", "py", "-tr-function-alias", "tr+=Phrase", "-source-language", "en"
    writing = "-silent", "-no-obsolete", "-locations", locations
    linguist("lupdate", *reading, *writing, *SOURCES, "-ts", *catalogs)


def compile_catalog(catalog: Path, folder: Path) -> None:
    """Write the `.qm` file of a `.ts` file into a folder. What is unfinished stays in English."""
    linguist("lrelease", "-nounfinished", catalog, "-qm", folder / f"{catalog.stem}.qm")


def main() -> None:
    """Extract and compile every language."""
    catalogs = [ROOT / "translations" / f"app_{code}.ts" for code in TRANSLATIONS]
    extract(*catalogs)
    for catalog in catalogs:
        compile_catalog(catalog, ROOT / "resources" / "translations")


if __name__ == "__main__":
    main()
