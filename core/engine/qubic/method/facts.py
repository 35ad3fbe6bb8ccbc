"""Qubic's method, for the commands."""

from __future__ import annotations

from core.engine.qubic.cube import CELL_NAMES
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.pupil import Pupil
from core.engine.qubic.method.shapes import SHAPES
from core.engine.rules.game import Method


def method() -> Method:
    """Gather the pupil, the shapes as they stand in plane 1, and the openings."""
    facts: list[dict[str, str | list[str]]] = [
        {"kind": "shape", "name": str(title), "cells": [CELL_NAMES[cell] for cell in places]}
        for _, title, _, places in SHAPES
    ]
    for opening in repertoire().openings:
        move = CELL_NAMES[opening.cells[-1]]
        facts.append({"kind": "opening", "position": str(opening.position), "move": move})
    return Method(Pupil(repertoire()), facts)
