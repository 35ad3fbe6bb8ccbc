"""Opening a file of puzzles. Only those that the solver confirms are kept."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from core.controllers.controller import Context, Controller
from core.controllers.modes import Mode
from core.engine import GameError, tr
from core.engine.errors import UnreadableFileError
from core.engine.record.puzzle_set import Entry, PuzzleSet, SetFile, parse_set
from core.engine.rules.puzzle import Posed, Refusal
from core.engine.source import read_bytes
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Page
from core.model.training.puzzle_check import PuzzleCheck
from core.views.common import messages

_CAUSES_SHOWN = 3


class CheckingMode(Mode):
    """Shows each position of a file while the solver looks at it. Leaving keeps nothing."""

    page = Page.PUZZLES

    def __init__(self, offered: SetFile, engine: EngineClient) -> None:
        super().__init__()
        self._name = offered.name
        self.check = PuzzleCheck(offered.lines, engine)
        self.check.setParent(self)
        self.check.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the position that is being checked."""
        return BoardState.of(self.check.positions[self._index()])

    def banner(self) -> Card:
        """Name the set."""
        return Card(self._name)

    def card(self) -> Card:
        """Say how far the solver has come."""
        index, count = self._index(), len(self.check.positions)
        return Card(
            tr("Opening the set…"),
            tr("The solver checks every puzzle first."),
            (Choice(tr("Cancel"), self.ended.emit),),
            progress=index / count,
            caption=tr("Puzzle {number} of {count}", number=index + 1, count=count),
        )

    def close(self) -> None:
        """Stop checking."""
        self.check.close()
        super().close()

    def _index(self) -> int:
        return min(len(self.check.results), len(self.check.positions) - 1)


class SetFileController(Controller):
    """Leaves the game in progress as it is."""

    def __init__(self, context: Context, show_set: Callable[[str], None]) -> None:
        """`show_set` takes the name of a set that has been kept."""
        super().__init__(context)
        self._show_set = show_set

    def take(self, source: Path | str) -> bool:
        """Open a file or some text, if it is meant as a set, and say whether it was."""
        try:
            data = read_bytes(source) if isinstance(source, Path) else source
            offered = parse_set(data, self.game)
        except UnreadableFileError:
            return False
        except GameError as error:
            self._refuse(str(error))
            return True
        if offered and offered.game is not self.game:
            self.switch.open_in(offered.game, source)
        elif offered:
            mode = CheckingMode(offered, self.session.engine)
            # Not from within the worker's delivery, which a message box would hold up.
            keep = partial(self._keep, offered, mode.check.results)
            mode.check.finished.connect(lambda: QTimer.singleShot(0, self, keep))
            self.modes.enter(mode)
        return offered is not None

    def _keep(self, offered: SetFile, results: list[Posed | Refusal]) -> None:
        entries, causes = [], []
        for number, (line, result) in enumerate(
            zip(offered.lines.values(), results, strict=True), 1
        ):
            if isinstance(result, Refusal):
                causes += [tr("Puzzle {number}: {cause}", number=number, cause=result.value)]
            else:
                entries += [Entry(result.puzzle, line)]
        first = "\n".join(causes[:_CAUSES_SHOWN])
        details = "\n".join(causes) if len(causes) > _CAUSES_SHOWN else ""
        if not entries:
            self.modes.leave()
            what = tr("The solver confirmed no puzzle of this set.")
            messages.warn(self.window, what, first, details)
            return
        try:
            name = self.session.puzzle_sets.take_in(PuzzleSet(offered.name, tuple(entries)))
        except GameError as error:
            self.modes.leave()
            self._refuse(str(error))
            return
        self._show_set(name)
        for notice in offered.notices:
            self.session.notices.post(notice)
        if causes:
            what = tr(
                "%n puzzle was left out, since the solver did not confirm it.",
                "%n puzzles were left out, since the solver did not confirm them.",
                len(causes),
            )
            messages.inform(self.window, what, first, details)

    def _refuse(self, why: str) -> None:
        messages.warn(self.window, tr("The puzzle set could not be opened."), why)
