"""Two windows, each a process, play a series through a bad network while being killed."""

import multiprocessing
import os
import sys
import time
from collections import Counter
from random import Random

from core.engine import find_game, parse_game
from core.engine.rules.time_control import PRESETS
from core.protocol.invitation import Address, Place, parse_invitation
from core.storage import games
from core.storage.database import FILE_NAME, transaction
from tests.support.proxy import LOOPBACK, Proxy
from tests.support.relay import Relay, free_port

_PATIENCE_SECONDS = 120
_OFFERS = {"takeback": 0.02, "draw": 0.006, "resign": 0.003}


class Bot:
    """Plays at random in a real window, and writes each state that it has shown to a journal."""

    def __init__(self, controller, folder, count, rng):
        from PySide6.QtCore import QTimer

        self.controller, self.folder, self.count, self.rng = controller, folder, count, rng
        self.match, self.friend = (
            controller.current.session.match,
            controller.current.session.friend,
        )
        self.journal = os.open(folder / "journal", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self.match.changed.connect(self._note)
        self.friend.changed.connect(self._note_trouble)
        self.timer = QTimer(interval=12)
        self.timer.timeout.connect(self._act)
        self.timer.start()

    def _note(self):
        if pairing := self.friend.pairing:
            record = self.match.tree.record()
            line = f"{pairing.shared.count}\t{record.position} {record.ending}\n"
            os.write(self.journal, line.encode())

    def _note_trouble(self):
        from core.protocol.reasons import Reason

        friend = self.friend
        assert friend.is_trying, friend.trouble
        assert friend.trouble not in (Reason.ILLEGAL.text, Reason.OUT_OF_STEP.text), friend.trouble

    def _act(self):
        match, friend, rng = self.match, self.friend, self.rng
        if not friend.is_connected:
            return
        if match.tree.finished and sum(match.score.values()) == self.count:
            (self.folder / "done").touch()
        elif friend.pairing.question:
            friend.answer(accept=rng.random() < 0.6)
        elif match.tree.finished:
            friend.offer("rematch")
        elif wanted := [what for what, chance in _OFFERS.items() if rng.random() < chance / 3]:
            friend.offer(wanted[0])
        elif self.controller.current.session.scene.state.playable:
            self.controller.current.controllers.modes.current.play(
                rng.choice(match.current.position.moves())
            )


def _window(key, folder, count, is_timed, seed, place, invitation):
    """Host at a place or, given an invitation, join: as `--host`, `--join` or the menu does."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from core.app.window_controller import WindowController
    from core.model.common.engine_client import EngineClient
    from core.model.friend import meeting
    from core.model.friend.connection import Connection
    from core.model.friend.connector import Connector
    from core.model.friend.dial import Dial
    from core.model.friend.sync import GameSync

    def fail(*error):
        sys.__excepthook__(*error)
        os._exit(1)

    sys.excepthook = fail
    qInstallMessageHandler(lambda *_: None)
    Connector.retry_ms, GameSync.pulse_ms = 40, 150
    Connection.hello_ms = Connection.silence_ms = Dial.answer_ms = 1000
    EngineClient.start = lambda self: None  # No level plays, and a worker would slow each start.
    if is_timed:
        terms = meeting.Terms
        meeting.Terms = lambda *given: terms(*given, PRESETS[-1])
    application = QApplication([])
    controller = WindowController(find_game(key), folder)
    bot = Bot(controller, folder, count, Random(seed))
    if invitation:
        controller.join_in(find_game(key), invitation)
    elif (folder / "invitation").exists():
        controller.start()  # Between two games of a series, `--host` would invite to a new one.
    else:
        (folder / "invitation.new").write_text(str(controller.start_as_host(place)))
        (folder / "invitation.new").replace(folder / "invitation")
    application.exec()
    del bot


def _kept(folder, key):
    """What the library holds of each game, oldest first."""
    with transaction(folder / FILE_NAME, writing=False) as connection:
        trees = [parse_game(text).tree for _, text in games.texts(connection, key)]
    return [
        (tree.record().moves, tree.record().result, tree.record().ending, _clocks(tree))
        for tree in reversed(trees)
    ]


def _clocks(tree):
    return [node.clock for node in tree.root.end().path()]


def _check_journals(folders):
    """Nothing that a window has shown was ever lost, or shown otherwise by the other."""
    states = {}
    for folder in folders:
        lines = [line.split("\t") for line in (folder / "journal").read_text().splitlines()]
        counts = [int(count) for count, _ in lines]
        assert counts == sorted(counts), "a window went back"
        for count, state in lines:
            assert states.setdefault(count, state) == state, "two states have one count"
    return len(states) - 1


def _check_autosave(folder, key):
    """What a kill leaves is still tied to the friend."""
    from core.model.library.autosave_file import parse_autosave

    for path in folder.glob(f"autosave/*.{key}"):
        assert parse_autosave(path.read_bytes(), find_game(key)).state.pairing


def _has_played(folder):
    lines = (line for path in folder.glob("journal") for line in path.read_text().splitlines())
    return any(not line.startswith("0\t") for line in lines)


def play_series(key, home, count, seed, by_relay=False):
    """Play some games, each a rematch, check both ends, and count what happened."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["core.app.window_controller", "core.model.friend.meeting"])
    rng, seen, relay = Random(seed), Counter(), Relay() if by_relay else None
    place = relay.place if relay else Place(Address(LOOPBACK, free_port()))
    folders, invitations = [home / "host", home / "guest"], [None, None]
    proxy, processes = Proxy(place.address.port, seed, faults=0.004), {}

    def start(end):
        folders[end].mkdir(parents=True, exist_ok=True)
        arguments = key, folders[end], count, seed % 4 < 2, rng.random(), place, invitations[end]
        processes[end] = context.Process(target=_window, args=arguments)
        processes[end].start()

    def wait_until(condition):
        limit = time.monotonic() + _PATIENCE_SECONDS
        while not condition() and time.monotonic() < limit:
            assert all(process.is_alive() for process in processes.values()), "a window failed"
            time.sleep(0.01)
        return condition()

    def journalled():
        return sum(path.stat().st_size for path in home.glob("*/journal"))

    def is_done():
        return [(folder / "done").exists() for folder in folders]

    try:
        start(0)
        assert wait_until((folders[0] / "invitation").exists)
        invitation = parse_invitation((folders[0] / "invitation").read_text())
        invitations[1] = invitation._replace(address=Address(LOOPBACK, proxy.port))
        start(1)
        while not all(is_done()):
            if rng.random() < 0.75:  # Or else it may strike again while a window is starting.
                shown = journalled()
                assert wait_until(lambda shown=shown: journalled() > shown or all(is_done())), (
                    "the series is stuck"
                )
            time.sleep(rng.uniform(0, 1.5))
            if _has_played(folders[1]):
                proxy.alterations = 0.004  # At the first meeting, it would pass for a wrong code.
            if relay and rng.random() < 0.15:
                relay.kill()
                relay.start()
                seen["relay restarts"] += 1
            elif not any(is_done()):
                end = rng.randrange(2)
                processes[end].kill()
                processes[end].join()
                _check_autosave(folders[end], key)
                seen["kills"] += 1
                start(end)
    finally:
        for process in processes.values():
            process.kill()
            process.join()
        proxy.close()
        if relay:
            relay.kill()
    kept = [_kept(folder, key) for folder in folders]
    assert kept[0] == kept[1]
    assert len(kept[0]) == count
    seen.update(f"by {ending.cause}" for _, _, ending, _ in kept[0] if ending)
    return seen + proxy.seen + Counter(games=count, changes=_check_journals(folders))
