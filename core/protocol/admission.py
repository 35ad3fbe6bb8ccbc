"""Whom a host lets in: whoever first comes with the invitation's code, and then only them."""

from __future__ import annotations

import secrets

from msgspec import Struct

from core.engine.source import fingerprint
from core.protocol.reasons import Reason, RefusedError

MOST_WRONG_CODES = 5


class Admission(Struct):
    """Is part of the autosave's format. A guest uses only the `key`."""

    key: str = ""
    """What the two apps meet with after the first time. The host makes it."""
    is_taken: bool = False
    """Whether the guest is known to have stored the key. Until then it may need the code again."""
    wrong_codes: int = 0
    former_key: str = ""
    """The key from before a new invitation, which admits nobody."""

    @property
    def key_name(self) -> str:
        """What the guest calls the key, in the clear."""
        return self.key and fingerprint(self.key)

    @property
    def is_retired(self) -> bool:
        """Whether the invitation has been guessed at too often for anyone to get in by it."""
        return self.wrong_codes >= MOST_WRONG_CODES and not self.is_taken

    @property
    def is_renewed(self) -> bool:
        """Whether a new invitation has shut the friend out, and nobody has come with it yet."""
        return bool(self.former_key) and not self.key

    def password_for(self, key_name: str, code: str) -> str:
        """Return the key of a name or, with no name, the code, or raise `RefusedError`."""
        if key_name and key_name != self.key_name:
            raise RefusedError(Reason.UNKNOWN)
        if key_name:
            return self.key
        if self.is_taken:
            raise RefusedError(Reason.USED)
        if self.is_retired:
            raise RefusedError(Reason.RETIRED)
        return code

    def make_key(self) -> str:
        """Make a key for a guest who has come with the code. Any earlier one stops working."""
        self.key = secrets.token_hex(32)
        return self.key

    def for_new_code(self) -> Admission:
        """Make the admission of a new invitation to the same game."""
        return Admission(former_key=self.key or self.former_key)

    def take_back_new_code(self) -> None:
        """Go back to the former key if nobody has come since, so that its holder can be reached."""
        if self.is_renewed:
            self.key, self.is_taken = self.former_key, True
