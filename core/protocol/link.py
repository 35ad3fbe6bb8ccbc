"""One end of a connection, from bytes to messages: a hello each way, and then sealed frames."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from core.protocol.cipher import Cipher, KeyExchange
from core.protocol.messages import (
    VERSION,
    Bye,
    Hello,
    LineReader,
    Message,
    Ready,
    decode,
    encode,
)
from core.protocol.reasons import Reason, RefusedError


class Link:
    """Lets no message through until the other end has shown that it knows the password.

    The guest shows that first, so a stranger gets nothing from a host to test a guess against.
    """

    def __init__(self) -> None:
        self.is_trusted = False
        self.key_name = ""
        """Which key the guest has come with. With none, it has the invitation's code."""
        self._lines = LineReader()
        self._cipher: Cipher | None = None
        self._seals = False
        self._unsent = b""

    def send(self, message: Message) -> None:
        """Put a message among the bytes to be sent."""
        text = encode(message)
        self._unsent += (self._cipher.seal(text) if self._cipher and self._seals else text) + b"\n"

    def take_unsent(self) -> bytes:
        """Hand over what is to be sent."""
        unsent, self._unsent = self._unsent, b""
        return unsent

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """Yield `Ready`, and the messages after it, or raise `RefusedError`."""
        for line in self._lines.feed(data, now):
            if self._cipher and self.is_trusted:
                yield decode(self._cipher.open(line))
            elif self._cipher and not line.startswith(b"{"):
                yield self._trust(self._cipher, line)
            else:
                self._hear_in_the_clear(decode(line))

    def _hear_in_the_clear(self, message: Message) -> None:
        if isinstance(message, Bye):  # Anyone may have sent it.
            raise RefusedError(message.reason if message.reason.is_refusal else Reason.DROPPED)
        if self._cipher or not isinstance(message, Hello):
            raise RefusedError(Reason.MALFORMED)
        if message.version != VERSION:
            raise RefusedError(Reason.VERSION)
        if not message.share:
            raise RefusedError(Reason.MALFORMED)
        self._cipher = self._meet(message.share, message.key_name or "")

    def _trust(self, cipher: Cipher, frame: bytes) -> Ready:
        ready = decode(cipher.open(frame))
        if not isinstance(ready, Ready):
            raise RefusedError(Reason.MALFORMED)
        self.is_trusted = self._seals = True
        return ready

    def _meet(self, share: str, key_name: str) -> Cipher:
        raise NotImplementedError


class GuestLink(Link):
    """Speaks first."""

    def __init__(self, password: str, key_name: str = "") -> None:
        super().__init__()
        self.key_name = key_name
        self._exchange = KeyExchange(password, is_host=False)
        self.send(Hello(VERSION, self._exchange.share, key_name or None))

    def _meet(self, share: str, key_name: str) -> Cipher:
        self._cipher, self._seals = self._exchange.finish(share), True
        self.send(Ready())
        return self._cipher


class HostLink(Link):
    """Answers. Whoever uses it replies to the guest's `Ready` with their own."""

    def __init__(self, password_for: Callable[[str], str]) -> None:
        """`password_for` takes a key's name, or none for the code, and may raise `RefusedError`."""
        super().__init__()
        self.had_wrong_code = False
        """Whether the guest has tested a guess at the invitation's code, and failed."""
        self._password_for, self._password = password_for, ""

    def check(self) -> None:
        """Raise `RefusedError` if what the guest came with has been used or retired since."""
        if self._password_for(self.key_name) != self._password:
            raise RefusedError(Reason.SECRET)

    def _meet(self, share: str, key_name: str) -> Cipher:
        self.key_name, self._password = key_name, self._password_for(key_name)
        exchange = KeyExchange(self._password, is_host=True)
        cipher = exchange.finish(share)
        self.send(Hello(VERSION, exchange.share))
        return cipher

    def _trust(self, cipher: Cipher, frame: bytes) -> Ready:
        self.check()  # Or guesses that were begun side by side would pass the limit.
        try:
            return super()._trust(cipher, frame)
        except RefusedError as error:
            self.had_wrong_code = error.reason is Reason.ALTERED and not self.key_name
            raise RefusedError(Reason.SECRET if self.had_wrong_code else error.reason) from None
