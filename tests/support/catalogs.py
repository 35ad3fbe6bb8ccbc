"""Reads the `.ts` files, and finds what is wrong with a translation."""

import re
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

# A count for each of a language's plural forms.
COUNTS = {"de": (1, 2), "es": (1, 2), "fr": (1, 2), "ru": (1, 2, 5), "zh_CN": (1,)}
# Here the first form is for one alone, so it may spell that out. French has 0 too, and Russian 21.
MAY_SPELL_ONE = "de", "es"


class Message(NamedTuple):
    source: str
    forms: tuple = ()
    comment: str = ""
    is_counted: bool = False
    state: str = ""
    context: str = ""

    @property
    def key(self):
        return self.context, self.source, self.comment, self.is_counted


def read_catalog(path):
    return [
        _message(element, context.findtext("name"))
        for context in ElementTree.parse(path).iter("context")
        for element in context.iter("message")
    ]


def _message(element, context):
    translation, is_counted = element.find("translation"), element.get("numerus") == "yes"
    forms = translation.findall("numerusform") if is_counted else [translation]
    texts = tuple(form.text or "" for form in forms)
    source, comment = element.findtext("source"), element.findtext("comment", "")
    return Message(source, texts, comment, is_counted, translation.get("type", ""), context)


def accelerators(text):
    return re.findall(r"&(?![a-z]+;)(\S)", text.replace("&&", ""))


def faults(message, language):
    if message.state or not all(form.strip() for form in message.forms):
        return [message.state or "empty"]
    if len(message.forms) != (len(COUNTS[language]) if message.is_counted else 1):
        return ["number of forms"]
    found = []
    for number, form in enumerate(message.forms):
        may_spell = message.is_counted and number == 0 and language in MAY_SPELL_ONE
        if ("%n" in form) != ("%n" in message.source) and not may_spell:
            found.append("%n")
        if _fields(form) != _fields(message.source):
            found.append("placeholders")
        if _markup(form) != _markup(message.source):
            found.append("markup")
        keys = accelerators(form)
        can_be_typed = all(re.fullmatch("[0-9a-zа-я]", key.lower()) for key in keys)
        if len(keys) != len(accelerators(message.source)) or not can_be_typed:
            found.append("accelerator")
    return found


def _fields(text):
    """Return None if `str.format` would refuse the text."""
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None


def _markup(text):
    return sorted(re.findall(r"\[\*\]|</?[a-z][^<>]*>", text))


def not_compiled(messages, translator, language):
    """List the sources for which a `.qm` file does not give what its `.ts` file says."""

    def compiled(message):
        counts = COUNTS[language] if message.is_counted else [-1]
        return tuple(translator.translate(*message.key[:3], n) or "" for n in counts)

    return [each.source for each in messages if not each.state and compiled(each) != each.forms]
