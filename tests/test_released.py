"""A program written against a release keeps working."""

import dataclasses
import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from tests.support import TESTS
from tests.support.public_api import breaks, describe, describe_value


@pytest.fixture(params=["1.0", "1.1"])
def release(request):
    return TESTS / "samples" / f"release-{request.param}"


def test_the_released_interface_is_still_there(release):
    released = json.loads((release / "interface.json").read_text(encoding="utf-8"))
    assert len(released) > 300
    assert breaks(released, describe()) == []


def test_a_program_written_against_the_release_prints_the_same(release):
    command = [sys.executable, release / "program.py"]
    printed = subprocess.check_output(command, text=True, timeout=120)
    assert printed == (release / "program.txt").read_text(encoding="utf-8")


def with_members(**members):
    return type("Thing", (), members)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (NamedTuple("T", [("a", int)]), NamedTuple("T", [("a", int), ("b", int)])),
        (dataclasses.make_dataclass("D", ["a", "b"]), dataclasses.make_dataclass("D", ["a"])),
        (dataclasses.make_dataclass("D", ["a"]), dataclasses.make_dataclass("D", ["a", "b"])),
        (with_members(__init__=lambda self, a: 0), with_members(__init__=lambda self, b: 0)),
        (with_members(of=classmethod(lambda c, a: 0)), with_members(of=classmethod(lambda c: 0))),
        (with_members(size=property()), with_members()),
        (lambda a, b=0: 0, lambda a, b: 0),
        (lambda a, b: 0, lambda b, a: 0),
        (lambda a, b: 0, lambda a, *, b: 0),
    ],
)
def test_the_guard_sees_each_kind_of_break(old, new):
    assert breaks(describe_value("name", old), describe_value("name", old)) == []
    assert breaks(describe_value("name", old), describe_value("name", new)) != []
