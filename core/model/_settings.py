"""The keys of `settings.json`. Their names are part of the stored format."""

from typing import Any

from core.model._store import Key

THEME = Key("theme", "system")
ANIMATIONS = Key("animations", True)
ANNOUNCE_PROOFS = Key("announce-proofs", True)
PACE = Key("pace-ms", 800)
SEATS = Key[dict[str, Any]]("{game}.seats", {})
LEVEL = Key("{game}.level", "")
START = Key("{game}.start", "")
THREATS = Key("{game}.threats", False)
VERDICTS = Key("{game}.verdicts", False)
RECENT = Key[list[Any]]("{game}.recent", [])
HIDDEN = Key[list[Any]]("{game}.hidden-panels", [])
LAYOUT = Key[dict[str, Any]]("{game}.layout", {})
