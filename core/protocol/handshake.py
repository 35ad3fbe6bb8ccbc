"""How each end learns that the other knows the invitation's secret, which is never sent."""

from __future__ import annotations

import hmac
import secrets

from core.protocol.invitation import Invitation
from core.protocol.messages import VERSION, Hello, Message, Proof
from core.protocol.reasons import Reason, RefusedError


class Handshake:
    """The guest speaks first and proves first, so a stranger gets only a random number."""

    def __init__(self, invitation: Invitation, *, is_host: bool, game: str = "") -> None:
        self.is_done = False
        self.game = game
        """The key of the host's game. A guest learns it, if the host says, once this is done."""
        self._invitation, self._is_host = invitation, is_host
        self._hello = Hello(VERSION, secrets.token_hex(16))
        self._own_proof = self._expected = ""

    def opening(self) -> list[Message]:
        """Return what this end says before it has heard anything."""
        return [] if self._is_host else [self._hello]

    def answer(self, message: Message) -> list[Message]:
        """Return the reply to the other end's next message, or raise `RefusedError`."""
        if isinstance(message, Hello) and not self._expected:
            self._prepare_proofs(message)
            return [self._hello if self._is_host else Proof(self._own_proof)]
        if not (isinstance(message, Proof) and self._expected):
            raise RefusedError(Reason.MALFORMED)
        if not hmac.compare_digest(message.proof, self._expected):
            raise RefusedError(Reason.SECRET)
        self.is_done = True
        if self._is_host:
            return [Proof(self._own_proof, self.game)]
        self.game = message.game
        return []

    def _prepare_proofs(self, theirs: Hello) -> None:
        if theirs.version != VERSION:
            raise RefusedError(Reason.VERSION)
        guest, host = (theirs, self._hello) if self._is_host else (self._hello, theirs)
        if not guest.nonce or not host.nonce:
            raise RefusedError(Reason.MALFORMED)
        own, other = ("host", "guest") if self._is_host else ("guest", "host")
        self._own_proof = self._invitation.proof(own, guest.nonce, host.nonce)
        self._expected = self._invitation.proof(other, guest.nonce, host.nonce)
