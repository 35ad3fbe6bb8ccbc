"""The real relay, on loopback."""

import socket
import subprocess
import sys
import time

from core.protocol.invitation import Address, Place
from tests.support.proxy import LOOPBACK


def free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def is_listening(port, host=LOOPBACK):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


class Relay:
    def __init__(self):
        self.port = free_port()
        self.place = Place(Address(LOOPBACK, self.port), is_relay=True)
        self.start()

    def start(self):
        endpoint = f"tcp:{self.port}:interface={LOOPBACK}"
        command = [sys.executable, "-m", "twisted", "transitrelay", "--port", endpoint]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        while not is_listening(self.port):
            assert self._process.poll() is None, "the relay did not start"
            time.sleep(0.02)

    def kill(self):
        self._process.kill()
        self._process.wait()
