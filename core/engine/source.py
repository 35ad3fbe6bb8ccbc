"""Turns a file into clean text, whatever editor saved it."""

import os
import re
import stat
import unicodedata
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameFileError, UnreadableFileError, system_reason
from core.engine.text import as_sentence, tr

MAX_BYTES = 1_000_000

_LEGACY, _UNKNOWN = "windows-1252", "latin-1"  # Any bytes pass for the second, so none is guessed.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_bytes(path: Path, limit: int | None = MAX_BYTES) -> bytes:
    """Read a regular file up to just past a limit, or raise `UnreadableFileError`."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(-1 if limit is None else limit + 1)
    except OSError as error:
        cause = OSError(error.errno, os.strerror(error.errno)) if error.errno else error
        raise UnreadableFileError(as_sentence(system_reason(cause))) from None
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
    """Turn a file into text, or raise `GameFileError` if it is too long or is no text."""
    if limit is not None and len(data) > limit:
        raise GameFileError(too_large(limit))
    text, encoding = (data, "utf-8") if isinstance(data, str) else unicode_of(data)
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    _require_no_controls(text)
    if isinstance(data, bytes) and encoding == _UNKNOWN:
        before, _, after = data.decode(errors="replace").partition("\ufffd")
        reason = tr(
            "This is neither UTF-8 nor Windows-1252. The file has another encoding, such as "
            "Shift-JIS, or a stray byte here. Save it as UTF-8."
        )
        raise _error_between(before, f"\ufffd{after}", reason)
    text = text.encode("utf-8", "replace").decode("utf-8")  # Drops half characters.
    text = re.sub(r"\r+\n?|[\v\f\x85\u2028\u2029]", _line_ends, text)
    return Source(text, encoding_notices(encoding))


def unicode_of(data: bytes) -> tuple[str, str]:
    """Return a text and its encoding: that of its byte-order mark, or the first that fits."""
    from bs4 import UnicodeDammit  # Slow to import, and the app's own files never need it.

    found = UnicodeDammit(data, user_encodings=["utf-8", _LEGACY, _UNKNOWN])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def encoding_notices(encoding: str) -> tuple[str, ...]:
    """Say which encoding was assumed, if the text was not Unicode."""
    notice = tr(
        "The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file "
        "has another encoding or a stray byte: save it as UTF-8."
    )
    return () if encoding.startswith("utf") else (notice,)


def too_large(limit: int) -> str:
    """Say that some text is over a limit."""
    return tr("This is over {size} MB, far too large.", size=limit // 1_000_000)


def _require_no_controls(text: str) -> None:
    if not (first := _CONTROL.search(text)):
        return
    sample = text[first.start() :][:400]
    if len(_CONTROL.findall(sample)) < 3:
        code = f"{ord(first[0]):02X}"
        reason = tr("This holds a stray control character, U+00{code}. Take it out.", code=code)
        raise _error_between(text[: first.start()], sample, reason)
    if re.match(r"(?:\0{1,3}[^\0]){3}", sample):
        reason = tr(
            "This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8."
        )
        raise GameFileError(reason)
    raise GameFileError(tr("This is binary data, not text."))


def _error_between(before: str, after: str, reason: str) -> GameFileError:
    shown = before.rpartition("\n")[2][-20:] + after.partition("\n")[0]
    return GameFileError(reason, before.count("\n") + 1, shown)


def _line_ends(match: re.Match[str]) -> str:
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])


def fingerprint(content: bytes | str) -> str:
    """Sum up some content, to tell later whether it has changed."""
    from hashlib import blake2b  # It loads OpenSSL, which is slow.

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
