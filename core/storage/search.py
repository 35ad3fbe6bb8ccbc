"""The form in which words are searched for, and kept to be found."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]+")
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
_WITH_A_STROKE = re.compile(f"[{''.join(_STROKED)}]")


def folded(text: str) -> str:
    """Drop letter case and accents, however they were typed."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _WITH_A_STROKE.sub(lambda letter: _STROKED[letter[0]], bare)
