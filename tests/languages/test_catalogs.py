"""Every language is whole, and what is shipped is what `translations/` says."""

import pytest
from PySide6.QtCore import QTranslator

from core.model.common.languages import TRANSLATIONS
from resources import resource_path
from tests.support import TESTS
from tests.support.catalogs import Message, faults, not_compiled, read_catalog
from translate import compile_catalog, extract

every_language = pytest.mark.parametrize("language", TRANSLATIONS)


def catalog(language):
    return read_catalog(TESTS.parent / "translations" / f"app_{language}.ts")


@pytest.fixture(scope="module")
def in_source(tmp_path_factory):
    extract(path := tmp_path_factory.mktemp("messages") / "app_de.ts")
    return {message.key for message in read_catalog(path)}


@every_language
def test_a_catalog_has_the_strings_of_the_source_and_no_others(language, in_source):
    assert len(in_source) > 1000
    assert {each.key for each in catalog(language)} ^ in_source == set(), "run.py translate"


@every_language
def test_every_string_is_translated_soundly(language):
    found = [(fault, each.source) for each in catalog(language) for fault in faults(each, language)]
    assert not found, "\n".join(map(str, found[:40]))


@every_language
def test_the_compiled_file_agrees(language):
    translator = QTranslator()
    assert translator.load(str(resource_path("translations", f"app_{language}.qm")))
    assert not_compiled(catalog(language), translator, language) == [], "run.py translate"


@pytest.mark.parametrize(
    ("language", "source", "forms", "expected"),
    [
        ("de", "&Play {name}", ["{name} &spielen"], []),
        ("de", "Play", [" "], ["empty"]),
        ("de", "Play {name}", ["{Name} spielen"], ["placeholders"]),
        ("de", "Play {name}", ["Spielen"], ["placeholders"]),
        ("de", "Play {name}", ["{name} spielen}"], ["placeholders"]),
        ("de", "Play {name}", ["{name:d} spielen"], ["placeholders"]),
        ("de", "Play", ["{} spielen"], ["placeholders"]),
        ("de", "Play", ["%n spielen"], ["%n"]),
        ("de", "{name}[*]", ["{name}"], ["markup"]),
        ("de", "&Play", ["Spielen"], ["accelerator"]),
        ("de", "Play", ["&Spielen"], ["accelerator"]),
        ("zh_CN", "&Play", ["&玩"], ["accelerator"]),
        ("zh_CN", "&Play", ["玩(&P)"], []),
        ("de", "%n game", ["Ein Spiel", "%n Spiele"], []),
        ("de", "%n game", ["%n Spiel", "Spiele"], ["%n"]),
        ("fr", "%n game", ["Une partie", "%n parties"], ["%n"]),
        ("ru", "%n game", ["Партия", "%n партии", "%n партий"], ["%n"]),
        ("ru", "%n game", ["%n партия", "%n партии"], ["number of forms"]),
    ],
)
def test_each_fault_is_found(language, source, forms, expected):
    assert faults(Message(source, forms, is_counted="%n" in source), language) == expected


def test_unfinished_obsolete_and_uncompiled_strings_are_found(tmp_path):
    (path := tmp_path / "app_de.ts").write_text(
        """<TS version="2.1" language="de"><context><name></name>
        <message><source>A</source><translation>Eins</translation></message>
        <message><source>B</source><translation type="unfinished">Zwei</translation></message>
        <message><source>C</source><translation type="vanished">Drei</translation></message>
        </context></TS>"""
    )
    messages, translator = read_catalog(path), QTranslator()
    assert [faults(each, "de") for each in messages] == [[], ["unfinished"], ["vanished"]]
    compile_catalog(path, tmp_path)
    translator.load(str(tmp_path / "app_de.qm"))
    assert not_compiled(messages, translator, "de") == []
    assert not_compiled([Message("A", ("Eine",))], translator, "de") == ["A"]
