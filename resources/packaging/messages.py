"""Prints every translatable string as a Qt Linguist file: `messages.py > app_de.ts`."""

import ast
from pathlib import Path
from xml.etree import ElementTree

from core.shell._main import TRANSLATION_CONTEXT

ROOT = Path(__file__).resolve().parents[2]


def messages() -> list[str]:
    """List the first argument of each call of `tr` or `Phrase`."""
    found = set()
    for package in "core", "qubic_qt", "foxgeese_qt":
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(ast.Name("tr" | "Phrase"), [ast.Constant(str(text))]):
                        found.add(text)
    return sorted(found)


def linguist_file() -> str:
    """Write the messages with empty translations."""
    root = ElementTree.Element("TS", version="2.1", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = TRANSLATION_CONTEXT
    for text in messages():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.indent(root)
    return ElementTree.tostring(root).decode("ascii")


if __name__ == "__main__":
    print(linguist_file())
