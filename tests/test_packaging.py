"""What goes into a bundle, on any system. tests/desktop and tests/windows try the real ones."""

from pathlib import Path

import PySide6

from contents import is_wanted, own_files, own_languages


def test_qt_is_translated_where_the_app_is_and_sources_stay_out(tmp_path):
    shipped = ["translations/app_de.qm", "translations/app_zh_CN.qm"]
    for name in *shipped, "translations/app_fr.ts", "__init__.py":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert own_files(tmp_path) == [tmp_path / name for name in shipped]

    qt, languages = Path(PySide6.__file__).parent, own_languages(tmp_path)
    found = [path.relative_to(qt.parent) for path in qt.rglob("*.qm")]
    kept = {path.stem for path in found if is_wanted(str(path), languages)}
    assert kept == {"qtbase_de", "qtbase_zh_CN"}
    assert not any(is_wanted(str(path), set()) for path in found)
