"""All the cryptography: SPAKE2 turns a shared password into a key, and libsodium seals with it."""

from __future__ import annotations

from base64 import b64decode, b64encode

from nacl import bindings as sodium
from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.hash import blake2b
from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from core.protocol.reasons import Reason, RefusedError

_GUEST, _HOST = b"qubic-foxgeese 2 guest", b"qubic-foxgeese 2 host"
_HEADER = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES


class KeyExchange:
    """One end's part in agreeing on fresh keys. Listening in tells nothing of the password."""

    def __init__(self, password: str, *, is_host: bool) -> None:
        self._is_host = is_host
        self._spake = (SPAKE2_B if is_host else SPAKE2_A)(password.encode(), _GUEST, _HOST)
        self.share: str = self._spake.start().hex()
        """What the other end needs for `finish`."""

    def finish(self, their_share: str) -> Cipher:
        """Make the cipher, or raise `RefusedError`. Another password only shows in its frames."""
        try:
            key = self._spake.finish(bytes.fromhex(their_share))
        except (SPAKEError, NotOnCurve, ValueError):
            raise RefusedError(Reason.MALFORMED) from None
        # Each way has its own key, so that a frame cannot be sent back to its sender.
        guests, hosts = (blake2b(end, key=key, encoder=RawEncoder) for end in (_GUEST, _HOST))
        return Cipher(hosts, guests) if self._is_host else Cipher(guests, hosts)


class Cipher:
    """A secretstream each way. A frame opens only unchanged, once, and in its place."""

    def __init__(self, own_key: bytes, their_key: bytes) -> None:
        self._out = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._in = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._header = sodium.crypto_secretstream_xchacha20poly1305_init_push(self._out, own_key)
        self._their_key, self._has_their_header = their_key, False

    def seal(self, text: bytes) -> bytes:
        """Make the next frame, in base 64. The first begins with the stream's header."""
        header, self._header = self._header, b""
        sealed = sodium.crypto_secretstream_xchacha20poly1305_push(self._out, text)
        return b64encode(header + sealed)

    def open(self, frame: bytes) -> bytes:
        """Read the other end's next frame, or raise `RefusedError`."""
        try:
            sealed = b64decode(frame)
            if b64encode(sealed) != frame:  # The decoder passes over some changes.
                raise RefusedError(Reason.ALTERED)
            if not self._has_their_header:
                self._begin_to_read(sealed[:_HEADER])
                sealed = sealed[_HEADER:]
            text, _ = sodium.crypto_secretstream_xchacha20poly1305_pull(self._in, sealed)
        except (CryptoError, ValueError):
            raise RefusedError(Reason.ALTERED) from None
        return text

    def _begin_to_read(self, header: bytes) -> None:
        sodium.crypto_secretstream_xchacha20poly1305_init_pull(self._in, header, self._their_key)
        self._has_their_header = True
