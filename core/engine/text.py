"""Translatable text for code that must not import Qt.

Every visible string is the literal first argument of `tr` or `Phrase`, which is how the message
extractor finds it. The window routes both through Qt's translators; the text commands stay in
English.
"""

from collections.abc import Callable, Iterable
from functools import reduce

Translate = Callable[[str, str | None], str]
"""Takes a template and its context, and returns the translation, or else the template."""
TranslateCounted = Callable[[str, str | None, int], str]
"""Takes the first three arguments of `tr`, and returns the form for that count, or else ""."""

_JOINERS = "\u200c\u200d"  # Persian words and some emoji are spelt with these.

_translate: Translate | None = None
_translate_counted: TranslateCounted | None = None


def set_translator(
    translate: Translate | None = None, translate_counted: TranslateCounted | None = None
) -> None:
    """Send every template through these from now on. With neither, all is in English."""
    global _translate, _translate_counted
    _translate, _translate_counted = translate, translate_counted


def tr(template: str, note: str | None = None, n: int | None = None, /, **values: object) -> str:
    """Translate `template` and fill in its `{fields}`.

    As in Qt, a count `n` chooses among a language's plural forms, and stands in for `%n`. `note` is
    then the English for counts other than one, or None if that is the same.

    With no count, `note` is a context, which tells two meanings of one text apart. Such a text can
    have no fields, since the extractor takes any third argument for a count.
    """
    if n is None:
        return _translated(template, note).format(**values)
    form = _translate_counted(template, note, n) if _translate_counted else ""
    form = form or _translated(note if note and n != 1 else template, None)
    return form.replace("%n", str(n)).format(**values)


def _translated(template: str, context: str | None) -> str:
    return _translate(template, context) if _translate else template


class Phrase:
    """Text that `tr` translates when `str` is called: after start-up, or in another process."""

    __slots__ = ("_n", "_note", "_template", "_values")

    def __init__(
        self, template: str, note: str | None = None, n: int | None = None, /, **values: object
    ) -> None:
        self._template, self._note, self._n = template, note, n
        self._values = values

    def __str__(self) -> str:
        return tr(self._template, self._note, self._n, **self._values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(self._template)


def both(first: Phrase | str, second: Phrase | str) -> Phrase:
    """Say one sentence after another."""
    #: Two whole sentences. Leave out the space if your language has none between sentences.
    return Phrase("{first} {second}", first=first, second=second)


def sentences(*texts: Phrase | str) -> str:
    """Say some sentences one after another, leaving out those that are empty."""
    said = [text for text in map(str, texts) if text]
    return reduce(lambda first, second: str(both(first, second)), said) if said else ""


def as_sentence(clause: object) -> str:
    """End a clause, such as the system's reason for an error, with a full stop."""
    #: Only ends a sentence. Use your language's full stop.
    return tr("{clause}.", clause=clause)


def listed(items: Iterable[str]) -> str:
    """List some names or short remarks, leaving out those that are empty."""
    shown = [item for item in items if item]
    return reduce(_beside, shown) if shown else ""


def _beside(items: str, item: str) -> str:
    #: Adds one more item to a list. Use your language's comma.
    return tr("{items}, {item}", items=items, item=item)


def excerpt(text: str, limit: int = 40) -> str:
    """Shorten someone's input to one printable line, to quote it in a message."""
    shown = "".join(c if c.isprintable() or c in _JOINERS else " " for c in text.strip()[:limit])
    return f"{shown}…" if len(text.strip()) > limit else shown
