"""Translatable text for code that must not import Qt.

Every visible string is the literal first argument of `tr` or `Phrase`, which is how the message
extractor finds it. The window routes both through Qt's translators; the text commands stay in
English.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Send every template through `translate` from now on."""
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate `template` and fill in its `{fields}`."""
    return _translate(template).format(**values)


class Phrase:
    """Text that is translated when `str` is called: after start-up, or in another process."""

    __slots__ = ("_template", "_values")

    def __init__(self, template: str, /, **values: object) -> None:
        self._template = template
        self._values = values

    def __str__(self) -> str:
        return tr(self._template, **self._values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(self._template)


def excerpt(text: str, limit: int = 40) -> str:
    """Shorten someone's input to one printable line, to quote it in a message."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[:limit])
    return f"{shown}…" if len(text.strip()) > limit else shown
