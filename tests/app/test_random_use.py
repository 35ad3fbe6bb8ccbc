from random import Random

import pytest
from PySide6.QtCore import QObject, Signal

from core.controllers.modes import ModeSwitch
from core.model.play.read_only_match import ReadOnlyMatch
from tests.support.monkey import Monkey


class _Relay(QObject):
    sent = Signal(object)


class ShuffledSignal:
    """Stands in for a class's signal, and calls its slots in another order each time."""

    def __init__(self, rng, owner=None):
        self._rng, self._owner, self._relays = rng, owner, []

    def __get__(self, owner, _):
        if owner is None:
            return self
        return vars(owner).setdefault("shuffled", ShuffledSignal(self._rng, owner))

    def connect(self, slot):
        self._relays.append(relay := _Relay(self._owner))
        relay.sent.connect(slot)

    def emit(self, value=None):
        for relay in self._rng.sample(self._relays, len(self._relays)):
            relay.sent.emit(value)


@pytest.mark.parametrize(("seed", "is_shuffled"), [(0, False), (1, True)])
def test_model_views_and_history_agree_under_random_use(
    launch, game, tmp_path, monkeypatch, seed, is_shuffled
):
    """Nothing may rest on the order in which the match or the mode is listened to."""
    for sender in [ReadOnlyMatch, ModeSwitch] * is_shuffled:
        monkeypatch.setattr(sender, "changed", ShuffledSignal(Random(seed)))
    monkey = Monkey(launch(game), tmp_path, seed)
    for _ in range(600):
        monkey.step()
    for kind in "human moves", "dialogs", "comments", "steps with variations", "pictures compared":
        assert monkey.seen[kind] > 0
    assert isinstance(monkey.driver.match.changed, ShuffledSignal) == is_shuffled
