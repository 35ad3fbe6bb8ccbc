"""Promises that the project as a whole makes."""

import doctest
import inspect
import re
from importlib import import_module

from docs.api import PUBLIC
from tests.support import TESTS


def public_names():
    for module in map(import_module, PUBLIC):
        for name in module.__all__:
            value = getattr(module, name)
            members = vars(value) if inspect.isclass(value) else {}
            for path, member in {
                name: value,
                **{f"{name}.{m}": members[m] for m in members if m[0] != "_"},
            }.items():
                arguments = (
                    inspect.signature(member).parameters if inspect.isfunction(member) else ()
                )
                yield " ".join([f"{module.__name__}.{path}", *arguments])


def test_released_names_and_arguments_are_still_there():
    """Names may be added to the list, and arguments appended, but nothing taken away."""
    now = list(public_names())
    released = (TESTS / "samples" / "public-names.txt").read_text(encoding="utf-8").splitlines()
    assert len(released) > 100
    assert [
        old for old in released if not any(f"{new} ".startswith(f"{old} ") for new in now)
    ] == []


def test_the_examples_run():
    page = TESTS.parent / "docs" / "architecture.md"
    results = (
        doctest.testmod(import_module("core.engine")),
        doctest.testfile(str(page), False, encoding="utf-8"),
    )
    assert [(result.failed, result.attempted > 0) for result in results] == [(0, True)] * 2


def test_links_in_the_docs_lead_somewhere():
    for page in TESTS.parent / "README.md", *(TESTS.parent / "docs").glob("*.md"):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists()
