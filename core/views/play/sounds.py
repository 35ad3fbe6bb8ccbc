"""The app's sounds, which it makes itself. The device is open only while one plays."""

from __future__ import annotations

import time
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from miniaudio import Backend, MiniaudioError, PlaybackDevice

from core.model.play.events import GameEvent

RATE = 44100
"""Samples a second. Each is a signed 16-bit number, and there is one channel."""

_LOUDEST = 0.16 * 32767
_ATTACK_SECONDS = 0.003  # Any quicker would click.
_OVERTONES = (1, 1.0), (2, 0.2), (4, 0.08)  # Multiples of the pitch, and their shares.
_C, _D, _E, _G = 523.25, 587.33, 659.26, 783.99


class _Note(NamedTuple):
    start: float
    hertz: float
    seconds: float
    volume: float = 1


_TUNES = {
    GameEvent.MOVE: [_Note(0, _G / 2, 0.09, 0.7), _Note(0, 1180, 0.025, 0.3)],
    GameEvent.THREAT: [_Note(0, _D, 0.14, 0.6), _Note(0.1, 830.61, 0.24, 0.6)],
    GameEvent.LOW_TIME: [_Note(start, 2 * _C, 0.07, 0.6) for start in (0, 0.13, 0.26)],
    GameEvent.END: [_Note(0, _G / 2, 0.35, 0.8), _Note(0.18, _C / 2, 0.55, 0.9)],
    GameEvent.WIN: [_Note(0, _C, 0.3), _Note(0.1, _E, 0.3), _Note(0.2, _G, 0.6)],
    GameEvent.FIRST_WIN: [
        *(_Note(0.09 * step, hertz, 0.28) for step, hertz in enumerate((_G / 2, _C, _E, _G))),
        *(_Note(0.42, hertz, 0.8, 0.5) for hertz in (_E, _G, 2 * _C)),
    ],
}


@cache
def samples(event: GameEvent) -> bytes:
    """Make an event's sound."""
    notes = _TUNES[event]
    wave = np.zeros(int(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for start, hertz, seconds, volume in notes:
        time, first = np.arange(int(seconds * RATE)) / RATE, int(start * RATE)
        struck = volume * np.minimum(time / _ATTACK_SECONDS, 1)
        for multiple, share in _OVERTONES:
            dying = (1 - time / seconds) ** (2 + multiple)  # The high ones go first.
            tone = np.sin(2 * np.pi * hertz * multiple * time)
            wave[first : first + len(time)] += struck * share * dying * tone
    return (wave * _LOUDEST).astype(np.int16).tobytes()


_SAMPLE_BYTES = 2
_PERIOD_MS = 25
_DRAIN_SECONDS = 0.1


class _Output(PlaybackDevice):  # type: ignore[misc]  # miniaudio has no type information.
    """A device that is released at once if it fails to open.

    miniaudio leaves that to the garbage collector, on any thread. On Windows it shuts down that
    thread's COM, and on the window's thread that breaks the clipboard and the file dialogs.
    """

    def __init__(self, backends: list[Backend]) -> None:
        try:
            super().__init__(
                nchannels=1, sample_rate=RATE, buffersize_msec=_PERIOD_MS, backends=backends
            )
        except MiniaudioError:
            self.close()
            raise


def play(event: GameEvent) -> None:
    """Play a sound to its end. With no device, return at once."""
    sound, backends = samples(event), [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO]
    if Path("/dev/snd").exists():  # With no sound card, ALSA fills the terminal with complaints.
        backends.append(Backend.ALSA)
    with suppress(MiniaudioError), _Output(backends) as device:
        feed = _feed(sound)
        next(feed)
        device.start(feed)
        time.sleep(len(sound) / _SAMPLE_BYTES / RATE + _DRAIN_SECONDS)


def _feed(sound: bytes) -> Generator[bytes, int, None]:
    """Hand over as many samples as are asked for each time, and then silence."""
    wanted = yield b""
    while True:
        part, sound = sound[: wanted * _SAMPLE_BYTES], sound[wanted * _SAMPLE_BYTES :]
        wanted = yield part
