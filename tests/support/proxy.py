"""A bad network on loopback: it delays, splits, cuts, swallows and alters what passes through."""

import asyncio
import threading
from collections import Counter
from contextlib import suppress
from random import Random

LOOPBACK = "127.0.0.1"


class Proxy:
    """Runs in a thread of its own. `faults` is the chance that a piece of a stream is the last."""

    def __init__(self, port, seed=0, faults=0.0):
        self.target, self.faults, self.is_open = port, faults, True
        self.alterations = 0.0
        """The chance that a piece is changed, repeated or dropped, and the stream goes on."""
        self.meddle = None
        """Is given each line from the host, and returns what to send in its place."""
        self.seen, self.traffic = Counter(), bytearray()
        self._rng, self._writers = Random(seed), []
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(asyncio.start_server(self._serve, LOOPBACK))
        self.port = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def cut(self):
        """End every connection, and take no more until `is_open` is set again."""
        self.is_open = False
        self._loop.call_soon_threadsafe(self._abort)

    def close(self):
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result(10)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _abort(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _finish(self):
        self.is_open = False
        self._server.close()
        self._abort()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    async def _serve(self, reader, writer):
        writers = [writer]
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self.target)
            writers.append(far_writer)
            if self.is_open:
                self._writers += writers
                self.seen["connections"] += 1
                await asyncio.gather(
                    self._pump(reader, far_writer), self._pump(far_reader, writer, is_hosts=True)
                )
        for each in writers:
            each.close()

    async def _pump(self, reader, writer, is_hosts=False):
        rng = self._rng
        with suppress(OSError):
            while (
                data := await reader.read(rng.choice((7, 40, 4096)))
            ) and not writer.is_closing():
                if rng.random() < self.faults:
                    await self._fail(reader, writer, data)
                    break
                if self.faults:
                    await asyncio.sleep(rng.choice((0, 0, 0, 0.002, 0.01)))
                if rng.random() < self.alterations:
                    data = self._altered(data)
                if self.meddle and is_hosts:
                    data += b"" if data.endswith(b"\n") else await reader.readline()
                    data = b"".join(map(self.meddle, data.splitlines(keepends=True)))
                self.seen["pieces"] += 1
                self.traffic += data
                writer.write(data)
        writer.close()

    def _altered(self, data):
        changed = bytearray(data)
        changed[self._rng.randrange(len(data))] ^= 1 << self._rng.randrange(8)
        self.seen["alterations"] += 1
        return self._rng.choice([changed, data * 2, b""])

    async def _fail(self, reader, writer, data):
        writer.write(data[: self._rng.randrange(len(data))])
        if self._rng.random() < 0.8:
            self.seen["cuts"] += 1
            return
        self.seen["silences"] += 1  # As when a laptop sleeps: nothing says that the way is gone.
        while await reader.read(4096):
            pass
