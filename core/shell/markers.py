"""The marks and drawing helpers that a game's views share."""

from core.views.art import drawing, painted
from core.views.markers import draw_badge, draw_shape, draw_star, draw_text, draw_verdict, pen
from core.views.theme import faded

__all__ = [
    "draw_badge",
    "draw_shape",
    "draw_star",
    "draw_text",
    "draw_verdict",
    "drawing",
    "faded",
    "painted",
    "pen",
]
