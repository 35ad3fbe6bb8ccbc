"""Promises that the project as a whole makes."""

import doctest
import re
from importlib import import_module

from tests.support import TESTS


def test_the_examples_run():
    page = TESTS.parent / "README.md"
    results = (
        doctest.testmod(import_module("core.engine")),
        doctest.testfile(str(page), False, encoding="utf-8"),
    )
    assert [(result.failed, result.attempted > 0) for result in results] == [(0, True)] * 2


def test_links_in_the_docs_lead_somewhere():
    for page in TESTS.parent / "README.md", *(TESTS.parent / "docs").glob("*.md"):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists()
