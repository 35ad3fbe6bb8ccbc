"""Runs a program on either form of the source: compiled or interpreted."""

import os
import shutil
import subprocess
import sys

from tests.support import TESTS

ROOT = TESTS.parent


def interpreted_copy(folder):
    """Copy the engine as it is where there is no compiler."""
    for package in "core", "resources":
        ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(ROOT / package, folder / package, ignore=ignored)
    return folder


def start(root, program, *arguments, **variables):
    """Start a program that imports `core` from `root`, with text pipes."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", program, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(root), "OPENBLAS_NUM_THREADS": "1"} | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run(root, program, *arguments, given=""):
    """Return what a program prints, and what it prints as errors."""
    with start(root, program, *arguments) as process:
        printed, errors = process.communicate(given)
    assert process.returncode == 0, errors
    return printed, errors


CLI = "import sys; from core.cli import qubic_main; sys.exit(qubic_main())"
