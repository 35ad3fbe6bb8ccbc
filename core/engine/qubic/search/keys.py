"""Canonical keys in bulk: sorted arrays of 16 bytes each, and the file that ships a million."""

import lzma
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

_KEY_BYTES = 16
_KEY_TYPE = f"S{_KEY_BYTES}"
_PACKING = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 2**20, "lc": 0, "lp": 4, "pb": 4}

Keys = NDArray[np.bytes_]


def as_keys(keys: Iterable[int]) -> Keys:
    """Make an array of some keys, in their order."""
    return keys_in(b"".join([key.to_bytes(_KEY_BYTES) for key in keys]))


def keys_in(data: bytes) -> Keys:
    """Undo an array's `tobytes`, or raise `ValueError`."""
    return np.frombuffer(data, _KEY_TYPE)


def as_numbers(keys: Keys) -> list[int]:
    """Undo `as_keys`."""
    return list(map(int.from_bytes, keys.view(f"V{_KEY_BYTES}").tolist()))


def among(keys: Keys, ordered: Keys) -> NDArray[np.bool_]:
    """Say of each key whether a sorted array has it."""
    if not len(ordered):
        return np.zeros(len(keys), bool)
    return np.asarray(ordered.take(ordered.searchsorted(keys), mode="clip") == keys)


def united(parts: Iterable[Keys]) -> Keys:
    """Make one sorted array of some, with no key twice."""
    keys = np.sort(np.concatenate([as_keys(()), *parts]), kind="stable")  # Quick on sorted parts.
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])


def packed(ordered: Keys) -> bytes:
    """Compress a sorted array, to about three bytes a key."""
    return lzma.compress(ordered.tobytes(), filters=[_PACKING])


def unpacked(data: bytes) -> Keys:
    """Undo `packed`, or raise `ValueError`."""
    try:
        return keys_in(lzma.decompress(data))
    except lzma.LZMAError as error:
        raise ValueError(error) from None
