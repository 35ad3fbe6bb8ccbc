"""Runs Python in a process of its own, for tests that open a window there."""

import subprocess
import sys
from tempfile import TemporaryFile

from tests.support import TESTS


def run_python(*arguments, timeout=60):
    """Collect the output in files, since a pipe may never close.

    Under Wine, a worker that is ended while it starts leaves a console host behind, which keeps
    the streams that it inherited. Reading a pipe would wait for that, whatever the timeout.
    """
    with (
        TemporaryFile("w+", encoding="utf-8") as output,
        TemporaryFile("w+", encoding="utf-8") as errors,
    ):
        command = [sys.executable, *arguments]
        status = subprocess.call(
            command, cwd=TESTS.parent, stdout=output, stderr=errors, timeout=timeout
        )
        output.seek(0)
        errors.seek(0)
        return subprocess.CompletedProcess(command, status, output.read(), errors.read())
