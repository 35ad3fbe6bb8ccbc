"""Linux launchers: desktop entries, icons, MIME types and AppStream data."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from string import Template

from PySide6.QtCore import QStandardPaths

from core import __version__
from core.engine import Game, all_games
from core.model.common.processes import app_id, window_command
from resources import resource_path

_PLACES = {
    "app.desktop": "applications/{id}.desktop",
    "mime.xml": "mime/packages/{id}.xml",
    "metainfo.xml": "metainfo/{id}.metainfo.xml",
}


def launcher_files(command: Callable[[Game], list[str]] = window_command) -> dict[str, str]:
    """Map each file's place under a `share` folder to its text."""
    files = {}
    for game in all_games():
        summary, description = _template(f"{game.key}.txt").split("\n", 1)
        values = {
            "id": app_id(game),
            "key": game.key,
            "name": game.name,
            "version": __version__,
            "summary": summary,
            "description": " ".join(description.split()),
            "command": " ".join(map(_quoted, command(game))),
        }
        for name, place in _PLACES.items():
            files[place.format(id=app_id(game))] = Template(_template(name)).substitute(values)
        icon = resource_path("art", f"{game.key}-icon.svg").read_text(encoding="utf-8")
        files[f"icons/hicolor/scalable/apps/{app_id(game)}.svg"] = icon
    return files


def main(action: str) -> int:
    """Install or remove the launchers for this user, and return the exit status."""
    if sys.platform != "linux":
        print("error: --launchers is for Linux. Elsewhere the installer does it.", file=sys.stderr)
        return 1
    share = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    )
    try:
        for place, text in launcher_files().items():
            if action == "install":
                (share / place).parent.mkdir(parents=True, exist_ok=True)
                (share / place).write_text(text, encoding="utf-8")
            else:
                (share / place).unlink(missing_ok=True)
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], check=False, capture_output=True)
    print(
        f"The launchers are now in {share}." if action == "install" else "The launchers are gone."
    )
    return 0


def _template(name: str) -> str:
    return resource_path("launchers", name).read_text(encoding="utf-8")


def _quoted(argument: str) -> str:
    """Quote an argument for a desktop entry, where backslashes are unescaped twice."""
    if re.fullmatch(r"[\w./-]+", argument):
        return argument
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'
