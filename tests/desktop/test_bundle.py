import json
import os
import subprocess
from contextlib import ExitStack
from functools import partial
from random import Random

import psutil
import pytest

from core import __version__
from core.engine import read_game
from core.storage import ratings
from core.storage.database import FILE_NAME, transaction
from tests.support import TESTS, random_game
from tests.support.bundles import check_contents


def test_play_save_reopen_and_exit(desktop, bundle, game, tmp_path):
    start, saved = tmp_path / f"start.{game.key}", tmp_path / f"saved.{game.key}"
    start.write_text(f'[{game.sides[0]} "{game.levels[-1].name}"]')
    autosave = desktop.data / "autosave" / f"game-1.{game.key}"

    def game_after(plies):
        desktop.until(lambda: autosave.exists() and len(read_game(autosave).record.moves) == plies)
        return read_game(autosave).record

    for path, plies in (start, 1), (saved, 3):
        with desktop.start(bundle / game.key, path) as process:
            desktop.focus(path.name)
            desktop.enter(game.name_move(game_after(plies).position.moves()[0]))
            moves = game_after(plies + 2).moves
            (worker,) = psutil.Process(process.pid).children()
            assert len(desktop.windows()) == 1
            desktop.xdotool("key", "ctrl+s")
            desktop.focus("Save Game")
            desktop.enter(saved)
            desktop.focus(f"{saved.name} —")
            desktop.xdotool("key", "ctrl+q")
            assert process.wait(20) == 0
        assert (read_game(saved).record.moves, worker.is_running(), autosave.exists()) == (
            moves,
            False,
            False,
        )


def test_a_finished_game_is_rated(desktop, bundle):
    autosave = desktop.data / "autosave" / "game-1.qubic"
    autosave.parent.mkdir(parents=True)
    autosave.write_text('[Game "Qubic"] [O "novice"] 111 343 112 431 113 132')

    def rated():
        with transaction(desktop.data / FILE_NAME, writing=False, wait=10) as connection:
            return ratings.history(connection, "qubic")

    with desktop.start(bundle / "qubic"):
        desktop.focus("Qubic")
        desktop.enter("114")
        assert desktop.until(rated)[0].score == 1


def test_each_program_holds_both_games(desktop, bundle):
    for program, other in ("qubic", "Fox and Geese"), ("foxgeese", "Qubic"):
        with desktop.start(bundle / program) as process:
            desktop.focus(" v ")
            desktop.xdotool("key", "ctrl+Tab")
            desktop.focus(other)
            assert len(desktop.windows()) == 1
            desktop.xdotool("key", "ctrl+q")
            assert process.wait(20) == 0


@pytest.mark.parametrize("suffix", ["", "-cli"])
def test_flags_with_and_without_a_console(bundle, game, suffix):
    program = bundle / (game.key + suffix)
    assert __version__ in subprocess.check_output([program, "--version"], env={}, text=True)
    for flag, status in ("--help", 0), ("--nonsense", 2):
        assert (
            subprocess.call(["/bin/sh", "-c", '"$0" "$1" <&- >&- 2>&-', program, flag], env={})
            == status
        )


def test_a_book_is_built_on_several_cores(bundle, tmp_path):
    start = ".X.X.............OX........X....................O......O....O..."
    command = [
        bundle / "qubic-cli",
        "proof",
        "build",
        "--position",
        start,
        "--output",
        tmp_path / "b",
    ]
    assert subprocess.check_output(command, env={}, timeout=120).startswith(b"Wrote")


def test_the_bundle_has_the_compiled_searches_and_all_that_they_read(bundle):
    given = "\n".join(marks.ljust(64, ".") for marks in (".X", ".X.O.......X.......O"))
    command = [bundle / "qubic-cli", "solve", "--time", "0.01"]
    done = subprocess.run(command, input=given, env={}, capture_output=True, text=True, check=True)
    proved, estimated = map(json.loads, done.stdout.splitlines())
    assert (proved["winner"], len(estimated["estimate"]), done.stderr) == ("X", 3, "")


def test_notices_and_translations(bundle):
    check_contents(bundle)


def test_launchers_are_valid_and_can_be_removed(desktop, bundle):
    share, environment = desktop.data.parent, desktop.environment | {"PATH": os.defpath}
    subprocess.run([bundle / "qubic", "--launchers", "install"], env=environment, check=True)
    entries = sorted(share.glob("applications/*.desktop"))
    subprocess.run(["desktop-file-validate", *entries], check=True)
    subprocess.run(["appstreamcli", "validate", "--no-net", *share.glob("metainfo/*")], check=True)
    assert "application/x-foxgeese:*.foxgeese" in (share / "mime/globs").read_text()
    assert f'Exec="{bundle}/qubic" %f' in entries[1].read_text(encoding="utf-8")
    subprocess.run([bundle / "foxgeese", "--launchers", "remove"], env=environment, check=True)
    assert list(share.rglob("*qubic*")) == []


@pytest.mark.skipif(os.geteuid() != 0, reason="installing a package needs root")
def test_the_deb_installs_runs_and_goes(desktop):
    if os.path.lexists("/opt/qubic-foxgeese"):
        pytest.skip("the package is installed already")
    subprocess.run(["dpkg", "--install", *TESTS.parent.glob("dist/*.deb")], check=True)
    try:
        with desktop.start("/usr/bin/foxgeese") as process:
            desktop.focus("Fox and Geese")
            desktop.until(psutil.Process(process.pid).children)
    finally:
        subprocess.run(["dpkg", "--remove", "qubic-foxgeese"], check=True)
    assert not any(map(os.path.lexists, ["/opt/qubic-foxgeese", "/usr/bin/foxgeese"]))


def test_two_windows_play_to_the_end_through_a_kill(
    desktop, friends_desktop, bundle, game, relay, tmp_path
):
    """One game is played directly, and the other through a relay."""
    place = ["--relay", str(relay.place.address)] if game.key == "qubic" else ["127.0.0.1:0"]
    record, homes = random_game(game, Random(3)), [tmp_path / "ann", tmp_path / "ben"]
    desktops = [desktop, friends_desktop]

    def moves_at(home):
        saved = [read_game(path).record for path in home.glob(f"*/autosave/*.{game.key}")]
        return saved[0].moves if saved else None

    def play(ply):
        """Type a move until it is taken, which it is not before the connection is there."""
        if len(moves_at(homes[ply % 2]) or ()) == ply:
            desktops[ply % 2].focus(" v ")
            desktops[ply % 2].enter(game.name_move(record.moves[ply]))
        return [moves_at(home) for home in homes] == [record.moves[: ply + 1]] * 2

    with ExitStack() as stack:

        def start(end, *arguments):
            app = desktops[end].start(bundle / game.key, *arguments, XDG_DATA_HOME=str(homes[end]))
            return stack.enter_context(app)

        processes = [start(0, "--host", *place)]
        invitation = processes[0].stdout.readline().strip()
        processes.append(start(1, "--join", invitation))
        desktop.until(lambda: moves_at(homes[1]) == ())
        for ply in range(len(record.moves)):
            if ply in (5, 10):
                end = ply % 2
                processes[end].kill()
                processes[end].wait()
                processes[end] = start(end, *[["--host"], ["--join", invitation]][end])
            desktop.until(partial(play, ply))
        assert processes[0].stdout.readline().strip() == invitation
        for home in homes:
            command = [bundle / f"{game.key}-cli", "games", "--json"]
            kept = desktop.until(
                partial(subprocess.check_output, command, env={"XDG_DATA_HOME": home})
            )
            assert json.loads(kept)["result"] == record.result
