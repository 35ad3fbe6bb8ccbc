"""What must be in a bundle, whichever system it is for."""

from core.storage.schema import SCHEMA_VERSION
from tests.support import TESTS

NOTICED = (
    "GNU LESSER GENERAL PUBLIC LICENSE\n                       Version 3",
    "GNU GENERAL PUBLIC LICENSE\n                       Version 3",
    "NumPy Developers",
    "PYTHON SOFTWARE FOUNDATION",
    "\nminiaudio ",
    "\ncffi ",
    "\nplatformdirs ",
    "\nshiboken6 ",
)


def languages(paths):
    return {path.stem.partition("_")[2] for path in paths}


def check_contents(bundle):
    notices = (bundle / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    assert [words for words in NOTICED if words not in notices] == []
    shipped = languages(TESTS.parent.glob("resources/translations/app_*.qm"))
    assert languages(bundle.rglob("app_*.qm")) == languages(bundle.rglob("qt*.qm")) == shipped
    assert list(bundle.rglob("*.ts")) == []
    assert len(list(bundle.glob("_internal/core/storage/migrations/*.sql"))) == SCHEMA_VERSION
    for module in "_miniaudio", "_cffi_backend":
        assert list(bundle.glob(f"_internal/{module}.*")), module
