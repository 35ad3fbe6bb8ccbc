"""Each moment's sound, as a few struck notes."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from core.model.moments import Moment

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
    Moment.MOVE: [_Note(0, _G / 2, 0.09, 0.7), _Note(0, 1180, 0.025, 0.3)],
    Moment.THREAT: [_Note(0, _D, 0.14, 0.6), _Note(0.1, 830.61, 0.24, 0.6)],
    Moment.LOW_TIME: [_Note(start, 2 * _C, 0.07, 0.6) for start in (0, 0.13, 0.26)],
    Moment.END: [_Note(0, _G / 2, 0.35, 0.8), _Note(0.18, _C / 2, 0.55, 0.9)],
    Moment.WIN: [_Note(0, _C, 0.3), _Note(0.1, _E, 0.3), _Note(0.2, _G, 0.6)],
    Moment.FIRST_WIN: [
        *(_Note(0.09 * step, hertz, 0.28) for step, hertz in enumerate((_G / 2, _C, _E, _G))),
        *(_Note(0.42, hertz, 0.8, 0.5) for hertz in (_E, _G, 2 * _C)),
    ],
}


@cache
def samples(moment: Moment) -> bytes:
    """Make a moment's sound."""
    notes = _TUNES[moment]
    wave = np.zeros(int(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for start, hertz, seconds, volume in notes:
        time, first = np.arange(int(seconds * RATE)) / RATE, int(start * RATE)
        struck = volume * np.minimum(time / _ATTACK_SECONDS, 1)
        for multiple, share in _OVERTONES:
            dying = (1 - time / seconds) ** (2 + multiple)  # The high ones go first.
            tone = np.sin(2 * np.pi * hertz * multiple * time)
            wave[first : first + len(time)] += struck * share * dying * tone
    return (wave * _LOUDEST).astype(np.int16).tobytes()
