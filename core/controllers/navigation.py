"""Looking at other positions."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.controllers.commands import Commands, StandardKey
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.coach import Coach
from core.model.match import Match
from core.model.scene import Scene
from core.views.menus import Section


class NavigationController(QObject):
    """Steps through whatever the current mode counts in, and finds the way back to the game."""

    escaped = Signal()
    """The keyboard should go back to the board."""

    def __init__(
        self, commands: Commands, modes: ModeSwitch, match: Match, scene: Scene, coach: Coach
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._scene, self._coach = modes, match, scene, coach
        first = commands.add(
            Section.STEPS,
            "first",
            tr("&First Position"),
            lambda: modes.current.show_step(0),
            StandardKey.MoveToStartOfDocument,
            image="first",
        )
        back = commands.add(
            Section.STEPS,
            "back",
            tr("Step &Back"),
            lambda: self.step(-1),
            StandardKey.Back,
            image="back",
        )
        forward = commands.add(
            Section.STEPS,
            "forward",
            tr("Step F&orward"),
            lambda: self.step(1),
            StandardKey.Forward,
            image="forward",
        )
        last = commands.add(
            Section.STEPS,
            "last",
            tr("&Last Position"),
            lambda: modes.current.show_step(modes.current.steps().last),
            StandardKey.MoveToEndOfDocument,
            image="last",
        )
        commands.add(
            Section.STEPS, "leave", tr("Back to the &Game"), self._escape, StandardKey.Cancel
        )
        self.buttons = first, back, forward, last
        modes.changed.connect(self._enable)
        match.loaded.connect(modes.leave)

    def step(self, distance: int) -> None:
        """Go forward by some steps or, if that is negative, back."""
        mode = self._modes.current
        mode.show_step(mode.steps().shown + distance)

    def _enable(self) -> None:
        first, back, forward, last = self.buttons
        steps = self._modes.current.steps()
        for action in first, back:
            action.setEnabled(steps.shown > 0)
        for action in forward, last:
            action.setEnabled(steps.shown < steps.last)

    def _escape(self) -> None:
        """Leave the innermost of a selection, a hint, a mode, analysis, looking back, a retry."""
        match = self._match
        if self._scene.selection is not None:
            self._scene.set_selection(None)
        elif self._coach.hint_step:
            self._coach.drop_hint()
        elif not self._modes.in_game:
            self._modes.leave()
        elif match.analysing or match.browsing:
            match.set_analysing(False)
            match.show(match.current)
        elif match.tree.finished and match.current is not match.tree.root.end():
            match.play_from(match.tree.root.end())
        self.escaped.emit()
