import shutil

import pytest

from core.storage import database, schema


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Gives the schema one more migration, as a later release would."""

    def add(script):
        folder, version = tmp_path / "migrations", schema.SCHEMA_VERSION + 1
        shutil.copytree(schema.MIGRATIONS, folder)
        (folder / f"{version}.sql").write_text(script, encoding="utf-8")
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        for module in schema, database:
            monkeypatch.setattr(module, "SCHEMA_VERSION", version)
        schema.tables.cache_clear()

    yield add
    schema.tables.cache_clear()
