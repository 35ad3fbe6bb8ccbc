"""The system's audio output. It is open only while a sound plays, so an idle app costs nothing."""

from __future__ import annotations

import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from miniaudio import Backend, MiniaudioError, PlaybackDevice

from core.model.moments import Moment
from core.views.sound.tunes import RATE, samples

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


def play(moment: Moment) -> None:
    """Play a sound to its end. With no device, return at once."""
    sound, backends = samples(moment), [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO]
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
