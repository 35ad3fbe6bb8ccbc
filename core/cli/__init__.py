"""The text commands `qubic-cli` and `foxgeese-cli`. They need no display and never import Qt."""

from collections.abc import Sequence

from core.cli import qubic
from core.cli.main import run
from core.engine import find_game

__all__ = ["foxgeese_main", "qubic_main"]


def qubic_main(arguments: Sequence[str] | None = None) -> int:
    """Run `qubic-cli` and return its exit status."""
    return run(find_game("qubic"), arguments, qubic.extend)


def foxgeese_main(arguments: Sequence[str] | None = None) -> int:
    """Run `foxgeese-cli` and return its exit status."""
    return run(find_game("foxgeese"), arguments)
