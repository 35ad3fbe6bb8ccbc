"""The launchers and the installer take their words from the app's own translations."""

import subprocess
from shutil import which
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from core.app import application
from core.app.launchers import launcher_files
from core.model.common.languages import LANGUAGES
from translate import compile_catalog
from windows.installer import find_makensis, make_installer
from windows.words import NSIS_LANGUAGES

NAME = "Fuchs & Gänse"


@pytest.fixture
def _awkward_german(speak, tmp_path, monkeypatch):
    (path := tmp_path / "app_de.ts").write_text(
        """<TS version="2.1" language="de"><context><name></name>
        <message><source>Fox and Geese</source><translation>Fuchs &amp; Gänse</translation>
        </message>
        <message><source>Ready to play</source><translation>"Los"\nfür $1</translation></message>
        </context></TS>""",
        encoding="utf-8",
    )
    compile_catalog(path, tmp_path)
    monkeypatch.setattr(application, "resource_path", lambda _: tmp_path)


def fox_file(ending):
    files = launcher_files(lambda game: [game.key])
    return next(files[at] for at in files if at.endswith(ending) and "x-foxgeese" in files[at])


@pytest.mark.usefixtures("_awkward_german")
def test_launchers_have_every_language():
    assert f"\nName=Fox and Geese\nName[de]={NAME}\n" in fox_file(".desktop")
    assert fox_file(".desktop").count("\nKeywords") == len(LANGUAGES)
    for ending, tag, text in ("metainfo.xml", "name", NAME), (".xml", "comment", f"{NAME} game"):
        found = ElementTree.fromstring(fox_file(ending)).findall(f".//{{*}}{tag}")
        assert (list(found[1].attrib.values()), found[1].text) == (["de"], text)


@pytest.mark.skipif(not which("desktop-file-validate"), reason="needs desktop-file-utils")
@pytest.mark.skipif(not which("appstreamcli"), reason="needs appstream")
@pytest.mark.usefixtures("speak")
def test_the_translated_launchers_are_valid(tmp_path):
    for place, text in launcher_files(lambda game: [game.key]).items():
        (tmp_path / place.rpartition("/")[2]).write_text(text, encoding="utf-8")
    subprocess.run(["desktop-file-validate", *tmp_path.glob("*.desktop")], check=True)
    metainfo = tmp_path.glob("*.metainfo.xml")
    subprocess.run(["appstreamcli", "validate", "--no-net", *metainfo], check=True)


@pytest.mark.skipif(not find_makensis(), reason="needs NSIS")
@pytest.mark.usefixtures("_awkward_german")
def test_the_installer_compiles_in_every_language(tmp_path):
    assert NSIS_LANGUAGES.keys() == LANGUAGES.keys()
    (bundle := tmp_path / "bundle").mkdir()
    (picture := QImage(32, 32, QImage.Format.Format_RGB32)).fill(0)
    for name in "qubic.ico", "side.bmp":
        picture.save(str(tmp_path / name))
    assert make_installer(bundle, tmp_path, tmp_path).exists()
    script = (tmp_path / "contents.nsh").read_text(encoding="utf-8")
    assert r'LangString Ready ${LANG_GERMAN} "$\"Los$\"$\r$\nfür $$1"' in script
    for name in NAME, "Fox and Geese":
        assert rf'Delete "$SMPROGRAMS\{name}.lnk"' in script
