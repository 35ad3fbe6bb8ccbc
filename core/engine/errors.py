"""The errors that bad input causes. Each one's text is fit to show to a player."""

import errno
import os

from core.engine.text import Phrase, excerpt, tr

_SYSTEM_REASONS = {
    errno.EACCES: Phrase("Permission denied"),
    errno.EEXIST: Phrase("File exists"),
    errno.EIO: Phrase("Input/output error"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENAMETOOLONG: Phrase("File name too long"),
    errno.ENOENT: Phrase("No such file or directory"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.ENOTDIR: Phrase("Not a directory"),
    errno.EPERM: Phrase("Operation not permitted"),
    errno.EROFS: Phrase("Read-only file system"),
}


def system_reason(error: OSError) -> str:
    """Say why a file could not be used, with no full stop. The usual causes are translated."""
    if error.errno in _SYSTEM_REASONS and error.strerror == os.strerror(error.errno):
        return str(_SYSTEM_REASONS[error.errno])
    return error.strerror or str(error)


class GameError(ValueError):
    """The base of every error in this package."""


class NotationError(GameError):
    """Text that is not the name of a move, position or level."""


class IllegalMoveError(GameError):
    """A well-formed move that the rules forbid."""


class IllegalPositionError(GameError):
    """A well-formed position that no game can hold."""


class GameFileError(GameError):
    """A game that cannot be read, with the line and the text at fault where there are any."""

    def __init__(self, reason: str, line: int | None = None, text: str = "") -> None:
        super().__init__(reason, line, text)
        self.reason = reason
        self.line = line
        self.text = excerpt(text)

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        return tr(
            'Line {line}, "{text}": {reason}', line=self.line, text=self.text, reason=self.reason
        )


class UnreadableFileError(GameFileError):
    """A file that the system would not hand over, and that may be perfectly sound."""


class NewerFormatError(GameFileError):
    """A file that a later release wrote."""
