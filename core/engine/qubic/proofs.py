"""The wins that one player, or the coach, has proved and must not forget."""

from collections import deque

from core.engine.qubic.book import Book, shipped_book

_MOST_KEPT = 32


class Proofs:
    """The latest proofs. Each owner has its own, so that no owner's search sways another's."""

    def __init__(self) -> None:
        self._found: deque[Book] = deque(maxlen=_MOST_KEPT)

    def book(self) -> Book:
        """Return the shipped book together with these proofs."""
        return Book.join(shipped_book(), *self._found)

    def keep(self, proof: Book) -> None:
        """Add a proof, unless it is empty."""
        if len(proof):
            self._found.append(proof)
