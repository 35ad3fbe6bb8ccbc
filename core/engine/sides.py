"""The names of sides, as programs and people give them."""

from collections.abc import Sequence

from core.engine.errors import NotationError
from core.engine.text import excerpt, tr


def find_side(sides: Sequence[str], name: str) -> str:
    """Return the side of that name, in any letter case, or raise `NotationError`."""
    for side in sides:
        if side.lower() == str(name).strip().lower():
            return side
    raise NotationError(
        tr(
            'There is no side "{name}". The sides are {sides}.',
            name=excerpt(str(name)),
            sides=", ".join(sides),
        )
    )
