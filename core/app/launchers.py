"""Linux launchers: desktop entries, icons, MIME types and AppStream data."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from string import Template

from PySide6.QtCore import QStandardPaths

from core import __version__
from core.app.application import in_every_language
from core.app.open_game import ui_of
from core.engine import Game, all_games, tr
from core.model.common.languages import ENGLISH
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
        words = in_every_language(partial(_words, game))
        values = {
            "id": app_id(game),
            "key": game.key,
            "version": __version__,
            "command": " ".join(map(_quoted, command(game))),
        }
        for name, place in _PLACES.items():
            files[place.format(id=app_id(game))] = _filled(name, values, words)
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


def _words(game: Game) -> dict[str, str]:
    words = {
        "name": str(game.title),
        "kind": tr("Board game"),
        "summary": str(ui_of(game).summary),
        "description": str(ui_of(game).description),
        #: What a desktop's menu finds the game by. Each word ends in an ASCII semicolon.
        "keywords": tr("board;strategy;puzzle;"),
        #: The type of a saved game's file, as a file manager names it.
        "file_type": tr("{game} game", game=game.title),
    }
    return {name: " ".join(text.split()) for name, text in words.items()}


def _filled(name: str, values: dict[str, str], words: dict[str, dict[str, str]]) -> str:
    """Fill in a template. A line with `$lang` in it comes once for each language."""
    is_xml, lines = name.endswith(".xml"), []
    for line in resource_path("launchers", name).read_text(encoding="utf-8").splitlines():
        for code in words if "$lang" in line else [ENGLISH]:
            mark = f' xml:lang="{code}"' if is_xml else f"[{code}]"
            own = {
                key: escape(text, False) if is_xml else text for key, text in words[code].items()
            }
            own["lang"] = "" if code == ENGLISH else mark
            lines.append(Template(line).substitute(values | own))
    return "\n".join(lines) + "\n"


def _quoted(argument: str) -> str:
    """Quote an argument for a desktop entry, where backslashes are unescaped twice."""
    if re.fullmatch(r"[\w./-]+", argument):
        return argument
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'
