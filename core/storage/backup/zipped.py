"""Zip files, within limits. Entries are read into memory, and their names never become paths."""

from __future__ import annotations

import io
import re
import stat
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from core.engine import GameError, tr
from core.engine.source import read_bytes
from core.engine.text import excerpt

MOST_BYTES = 500_000_000
"""Packed or unpacked."""
MOST_ENTRIES = 2000

_CHUNK = 1_000_000
_SIGNATURE = b"PK\3\4"
_ENCRYPTED = 0x41
_OUTSIDE = re.compile(r"^/|^\w:|(^|/)\.\.(/|$)")
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
# All that `zipfile` raises for garbled bytes. Seeking to a garbled place is an `OSError`.
_GARBLED = BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError


class Entries:
    """The files of an open zip, without what a file manager adds."""

    def __init__(self, file: ZipFile) -> None:
        self._file = file
        self._infos: dict[str, ZipInfo] = {}
        for info in file.infolist():
            name = info.filename.replace("\\", "/")
            _require_plain(info, name)
            if name in self._infos:
                raise GameError(tr('It holds "{name}" twice.', name=excerpt(name)))
            if not name.endswith("/") and not _LITTER.search(name):
                self._infos[name] = info
        self.sizes = {name: info.file_size for name, info in self._infos.items()}
        require_within_limits(self.sizes)

    def start_of(self, name: str, length: int) -> bytes:
        """Unpack no more than the first bytes of a file."""
        with _reading(), self._file.open(self._infos[name]) as file:
            return file.read(length)

    def read(self, name: str) -> bytearray:
        """Unpack a file, never beyond the size that it claims, and check its sum."""
        data = bytearray()
        with _reading(), self._file.open(self._infos[name]) as file:
            while chunk := file.read(_CHUNK):
                data += chunk
            if len(data) != self.sizes[name]:
                raise EOFError
        return data


@contextmanager
def opened(path: Path) -> Iterator[Entries]:
    """Open a zip, or raise `GameError` with the cause."""
    start = read_bytes(path, limit=len(_SIGNATURE))
    if not start.startswith(b"PK"):
        raise GameError(tr("It is not a zip file.") if start else tr("It is empty."))
    if path.stat().st_size > MOST_BYTES:
        raise GameError(too_large(MOST_BYTES))
    with _Guarded(path) as raw:
        with _reading():
            file = ZipFile(raw)
        with file:
            if len(file.infolist()) > 3 * MOST_ENTRIES:  # Finder adds two for each.
                raise GameError(_too_many())
            yield Entries(file)


def packed(files: Mapping[str, bytes]) -> bytes:
    """Make a zip whose files, if someone unpacks them, are for their owner alone."""
    output = io.BytesIO()
    now = min(max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)), (2107, 1, 1, 0, 0, 0))
    with ZipFile(output, "w") as file:
        for name, data in files.items():
            info = ZipInfo(name, now)
            info.external_attr = (stat.S_IFREG | 0o600) << 16
            file.writestr(info, data, ZIP_DEFLATED)
    return output.getvalue()


def require_within_limits(sizes: Mapping[str, int]) -> None:
    """Raise `GameError` if files of these sizes are too many or too large for a backup."""
    if len(sizes) > MOST_ENTRIES:
        raise GameError(_too_many())
    if sum(sizes.values()) > MOST_BYTES:
        raise GameError(too_large(MOST_BYTES))


def too_large(limit: int) -> str:
    """Say that a backup is over a limit."""
    return tr("It holds over {size} MB, too much for a backup.", size=limit // 1_000_000)


def _too_many() -> str:
    return tr("It holds over %n files, too many for a backup.", None, MOST_ENTRIES)


class _Guarded(io.FileIO):
    """`zipfile` reads the list of entries in one go, and would take minutes over a long one."""

    def read(self, size: int | None = -1, /) -> bytes:
        """Read as any file does, unless that is more than a backup ever needs at once."""
        if size is not None and size > 2 * _CHUNK:
            raise GameError(_too_many())
        return super().read(size)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except GameError:
        raise
    except _GARBLED as error:
        raise GameError(tr("It is damaged, or was cut short.")) from error


def _require_plain(info: ZipInfo, name: str) -> None:
    shown = excerpt(name)
    if _OUTSIDE.search(name):
        raise GameError(tr('It holds "{name}", which leads out of its folder.', name=shown))
    if stat.S_IFMT(info.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise GameError(tr('It holds "{name}", which is a link or a device.', name=shown))
    if info.flag_bits & _ENCRYPTED:
        raise GameError(tr("It is encrypted. Unzip it, and zip it again without a password."))
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack without limit.
        raise GameError(tr("It is compressed in an unusual way. Zip it again as an ordinary zip."))
