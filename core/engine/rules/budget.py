"""Limits on a search: time, work and cancellation."""

from __future__ import annotations

import math
import time
from collections.abc import Callable


class BudgetExhaustedError(Exception):
    """Unwinds a search whose budget has run out."""


class Budget:
    """How long a search may run. The clock starts when the budget is made.

    `steps` counts positions visited. A search that stops on steps gives the same answer every
    time, so the levels limit themselves by steps and keep `seconds` as a backstop.
    The clock is `perf_counter`, since on Windows `monotonic` moves only every 16 ms.
    """

    def __init__(
        self,
        seconds: float = math.inf,
        *,
        steps: float = math.inf,
        cancelled: Callable[[], bool] = bool,
    ) -> None:
        self._deadline = time.perf_counter() + seconds
        self._steps = steps
        self._cancelled = cancelled
        self._parent: Budget | None = None
        self._seconds = seconds

    @property
    def seconds(self) -> float:
        """The time that was granted at the start."""
        return self._seconds

    @property
    def exhausted(self) -> bool:
        """Whether the search should stop."""
        return self._steps < 0 or time.perf_counter() > self._deadline or self._cancelled()

    def spend(self, steps: int = 1) -> None:
        """Count work done, and raise `BudgetExhaustedError` if the search should stop."""
        spent = False
        budget: Budget | None = self
        while budget is not None:
            budget._steps -= steps
            spent = spent or budget._steps < 0
            budget = budget._parent
        if spent or time.perf_counter() > self._deadline or self._cancelled():
            raise BudgetExhaustedError

    def portion(self, *, seconds: float = math.inf, steps: float = math.inf) -> Budget:
        """Return a smaller budget whose spending also counts against this one."""
        part = Budget(
            min(seconds, self._deadline - time.perf_counter()),
            steps=min(steps, self._steps),
            cancelled=self._cancelled,
        )
        part._parent = self
        return part

    def share(self, fraction: float) -> Budget:
        """Return a `portion` with a fraction of the time and steps that are left."""
        seconds = self._deadline - time.perf_counter()
        return self.portion(seconds=seconds * fraction, steps=self._steps * fraction)

    def untimed(self) -> Budget:
        """Return a budget that ends only when this one is cancelled."""
        return Budget(cancelled=self._cancelled)
