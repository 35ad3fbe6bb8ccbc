"""The text commands `qubic-cli` and `foxgeese-cli`. They need no display."""

import signal
from collections.abc import Sequence

from core.interrupts import on_interrupt

__all__ = ["foxgeese_main", "qubic_main"]


def qubic_main(arguments: Sequence[str] | None = None) -> int:
    """Run `qubic-cli` and return its exit status."""
    with on_interrupt(signal.SIG_DFL):
        from core.cli import qubic
        from core.cli.main import run
        from core.engine import find_game

        return run(find_game("qubic"), arguments, qubic.extend)


def foxgeese_main(arguments: Sequence[str] | None = None) -> int:
    """Run `foxgeese-cli` and return its exit status."""
    with on_interrupt(signal.SIG_DFL):
        from core.cli.main import run
        from core.engine import find_game

        return run(find_game("foxgeese"), arguments)
