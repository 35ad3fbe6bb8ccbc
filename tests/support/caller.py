"""A guest of the tests' own, which can say anything to a hosting window."""

import socket

from core.protocol import messages as m
from core.protocol.admission import Admission
from core.protocol.link import GuestLink
from core.protocol.reasons import RefusedError
from tests.support.driver import wait


class Caller:
    def __init__(self, host, admission=None, code=None):
        """Come with a key, or else with a code: the invitation's, unless another is given."""
        invitation, self.admission = host.match.state.pairing.invitation, admission or Admission()
        password = self.admission.key or code or invitation.code
        self._link = GuestLink(password, self.admission.key_name)
        self._socket = socket.create_connection(invitation.address)
        self._socket.setblocking(False)
        self.heard, self._is_over = [], False

    def receive(self):
        try:
            data = self._socket.recv(1 << 16)
        except BlockingIOError:
            return b""
        except ConnectionError:
            data = b""
        self._is_over = not data
        return data

    def answer_to(self, data):
        """Send some bytes as they are, and return all that comes until the host hangs up."""
        self._socket.sendall(data)
        answer = bytearray()
        wait(lambda: answer.extend(self.receive()) or self._is_over)
        self.hang_up()
        return answer

    def say(self, said):
        """Seal and send a message or a list of them. Bytes go as they are."""
        if not isinstance(said, bytes):
            for message in said if isinstance(said, list) else [said]:
                self._link.send(message)
            said = self._link.take_unsent()
        self._socket.sendall(said)

    def last(self):
        try:
            self.heard += self._link.feed(self.receive(), 0)
        except RefusedError as error:
            self.heard.append(m.Bye(error.reason))
        if unsent := self._link.take_unsent():
            self._socket.sendall(unsent)
        return self.heard[-1] if self.heard else None

    def join(self, name="Eve"):
        wait(self.last)
        if isinstance(self.heard[0], m.Ready):
            self.say(m.Join("qubic", name))
            wait(lambda: self.last() and len(self.heard) > 1)
            self.admission.key = getattr(self.heard[1], "key", None) or self.admission.key
        return self

    def reason(self):
        wait(lambda: isinstance(self.last(), m.Bye))
        self.hang_up()
        return self.heard[-1].reason

    def hang_up(self):
        self._socket.close()
