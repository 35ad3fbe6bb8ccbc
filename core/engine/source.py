"""Turns a file into clean text, whatever editor saved it."""

import os
import re
import stat
import unicodedata
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameFileError, UnreadableFileError
from core.engine.text import tr

MAX_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_bytes(path: Path, limit: int | None = MAX_BYTES) -> bytes:
    """Read a regular file up to just past a limit, or raise `UnreadableFileError`."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(-1 if limit is None else limit + 1)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise UnreadableFileError(f"{reason}.") from None
    except ValueError:
        raise UnreadableFileError(tr("No file can have this name.")) from None
    if stat.S_ISDIR(mode):
        raise UnreadableFileError(tr("This is a folder, not a file."))
    raise UnreadableFileError(tr("This is a device or a pipe, not a file."))


class Source(NamedTuple):
    """Text with plain line ends, and what its reader should be told about its encoding."""

    text: str
    notices: tuple[str, ...] = ()


def decode(data: bytes | str, limit: int | None = MAX_BYTES) -> Source:
    """Turn a file into text, or raise `GameFileError` if it is too long or binary."""
    if limit is not None and len(data) > limit:
        megabytes = limit // 1_000_000
        raise GameFileError(tr("This is over {size} MB, far too large.", size=megabytes))
    encoding = "utf-8" if isinstance(data, str) else encoding_of(data)
    text = data if isinstance(data, str) else data.decode(encoding, "replace")
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if _CONTROL.search(text):
        raise GameFileError(tr("This is binary data, not text."))
    text = text.encode("utf-8", "replace").decode("utf-8")  # Drops half characters.
    text = re.sub(r"\r+\n?|[\v\f\x85\u2028\u2029]", _line_ends, text)
    return Source(text, encoding_notices(encoding))


def encoding_notices(encoding: str) -> tuple[str, ...]:
    """Say which encoding was assumed, if the text was not Unicode."""
    if encoding.startswith("utf"):
        return ()
    return (tr("The text is not Unicode, so it was read as Windows-1252 (cp1252)."),)


def _line_ends(match: re.Match[str]) -> str:
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])


def encoding_of(data: bytes) -> str:
    """Name the encoding of some text, or raise `GameFileError` if it seems to have none.

    What is sound UTF-8, as all our own files are, is never put to a guess: the detector takes
    some of it, where letters mix oddly, for Windows-1252.
    """
    if b"\0" not in data and data.decode("utf-8", "ignore").encode("utf-8") == data:
        return "utf-8"
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None:
        raise GameFileError(tr("This is binary data, or text that was cut short."))
    return match.encoding


def fingerprint(content: bytes | str) -> str:
    """Sum up some content, to tell later whether it has changed."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return blake2b(data, digest_size=16).hexdigest()


def plain(text: str) -> str:
    """Replace what word processors substitute, keeping every character in its place."""
    if text.isascii():
        return text.replace("\t", " ")
    return text.translate({ord(c): _plain(c) for c in set(text) if c == "\t" or not c.isascii()})


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in "“”„‟«»″":
        return '"'
    if character in "‘’":
        return "'"
    if category == "Pd" or character == "−":
        return "-"
    if category in ("Zs", "Cf", "Cc"):
        return " "
    folded = unicodedata.normalize("NFKC", character)
    return folded if "\uff00" < character < "\uff5f" else character
