"""Qubic's solver, its book, and the book's builder and verifier. Importing it loads numpy."""

from core.engine.qubic.arrays import LINE_BITBOARDS, SYMMETRIES
from core.engine.qubic.book import Book, shipped_book
from core.engine.qubic.build import BUILD_POSITIONS, build_book
from core.engine.qubic.search import forcing_win, solve
from core.engine.qubic.verify import ProofError, ProofSummary, verify_book

__all__ = [
    "BUILD_POSITIONS",
    "LINE_BITBOARDS",
    "SYMMETRIES",
    "Book",
    "ProofError",
    "ProofSummary",
    "build_book",
    "forcing_win",
    "shipped_book",
    "solve",
    "verify_book",
]
