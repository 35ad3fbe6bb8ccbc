"""Translatable text for code that must not import Qt.

Every visible string is the literal first argument of `tr` or `Phrase`, which is how the message
extractor finds it. The window routes both through Qt's translators; the text commands stay in
English.
"""

from collections.abc import Callable

TranslateCounted = Callable[[str, str | None, int], str]
"""Takes the first three arguments of `tr`, and returns the form for that count, or else ""."""

_translate: Callable[[str], str] = str
_translate_counted: TranslateCounted | None = None


def set_translator(
    translate: Callable[[str], str], translate_counted: TranslateCounted | None = None
) -> None:
    """Send every template through `translate` from now on, but those with a count, if given."""
    global _translate, _translate_counted
    _translate, _translate_counted = translate, translate_counted


def tr(template: str, plural: str | None = None, n: int | None = None, /, **values: object) -> str:
    """Translate `template` and fill in its `{fields}`.

    As in Qt, a count `n` chooses among a language's plural forms, and stands in for `%n`.
    `plural` is the English for counts other than one, or None if that is the same.
    """
    if n is None:
        return _translate(template).format(**values)
    form = _translate_counted(template, plural, n) if _translate_counted else ""
    form = form or _translate(plural if plural and n != 1 else template)
    return form.replace("%n", str(n)).format(**values)


class Phrase:
    """Text that `tr` translates when `str` is called: after start-up, or in another process."""

    __slots__ = ("_n", "_plural", "_template", "_values")

    def __init__(
        self, template: str, plural: str | None = None, n: int | None = None, /, **values: object
    ) -> None:
        self._template, self._plural, self._n = template, plural, n
        self._values = values

    def __str__(self) -> str:
        return tr(self._template, self._plural, self._n, **self._values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(self._template)


def both(first: Phrase, second: Phrase) -> Phrase:
    """Say one sentence after another."""
    return Phrase("{first} {second}", first=first, second=second)


def excerpt(text: str, limit: int = 40) -> str:
    """Shorten someone's input to one printable line, to quote it in a message."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[:limit])
    return f"{shown}…" if len(text.strip()) > limit else shown
