import json
import shutil
from random import Random

import pytest
from PySide6.QtWidgets import QMenu

from core.engine import Puzzle, format_game, read_game
from core.views.common.theme import THEMES, current_colors
from tests.support import TESTS, random_game

SAMPLES = TESTS / "samples" / "format-1"


def played(launch, game, plies, seed=0):
    app = launch(game, f'[Game "{game.name}"]')
    for move in random_game(game, Random(seed), plies).moves:
        app.play(move)
    return app


def test_two_windows_keep_their_games_apart_and_both_come_back(launch, game):
    windows = [played(launch, game, plies, plies) for plies in (3, 4)]
    records = [app.record for app in windows]
    for app in windows:
        app.dispose()
    first = launch(game)
    assert first.views.notices.buttons.isVisible()
    restored = [first.record, launch(game).record]
    assert sorted(restored, key=lambda record: len(record.moves)) == records
    assert first.match.modified
    assert launch(game).moves == []


def test_the_file_name_and_saved_state_come_back(launch, tmp_path):
    app = launch("qubic", "111 222")
    app.command(app.do.save, path := tmp_path / "50% “Zoë” ].qubic")
    app.dispose()
    app = launch("qubic")
    assert (app.match.state.path, app.match.modified, app.record) == (
        path,
        False,
        read_game(path).record,
    )


@pytest.mark.parametrize("how", ["quit", "new"])
def test_a_discarded_game_stays_discarded(launch, game, how):
    app = played(launch, game, 2)
    app.command(getattr(app.do, how), "Don't Save", *["Play"] * (how == "new"))
    app.dispose()
    assert launch(game).moves == []


def test_opening_a_file_leaves_a_lost_game_for_the_next_launch(launch, game, tmp_path):
    played(launch, game, 3).dispose()
    (path := tmp_path / "other").write_text(format_game(random_game(game, Random(0), 1)))
    launch(game, path=path).window.close()
    assert len(launch(game).moves) == 3


@pytest.mark.parametrize("value", [None, -1, "<b>", [[]], {"X": [], "window": 7}])
def test_settings_of_the_wrong_kind_fall_back(launch, tmp_path, value):
    (folder := tmp_path / "data").mkdir()
    for name in "settings.json", "progress.json":
        stored = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
        (folder / name).write_text(json.dumps(dict.fromkeys(stored, value) | {"format": 1}))
    app = launch("qubic")
    app.window.findChild(QMenu, "recent").aboutToShow.emit()
    app.command(app.do.results, "Close")
    assert app.record.seats == {"X": "human", "O": "starter"}


def test_an_unwritable_folder_gives_one_warning(launch, game, tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    app = played(launch, game, 4)
    app.command(app.do.threats)
    assert (len(app.moves), len(app.session.notices.open)) == (4, 1)
    assert "cannot be kept" in app.notices


def test_two_windows_keep_each_others_settings(launch):
    first, second = launch("qubic"), launch("foxgeese")
    first.command(first.do.threats)
    second.session.settings.animations.set(False)
    later = launch("qubic")
    assert (later.do.threats.isChecked(), later.view.animated) == (True, False)


def test_format_1_data_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "data")
    app = launch("qubic")
    models, state = app.session, app.match.state
    assert (app.moves, app.record.seats) == (["111", "222"], {"X": "human", "O": "expert"})
    assert (state.path.name, app.match.modified, state.assisted) == ("Zoë.qubic", True, True)
    assert (current_colors(), models.settings.pace_ms.value) == (THEMES["dark"], 150)
    assert models.defaults.choices() == {"X": "novice", "O": "human"}
    assert (app.do.threats.isChecked(), app.view.animated) == (True, False)
    assert (app.boards[0].isHidden(), app.written) == (True, "1. 111 222 (1... 444 2. 141)")
    assert models.progress.tally("novice", "O", assisted=False) == (3, 1, 0)
    solved = ".O.O.XOOXX.OO.XX.....OX...X..........O...X......X..OXO..O...X.OX"
    assert models.progress.is_solved(Puzzle(app.game.parse_position(solved), 3, "forcing"))
    other = launch("foxgeese")
    assert (other.moves, str(other.session.defaults.start())[:2]) == (["h1-g2", "a8-b7"], "a8")
