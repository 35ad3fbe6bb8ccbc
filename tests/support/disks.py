"""A disk that is full, and the mark of tests that need Linux's files."""

import sys
from contextlib import contextmanager

import pytest

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files and limits")


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
