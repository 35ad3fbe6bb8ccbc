import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from core.model.common.languages import first_language, language_for, stored_language
from core.views.common.menus import plain_name
from tests.support import TESTS
from tests.support.driver import words


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        ("en-US de", "en"),
        ("it de en", "de"),
        ("pt-BR", "en"),
        ("es-419", "es"),
        ("C", "en"),
        ("zh-Hans-SG zh", "zh_CN"),
        ("zh-Hant-TW zh-TW zh", "en"),
        ("zh-Hant zh fr", "fr"),
        ("zh-TW zh-CN", "zh_CN"),
    ],
)
def test_the_first_language_that_we_have_is_taken(tags, language):
    assert first_language(tags.split()) == language


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the list in a variable")
@pytest.mark.parametrize(
    ("wanted", "expected"),
    [("en_GB:de", "en en_GB"), ("it:de", "de de_IT"), ("zh", "zh_CN zh_CN"), ("zh_TW", "en en_US")],
)
def test_the_systems_list_is_read_and_its_region_kept(wanted, expected):
    code = """from core.model.common.languages import *
print(language := language_for(AS_THE_SYSTEM), locale_for(language).name())"""
    environment = os.environ | {"LANGUAGE": wanted}
    said = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=TESTS.parent)
    assert said.decode().strip() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the list in a variable")
def test_months_are_named_in_the_apps_language_whatever_the_systems_formats():
    code = """from core.model.common.languages import *
print(locale_for(language_for(AS_THE_SYSTEM)).monthName(3))"""
    environment = os.environ | {"LANGUAGE": "en_US:de", "LC_ALL": "", "LANG": "de_DE.UTF-8"}
    said = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=TESTS.parent)
    assert said.strip() == b"March"


@pytest.mark.parametrize("text", ["{", '{"format": 1}', '{"format": 1, "language": ["de"]}'])
def test_without_a_sound_setting_the_system_decides(tmp_path, text):
    (tmp_path / "settings.json").write_text(text)
    assert stored_language(tmp_path) == language_for("system")


def test_settings_choose_the_language_of_the_next_start(launch, tmp_path):
    app, said = launch("qubic"), []

    def choose(dialog):
        (box,) = (box for box in dialog.findChildren(QComboBox) if box.findText("Deutsch") > 0)
        said.append(words(dialog))
        for _ in range(2):
            QTest.keyClick(box, Qt.Key.Key_Down)
        said.append(words(dialog))

    app.command(app.do.settings, choose)
    for note in "next time you start", "model-translated", "translations/app_de.ts":
        assert [note in each for each in said] == [False, True]
    stored = json.loads((tmp_path / "data/settings.json").read_text())
    assert (stored["format"], stored_language(tmp_path / "data")) == (1, "de")


def test_qts_words_and_dates_follow_the_language(speak, qapp):
    for language, cancel, month in ("zh_CN", "取消", "三月"), ("en", "Cancel", "March"):
        speak(language)
        assert qapp.translate("QPlatformTheme", "Cancel") == cancel
        assert QLocale().toString(QDate(2026, 3, 1), "MMMM") == month


def test_a_chinese_accelerator_stays_out_of_a_commands_name(qapp):
    assert plain_name(QAction("新建(&N)…")) == "新建"
